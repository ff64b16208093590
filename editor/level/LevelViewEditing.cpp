// The Edit menu's commands in the level, for sprites, cells and routes.

#include "editor/document/Clipping.h"
#include "editor/document/Fixtures.h"
#include "editor/document/RouteEdits.h"
#include "editor/level/LevelView.h"

namespace brickloop {

void LevelView::copy()
{
    if (const Route* route = routeOf(m_document.game(), m_document.selection())) {
        // Cutting then takes the route, and not one of its points.
        m_routeTool.deselectNode();
        copyRoute(m_document, *route);
    }
    if (const TileStamp tiles = m_selectTool.selectedTiles(); !tiles.empty())
        copyTiles(m_document, tiles);
    std::vector<Placement> placements;
    for (const PlacementInLevel& placed : selectedPlacements(m_document.game(), m_document.selection()))
        placements.push_back(*placed.placement);
    if (!placements.empty())
        copyPlacements(m_document, placements);
}

Vec2 LevelView::pasteOffset(const Rect& bounds) const
{
    // A copy goes under the pointer. With the pointer elsewhere it keeps its place if that is in view.
    const std::optional<Pointer> pointer = m_canvas->pointer();
    const Vec2 wanted = pointer                                 ? pointer->at
                        : bounds.meets(m_canvas->visibleArea()) ? bounds.center()
                                                                : m_canvas->visibleArea().center();
    return inStepsOf(wanted - bounds.center(), m_document.level().grid().size);
}

void LevelView::paste()
{
    if (clipboardHolds(Clipping::Route)) {
        pasteCopiedRoute();
        return;
    }
    if (clipboardHolds(Clipping::Tiles)) {
        m_select->trigger();
        m_selectTool.paste(m_canvas->pointer() ? m_canvas->pointer()->at : m_canvas->visibleArea().center());
        return;
    }
    if (clipboardHolds(Clipping::Placements))
        m_canvas->goToSpriteLayer();
    if (!m_canvas->mayPaint())
        return;
    m_select->trigger();
    m_document.edit(tr("Paste"), [this](Game& game, Selection& selection) {
        const std::vector<Placement> placements = pastePlacements(m_document, game);
        if (placements.empty())
            return;
        addPlacements(game, selection, placements);
        const Vec2 offset = pasteOffset(TypeFrames(game).boundsOf(selectedPlacements(game, selection)));
        reshapePlacements(game, selection, Reshape::move(offsetWithinLevel(game, selection, offset)));
    });
}

void LevelView::duplicate()
{
    if (m_document.selection().route >= 0) {
        m_document.attempt(tr("Duplicate"), duplicateRoute);
        return;
    }
    if (hasSelectedCells()) {
        m_selectTool.duplicate();
        return;
    }
    m_document.edit(tr("Duplicate"), [](Game& game, Selection& selection) {
        duplicatePlacements(game, selection, levelOf(game, selection).grid().size);
    });
}

void LevelView::remove()
{
    if (removeRouteOrPoint())
        return;
    if (hasSelectedCells())
        m_selectTool.remove();
    else
        m_document.edit(tr("Delete"), removePlacements);
}

void LevelView::selectAll()
{
    m_select->trigger();
    const Layer& layer = m_document.layer();
    if (!layer.cells.empty() && m_canvas->mayPaint()) {
        m_document.select([](Selection& selection) {
            selection.placements.clear();
            selection.route = -1;
        });
        m_selectTool.selectCells(layer.cells.bounds());
        return;
    }
    const bool sparesFixtures = layer.kind == Layer::Kind::Sprites && !layer.isShared;
    const Fixtures fixtures(m_document.game(), m_document.level());
    std::vector<int> ids;
    std::vector<int> spared;
    if (m_canvas->mayPaint())
        for (const Placement& placement : layer.placements)
            (sparesFixtures && fixtures.includes(placement) ? spared : ids).push_back(placement.id);
    std::ranges::sort(ids);
    if (!ids.empty() && ids == m_document.selection().placements)
        ids.insert(ids.end(), spared.begin(), spared.end());
    else if (!spared.empty())
        Q_EMIT m_document.remarked(tr("The player and what spans the view are left out. Shift-click adds them."));
    m_document.select([&](Selection& selection) { selection.pickPlacements(ids); });
}

} // namespace brickloop
