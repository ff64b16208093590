#include "editor/assets/ExampleLibrary.h"

#include "editor/document/Translate.h"
#include "editor/widgets/Icons.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/storage/GameStore.h"

namespace brickloop {

std::vector<Picker::Entry>
exampleDrawings(const std::function<void(const Game& source, const std::string& drawing)>& choose)
{
    std::vector<Picker::Entry> entries;
    for (const QString& example : exampleNames()) {
        const auto source = std::make_shared<const Game>(loadGame(examplePath(example)).value_or(Game()));
        const Thumbnails thumbnails(*source);
        for (const std::string& name : namesOf(source->drawings))
            entries.push_back({toQt(name), tr("From %1").arg(toQt(source->title)), thumbnails.drawing(name),
                               [choose, source, name] { choose(*source, name); }});
    }
    return entries;
}

} // namespace brickloop
