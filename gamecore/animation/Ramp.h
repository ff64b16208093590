#pragma once

#include "gamecore/base/Field.h"

namespace brickloop {

/// A value that changes over a particle's life, from 0 to 1. Its text is its points: "0 1, 0.5 0.8, 1 0".
template <class T> struct Ramp {
    struct Point {
        double at = 0;
        T value{};

        bool operator==(const Point&) const = default;
    };

    /// At least one, in order.
    std::vector<Point> points;

    static Result<Ramp> parse(const std::string& text);
    std::string text() const;
    /// Constant before the first point and after the last.
    T at(double fraction) const;
    bool operator==(const Ramp&) const = default;
};

/// Values from 0 to 1, interpolated by a monotone cubic, which never overshoots.
using Curve = Ramp<double>;
using Gradient = Ramp<Color>;

template <class T> struct FieldTraits<Ramp<T>> {
    static void describe(Field& field)
    {
        field.kind = std::is_same_v<T, Color> ? FieldKind::Gradient : FieldKind::Curve;
        field.checkSyntax = [](const std::string& text) { return Ramp<T>::parse(text).map([](const Ramp<T>&) {}); };
    }
    static Value toValue(const Ramp<T>& ramp, const Field&) { return ramp.text(); }
    static Ramp<T> fromValue(const Value& value, const Field&)
    {
        return Ramp<T>::parse(std::get<std::string>(value)).value();
    }
};

} // namespace brickloop
