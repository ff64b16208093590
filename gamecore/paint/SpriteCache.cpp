#include "gamecore/paint/SpriteCache.h"

#include "gamecore/base/Limits.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/storage/ImageCache.h"
#include "gamecore/storage/Media.h"

#include <QPainter>

namespace brickloop {

namespace {

/// Roughly what the bookkeeping of a variant or an entry takes.
constexpr std::size_t recordBytes = 256;

std::size_t bytesOf(const Picture& picture)
{
    return recordBytes + picture.figures.size() * sizeof(Figure);
}

SpriteCache::Axes axesOfTexture(Vec2 scale)
{
    return {static_cast<float>(scale.x), 0, 0, static_cast<float>(scale.y)};
}

QSize sizeIfPhoto(const Figure& figure)
{
    const bool isPlain = figure.part.columns * figure.part.rows == 1 && figure.clips.empty() &&
                         !isCutFromImage(figure) && figure.transform.xAxis.y == 0 && figure.transform.yAxis.x == 0;
    const QSize size = isPlain ? ImageCache::shared().sizeOf(figure.image) : QSize();
    return isPhoto(size) ? size : QSize();
}

Vec2 densityOf(const Picture& picture)
{
    Vec2 most;
    for (const Figure& figure : picture.figures) {
        const Vec2 pixels = pixelsShownBy(figure);
        const Transform& map = figure.transform;
        Vec2 own{pixels.x / (figure.part.width * map.xAxis.length()),
                 pixels.y / (figure.part.height * map.yAxis.length())};
        if (!std::isfinite(own.x + own.y) || own.x <= 0 || own.y <= 0)
            return {};
        if (map.xAxis.y != 0 || map.yAxis.x != 0)
            own.x = own.y = std::max(own.x, own.y);
        most = {std::max(most.x, own.x), std::max(most.y, own.y)};
    }
    return most;
}

/// Whether an eighth of one side shows as strongly as the pixels next to it, which a curve or a soft edge does not.
/// The web's renderer.ts decides the same way.
bool endsStraight(const PixelRows& image)
{
    const auto isStraight = [&](int x, int y, bool isRow, int inwards) {
        constexpr int faint = 24;
        const int length = isRow ? image.width : image.height;
        int strong = 0;
        for (int along = 0; along < length; ++along) {
            const Pixel* const outer = isRow ? image.row(y) + along : image.row(along) + x;
            const Pixel* const inner = outer + inwards * (isRow ? image.stride : 1);
            strong += qAlpha(*outer) >= std::max(faint, qAlpha(*inner) - 2) ? 1 : 0;
        }
        return 8 * strong > length;
    };
    return isStraight(0, 0, true, 1) || isStraight(0, image.height - 1, true, -1) || isStraight(0, 0, false, 1) ||
           isStraight(image.width - 1, 0, false, -1);
}

QRect withClearMargin(const Rect& box)
{
    return toQt(box).toAlignedRect().adjusted(-1, -1, 1, 1);
}

Texture paintPixels(FigurePainter& figures, const Picture& picture, const Transform& toPixels, const QRect& box,
                    PaintReport& report)
{
    Texture texture(std::max(1, box.width()), std::max(1, box.height()));
    QImage image(reinterpret_cast<uchar*>(texture.pixels.data()), texture.width, texture.height,
                 QImage::Format_ARGB32_Premultiplied);
    QPainter painter(&image);
    painter.setTransform(toQt(toPixels) * QTransform::fromTranslate(-box.left(), -box.top()));
    report = figures.paint(painter, picture);
    painter.end();
    return texture;
}

SpriteCache::Painted decalOf(FigurePainter& figures, const Picture& picture, const Transform& toPixels,
                             const Rect& exact, bool isTile)
{
    const QRect box = isTile ? toQt(exact).toRect() : withClearMargin(exact);
    PaintReport report;
    Texture texture = paintPixels(figures, picture, toPixels, box, report);
    return {{texture.rows(), box.left(), box.top()}, report};
}

} // namespace

void SpriteCache::beginFrame()
{
    ++m_frame;
    m_recent = {};
    collectBackgroundTile();
    dropPending();
    report = {};
    // A picture that nothing else holds cannot show again, and it may be all that keeps an edited image's old file.
    if (constexpr int framesBetweenSweeps = 8; m_frame % framesBetweenSweeps == 0)
        std::erase_if(m_entries, [this](const auto& each) {
            const Entry& entry = each.second;
            if (entry.picture.use_count() > 1)
                return false;
            m_bytes -= bytesOf(*entry.picture);
            for (const auto& [key, variant] : entry.variants)
                m_bytes -= variant.bytes;
            return true;
        });
    if (m_bytes > restingBytes)
        shrink(restingBytes * 7 / 8, m_frame - 2);
}

void SpriteCache::dropPending()
{
    const std::uint64_t generation = ImageCache::shared().generation();
    if (std::exchange(m_imageGeneration, generation) == generation || !std::exchange(m_hasPending, false))
        return;
    for (auto& [address, entry] : m_entries) {
        entry.recent = nullptr;
        std::erase_if(entry.variants, [&](const auto& each) {
            m_bytes -= each.second.report.isPending ? each.second.bytes : 0;
            return each.second.report.isPending;
        });
    }
}

void SpriteCache::note(Variant& variant, const PaintReport& newReport)
{
    variant.report.add(newReport);
    report.add(newReport);
    m_hasPending = m_hasPending || newReport.isPending;
}

void SpriteCache::makeRoom()
{
    m_recent = {};
    shrink(mostBytes * 3 / 4, m_frame + 1);
}

void SpriteCache::shrink(std::size_t wantedBytes, std::int64_t beforeFrame)
{
    std::vector<std::pair<Entry*, Entry::Variants::iterator>> old;
    for (auto& [address, entry] : m_entries)
        for (auto variant = entry.variants.begin(); variant != entry.variants.end(); ++variant)
            if (variant->second.lastFrame < beforeFrame)
                old.emplace_back(&entry, variant);
    std::ranges::sort(old, {}, [](const auto& each) { return each.second->second.lastFrame; });
    for (const auto& [entry, variant] : old) {
        if (m_bytes <= wantedBytes)
            break;
        m_bytes -= variant->second.bytes;
        entry->recent = nullptr;
        entry->variants.erase(variant);
    }
    std::erase_if(m_entries, [&](const auto& each) {
        const Entry& entry = each.second;
        const bool isSpent = entry.variants.empty() && entry.frame < beforeFrame;
        m_bytes -= isSpent ? bytesOf(*entry.picture) : 0;
        return isSpent;
    });
}

SpriteCache::Entry& SpriteCache::lookUp(const std::shared_ptr<const Picture>& picture)
{
    const auto [found, isNew] = m_entries.try_emplace(picture.get());
    Entry& entry = found->second;
    if (isNew) {
        const Rect bounds = fromQt(FigurePainter::exactBounds(*picture));
        entry = {picture, bounds, bounds.reach(), picture->figures.size() == 1 && picture->figures.front().image};
        entry.isSvg = entry.isImage && ImageCache::shared().sizeOf(picture->figures.front().image).isEmpty();
        entry.photoSize = entry.isImage ? sizeIfPhoto(picture->figures.front()) : QSize();
        entry.isText = std::ranges::all_of(picture->figures,
                                           [](const Figure& figure) { return figure.part.kind == Part::Kind::Text; });
        entry.density = densityOf(*picture);
        m_bytes += bytesOf(*picture);
    }
    if (std::exchange(entry.frame, m_frame) != m_frame) {
        entry.turnedUsesBefore = std::exchange(entry.turnedUses, 0);
        entry.newVariants = 0;
    }
    return entry;
}

SpriteCache::Entry::Variants::value_type& SpriteCache::lookUp(Entry& entry, Use use, const Axes& axes)
{
    const auto [found, isNew] = entry.variants.try_emplace({use, axes});
    if (isNew) {
        ++entry.newVariants;
        count(found->second, recordBytes);
    }
    return *found;
}

void SpriteCache::count(Variant& variant, std::size_t added)
{
    variant.bytes += added;
    m_bytes += added;
}

SpriteCache::Painted SpriteCache::paintDecal(const Entry& entry, const Transform& toPixels, bool isTile)
{
    return decalOf(m_figures, *entry.picture, toPixels, toPixels.mapBounds(entry.bounds), isTile);
}

void SpriteCache::paintTileLater(const Entry& entry, const Axes& axes, const Transform& toPixels)
{
    if (m_backgroundTile.painted.valid())
        return;
    m_backgroundPainter->begin(limits::paintSeconds, Waiting::Briefly);
    m_backgroundTile = {entry.picture, axes,
                        std::async(std::launch::async, [figures = m_backgroundPainter, picture = entry.picture,
                                                        toPixels, bounds = entry.bounds] {
                            return decalOf(*figures, *picture, toPixels, toPixels.mapBounds(bounds), true);
                        })};
}

void SpriteCache::collectBackgroundTile()
{
    if (!m_backgroundTile.painted.valid() ||
        m_backgroundTile.painted.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
        return;
    Painted painted = m_backgroundTile.painted.get();
    if (painted.report.isPending)
        return;
    if (Variant& tile = variant(entry(m_backgroundTile.picture), Use::Tile, m_backgroundTile.axes); tile.decals.empty())
        keep(tile, 0, std::move(painted));
}

const Decal& SpriteCache::keep(Variant& variant, std::size_t number, Painted painted)
{
    note(variant, painted.report);
    const std::size_t added = number < variant.decals.size() ? 0 : number + 1 - variant.decals.size();
    variant.decals.resize(variant.decals.size() + added);
    count(variant, painted.decal.bytes() + added * sizeof(std::unique_ptr<Decal>));
    variant.decals[number] = std::make_unique<Decal>(std::move(painted.decal));
    return *variant.decals[number];
}

bool SpriteCache::isResizing(Entry& entry, const Axes& axes) const
{
    if (entry.variants.contains({Use::Upright, axes}))
        return false;
    const bool isNewAgain = entry.newSizeFrame == m_frame - 1 && entry.newSize != axes;
    if (std::exchange(entry.newSizeFrame, m_frame) != m_frame)
        entry.newSize = axes;
    return isNewAgain;
}

bool SpriteCache::isCrispAt(Entry& entry, const Transform& map)
{
    if (entry.isCrisp == false || entry.enlargement(map) < leastCrispScale)
        return false;
    if (!entry.isCrisp)
        entry.isCrisp = std::ranges::all_of(entry.picture->figures, hasCrispImage);
    return *entry.isCrisp;
}

bool SpriteCache::hasStraightEdge(Entry& entry, Vec2 size)
{
    if (entry.hasStraightEdge)
        return *entry.hasStraightEdge;
    const auto side = [](double pixels) { return static_cast<int>(std::clamp(std::round(pixels), 16.0, 256.0)); };
    const QRect box(0, 0, side(size.x), side(size.y));
    const Transform toPixels =
        Transform::pose({}, 0, {box.width() / entry.bounds.width(), box.height() / entry.bounds.height()}) *
        Transform::translation(-entry.bounds.topLeft());
    PaintReport newReport;
    const bool isStraight = endsStraight(paintPixels(m_figures, *entry.picture, toPixels, box, newReport).rows());
    if (!newReport.isPending)
        entry.hasStraightEdge = isStraight;
    return isStraight;
}

bool SpriteCache::hasTexture(const Entry& entry, Vec2 scale)
{
    return entry.variants.contains({Use::Warped, axesOfTexture(scale)});
}

const SpriteCache::Variant& SpriteCache::textured(Entry& entry, Vec2 scale)
{
    Variant& found = variant(entry, Use::Warped, axesOfTexture(scale));
    entry.textureScale = scale;
    if (!found.texture) {
        Transform toPixels = Transform::pose({}, 0, scale);
        if (entry.isImage || entry.density.x > 0)
            toPixels.offset = -toPixels.mapVector(entry.bounds.topLeft());
        const QRect box = withClearMargin(toPixels.mapBounds(entry.bounds));
        PaintReport newReport;
        found.texture = std::make_unique<Texture>(paintPixels(m_figures, *entry.picture, toPixels, box, newReport));
        note(found, newReport);
        found.corner = fromQt(box.topLeft()) - toPixels.offset;
        count(found, found.texture->bytes());
    }
    return found;
}

} // namespace brickloop
