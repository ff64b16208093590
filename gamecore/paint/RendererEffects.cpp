#include "gamecore/paint/PainterPixels.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/paint/Renderer.h"
#include "gamecore/paint/Snapping.h"

namespace brickloop {

namespace {

/// An upright particle below this size in pixels is cached, at `sizesPerPixel` sizes for each pixel.
constexpr int largestKeptParticle = 48;
constexpr int sizesPerPixel = 4;
constexpr int particlePhases = 4;

Pixel premultiplied(Color color, unsigned opacity)
{
    const unsigned alpha = opacity == 255 ? color.alpha : (color.alpha * opacity + 127) / 255;
    return qPremultiply(qRgba(color.red, color.green, color.blue, static_cast<int>(alpha)));
}

} // namespace

bool Renderer::addParticles(const DrawList& list, const Picture& picture, const Transform& toDevice,
                            std::uint8_t opacity)
{
    const bool isViewUpright = toDevice.xAxis.y == 0 && toDevice.yAxis.x == 0 && toDevice.xAxis.x > 0 &&
                               std::abs(toDevice.yAxis.y / toDevice.xAxis.x - 1) < 0.01;
    int number = -1;
    Entry* entry = nullptr;
    SpriteCache::Variant* kept = nullptr;
    double side = 0;
    for (const Particle& particle : picture.particles) {
        if (particle.picture != number) {
            number = particle.picture;
            entry = &m_cache.entry(list.pictures[number]);
            kept = &m_cache.variant(*entry, SpriteCache::Use::Particle, {});
            side = std::max(entry->bounds.width(), entry->bounds.height());
        }
        const Vec2 place = toDevice.map({particle.x, particle.y});
        if (!isInPixelRange(place) || side == 0)
            continue;
        const Pixel tint = premultiplied(particle.color, opacity);
        const auto& [xx, xy, yx, yy] = particle.axes;
        if (const double pixels = xx * toDevice.xAxis.x * side;
            isViewUpright && xy == 0 && yx == 0 && xx == yy && pixels > 0 && pixels < largestKeptParticle) {
            const int size = nearestWhole(pixels * sizesPerPixel);
            const Snapped<particlePhases> snapped(place);
            const int index = size * particlePhases * particlePhases + snapped.phase;
            const Decal* decal = kept->decal(index);
            if (!decal && size > 0) {
                if (m_cache.figures().clock.overtime() > 0)
                    return false;
                const double scale = size / side / sizesPerPixel;
                decal =
                    &m_cache.keep(*kept, index, m_cache.paintDecal(*entry, {{scale, 0}, {0, scale}, snapped.offset()}));
            }
            if (decal)
                m_batch.tintedDecal(*decal, snapped.x, snapped.y, tint);
            continue;
        }
        const Transform pose = toDevice * particle.transform();
        if ((pose.xAxis.length() + pose.yAxis.length()) * entry->reach < furthestPixel)
            addWarped(m_batch, *entry, pose, tint);
        if (m_batch.isLong()) {
            m_batch.paint();
            if (m_cache.figures().clock.overtime() > 0)
                return false;
        }
    }
    return true;
}

bool Renderer::addGroup(const Surface& surface, const DrawList& list, const DrawItem& item, const Transform& view,
                        std::uint8_t opacity)
{
    const Picture& group = *list.pictureOf(item);
    const QRectF covered = toQt((view * item.transform).mapBounds(group.bounds).grown(2));
    const QRect box = (covered & surface.bounds).toAlignedRect() & surface.bounds;
    QImage image(box.size(), QImage::Format_ARGB32_Premultiplied);
    if (image.isNull() || std::max(box.width(), box.height()) > Decal::longestSide)
        return true;
    image.fill(Qt::transparent);
    std::vector<DrawItem> members = group.members;
    for (DrawItem& member : members) {
        member.transform = item.transform * member.transform;
        member.fit = item.fit == DrawItem::Fit::Changing ? item.fit : member.fit;
    }

    m_batch.paint();
    QPainter painter(&image);
    const PixelRows pixels = pixelsBehind(painter).value();
    m_batch.begin(pixels, {pixels.box()});
    const bool isWhole = paintItems({painter, pixels, {pixels.box()}, image.rect()}, list, members,
                                    Transform::translation(-fromQt(box.topLeft())) * view, 1);
    m_batch.paint();
    painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
    if (group.overlay.alpha > 0)
        painter.fillRect(image.rect(), toQt(group.overlay));

    const Decal whole(pixels, box.left(), box.top());
    m_batch.begin(surface.pixels, surface.clips);
    m_batch.setBlend(item.blend);
    m_batch.decal(whole, 0, 0, opacity);
    m_batch.paint();
    return isWhole;
}

} // namespace brickloop
