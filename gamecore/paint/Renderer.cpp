#include "gamecore/paint/Renderer.h"

#include "gamecore/paint/QtTypes.h"

#include <QPaintEngine>
#include <QPainter>

namespace brickloop {

namespace {

constexpr double largestRaster = 6e6;
constexpr double furthestPixel = 1e6;
/// Up to this many pixels, a picture is kept at several offsets within a pixel, so that slow motion looks smooth.
constexpr double largestPhased = 128 * 128;
constexpr int phases = 4;
/// Beyond this many turned copies of a small picture in a frame, it is kept at many angles rather than warped.
constexpr int crowd = 256;
constexpr double largestTurnedReach = 48;
constexpr int turnedPhases = 2;
/// Sprites that each have a size of their own would otherwise be painted as vectors one by one.
constexpr int mostNewSizes = 48;
constexpr double smallestCroppedTile = 64;

/// For numbers well within an int. `std::floor` is a call on the oldest processors that the build allows.
int roundedDown(double number)
{
    const int whole = static_cast<int>(number);
    return whole - (number < whole ? 1 : 0);
}

/// The nearest place on a lattice of `steps` to the pixel: its pixel, and which of the offsets within that.
template <int steps> struct Snapped {
    explicit Snapped(Vec2 place)
    {
        const int across = roundedDown(place.x * steps + 0.5);
        const int down = roundedDown(place.y * steps + 0.5);
        const int column = static_cast<int>(static_cast<unsigned>(across) % steps);
        const int row = static_cast<int>(static_cast<unsigned>(down) % steps);
        x = (across - column) / steps;
        y = (down - row) / steps;
        phase = row * steps + column;
    }
    Vec2 offset() const
    {
        const int row = phase / steps;
        return Vec2{static_cast<double>(phase % steps), static_cast<double>(row)} / steps;
    }

    int x;
    int y;
    int phase;
};

/// The next of a few sizes, so that something that grows needs few textures. Two steps double it.
double scaleStep(Vec2 axis)
{
    const double squared = axis.dot(axis) * (1 - 1e-6);
    double step = 1.0 / 64;
    while (step < squared)
        step *= 2;
    return std::sqrt(step);
}

/// Runs from 0 to 4 round the circle, by between a half and one for each radian, and needs no trigonometry.
double diamondAngle(Vec2 direction)
{
    const double across = direction.x / (std::abs(direction.x) + std::abs(direction.y));
    return 2 - std::copysign(1 + across, direction.y);
}

Vec2 fromDiamondAngle(double angle)
{
    const double across = std::abs(2 - angle) - 1;
    return Vec2{across, std::copysign(1 - std::abs(across), 2 - angle)}.unit();
}

SpriteCache::Axes axesOf(const Transform& map)
{
    return {static_cast<float>(map.xAxis.x), static_cast<float>(map.xAxis.y), static_cast<float>(map.yAxis.x),
            static_cast<float>(map.yAxis.y)};
}

const Decal* keptDecal(const SpriteCache::Variant& variant, std::size_t number)
{
    return number < variant.decals.size() ? variant.decals[number].get() : nullptr;
}

/// The image that the painter ends up in, which for a widget is its window's. Nothing when we cannot blend into it.
std::optional<PixelRows> pixelsBehind(const QPainter& painter)
{
    const QPaintEngine* engine = painter.paintEngine();
    if (!engine || engine->type() != QPaintEngine::Raster || engine->paintDevice()->devType() != QInternal::Image)
        return std::nullopt;
    const auto* image = static_cast<const QImage*>(engine->paintDevice());
    if (image->format() != QImage::Format_RGB32 && image->format() != QImage::Format_ARGB32_Premultiplied)
        return std::nullopt;
    // `bits` might detach the image from the memory that the painter is using.
    return PixelRows{reinterpret_cast<Pixel*>(const_cast<uchar*>(image->constBits())), image->width(), image->height(),
                     image->bytesPerLine() / static_cast<qsizetype>(sizeof(Pixel))};
}

/// For a painter whose coordinates are the pixels.
std::vector<PixelBox> clipsOf(const QPainter& painter, const PixelRows& target)
{
    QRegion region = painter.paintEngine()->systemClip();
    if (region.isEmpty())
        region = QRect(0, 0, target.width, target.height);
    if (painter.hasClipping())
        region &= painter.clipRegion();
    std::vector<PixelBox> boxes;
    for (const QRect& rect : region)
        boxes.push_back({rect.left(), rect.top(), rect.right() + 1, rect.bottom() + 1});
    return boxes;
}

} // namespace

bool Renderer::addUpright(Entry& entry, const Transform& toDevice, std::uint8_t opacity)
{
    const SpriteCache::Axes axes = axesOf(toDevice);
    if (entry.newVariants >= mostNewSizes && !entry.variants.contains({SpriteCache::Use::Upright, axes}))
        return false;
    // An image snaps by its corner: the middle of one with an odd size lies between pixels, and would blur it.
    const Vec2 corner = entry.isImage ? toDevice.mapVector(entry.bounds.topLeft()) : Vec2();
    Vec2 exact = toDevice.offset + corner;
    if (std::abs(entry.bounds.width() * axes[0] * entry.bounds.height() * axes[3]) > largestPhased)
        exact = {std::round(exact.x), std::round(exact.y)};
    const Snapped<phases> place(exact);
    SpriteCache::Variant& variant = m_cache.variant(entry, SpriteCache::Use::Upright, axes);
    const Decal* decal = keptDecal(variant, place.phase);
    if (!decal)
        decal = &m_cache.keep(variant, place.phase,
                              m_cache.paintDecal(entry, {toDevice.xAxis, toDevice.yAxis, place.offset() - corner}));
    m_batch.decal(*decal, place.x, place.y, opacity, m_batch.bounds());
    return true;
}

void Renderer::addTile(Entry& entry, const Transform& toDevice, std::uint8_t opacity)
{
    // Stretched to whole pixels, by less than one, so that no background shows between neighbours.
    const Rect exact = toDevice.mapBounds(entry.bounds);
    const auto whole = [](double place) { return roundedDown(place + 0.5001); };
    const PixelBox box{whole(exact.left), whole(exact.top), whole(exact.right), whole(exact.bottom)};
    if (box.isEmpty())
        return;
    // As it scrolls, a tile's box is now and then a pixel smaller. A large one is cropped then, not painted anew.
    const auto stretch = [](double length, int pixels) {
        return (length < smallestCroppedTile ? pixels : std::max<double>(pixels, std::ceil(length - 1e-3))) / length;
    };
    Transform toPixels =
        Transform::pose({}, 0, {stretch(exact.width(), box.width()), stretch(exact.height(), box.height())}) *
        Transform{toDevice.xAxis, toDevice.yAxis};
    SpriteCache::Variant& variant = m_cache.variant(entry, SpriteCache::Use::Tile, axesOf(toPixels));
    const Decal* decal = keptDecal(variant, 0);
    if (!decal) {
        toPixels.offset = -toPixels.mapBounds(entry.bounds).topLeft();
        decal = &m_cache.keep(variant, 0, m_cache.paintDecal(entry, toPixels, true));
    }
    m_batch.decal(*decal, box.left, box.top, opacity, box);
}

Decal Renderer::turnedDecal(Entry& entry, const Transform& toPixels)
{
    const QRect box = toQt(toPixels.mapBounds(entry.bounds)).toAlignedRect().adjusted(-2, -2, 2, 2);
    Texture turned(box.width(), box.height());
    Batch batch;
    batch.begin(turned.rows(), {turned.rows().box()});
    addWarped(batch, entry, Transform::translation(-fromQt(box.topLeft())) * toPixels, 255);
    batch.paint();
    return {turned.rows(), box.left(), box.top()};
}

bool Renderer::addTurned(Entry& entry, const Transform& toDevice, std::uint8_t opacity)
{
    const double area = toDevice.xAxis.cross(toDevice.yAxis);
    const double mirror = std::copysign(1.0, area);
    const Vec2 skew = toDevice.yAxis - Vec2{-toDevice.xAxis.y, toDevice.xAxis.x} * mirror;
    // Sizes that differ by less than a tenth of a pixel at the rim share their decals.
    constexpr double sizeSteps = 256;
    const double exactScale = std::sqrt(std::abs(area));
    if (exactScale * entry.reach > largestTurnedReach || exactScale < 0.25 || exactScale > largestTurnedReach ||
        skew.dot(skew) > 1e-9)
        return false;
    const double scale = roundedDown(exactScale * sizeSteps + 0.5) / sizeSteps;
    const SpriteCache::Axes axes{static_cast<float>(scale), 0, 0, static_cast<float>(scale * mirror)};
    // Decals pay only when they are shared, which those of a crowd of many sizes would not be.
    if (entry.variants.size() > mostNewSizes && !entry.variants.contains({SpriteCache::Use::Turned, axes}))
        return false;

    // The angle then moves the furthest corner by at most half a pixel, and the offset by at most 0.36.
    const int perQuarter = static_cast<int>(2 * scale * entry.reach) + 1;
    int angle = static_cast<int>(diamondAngle(toDevice.xAxis) * perQuarter + 0.5);
    angle = angle == 4 * perQuarter ? 0 : angle;
    const Snapped<turnedPhases> place(toDevice.offset);
    const int number = angle * turnedPhases * turnedPhases + place.phase;
    SpriteCache::Variant& variant = m_cache.variant(entry, SpriteCache::Use::Turned, axes);
    const Decal* decal = keptDecal(variant, number);
    if (!decal) {
        const Vec2 axis = fromDiamondAngle(static_cast<double>(angle) / perQuarter) * scale;
        decal =
            &m_cache.keep(variant, number, turnedDecal(entry, {axis, Vec2{-axis.y, axis.x} * mirror, place.offset()}));
    }
    m_batch.decal(*decal, place.x, place.y, opacity, m_batch.bounds());
    return true;
}

bool Renderer::addWarped(Batch& batch, Entry& entry, const Transform& toDevice, std::uint8_t opacity)
{
    const Vec2 scale{scaleStep(toDevice.xAxis), scaleStep(toDevice.yAxis)};
    if ((entry.bounds.width() * scale.x + 4) * (entry.bounds.height() * scale.y + 4) > 2 * largestRaster)
        return false;
    const SpriteCache::Variant& variant = m_cache.textured(entry, scale);
    Transform fromTexture{toDevice.xAxis / scale.x, toDevice.yAxis / scale.y, toDevice.offset};
    fromTexture.offset = fromTexture.map(variant.corner);
    batch.warp(*variant.texture, fromTexture, opacity);
    return true;
}

bool Renderer::add(const DrawItem& item, const Transform& toDevice, std::uint8_t opacity)
{
    Entry& entry = m_cache.entry(item.picture);
    const auto& [xAxis, yAxis, offset] = toDevice;
    const double across = std::abs(xAxis.x) + std::abs(xAxis.y);
    const double down = std::abs(yAxis.x) + std::abs(yAxis.y);
    // Written so that it also refuses what is not a number.
    if (!(std::abs(offset.x) + std::abs(offset.y) + (across + down) * (entry.reach + 1) < furthestPixel))
        return false;

    const bool isUpright = xAxis.y == 0 && yAxis.x == 0;
    const bool isSquare = isUpright || (xAxis.x == 0 && yAxis.y == 0);
    const Vec2 size{entry.bounds.width() * across + 2, entry.bounds.height() * down + 2};
    const double pixels = size.x * size.y;
    if ((isSquare && pixels > largestRaster) || std::max(size.x, size.y) > Decal::longestSide)
        return false;
    if (item.fit == DrawItem::Fit::Seamless && isSquare && pixels > 9) {
        addTile(entry, toDevice, opacity);
        return true;
    }
    if (item.fit != DrawItem::Fit::Changing &&
        (isUpright ? addUpright(entry, toDevice, opacity)
                   : ++entry.turnedUses > crowd && addTurned(entry, toDevice, opacity)))
        return true;
    return addWarped(m_batch, entry, toDevice, opacity);
}

void Renderer::prepareUpcoming(const DrawList& list, const Transform& view)
{
    // One a frame, so that a whole row of tiles is never decoded at once.
    m_batch.begin({}, {});
    const std::size_t before = m_cache.bytes();
    for (const DrawItem& item : list.upcoming)
        if (m_cache.bytes() == before && item.picture->isWorthCaching)
            add(item, view * item.transform, 0);
    m_batch.paint();
}

void Renderer::paintThroughImage(QPainter& painter, const DrawList& list, bool fillsBackground)
{
    const QRect box = painter.deviceTransform().mapRect(toQt(list.area)).toAlignedRect();
    QImage image(box.size(), QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        return;
    image.fill(Qt::transparent);
    QPainter inner(&image);
    inner.setTransform(painter.deviceTransform() * QTransform::fromTranslate(-box.left(), -box.top()));
    paintOn(inner, list, fillsBackground);
    inner.end();
    painter.save();
    painter.setTransform(painter.deviceTransform().inverted(), true);
    painter.drawImage(box.topLeft(), image);
    painter.restore();
}

void Renderer::paintOn(QPainter& painter, const DrawList& list, bool fillsBackground)
{
    const std::optional<PixelRows> target = pixelsBehind(painter);
    if (!target) {
        paintThroughImage(painter, list, fillsBackground);
        return;
    }
    const Transform view = fromQt(painter.deviceTransform());
    const double opacity = painter.opacity();
    painter.save();
    painter.setTransform({});
    const QTransform fromDevice = painter.deviceTransform().inverted();
    painter.setTransform(fromDevice);
    m_cache.beginFrame();
    m_batch.begin(*target, clipsOf(painter, *target));
    if (fillsBackground)
        m_batch.fill(target->box(), qRgb(list.background.red, list.background.green, list.background.blue));

    for (const DrawItem& item : list.items) {
        if (m_cache.isFull()) {
            m_batch.paint();
            m_cache.makeRoom();
        }
        const Transform toDevice = view * item.transform;
        const double shown = std::min(1.0, opacity * item.opacity);
        if (item.picture->isWorthCaching &&
            add(item, toDevice, static_cast<std::uint8_t>(roundedDown(shown * 255 + 0.5))))
            continue;
        m_batch.paint();
        painter.setOpacity(shown);
        painter.setTransform(toQt(toDevice) * fromDevice);
        m_cache.figures().paint(painter, *item.picture);
    }
    m_batch.paint();
    painter.restore();
    if (!list.upcoming.empty())
        prepareUpcoming(list, view);
}

QImage Renderer::render(const DrawList& list, double scale)
{
    const auto pixels = [&](double length) { return std::max(1, static_cast<int>(std::ceil(length * scale - 1e-6))); };
    QImage image(pixels(list.area.width()), pixels(list.area.height()), QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        return image;
    image.fill(toQt(list.background));
    QPainter painter(&image);
    painter.scale(scale, scale);
    painter.translate(-toQt(list.area.topLeft()));
    paint(painter, list);
    return image;
}

} // namespace brickloop
