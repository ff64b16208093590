// What lies on whole pixels: tiles, sprites that may have neighbours, and crisp images.
#include "gamecore/paint/QtTypes.h"
#include "gamecore/paint/Renderer.h"
#include "gamecore/paint/Snapping.h"

namespace brickloop {

namespace {

constexpr double smallestCroppedTile = 64;
/// In units. What is thinner would be seen to swell and shrink as it moves.
constexpr double thinnestBlock = 4;

bool isThickEnough(const Rect& bounds, const Transform& toDevice)
{
    const Rect shown = toDevice.mapBounds(bounds);
    return std::min(bounds.width(), bounds.height()) >= thinnestBlock && std::min(shown.width(), shown.height()) >= 1;
}

} // namespace

bool Renderer::mayHaveNeighbours(Entry& entry, const Transform& toDevice)
{
    if (entry.isText || !isThickEnough(entry.bounds, toDevice))
        return false;
    // A large picture lies on whole pixels anyway.
    const Vec2 size = toDevice.mapBounds(entry.bounds).size();
    return size.x * size.y > largestPhased || m_cache.hasStraightEdge(entry, size);
}

Transform Renderer::stretchedToPixels(const Picture& picture, const Transform& toDevice)
{
    const auto isBlock = [](const Figure& figure) {
        return figure.part.kind == Part::Kind::Rectangle || figure.part.kind == Part::Kind::Image;
    };
    const Rect exact = toDevice.mapBounds(picture.bounds);
    if (!keepsToAxes(toDevice) || !std::ranges::any_of(picture.figures, isBlock) ||
        !isThickEnough(picture.bounds, toDevice) || !(exact.reach() < furthestPixel))
        return toDevice;
    const PixelBox box = wholePixelsOf(exact);
    return Transform::pose({1.0 * box.left, 1.0 * box.top}, 0,
                           {box.width() / exact.width(), box.height() / exact.height()}) *
           Transform::translation(-exact.topLeft()) * toDevice;
}

std::optional<std::size_t> Renderer::TileShortcut::numberFor(const PixelBox& box) const
{
    const auto wider = static_cast<unsigned>(box.width() - static_cast<int>(exact.width()));
    const auto higher = static_cast<unsigned>(box.height() - static_cast<int>(exact.height()));
    return wider <= 1 && higher <= 1 ? std::optional(2 * higher + wider) : std::nullopt;
}

void Renderer::addTileDecal(const TileShortcut::Sized& sized, const PixelBox& box, std::uint8_t opacity)
{
    if (sized.isCropped)
        m_batch.decal(*sized.decal, box.left, box.top, opacity, box);
    else
        m_batch.decal(*sized.decal, box.left, box.top, opacity);
}

bool Renderer::addTileLikeLast(const DrawItem& item, const Transform& view, std::uint8_t opacity)
{
    const TileShortcut& last = m_shortcuts[item.picture].tile;
    const Vec2 place = view.map(item.transform.offset);
    if (item.fit != last.fit || item.transform.xAxis != last.xAxis || item.transform.yAxis != last.yAxis ||
        !isInPixelRange(place))
        return false;
    const PixelBox box = wholePixelsOf(last.exact.moved(place));
    const std::optional<std::size_t> number = last.numberFor(box);
    if (!number || !last.sizes.at(*number).decal)
        return false;
    addTileDecal(last.sizes.at(*number), box, opacity);
    return true;
}

bool Renderer::addTile(Entry& entry, const DrawItem& item, const Transform& toDevice,
                       std::optional<std::uint8_t> opacity)
{
    // Stretched to whole pixels, by less than one, so that no background shows between neighbours.
    const Transform axes{toDevice.xAxis, toDevice.yAxis};
    const Rect exact = axes.mapBounds(entry.bounds);
    const PixelBox box = wholePixelsOf(exact.moved(toDevice.offset));
    if (box.isEmpty())
        return true;
    // As it scrolls, a tile's box is now and then a pixel smaller. A large one is cropped then, not painted anew.
    // So is enlarged pixel art, whose wider and narrower pixels would otherwise change places.
    const bool keepsPixels = entry.enlargement(toDevice) >= 2 && SpriteCache::isCrispAt(entry, toDevice);
    const auto painted = [&](double length, int pixels) {
        return length < smallestCroppedTile && !keepsPixels ? pixels
                                                            : std::max<double>(pixels, std::ceil(length - 1e-3));
    };
    const Vec2 size{painted(exact.width(), box.width()), painted(exact.height(), box.height())};
    Transform toPixels = Transform::pose({}, 0, {size.x / exact.width(), size.y / exact.height()}) * axes;
    if (item.fit != DrawItem::Fit::Seamless && entry.newVariants >= mostNewSizes &&
        !entry.variants.contains({SpriteCache::Use::Tile, axesOf(toPixels)}))
        return false;
    SpriteCache::Variant& variant = m_cache.variant(entry, SpriteCache::Use::Tile, axesOf(toPixels));
    if (variant.decals.empty()) {
        toPixels.offset = -toPixels.mapBounds(entry.bounds).topLeft();
        if (opacity)
            m_cache.keep(variant, 0, m_cache.paintDecal(entry, toPixels, true));
        else
            m_cache.paintTileLater(entry, axesOf(toPixels), toPixels);
    }
    if (!opacity)
        return true;
    const TileShortcut::Sized sized{variant.decals.front().get(), size.x > box.width() || size.y > box.height()};
    addTileDecal(sized, box, *opacity);
    TileShortcut& last = m_shortcuts[item.picture].tile;
    if (item.fit != last.fit || item.transform.xAxis != last.xAxis || item.transform.yAxis != last.yAxis)
        last = {item.fit, item.transform.xAxis, item.transform.yAxis, exact};
    if (const std::optional<std::size_t> number = last.numberFor(box))
        last.sizes.at(*number) = sized;
    return true;
}

} // namespace brickloop
