// Each format keeps only the pieces that are known to affect the picture. Anything else could hold anything.
#include "gamecore/storage/ImageFormat.h"
#include "gamecore/storage/Inflate.h"
#include "gamecore/storage/Media.h"
#include "gamecore/storage/SvgText.h"

#include <QBuffer>
#include <QImageReader>
#include <QtEndian>

#include <algorithm>
#include <array>

namespace brickloop {

namespace {

using namespace std::string_view_literals;

/// An EXIF segment of nothing but the orientation that the JPEG is shown in. Empty for an upright one.
std::string orientationSegment(std::string_view jpeg)
{
    QByteArray data = QByteArray::fromRawData(jpeg.data(), static_cast<qsizetype>(jpeg.size()));
    QBuffer buffer(&data);
    // By Qt's flags: mirror 1, flip 2, quarter turn 4.
    constexpr std::array<char, 8> orientations{1, 2, 4, 3, 6, 7, 5, 8};
    const char orientation = orientations.at(QImageReader(&buffer, "jpeg").transformation().toInt());
    if (orientation == 1)
        return {};
    return std::string("\xff\xe1\0\x22"
                       "Exif\0\0MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0"sv) +
           orientation + std::string(6, '\0');
}

/// What is kept of a segment, given with its marker and length.
std::string keptOfJpegSegment(std::string_view segment)
{
    const auto marker = static_cast<unsigned char>(segment[1]);
    const std::string_view data = segment.substr(std::min<std::size_t>(4, segment.size()));
    constexpr std::size_t jfifBeforeThumbnail = 12;
    constexpr std::size_t adobeLength = 12;
    if (marker == 0xe0 && data.starts_with("JFIF\0"sv) && data.size() >= jfifBeforeThumbnail + 2)
        return std::string("\xff\xe0\0\x10"sv).append(data.substr(0, jfifBeforeThumbnail)).append(2, '\0');
    // It says how the colours are coded.
    if (marker == 0xee && data.starts_with("Adobe") && data.size() >= adobeLength)
        return std::string("\xff\xee\0\x0e"sv).append(data.substr(0, adobeLength));
    const bool isExtra = (marker >= 0xe0 && marker <= 0xef) || marker == 0xfe;
    return std::string(!isExtra || (marker == 0xe2 && data.starts_with("ICC_PROFILE\0"sv)) ? segment : "");
}

/// Where the next marker begins. In coded pixels, 0xFF is followed by 0 or by a restart code.
std::size_t nextJpegMarker(std::string_view jpeg, std::size_t from)
{
    for (from = jpeg.find('\xff', from); from < jpeg.size() - 1; from = jpeg.find('\xff', from + 1)) {
        const auto code = static_cast<unsigned char>(jpeg[from + 1]);
        if (code > 1 && code != 0xff && (code < 0xd0 || code > 0xd8))
            return from;
    }
    return jpeg.size();
}

std::string strippedJpeg(std::string_view jpeg)
{
    std::string plain(jpeg.substr(0, 2));
    std::string orientation = orientationSegment(jpeg);
    for (std::size_t at = nextJpegMarker(jpeg, 2); at < jpeg.size();) {
        if (jpeg[at + 1] == '\xd9')
            return plain.append(jpeg.substr(at, 2));
        if (at + 4 > jpeg.size())
            break;
        const std::string_view segment = jpeg.substr(at, 2 + std::max<int>(2, qFromBigEndian<quint16>(&jpeg[at + 2])));
        if (segment[1] != '\xe0')
            plain += std::exchange(orientation, {});
        plain += keptOfJpegSegment(segment);
        const std::size_t end = at + segment.size();
        at = nextJpegMarker(jpeg, end);
        if (segment[1] == '\xda')
            plain += jpeg.substr(end, at - end);
    }
    return plain;
}

std::string strippedPng(std::string_view png)
{
    std::string plain(png.substr(0, 8));
    for (const ImageChunk& chunk : chunksOf(png))
        if (isOneOf(chunk.type, {"IHDR", "PLTE", "IDAT", "IEND", "tRNS", "gAMA", "cHRM", "sRGB", "iCCP", "cICP", "sBIT",
                                 "bKGD", "pHYs", "acTL", "fcTL", "fdAT"}))
            plain += chunk.whole;
    return plain;
}

std::string strippedWebP(std::string_view webp)
{
    constexpr std::size_t header = 12;
    constexpr char hasExifOrXmp = 0x0c;
    std::string plain(webp.substr(0, header));
    for (const ImageChunk& chunk : chunksOf(webp)) {
        if (isOneOf(chunk.type, {"VP8X", "VP8 ", "VP8L", "ALPH", "ANIM", "ANMF", "ICCP"}))
            plain += chunk.whole;
        if (chunk.type == "VP8X" && !chunk.data.empty())
            plain[plain.size() - chunk.whole.size() + 8] &= ~hasExifOrXmp;
    }
    qToLittleEndian(static_cast<quint32>(plain.size() - 8), &plain[4]);
    return plain;
}

std::string strippedGif(std::string_view gif)
{
    const auto byte = [&](std::size_t at) -> unsigned {
        return at < gif.size() ? static_cast<unsigned char>(gif[at]) : 0;
    };
    const auto paletteBytes = [](unsigned flags) { return (flags & 0x80U) != 0 ? 6U << (flags & 7U) : 0; };
    std::size_t at = 13 + paletteBytes(byte(10));
    std::string plain(gif.substr(0, at));
    while (byte(at) == '!' || byte(at) == ',') {
        const bool isFrame = byte(at) == ',';
        std::size_t end = at + (isFrame ? 11 + paletteBytes(byte(at + 9)) : 2);
        while (byte(end) > 0)
            end += byte(end) + 1;
        const std::string_view block = gif.substr(at, end + 1 - at);
        if (isFrame || block.starts_with("!\xf9") || block.starts_with("!\xff\x0bNETSCAPE2.0") ||
            block.starts_with("!\xff\x0bICCRGBG1012"))
            plain += block;
        at = end + 1;
    }
    return at < gif.size() ? plain + ';' : plain;
}

/// A BMP has no metadata of its own, but something may have been appended to it.
std::string strippedBmp(std::string_view bmp)
{
    constexpr std::size_t header = 14;
    const std::string_view stated = bmp.size() < header ? bmp : bmp.substr(0, qFromLittleEndian<quint32>(&bmp[2]));
    // Some programs state a wrong length.
    return std::string(stated.size() < bmp.size() && decodeImage(stated) == decodeImage(bmp) ? stated : bmp);
}

bool holdsXmp(std::string_view element)
{
    return std::ranges::any_of(std::array{"xmpmeta", "ns.adobe.com/", "exif:"},
                               [&](const char* mark) { return element.find(mark) != std::string_view::npos; });
}

/// Cuts out the elements that hold XMP, which editors copy from photos. Other metadata, such as a licence, stays.
std::string withoutXmp(std::string_view xml)
{
    std::string plain;
    std::size_t done = 0;
    for (std::size_t at = xml.find('<'); at != std::string_view::npos; at = xml.find('<', at)) {
        const std::string_view tag = xml.substr(at, xml.find('>', at) - at);
        const std::string_view name = tag.substr(1, tag.find_first_of(" \t\r\n") - 1);
        if (tag.starts_with("<!--") || tag.starts_with("<![CDATA[")) {
            at = xml.find(tag[2] == '-' ? "-->" : "]]>", at);
        } else if (isOneOf(name, {"metadata", "svg:metadata", "x:xmpmeta"}) && !tag.ends_with('/')) {
            const std::size_t end = xml.find('>', xml.find("</" + std::string(name), at));
            if (end == std::string_view::npos)
                break;
            if (holdsXmp(xml.substr(at, end - at))) {
                plain += xml.substr(done, at - done);
                done = end + 1;
            }
            at = end + 1;
        } else {
            at += tag.size();
        }
    }
    return plain.append(xml.substr(done));
}

std::string strippedImage(std::string_view content, int depth);

std::string strippedSvg(std::string_view content, int depth)
{
    // Deeper ones are never drawn.
    constexpr int deepest = 4;
    const Result<std::string> xml = unpackSvg(content);
    if (!xml || depth > deepest)
        return std::string(content);
    const auto edit = [&](const std::string& embedded) {
        std::string plain = strippedImage(embedded, depth + 1);
        return plain == embedded ? std::nullopt : std::optional(std::move(plain));
    };
    std::string plain = editEmbeddedImages(*xml, edit);
    // Not where cutting would damage it, as when such elements nest.
    if (std::string cut = withoutXmp(plain); cut.size() < plain.size() && findSvgOmissions(cut))
        plain = std::move(cut);
    if (plain == *xml)
        return std::string(content);
    return isGzip(content) ? gzipped(plain) : plain;
}

std::string strippedImage(std::string_view content, int depth)
{
    switch (formatOf(content)) {
    case ImageFormat::Jpeg: return strippedJpeg(content);
    case ImageFormat::Png: return strippedPng(content);
    case ImageFormat::WebP: return strippedWebP(content);
    case ImageFormat::Gif: return strippedGif(content);
    case ImageFormat::Bmp: return strippedBmp(content);
    case ImageFormat::Svg: return strippedSvg(content, depth);
    case ImageFormat::Unknown: break;
    }
    return std::string(content);
}

} // namespace

std::string withoutMetadata(std::string_view imageContent)
{
    return strippedImage(imageContent, 0);
}

} // namespace brickloop
