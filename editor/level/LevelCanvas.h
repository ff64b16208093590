#pragma once

#include "editor/document/Document.h"
#include "editor/document/Painting.h"
#include "editor/document/TileLayers.h"
#include "editor/level/JumpOverlay.h"
#include "editor/level/RouteOverlay.h"
#include "editor/level/StartingTexts.h"
#include "editor/widgets/Canvas.h"
#include "gamecore/draw/Artist.h"
#include "gamecore/paint/Renderer.h"

#include <QElapsedTimer>
#include <QTimer>

namespace brickloop {

/// The nearest multiple of a step, on each axis.
inline Vec2 inStepsOf(Vec2 offset, Vec2 step)
{
    return {std::round(offset.x / step.x) * step.x, std::round(offset.y / step.y) * step.y};
}

/// A small sprite is picked anywhere in its frame, and a large one only where it is drawn.
bool isSmallSprite(const Rect& bounds);

/// The selected level, with its grid, camera frame and selection.
class LevelCanvas : public Canvas {
    Q_OBJECT
public:
    explicit LevelCanvas(Document& document);

    Document& document() const { return m_document; }
    RouteOverlay& routes() { return m_routes; }
    /// Null while none shows.
    const JumpArcs* jumpArcs() { return showsJumps ? m_jumps.arcs() : nullptr; }
    bool showsJumps = true;
    bool showsGrid = true;
    bool showsCollision = false;
    /// The grid is that of the layer which the selected tiles would go to.
    bool showsTileGrid = false;
    bool snaps = true;
    /// Paints another panel's findings into the scene, in pixels of the canvas. `invalidate` shows a change of them.
    std::function<void(QPainter&)> paintFindings;
    /// Holding Ctrl does the opposite of the setting.
    bool snapsFor(const Pointer& pointer) const { return snaps != pointer.withControl(); }
    /// Where the active layer's corner lies in the level.
    Vec2 layerOrigin() const { return m_document.level().originOf(m_document.layer()); }

    /// Whether the sprite meets an area of its layer. A small sprite counts with its whole frame. A large one, such as
    /// the walls around a level, counts only where something of it is drawn, unless nothing is.
    bool isTouched(const TypeFrames& frames, const Placement& placement, const Rect& area) const;
    /// Back to front: what lies on layers that show and are not locked. Tiles count only on the active layer, so
    /// that a backdrop is not picked by every click.
    std::vector<PlacementInLevel> reachable(const Rect& area) const;
    /// A sprite gives way to a far smaller one behind it, which could not be picked otherwise. A HUD sprite does not
    /// where it is drawn.
    std::optional<PlacementInLevel> frontmostAt(Vec2 point) const;
    /// False when the layer is hidden or locked, which the status bar then says.
    bool mayPaint() const { return mayPaint(m_document.layer()); }
    bool mayPaint(const Layer& layer) const;
    /// Leaves a layer of tiles for one of sprites, which is added if there is none.
    void goToSpriteLayer();
    /// Puts the sprite's type or the tile at a point in the brush. While that holds a terrain, a tile stands for its
    /// own.
    std::optional<TileInLevel> pickUp(Vec2 point);
    /// The grid that is drawn, in the level's coordinates.
    Lattice grid() const;
    QRectF pixelsOf(const Lattice& lattice, const CellRect& cells) const
    {
        return {toPixel(lattice.cornerOf({cells.left, cells.top})),
                toPixel(lattice.cornerOf({cells.right, cells.bottom}))};
    }
    void paintMirrorAxes(QPainter& painter, const Mirror& mirror) const;
    /// Paints placements of the active layer faintly.
    void paintGhosts(QPainter& painter, const std::vector<Placement>& placements);
    /// The same for the tiles that a layer would gain with other cells.
    void paintGhosts(QPainter& painter, const Layer& layer, const TileGrid& cells);

Q_SIGNALS:
    void menuAsked(QPoint place);

protected:
    Rect extent() const override { return m_document.level().bounds(); }
    bool showsPixelArt() const override { return isPixelArtGame(m_document.game(), isPixelArt); }
    void paintScene(QPainter& painter) override;
    void paintOverlay(QPainter& painter) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// An explosion that plays in place of a sprite.
    struct ExplosionPreview {
        int placement = 0;
        Transform transform;
        Shared<Drawing> drawing;
        Color tint;
        QElapsedTimer age;

        double seconds() const { return drawing->effectSeconds(drawing->storyboards.front()); }
    };

    /// The game's art, with the values that its texts show at the start.
    const Game& artToDraw() const { return m_texts.filledIn(m_document.game(), m_document.selection().level); }
    void follow();
    /// An area around all that looks different since the last `follow`. Nothing when that may be anywhere.
    std::optional<Rect> changedArea() const;
    /// The highest alpha, from 0 to 255, of the sprite's pixels in an area of its layer, drawn at that scale.
    int highestAlphaIn(const Placement& placement, const Rect& area, double scale) const;
    /// The same as it shows, in the area and a few pixels around it.
    int highestAlphaNear(const TypeFrames& frames, const Placement& placement, const Rect& area) const;
    void previewExplosion();
    void paintInLevel(QPainter& painter, const DrawList& list);
    void paintGrid(QPainter& painter) const;
    /// Marks the sprites that have values of their own.
    void paintBadges(QPainter& painter, const Rect& area) const;
    void paintSelection(QPainter& painter) const;

    Document& m_document;
    /// These three are caches.
    mutable StartingTexts m_texts;
    mutable Artist m_artist;
    mutable Renderer m_renderer;
    RouteOverlay m_routes{m_document, *this};
    JumpOverlay m_jumps{m_document, *this};
    Game m_shownGame;
    Selection m_shownSelection;
    Lattice m_shownGrid;
    std::optional<ExplosionPreview> m_explosion;
    QTimer m_explosionTimer;
    /// Counts up, so that each preview differs, as explosions in play do.
    std::uint32_t m_explosionSeed = 0;
};

} // namespace brickloop
