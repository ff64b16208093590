#include "gamecore/paint/Renderer.h"

#include "gamecore/base/Limits.h"
#include "gamecore/paint/PainterPixels.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/paint/Snapping.h"
#include "gamecore/storage/ImageCache.h"

#include <limits>
#include <numbers>

namespace brickloop {

namespace {

constexpr double largestRaster = 6e6;
constexpr int phases = 4;
/// Beyond this many turned copies of a small picture in a frame, it is kept at many angles rather than warped.
constexpr int mostWarpedCopies = 256;
constexpr double largestTurnedReach = 48;
constexpr int figuresPerFrame = 12;
constexpr double texturePixelsPerFrame = 300'000;

/// The next of a few sizes, so that something that grows needs few textures. Two steps double it.
double scaleStep(Vec2 axis)
{
    const double squared = axis.dot(axis) * (1 - 1e-6);
    double step = 1.0 / 64;
    while (step < squared)
        step *= 2;
    return std::sqrt(step);
}

/// A photo's texture is one of its reduced copies, which then needs no resampling. It may be a little too small.
Vec2 textureScaleFor(const SpriteCache::Entry& entry, const Transform& toDevice)
{
    const Vec2 size = entry.bounds.size();
    if (!entry.photoSize.isEmpty()) {
        const QSizeF shown(size.x * toDevice.xAxis.length(), size.y * toDevice.yAxis.length());
        const QSize copy = ImageCache::reducedSize(entry.photoSize, (shown / 1.15).toSize());
        // A texture must not shrink much as it is sampled.
        if (copy.width() < 2 * shown.width() && copy.height() < 2 * shown.height())
            return {copy.width() / size.x, copy.height() / size.y};
    }
    return {scaleStep(toDevice.xAxis), scaleStep(toDevice.yAxis)};
}

/// One crisp image keeps its own pixels. Several may lie between each other's, so they get as many as show.
Vec2 crispTextureScaleFor(const SpriteCache::Entry& entry, const Transform& toDevice)
{
    const bool isPlain = entry.isImage && keepsToAxes(entry.picture->figures.front().transform);
    return entry.density * (isPlain ? 1 : std::exp2(std::ceil(std::log2(entry.enlargement(toDevice)))));
}

/// From the decal's origin to the furthest pixel that shows.
double reachOfInk(const Decal& decal)
{
    double furthest = 0;
    for (std::size_t run = 0; run < decal.runs.size(); ++run)
        for (int lane = 0; lane < Decal::runLength; ++lane)
            if (decal.runs[run].pixels.at(lane) != 0)
                furthest = std::max(furthest, Vec2{decal.box.left + decal.places[run].x + lane + 0.5,
                                                   decal.box.top + decal.places[run].y + 0.5}
                                                  .length());
    return furthest;
}

/// The place nearest to the exact one that an upright variant has a decal for. It must have some.
Snapped<phases> nearestKept(const SpriteCache::Variant& variant, Vec2 exact)
{
    Snapped<phases> nearest(exact);
    double least = std::numeric_limits<double>::infinity();
    for (int down = -phases / 2; down <= phases / 2; ++down) {
        for (int across = -phases / 2; across <= phases / 2; ++across) {
            const Vec2 step = Vec2{1.0 * across, 1.0 * down} / phases;
            if (const Snapped<phases> place(exact + step); step.dot(step) < least && variant.decal(place.phase)) {
                nearest = place;
                least = step.dot(step);
            }
        }
    }
    return nearest;
}

} // namespace

bool Renderer::addLikeLast(const DrawItem& item, const Transform& view, std::uint8_t opacity)
{
    const Shortcut& last = m_shortcuts[item.picture];
    if (item.fit != DrawItem::Fit::Steady)
        return item.fit == DrawItem::Fit::Seamless && addTileLikeLast(item, view, opacity);
    if (!last.upright || item.transform.xAxis != last.xAxis || item.transform.yAxis != last.yAxis)
        return (last.turned && addTurnedLikeLast(item, view, opacity)) || addTileLikeLast(item, view, opacity);
    const Vec2 exact = view.map(item.transform.offset) + last.corner;
    if (!isInPixelRange(exact))
        return false;
    const Snapped<phases> place(exact);
    const Decal* decal = last.upright->decal(place.phase);
    if (decal)
        m_batch.decal(*decal, place.x, place.y, opacity);
    return decal != nullptr;
}

bool Renderer::addTurnedLikeLast(const DrawItem& item, const Transform& view, std::uint8_t opacity)
{
    const Shortcut& last = m_shortcuts[item.picture];
    const Transform toDevice = view * item.transform;
    if (!(std::abs(toDevice.xAxis.cross(toDevice.yAxis) - last.area) < 1e-6) || !keepsAngles(toDevice, last.area) ||
        toDevice.xAxis.y == 0 || !isInPixelRange(toDevice.offset))
        return false;
    const TurnedPlace place(toDevice, last.turned->angles);
    const Decal* decal = last.turned->decal(place.number());
    if (!decal)
        return false;
    ++last.entry->turnedUses;
    m_batch.decal(*decal, place.snapped.x, place.snapped.y, opacity);
    return true;
}

bool Renderer::addUpright(Entry& entry, const DrawItem& item, const Transform& toDevice, std::uint8_t opacity)
{
    const SpriteCache::Axes axes = axesOf(toDevice);
    if (entry.newVariants >= mostNewSizes && !entry.variants.contains({SpriteCache::Use::Upright, axes}))
        return false;
    // An image snaps by its corner: the middle of one with an odd size lies between pixels, and would blur it.
    const Vec2 corner = entry.isImage ? toDevice.mapVector(entry.bounds.topLeft()) : Vec2();
    Vec2 exact = toDevice.offset + corner;
    SpriteCache::Variant& variant = m_cache.variant(entry, SpriteCache::Use::Upright, axes);
    Shortcut& last = m_shortcuts[item.picture];
    if (std::abs(entry.bounds.width() * axes[0] * entry.bounds.height() * axes[3]) > largestPhased)
        exact = {std::round(exact.x), std::round(exact.y)};
    else
        std::tie(last.upright, last.xAxis, last.yAxis, last.corner) =
            std::tuple(&variant, item.transform.xAxis, item.transform.yAxis, corner);
    Snapped<phases> place(exact);
    if (!variant.decal(place.phase) && !variant.decals.empty() && m_figuresLeft <= 0)
        place = nearestKept(variant, exact);
    const Decal* decal = variant.decal(place.phase);
    if (!decal) {
        m_figuresLeft -= std::ssize(entry.picture->figures);
        decal = &m_cache.keep(variant, place.phase,
                              m_cache.paintDecal(entry, {toDevice.xAxis, toDevice.yAxis, place.offset() - corner}));
    }
    m_batch.decal(*decal, place.x, place.y, opacity);
    return true;
}

SpriteCache::Painted Renderer::turnedDecal(Entry& entry, const Transform& toPixels)
{
    const QRect box = toQt(toPixels.mapBounds(entry.bounds)).toAlignedRect().adjusted(-2, -2, 2, 2);
    Texture turned(box.width(), box.height());
    Batch batch;
    batch.begin(turned.rows(), {turned.rows().box()});
    const auto* source =
        addWarped(batch, entry, Transform::translation(-fromQt(box.topLeft())) * toPixels, fadedWhite(255));
    batch.paint();
    return {{turned.rows(), box.left(), box.top()}, source ? source->report : PaintReport()};
}

bool Renderer::addTurned(Entry& entry, Shortcut& shortcut, const Transform& toDevice, std::uint8_t opacity)
{
    const double area = toDevice.xAxis.cross(toDevice.yAxis);
    const double mirror = std::copysign(1.0, area);
    // Sizes that differ by less than a tenth of a pixel at the rim share their decals.
    constexpr double sizeSteps = 256;
    const double exactScale = std::sqrt(std::abs(area));
    if (exactScale * entry.reach > largestTurnedReach || exactScale < 0.25 || exactScale > largestTurnedReach ||
        !keepsAngles(toDevice, area))
        return false;
    const double scale = nearestWhole(exactScale * sizeSteps) / sizeSteps;
    const SpriteCache::Axes axes{static_cast<float>(scale), 0, 0, static_cast<float>(scale * mirror)};
    // Decals pay only when they are shared, which those of a crowd of many sizes would not be.
    if (entry.variants.size() > mostNewSizes && !entry.variants.contains({SpriteCache::Use::Turned, axes}))
        return false;

    SpriteCache::Variant& variant = m_cache.variant(entry, SpriteCache::Use::Turned, axes);
    if (variant.angles == 0) {
        // Rounding the angle then moves the rim by at most 0.55 of a pixel, and rounding the offset by at most 0.36.
        const double rim =
            2 * std::numbers::pi * reachOfInk(turnedDecal(entry, Transform::pose({}, 0, {scale, scale})).decal);
        variant.angles = 4 * (static_cast<int>(rim / 1.1 / 4) + 1);
    }
    std::tie(shortcut.entry, shortcut.turned, shortcut.area) = std::tuple(&entry, &variant, area);
    const TurnedPlace place(toDevice, variant.angles);
    const Decal* decal = variant.decal(place.number());
    if (!decal) {
        const Vec2 axis = Vec2::fromAngle(360.0 * place.angle / variant.angles) * scale;
        decal = &m_cache.keep(variant, place.number(),
                              turnedDecal(entry, {axis, Vec2{-axis.y, axis.x} * mirror, place.snapped.offset()}));
    }
    m_batch.decal(*decal, place.snapped.x, place.snapped.y, opacity);
    return true;
}

const SpriteCache::Variant* Renderer::addWarped(Batch& batch, Entry& entry, const Transform& toDevice, Pixel tint,
                                                bool isFlush)
{
    const bool isCrisp = SpriteCache::isCrispAt(entry, toDevice);
    Vec2 scale = isCrisp ? crispTextureScaleFor(entry, toDevice) : textureScaleFor(entry, toDevice);
    const Vec2 size{entry.bounds.width() * scale.x + 4, entry.bounds.height() * scale.y + 4};
    // Qt can take minutes to fill a shape in an image with a longer side, however thin.
    if (size.x * size.y > 2 * largestRaster || std::max(size.x, size.y) > Decal::longestSide)
        return nullptr;
    // Pictures that grow together pass a step in the same frame. They take turns at getting a new texture.
    if (!isCrisp && size.x * size.y > largestPhased && !SpriteCache::hasTexture(entry, scale)) {
        const auto isNear = [](double one, double other) { return one < 2.1 * other && other < 2.1 * one; };
        const Vec2 last = entry.textureScale;
        if (m_texturePixelsLeft <= 0 && isNear(last.x, scale.x) && isNear(last.y, scale.y) &&
            SpriteCache::hasTexture(entry, last))
            scale = last;
        else
            m_texturePixelsLeft -= size.x * size.y;
    }
    const SpriteCache::Variant& variant = m_cache.textured(entry, scale);
    Transform fromTexture{toDevice.xAxis / scale.x, toDevice.yAxis / scale.y, toDevice.offset};
    fromTexture.offset = fromTexture.map(variant.corner);
    const Rect solid = isFlush ? Transform::pose(-variant.corner, 0, scale).mapBounds(entry.bounds) : Rect();
    batch.warp(*variant.texture, fromTexture, tint, isCrisp, isFlush ? &solid : nullptr);
    return &variant;
}

bool Renderer::add(const DrawList& list, const DrawItem& item, const Transform& toDevice,
                   std::optional<std::uint8_t> opacity)
{
    Entry& entry = m_cache.entry(list.pictureOf(item));
    const auto& [xAxis, yAxis, offset] = toDevice;
    const double across = std::abs(xAxis.x) + std::abs(xAxis.y);
    const double down = std::abs(yAxis.x) + std::abs(yAxis.y);
    // Written so that it also refuses what is not a number.
    if (!(std::abs(offset.x) + std::abs(offset.y) + (across + down) * (entry.reach + 1) < furthestPixel))
        return false;

    const bool isUpright = xAxis.y == 0 && yAxis.x == 0;
    const bool isSquare = keepsToAxes(toDevice);
    const Vec2 size{entry.bounds.width() * across + 2, entry.bounds.height() * down + 2};
    const double pixels = size.x * size.y;
    if ((isSquare && pixels > largestRaster) || std::max(size.x, size.y) > Decal::longestSide)
        return false;
    if (item.fit == DrawItem::Fit::Seamless && isSquare && pixels > 9)
        return addTile(entry, item, toDevice, opacity);
    if (!opacity)
        return false;
    const bool isCostlyImage = m_framePixels > 0 && (entry.isSvg || (entry.isImage && pixels > largestPhased));
    const bool isChanging = item.fit == DrawItem::Fit::Changing ||
                            (isCostlyImage && isUpright && m_cache.isResizing(entry, axesOf(toDevice)));
    // Resampling what shows of a photo is then less work than making a texture of it all for each step of size.
    if (isChanging && isCostlyImage && pixels > 4 * m_framePixels && entry.picture->figures.front().tint == Color())
        return false;
    const bool isFlush = isSquare && (SpriteCache::isCrispAt(entry, toDevice) ||
                                      (list.closesSeams && mayHaveNeighbours(entry, toDevice)));
    const auto addKept = [&] {
        if (isFlush)
            return addTile(entry, item, toDevice, opacity);
        if (isUpright)
            return addUpright(entry, item, toDevice, *opacity);
        return std::max(++entry.turnedUses, entry.turnedUsesBefore) > mostWarpedCopies &&
               addTurned(entry, m_shortcuts[item.picture], toDevice, *opacity);
    };
    if (!isChanging && addKept())
        return true;
    return addWarped(m_batch, entry, toDevice, fadedWhite(*opacity), isFlush) != nullptr;
}

void Renderer::paintThroughImage(QPainter& painter, const DrawList& list, bool isFrame, Waiting waiting)
{
    const QRect box = painter.deviceTransform().mapRect(toQt(list.area)).toAlignedRect();
    QImage image(box.size(), QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        return;
    image.fill(Qt::transparent);
    QPainter inner(&image);
    inner.setTransform(painter.deviceTransform() * QTransform::fromTranslate(-box.left(), -box.top()));
    paintOn(inner, list, isFrame, waiting);
    inner.end();
    painter.save();
    useDeviceCoordinates(painter);
    painter.drawImage(box.topLeft(), image);
    painter.restore();
}

void Renderer::paintUncached(const Surface& surface, const DrawList& list, const DrawItem& item,
                             const Transform& toDevice, double opacity)
{
    const Picture& picture = *list.pictureOf(item);
    QPainter& painter = surface.painter;
    m_batch.paint();
    painter.save();
    painter.setOpacity(opacity);
    if (picture.overview) {
        const QRect box = (toQt(toDevice.mapBounds(picture.bounds)) & surface.bounds).toAlignedRect();
        m_cache.report.add(
            m_overviews.paint(painter, *picture.overview, picture.drawing, toDevice, box, m_cache.figures()));
    } else {
        const bool isFlush = list.closesSeams && !picture.isWorthCaching;
        painter.setTransform(toQt(isFlush ? stretchedToPixels(picture, toDevice) : toDevice), true);
        m_cache.report.add(m_cache.figures().paint(painter, picture, item.fit != DrawItem::Fit::Changing, item.blend));
    }
    painter.restore();
}

bool Renderer::paintItems(const Surface& surface, const DrawList& list, std::span<const DrawItem> items,
                          const Transform& view, double opacity)
{
    const PaintClock& clock = m_cache.figures().clock;
    std::size_t bytesWhenTimed = m_cache.bytes();
    bool isClockCheckDue = false;
    for (const DrawItem& item : items) {
        const auto giveUp = [&] {
            FigurePainter::noteOutOfTime(m_cache.report.leftOut, *list.pictureOf(item));
            return false;
        };
        // The clock is slow to read, so it is read only after work that can be long.
        if (m_batch.isLong()) {
            m_batch.paint();
            isClockCheckDue = true;
        }
        if (std::exchange(isClockCheckDue, false) || bytesWhenTimed != m_cache.bytes()) {
            if (clock.overtime() > 0)
                return giveUp();
            bytesWhenTimed = m_cache.bytes();
        }
        const double shown = std::min(1.0, opacity * item.opacity);
        const auto alpha = static_cast<std::uint8_t>(nearestWhole(shown * 255));
        m_batch.setBlend(item.blend);
        if (addLikeLast(item, view, alpha))
            continue;
        if (m_cache.isFull()) {
            m_batch.paint();
            m_cache.makeRoom();
            m_shortcuts.assign(list.pictures.size(), {});
        }
        const Transform toDevice = view * item.transform;
        const Picture& picture = *list.pictureOf(item);
        if (picture.isWorthCaching && add(list, item, toDevice, alpha))
            continue;
        if (!picture.particles.empty()) {
            if (!addParticles(list, picture, toDevice, alpha))
                return giveUp();
            continue;
        }
        if (picture.members.empty())
            paintUncached(surface, list, item, toDevice, shown);
        else if (!addGroup(surface, list, item, view, alpha))
            return false;
        isClockCheckDue = true;
    }
    return true;
}

void Renderer::paintOn(QPainter& painter, const DrawList& list, bool isFrame, Waiting waiting)
{
    const std::optional<PixelRows> target = pixelsBehind(painter);
    if (!target) {
        paintThroughImage(painter, list, isFrame, waiting);
        return;
    }
    const Transform view = fromQt(painter.deviceTransform());
    const double opacity = painter.opacity();
    painter.save();
    useDeviceCoordinates(painter);
    const QRectF whole(0, 0, target->width, target->height);
    const QRectF clipBounds = painter.hasClipping() ? whole & painter.clipBoundingRect() : whole;
    m_cache.beginFrame();
    m_cache.report.leftOut = list.leftOut;
    // A second more for each four million pixels lets a still of a whole level come out complete.
    m_cache.figures().begin(
        limits::paintSeconds + static_cast<double>(target->width) * target->height / limits::pixelsPerSecond, waiting);
    m_shortcuts.assign(list.pictures.size(), {});
    m_figuresLeft = isFrame ? figuresPerFrame : std::numeric_limits<std::int64_t>::max();
    m_framePixels = isFrame ? static_cast<double>(target->width) * target->height : 0;
    m_texturePixelsLeft = isFrame ? texturePixelsPerFrame : std::numeric_limits<double>::infinity();
    const Surface surface{painter, *target, clipsOf(painter, *target), clipBounds.toAlignedRect()};
    m_batch.begin(*target, surface.clips);
    if (isFrame)
        m_batch.fill(target->box(), qRgb(list.background.red, list.background.green, list.background.blue));

    paintItems(surface, list, list.items, view, opacity);
    m_batch.paint();
    painter.restore();
    for (const DrawItem& item : list.upcoming)
        if (isFrame && list.pictureOf(item)->isWorthCaching)
            add(list, item, view * item.transform, std::nullopt);
    PaintWatch::tell(report());
}

void Renderer::fillBoxes(QPainter& painter, std::span<const QRect> boxes, const QColor& color)
{
    const std::optional<PixelRows> target = pixelsBehind(painter);
    if (!target) {
        for (const QRect& box : boxes)
            painter.fillRect(box, color);
        return;
    }
    const QTransform toDevice = painter.deviceTransform();
    m_batch.begin(*target, clipsOf(painter, *target));
    for (const QRect& box : boxes)
        m_batch.fill(boxOf(toDevice.mapRect(box)), qPremultiply(color.rgba()));
    m_batch.paint();
}

QImage Renderer::render(const DrawList& list, double scale, Waiting waiting)
{
    const auto pixels = [&](double length) { return std::max(1, static_cast<int>(std::ceil(length * scale - 1e-6))); };
    QImage image(pixels(list.area.width()), pixels(list.area.height()), QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        return image;
    image.fill(toQt(list.background));
    QPainter painter(&image);
    painter.scale(scale, scale);
    painter.translate(-toQt(list.area.topLeft()));
    paintOn(painter, list, false, waiting);
    return image;
}

} // namespace brickloop
