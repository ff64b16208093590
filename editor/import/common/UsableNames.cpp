#include "editor/import/common/UsableNames.h"

#include "gamecore/paint/QtTypes.h"

#include <QFileInfo>

namespace brickloop {

std::string usableName(const QString& text, const std::string& fallback)
{
    // A leading # would read as a tag.
    std::string name = fromQt(text.simplified());
    name.erase(0, name.find_first_not_of("# "));
    return name.empty() ? fallback : name;
}

std::string nameAfterFile(const QString& path)
{
    return usableName(QFileInfo(path).completeBaseName(), "Imported");
}

} // namespace brickloop
