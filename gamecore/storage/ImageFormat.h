#pragma once

#include <string_view>
#include <vector>

namespace brickloop {

enum class ImageFormat { Unknown, Png, Jpeg, Gif, Bmp, WebP, Svg };

/// By the first bytes. Any gzip or XML counts as SVG.
ImageFormat formatOf(std::string_view content);
const char* mediaTypeOf(ImageFormat format);
bool isGzip(std::string_view content);

/// A piece of a PNG or WebP file.
struct ImageChunk {
    std::string_view type;
    std::string_view data;
    /// With its header, and its checksum or padding.
    std::string_view whole;
};

/// Up to the end that the format marks. A last chunk that is cut off comes as far as it goes. None for other formats.
std::vector<ImageChunk> chunksOf(std::string_view content);

} // namespace brickloop
