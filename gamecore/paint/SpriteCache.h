#pragma once

#include "gamecore/paint/FigurePainter.h"
#include "gamecore/paint/blit/Pixels.h"

#include <future>
#include <unordered_map>

namespace brickloop {

/// The pixels of pictures at the sizes in use. Antialiased vectors take over ten times as long to paint.
class SpriteCache {
public:
    /// Above this size, variants that the last two frames did not use are dropped.
    static constexpr std::size_t restingBytes = std::size_t{32} << 20U;
    /// Above this size, any variant may be dropped.
    static constexpr std::size_t mostBytes = std::size_t{192} << 20U;

    enum class Use { Upright, Tile, Turned, Warped, Particle };
    /// The two axes of the map from the picture to pixels.
    using Axes = std::array<float, 4>;

    /// A picture at one size, for one use.
    struct Variant {
        /// Empty until needed. The renderer numbers them, by angle or size, and by offset within a pixel.
        std::vector<std::unique_ptr<Decal>> decals;
        std::unique_ptr<Texture> texture;
        /// Of the texture, in the pixels that the axes map to.
        Vec2 corner;
        /// How many the circle is cut into, for turned decals; 0 until known.
        int angles = 0;
        std::size_t bytes = 0;
        std::int64_t lastFrame = 0;
        /// Of painting its pixels. It is repeated in each frame that uses them.
        PaintReport report;

        /// Null if it has not been painted yet.
        const Decal* decal(std::size_t number) const { return number < decals.size() ? decals[number].get() : nullptr; }
    };

    struct Painted {
        Decal decal;
        PaintReport report;
    };

    struct Entry {
        using Variants = std::map<std::pair<Use, Axes>, Variant>;

        /// Owned, so that its address, which is the entry's key, cannot be reused.
        std::shared_ptr<const Picture> picture;
        Rect bounds;
        /// To the furthest corner of the bounds.
        double reach = 0;
        bool isImage = false;
        bool isSvg = false;
        /// In pixels, of a picture that is one whole photo, not turned. Otherwise empty.
        QSize photoSize;
        /// It has nothing but text.
        bool isText = false;
        /// Of a picture that has nothing but images of pixels: how many of those it has to a unit. Otherwise 0.
        Vec2 density;
        /// Both are found out when first needed.
        std::optional<bool> isCrisp;
        std::optional<bool> hasStraightEdge;
        Variants variants;
        /// Of the texture that it was last warped from.
        Vec2 textureScale;
        /// The first size with no upright variant that it showed at, in the last frame that had one.
        Axes newSize{};
        std::int64_t newSizeFrame = -1;
        Variants::value_type* recent = nullptr;
        /// The frame in which it was last used. The counts below are of that frame.
        std::int64_t frame = 0;
        int turnedUses = 0;
        int newVariants = 0;
        /// `turnedUses` of the frame in which it was used before that.
        int turnedUsesBefore = 0;

        /// The fewest pixels that a map makes of one of its images', along either axis. 0 if it has no density.
        double enlargement(const Transform& map) const
        {
            return density.x > 0 ? std::min(map.xAxis.length() / density.x, map.yAxis.length() / density.y) : 0;
        }
    };

    /// Both of these invalidate all references to entries and variants.
    void beginFrame();
    void makeRoom();
    bool isFull() const { return m_bytes > mostBytes; }
    std::size_t bytes() const { return m_bytes; }

    Entry& entry(const std::shared_ptr<const Picture>& picture)
    {
        Entry*& recent = m_recent[std::hash<const Picture*>()(picture.get()) / 16 % m_recent.size()];
        if (!recent || recent->picture != picture)
            recent = &lookUp(picture);
        return *recent;
    }
    Variant& variant(Entry& entry, Use use, const Axes& axes)
    {
        if (!entry.recent || entry.recent->first.first != use || entry.recent->first.second != axes)
            entry.recent = &lookUp(entry, use, axes);
        Variant& found = entry.recent->second;
        if (std::exchange(found.lastFrame, m_frame) != m_frame && !found.report.empty())
            report.add(found.report);
        return found;
    }

    /// The picture's pixels through a map. Those of a tile end at its bounds.
    Painted paintDecal(const Entry& entry, const Transform& toPixels, bool isTile = false);
    /// Has another thread paint a tile's decal, which a later frame then finds. Does nothing while that is busy.
    void paintTileLater(const Entry& entry, const Axes& axes, const Transform& toPixels);
    const Decal& keep(Variant& variant, std::size_t number, Painted painted);
    /// Whether it shows at new sizes frame after frame, as when a rule scales it.
    bool isResizing(Entry& entry, const Axes& axes) const;
    /// Whether it has nothing but crisp images, none of which the map shrinks.
    static bool isCrispAt(Entry& entry, const Transform& map);
    /// Whether it is cut off straight along one of its bounds. `size` is about as many pixels as it shows with.
    bool hasStraightEdge(Entry& entry, Vec2 size);
    static bool hasTexture(const Entry& entry, Vec2 scale);
    /// The variant for warping at that scale, with its texture painted.
    const Variant& textured(Entry& entry, Vec2 scale);

    FigurePainter& figures() { return m_figures; }

    /// Of the variants that this frame has used.
    PaintReport report;

private:
    struct BackgroundTile {
        std::shared_ptr<const Picture> picture;
        Axes axes{};
        std::future<Painted> painted;
    };

    void collectBackgroundTile();
    void note(Variant& variant, const PaintReport& newReport);
    /// Drops the variants that were painted before their images were ready, once there are new images.
    void dropPending();
    Entry& lookUp(const std::shared_ptr<const Picture>& picture);
    Entry::Variants::value_type& lookUp(Entry& entry, Use use, const Axes& axes);
    void count(Variant& variant, std::size_t added);
    /// Drops variants last used before a frame, oldest first, until the rest fit.
    void shrink(std::size_t wantedBytes, std::int64_t beforeFrame);

    FigurePainter m_figures;
    std::unordered_map<const Picture*, Entry> m_entries;
    std::array<Entry*, 64> m_recent{};
    std::size_t m_bytes = 0;
    std::int64_t m_frame = 0;
    bool m_hasPending = false;
    std::uint64_t m_imageGeneration = 0;
    /// Only the other thread uses this.
    std::shared_ptr<FigurePainter> m_backgroundPainter = std::make_shared<FigurePainter>();
    BackgroundTile m_backgroundTile;
};

inline SpriteCache::Axes axesOf(const Transform& map)
{
    return {static_cast<float>(map.xAxis.x), static_cast<float>(map.xAxis.y), static_cast<float>(map.yAxis.x),
            static_cast<float>(map.yAxis.y)};
}

} // namespace brickloop
