#include "editor/level/PaintTool.h"

#include "editor/document/PaintArea.h"
#include "editor/document/Translate.h"
#include "editor/widgets/Handles.h"

#include <QPainter>

namespace brickloop {

Stamp PaintTool::stamp() const
{
    const bool isHeldUsable = heldStamp && std::ranges::all_of(heldStamp->marks, [&](const auto& mark) {
                                  return m_document.game().type(mark.second.type) != nullptr;
                              });
    return isHeldUsable ? *heldStamp : Stamp::ofTypes(m_document.selection().types);
}

Mirror PaintTool::mirror() const
{
    return m_options.mirror(m_document.layer().kind == Layer::Kind::Hud ? m_document.game().viewSize()
                                                                        : m_document.level().bounds().size());
}

Lattice PaintTool::latticeAt(const Pointer& pointer) const
{
    const Lattice grid = m_document.level().grid();
    const Vec2 block =
        heldStamp ? grid.size : cellBlockSizeFor(grid, TypeFrames(m_document.game()).of(m_document.selection().type()));
    const Vec2 at = inLayer(pointer.at);
    if (!keepsToGrid(pointer))
        return {Vec2{std::round(at.x), std::round(at.y)} - block / 2, block};
    // Tiles and fills line up with each other, however large they are.
    if (m_options.mode == Mode::Fill || m_document.layer().kind == Layer::Kind::Tiles)
        return {grid.origin, block};
    return {grid.areaOf(grid.cellAt(at - (block - grid.size) / 2)).topLeft(), block};
}

CellMarks PaintTool::marksFor(const Pointer& pointer)
{
    const Cell here = m_lattice.cellAt(inLayer(pointer.at));
    const Cell first = m_isPainting ? m_lattice.cellAt(inLayer(pointer.start)) : here;
    if (m_options.mode == Mode::Brush && pointer.withShift())
        return stamp().along(
            lineCells(m_isPainting && pointer.hasDragged ? first : m_lattice.cellAt(m_lineStart), here));
    if (m_options.mode == Mode::Brush) {
        const std::vector<Cell> stretch = lineCells(m_stroke.empty() ? first : m_stroke.back(), here);
        m_stroke.insert(m_stroke.end(), stretch.begin() + (m_stroke.empty() ? 0 : 1), stretch.end());
        return stamp().along(m_stroke);
    }
    const std::vector<Cell> cells =
        m_options.mode == Mode::Fill ? floodCells(m_document.committedGame(), m_document.selection(), m_lattice, first)
        : m_options.mode == Mode::Rectangle ? rectangleCells(first, here)
                                            : ellipseCells(first, here);
    if (cells.empty() && m_isPainting)
        Q_EMIT m_document.remarked(
            tr("One stroke paints at most %1 cells, and a fill stays inside the level.").arg(mostPaintedCells));
    return stamp().over(cells, m_options.mode == Mode::Fill
                                   ? Cell()
                                   : Cell{std::min(first.column, here.column), std::min(first.row, here.row)});
}

std::vector<BrushStroke> PaintTool::strokesOf(CellMarks marks, const Pointer& pointer) const
{
    std::vector<BrushStroke> strokes = mirror().images(BrushStroke{m_lattice, std::move(marks)});
    for (BrushStroke& stroke : strokes)
        clipStroke(m_document.committedGame(), m_document.selection(), stroke, keepsToGrid(pointer));
    return strokes;
}

void PaintTool::hover(const Pointer& pointer)
{
    constexpr double mostGhosts = 5000;
    m_lattice = latticeAt(pointer);
    m_stroke.clear();
    m_lineStart = m_lastEnd.value_or(inLayer(pointer.at));
    const Vec2 size = m_document.level().bounds().size();
    const bool isTooMuch =
        m_options.mode == Mode::Fill && size.x * size.y > mostGhosts * m_lattice.size.x * m_lattice.size.y;
    m_ghosts.clear();
    if (m_options.mode == Mode::Erase)
        return;
    for (const BrushStroke& stroke :
         strokesOf(isTooMuch ? stamp().along({m_lattice.cellAt(inLayer(pointer.at))}) : marksFor(pointer), pointer))
        for (const auto& [cell, mark] : stroke.marks)
            m_ghosts.push_back(stroke.placementAt(cell));
}

void PaintTool::press(const Pointer& pointer)
{
    if (pointer.button == Qt::LeftButton && !m_document.selection().types.empty())
        m_canvas.goToSpriteLayer();
    hover(pointer);
    m_erased.clear();
    m_previous = inLayer(pointer.at);
    m_isPainting = pointer.button == Qt::LeftButton && m_canvas.mayPaint();
    drag(pointer);
}

void PaintTool::eraseAlong(Vec2 from, Vec2 to)
{
    const TypeFrames frames(m_document.game());
    const int steps = std::clamp(static_cast<int>((to - from).length() / 2), 1, 4000);
    const std::vector<Vec2> starts = mirror().images(from);
    const std::vector<Vec2> ends = mirror().images(to);
    const Layer& layer = layerOf(m_document.committedGame(), m_document.selection());
    for (std::size_t image = 0; image < starts.size(); ++image) {
        const Rect swept = Rect::at(starts[image]).united(Rect::at(ends[image]));
        layer.placements.forEachNear(swept, frames.reach(), [&](const Placement& placement) {
            if (!m_canvas.isTouched(frames, placement, swept))
                return;
            for (int step = 0; step <= steps && !m_erased.contains(placement.id); ++step)
                if (const Vec2 point = blend(starts[image], ends[image], static_cast<double>(step) / steps);
                    frames.covers(placement, point) && m_canvas.isTouched(frames, placement, Rect::at(point)))
                    m_erased.insert(placement.id);
        });
    }
}

void PaintTool::drag(const Pointer& pointer)
{
    if (!m_isPainting)
        return;
    if (m_options.mode == Mode::Erase) {
        if (pointer.withShift()) {
            m_erased.clear();
            m_previous = pointer.hasDragged ? inLayer(pointer.start) : m_lineStart;
        }
        eraseAlong(std::exchange(m_previous, inLayer(pointer.at)), inLayer(pointer.at));
        if (!m_document.layer().placements.empty() || !m_erased.empty())
            m_document.preview([&](Game& game, Selection& selection) {
                editLayer(game, selection).placements.eraseEachOf(std::vector(m_erased.begin(), m_erased.end()));
            });
        return;
    }
    CellMarks marks = marksFor(pointer);
    const std::size_t wanted = marks.size();
    const std::vector<BrushStroke> strokes = strokesOf(std::move(marks), pointer);
    if (strokes.back().marks.size() < wanted)
        Q_EMIT m_document.remarked(tr("Painting stays inside the level, and off the player and the level's frame."));
    m_document.preview([&](Game& game, Selection& selection) {
        selection.placements.clear();
        for (const BrushStroke& stroke : strokes)
            paintStroke(game, selection, stroke, keepsToGrid(pointer));
    });
}

void PaintTool::pickUp(const Pointer& pointer)
{
    const Lattice grid = m_document.level().grid();
    const Cell from = grid.cellAt(inLayer(pointer.start));
    const Cell to = grid.cellAt(inLayer(pointer.at));
    if (from != to) {
        if (Stamp captured = Stamp::capture(m_document.layer(), grid, from, to); !captured.marks.empty()) {
            Q_EMIT m_document.brushChosen();
            heldStamp = std::move(captured);
        }
    } else {
        m_canvas.pickUp(pointer.at);
    }
}

void PaintTool::release(const Pointer& pointer)
{
    if (pointer.button == Qt::RightButton)
        pickUp(pointer);
    if (!std::exchange(m_isPainting, false))
        return;
    m_lastEnd = inLayer(pointer.at);
    m_document.commit(m_options.label());
}

void PaintTool::cancel()
{
    if (std::exchange(m_isPainting, false))
        m_document.cancel();
}

void PaintTool::paint(QPainter& painter)
{
    const Mirror axes = mirror();
    m_canvas.paintMirrorAxes(painter, axes);
    const std::optional<Pointer> pointer = m_canvas.pointer();
    if (!pointer || m_isPainting)
        return;
    const Lattice grid = m_document.level().grid();
    const auto markArea = [&](const Rect& area) {
        paintMarquee(painter, m_canvas.toPixels().mapRect(toQt(area.moved(m_canvas.layerOrigin()))));
    };
    if (pointer->button == Qt::RightButton) {
        markArea(
            grid.areaOf(grid.cellAt(inLayer(pointer->start))).united(grid.areaOf(grid.cellAt(inLayer(pointer->at)))));
    } else if (m_options.mode == Mode::Erase) {
        for (const Vec2 point : axes.images(inLayer(pointer->at)))
            markArea(grid.areaOf(grid.cellAt(point)));
    } else {
        m_canvas.paintGhosts(painter, m_ghosts);
    }
}

} // namespace brickloop
