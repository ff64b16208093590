#pragma once

#include "gamecore/geometry/Transform.h"
#include "gamecore/paint/blit/Kernels.h"

namespace brickloop {

/// Collects blits, then paints them in bands of rows. A band stays in the processor's cache while its blits are
/// painted in order, and threads take a band each, so the result does not depend on how many there are.
/// Decals and textures must live until `paint`.
class Batch {
public:
    /// Only pixels inside one of the `clips`, which may not overlap, will change.
    void begin(const PixelRows& target, std::vector<PixelBox> clips);

    /// Of the decals and warps that are added from now on.
    void setBlend(BlendMode blend) { m_blend = blend; }
    void fill(const PixelBox& box, Pixel color);
    void decal(const Decal& image, int x, int y, std::uint8_t opacity)
    {
        addDecal(image, image.box.moved(x, y), x, y, opacity);
    }
    void decal(const Decal& image, int x, int y, std::uint8_t opacity, const PixelBox& within)
    {
        addDecal(image, image.box.moved(x, y) & within, x, y, opacity);
    }
    /// The tint multiplies each channel.
    [[gnu::always_inline]] void tintedDecal(const Decal& image, int x, int y, Pixel tint)
    {
        if (Blit* const blit = addDecal(image, image.box.moved(x, y), x, y, 255))
            giveTint(*blit, tint);
    }
    /// `toTarget` maps from the texture, whose top left corner is at 0. A `solid` area of the texture gets hard
    /// edges on whole pixels, and nothing else shows; the map must then keep to the axes.
    void warp(const Texture& texture, const Transform& toTarget, Pixel tint, bool isCrisp = false,
              const Rect* solid = nullptr);

    /// Paints and forgets what was collected. Uses idle threads of Qt's global pool when there is much to do.
    void paint();
    /// Whether what was collected may take a tenth of a second to paint.
    bool isLong() const { return m_pixels > 100'000'000; }

private:
    static constexpr int bandHeight = 96;

    /// The first and the last that a blit crosses.
    struct Bands {
        std::uint16_t first;
        std::uint16_t last;
    };

    /// A blit to fill in, or null when nothing of the box shows.
    /// Each band picks out its own blits later, on its own thread.
    [[gnu::always_inline]] Blit* add(PixelBox box)
    {
        const PixelBox shown = box & m_bounds;
        if (shown.isEmpty())
            return nullptr;
        m_pixels += std::int64_t{shown.width()} * shown.height();
        if (m_count == m_blits.size())
            grow();
        m_bands[m_count] = {bandOf(shown.top), bandOf(shown.bottom - 1)};
        Blit& blit = m_blits[m_count++];
        blit.box = shown;
        return &blit;
    }
    void giveTint(Blit& blit, Pixel tint) const
    {
        blit.kind = Blit::Kind::TintedDecal;
        blit.detail = tint;
        blit.blend = m_blend;
    }
    [[gnu::always_inline]] Blit* addDecal(const Decal& image, PixelBox box, int x, int y, std::uint8_t opacity)
    {
        Blit* const blit = add(box);
        if (!blit)
            return nullptr;
        // Field by field, because copying in a finished blit stalls the processor.
        blit->decal = &image;
        blit->x = x;
        blit->y = y;
        blit->opacity = opacity;
        blit->kind = Blit::Kind::Decal;
        if (m_blend != BlendMode::Normal) [[unlikely]]
            giveTint(*blit, fadedWhite(opacity));
        return blit;
    }
    void grow();
    static std::uint16_t bandOf(int row) { return static_cast<std::uint16_t>(static_cast<unsigned>(row) / bandHeight); }
    std::span<const Blit> blitsIn(int band) const;
    void paintBand(int band) const;

    PixelRows m_target;
    std::vector<PixelBox> m_clips;
    /// Holds all the clips.
    PixelBox m_bounds;
    /// How many of the next two are in use.
    std::size_t m_count = 0;
    std::vector<Blit> m_blits;
    std::vector<Bands> m_bands;
    std::vector<Sampling> m_samplings;
    std::int64_t m_pixels = 0;
    BlendMode m_blend = BlendMode::Normal;
};

} // namespace brickloop
