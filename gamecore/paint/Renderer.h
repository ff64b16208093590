#pragma once

#include "gamecore/paint/OverviewPainter.h"
#include "gamecore/paint/SpriteCache.h"
#include "gamecore/paint/blit/Batch.h"

namespace brickloop {

/// Turns DrawLists into pixels. It keeps each picture's pixels at the size in use, and blends them straight into the
/// painter's image, so one renderer should serve a view for its whole life.
class Renderer {
public:
    /// Paints the items, not the background, with the painter's transform, clip and opacity. It is for windows,
    /// and waits only briefly for images.
    void paint(QPainter& painter, const DrawList& list) { paintOn(painter, list, false, Waiting::Briefly); }
    /// The same for one frame of many, after filling all that the clip allows with the background, made opaque.
    /// It spreads out the painting of vectors: tiles are made ahead of time on another thread, and a sprite may show
    /// a fraction of a pixel from its place for a frame or two, or a little soft.
    void paintFrame(QPainter& painter, const DrawList& list) { paintOn(painter, list, true, Waiting::Briefly); }
    /// The list's whole area on its background.
    QImage render(const DrawList& list, double scale = 1, Waiting waiting = Waiting::UntilDone);
    /// The report of the last `paint`, `paintFrame` or `render`, including what its list left out.
    const PaintReport& report() const { return m_cache.report; }

    /// Blends a colour over boxes, rounded to pixels. For many or tall ones this is several times as fast as QPainter,
    /// which wakes other threads for each.
    void fillBoxes(QPainter& painter, std::span<const QRect> boxes, const QColor& color);

    std::size_t cachedBytes() const { return m_cache.bytes(); }

private:
    using Entry = SpriteCache::Entry;

    /// The decals of a picture that lies on whole pixels. Its box is one of two widths and one of two heights.
    struct TileShortcut {
        struct Sized {
            const Decal* decal = nullptr;
            bool isCropped = false;
        };

        std::optional<std::size_t> numberFor(const PixelBox& box) const;

        /// The fit and axes of the items that it serves. `Changing` marks an unused shortcut.
        DrawItem::Fit fit = DrawItem::Fit::Changing;
        Vec2 xAxis;
        Vec2 yAxis;
        /// In pixels, around the item's place.
        Rect exact;
        std::array<Sized, 4> sizes{};
    };

    /// What a picture was last painted from in this frame: its next item is most often just like that.
    struct Shortcut {
        Entry* entry = nullptr;
        const SpriteCache::Variant* upright = nullptr;
        /// Of the item that `upright` is for.
        Vec2 xAxis;
        Vec2 yAxis;
        Vec2 corner;
        const SpriteCache::Variant* turned = nullptr;
        /// The pixels that `turned` gives a unit square, below 0 if it mirrors.
        double area = 0;
        TileShortcut tile;
    };

    /// What the batch paints on. The painter's coordinates are its pixels.
    struct Surface {
        QPainter& painter;
        PixelRows pixels;
        std::vector<PixelBox> clips;
        QRect bounds;
    };

    void paintOn(QPainter& painter, const DrawList& list, bool isFrame, Waiting waiting);
    /// These three return false once the time is up.
    bool paintItems(const Surface& surface, const DrawList& list, std::span<const DrawItem> items,
                    const Transform& view, double opacity);
    bool addGroup(const Surface& surface, const DrawList& list, const DrawItem& item, const Transform& view,
                  std::uint8_t opacity);
    bool addParticles(const DrawList& list, const Picture& picture, const Transform& toDevice, std::uint8_t opacity);
    void paintUncached(const Surface& surface, const DrawList& list, const DrawItem& item, const Transform& toDevice,
                       double opacity);
    void paintThroughImage(QPainter& painter, const DrawList& list, bool isFrame, Waiting waiting);

    /// Those that return false have added nothing to the batch: the item needs a slower way.
    bool add(const DrawList& list, const DrawItem& item, const Transform& toDevice,
             std::optional<std::uint8_t> opacity);
    bool addLikeLast(const DrawItem& item, const Transform& view, std::uint8_t opacity);
    bool addTurnedLikeLast(const DrawItem& item, const Transform& view, std::uint8_t opacity);
    bool addUpright(Entry& entry, const DrawItem& item, const Transform& toDevice, std::uint8_t opacity);
    /// Without an opacity, it only gets the tile ready.
    bool addTile(Entry& entry, const DrawItem& item, const Transform& toDevice, std::optional<std::uint8_t> opacity);
    bool addTileLikeLast(const DrawItem& item, const Transform& view, std::uint8_t opacity);
    void addTileDecal(const TileShortcut::Sized& sized, const PixelBox& box, std::uint8_t opacity);
    /// Whether another sprite could lie flush against it, so that it must be placed as a tile is.
    bool mayHaveNeighbours(Entry& entry, const Transform& toDevice);
    /// Stretches an uncached picture to whole pixels, as tiles are. Its parts decide, since it has no pixels to test.
    static Transform stretchedToPixels(const Picture& picture, const Transform& toDevice);
    bool addTurned(Entry& entry, Shortcut& shortcut, const Transform& toDevice, std::uint8_t opacity);
    /// Returns the variant that it used, or null. With `isFlush`, the edges lie on whole pixels.
    const SpriteCache::Variant* addWarped(Batch& batch, Entry& entry, const Transform& toDevice, Pixel tint,
                                          bool isFlush = false);
    SpriteCache::Painted turnedDecal(Entry& entry, const Transform& toPixels);

    SpriteCache m_cache;
    Batch m_batch;
    OverviewPainter m_overviews;
    /// Of the frame that is being painted; 0 for a single picture.
    double m_framePixels = 0;
    /// By the number of the picture.
    std::vector<Shortcut> m_shortcuts;
    /// How many more figures this frame may paint just to have a picture at another offset within a pixel.
    std::int64_t m_figuresLeft = 0;
    /// How many more pixels this frame may paint for textures that are only one step of size from a cached one.
    double m_texturePixelsLeft = 0;
};

} // namespace brickloop
