#include "gamecore/paint/blit/Batch.h"

#include <QThreadPool>

#include <atomic>
#include <functional>
#include <memory>
#include <utility>

namespace brickloop {

namespace {

/// Less work than this is done before another thread has woken.
constexpr std::int64_t pixelsPerThread = 400'000;

/// Calls `work` for 0 to `count` - 1, here and on up to `helpers` other threads. Never waits for one to start.
void shareOut(int count, int helpers, const std::function<void(int)>& work)
{
    struct Progress {
        std::atomic<int> taken = 0;
        std::atomic<int> done = 0;
    };
    // A helper may wake after all is done. It then finds nothing to take, and never looks at `work`.
    const auto progress = std::make_shared<Progress>();
    const auto takeAll = [progress, count, &work] {
        for (int index = progress->taken++; index < count; index = progress->taken++) {
            work(index);
            if (++progress->done == count)
                progress->done.notify_one();
        }
    };
    while (helpers > 0 && QThreadPool::globalInstance()->tryStart(takeAll))
        --helpers;
    takeAll();
    for (int done = progress->done; done < count; done = progress->done)
        progress->done.wait(done);
}

} // namespace

void Batch::begin(const PixelRows& target, std::vector<PixelBox> clips)
{
    m_target = target;
    m_clips = std::move(clips);
    m_bounds = {target.width, target.height, 0, 0};
    for (PixelBox& clip : m_clips) {
        clip = clip & target.box();
        m_bounds = {std::min(m_bounds.left, clip.left), std::min(m_bounds.top, clip.top),
                    std::max(m_bounds.right, clip.right), std::max(m_bounds.bottom, clip.bottom)};
    }
    m_bands.resize((target.height + bandHeight - 1) / bandHeight);
}

void Batch::fill(const PixelBox& box, Pixel opaqueColor)
{
    add({.box = box, .detail = opaqueColor, .kind = Stroke::Kind::Fill});
}

void Batch::warp(const Texture& texture, const Transform& toTarget, std::uint8_t opacity)
{
    // Samples are clear from the middle of the outermost pixels on.
    const Rect covered = toTarget.mapBounds({0.5, 0.5, texture.width - 0.5, texture.height - 0.5});
    const std::optional<Transform> back = toTarget.inverse();
    if (!back || !covered.meets({0, 0, static_cast<double>(m_target.width), static_cast<double>(m_target.height)}))
        return;
    const auto pixel = [](double place, int most) {
        return static_cast<int>(std::clamp<double>(place + 0.5, 0, most));
    };
    const PixelBox box{pixel(covered.left, m_target.width), pixel(covered.top, m_target.height),
                       pixel(covered.right, m_target.width), pixel(covered.bottom, m_target.height)};
    const Vec2 first = back->map({box.left + 0.5, box.top + 0.5}) - Vec2{0.5, 0.5};
    const auto single = [](double number) { return static_cast<float>(std::clamp(number, -1e9, 1e9)); };
    add({nullptr, box, box.left, box.top, static_cast<std::uint32_t>(m_samplings.size()), opacity, Stroke::Kind::Warp});
    m_samplings.push_back({&texture, single(first.x), single(first.y), single(back->xAxis.x), single(back->xAxis.y),
                           single(back->yAxis.x), single(back->yAxis.y)});
}

void Batch::paintBand(int band)
{
    const PixelBox rows{0, band * bandHeight, m_target.width, (band + 1) * bandHeight};
    for (const PixelBox& clip : m_clips)
        if (const PixelBox shown = clip & rows; !shown.isEmpty())
            paintStrokes(m_target, shown, m_bands[band], m_samplings);
    m_bands[band].clear();
}

void Batch::paint()
{
    if (const std::int64_t pixels = std::exchange(m_pixels, 0); pixels > 0) {
        const auto helpers =
            std::min<std::int64_t>(pixels / pixelsPerThread, QThreadPool::globalInstance()->maxThreadCount() - 1);
        shareOut(static_cast<int>(m_bands.size()), static_cast<int>(helpers), [this](int band) { paintBand(band); });
    }
    m_samplings.clear();
}

} // namespace brickloop
