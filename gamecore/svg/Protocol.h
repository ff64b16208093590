#pragma once

#include <cstdint>

/// How the other programs talk to brickloop-svg, which is built with them. It reads a Request and then the SVG from
/// its input, and writes a Reply and then the pixels, as rows of premultiplied ARGB. Its arguments are font files.
namespace brickloop::svg {

struct Request {
    /// The pixels that the whole picture is stretched over. The last row and column may be covered in part.
    double wholeWidth = 0;
    double wholeHeight = 0;
    /// The area of those pixels to draw. With a width of 0, the SVG is only measured.
    std::int32_t left = 0;
    std::int32_t top = 0;
    std::int32_t width = 0;
    std::int32_t height = 0;
    /// Of processor time.
    double mostSeconds = 0;
    std::uint64_t mostBytes = 0;
};

struct Reply {
    /// The SVG's own size in pixels, at 96 to the inch.
    double width = 0;
    double height = 0;
    /// The processor time that was used.
    double seconds = 0;
};

/// The exit status. Running out of memory or stack ends the program with a signal.
enum Status {
    Drawn = 0,
    /// The output is the reason, as text.
    Refused = 3,
    OutOfTime = 4,
    OutOfMemory = 5,
};

} // namespace brickloop::svg
