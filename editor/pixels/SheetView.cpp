#include "editor/pixels/SheetView.h"

#include "editor/pixels/PixelPainting.h"

namespace brickloop {

SheetView::SheetView(const QString& name)
{
    setAccessibleName(name);
    setTool(this);
}

void SheetView::setSheet(const QImage& sheet, const FrameGrid& grid)
{
    m_grid = grid;
    if (std::exchange(m_sheet, sheet).size() != sheet.size())
        fit();
    invalidate();
}

void SheetView::mark(std::vector<int> cells, bool areNumbered)
{
    m_marked = std::move(cells);
    m_areNumbered = areNumbered;
    invalidate();
}

void SheetView::press(const Pointer& pointer)
{
    m_draggedCell = extent().contains(pointer.at) ? m_grid.numberAt(toQt(pointer.at)) : -1;
    if (m_draggedCell >= 0)
        Q_EMIT cellDragged(m_draggedCell, true, pointer);
}

void SheetView::drag(const Pointer& pointer)
{
    if (m_draggedCell >= 0 && std::exchange(m_draggedCell, m_grid.numberAt(toQt(pointer.at))) != m_draggedCell)
        Q_EMIT cellDragged(m_draggedCell, false, pointer);
}

void SheetView::paintScene(QPainter& painter)
{
    constexpr double leastPitch = 5;
    const QRectF whole = toPixels().mapRect(QRectF(m_sheet.rect()));
    const QRectF shown = whole & rect();
    paintCheckers(painter, shown);
    paintPixels(painter, whole, m_sheet);
    if (zoom() * std::min(m_grid.cell.width(), m_grid.cell.height()) >= leastPitch) {
        const QColor gridColor(0, 0, 0, 150);
        for (int column = 0; column < m_grid.columns; ++column)
            painter.fillRect(QRectF(onScreen(column).right(), shown.top(), 1, shown.height()), gridColor);
        for (int row = 0; row < m_grid.rows; ++row)
            painter.fillRect(QRectF(shown.left(), onScreen(row * m_grid.columns).bottom(), shown.width(), 1),
                             gridColor);
    }
    std::map<int, QStringList> numbersByCell;
    for (int index = 0; index < std::ssize(m_marked); ++index)
        numbersByCell[m_marked[index]].append(QString::number(index + 1));
    for (const auto& [cell, numbers] : numbersByCell) {
        const QRectF area = onScreen(cell);
        painter.setPen(QPen(palette().color(QPalette::Link), 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        if (m_areNumbered)
            painter.fillRect(area, QColor(80, 150, 255, 50));
        painter.drawRect(area.adjusted(1, 1, -1, -1));
        const QRectF badge(area.topLeft(), painter.fontMetrics().size(0, numbers.join(' ')) + QSize(6, 0));
        if (m_areNumbered && area.height() >= 2 * badge.height()) {
            painter.fillRect(badge & area, palette().highlight());
            painter.setPen(palette().color(QPalette::HighlightedText));
            painter.drawText(badge & area, Qt::AlignCenter, numbers.join(' '));
        }
    }
}

} // namespace brickloop
