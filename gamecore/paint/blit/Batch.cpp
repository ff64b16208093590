#include "gamecore/paint/blit/Batch.h"

#include <QThreadPool>

#include <atomic>
#include <cstring>
#include <functional>
#include <memory>
#include <utility>

namespace brickloop {

namespace {

/// Less work than this is finished sooner than another thread can wake.
constexpr std::int64_t pixelsPerThread = 400'000;

/// Calls `work` for 0 to `count` - 1, here and on up to `extraThreads` other threads. Never waits for one to start.
void parallelFor(int count, int extraThreads, const std::function<void(int)>& work)
{
    struct Progress {
        std::atomic<int> taken = 0;
        std::atomic<int> done = 0;
    };
    // A thread may wake after all is done. It then finds nothing to take, and never looks at `work`.
    const auto progress = std::make_shared<Progress>();
    const auto takeAll = [progress, count, &work] {
        for (int index = progress->taken++; index < count; index = progress->taken++) {
            work(index);
            if (++progress->done == count)
                progress->done.notify_one();
        }
    };
    while (extraThreads > 0 && QThreadPool::globalInstance()->tryStart(takeAll))
        --extraThreads;
    takeAll();
    for (int done = progress->done; done < count; done = progress->done)
        progress->done.wait(done);
}

void copyPixels(const PixelRows& from, const PixelRows& to, const PixelBox& box)
{
    for (int y = box.top; y < box.bottom; ++y)
        std::copy_n(from.row(y) + box.left, box.width(), to.row(y) + box.left);
}

/// Rows that lie a multiple of 1 KB apart, as those of common windows do, compete for the same few lines of the
/// processor's cache. Where many blits overlap, it is a third faster to paint on a copy with longer rows.
bool isWorthPadding(const PixelRows& target, const PixelBox& clip, std::span<const Blit> blits)
{
    constexpr std::size_t pixelsPerBlit = 256;
    return target.stride % 256 == 0 && blits.size() * pixelsPerBlit > std::size_t{1} * clip.width() * clip.height();
}

void paintOnPaddedCopy(const PixelRows& target, const PixelBox& clip, std::span<const Blit> blits,
                       std::span<const Sampling> samplings)
{
    thread_local std::vector<Pixel> pixels;
    const std::ptrdiff_t stride = target.stride + 3 * std::ptrdiff_t{Decal::runLength};
    pixels.resize(std::max<std::size_t>(pixels.size(), stride * clip.height()));
    const PixelRows copy{pixels.data(), target.width, clip.bottom, stride, clip.top};
    if (!blits.front().hides(clip))
        copyPixels(target, copy, clip);
    paintBlits(copy, clip, blits, samplings);
    copyPixels(copy, target, clip);
}

} // namespace

void Batch::begin(const PixelRows& target, std::vector<PixelBox> clips)
{
    m_target = target;
    m_blend = BlendMode::Normal;
    m_clips = std::move(clips);
    m_bounds = {target.width, target.height, 0, 0};
    for (PixelBox& clip : m_clips) {
        clip = clip & target.box();
        m_bounds = {std::min(m_bounds.left, clip.left), std::min(m_bounds.top, clip.top),
                    std::max(m_bounds.right, clip.right), std::max(m_bounds.bottom, clip.bottom)};
    }
}

void Batch::grow()
{
    m_blits.resize(2 * m_count + 64);
    m_bands.resize(m_blits.size());
}

void Batch::fill(const PixelBox& box, Pixel color)
{
    if (Blit* blit = add(box))
        *blit = {.box = blit->box, .detail = color, .kind = Blit::Kind::Fill};
}

void Batch::warp(const Texture& texture, const Transform& toTarget, Pixel tint, bool isCrisp, const Rect* solid)
{
    // Samples are clear from the middle of the outermost pixels on.
    const Rect covered = toTarget.mapBounds(solid ? *solid : Rect{0.5, 0.5, texture.width - 0.5, texture.height - 0.5});
    const std::optional<Transform> back = toTarget.inverse();
    if (!back || !covered.meets({0, 0, static_cast<double>(m_target.width), static_cast<double>(m_target.height)}))
        return;
    const auto pixel = [](double place, int most) {
        return static_cast<int>(std::clamp<double>(place + 0.5001, 0, most));
    };
    const PixelBox box{pixel(covered.left, m_target.width), pixel(covered.top, m_target.height),
                       pixel(covered.right, m_target.width), pixel(covered.bottom, m_target.height)};
    const Vec2 first = back->map({box.left + 0.5, box.top + 0.5}) - Vec2{0.5, 0.5};
    const auto single = [](double number) { return static_cast<float>(std::clamp(number, -1e9, 1e9)); };
    if (Blit* blit = add(box))
        *blit = {nullptr, blit->box,        box.left, box.top, static_cast<std::uint32_t>(m_samplings.size()),
                 255,     Blit::Kind::Warp, m_blend};
    m_samplings.push_back({&texture,
                           single(first.x),
                           single(first.y),
                           single(back->xAxis.x),
                           single(back->xAxis.y),
                           single(back->yAxis.x),
                           single(back->yAxis.y),
                           isCrisp,
                           {},
                           tint});
    if (solid) {
        // Only pixels that are wholly covered, but at least one.
        const auto up = [](double place) { return static_cast<int>(std::ceil(place - 1e-3)); };
        const auto down = [](double place) { return static_cast<int>(place + 1e-3); };
        m_samplings.back().solid = {up(solid->left), up(solid->top), std::max(down(solid->right), up(solid->left) + 1),
                                    std::max(down(solid->bottom), up(solid->top) + 1)};
    }
}

/// Valid until this thread's next call.
std::span<const Blit> Batch::blitsIn(int band) const
{
    thread_local std::vector<std::uint32_t> indexes;
    thread_local std::vector<Blit> blits;
    indexes.resize(std::max(indexes.size(), m_count));
    // Without a branch, which would be guessed wrong at every blit of a swarm.
    std::uint32_t* next = indexes.data();
    std::uint32_t index = 0;
    for (const auto [first, last] : std::span(m_bands).first(m_count)) {
        *next = index++;
        next += static_cast<unsigned>(band - first) <= static_cast<unsigned>(last - first) ? 1 : 0;
    }
    const std::size_t count = next - indexes.data();
    blits.resize(std::max(blits.size(), count));
    const Blit* const all = m_blits.data();
    Blit* copy = blits.data();
    for (const std::uint32_t found : std::span(indexes).first(count))
        std::memcpy(copy++, all + found, sizeof(Blit));
    return std::span(blits).first(count);
}

void Batch::paintBand(int band) const
{
    const PixelBox rows{0, band * bandHeight, m_target.width, (band + 1) * bandHeight};
    const std::span<const Blit> blits = blitsIn(band);
    for (const PixelBox& clip : m_clips)
        if (const PixelBox shown = clip & rows; !shown.isEmpty())
            (isWorthPadding(m_target, shown, blits) ? paintOnPaddedCopy : paintBlits)(m_target, shown, blits,
                                                                                      m_samplings);
}

void Batch::paint()
{
    if (const std::int64_t pixels = std::exchange(m_pixels, 0); pixels > 0) {
        const auto extraThreads =
            std::min<std::int64_t>(pixels / pixelsPerThread, QThreadPool::globalInstance()->maxThreadCount() - 1);
        parallelFor(bandOf(m_bounds.bottom - 1) + 1, static_cast<int>(extraThreads),
                    [this](int band) { paintBand(band); });
    }
    m_count = 0;
    m_samplings.clear();
}

} // namespace brickloop
