#include "editor/document/TilesetGuess.h"

#include "gamecore/storage/PixelArt.h"

#include <QRegularExpression>
#include <QSet>

#include <numeric>

namespace brickloop {

namespace {

constexpr int leastGuessedTile = 8;
constexpr int mostGuessedTile = 256;

/// What the columns of an image are like, or its rows.
struct LineProfile {
    /// How far each differs from the one before.
    std::vector<double> edges;
    std::vector<bool> isOneColor;
    /// How far each edge stands out from those near it.
    std::vector<double> peaks;

    int size() const { return static_cast<int>(edges.size()); }
};
using LineProfiles = std::array<LineProfile, 2>;

int colorDistance(QRgb one, QRgb other)
{
    constexpr int sharpEdge = 96;
    return std::min(sharpEdge, std::abs(qRed(one) - qRed(other)) + std::abs(qGreen(one) - qGreen(other)) +
                                   std::abs(qBlue(one) - qBlue(other)) + std::abs(qAlpha(one) - qAlpha(other)));
}

LineProfiles profilesOf(const QImage& image)
{
    const int width = image.width();
    const int height = image.height();
    LineProfiles profiles{
        {{std::vector(width, 0.0), std::vector(width, true)}, {std::vector(height, 0.0), std::vector(height, true)}}};
    auto& [columns, rows] = profiles;
    for (int y = 0; y < height; ++y) {
        const auto* line = reinterpret_cast<const QRgb*>(image.constScanLine(y));
        const auto* above = reinterpret_cast<const QRgb*>(image.constScanLine(std::max(0, y - 1)));
        for (int x = 0; x < width; ++x) {
            if (x > 0 && line[x] != line[x - 1]) {
                columns.edges[x] += 1.0 * colorDistance(line[x], line[x - 1]) / height;
                rows.isOneColor[y] = false;
            }
            if (line[x] != above[x]) {
                rows.edges[y] += 1.0 * colorDistance(line[x], above[x]) / width;
                columns.isOneColor[x] = false;
            }
        }
    }
    for (LineProfile& profile : profiles) {
        profile.peaks.resize(profile.size());
        for (int line = 1; line < profile.size(); ++line) {
            std::vector near(profile.edges.begin() + std::max(1, line - 3),
                             profile.edges.begin() + std::min(profile.size(), line + 4));
            std::ranges::sort(near);
            const double excess = profile.edges[line] - near[near.size() / 2];
            profile.peaks[line] = excess / std::sqrt(std::abs(excess) + 1);
        }
    }
    return profiles;
}

/// The share of the peaks' variance that repeats with a period, beyond what chance gives: the adjusted R².
double periodicity(const LineProfile& profile, int period)
{
    const int count = profile.size() - 1;
    if (profile.size() < 2 * period)
        return 0;
    std::vector<double> sums(period);
    std::vector<int> counts(period);
    double sum = 0;
    double squares = 0;
    for (int line = 1; line <= count; ++line) {
        sums[line % period] += profile.peaks[line];
        ++counts[line % period];
        sum += profile.peaks[line];
        squares += profile.peaks[line] * profile.peaks[line];
    }
    double unexplained = squares;
    for (int phase = 0; phase < period; ++phase)
        unexplained -= sums[phase] * sums[phase] / counts[phase];
    const double total = squares - sum * sum / count;
    return total < 1e-6 ? 0 : std::max(0.0, 1 - unexplained / (count - period) / (total / (count - 1)));
}

/// How usual a tile size is, up to 1.
double commonnessOfSize(int size)
{
    switch (size) {
    case 16:
    case 32: return 1;
    case 8:
    case 64: return 0.9;
    case 24:
    case 48: return 0.75;
    case 12:
    case 18:
    case 20:
    case 128: return 0.6;
    default: return 0.45;
    }
}

/// Whether tiles fill the length, and lie between plain lines or between copies of their own borders.
bool hasGaps(const LineProfile& profile, const Tileset& cut)
{
    const int pitch = cut.tileWidth + cut.spacing;
    const int count = (profile.size() - cut.margin + cut.spacing) / pitch;
    const int rest = profile.size() - cut.margin + cut.spacing - count * pitch;
    if (count < 2 || (rest != 0 && rest != cut.margin && rest != cut.spacing))
        return false;
    bool arePlain = true;
    bool areCopies = cut.spacing == 2 * cut.margin;
    int touching = 0;
    int meeting = 0;
    for (int start = cut.margin + pitch; start < cut.margin + count * pitch; start += pitch) {
        const int gap = start - cut.spacing;
        for (int line = gap; line < start; ++line)
            arePlain = arePlain && profile.isOneColor[line];
        for (int line = gap; line <= start; ++line)
            areCopies = areCopies && (line == gap + cut.margin || profile.edges[line] == 0);
        touching += !profile.isOneColor[gap - 1] && !profile.isOneColor[start] ? 1 : 0;
        meeting += areCopies && profile.edges[gap + cut.margin] > 0 ? 1 : 0;
    }
    return (arePlain && 2 * touching >= count) || (areCopies && count > 2 && meeting == count - 1);
}

std::optional<Tileset> cutByGaps(const LineProfiles& profiles)
{
    constexpr int widestGap = 8;
    std::optional<Tileset> best;
    Tileset cut;
    for (int size = leastGuessedTile; size <= mostGuessedTile; ++size) {
        cut.tileWidth = cut.tileHeight = size;
        for (cut.spacing = 1; cut.spacing <= widestGap; ++cut.spacing)
            for (cut.margin = 0; cut.margin <= widestGap; ++cut.margin)
                // Small figures in a usual grid have gaps too.
                if (commonnessOfSize(size) >= commonnessOfSize(size + cut.spacing) &&
                    (!best || commonnessOfSize(size) > commonnessOfSize(best->tileWidth)) &&
                    hasGaps(profiles[0], cut) && hasGaps(profiles[1], cut))
                    best = cut;
    }
    return best;
}

/// A small sheet holds few copies of a tile, but many of a part of one. Tiles of one colour do not count.
bool areTilesMostlyCopies(const QImage& image, int size)
{
    constexpr int mostTiles = 1024;
    if (image.width() / size * (image.height() / size) > mostTiles)
        return false;
    QSet<std::size_t> different;
    int count = 0;
    for (int top = 0; top + size <= image.height(); top += size) {
        for (int left = 0; left + size <= image.width(); left += size) {
            const auto rowAt = [&](int y) {
                return std::span(reinterpret_cast<const QRgb*>(image.constScanLine(y)) + left, size);
            };
            std::size_t hash = 0;
            bool isOneColor = true;
            for (int y = top; y < top + size; ++y) {
                hash = qHashBits(rowAt(y).data(), rowAt(y).size_bytes(), hash + 1);
                isOneColor = isOneColor && std::ranges::count(rowAt(y), rowAt(top).front()) == size;
            }
            if (!isOneColor) {
                different.insert(hash);
                ++count;
            }
        }
    }
    return 2 * different.size() < count;
}

int sizeByRepeats(const QImage& image, const LineProfiles& profiles)
{
    const auto [shorter, longer] = std::minmax({profiles[0].size(), profiles[1].size()});
    std::map<int, double> scores;
    double best = 0;
    for (int size = leastGuessedTile; size <= std::min({mostGuessedTile, shorter, longer / 2}); ++size) {
        const bool divides = shorter % size == 0 && longer % size == 0;
        if (!divides && commonnessOfSize(size) < 0.9)
            continue;
        // A size that fits in only a few times repeats by chance.
        double evidence = 0;
        for (const LineProfile& profile : profiles)
            evidence -=
                std::log(1 - std::min(0.99, periodicity(profile, size))) / 2 * std::min(1.0, longer / (4.0 * size));
        const double prior = size == 16 ? 0.04 : size == 32 ? 0.03 : 0.01;
        scores[size] = (evidence + prior) * commonnessOfSize(size) * (divides ? 1 : 0.4) *
                       (areTilesMostlyCopies(image, size) ? 0.1 : 1);
        best = std::max(best, scores[size]);
    }
    // What repeats with a size does so with its multiples too.
    const auto least = std::ranges::find_if(scores, [&](const auto& each) { return each.second >= 0.72 * best; });
    return least == scores.end() ? std::min(shorter, 16) : least->first;
}

/// As in an enlarged sprite, whose every "tile" is one pixel.
bool areTilesPlain(const LineProfiles& profiles, int size)
{
    return std::ranges::all_of(profiles, [&](const LineProfile& profile) {
        for (int line = 0; line < profile.size(); ++line)
            if (line % size != 0 && profile.edges[line] > 0)
                return false;
        return true;
    });
}

/// Unlike a backdrop of a few flat areas.
bool isDetailed(const LineProfile& profile)
{
    constexpr double leastMeanEdge = 4;
    return std::reduce(profile.edges.begin(), profile.edges.end()) >= leastMeanEdge * profile.size();
}

/// A figure touches the edges of its image only here and there.
bool fillsAnEdge(const QImage& image)
{
    const auto isMostlyOpaque = [&](const QRect& line) {
        int opaque = 0;
        for (int y = line.top(); y <= line.bottom(); ++y)
            for (int x = line.left(); x <= line.right(); ++x)
                opaque += qAlpha(image.pixel(x, y)) > 0 ? 1 : 0;
        return 2 * opaque > line.width() * line.height();
    };
    return isMostlyOpaque({0, 0, image.width(), 1}) || isMostlyOpaque({0, 0, 1, image.height()});
}

} // namespace

TilesetGuess guessTileset(const QImage& image, const QString& fileName)
{
    static const QRegularExpression tilesetName("tile(s|map)|terrain|autotile",
                                                QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression sized(R"((?<!\d)([1-9]\d{0,2})x([1-9]\d{0,2})(?!\d))");
    const QImage pixels = image.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    const LineProfiles profiles = profilesOf(pixels);
    const std::optional<Tileset> spaced = cutByGaps(profiles);
    Tileset cut = spaced.value_or(Tileset());
    if (!spaced) {
        cut.tileWidth = cut.tileHeight = sizeByRepeats(pixels, profiles);
        const QRegularExpressionMatch named = sized.match(fileName);
        const QSize size(named.captured(1).toInt(), named.captured(2).toInt());
        if (std::min(size.width(), size.height()) >= leastGuessedTile && size != image.size() &&
            image.width() % size.width() == 0 && image.height() % size.height() == 0) {
            cut.tileWidth = size.width();
            cut.tileHeight = size.height();
        }
    }
    cut.cut(image.width(), image.height());
    const int count = cut.columns * cut.rows;
    if (std::max(image.width(), image.height()) < 48)
        return {cut, false};
    if (spaced || fileName.contains(tilesetName))
        return {cut, count >= 6 && cut.tileWidth >= leastGuessedTile};
    const double weakest = std::min(periodicity(profiles[0], cut.tileWidth), periodicity(profiles[1], cut.tileHeight));
    const double needed = count >= 100 ? 0.1 : count >= 36 ? 0.2 : 0.4;
    // Tiles that join without a seam show no grid. A needless question costs one click, and a missed sheet far more.
    const bool isSheet =
        weakest >= needed || (image.width() % 16 == 0 && image.height() % 16 == 0 && fillsAnEdge(pixels) &&
                              std::ranges::all_of(profiles, isDetailed) && looksLikePixelArt(image));
    return {cut, isSheet && std::min(cut.columns, cut.rows) >= 3 && image.width() % cut.tileWidth == 0 &&
                     image.height() % cut.tileHeight == 0 && !areTilesPlain(profiles, cut.tileWidth)};
}

} // namespace brickloop
