#include "gamecore/base/Color.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace brickloop {

namespace {

template <class Combine> Color combineChannels(Color first, Color second, Combine combine)
{
    const auto channel = [&](double a, double b) {
        return static_cast<std::uint8_t>(std::clamp(std::round(combine(a, b)), 0.0, 255.0));
    };
    return {channel(first.red, second.red), channel(first.green, second.green), channel(first.blue, second.blue),
            channel(first.alpha, second.alpha)};
}

} // namespace

std::optional<Color> parseColor(std::string_view text)
{
    if ((text.size() != 7 && text.size() != 9) || text[0] != '#')
        return std::nullopt;
    std::array<std::uint8_t, 4> channels{0, 0, 0, 255};
    for (std::size_t index = 0; index < text.size() / 2; ++index) {
        const char* const digits = &text[1 + 2 * index];
        if (std::from_chars(digits, digits + 2, channels[index], 16).ptr != digits + 2)
            return std::nullopt;
    }
    return Color{channels[0], channels[1], channels[2], channels[3]};
}

std::string formatColor(Color color)
{
    const std::string opaque = fmt::format("#{:02x}{:02x}{:02x}", color.red, color.green, color.blue);
    return color.alpha == 255 ? opaque : fmt::format("{}{:02x}", opaque, color.alpha);
}

Color blend(Color from, Color to, double fraction)
{
    return combineChannels(from, to, [&](double a, double b) { return a + (b - a) * fraction; });
}

Color multiply(Color color, Color tint)
{
    return combineChannels(color, tint, [](double a, double b) { return a * b / 255; });
}

Paint blend(const Paint& from, const Paint& to, double fraction)
{
    if (from.kind != to.kind || from.stops.size() != to.stops.size())
        return fraction >= 1 ? to : from;
    Paint result = from;
    result.color = blend(from.color, to.color, fraction);
    for (std::size_t index = 0; index < from.stops.size(); ++index)
        result.stops[index] = {std::lerp(from.stops[index].offset, to.stops[index].offset, fraction),
                               blend(from.stops[index].color, to.stops[index].color, fraction)};
    for (std::size_t index = 0; index < from.geometry.size(); ++index)
        result.geometry[index] = std::lerp(from.geometry[index], to.geometry[index], fraction);
    for (std::size_t index = 0; index < from.focus.size(); ++index)
        result.focus[index] = std::lerp(from.focus[index], to.focus[index], fraction);
    result.angle = std::lerp(from.angle, to.angle, fraction);
    return result;
}

Paint multiply(Paint paint, Color tint)
{
    paint.color = multiply(paint.color, tint);
    for (GradientStop& stop : paint.stops)
        stop.color = multiply(stop.color, tint);
    return paint;
}

} // namespace brickloop
