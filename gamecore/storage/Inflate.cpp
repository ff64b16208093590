#include "gamecore/storage/Inflate.h"

#define ZLIB_CONST
#include <zlib.h>

#include <array>

namespace brickloop {

Result<std::string> inflated(std::string_view packed, std::size_t mostBytes)
{
    constexpr int eitherHeader = MAX_WBITS + 32;
    z_stream stream{.next_in = reinterpret_cast<const Bytef*>(packed.data()),
                    .avail_in = static_cast<uInt>(packed.size())};
    std::string content;
    std::array<char, 1U << 15U> chunk{};
    int status = inflateInit2(&stream, eitherHeader);
    while (status == Z_OK && content.size() <= mostBytes) {
        stream.next_out = reinterpret_cast<Bytef*>(chunk.data());
        stream.avail_out = chunk.size();
        status = inflate(&stream, Z_NO_FLUSH);
        content.append(chunk.data(), chunk.size() - stream.avail_out);
    }
    inflateEnd(&stream);
    if (content.size() > mostBytes)
        return failure("The compressed data unpacks to more than {} bytes.", mostBytes);
    if (status != Z_STREAM_END)
        return failure("The compressed data is damaged.");
    return content;
}

std::string gzipped(std::string_view content)
{
    constexpr int gzipHeader = MAX_WBITS + 16;
    z_stream stream{.next_in = reinterpret_cast<const Bytef*>(content.data()),
                    .avail_in = static_cast<uInt>(content.size())};
    deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, gzipHeader, MAX_MEM_LEVEL, Z_DEFAULT_STRATEGY);
    std::string packed(deflateBound(&stream, content.size()), '\0');
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = static_cast<uInt>(packed.size());
    deflate(&stream, Z_FINISH);
    packed.resize(stream.total_out);
    deflateEnd(&stream);
    return packed;
}

} // namespace brickloop
