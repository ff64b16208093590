#pragma once

#include "editor/document/TilesetShapes.h"
#include "editor/tiles/TilesetCanvas.h"

namespace brickloop {

/// Paints a setting onto the tiles, or the zones of tiles, that a drag passes over. With Shift it paints a box,
/// skipping transparent tiles. The right button clears. A stroke is one edit.
class TilesetBrush : public Tool {
public:
    explicit TilesetBrush(TilesetCanvas& canvas) : m_canvas(canvas), m_document(canvas.document()) {}

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override;
    void paint(QPainter& painter) override;

protected:
    /// By tile: a bit for each of its zones, row by row.
    using Stroke = std::map<int, unsigned>;

    /// Called at the press. False refuses the stroke.
    virtual bool begin() { return true; }
    virtual int zonesAcross() const { return 1; }
    virtual void apply(Game& game, Selection& selection, const Stroke& stroke, bool erases) = 0;
    virtual QString label(bool erases) const = 0;
    /// Shows what a click would paint.
    virtual void paintSample(QPainter&, int /*number*/, const QRectF& /*box*/) {}

    TilesetCanvas& m_canvas;
    Document& m_document;

private:
    /// The zone's cell in one grid that runs across all the tiles.
    Cell zoneAt(Vec2 point) const;
    void addZones(Stroke& stroke, CellRect zones) const;

    std::optional<Stroke> m_stroke;
    Vec2 m_last;
    /// Caches `TilesetArt::isTransparent` for the tiles that this stroke has met.
    std::map<int, bool> m_transparentTiles;
    bool m_isBox = false;
};

class TileCollisionBrush : public TilesetBrush {
public:
    using TilesetBrush::TilesetBrush;

    Tile::Collision collision = Tile::Collision::Solid;
    /// When this is empty, the outline is fitted to each tile's picture.
    std::optional<StockShape> shape = StockShape::Whole;
    /// How the shape is flipped and turned. The tile number is unused.
    TileRef orientation = TileRef::of(0, 0);

protected:
    bool begin() override;
    void apply(Game& game, Selection& selection, const Stroke& stroke, bool erases) override;
    QString label(bool erases) const override;
    void paintSample(QPainter& painter, int number, const QRectF& box) override;

private:
    std::optional<Path> outlineFor(int number);

    /// Caches `outlineFor` during a stroke.
    std::map<int, std::optional<Path>> m_outlines;
};

/// Paints the canvas's tag.
class TileTagBrush : public TilesetBrush {
public:
    using TilesetBrush::TilesetBrush;

protected:
    bool begin() override;
    void apply(Game& game, Selection& selection, const Stroke& stroke, bool erases) override;
    QString label(bool erases) const override;
};

/// Paints the selected terrain. A tileset that has none gets one.
class TileJoinsBrush : public TilesetBrush {
public:
    using TilesetBrush::TilesetBrush;

protected:
    int zonesAcross() const override;
    void apply(Game& game, Selection& selection, const Stroke& stroke, bool erases) override;
    QString label(bool erases) const override;

private:
    Terrain::Kind kind() const;
};

} // namespace brickloop
