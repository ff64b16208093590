#pragma once

#include "gamecore/base/Field.h"
#include "gamecore/geometry/Rect.h"

#include <array>
#include <memory>
#include <span>

namespace brickloop {

/// An immutable outline, cheap to copy. Its text is SVG path data with the commands M, L, H, V, Q, C and Z.
class Path {
public:
    struct Segment {
        enum class Kind { Move, Line, Cubic, Close };

        Kind kind = Kind::Move;
        Vec2 end;
        std::array<Vec2, 2> controls;
    };

    static Result<Path> parse(const std::string& text);
    static Path polygon(std::span<const Vec2> corners);

    const std::string& text() const { return m_data->text; }
    const std::vector<Segment>& segments() const { return m_data->segments; }
    /// Includes the control points.
    Rect bounds() const { return m_data->bounds; }
    /// The end of each segment, without consecutive repeats or a last point that equals the first.
    std::vector<Vec2> corners() const;

    bool operator==(const Path& other) const { return text() == other.text(); }

private:
    struct Data {
        std::string text;
        std::vector<Segment> segments;
        Rect bounds;
    };

    std::shared_ptr<const Data> m_data = std::make_shared<Data>();
};

template <> struct FieldTraits<Path> {
    static void describe(Field& field)
    {
        field.kind = FieldKind::Path;
        field.checkSyntax = [](const std::string& text) { return Path::parse(text).map([](const Path&) {}); };
    }
    static Value toValue(const Path& path, const Field&) { return path.text(); }
    static Path fromValue(const Value& value, const Field&)
    {
        return Path::parse(std::get<std::string>(value)).value();
    }
};

} // namespace brickloop
