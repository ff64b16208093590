#include "editor/export/WebExport.h"

#include "editor/export/GameIcon.h"
#include "gamecore/format/GameJson.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/storage/Files.h"
#include "gamecore/storage/ImageCache.h"
#include "gamecore/storage/ImageFormat.h"
#include "gamecore/storage/Media.h"
#include "gamecore/storage/PixelArt.h"
#include "gamecore/storage/SoundFiles.h"
#include "gamecore/storage/VectorImage.h"

#include <QBuffer>

#include <nlohmann/json.hpp>

#include <set>

namespace brickloop {

namespace {

using Contents = std::map<std::string, Result<std::string>>;

/// A browser would draw an SVG unlike the studio does, so it goes as pixels, with enough to spare for a full screen.
Result<std::string> vectorsForBrowsers(VectorImage vectors)
{
    return vectors.size().and_then([&](QSizeF size) {
        const double side = std::ceil(std::max(size.width(), size.height()));
        // By a whole factor, the frames of a sheet still begin on whole pixels.
        const double scale = std::max(1.0, std::floor(std::clamp(4 * side, 512.0, 4096.0) / side));
        const Result<QImage> enlarged = vectors.toImage(scale);
        return (enlarged || scale == 1 ? enlarged : vectors.toImage()).map(encodePng);
    });
}

Result<std::string> imageForBrowsers(const std::string& content)
{
    switch (formatOf(content)) {
    case ImageFormat::Svg: return VectorImage::open(content).and_then(vectorsForBrowsers);
    // A browser shows no background colour around a small first frame.
    case ImageFormat::Gif: return decodeImage(content).map(encodePng);
    // Among the metadata is the orientation of a PNG or WebP, which a game ignores and some browsers do not.
    default: return withoutMetadata(content);
    }
}

/// A copy that fills about half a screen, for shell/images.ts to start with.
Result<std::string> reducedForBrowsers(const std::string& content, QSize size)
{
    constexpr int longestSide = 1024;
    constexpr int jpegQuality = 92;
    while (std::max(size.width(), size.height()) > longestSide)
        size = {size.width() / 2, size.height() / 2};
    return decodeReducedImage(content, size).map([&](const QImage& image) {
        QBuffer jpeg;
        return formatOf(content) == ImageFormat::Jpeg && image.save(&jpeg, "jpeg", jpegQuality)
                   ? withoutMetadata(jpeg.data().toStdString())
                   : withoutMetadata(encodePng(image));
    });
}

/// A sheet is never reduced, since that would blend its frames.
std::set<std::string> filesOfSheets(const Game& game)
{
    std::set<std::string> names;
    for (const Shared<Drawing>& drawing : game.drawings)
        forEachPart(drawing->parts, [&](const Part& part) {
            if (part.columns * part.rows > 1)
                names.insert(part.image);
        });
    for (const Shared<Tileset>& tileset : game.tilesets)
        names.insert(tileset->image);
    std::set<std::string> paths;
    for (const Image& image : game.images)
        if (names.contains(image.name))
            paths.insert(image.file.path);
    return paths;
}

void addImagesForBrowsers(const Game& game, Contents& files)
{
    const std::set<std::string> sheets = filesOfSheets(game);
    nlohmann::json photos = nlohmann::json::object();
    nlohmann::json vectors = nlohmann::json::object();
    for (const Image& image : game.images) {
        const std::string& path = image.file.path;
        if (!image.file.bytes || files.contains(path))
            continue;
        const Result<std::string>& content = files[path] =
            imageForBrowsers(*image.file.bytes).map_error([&](const std::string& cause) {
                return localized("The image “{}”: {}", image.name, cause);
            });
        if (!content)
            return;
        // Tiles are cut from an SVG by its own size, not by that of the copy.
        if (!game.tilesets.empty() && formatOf(*image.file.bytes) == ImageFormat::Svg) {
            const QSizeF size = ImageCache::shared().naturalSizeOf(image.file.bytes);
            vectors[path] = {size.width(), size.height()};
        }
        if (const Result<QSize> size = imageSize(*content); size && isPhoto(*size) && !sheets.contains(path)) {
            files["reduced/" + path] = reducedForBrowsers(*content, *size);
            photos[path] = {size->width(), size->height()};
        }
    }
    files["photos.json"] = photos.dump();
    files["vectors.json"] = vectors.dump();
}

/// The page cannot look at images as the desktop does, so it is told which are pixel art.
Game withScalingDecided(Game game)
{
    for (Image& image : game.images)
        if (image.scaling == Image::Scaling::Automatic && isPixelArt(image.file.bytes))
            image.scaling = Image::Scaling::Crisp;
    return game;
}

Contents filesOfPage(const Game& game, const QString& runtime)
{
    Contents files{{"core.wasm", readFile(runtime + "/core.wasm")},
                   {"font-normal", readFile(runtime + "/Inter-Regular.woff2")},
                   {"font-bold", readFile(runtime + "/Inter-Bold.woff2")},
                   {gameFileName, writeGameJson(withScalingDecided(game))}};
    addImagesForBrowsers(game, files);
    for (const Sound& sound : game.sounds)
        if (sound.file.bytes)
            files[sound.file.path] = soundForBrowsers(*sound.file.bytes);
    for (const Font& font : game.fonts)
        if (font.file.bytes)
            files[font.file.path] = *font.file.bytes;
    return files;
}

/// As Ascii85, which is a sixteenth shorter than base 64, but with digits that need no escape in JSON or in a page.
std::string inBase85(QByteArrayView bytes)
{
    constexpr std::string_view digits =
        "#$%&'()*+,-./0123456789:;=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[]^_`abcdefghijklmnopqrstuvwxy";
    static_assert(digits.size() == 85);
    std::string text;
    for (qsizetype start = 0; start < bytes.size(); start += 4) {
        std::uint32_t number = 0;
        for (qsizetype at = start; at < start + 4; ++at)
            number = number << 8U | (at < bytes.size() ? static_cast<std::uint8_t>(bytes[at]) : 0U);
        std::array<char, 5> group{};
        for (auto digit = group.rbegin(); digit != group.rend(); ++digit, number /= digits.size())
            *digit = digits[number % digits.size()];
        text.append(group.data(), std::min<qsizetype>(4, bytes.size() - start) + 1);
    }
    return text;
}

/// As shell/files.ts reads them. The text holds no "<", so nothing in a game can end the element that it stands in.
Result<std::string> packedForPage(const Contents& files)
{
    nlohmann::json packed;
    for (const auto& [path, content] : files) {
        if (!content)
            return failure(content.error());
        // Qt puts four bytes of its own before the zlib stream.
        packed[path] = inBase85(qCompress(QByteArray::fromStdString(*content), 9).sliced(4));
    }
    return QByteArray::fromStdString(packed.dump()).replace('<', "\\u003c").toStdString();
}

/// Replaces each @name@, in one pass, so that a title which looks like one stays as it is.
Result<std::string> filledIn(std::string_view page, const Contents& values)
{
    std::string result;
    for (std::size_t open = page.find('@'); open != std::string_view::npos; open = page.find('@')) {
        const std::size_t close = page.find('@', open + 1);
        const auto value = values.find(std::string(page.substr(open + 1, close - open - 1)));
        if (close == std::string_view::npos || value == values.end())
            return failure("The web runtime does not fit this version of Brickloop.");
        if (!value->second)
            return value->second;
        result.append(page.substr(0, open)).append(*value->second);
        page.remove_prefix(close + 1);
    }
    return result.append(page);
}

} // namespace

Result<std::string> webPage(const Game& game, const QString& runtime)
{
    constexpr int iconSide = 64;
    const auto base64 = [](const std::string& png) { return QByteArray::fromStdString(png).toBase64().toStdString(); };
    const Contents values{{"title", fromQt(toQt(game.title).toHtmlEscaped())},
                          {"icon", gameIcon(game, iconSide).map(base64)},
                          {"style", readFile(runtime + "/style.css")},
                          {"notices", readFile(runtime + "/notices.txt")},
                          {"font-licence", readFile(runtime + "/font-licence.txt")},
                          {"files", packedForPage(filesOfPage(game, runtime))},
                          {"core", readFile(runtime + "/core.js")},
                          {"shell", readFile(runtime + "/shell.js")}};
    return readFile(runtime + "/page.html").and_then([&](const std::string& page) { return filledIn(page, values); });
}

} // namespace brickloop
