#include "editor/widgets/TypeCommands.h"

#include "editor/document/PlacementEdits.h"
#include "editor/document/Translate.h"
#include "editor/explode/Explosion.h"
#include "editor/widgets/Commands.h"
#include "editor/widgets/ItemDialogs.h"

namespace brickloop {

void openTypeDrawing(Document& document)
{
    const SpriteType* type = document.game().type(document.selection().type());
    if (type && document.game().drawing(type->drawing))
        document.select([&](Selection& selection) { selection.pickDrawing(type->drawing); });
    else if (type)
        document.edit(tr("Add drawing"), [](Game& game, Selection& selection) {
            selection.pickDrawing(unusedNameIn(game.drawings, selection.type()));
            game.drawings.emplace_back(Drawing{.name = selection.drawing});
            editType(game, selection.type()).drawing = selection.drawing;
        });
}

void openTypeRules(Document& document)
{
    document.select([&](Selection& selection) {
        selection.pickBlock({Location::Owner::Type, indexByName(document.game().types, selection.type())});
    });
}

void openExplosionPresets(Document& document)
{
    document.select([](Selection& selection) {
        selection.workspace = Workspace::Level;
        selection.subject = Subject::Explosion;
    });
}

void openTypeExplosion(Document& document)
{
    const SpriteType* type = document.game().type(document.selection().type());
    const Drawing* explosion = type ? document.game().drawing(explosionOf(document.game(), *type)) : nullptr;
    if (!explosion) {
        openExplosionPresets(document);
        return;
    }
    document.select([&](Selection& selection) { selection.pickDrawing(explosion->name, 0); });
    document.changeView([](ViewState& view) { view.isRecording = true; });
}

void addTypeCommands(QMenu* menu, Document& document)
{
    addCommand(menu, {tr("Explode…"), "explode"}, [&document] { openExplosionPresets(document); });
    addCommand(menu, {tr("Edit Explosion"), "key"}, [&document] { openTypeExplosion(document); });
    addCommand(menu, {tr("Edit Drawing"), "pen"}, [&document] { openTypeDrawing(document); });
    addCommand(menu, {tr("Edit Rules"), "rules"}, [&document] { openTypeRules(document); });
}

void offerReplacement(QWidget* parent, Document& document)
{
    if (document.selection().placements.empty()) {
        Q_EMIT document.remarked(tr("This level has no sprite of that type."));
        return;
    }
    offerTypes(parent, document,
               tr("Replace the selected sprites (%1) with…").arg(document.selection().placements.size()),
               tr("Replace type"), retypePlacements);
}

} // namespace brickloop
