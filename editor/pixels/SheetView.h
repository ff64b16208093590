#pragma once

#include "editor/document/PixelTarget.h"
#include "editor/widgets/Canvas.h"

namespace brickloop {

/// A sheet with its grid, whose cells can be clicked and dragged over.
class SheetView : public Canvas, private Tool {
    Q_OBJECT
public:
    explicit SheetView(const QString& name);

    void setSheet(const QImage& sheet, const FrameGrid& grid);
    /// Outlines the cells. If they are numbered, each also shows its positions in the list.
    void mark(std::vector<int> cells, bool areNumbered);
    QPointF middleOf(int cell) const { return onScreen(cell).center(); }

Q_SIGNALS:
    /// For the cell where a button is pressed, and then for each cell that the drag enters.
    void cellDragged(int cell, bool isFirst, const brickloop::Pointer& pointer);

protected:
    Rect extent() const override { return fromQt(QRectF(m_sheet.rect())); }
    void paintScene(QPainter& painter) override;

private:
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    QRectF onScreen(int cell) const { return toPixels().mapRect(QRectF(m_grid.areaOf(cell))); }

    QImage m_sheet;
    FrameGrid m_grid;
    std::vector<int> m_marked;
    bool m_areNumbered = false;
    int m_draggedCell = -1;
};

} // namespace brickloop
