#include "gamecore/draw/PixelGrid.h"

namespace brickloop {

namespace {

/// The name of an image for each tile that shows one, with how many tiles do.
std::vector<std::pair<std::string_view, int>> imagesOfTiles(const Game& game)
{
    std::vector<std::pair<std::string_view, int>> images;
    for (const Shared<Tileset>& tileset : game.tilesets) {
        if (!tileset->image.empty())
            images.emplace_back(tileset->image, tileset->columns * tileset->rows);
        for (const auto& [number, tile] : tileset->tiles)
            if (!tile.image.empty())
                images.emplace_back(tile.image, 1);
    }
    return images;
}

/// The same for drawings. One that has only shapes has an empty name.
std::vector<std::pair<std::string_view, int>> imagesOfDrawings(const Game& game)
{
    std::vector<std::pair<std::string_view, int>> images;
    for (const Shared<Drawing>& drawing : game.drawings) {
        std::optional<std::string_view> image;
        forEachPart(drawing->parts, [&](const Part& part) {
            if (part.isFigure() && part.kind != Part::Kind::Text && (!image || image->empty()))
                image = part.kind == Part::Kind::Image ? part.image : std::string_view();
        });
        if (image && !drawing->explosion)
            images.emplace_back(*image, 1);
    }
    return images;
}

} // namespace

bool isPixelArtGame(const Game& game, PixelArtDetector detector)
{
    std::vector<std::pair<std::string_view, int>> images = imagesOfTiles(game);
    if (images.empty())
        images = imagesOfDrawings(game);
    // The detector decodes each image, so of many a sample is taken. Sheets come first, and are all in it.
    constexpr std::size_t sample = 32;
    std::ranges::stable_sort(images, std::greater(), [](const auto& each) { return each.second; });
    std::int64_t lead = 0;
    for (std::size_t index = 0, stride = 1; index < images.size(); index += stride) {
        const auto [name, uses] = images[index];
        stride = uses > 1 && index < sample ? 1 : images.size() / sample + 1;
        const int found = name.empty() ? -1 : indexByName(game.images, name);
        const bool isFor = found >= 0 && isCrisp(game.images[found].file.bytes, game.images[found].scaling, detector);
        lead += (isFor ? 1 : -1) * static_cast<std::int64_t>(uses * std::min(stride, images.size() - index));
    }
    return lead > 0;
}

double scaleInWindow(Vec2 view, Vec2 window, bool isPixelArt)
{
    const double scale = std::min(window.x / view.x, window.y / view.y);
    return isPixelArt && scale > 1 ? std::floor(scale + 1e-6) : scale;
}

void snapToPixelGrid(const DrawList& list, std::span<DrawItem> items)
{
    for (DrawItem& item : items) {
        const Picture& picture = *list.pictureOf(item);
        if (!keepsToAxes(item.transform) || picture.figures.empty() ||
            picture.figures.front().part.kind != Part::Kind::Image)
            continue;
        const Rect box = item.transform.mapBounds(picture.bounds);
        if (const Vec2 rest = nearestPixel(box.size()) - box.size(); rest.dot(rest) < 1e-9)
            item.transform.offset += nearestPixel(box.topLeft()) - box.topLeft();
    }
}

} // namespace brickloop
