#include "editor/level/CellSelectTool.h"

#include "editor/document/Clipping.h"
#include "editor/document/TileLayers.h"
#include "editor/document/TilePainting.h"

namespace brickloop {

namespace {

/// The nearest corner at which the stamp lies inside the bounds, as far as it fits.
Cell cornerWithin(const TileStamp& stamp, Cell corner, const CellRect& bounds)
{
    const auto nearest = [](int wanted, int first, int last) {
        return std::clamp(wanted, std::min(first, last), std::max(first, last));
    };
    return {nearest(corner.column, bounds.left, bounds.right - stamp.size.column),
            nearest(corner.row, bounds.top, bounds.bottom - stamp.size.row)};
}

} // namespace

CellRect CellSelectTool::area() const
{
    const Layer& layer = m_document.layer();
    return layer.handle.number == m_layerHandle && m_document.view().isEditable(layer) &&
                   m_document.selection().placements.empty()
               ? m_area
               : CellRect();
}

void CellSelectTool::selectCells(const CellRect& cells)
{
    const bool isTooMany = cells.count() > mostPaintedTiles;
    if (isTooMany)
        Q_EMIT m_document.remarked(tr("At most %L1 cells can be selected.").arg(mostPaintedTiles));
    m_area = isTooMany ? CellRect() : cells;
    m_layerHandle = m_document.layer().handle.number;
    m_floating.reset();
    m_levelCanvas.update();
}

void CellSelectTool::lift()
{
    const TileGrid& cells = m_document.layer().cells;
    if (m_floating && m_floating->result == cells)
        return;
    m_floating = {selectedTiles(), cells, cells};
    paintCells(m_floating->under, CellSet(m_area), [](Cell, TileRef) { return TileRef(); });
}

void CellSelectTool::place(Cell corner)
{
    corner = cornerWithin(m_floating->stamp, corner, bounds());
    m_area = m_floating->stamp.areaAt(corner);
    m_floating->result = m_floating->under;
    if (putStamp(m_floating->result, m_floating->stamp, corner, bounds()))
        m_document.preview(
            [&](Game& game, Selection& selection) { editLayer(game, selection).cells = m_floating->result; });
}

void CellSelectTool::nudge(Cell offset)
{
    lift();
    place({m_area.left + offset.column, m_area.top + offset.row});
    m_document.commit(tr("Nudge", "verb: move a little"), "nudge");
}

void CellSelectTool::reshape(const QString& label, const std::function<TileStamp(const TileStamp&)>& change)
{
    lift();
    const Cell size = (m_floating->stamp = change(m_floating->stamp)).size;
    place({m_area.left + (m_area.width() - size.column) / 2, m_area.top + (m_area.height() - size.row) / 2});
    m_document.commit(label);
}

void CellSelectTool::duplicate()
{
    m_floating = {selectedTiles(), m_document.layer().cells};
    place({m_area.right + m_area.width() <= bounds().right ? m_area.right : m_area.left - m_area.width(), m_area.top});
    m_document.commit(tr("Duplicate"));
}

void CellSelectTool::remove()
{
    m_document.attempt(tr("Delete"), [&](Game& game, Selection& selection) {
        return paintTiles(editLayer(game, selection).cells, game,
                          {.stamp = {.cells = {TileRef::of(0, 0)}}, .erases = true}, CellSet(m_area), {}, bounds());
    });
    selectCells({});
}

void CellSelectTool::paste(Vec2 point)
{
    Floating pasted;
    CellRect covered;
    const bool isDone = m_document.attempt(tr("Paste"), [&](Game& game, Selection& selection) -> Result<> {
        pasted.stamp = pasteTiles(m_document, game);
        if (pasted.stamp.empty())
            return failure("The clipboard holds no tiles that can be read.");
        if (selection.tileset != pasted.stamp.tilesets.front() || !paintsTiles(selection))
            pickFirstTile(game, selection, pasted.stamp.tilesets.front());
        selection.placements.clear();
        Layer& layer = editTileLayer(game, selection, m_document.view());
        if (!m_document.view().isEditable(layer))
            return failure(fromQt(tr("The layer “%1” is hidden or locked.").arg(toQt(layer.name))));
        const CellRect inLevel = levelOf(game, selection).cellsOf(layer);
        const Cell middle = layer.lattice().cellAt(point);
        const auto [columns, rows] = pasted.stamp.size;
        const Cell corner =
            cornerWithin(pasted.stamp, {middle.column - (columns - 1) / 2, middle.row - (rows - 1) / 2}, inLevel);
        covered = pasted.stamp.areaAt(corner);
        pasted.under = layer.cells;
        return putStamp(layer.cells, pasted.stamp, corner, inLevel);
    });
    if (!isDone)
        return;
    selectCells(covered);
    pasted.result = m_document.layer().cells;
    m_floating = std::move(pasted);
}

void CellSelectTool::press(const Pointer& pointer)
{
    m_areaAtPress = area();
    if (area().contains(cellAt(pointer.at))) {
        m_cellGesture = pointer.button == Qt::LeftButton ? CellGesture::Move : CellGesture::None;
        return;
    }
    selectCells({});
    PlacementTool::press(pointer);
    if (m_gesture == Gesture::Marquee && !pointer.withShift())
        m_cellGesture = CellGesture::Box;
}

void CellSelectTool::drag(const Pointer& pointer)
{
    const Cell from = cellAt(pointer.start);
    const Cell to = cellAt(pointer.at);
    const Layer& layer = m_document.layer();
    if (m_cellGesture == CellGesture::Move) {
        if (!pointer.hasDragged)
            return;
        lift();
        place({m_areaAtPress.left + to.column - from.column, m_areaAtPress.top + to.row - from.row});
    } else if (m_cellGesture == CellGesture::Box && hasCells(layer) && m_document.view().isEditable(layer)) {
        if (!pointer.hasDragged)
            return;
        m_gesture = Gesture::None;
        m_document.select([](Selection& selection) { selection.placements.clear(); });
        selectCells(cellsBetween(from, to).within(bounds()));
    } else {
        PlacementTool::drag(pointer);
    }
}

void CellSelectTool::release(const Pointer& pointer)
{
    const CellGesture gesture = std::exchange(m_cellGesture, CellGesture::None);
    if (gesture == CellGesture::Move && pointer.hasDragged) {
        m_document.commit(tr("Move", "verb"));
        return;
    }
    // A click that only drops a selection does no more.
    const bool isInspecting = gesture != CellGesture::None && !pointer.hasDragged &&
                              m_document.selection().placements.empty() &&
                              (m_areaAtPress.isEmpty() || gesture == CellGesture::Move);
    const std::optional<TileInLevel> found = isInspecting ? tileShownAt(m_document, pointer.at) : std::nullopt;
    if (!found) {
        PlacementTool::release(pointer);
        return;
    }
    m_gesture = Gesture::None;
    m_document.select([&](Selection& selection) {
        selection.pickTileset(found->tileset);
        selection.pickTiles({found->tile.tile()});
    });
    if (found->layer == m_document.selection().layer)
        selectCells(CellRect::at(cellAt(pointer.at)));
}

void CellSelectTool::cancel()
{
    if (std::exchange(m_cellGesture, CellGesture::None) != CellGesture::None) {
        m_document.cancel();
        selectCells(m_areaAtPress);
    }
    PlacementTool::cancel();
}

void CellSelectTool::paint(QPainter& painter)
{
    PlacementTool::paint(painter);
    if (!area().isEmpty())
        paintMarquee(painter, m_levelCanvas.pixelsOf(m_document.layer().lattice(), m_area));
}

} // namespace brickloop
