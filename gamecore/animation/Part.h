#pragma once

#include "gamecore/animation/Emitter.h"
#include "gamecore/geometry/Path.h"
#include "gamecore/geometry/Transform.h"

namespace brickloop {

/// A node of a drawing. Rectangles, ellipses, images and texts are centred on their position.
struct Part {
    enum class Kind { Group, Rectangle, Ellipse, Path, Image, Text, Emitter };
    enum class Align { Center, Left, Right };
    enum class FillRule { EvenOdd, Nonzero };
    enum class Cap { Round, Flat, Square };
    enum class Join { Round, Miter, Bevel };
    /// A mitred corner is cut off this many stroke widths from its point.
    static constexpr double miterLimit = 5;

    /// Unique within the drawing: tracks refer to it.
    std::string name;
    Kind kind = Kind::Group;
    double x = 0;
    double y = 0;
    double width = 32;
    double height = 32;
    double rotation = 0;
    double scaleX = 1;
    double scaleY = 1;
    double opacity = 1;
    bool visible = true;
    Paint fill;
    Paint stroke;
    double strokeWidth = 1;
    bool tinted = false;
    double cornerRadius = 0;
    Path path;
    std::string image;
    int columns = 1;
    int rows = 1;
    /// Rounded down when it is drawn.
    double frame = 0;
    std::string text;
    double fontSize = 16;
    bool bold = false;
    Align align = Align::Center;
    double skewX = 0;
    double skewY = 0;
    double originX = 0;
    double originY = 0;
    Path clip;
    std::string shownIf;
    std::string bar;
    std::vector<Part> children;
    FillRule fillRule = FillRule::EvenOdd;
    Cap cap = Cap::Round;
    Join join = Join::Round;
    /// Lengths of dashes and gaps in turn, in stroke widths and parted by spaces. Empty is a solid line.
    std::string dashes;
    double dashOffset = 0;
    bool italic = false;
    bool wrap = false;
    BlendMode blend = BlendMode::Normal;
    /// Empty means the built-in font.
    std::string font;
    /// Part::schema includes the emitter's fields.
    Shared<Emitter> emitter = Emitter::defaults();

    /// From the part's coordinates to its parent's: scale, skew and rotate about the origin, then move.
    Transform transform() const;
    /// Whether it has an outline or an image of its own, which a group and an emitter have not.
    bool isFigure() const { return kind != Kind::Group && kind != Kind::Emitter; }
    /// In its own coordinates, without stroke or children. For an emitter, the area in which particles start.
    Rect bounds() const;
    /// How far its stroke can lie outside its bounds.
    double strokeReach() const;

    static const Schema<Part>& schema();
    bool operator==(const Part&) const = default;
};

/// Visits parents before their children, back to front. `Parts` is a vector of parts, const or not.
template <class Parts, class Visit> void forEachPart(Parts& parts, const Visit& visit)
{
    for (auto& part : parts) {
        visit(part);
        forEachPart(part.children, visit);
    }
}

/// Null when there is none.
template <class Parts> auto findPart(Parts& parts, std::string_view name) -> decltype(&parts.front())
{
    for (auto& part : parts) {
        if (part.name == name)
            return &part;
        if (auto* found = findPart(part.children, name))
            return found;
    }
    return nullptr;
}

} // namespace brickloop
