#include "editor/level/TileTool.h"

#include "editor/document/Templates.h"
#include "editor/document/TileLayers.h"
#include "editor/document/Translate.h"
#include "editor/widgets/Handles.h"

#include <QPainter>

namespace brickloop {

namespace {

/// The cells that a stamp of a size covers with its middle on a cell. An even side has its middle nearer the start,
/// unless it is mirrored.
CellRect stampAreaAround(Cell middle, Cell size, bool across = false, bool down = false)
{
    const int left = middle.column - (size.column - (across ? 0 : 1)) / 2;
    const int top = middle.row - (size.row - (down ? 0 : 1)) / 2;
    return {left, top, left + size.column, top + size.row};
}

/// Of the blocks that lie side by side with `first`, those that a line passes through.
CellSet blocksAlong(Cell from, Cell to, const CellRect& first, const CellRect& within)
{
    const Lattice blocks{{1.0 * first.left, 1.0 * first.top}, {1.0 * first.width(), 1.0 * first.height()}};
    CellSet cells;
    std::optional<Cell> last;
    for (const Cell cell : lineCells(from, to)) {
        const Cell block = blocks.cellAt({cell.column + 0.5, cell.row + 0.5});
        const int left = first.left + block.column * first.width();
        const int top = first.top + block.row * first.height();
        if (std::exchange(last, block) != block)
            cells.add(within.within({left, top, left + first.width(), top + first.height()}));
    }
    return cells;
}

} // namespace

bool TileTool::isHolding() const
{
    const Selection& now = m_document.selection();
    return m_held && now.tileset == m_selectionOfHeld.tileset && now.tiles == m_selectionOfHeld.tiles &&
           now.terrain == m_selectionOfHeld.terrain &&
           std::ranges::all_of(m_held->tilesets, [&](const auto& name) { return m_document.game().tileset(name); });
}

TileStamp TileTool::stamp() const
{
    const Selection& selection = m_document.selection();
    if (isHolding())
        return *m_held;
    const Game& game = m_document.game();
    const Shared<Tileset>& tileset = tilesetOf(game, selection);
    TileStamp block = TileStamp::ofTiles(*tileset, tilesInBrush(selection));
    if (!m_gaps.tileset.sharesWith(tileset) || m_gaps.among != selection.tiles || m_gaps.images != game.images)
        m_gaps = {tileset, selection.tiles, game.images, blankTilesAmong(game, tileset, selection.tiles)};
    // A gap that is chosen with tiles would punch a hole that looks empty and is not.
    if (m_gaps.found.size() < selection.tiles.size())
        std::ranges::replace_if(
            block.cells, [&](TileRef held) { return std::ranges::binary_search(m_gaps.found, held.tile()); },
            TileRef());
    return block;
}

void TileTool::hold(std::optional<TileStamp> stamp)
{
    m_held = std::move(stamp);
    m_selectionOfHeld = m_document.selection();
    m_canvas.update();
}

void TileTool::pickUp(TileStamp stamp)
{
    if (stamp.empty())
        return;
    std::set<int> tiles;
    for (const TileRef held : stamp.cells)
        if (!held.isEmpty() && held.slot() == 0)
            tiles.insert(held.tile());
    m_document.select([&](Selection& selection) {
        selection.pickTileset(stamp.tilesets.front());
        selection.pickTiles({tiles.begin(), tiles.end()});
    });
    Q_EMIT m_document.brushChosen();
    hold(std::move(stamp));
}

TileTool::Stroke TileTool::strokeFor(const Pointer& pointer) const
{
    const Game& game = m_document.game();
    const Selection& selection = m_document.selection();
    const bool isEraser = m_options.mode == Mode::Erase;
    Stroke stroke{{stamp(), selection.terrain, isRandom, m_strokeCount, isEraser || pointer.withControl()},
                  isEraser ? m_document.layer() : tileLayerToPaint(game, selection, m_document.view())};
    if (isEraser || (stroke.brush.erases && isRandom))
        stroke.brush.stamp = TileStamp::ofTiles(*tilesetOf(game, selection), {0});
    stroke.lattice = stroke.layer.lattice();
    if (stroke.brush.paintsCorners(game))
        stroke.lattice.origin -= stroke.lattice.size / 2;
    stroke.bounds =
        game.levels.empty() ? blankLevel(game).cellsOf(stroke.layer) : m_document.level().cellsOf(stroke.layer);
    stroke.game = game;
    return stroke;
}

Result<> TileTool::apply(const Stroke& stroke, const Segment& segment, const CellRect& within, TileGrid& grid) const
{
    const Game& game = stroke.game;
    const bool isOnCorners = stroke.brush.paintsCorners(game);
    const CellRect reach = stroke.bounds.grown(isOnCorners ? 1 : 0).within(within);
    const Mirror mirror = m_options.mirror(m_document.level().bounds().size());
    const std::vector<Vec2> signs = Mirror{mirror.horizontal, mirror.vertical}.images(Vec2{1, 1});
    const auto tooMany = [] {
        return failure(fromQt(tr("One stroke paints at most %L1 cells.").arg(mostPaintedTiles)));
    };
    // The stroke itself comes last, so that it wins where it meets an image.
    for (std::size_t image = signs.size(); image-- > 0;) {
        const auto imageOf = [&](Cell cell) {
            return stroke.lattice.cellAt(mirror.images(stroke.lattice.centerOf(cell))[image]);
        };
        const bool across = signs[image].x < 0;
        const bool down = signs[image].y < 0;
        const Cell from = imageOf(segment.from);
        const Cell to = imageOf(segment.to);
        // A pattern begins at this area's top left corner, or at the mirror image of that.
        CellRect area = cellsBetween(from, to);
        CellSet cells;
        if (m_options.isBrushOrEraser()) {
            area = stampAreaAround(imageOf(segment.origin), stroke.brush.size(), across, down);
            cells = blocksAlong(from, to, area, reach);
        } else if (m_options.mode == Mode::Fill) {
            area = CellRect::at(imageOf({}));
            cells = floodTiles(stroke.layer.cells, game, from, stroke.bounds.within(within), isOnCorners);
            if (cells.empty() && stroke.bounds.within(within).contains(from))
                return tooMany();
        } else if (area.within(reach).count() > mostPaintedTiles) {
            return tooMany();
        } else if (m_options.mode == Mode::Rectangle) {
            cells.add(area.within(reach));
        } else {
            for (int row = std::max(area.top, reach.top); row < std::min(area.bottom, reach.bottom); ++row)
                cells.add(ellipseRow(area, row).within(reach));
        }
        if (cells.empty())
            continue;
        TileBrush brush = stroke.brush;
        brush.stamp = brush.stamp.mirrored(across, down);
        const Cell anchor{across ? area.right : area.left, down ? area.bottom : area.top};
        if (const Result<> painted = paintTiles(grid, game, brush, cells, anchor, stroke.bounds); !painted)
            return painted;
    }
    return {};
}

TileTool::Segment TileTool::segmentOfClick(const Stroke& stroke, const Pointer& pointer) const
{
    const bool isLine = pointer.withShift() && m_options.isBrushOrEraser();
    const Cell from = stroke.lattice.cellAt(isLine ? m_lastEnd.value_or(pointer.at) : pointer.at);
    return {from, from, stroke.lattice.cellAt(pointer.at)};
}

void TileTool::press(const Pointer& pointer)
{
    if (pointer.button != Qt::LeftButton)
        return;
    Stroke stroke = strokeFor(pointer);
    if (!m_canvas.mayPaint(stroke.layer))
        return;
    m_freehand = stroke.layer.cells;
    m_freehandEnd = stroke.lattice.cellAt(pointer.at);
    m_shown.reset();
    m_stroke = std::move(stroke);
    drag(pointer);
}

void TileTool::drag(const Pointer& pointer)
{
    if (!m_stroke)
        return;
    const bool isPen = m_options.isBrushOrEraser();
    const bool isFreehand = isPen && !pointer.withShift();
    const Cell first = m_stroke->lattice.cellAt(pointer.start);
    const Cell here = m_options.mode == Mode::Fill ? first : m_stroke->lattice.cellAt(pointer.at);
    const Segment segment = isFreehand                     ? Segment{first, std::exchange(m_freehandEnd, here), here}
                            : isPen && !pointer.hasDragged ? segmentOfClick(*m_stroke, pointer)
                                                           : Segment{first, first, here};
    if (const std::optional<Segment> last = std::exchange(m_shown, segment);
        last == segment || (last && isFreehand && segment.from == here))
        return;
    TileGrid cells = isFreehand ? m_freehand : m_stroke->layer.cells;
    if (const Result<> painted = apply(*m_stroke, segment, TileGrid::maxBounds, cells); !painted) {
        Q_EMIT m_document.remarked(toQt(painted.error()));
        return;
    }
    if (isFreehand)
        m_freehand = cells;
    if (cells.empty() && m_stroke->layer.cells.empty()) {
        m_document.cancel();
        return;
    }
    m_document.preview([&](Game& game, Selection& selection) {
        selection.placements.clear();
        (m_options.mode == Mode::Erase ? editLayer(game, selection) : editTileLayer(game, selection, m_document.view()))
            .cells = cells;
    });
}

void TileTool::release(const Pointer& pointer)
{
    if (pointer.button == Qt::RightButton) {
        const Stroke stroke = strokeFor(pointer);
        const Lattice lattice = stroke.layer.lattice();
        const CellRect area = cellsBetween(lattice.cellAt(pointer.start), lattice.cellAt(pointer.at));
        if (area.count() > 1 && area.within(stroke.bounds).count() <= mostPaintedTiles) {
            pickUp(TileStamp::capture(stroke.layer.cells, area.within(stroke.bounds)));
        } else if (const std::optional<TileInLevel> found =
                       area.count() > 1 ? std::nullopt : m_canvas.pickUp(pointer.at)) {
            hold(TileStamp{{found->tileset}, {1, 1}, {TileRef::of(0, found->tile.tile(), found->tile.flips())}});
        }
    }
    const std::optional<Stroke> stroke = std::exchange(m_stroke, std::nullopt);
    if (!stroke)
        return;
    m_lastEnd = pointer.at;
    m_freehand = {};
    ++m_strokeCount;
    m_document.commit(stroke->brush.erases ? tr("Erase") : m_options.label());
}

void TileTool::cancel()
{
    if (std::exchange(m_stroke, std::nullopt))
        m_document.cancel();
}

void TileTool::paint(QPainter& painter)
{
    const Mirror mirror = m_options.mirror(m_document.level().bounds().size());
    m_canvas.paintMirrorAxes(painter, mirror);
    const std::optional<Pointer> pointer = m_canvas.pointer();
    if (!pointer || m_stroke)
        return;
    const Stroke stroke = strokeFor(*pointer);
    if (pointer->button == Qt::RightButton) {
        const Lattice lattice = stroke.layer.lattice();
        paintMarquee(painter, m_canvas.pixelsOf(
                                  lattice, cellsBetween(lattice.cellAt(pointer->start), lattice.cellAt(pointer->at))));
        return;
    }
    constexpr int mostGhosts = 6000;
    const Segment segment = segmentOfClick(stroke, *pointer);
    const CellRect covered =
        m_options.isBrushOrEraser() ? stampAreaAround(segment.to, stroke.brush.size()) : CellRect::at(segment.to);
    const CellRect shown = stroke.lattice.cellsIn(m_canvas.visibleArea());
    const CellRect reached = m_options.mode == Mode::Fill ? stroke.bounds : covered;
    if (TileGrid cells = stroke.layer.cells;
        !stroke.brush.erases && reached.within(shown).count() <= mostGhosts && apply(stroke, segment, shown, cells))
        m_canvas.paintGhosts(painter, stroke.layer, cells);
    for (const Vec2 point : stroke.brush.erases ? mirror.images(pointer->at) : std::vector<Vec2>())
        paintMarquee(painter, m_canvas.pixelsOf(stroke.lattice, CellRect::at(stroke.lattice.cellAt(point))));
    painter.setPen(QColor(selectionColor));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(m_canvas.pixelsOf(stroke.lattice, covered));
}

} // namespace brickloop
