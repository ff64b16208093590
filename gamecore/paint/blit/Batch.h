#pragma once

#include "gamecore/geometry/Transform.h"
#include "gamecore/paint/blit/Kernels.h"

namespace brickloop {

/// Collects strokes, then paints them in bands of rows. A band stays in the processor's cache while its strokes are
/// painted in order, and threads take a band each, so the result does not depend on how many there are.
/// Decals and textures must live until `paint`.
class Batch {
public:
    /// Only pixels inside one of the `clips`, which may not overlap, will change.
    void begin(const PixelRows& target, std::vector<PixelBox> clips);
    /// Holds all the clips.
    const PixelBox& bounds() const { return m_bounds; }

    void fill(const PixelBox& box, Pixel opaqueColor);
    void decal(const Decal& image, int x, int y, std::uint8_t opacity, const PixelBox& within)
    {
        add({&image, image.box.moved(x, y) & within, x, y, 0, opacity});
    }
    /// `toTarget` maps from the texture, whose top left corner is at 0.
    void warp(const Texture& texture, const Transform& toTarget, std::uint8_t opacity);

    /// Paints and forgets what was collected. Uses idle threads of Qt's global pool when there is much to do.
    void paint();
    /// Whether what was collected may take a tenth of a second to paint.
    bool isLong() const { return m_pixels > 100'000'000; }

private:
    static constexpr int bandHeight = 96;

    void add(const Stroke& stroke)
    {
        const PixelBox shown = stroke.box & m_bounds;
        if (shown.isEmpty())
            return;
        m_pixels += std::int64_t{shown.width()} * shown.height();
        for (int band = shown.top / bandHeight; band <= (shown.bottom - 1) / bandHeight; ++band)
            m_bands[band].push_back(stroke);
    }
    void paintBand(int band);

    PixelRows m_target;
    std::vector<PixelBox> m_clips;
    PixelBox m_bounds;
    std::vector<std::vector<Stroke>> m_bands;
    std::vector<Sampling> m_samplings;
    std::int64_t m_pixels = 0;
};

} // namespace brickloop
