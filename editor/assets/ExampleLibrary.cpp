#include "editor/assets/ExampleLibrary.h"

#include "editor/document/PartEdits.h"
#include "editor/document/Translate.h"
#include "editor/widgets/Icons.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/references/References.h"
#include "gamecore/references/Walker.h"
#include "gamecore/storage/GameStore.h"

namespace brickloop {

namespace {

void removeGameDependentParts(Game& game, const std::string& drawing)
{
    Selection dependent{.drawing = drawing};
    const Names variables = game.declared(RefKind::SpriteValue);
    walkReferences(game, [&](RefKind kind, const std::string& name, const Location& at) {
        const bool isDependent = kind == RefKind::Type || kind == RefKind::Tag || kind == RefKind::Storyboard ||
                                 (kind == RefKind::SpriteValue && contains(variables, name));
        if (isDependent && at.owner == RefKind::Drawing && at.name == drawing)
            dependent.parts.push_back(at.part);
    });
    removeParts(game, dependent);
}

} // namespace

Game withPlainDrawing(Game game, const std::string& drawing)
{
    Names copied{drawing};
    forEachPart(game.drawing(drawing)->parts, [&](const Part& part) {
        if (part.emitter->showsDrawing())
            copied.push_back(part.emitter->drawing);
    });
    for (const std::string& name : copied)
        removeGameDependentParts(game, name);
    return game;
}

std::vector<Picker::Entry>
exampleDrawings(const std::function<void(const Game& source, const std::string& drawing)>& choose)
{
    std::vector<Picker::Entry> entries;
    for (const QString& example : exampleNames()) {
        const auto source = std::make_shared<const Game>(loadGame(examplePath(example)).value_or(Game()));
        const Thumbnails thumbnails(*source);
        for (const std::string& name : namesOf(source->drawings))
            entries.push_back({toQt(name), tr("From %1").arg(toQt(source->title)), thumbnails.drawing(name),
                               [choose, source, name] { choose(withPlainDrawing(*source, name), name); }});
    }
    return entries;
}

} // namespace brickloop
