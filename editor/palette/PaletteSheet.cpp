#include "editor/palette/PaletteSheet.h"

#include "editor/document/Painting.h"
#include "editor/document/TerrainLayouts.h"
#include "editor/widgets/CollisionColors.h"
#include "editor/widgets/Handles.h"
#include "editor/widgets/Icons.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace brickloop {

PaletteSheet::PaletteSheet(Document& document) : m_document(document)
{
    setAccessibleName(tr("Tiles"));
    setFrameShape(NoFrame);
    setMinimumHeight(80);
    // Otherwise the bar's coming and going would change the width that the sheet is fitted to.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    connect(&document, &Document::changed, this, &PaletteSheet::follow);
    connect(&document, &Document::wasReset, this, [this] {
        m_zooms.clear();
        layOut();
    });
}

void PaletteSheet::follow()
{
    if (!isVisible())
        return;
    const Selection& selection = m_document.selection();
    const Shared<Tileset>& tileset = tilesetOf(m_document.game(), selection);
    const bool isOther = tileset->name != m_source->name;
    // Strokes in the level are many, and change nothing here.
    if (!isOther && selection.tiles == m_chosen && selection.terrain == m_terrain &&
        sharesArt(m_document.game(), m_art))
        return;
    viewport()->update();
    if (!tileset.sharesWith(m_source)) {
        m_fitted = m_source = tileset;
        Tileset& fitted = m_fitted.edit();
        fitted.fit = Tileset::Fit::Contain;
        fitted.offsetX = fitted.offsetY = 0;
        m_cells = paletteBlockOf(fitted, fitted.numbers()).united(CellRect::at({}));
        layOut();
    }
    if (isOther)
        reveal(CellRect::at({}));
    if ((std::exchange(m_chosen, selection.tiles) != m_chosen || isOther) && !m_keptDuringDrag && !m_chosen.empty())
        reveal(paletteBlockOf(*m_source, m_chosen));
    if (std::exchange(m_terrain, selection.terrain) != m_terrain && m_terrain >= 0 &&
        !m_source->terrains[m_terrain].tiles.empty())
        reveal(CellRect::at(m_source->paletteCellOf(m_source->terrains[m_terrain].tiles.begin()->first)));
    m_art = withoutLevels(m_document.game());
}

void PaletteSheet::layOut()
{
    constexpr double leastFitted = 16;
    constexpr double mostFitted = 48;
    const auto zoomed = m_zooms.find(m_source->name);
    const double room = maximumViewportSize().width();
    const double width = zoomed != m_zooms.end()
                             ? std::round(zoomed->second)
                             : std::clamp(std::floor(room / m_cells.width()), leastFitted, mostFitted);
    const double shape = m_source->image.empty() ? 1 : 1.0 * m_source->tileHeight / m_source->tileWidth;
    m_tileSize = {width, std::round(width * std::clamp(shape, 0.25, 4.0))};
    const auto setRange = [](QScrollBar* bar, double length, int page, double step) {
        bar->setRange(0, std::max(0, static_cast<int>(length) - page));
        bar->setPageStep(page);
        bar->setSingleStep(static_cast<int>(step));
    };
    setRange(horizontalScrollBar(), m_cells.width() * m_tileSize.x, viewport()->width(), m_tileSize.x);
    setRange(verticalScrollBar(), m_cells.height() * m_tileSize.y, viewport()->height(), m_tileSize.y);
    viewport()->update();
}

void PaletteSheet::zoom(double factor, std::optional<QPointF> pixel)
{
    const Vec2 fixed = fromQt(pixel.value_or(QRectF(viewport()->rect()).center()));
    const Lattice before = lattice();
    double& width = m_zooms.try_emplace(m_source->name, m_tileSize.x).first->second;
    width = std::clamp(width * factor, 6.0, 256.0);
    layOut();
    horizontalScrollBar()->setValue(qRound((fixed.x - before.origin.x) / before.size.x * m_tileSize.x - fixed.x));
    verticalScrollBar()->setValue(qRound((fixed.y - before.origin.y) / before.size.y * m_tileSize.y - fixed.y));
}

void PaletteSheet::reveal(const CellRect& block)
{
    const QRect pixels = pixelsOf(block).toRect();
    const auto scroll = [](QScrollBar* bar, int start, int end, int room) {
        if (start >= 0 || end <= room)
            bar->setValue(bar->value() + std::min(start, std::max(0, end - room)));
    };
    scroll(horizontalScrollBar(), pixels.left(), pixels.right() + 1, viewport()->width());
    scroll(verticalScrollBar(), pixels.top(), pixels.bottom() + 1, viewport()->height());
}

Lattice PaletteSheet::lattice() const
{
    return {{-1.0 * horizontalScrollBar()->value(), -1.0 * verticalScrollBar()->value()}, m_tileSize};
}

QRectF PaletteSheet::pixelsOf(const CellRect& block) const
{
    return {toQt(lattice().cornerOf({block.left, block.top})), toQt(lattice().cornerOf({block.right, block.bottom}))};
}

Cell PaletteSheet::cellAt(QPointF pixel) const
{
    return lattice().cellAt(fromQt(pixel));
}

int PaletteSheet::tileAt(Cell cell) const
{
    const int number = m_cells.contains(cell) ? cell.row * m_source->paletteColumns() + cell.column : -1;
    return m_source->has(number) ? number : -1;
}

void PaletteSheet::choose(const CellRect& block, std::vector<int> others)
{
    const CellRect inside = block.within(m_cells);
    for (int row = inside.top; row < inside.bottom; ++row)
        for (int column = inside.left; column < inside.right; ++column)
            if (const int number = tileAt({column, row}); number >= 0)
                others.push_back(number);
    if (others.empty())
        return;
    m_document.select([&](Selection& selection) {
        selection.placements.clear();
        selection.pickTiles(std::move(others));
    });
    Q_EMIT m_document.brushChosen();
}

void PaletteSheet::paintEvent(QPaintEvent*)
{
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), palette().color(QPalette::Base));
    painter.fillRect(pixelsOf(m_cells), QColor(artBackdropColor));
    const Lattice places = lattice();
    DrawList list{fromQt(QRectF(viewport()->rect()))};
    const CellRect shown = places.cellsIn(list.area).within(m_cells);
    for (int row = shown.top; row < shown.bottom; ++row)
        for (int column = shown.left; column < shown.right; ++column)
            if (const int number = tileAt({column, row}); number >= 0)
                m_artist.addTile(list, m_document.game(), m_fitted, TileRef::of(0, number),
                                 places.areaOf({column, row}));
    m_renderer.paint(painter, list);
    if (m_renderer.report().isPending)
        QTimer::singleShot(PaintReport::retryMilliseconds, viewport(), qOverload<>(&QWidget::update));
    paintMarks(painter, shown);
}

void PaletteSheet::paintMarks(QPainter& painter, const CellRect& shown)
{
    const auto isChosen = [&](Cell cell) {
        return m_terrain >= 0 ? m_source->terrains[m_terrain].tiles.contains(tileAt(cell))
                              : std::ranges::binary_search(m_chosen, tileAt(cell));
    };
    std::vector<QRect> lines;
    std::vector<QRect> chosen;
    std::vector<QRect> rims;
    std::map<Tile::Collision, std::vector<QRect>> badges;
    for (int row = shown.top; row < shown.bottom; ++row) {
        for (int column = shown.left; column < shown.right; ++column) {
            const QRect box = pixelsOf(CellRect::at({column, row})).toRect();
            lines.emplace_back(box.right(), box.y(), 1, box.height());
            lines.emplace_back(box.x(), box.bottom(), box.width() - 1, 1);
            const int side = std::clamp(box.width() / 4, 2, 6);
            if (const Tile::Collision collision = m_source->tile(tileAt({column, row})).collision;
                collision != Tile::Collision::None)
                badges[collision].emplace_back(box.right() - side - 1, box.bottom() - side - 1, side, side);
            if (!isChosen({column, row}))
                continue;
            chosen.push_back(box);
            const auto addRim = [&](Cell beside, const QRect& rim) {
                if (!isChosen(beside))
                    rims.push_back(rim);
            };
            addRim({column, row - 1}, {box.x(), box.y(), box.width(), 2});
            addRim({column, row + 1}, {box.x(), box.bottom() - 1, box.width(), 2});
            addRim({column - 1, row}, {box.x(), box.y(), 2, box.height()});
            addRim({column + 1, row}, {box.right() - 1, box.y(), 2, box.height()});
        }
    }
    QColor veil(selectionColor);
    veil.setAlpha(60);
    m_renderer.fillBoxes(painter, lines, QColor(0, 0, 0, 60));
    m_renderer.fillBoxes(painter, chosen, veil);
    for (const auto& [collision, boxes] : badges)
        m_renderer.fillBoxes(painter, boxes, collisionColor(collision));
    m_renderer.fillBoxes(painter, rims, Qt::white);
}

void PaletteSheet::resizeEvent(QResizeEvent*)
{
    layOut();
}

void PaletteSheet::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::MiddleButton)
        m_panFrom = event->position();
    if (event->button() != Qt::LeftButton)
        return;
    m_end = cellAt(event->position());
    if (!event->modifiers().testFlag(Qt::ShiftModifier))
        m_anchor = m_end;
    m_keptDuringDrag = event->modifiers().testFlag(Qt::ControlModifier) ? m_chosen : std::vector<int>();
    const bool isDropped = std::erase(*m_keptDuringDrag, tileAt(m_end)) > 0;
    choose(isDropped ? CellRect() : cellsBetween(m_anchor, m_end), *m_keptDuringDrag);
}

void PaletteSheet::mouseMoveEvent(QMouseEvent* event)
{
    if (m_panFrom) {
        const QPoint step = (*std::exchange(m_panFrom, event->position()) - event->position()).toPoint();
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() + step.x());
        verticalScrollBar()->setValue(verticalScrollBar()->value() + step.y());
    } else if (m_keptDuringDrag && std::exchange(m_end, cellAt(event->position())) != m_end) {
        choose(cellsBetween(m_anchor, m_end), *m_keptDuringDrag);
        if (!viewport()->rect().contains(event->position().toPoint()))
            reveal(CellRect::at(m_end));
    }
}

void PaletteSheet::mouseReleaseEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
    m_keptDuringDrag.reset();
    m_panFrom.reset();
}

void PaletteSheet::wheelEvent(QWheelEvent* event)
{
    if (event->modifiers().testFlag(Qt::ControlModifier))
        zoom(std::pow(1.25, event->angleDelta().y() / 120.0), event->position());
    else if (event->modifiers().testFlag(Qt::ShiftModifier))
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() - event->angleDelta().y() / 2);
    else
        QAbstractScrollArea::wheelEvent(event);
}

void PaletteSheet::keyPressEvent(QKeyEvent* event)
{
    const std::optional<Vec2> direction = directionOfArrowKey(event->key());
    if (!direction) {
        QAbstractScrollArea::keyPressEvent(event);
        return;
    }
    if (const CellRect block = paletteBlockOf(*m_source, m_chosen); block.count() == 1)
        m_anchor = m_end = {block.left, block.top};
    Cell next = m_end;
    do
        next = {next.column + static_cast<int>(direction->x), next.row + static_cast<int>(direction->y)};
    while (m_cells.contains(next) && tileAt(next) < 0);
    if (m_cells.contains(next))
        m_end = next;
    if (!event->modifiers().testFlag(Qt::ShiftModifier))
        m_anchor = m_end;
    choose(cellsBetween(m_anchor, m_end), {});
}

} // namespace brickloop
