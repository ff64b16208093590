#include "gamecore/storage/PixelArt.h"

#include "gamecore/storage/BytesMap.h"
#include "gamecore/storage/ImageFormat.h"
#include "gamecore/storage/Media.h"

#include <bitset>
#include <numeric>
#include <unordered_set>

namespace brickloop {

namespace {

std::array<int, 4> channelsOf(QRgb pixel)
{
    return {qRed(pixel), qGreen(pixel), qBlue(pixel), qAlpha(pixel)};
}

/// Whether the step to `middle` is too small to see, as in a gradient, or `middle` is a mix of its two neighbours, as
/// on an antialiased edge.
bool isSoftStep(QRgb before, QRgb middle, QRgb after)
{
    constexpr int unseenStep = 4;
    constexpr double roundingError = 2;
    const std::array from = channelsOf(before);
    std::array step = channelsOf(middle);
    std::array whole = channelsOf(after);
    for (std::size_t channel = 0; channel < from.size(); ++channel) {
        step.at(channel) -= from.at(channel);
        whole.at(channel) -= from.at(channel);
    }
    if (std::ranges::all_of(step, [](int size) { return std::abs(size) <= unseenStep; }))
        return true;
    const double along = std::inner_product(step.begin(), step.end(), whole.begin(), 0);
    const double length = std::inner_product(whole.begin(), whole.end(), whole.begin(), 0);
    return along > 0 && along < length &&
           std::ranges::equal(
               step, whole, [&](int part, int all) { return std::abs(all * along / length - part) <= roundingError; });
}

} // namespace

bool looksLikePixelArt(const QImage& image)
{
    constexpr std::size_t mostColors = 4096;
    const QImage pixels = image.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    const auto rowAt = [&](int y) {
        return reinterpret_cast<const QRgb*>(pixels.constScanLine(std::clamp(y, 0, pixels.height() - 1)));
    };
    std::unordered_set<QRgb> colors;
    std::bitset<256> alphas;
    std::size_t inked = 0;
    std::size_t steps = 0;
    std::size_t softSteps = 0;
    const auto count = [&](QRgb before, QRgb middle, QRgb after) {
        steps += before != middle ? 1 : 0;
        softSteps += before != middle && isSoftStep(before, middle, after) ? 1 : 0;
    };
    for (int y = 0; y < pixels.height(); ++y) {
        const auto [above, row, below] = std::tuple(rowAt(y - 1), rowAt(y), rowAt(y + 1));
        for (int x = 0; x < pixels.width(); ++x) {
            if (x == 0 || row[x] != row[x - 1]) {
                colors.insert(row[x]);
                alphas.set(qAlpha(row[x]));
            }
            inked += row[x] != 0 ? 1 : 0;
            count(row[std::max(x - 1, 0)], row[x], row[std::min(x + 1, pixels.width() - 1)]);
            count(above[x], row[x], below[x]);
        }
        if (colors.size() > mostColors)
            return false;
    }
    const bool isDense = 4 * steps > inked;
    // The shades of a small palette often lie between each other.
    if (colors.size() <= (isDense ? 16 : 8) && alphas.count() <= 4)
        return !pixels.isNull();
    // A small, grainy photo has no soft steps, but hardly uses a colour twice.
    if (colors.size() > 256 && 2 * colors.size() > inked)
        return false;
    // Shading by hand mixes colours too, but it is dense and leaves the outline hard.
    const bool mayBeShaded = alphas.count() <= 8 && isDense;
    return 100 * softSteps < (mayBeShaded ? 30 : 5) * steps;
}

bool isPixelArt(const Bytes& file)
{
    if (!file || formatOf(*file) == ImageFormat::Jpeg)
        return false;
    static auto* const memo = new BytesMemo<bool>([](const Bytes& content) {
        const Result<QSize> size = imageSize(*content);
        return size && !isPhoto(*size) && decodeImage(*content).map(looksLikePixelArt).value_or(false);
    });
    return memo->of(file);
}

} // namespace brickloop
