#include "editor/tiles/TilesetBrushes.h"

#include "editor/document/TilesetEdits.h"
#include "editor/document/TilesetTerrains.h"
#include "editor/document/Translate.h"
#include "editor/tiles/TileMarkings.h"
#include "editor/widgets/Handles.h"
#include "gamecore/compile/Declarations.h"

namespace brickloop {

Cell TilesetBrush::zoneAt(Vec2 point) const
{
    const TilesetLayout& tileLayout = m_canvas.tileLayout();
    const CellRect limit = tileLayout.cells().grown(1);
    Cell cell = tileLayout.lattice().cellAt(point);
    cell = {std::clamp(cell.column, limit.left, limit.right), std::clamp(cell.row, limit.top, limit.bottom)};
    const int number = tileLayout.tileIn(cell);
    const Rect box = number < 0 ? tileLayout.areaOf(CellRect::at(cell)) : tileLayout.boxOf(number);
    const int across = zonesAcross();
    const Cell zone = Lattice{box.topLeft(), box.size() / across}.cellAt(point);
    return {cell.column * across + std::clamp(zone.column, 0, across - 1),
            cell.row * across + std::clamp(zone.row, 0, across - 1)};
}

void TilesetBrush::addZones(Stroke& stroke, CellRect zones) const
{
    const int across = zonesAcross();
    const CellRect& cells = m_canvas.tileLayout().cells();
    zones = zones.within({0, 0, cells.right * across, cells.bottom * across});
    for (int row = zones.top; row < zones.bottom; ++row)
        for (int column = zones.left; column < zones.right; ++column)
            if (const int number = m_canvas.tileLayout().tileIn({column / across, row / across}); number >= 0)
                stroke[number] |= 1U << static_cast<unsigned>(row % across * across + column % across);
}

void TilesetBrush::press(const Pointer& pointer)
{
    if (!begin())
        return;
    m_stroke.emplace();
    m_transparentTiles.clear();
    m_last = pointer.at;
    m_isBox = pointer.withShift();
    drag(pointer);
}

void TilesetBrush::drag(const Pointer& pointer)
{
    if (!m_stroke)
        return;
    Stroke stroke = m_isBox ? Stroke() : *m_stroke;
    if (m_isBox) {
        addZones(stroke, cellsSpanning(zoneAt(pointer.start), zoneAt(pointer.at)));
        std::erase_if(stroke, [&](const auto& each) {
            const auto [known, isNew] = m_transparentTiles.try_emplace(each.first);
            if (isNew)
                known->second = pointer.button == Qt::LeftButton && m_canvas.art().isTransparent(each.first);
            return known->second;
        });
    } else {
        const int steps = 1 + static_cast<int>((pointer.at - m_last).length() * m_canvas.zoom() / 2);
        for (int step = 1; step <= steps; ++step)
            addZones(stroke, CellRect::at(zoneAt(blend(m_last, pointer.at, 1.0 * step / steps))));
    }
    m_last = pointer.at;
    if (stroke == *m_stroke)
        return;
    m_stroke = stroke;
    m_document.preview(
        [&](Game& game, Selection& selection) { apply(game, selection, stroke, pointer.button == Qt::RightButton); });
}

void TilesetBrush::release(const Pointer& pointer)
{
    if (std::exchange(m_stroke, std::nullopt))
        m_document.commit(label(pointer.button == Qt::RightButton));
}

void TilesetBrush::cancel()
{
    if (std::exchange(m_stroke, std::nullopt))
        m_document.cancel();
}

void TilesetBrush::paint(QPainter& painter)
{
    const std::optional<Pointer> pointer = m_canvas.pointer();
    if (pointer && m_stroke && m_isBox) {
        paintMarquee(painter, m_canvas.pixelsOf(Rect::at(pointer->start).united(Rect::at(pointer->at))));
        return;
    }
    const int number = pointer ? m_canvas.tileLayout().tileAt(pointer->at) : -1;
    if (number < 0)
        return;
    const Rect box = m_canvas.tileLayout().boxOf(number);
    if (!m_stroke)
        paintSample(painter, number, m_canvas.pixelsOf(box));
    const int across = zonesAcross();
    const Cell zone = zoneAt(pointer->at);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(Qt::white);
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(m_canvas.pixelsOf(
        Lattice{box.topLeft(), box.size() / across}.areaOf({zone.column % across, zone.row % across})));
}

bool TileCollisionBrush::begin()
{
    m_outlines.clear();
    const bool lacksPixels = !shape && !m_canvas.tileset().image.empty() && m_canvas.art().sheet().isNull();
    if (lacksPixels)
        Q_EMIT m_document.remarked(tr("There is no picture to fit: the image is missing or cannot be read."));
    return !lacksPixels;
}

std::optional<Path> TileCollisionBrush::outlineFor(int number)
{
    const Vec2 size = m_canvas.tileset().sizeOf(number);
    return shape ? stockOutline(*shape, orientation.flips(), size)
                 : fittedOutline(m_canvas.art().pictureOf(number), size);
}

void TileCollisionBrush::apply(Game& game, Selection& selection, const Stroke& stroke, bool erases)
{
    for (const auto& [number, zones] : stroke) {
        const auto [known, isNew] = m_outlines.try_emplace(number);
        std::optional<Path>& outline = known->second;
        if (isNew && !erases && collision != Tile::Collision::None)
            outline = outlineFor(number);
        changeTile(editTileset(game, selection), number, [&](Tile& tile) {
            tile.collision = outline ? collision : Tile::Collision::None;
            tile.outline = outline.value_or(Path());
        });
    }
}

QString TileCollisionBrush::label(bool erases) const
{
    return erases || collision == Tile::Collision::None ? tr("Clear collision") : tr("Paint collision");
}

void TileCollisionBrush::paintSample(QPainter& painter, int number, const QRectF& box)
{
    if (const Vec2 size = m_canvas.tileset().sizeOf(number); shape && collision != Tile::Collision::None) {
        painter.setOpacity(0.6);
        paintTileCollision(painter, box, collision, stockOutline(*shape, orientation.flips(), size), size);
        painter.setOpacity(1);
    }
}

bool TileTagBrush::begin()
{
    const std::string& tag = m_canvas.tag();
    const Result<> valid = checkName(RefKind::Tag, tag);
    const QString refusal = tag.empty()               ? tr("Type a tag above the tiles first, such as lava.")
                            : !valid                  ? toQt(valid.error())
                            : toQt(tag).contains(',') ? tr("Paint one tag at a time, with no comma.")
                            : tag == solidTag ? tr("Every tile that stops sprites has #solid. Paint its collision.")
                                              : QString();
    Q_EMIT m_document.remarked(refusal);
    return refusal.isEmpty();
}

void TileTagBrush::apply(Game& game, Selection& selection, const Stroke& stroke, bool erases)
{
    for (const auto& [number, zones] : stroke)
        changeTile(editTileset(game, selection), number, [&](Tile& tile) {
            if (erases)
                std::erase(tile.tags, m_canvas.tag());
            else if (!contains(tile.tags, m_canvas.tag()))
                tile.tags.push_back(m_canvas.tag());
        });
}

QString TileTagBrush::label(bool erases) const
{
    return erases ? tr("Clear tag") : tr("Paint tag");
}

Terrain::Kind TileJoinsBrush::kind() const
{
    const std::vector<Terrain>& terrains = m_canvas.tileset().terrains;
    return terrains.empty() ? Terrain().kind : terrains[std::max(0, m_document.selection().terrain)].kind;
}

int TileJoinsBrush::zonesAcross() const
{
    return joinZonesAcross(kind());
}

void TileJoinsBrush::apply(Game& game, Selection& selection, const Stroke& stroke, bool erases)
{
    if (tilesetOf(game, selection)->terrains.empty() && (erases || !addEmptyTerrain(game, selection)))
        return;
    selection.pickTerrain(std::max(0, selection.terrain));
    for (const auto& [number, zones] : stroke) {
        Joins sides = 0;
        bool withCenter = false;
        for (unsigned rest = zones; rest != 0; rest &= rest - 1) {
            const Joins side = sideOfZone(kind(), std::countr_zero(rest));
            sides |= side;
            withCenter = withCenter || side == 0;
        }
        paintJoins(editTileset(game, selection), selection.terrain, number, sides, withCenter, erases);
    }
}

QString TileJoinsBrush::label(bool erases) const
{
    return erases ? tr("Clear terrain's joins") : tr("Paint terrain's joins");
}

} // namespace brickloop
