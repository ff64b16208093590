#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace brickloop {

/// Premultiplied ARGB.
using Pixel = std::uint32_t;

/// White at an opacity.
constexpr Pixel fadedWhite(std::uint8_t opacity)
{
    return opacity * 0x01010101U;
}

/// Whole pixels; `right` and `bottom` are the first outside.
struct PixelBox {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    int width() const { return right - left; }
    int height() const { return bottom - top; }
    bool isEmpty() const { return right <= left || bottom <= top; }
    PixelBox moved(int x, int y) const { return {left + x, top + y, right + x, bottom + y}; }
    bool operator==(const PixelBox&) const = default;
    PixelBox operator&(const PixelBox& other) const
    {
        return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
                std::min(bottom, other.bottom)};
    }
};

/// Rows of pixels that something else owns.
struct PixelRows {
    Pixel* first = nullptr;
    int width = 0;
    int height = 0;
    /// In pixels.
    std::ptrdiff_t stride = 0;
    /// The number of the row at `first`. Those above it are not there.
    int top = 0;

    Pixel* row(int y) const { return first + (y - top) * stride; }
    PixelBox box() const { return {0, top, width, height}; }
};

/// Aligns within a plain allocation. glibc cannot put an aligned block into the hole that one of the same size left,
/// so a cache that keeps replacing them would grow the heap to several times its content.
template <class T> struct AligningAllocator {
    using value_type = T;

    AligningAllocator() = default;
    template <class Other> explicit AligningAllocator(const AligningAllocator<Other>&) {}

    T* allocate(std::size_t count)
    {
        auto* const block = static_cast<unsigned char*>(::operator new(count * sizeof(T) + alignof(T)));
        // At least one byte is skipped, and the last of those says how many.
        const std::size_t skipped = alignof(T) - reinterpret_cast<std::uintptr_t>(block) % alignof(T);
        block[skipped - 1] = static_cast<unsigned char>(skipped);
        return reinterpret_cast<T*>(block + skipped);
    }
    void deallocate(T* items, std::size_t)
    {
        auto* const start = reinterpret_cast<unsigned char*>(items);
        ::operator delete(start - start[-1]);
    }
    bool operator==(const AligningAllocator&) const = default;
};

/// An image to be blended at whole pixels, cut into runs of one cache line. What is clear is left out.
struct Decal {
    static constexpr int runLength = 16;
    static constexpr int longestSide = 32000;
    struct alignas(runLength * sizeof(Pixel)) Run {
        std::array<Pixel, runLength> pixels;
    };
    /// From the top left of the box.
    struct Place {
        std::int16_t x;
        std::int16_t y;
    };

    /// The image's top left pixel lies at `left` and `top` in the decal's own coordinates.
    /// Neither side may be longer than `longestSide`.
    Decal(const PixelRows& image, int left, int top);
    std::size_t bytes() const;

    /// Holds every run, with its clear tail.
    PixelBox box;
    float runsPerRow = 0;
    std::vector<Run, AligningAllocator<Run>> runs;
    std::vector<Place> places;
    /// The first run of each row of the box, and then the number of runs.
    std::vector<int> rowStarts;
};

/// An image to be sampled between its pixels. Its outermost pixels must stay clear.
struct Texture {
    /// All clear.
    Texture(int columns, int rowCount);
    PixelRows rows() { return {pixels.data(), width, height, width}; }
    std::size_t bytes() const { return sizeof(Texture) + pixels.size() * sizeof(Pixel); }

    int width;
    int height;
    /// Goes on beyond the last row, for the neighbours of a sample there.
    std::vector<Pixel> pixels;
};

} // namespace brickloop
