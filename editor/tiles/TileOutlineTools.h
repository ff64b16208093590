#pragma once

#include "editor/document/TilesetShapes.h"
#include "editor/tiles/TilesetCanvas.h"

namespace brickloop {

/// Works on the outline of the one selected tile. A click on another tile goes on to that one.
class TileOutlineTool : public Tool {
public:
    explicit TileOutlineTool(TilesetCanvas& canvas) : m_canvas(canvas), m_document(canvas.document()) {}

protected:
    /// How near the pointer must come, in pixels of the canvas.
    static constexpr double grabRadius = 8;

    int tile() const { return m_canvas.selectedTile(); }
    Vec2 tileSize() const { return m_canvas.tileset().sizeOf(tile()); }
    std::vector<TileContour> contours() const;
    /// The nearest corner of a pixel within the tile.
    Vec2 snapped(Vec2 point) const;
    QPointF pixelOf(Vec2 corner) const
    {
        return m_canvas.toPixel(m_canvas.tileLayout().outlineToScene(tile()).map(corner));
    }
    bool isNear(Vec2 corner, Vec2 point) const;
    bool isOnTile(Vec2 point) const;
    void pickTileAt(Vec2 point);
    /// Previews the outline, and makes the tile solid if it had no collision. For an invalid outline it ends the
    /// preview, says why in the status bar, and returns false.
    bool tryOutline(const std::vector<TileContour>& wanted);
    void paintContour(QPainter& painter, const TileContour& contour, const QColor& color) const;

    TilesetCanvas& m_canvas;
    Document& m_document;
};

/// Drags corners, adds one on a side, and removes one with the right button.
class TileCornerTool : public TileOutlineTool {
public:
    using TileOutlineTool::TileOutlineTool;

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override;
    void paint(QPainter& painter) override;

private:
    struct Grip {
        int contour = 0;
        int corner = 0;
        /// The grip is on a side, where a new corner would be inserted before `corner`.
        bool isNew = false;
    };

    std::optional<Grip> gripAt(Vec2 point) const;
    void removeCorner(const Grip& grip);

    std::optional<Grip> m_held;
    std::vector<TileContour> m_edited;
    bool m_isRefused = false;
    bool m_picksTile = false;
};

/// Draws a polygon click by click, or a box with one drag. With Shift, it is added to the tile's other shapes.
class TilePolygonTool : public TileOutlineTool {
public:
    TilePolygonTool(TilesetCanvas& canvas, std::function<void()> onDrawn)
        : TileOutlineTool(canvas), m_onDrawn(std::move(onDrawn))
    {
    }

    void release(const Pointer& pointer) override;
    void doubleClick(const Pointer& pointer) override;
    bool takeKey(int key) override;
    void cancel() override { m_corners.clear(); }
    void paint(QPainter& painter) override;

private:
    /// Whether a polygon is begun. One that was begun on another tile is dropped first.
    bool isDrawing();
    std::vector<Vec2> draggedBox(const Pointer& pointer) const;
    void finish(const std::vector<Vec2>& corners);

    std::function<void()> m_onDrawn;
    std::vector<Vec2> m_corners;
    std::pair<std::string, int> m_tileDrawnOn;
    bool m_keepsOtherShapes = false;
};

} // namespace brickloop
