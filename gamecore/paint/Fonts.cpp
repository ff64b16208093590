#include "gamecore/paint/Fonts.h"

#include "gamecore/storage/Media.h"

#include <QFontDatabase>
#include <QRawFont>

#include <map>
#include <mutex>

namespace brickloop {

QFont bundledFont(int pixelSize, bool bold)
{
    static const QStringList families = [] {
        QFontDatabase::addApplicationFont(":/fonts/Inter-Bold.otf");
        return QFontDatabase::applicationFontFamilies(QFontDatabase::addApplicationFont(":/fonts/Inter-Regular.otf"));
    }();
    QFont font(families);
    font.setPixelSize(pixelSize);
    font.setBold(bold);
    return font;
}

std::optional<QFont> fontInFile(const Bytes& file, int pixelSize)
{
    struct ByContent {
        bool operator()(const Bytes& one, const Bytes& another) const { return one != another && *one < *another; }
    };
    // Qt keeps a font for good, so each is given to it once. These are its family and style.
    static std::map<Bytes, QStringList, ByContent> known;
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    const auto [entry, isNew] = known.try_emplace(file);
    if (isNew && checkFont(*file)) {
        const QByteArray content = QByteArray::fromStdString(*file);
        const QStringList families =
            QFontDatabase::applicationFontFamilies(QFontDatabase::addApplicationFontFromData(content));
        if (!families.isEmpty())
            entry->second = {families.front(), QRawFont(content, pixelSize).styleName()};
    }
    if (entry->second.isEmpty())
        return std::nullopt;
    QFont font = bundledFont(pixelSize);
    font.setFamilies(QStringList{entry->second.front()} + font.families());
    font.setStyleName(entry->second.back());
    return font;
}

} // namespace brickloop
