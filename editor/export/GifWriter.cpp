#include "editor/export/GifWriter.h"

#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <unordered_map>

namespace brickloop {

namespace {

/// The index of a pixel that stays as it was.
constexpr int unchanged = 255;

struct Quantized {
    std::array<GifColorType, 256> palette{};
    std::vector<GifByteType> indexes;
};

struct Tally {
    QRgb color = 0;
    double count = 0;

    int channel(std::size_t index) const { return static_cast<int>((color >> (16 - 8 * index)) & 0xffU); }
};

/// Colours that share one entry of the palette.
struct Cluster {
    explicit Cluster(std::span<Tally> tallies) : members(tallies)
    {
        for (std::size_t index = 0; index < mean.size(); ++index) {
            double count = 0;
            double sum = 0;
            double squares = 0;
            for (const Tally& tally : members) {
                const double value = tally.channel(index);
                count += tally.count;
                sum += tally.count * value;
                squares += tally.count * value * value;
            }
            mean.at(index) = sum / count;
            if (const double spread = squares - sum * mean.at(index); members.size() > 1 && spread > error) {
                error = spread;
                widest = index;
            }
        }
    }

    std::span<Tally> members;
    std::array<double, 3> mean{};
    /// The sum of squared errors in the channel that has the largest.
    double error = 0;
    std::size_t widest = 0;
};

/// Few colours stay exact, as pixel art needs. giflib's own quantiser has five bits a channel, which bands a dark sky.
Quantized quantize(const std::vector<QRgb>& colors)
{
    if (colors.empty())
        return {};
    std::unordered_map<QRgb, int> entries;
    for (const QRgb color : colors)
        ++entries[color];
    std::vector<Tally> tallies;
    tallies.reserve(entries.size());
    for (const auto& [color, count] : entries)
        tallies.push_back({color, static_cast<double>(count)});
    std::vector clusters{Cluster(tallies)};
    while (clusters.size() < std::min<std::size_t>(unchanged, tallies.size())) {
        Cluster& worst = *std::ranges::max_element(clusters, {}, &Cluster::error);
        const std::span<Tally> upper = std::ranges::partition(worst.members, [&](const Tally& tally) {
            return tally.channel(worst.widest) < worst.mean.at(worst.widest);
        });
        worst = Cluster(worst.members.first(worst.members.size() - upper.size()));
        clusters.emplace_back(upper);
    }
    Quantized result;
    for (int index = 0; index < std::ssize(clusters); ++index) {
        const auto mean = [&](std::size_t channel) {
            return static_cast<GifByteType>(std::lround(clusters[index].mean.at(channel)));
        };
        result.palette.at(index) = {mean(0), mean(1), mean(2)};
        for (const Tally& tally : clusters[index].members)
            entries[tally.color] = index;
    }
    result.indexes.reserve(colors.size());
    for (const QRgb color : colors)
        result.indexes.push_back(static_cast<GifByteType>(entries[color]));
    return result;
}

int appendToContent(GifFileType* file, const GifByteType* bytes, int count)
{
    static_cast<std::string*>(file->UserData)->append(reinterpret_cast<const char*>(bytes), count);
    return count;
}

} // namespace

GifWriter::GifWriter(QSize size)
    : m_file(EGifOpen(&m_content, appendToContent, nullptr), [](GifFileType* file) { EGifCloseFile(file, nullptr); })
{
    if (!m_file)
        throw std::bad_alloc();
    EGifSetGifVersion(m_file.get(), true);
    require(EGifPutScreenDesc(m_file.get(), size.width(), size.height(), 8, 0, nullptr));
    constexpr std::string_view application = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> loopForever{1, 0, 0};
    require(EGifPutExtensionLeader(m_file.get(), APPLICATION_EXT_FUNC_CODE));
    require(EGifPutExtensionBlock(m_file.get(), application.size(), application.data()));
    require(EGifPutExtensionBlock(m_file.get(), loopForever.size(), loopForever.data()));
    require(EGifPutExtensionTrailer(m_file.get()));
}

void GifWriter::require(int status)
{
    m_hasFailed = m_hasFailed || status != GIF_OK;
}

void GifWriter::add(const QImage& frame, int hundredths)
{
    const QImage image = frame.convertToFormat(QImage::Format_RGB32);
    const auto rowOf = [](const QImage& source, int y) {
        return reinterpret_cast<const QRgb*>(source.constScanLine(y));
    };
    const auto hasChanged = [&](int x, int y) { return m_last.isNull() || rowOf(image, y)[x] != rowOf(m_last, y)[x]; };
    std::vector<QRgb> colors;
    QRect box;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (!hasChanged(x, y))
                continue;
            colors.push_back(rowOf(image, y)[x]);
            box = box.contains(x, y) ? box : box | QRect(x, y, 1, 1);
        }
    }
    box = box.isEmpty() ? QRect(0, 0, 1, 1) : box;
    Quantized quantized = quantize(colors);

    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, hundredths,
                                       m_last.isNull() ? NO_TRANSPARENT_COLOR : unchanged};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    require(EGifPutExtension(m_file.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));
    const ColorMapObject palette{static_cast<int>(quantized.palette.size()), 8, false, quantized.palette.data()};
    require(EGifPutImageDesc(m_file.get(), box.left(), box.top(), box.width(), box.height(), false, &palette));
    std::vector<GifByteType> line(box.width());
    auto next = quantized.indexes.begin();
    for (int y = box.top(); y <= box.bottom(); ++y) {
        for (int x = box.left(); x <= box.right(); ++x)
            line[x - box.left()] = hasChanged(x, y) ? *next++ : unchanged;
        require(EGifPutLine(m_file.get(), line.data(), box.width()));
    }
    m_last = image;
}

Result<std::string> GifWriter::finish()
{
    m_file.reset();
    if (m_hasFailed)
        return failure("The GIF could not be encoded.");
    return std::move(m_content);
}

} // namespace brickloop
