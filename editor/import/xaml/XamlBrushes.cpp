#include "editor/import/xaml/XamlBrushes.h"

#include "editor/import/xaml/XamlTransforms.h"

namespace brickloop {

namespace {

/// From fractions of the box to coordinates. A box with no area is widened as the painter widens it.
Transform fromFractions(const Rect& box)
{
    return Transform::pose(box.topLeft(), 0, {std::max(box.width(), 1e-3), std::max(box.height(), 1e-3)});
}

Transform inverted(const Transform& map)
{
    return map.inverse().value_or(Transform());
}

Color colorOf(const XamlNode& node, double opacity)
{
    Color color = node.find("Color") ? node.find("Color")->color() : Color{.alpha = 0};
    color.alpha = static_cast<std::uint8_t>(std::lround(color.alpha * std::clamp(opacity, 0.0, 1.0)));
    return color;
}

/// The stops must be in order.
Color colorAt(const std::vector<GradientStop>& stops, double offset)
{
    const auto next = std::ranges::upper_bound(stops, offset, {}, &GradientStop::offset);
    if (next == stops.begin() || next == stops.end())
        return next == stops.end() ? stops.back().color : next->color;
    const GradientStop& before = *std::prev(next);
    return blend(before.color, next->color, (offset - before.offset) / (next->offset - before.offset));
}

/// XAML lets stops lie outside 0 to 1, and blends colour and alpha apart, where the painter weighs one by the other.
std::vector<GradientStop> normalizedStops(const std::vector<GradientStop>& sorted)
{
    std::vector<GradientStop> stops;
    for (GradientStop stop : sorted) {
        if (const double kept = std::clamp(stop.offset, 0.0, 1.0); kept != stop.offset)
            stop = {kept, colorAt(sorted, kept)};
        const GradientStop before = stops.empty() ? stop : stops.back();
        Color sameAlpha = before.color;
        sameAlpha.alpha = stop.color.alpha;
        if (before.color != sameAlpha && sameAlpha != stop.color && before.offset < stop.offset)
            for (const double fraction : {0.25, 0.5, 0.75})
                stops.push_back(
                    {std::lerp(before.offset, stop.offset, fraction), blend(before.color, stop.color, fraction)});
        stops.push_back(stop);
    }
    return stops;
}

/// The mean colour of a repeating gradient over a stretch of offsets.
Color meanColor(const std::vector<GradientStop>& sorted, Paint::Spread spread, double from, double to)
{
    constexpr int samples = 32;
    std::array<int, 4> sums{};
    for (int sample = 0; sample < samples; ++sample) {
        const double offset = std::lerp(from, to, (sample + 0.5) / samples);
        const Color color = colorAt(sorted, spread == Paint::Spread::Reflect ? std::abs(std::remainder(offset, 2))
                                                                             : offset - std::floor(offset));
        sums = {sums[0] + color.red, sums[1] + color.green, sums[2] + color.blue, sums[3] + color.alpha};
    }
    const auto mean = [&](int channel) { return static_cast<std::uint8_t>(sums.at(channel) / samples); };
    return {mean(0), mean(1), mean(2), mean(3)};
}

/// Stripes a few pixels wide would alias, so each pixel gets the mean of the `span` of offsets that it covers.
Paint smoothed(Paint paint, const std::vector<GradientStop>& sorted, double span)
{
    constexpr int steps = 8;
    if (span >= 1)
        return Paint::solid(meanColor(sorted, paint.spread, 0, 1));
    paint.stops.clear();
    for (int step = 0; step <= steps; ++step) {
        const double offset = 1.0 * step / steps;
        paint.stops.push_back({offset, meanColor(sorted, paint.spread, offset - span / 2, offset + span / 2)});
    }
    return paint;
}

/// Lines of one colour are square to the gradient before `toPart`, which may slant them.
void placeLinear(Paint& paint, Vec2 start, Vec2 end, const Transform& toPart)
{
    const Vec2 level = toPart.mapVector(Vec2{start.y - end.y, end.x - start.x});
    const Vec2 across = Vec2{level.y, -level.x}.unit();
    const Vec2 from = toPart.map(start);
    const Vec2 to = from + across * toPart.mapVector(end - start).dot(across);
    paint.geometry = {from.x, from.y, to.x, to.y};
}

/// `ellipse` takes the unit circle to the gradient's edge, and `focus` is in the same coordinates as that.
void placeRadial(Paint& paint, const Transform& ellipse, Vec2 focus)
{
    Vec2 radii{ellipse.xAxis.x, ellipse.yAxis.y};
    if (std::abs(ellipse.xAxis.y) + std::abs(ellipse.yAxis.x) > 1e-9) {
        // The ellipse's own axes, by singular value decomposition.
        const Vec2 turning{ellipse.xAxis.x + ellipse.yAxis.y, ellipse.xAxis.y - ellipse.yAxis.x};
        const Vec2 mirroring{ellipse.xAxis.x - ellipse.yAxis.y, ellipse.xAxis.y + ellipse.yAxis.x};
        radii = Vec2{turning.length() + mirroring.length(), turning.length() - mirroring.length()} / 2;
        paint.angle = (turning.angle() + mirroring.angle()) / 2;
    }
    radii = {std::max(std::abs(radii.x), 1e-6), std::max(std::abs(radii.y), 1e-6)};
    paint.geometry = {ellipse.offset.x, ellipse.offset.y, radii.x, radii.y};
    const Vec2 off = (focus - ellipse.offset).rotated(-paint.angle);
    paint.focus = {off.x / radii.x, off.y / radii.y};
}

Paint gradientPaint(ImportJob& job, const XamlNode& brush, const Rect& brushBox, const Rect& partBox)
{
    Paint paint{brush.type == "LinearGradientBrush" ? Paint::Kind::Linear : Paint::Kind::Radial};
    paint.spread = brush.says("SpreadMethod", "Reflect")  ? Paint::Spread::Reflect
                   : brush.says("SpreadMethod", "Repeat") ? Paint::Spread::Repeat
                                                          : Paint::Spread::Pad;
    if (brush.says("ColorInterpolationMode", "ScRgbLinearInterpolation"))
        job.note(brush.origin, localized("A gradient blends in sRGB rather than in linear light."));
    const double opacity = brush.number("Opacity", 1);
    bool isStill = brush.animated.empty();
    for (const XamlNode* stop : brush.items("GradientStops")) {
        paint.stops.push_back({stop->number("Offset"), colorOf(*stop, opacity)});
        isStill = isStill && stop->animated.empty();
    }
    std::vector<GradientStop> sorted = paint.stops;
    std::ranges::stable_sort(sorted, {}, &GradientStop::offset);
    // Tracks know stops by their place in the list.
    if (isStill)
        paint.stops = normalizedStops(sorted);
    for (GradientStop& stop : paint.stops)
        stop.offset = std::clamp(stop.offset, 0.0, 1.0);

    const Transform box = fromFractions(brushBox);
    const Transform units = brush.says("MappingMode", "Absolute") ? Transform() : box;
    const Transform toPart = inverted(fromFractions(partBox)) * transformMatrix(job, brush, "Transform") * box *
                             transformMatrix(job, brush, "RelativeTransform") * inverted(box);
    if (paint.kind == Paint::Kind::Radial) {
        const Vec2 radii{brush.number("RadiusX", 0.5), brush.number("RadiusY", 0.5)};
        placeRadial(paint, toPart * units * Transform::pose(brush.point("Center", {0.5, 0.5}), 0, radii),
                    (toPart * units).map(brush.point("GradientOrigin", {0.5, 0.5})));
        return sorted.empty() ? Paint() : paint;
    }
    const Vec2 start = units.map(brush.point("StartPoint"));
    const Vec2 end = units.map(brush.point("EndPoint", {1, 1}));
    placeLinear(paint, start, end, toPart);
    const double length = (end - start).length();
    if (sorted.empty() || !isStill)
        return sorted.empty() ? Paint() : paint;
    if (paint.spread == Paint::Spread::Pad)
        return length == 0 ? Paint::solid(sorted.back().color) : paint;
    if (length > std::min({32.0, brushBox.width(), brushBox.height()}) / 8)
        return paint;
    return smoothed(paint, sorted,
                    length == 0 ? 1 : (std::abs(end.x - start.x) + std::abs(end.y - start.y)) / (length * length));
}

} // namespace

Paint brushPaint(ImportJob& job, const XamlValue* brush, const Rect& brushBox, const Rect& partBox)
{
    if (!brush)
        return {};
    if (!brush->text.isEmpty())
        return Paint::solid(brush->color());
    const XamlNode& node = *brush->nodes.front();
    if (node.type == "SolidColorBrush")
        return Paint::solid(colorOf(node, node.number("Opacity", 1)));
    if (node.type != "LinearGradientBrush" && node.type != "RadialGradientBrush") {
        job.note(node.origin, localized("The brush {} was left out.", node.tag()));
        return {};
    }
    Paint paint = gradientPaint(job, node, brushBox, partBox);
    // Rounding keeps the file readable, and the noise of arithmetic from looking like a change.
    const auto roundOff = [](double& number) {
        number = std::isnan(number) ? 0 : std::round(std::clamp(number, -1e8, 1e8) * 1e6) / 1e6;
    };
    std::ranges::for_each(paint.geometry, roundOff);
    std::ranges::for_each(paint.focus, roundOff);
    roundOff(paint.angle);
    return paint;
}

} // namespace brickloop
