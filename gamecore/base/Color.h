#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace brickloop {

/// sRGB, not premultiplied.
struct Color {
    std::uint8_t red = 255;
    std::uint8_t green = 255;
    std::uint8_t blue = 255;
    std::uint8_t alpha = 255;

    auto operator<=>(const Color&) const = default;
};

/// Reads "#rrggbb" or "#rrggbbaa".
std::optional<Color> parseColor(std::string_view text);
std::string formatColor(Color color);
Color blend(Color from, Color to, double fraction);
Color multiply(Color color, Color tint);

/// How something is put over what lies behind it.
enum class BlendMode : std::uint8_t { Normal, Add, Multiply };

struct GradientStop {
    double offset = 0;
    Color color;

    bool operator==(const GradientStop&) const = default;
};

/// How a fill or a stroke is coloured.
struct Paint {
    enum class Kind { None, Solid, Linear, Radial };
    /// What a gradient does past its last stop.
    enum class Spread { Pad, Reflect, Repeat };

    Kind kind = Kind::None;
    Color color;
    std::vector<GradientStop> stops;
    /// In fractions of the part's box. Linear: start x, y and end x, y. Radial: centre x, y and radius x, y.
    std::array<double, 4> geometry{};
    Spread spread = Spread::Pad;
    /// Radial: where the first stop lies, from the centre, in radii.
    std::array<double, 2> focus{};
    /// Radial: turns the ellipse and its focus clockwise, in degrees.
    double angle = 0;

    static Paint solid(Color color) { return {.kind = Kind::Solid, .color = color}; }
    bool operator==(const Paint&) const = default;
};

/// Paints that differ in kind or in number of stops cannot be blended: `from` holds until the fraction reaches 1.
Paint blend(const Paint& from, const Paint& to, double fraction);
Paint multiply(Paint paint, Color tint);

} // namespace brickloop
