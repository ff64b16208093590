#pragma once

#include "gamecore/base/Color.h"
#include "gamecore/paint/blit/Pixels.h"

#include <span>

namespace brickloop {

/// Where in a texture each pixel of the target is sampled, with texture pixels at whole numbers.
struct Sampling {
    const Texture* texture = nullptr;
    /// For the pixel at the blit's `x` and `y`.
    float u = 0;
    float v = 0;
    /// How those change with each pixel to the right, and each one down.
    float uAcross = 1;
    float vAcross = 0;
    float uDown = 0;
    float vDown = 1;
    /// Takes the nearest pixel, where it otherwise mixes four.
    bool isCrisp = false;
    /// Unless it is empty, samples keep to these pixels of the texture, so that the edges do not fade.
    PixelBox solid;
    /// Multiplies each sample. It holds the opacity too.
    Pixel tint = 0xffffffff;

    bool isPlain() const { return !isCrisp && solid.isEmpty(); }
};

/// One thing to put on the target.
struct Blit {
    enum class Kind : std::uint8_t { Decal, TintedDecal, Warp, Fill };

    const Decal* decal = nullptr;
    /// Nothing outside it changes.
    PixelBox box;
    /// Where the decal's origin goes.
    int x = 0;
    int y = 0;
    /// The index of a warp's sampling, a fill's colour, or what multiplies a tinted decal.
    std::uint32_t detail = 0;
    std::uint8_t opacity = 255;
    Kind kind = Kind::Decal;
    /// Of a tinted decal or a warp.
    BlendMode blend = BlendMode::Normal;

    bool hides(const PixelBox& area) const
    {
        return kind == Kind::Fill && detail >> 24U == 255 && (box & area) == area;
    }
};

/// Paints what the blits put inside `clip`, in order, with the widest instructions that the processor has.
/// Touches no row outside `clip`.
void paintBlits(const PixelRows& target, const PixelBox& clip, std::span<const Blit> blits,
                std::span<const Sampling> samplings);

} // namespace brickloop
