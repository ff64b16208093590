#include "gamecore/storage/ImageFormat.h"

#include <QStringDecoder>
#include <QtEndian>

#include <array>

namespace brickloop {

bool isGzip(std::string_view content)
{
    return content.starts_with("\x1f\x8b");
}

ImageFormat formatOf(std::string_view content)
{
    if (content.starts_with("\x89PNG\r\n\x1a\n"))
        return ImageFormat::Png;
    if (content.starts_with("\xff\xd8"))
        return ImageFormat::Jpeg;
    if (content.starts_with("GIF87a") || content.starts_with("GIF89a"))
        return ImageFormat::Gif;
    if (content.starts_with("BM"))
        return ImageFormat::Bmp;
    if (content.starts_with("RIFF") && content.size() >= 12 && content.substr(8, 4) == "WEBP")
        return ImageFormat::WebP;
    const QByteArrayView start(content.substr(0, 256));
    QStringDecoder decode(QStringConverter::encodingForData(start, u'<').value_or(QStringConverter::Utf8));
    return isGzip(content) || QString(decode(start)).trimmed().startsWith('<') ? ImageFormat::Svg
                                                                               : ImageFormat::Unknown;
}

const char* mediaTypeOf(ImageFormat format)
{
    constexpr std::array types{
        "application/octet-stream", "image/png", "image/jpeg", "image/gif", "image/bmp", "image/webp", "image/svg+xml"};
    return types.at(static_cast<std::size_t>(format));
}

std::vector<ImageChunk> chunksOf(std::string_view content)
{
    constexpr std::size_t header = 8;
    // Far more than an image of the largest size has.
    constexpr std::size_t mostChunks = 1'000'000;
    const ImageFormat format = formatOf(content);
    const bool isPng = format == ImageFormat::Png;
    if (!isPng && format != ImageFormat::WebP)
        return {};
    std::string_view rest =
        isPng ? content.substr(header)
              : content.substr(header, std::max(4U, qFromLittleEndian<quint32>(&content[4]))).substr(4);
    std::vector<ImageChunk> chunks;
    while (rest.size() >= header && chunks.size() < mostChunks && (chunks.empty() || chunks.back().type != "IEND")) {
        const std::size_t length = isPng ? qFromBigEndian<quint32>(rest.data()) : qFromLittleEndian<quint32>(&rest[4]);
        const std::string_view whole = rest.substr(0, header + length + (isPng ? 4 : length % 2));
        chunks.push_back({whole.substr(isPng ? 4 : 0, 4), whole.substr(header, length), whole});
        rest.remove_prefix(whole.size());
    }
    return chunks;
}

} // namespace brickloop
