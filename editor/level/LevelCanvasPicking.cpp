// What a point or a stroke on the level's canvas reaches.

#include "editor/document/LayerEdits.h"
#include "editor/level/LevelCanvas.h"
#include "gamecore/paint/Stills.h"
#include "gamecore/tiles/TerrainRules.h"

namespace brickloop {

bool isSmallSprite(const Rect& bounds)
{
    constexpr double longestShortSide = 96;
    return std::min(bounds.width(), bounds.height()) <= longestShortSide;
}

int LevelCanvas::highestAlphaIn(const Placement& placement, const Rect& area, double scale) const
{
    DrawList list{area};
    m_artist.addSprite(list, artToDraw(), placement.type, {placement.transform()});
    const QImage shown = m_renderer.render(list, std::min(scale, scaleToFit(area, size())));
    int highest = 0;
    for (const QRgb pixel :
         std::span(reinterpret_cast<const QRgb*>(shown.constBits()), shown.sizeInBytes() / sizeof(QRgb)))
        highest = std::max(highest, qAlpha(pixel));
    return highest;
}

int LevelCanvas::highestAlphaNear(const TypeFrames& frames, const Placement& placement, const Rect& area) const
{
    constexpr double nearPixels = 4;
    return highestAlphaIn(placement, fromQt(toQt(area.grown(nearPixels / zoom())) & toQt(frames.boundsOf(placement))),
                          zoom());
}

bool LevelCanvas::isTouched(const TypeFrames& frames, const Placement& placement, const Rect& area) const
{
    const Rect bounds = frames.boundsOf(placement);
    return bounds.meets(area) &&
           (isSmallSprite(bounds) || area.encloses(bounds) || highestAlphaNear(frames, placement, area) > 0 ||
            highestAlphaIn(placement, bounds, scaleToFit(bounds, {128, 128})) == 0);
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
    std::optional<PlacementInLevel> best;
    const auto areaOf = [&](const PlacementInLevel& placed) {
        return frames.boundsOf(placed).width() * frames.boundsOf(placed).height();
    };
    // A large HUD sprite must be nearly opaque at the point, or a tint over the whole view would take every click.
    const auto isHudDrawnHere = [&](const PlacementInLevel& placed) {
        constexpr int nearlyOpaque = 230;
        return m_document.level().layers[placed.layer].kind == Layer::Kind::Hud &&
               highestAlphaNear(frames, *placed.placement, Rect::at(point - placed.origin)) >
                   (isSmallSprite(frames.boundsOf(placed)) ? 0 : nearlyOpaque);
    };
    for (const PlacementInLevel& placed : reachable(Rect::at(point)))
        if (frames.covers(*placed.placement, point - placed.origin) &&
            (!best || areaOf(placed) <= 2 * areaOf(*best) || isHudDrawnHere(placed)))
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
    if (showsTileGrid)
        return tileLayerToPaint(m_document.game(), m_document.selection(), m_document.view()).lattice();
    if (hasCells(m_document.layer()))
        return m_document.layer().lattice();
    const Lattice own = m_document.level().grid();
    return {own.origin + layerOrigin(), own.size};
}

} // namespace brickloop
