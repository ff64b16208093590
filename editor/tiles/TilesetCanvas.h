#pragma once

#include "editor/document/Document.h"
#include "editor/tiles/TilesetArt.h"
#include "editor/tiles/TilesetLayout.h"
#include "editor/widgets/Canvas.h"

namespace brickloop {

/// The selected tileset, with one kind of its tiles' settings drawn over them.
class TilesetCanvas : public Canvas {
public:
    enum class Overlay { None, Collision, Tags, Terrains, Frames };

    explicit TilesetCanvas(Document& document);

    Document& document() const { return m_document; }
    const Tileset& tileset() const { return *m_shown; }
    const TilesetLayout& tileLayout() const { return m_tileLayout; }
    TilesetArt& art() { return m_art; }
    QRectF pixelsOf(const Rect& area) const { return toPixels().mapRect(toQt(area)); }
    /// -1 unless just one tile is selected.
    int selectedTile() const;

    void setOverlay(Overlay overlay);
    /// The tag that the tag brush paints and the overlay highlights.
    const std::string& tag() const { return m_tag; }
    void setTag(const std::string& tag);
    /// Zooms in far enough to edit the tile's shape, unless the view is that close already.
    void zoomToTile(int number);
    /// Goes back to the view from before `zoomToTile`.
    void restoreView();

protected:
    Rect extent() const override;
    void paintScene(QPainter& painter) override;
    void paintOverlay(QPainter& painter) override;
    void showEvent(QShowEvent* event) override;

private:
    struct Viewpoint {
        Vec2 center;
        double zoom = 1;
        bool isFitted = false;
    };

    void follow();
    void paintPictures(QPainter& painter, const Rect& area, const std::vector<int>& numbers);
    void paintGrid(QPainter& painter, const CellRect& cells) const;
    void paintCollisions(QPainter& painter, const std::vector<int>& numbers) const;
    void paintSettings(QPainter& painter, int number) const;
    void paintTerrains(QPainter& painter, int number, const QRectF& box) const;

    Document& m_document;
    Shared<Tileset> m_shown;
    int m_shownTerrain = -1;
    TilesetArt m_art;
    TilesetLayout m_tileLayout;
    Overlay m_overlay = Overlay::Collision;
    std::string m_tag;
    std::optional<Viewpoint> m_savedView;
};

} // namespace brickloop
