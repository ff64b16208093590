#include "gamecore/animation/Part.h"

namespace brickloop {

namespace {

Schema<Part> withEmitterFields(Schema<Part> fields)
{
    for (const BoundField<Emitter>& inner : Emitter::schema()) {
        BoundField<Part>& outer = fields.emplace_back();
        static_cast<Field&>(outer) = inner;
        outer.read = [&inner](const Part& part, const Field&) {
            return part.emitter.sharesWith(Emitter::defaults()) ? inner.initial : inner.get(*part.emitter);
        };
        outer.write = [&inner](Part& part, const Value& value, const Field&) {
            if (inner.get(*part.emitter) != value)
                inner.set(part.emitter.edit(), value);
        };
        outer.relevant = [&inner](const Part& part) {
            return part.kind == Part::Kind::Emitter && inner.appliesTo(*part.emitter);
        };
    }
    return fields;
}

} // namespace

Transform Part::transform() const
{
    const Vec2 origin{originX, originY};
    Transform result = Transform::pose(Vec2{x, y} + origin, rotation, {1, 1});
    if (skewX != 0 || skewY != 0) {
        const auto tangent = [](double angle) { return sinDegrees(angle) / cosDegrees(angle); };
        result = result * Transform{{1, tangent(skewY)}, {tangent(skewX), 1}, {}};
    }
    return result * Transform::pose({}, 0, {scaleX, scaleY}) * Transform::translation(-origin);
}

Rect Part::bounds() const
{
    return kind == Kind::Path ? path.bounds() : kind == Kind::Group ? Rect() : Rect::around({}, {width, height});
}

double Part::strokeReach() const
{
    if (stroke.kind == Paint::Kind::None)
        return 0;
    const bool hasCorners = kind == Kind::Path || kind == Kind::Text;
    return strokeWidth * (hasCorners && join == Join::Miter ? miterLimit : cap == Cap::Square ? 0.75 : 0.5);
}

const Schema<Part>& Part::schema()
{
    constexpr auto hasSize = [](const Part& part) {
        return part.kind == Kind::Emitter
                   ? part.emitter->shape != Emitter::Area::Point || part.emitter->particle == Emitter::Look::Shards
                   : part.kind != Kind::Group && part.kind != Kind::Path;
    };
    constexpr auto isPainted = [](const Part& part) { return part.isFigure() && part.kind != Kind::Image; };
    constexpr auto isBuiltInText = [](const Part& part) { return part.kind == Kind::Text && part.font.empty(); };
    constexpr auto isImage = [](const Part& part) { return part.kind == Kind::Image; };
    constexpr auto isText = [](const Part& part) { return part.kind == Kind::Text; };
    constexpr auto isStroked = [](const Part& part) { return part.stroke.kind != Paint::Kind::None; };
    const auto pixels = [] { return FieldOptions{.unit = "px", .animatable = true}; };
    const auto size = [] { return FieldOptions{.unit = "px", .min = 0, .animatable = true}; };
    const auto skew = [] { return FieldOptions{.unit = "°", .min = -89, .max = 89, .animatable = true}; };
    static const Schema<Part> fields = withEmitterFields({
        field("name", &Part::name, "What the timeline calls it."),
        field("kind", &Part::kind, "What it draws.",
              {.choices = {"group", "rectangle", "ellipse", "path", "image", "text", "emitter"}}),
        field("x", &Part::x, "Its position, to the right.", pixels()),
        field("y", &Part::y, "Its position, downwards.", pixels()),
        field("rotation", &Part::rotation, "Clockwise, about its origin.", {.unit = "°", .animatable = true}),
        field("opacity", &Part::opacity, "0 is invisible and 1 solid.", {.min = 0, .max = 1, .animatable = true}),
        field("scaleX", &Part::scaleX, "1 is its own width.", {.min = -1000, .max = 1000, .animatable = true}),
        field("scaleY", &Part::scaleY, "1 is its own height.", {.min = -1000, .max = 1000, .animatable = true}),
        field("width", &Part::width, "Its width before scaling.", size()).onlyIf(hasSize),
        field("height", &Part::height, "Its height before scaling.", size()).onlyIf(hasSize),
        field("fill", &Part::fill, "The colour inside.", {.animatable = true}).onlyIf(isPainted),
        field("stroke", &Part::stroke, "The colour of the outline. A text's lies behind its letters.",
              {.animatable = true})
            .onlyIf(isPainted),
        field("strokeWidth", &Part::strokeWidth, "The thickness of the outline.", size()).onlyIf(isPainted),
        field("tinted", &Part::tinted, "Multiplies its colours by the sprite type's tint.")
            .onlyIf([](const Part& part) { return part.kind != Kind::Group; }),
        field("visible", &Part::visible, "Whether it and its children show.", {.animatable = true}),
        field("cornerRadius", &Part::cornerRadius, "Rounds the corners.", size()).onlyIf([](const Part& part) {
            return part.kind == Kind::Rectangle;
        }),
        field("path", &Part::path, "SVG path data, with M, L, H, V, Q, C and Z.", {.animatable = true})
            .onlyIf([](const Part& part) { return part.kind == Kind::Path; }),
        field("image", &Part::image, "The image that it shows.", {.refers = RefKind::Image, .optional = true})
            .onlyIf(isImage),
        field("columns", &Part::columns, "Cuts a sprite sheet into this many frames across.", {.min = 1, .max = 1024})
            .onlyIf(isImage),
        field("rows", &Part::rows, "Cuts a sprite sheet into this many frames down.", {.min = 1, .max = 1024})
            .onlyIf(isImage),
        field("frame", &Part::frame, "Which frame shows, from 0, row by row.",
              {.min = 0, .max = 1 << 20, .animatable = true})
            .onlyIf(isImage),
        field("text", &Part::text, "In play, an expression in braces shows its value: Score {score}.",
              {.isTemplate = true})
            .onlyIf(isText),
        field("fontSize", &Part::fontSize, "The size of the letters.", {.unit = "px", .min = 1, .max = 1000})
            .onlyIf(isText),
        field("bold", &Part::bold, "Heavier letters.").onlyIf(isBuiltInText),
        field("align", &Part::align, "Where the text sits in its box.", {.choices = {"center", "left", "right"}})
            .onlyIf(isText),
        field("skewX", &Part::skewX, "Slants it sideways.", skew()),
        field("skewY", &Part::skewY, "Slants it up or down.", skew()),
        field("originX", &Part::originX, "The point that it turns and scales about.", pixels()),
        field("originY", &Part::originY, "The point that it turns and scales about.", pixels()),
        field("clip", &Part::clip, "Path data. Only what lies inside it shows."),
        field("shownIf", &Part::shownIf, "In play, it shows only while this holds.",
              {.yields = ValueType::Truth, .optional = true}),
        field("bar", &Part::bar, "In play, it shrinks towards its left edge to this fraction, from 0 to 1.",
              {.yields = ValueType::Number, .optional = true}),
        field("fillRule", &Part::fillRule, "Even-odd leaves a hole wherever outlines overlap.",
              {.choices = {"even-odd", "nonzero"}})
            .onlyIf([](const Part& part) { return part.kind == Kind::Path; }),
        field("cap", &Part::cap, "The ends of lines and dashes.", {.choices = {"round", "flat", "square"}})
            .onlyIf(isStroked),
        field("join", &Part::join, "The corners of the outline.", {.choices = {"round", "miter", "bevel"}})
            .onlyIf(isStroked),
        field("dashes", &Part::dashes, "Lengths of dashes and gaps, in stroke widths, such as 3 2.").onlyIf(isStroked),
        field("dashOffset", &Part::dashOffset, "Slides the dashes along, in stroke widths.", {.animatable = true})
            .onlyIf([](const Part& part) { return !part.dashes.empty(); }),
        field("italic", &Part::italic, "Slanted letters.").onlyIf(isText),
        field("wrap", &Part::wrap, "Lines break to fit its width. Those that do not fit its height run on below.")
            .onlyIf(isText),
        field("font", &Part::font, "One of the game's fonts, or with none the built-in one.",
              {.refers = RefKind::Font, .optional = true})
            .onlyIf(isText),
        field("blend", &Part::blend,
              "Add brightens what lies behind it, as light does. Multiply darkens it, as a shadow.",
              {.choices = {"normal", "add", "multiply"}}),
    });
    return fields;
}

} // namespace brickloop
