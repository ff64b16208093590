#pragma once

#include "editor/document/Document.h"
#include "gamecore/draw/Artist.h"
#include "gamecore/paint/Renderer.h"

#include <QAbstractScrollArea>

namespace brickloop {

/// The selected tileset as it is laid out, to choose tiles from. It paints only the tiles in view.
class PaletteSheet : public QAbstractScrollArea {
    Q_OBJECT
public:
    explicit PaletteSheet(Document& document);

    /// By a factor, about the middle of the view or a pixel of it. Until then the sheet fits the view's width.
    void zoom(double factor, std::optional<QPointF> pixel = {});
    /// In the viewport.
    QRectF pixelsOf(const CellRect& block) const;

protected:
    void showEvent(QShowEvent*) override { follow(); }
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Does nothing while it is hidden.
    void follow();
    void layOut();
    void reveal(const CellRect& block);
    /// Where the tiles lie in the viewport.
    Lattice lattice() const;
    Cell cellAt(QPointF pixel) const;
    /// -1 where there is none.
    int tileAt(Cell cell) const;
    /// Selects the tiles of the block, together with `others`.
    void choose(const CellRect& block, std::vector<int> others);
    void paintMarks(QPainter& painter, const CellRect& shown);

    Document& m_document;
    Shared<Tileset> m_source;
    /// The same, with each tile fitted into its place.
    Shared<Tileset> m_fitted;
    std::vector<int> m_chosen;
    int m_terrain = -1;
    Game m_art;
    CellRect m_cells;
    /// The width of a tile in pixels, by tileset, where the user has zoomed.
    std::map<std::string, double> m_zooms;
    Vec2 m_tileSize{16, 16};
    /// Where a drag began, which is also the corner that Shift extends from.
    Cell m_anchor;
    Cell m_end;
    /// Set during a drag: the tiles that stay chosen besides its block.
    std::optional<std::vector<int>> m_keptDuringDrag;
    std::optional<QPointF> m_panFrom;
    Artist m_artist;
    Renderer m_renderer;
};

} // namespace brickloop
