// What a point or a stroke on the level's canvas reaches.

#include "editor/document/LayerEdits.h"
#include "editor/level/LevelCanvas.h"
#include "gamecore/paint/Stills.h"
#include "gamecore/tiles/TerrainRules.h"

namespace brickloop {

bool LevelCanvas::isTouched(const TypeFrames& frames, const Placement& placement, const Rect& area) const
{
    constexpr double largestSolid = 96;
    constexpr double nearPixels = 4;
    const Rect bounds = frames.boundsOf(placement);
    if (!bounds.meets(area))
        return false;
    if (std::min(bounds.width(), bounds.height()) <= largestSolid || area.encloses(bounds))
        return true;
    const auto showsIn = [&](const Rect& part, double scale) {
        DrawList list{fromQt(toQt(part) & toQt(bounds))};
        m_artist.addSprite(list, m_texts.filledIn(m_document.game(), m_document.selection().level), placement.type,
                           {placement.transform()});
        const QImage shown = m_renderer.render(list, std::min(scale, scaleToFit(list.area, size())));
        return std::ranges::any_of(std::span(shown.constBits(), shown.sizeInBytes()), std::identity());
    };
    return showsIn(area.grown(nearPixels / zoom()), zoom()) || !showsIn(bounds, scaleToFit(bounds, {128, 128}));
}

std::vector<PlacementInLevel> LevelCanvas::reachable(const Rect& area) const
{
    const Level& level = m_document.level();
    const TypeFrames frames(m_document.game());
    std::vector<PlacementInLevel> found;
    for (int index = 0; index < std::ssize(level.layers); ++index) {
        const Layer& layer = level.layers[index];
        if (!m_document.view().isEditable(layer) ||
            (layer.kind == Layer::Kind::Tiles && index != m_document.selection().layer))
            continue;
        const Vec2 origin = level.originOf(layer);
        const Rect inLayer = area.moved(-origin);
        layer.placements.forEachNear(inLayer, frames.reach(), [&](const Placement& placement) {
            if (isTouched(frames, placement, inLayer))
                found.push_back({&placement, index, origin});
        });
    }
    return found;
}

std::optional<PlacementInLevel> LevelCanvas::frontmostAt(Vec2 point) const
{
    const TypeFrames frames(m_document.game());
    // Something large in front, such as a veil, must not make the rest unreachable, so a far smaller one wins.
    std::optional<PlacementInLevel> best;
    const auto areaOf = [&](const PlacementInLevel& placed) {
        return frames.boundsOf(placed).width() * frames.boundsOf(placed).height();
    };
    for (const PlacementInLevel& placed : reachable(Rect::at(point)))
        if (frames.covers(*placed.placement, point - placed.origin) && (!best || areaOf(placed) <= 2 * areaOf(*best)))
            best = placed;
    return best;
}

bool LevelCanvas::mayPaint(const Layer& layer) const
{
    if (!m_document.view().isEditable(layer))
        Q_EMIT m_document.remarked(
            (m_document.view().isHidden(layer) ? tr("The layer “%1” is hidden.") : tr("The layer “%1” is locked."))
                .arg(toQt(layer.name)));
    return m_document.view().isEditable(layer);
}

void LevelCanvas::goToSpriteLayer()
{
    if (const int layer = layerForSprites(m_document.game(), m_document.selection(), m_document.view()); layer >= 0)
        m_document.select([&](Selection& selection) { selection.layer = layer; });
    else
        m_document.edit(tr("Add layer"), [](Game& game, Selection& selection) {
            addLayer(game, selection, Layer::Kind::Sprites, "Sprites");
        });
}

std::optional<TileInLevel> LevelCanvas::pickUp(Vec2 point)
{
    const Game& game = m_document.game();
    const std::optional<PlacementInLevel> sprite = frontmostAt(point);
    std::optional<TileInLevel> found = tileShownAt(m_document, point);
    if (sprite && found && sprite->layer >= found->layer)
        found.reset();
    if (!sprite && !found)
        return std::nullopt;
    m_document.select([&](Selection& selection) {
        if (!found) {
            selection.pickType(game, sprite->placement->type);
            return;
        }
        const TerrainRules rules =
            selection.terrain >= 0 ? TerrainRules(*game.tileset(found->tileset)) : TerrainRules();
        const int terrain = std::max<int>(rules.terrainIn(found->tile), std::ranges::max(rules.cornersOf(found->tile)));
        selection.pickTileset(found->tileset);
        if (terrain > 0)
            selection.pickTerrain(terrain - 1);
        else
            selection.pickTiles({found->tile.tile()});
    });
    Q_EMIT m_document.brushChosen();
    return found;
}

Lattice LevelCanvas::grid() const
{
    if (aimsTiles)
        return tileLayerToPaint(m_document.game(), m_document.selection(), m_document.view()).lattice();
    if (hasCells(m_document.layer()))
        return m_document.layer().lattice();
    const Lattice own = m_document.level().grid();
    return {own.origin + layerOrigin(), own.size};
}

} // namespace brickloop
