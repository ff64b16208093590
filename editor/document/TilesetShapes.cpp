#include "editor/document/TilesetShapes.h"

#include "gamecore/tiles/TileShape.h"

#include <QImage>

namespace brickloop {

namespace {

std::vector<Vec2> cornersOfBox(const Rect& box)
{
    return {box.topLeft(), {box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}};
}

std::vector<Vec2> stockCorners(StockShape shape, int flips, Vec2 size)
{
    static const std::array<std::vector<Vec2>, 5> unflipped{{{{0, 0}, {1, 0}, {1, 1}, {0, 1}},
                                                             {{0, 0.5}, {1, 0.5}, {1, 1}, {0, 1}},
                                                             {{1, 0}, {1, 1}, {0, 1}},
                                                             {{1, 0.5}, {1, 1}, {0, 1}},
                                                             {{0, 0.5}, {1, 0}, {1, 1}, {0, 1}}}};
    const TileRef way = TileRef::of(0, 0, flips);
    std::vector<Vec2> corners = unflipped.at(static_cast<std::size_t>(shape));
    for (Vec2& corner : corners) {
        if (way.has(TileRef::flipDiagonal))
            std::swap(corner.x, corner.y);
        corner = {(way.has(TileRef::flipAcross) ? 1 - corner.x : corner.x) * size.x,
                  (way.has(TileRef::flipDown) ? 1 - corner.y : corner.y) * size.y};
    }
    return corners;
}

/// The rows from `top` up to `bottom`, in one column of pixels.
struct PixelSpan {
    int top = 0;
    int bottom = 0;

    int length() const { return bottom - top; }
};

/// For each column, from its first opaque pixel to its last. Holes are of no use to a collision shape.
std::vector<PixelSpan> opaqueSpans(const QImage& picture)
{
    std::vector<PixelSpan> spans(picture.width());
    for (int y = 0; y < picture.height(); ++y)
        for (int x = 0; x < picture.width(); ++x)
            if (qAlpha(picture.pixel(x, y)) > 100)
                spans[x] = {spans[x].length() == 0 ? y : spans[x].top, y + 1};
    return spans;
}

/// How many pixels a convex polygon has wrong, or nothing when that is too many.
std::optional<double> misfitOf(const std::vector<Vec2>& corners, const std::vector<PixelSpan>& spans, int height)
{
    double area = 0;
    double wrong = 0;
    for (int column = 0; column < std::ssize(spans); ++column) {
        const double x = column + 0.5;
        double top = height;
        double bottom = 0;
        for (std::size_t index = 0; index < corners.size(); ++index) {
            const Vec2 from = corners[index];
            const Vec2 to = corners[(index + 1) % corners.size()];
            if ((from.x < x) == (to.x < x))
                continue;
            const double y = blend(from, to, (x - from.x) / (to.x - from.x)).y;
            top = std::min(top, y);
            bottom = std::max(bottom, y);
        }
        const PixelSpan span = spans[column];
        const double length = std::max(0.0, bottom - top);
        const double shared = std::max(0.0, std::min<double>(bottom, span.bottom) - std::max<double>(top, span.top));
        area += length;
        wrong += length + span.length() - 2 * shared;
    }
    const double allowed = std::min(0.1 * height * static_cast<double>(spans.size()), 0.25 * area);
    return wrong <= allowed ? std::optional(wrong) : std::nullopt;
}

/// Drops the corners that cut off the least area, while that is below `slack` or there are too many.
void dropSlightCorners(std::vector<Vec2>& corners, double slack)
{
    constexpr std::size_t mostCorners = 16;
    while (corners.size() > 3) {
        std::vector<double> losses(corners.size());
        for (std::size_t index = 0; index < corners.size(); ++index) {
            const Vec2 before = corners[(index + corners.size() - 1) % corners.size()];
            losses[index] =
                std::abs((corners[index] - before).cross(corners[(index + 1) % corners.size()] - before)) / 2;
        }
        const auto least = std::ranges::min_element(losses);
        if (*least > slack && corners.size() <= mostCorners)
            return;
        corners.erase(corners.begin() + (least - losses.begin()));
    }
}

/// A polygon for each run of columns that have pixels.
std::vector<TileContour> traceSpans(const std::vector<PixelSpan>& spans)
{
    std::vector<TileContour> contours;
    for (int column = 0; column < std::ssize(spans); ++column) {
        const PixelSpan span = spans[column];
        if (span.length() == 0)
            continue;
        if (column == 0 || spans[column - 1].bottom <= span.top || spans[column - 1].top >= span.bottom)
            contours.emplace_back();
        const std::vector<Vec2> box = cornersOfBox({1.0 * column, 1.0 * span.top, column + 1.0, 1.0 * span.bottom});
        std::vector<Vec2>& corners = contours.back().corners;
        corners.insert(corners.begin() + std::ssize(corners) / 2, box.begin(), box.end());
    }
    return contours;
}

} // namespace

std::vector<TileContour> tileContours(const Path& outline, Vec2 size)
{
    using Kind = Path::Segment::Kind;
    if (outline.segments().empty())
        return {{cornersOfBox({0, 0, size.x, size.y})}};
    std::vector<TileContour> contours;
    for (const Path::Segment& segment : outline.segments()) {
        if (segment.kind == Kind::Move || (contours.back().isClosed && segment.kind != Kind::Close))
            contours.push_back({{}, false});
        std::vector<Vec2>& corners = contours.back().corners;
        if (segment.kind != Kind::Close) {
            if (corners.empty() || corners.back() != segment.end)
                corners.push_back(segment.end);
            continue;
        }
        contours.back().isClosed = true;
        if (corners.size() > 1 && corners.front() == corners.back())
            corners.pop_back();
    }
    return contours;
}

Result<Path> outlineOfContours(const std::vector<TileContour>& contours, Vec2 size)
{
    std::string text;
    for (const TileContour& contour : contours) {
        const std::string closed = Path::polygon(contour.corners).text();
        text += (text.empty() ? "" : " ") + (contour.isClosed ? closed : closed.substr(0, closed.rfind(' ')));
    }
    const Result<Path> outline = Path::parse(text);
    const auto pieces = outline.and_then([&](const Path& path) { return tilePieces(path, size); });
    if (!pieces)
        return failure(pieces.error());
    if (pieces->empty())
        return failure("The outline encloses nothing.");
    const bool isWhole = contours.size() == 1 && contours.front().isClosed &&
                         std::ranges::is_permutation(outline->corners(), cornersOfBox({0, 0, size.x, size.y}));
    return isWhole ? Path() : *outline;
}

Path stockOutline(StockShape shape, int flips, Vec2 size)
{
    return shape == StockShape::Whole ? Path() : Path::polygon(stockCorners(shape, flips, size));
}

std::optional<Path> fittedOutline(const QImage& picture, Vec2 size)
{
    constexpr int finest = 256;
    const QImage coarse = picture.scaled(picture.size().boundedTo({finest, finest}));
    const Vec2 pixels{1.0 * coarse.width(), 1.0 * coarse.height()};
    const std::vector<PixelSpan> spans = opaqueSpans(coarse);
    std::vector<TileContour> contours = traceSpans(spans);
    if (contours.empty())
        return std::nullopt;

    std::optional<std::tuple<double, StockShape, int>> best;
    for (const StockShape shape :
         {StockShape::Whole, StockShape::Half, StockShape::Slope, StockShape::LowSlope, StockShape::HighSlope})
        for (int flips = 0; flips < 8 && (!best || std::get<0>(*best) != 0); ++flips)
            if (const auto wrong = misfitOf(stockCorners(shape, flips, pixels), spans, coarse.height());
                wrong && (!best || *wrong < std::get<0>(*best)))
                best = {*wrong, shape, flips};
    if (best)
        return stockOutline(std::get<1>(*best), std::get<2>(*best), size);

    std::optional<Rect> bounds;
    for (TileContour& contour : contours) {
        for (Vec2& corner : contour.corners) {
            corner = {std::round(corner.x * size.x / pixels.x), std::round(corner.y * size.y / pixels.y)};
            bounds = bounds.value_or(Rect::at(corner)).united(Rect::at(corner));
        }
        dropSlightCorners(contour.corners, size.x * size.y / 128);
    }
    constexpr std::size_t mostPolygons = 3;
    if (const Result<Path> traced = outlineOfContours(contours, size); traced && contours.size() <= mostPolygons)
        return *traced;
    return outlineOfContours({{cornersOfBox(*bounds)}}, size).value_or(Path());
}

} // namespace brickloop
