#include "gamecore/storage/RasterPool.h"

#include <cmath>

namespace brickloop {

QRect pixelsOfPart(const QRectF& part, QSizeF whole)
{
    return QTransform::fromScale(whole.width(), whole.height()).mapRect(part).toAlignedRect() & pixelsOf(whole);
}

std::optional<Raster> RasterPool::nearest(const Bytes& file, QSizeF whole, const QRectF& part)
{
    const auto distance = [&](Place kept) {
        const QSizeF size = kept->raster.whole;
        return std::abs(std::log(size.width() / whole.width())) + std::abs(std::log(size.height() / whole.height()));
    };
    std::optional<Place> best;
    for (auto [each, last] = m_places.equal_range(file.get()); each != last; ++each) {
        const auto kept = each->second;
        if (!kept->file.expired() && kept->raster.area().contains(pixelsOfPart(part, kept->raster.whole)) &&
            (!best || distance(kept) < distance(*best)))
            best = kept;
    }
    if (!best)
        return {};
    (*best)->used |= part;
    m_kept.splice(m_kept.begin(), m_kept, *best);
    return (*best)->raster;
}

void RasterPool::add(const Bytes& file, Raster raster, const QRectF& part)
{
    for (auto [each, last] = m_places.equal_range(file.get()); each != last;) {
        const auto kept = (each++)->second;
        if (kept->file.expired() || (kept->raster.whole == raster.whole && raster.area().contains(kept->raster.area())))
            drop(kept);
    }
    // An SVG that a rule keeps resizing would otherwise leave thousands to search.
    if (constexpr std::size_t mostOfAFile = 64; m_places.count(file.get()) >= mostOfAFile)
        drop(m_places.lower_bound(file.get())->second);
    // The rasters of a closed game collect at the old end.
    while (!m_kept.empty() && m_kept.back().file.expired())
        drop(std::prev(m_kept.end()));
    // Those of the pixel editor expire at the new end: each stroke replaces a file that was just in use.
    constexpr int latest = 16;
    auto next = m_kept.begin();
    for (int count = 0; count < latest && next != m_kept.end(); ++count)
        if (const auto kept = next++; kept->file.expired())
            drop(kept);
    m_bytes += raster.pixels.sizeInBytes();
    m_kept.push_front({file, file.get(), std::move(raster), part});
    m_places.emplace(file.get(), m_kept.begin());
    makeRoom();
}

void RasterPool::drop(Place kept)
{
    m_bytes -= kept->raster.pixels.sizeInBytes();
    auto place = m_places.lower_bound(kept->address);
    while (place->second != kept)
        ++place;
    m_places.erase(place);
    m_kept.erase(kept);
}

void RasterPool::makeRoom()
{
    constexpr std::size_t alwaysKept = 4;
    constexpr qsizetype largeBytes = qsizetype{8} << 20;
    constexpr int margin = 256;
    for (auto next = m_kept.end(); m_bytes > m_mostBytes && next != m_kept.begin();) {
        const auto kept = std::prev(next);
        Raster& raster = kept->raster;
        const bool isLarge = raster.pixels.sizeInBytes() > largeBytes;
        if (isLarge && kept->used.isEmpty()) {
            drop(kept);
            continue;
        }
        next = kept;
        const QRect area =
            pixelsOfPart(kept->used, raster.whole).adjusted(-margin, -margin, margin, margin) & raster.area();
        if (isLarge &&
            qsizetype{2} * area.width() * area.height() < qsizetype{raster.pixels.width()} * raster.pixels.height()) {
            m_bytes -= raster.pixels.sizeInBytes();
            raster = {raster.pixels.copy(area.translated(-raster.corner)), raster.whole, area.topLeft()};
            m_bytes += raster.pixels.sizeInBytes();
        }
    }
    while (m_bytes > m_mostBytes && m_kept.size() > alwaysKept)
        drop(std::prev(m_kept.end()));
}

} // namespace brickloop
