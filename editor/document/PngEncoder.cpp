#include "editor/document/PngEncoder.h"

#include "gamecore/storage/ImageFormat.h"

#include <QtEndian>

#include <zlib.h>

#include <cstring>

namespace brickloop {

namespace {

std::string bigEndianWord(std::uint64_t number)
{
    std::string bytes(4, 0);
    qToBigEndian(static_cast<quint32>(number), bytes.data());
    return bytes;
}

std::string pngChunk(const std::string& type, const std::string& data)
{
    const std::string body = type + data;
    return bigEndianWord(data.size()) + body +
           bigEndianWord(crc32_z(0, reinterpret_cast<const Bytef*>(body.data()), body.size()));
}

std::string colorChunksOf(std::string_view original)
{
    constexpr std::size_t colorType = 9;
    std::string kept;
    // The profile of a grey image does not suit a coloured one.
    bool isGrey = false;
    for (const ImageChunk& chunk : chunksOf(formatOf(original) == ImageFormat::Png ? original : "")) {
        if (chunk.type == "IHDR" && chunk.data.size() > colorType)
            isGrey = chunk.data[colorType] == 0 || chunk.data[colorType] == 4;
        if (chunk.type == "gAMA" || chunk.type == "cHRM" || chunk.type == "sRGB" || (chunk.type == "iCCP" && !isGrey))
            kept += chunk.whole;
    }
    return kept;
}

} // namespace

PngEncoder::Band PngEncoder::compress(const QImage& rows)
{
    const QImage rgba = rows.convertToFormat(QImage::Format_RGBA8888);
    // Each row begins with its filter. None suits pixel art best.
    std::string raw;
    for (int y = 0; y < rgba.height(); ++y)
        raw.append(1, 0).append(reinterpret_cast<const char*>(rgba.scanLine(y)), rgba.bytesPerLine());
    constexpr int level = 4;
    constexpr int memoryLevel = 8;
    constexpr int flushBytes = 16;
    z_stream stream{};
    deflateInit2(&stream, level, Z_DEFLATED, -MAX_WBITS, memoryLevel, Z_DEFAULT_STRATEGY);
    std::string deflated(deflateBound(&stream, raw.size()) + flushBytes, 0);
    stream.next_in = reinterpret_cast<Bytef*>(raw.data());
    stream.avail_in = raw.size();
    stream.next_out = reinterpret_cast<Bytef*>(deflated.data());
    stream.avail_out = deflated.size();
    // This ends on a whole byte and marks no block as the last, so bands can follow each other.
    deflate(&stream, Z_SYNC_FLUSH);
    Band band{deflated.substr(0, stream.total_out),
              adler32_z(1, reinterpret_cast<const Bytef*>(raw.data()), raw.size()), static_cast<long>(raw.size())};
    deflateEnd(&stream);
    return band;
}

std::string PngEncoder::encode(const QImage& pixels, std::string_view original)
{
    using namespace std::string_literals;
    constexpr qsizetype bandBytes = qsizetype{128} << 10;
    const int bandRows = static_cast<int>(std::max<qsizetype>(1, bandBytes / pixels.bytesPerLine()));
    const bool isSameSize = pixels.size() == m_pixels.size();
    m_bands.resize((pixels.height() + bandRows - 1) / bandRows);
    std::string stream = "\x78\x5e";
    unsigned long checksum = 1;
    for (int top = 0; top < pixels.height(); top += bandRows) {
        Band& band = m_bands[top / bandRows];
        const int rows = std::min(bandRows, pixels.height() - top);
        if (!isSameSize ||
            std::memcmp(pixels.scanLine(top), m_pixels.constScanLine(top), rows * pixels.bytesPerLine()) != 0)
            band = compress(pixels.copy(0, top, pixels.width(), rows));
        stream += band.deflated;
        checksum = adler32_combine(checksum, band.checksum, band.length);
    }
    m_pixels = pixels;
    const std::string lastBlock = "\x03\0"s;
    const std::string eightBitRgba = "\x08\x06\0\0\0"s;
    return "\x89PNG\r\n\x1a\n" +
           pngChunk("IHDR", bigEndianWord(pixels.width()) + bigEndianWord(pixels.height()) + eightBitRgba) +
           colorChunksOf(original) + pngChunk("IDAT", stream + lastBlock + bigEndianWord(checksum)) +
           pngChunk("IEND", "");
}

} // namespace brickloop
