#include "gamecore/animation/Ramp.h"

namespace brickloop {

namespace {

/// Takes the first word off a text.
std::string_view takeWord(std::string_view& text)
{
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    const std::string_view word = text.substr(0, text.find(' '));
    text.remove_prefix(word.size());
    return word;
}

std::optional<double> parseFraction(std::string_view text)
{
    const std::optional<double> number = parseNumber(text);
    return number && *number >= 0 && *number <= 1 ? number : std::nullopt;
}

/// The harmonic mean of the slopes on either side, with which a cubic stays between its two points.
double slopeAt(const std::vector<Curve::Point>& points, std::size_t index)
{
    const auto slopeTo = [&](std::size_t end) {
        const double width = points[end].at - points[end - 1].at;
        return width > 0 ? (points[end].value - points[end - 1].value) / width : 0;
    };
    const double before = slopeTo(std::max<std::size_t>(index, 1));
    const double after = slopeTo(std::min(index + 1, points.size() - 1));
    return before * after > 0 ? 2 * before * after / (before + after) : 0;
}

} // namespace

template <class T> Result<Ramp<T>> Ramp<T>::parse(const std::string& text)
{
    Ramp ramp;
    for (std::size_t start = 0; start <= text.size();) {
        std::string_view point = std::string_view(text).substr(start, text.find(',', start) - start);
        start += point.size() + 1;
        const std::optional<double> place = parseFraction(takeWord(point));
        std::optional<T> value;
        if constexpr (std::is_same_v<T, Color>)
            value = parseColor(takeWord(point));
        else
            value = parseFraction(takeWord(point));
        if (!place || !value || !isBlank(point))
            return std::is_same_v<T, Color>
                       ? failure("Each point is a place from 0 to 1 and a colour, as in “0 #ffff00, 1 #ff0000”.")
                       : failure(
                             "Each point is a place from 0 to 1 and a value from 0 to 1, as in “0 1, 0.5 0.8, 1 0”.");
        if (ramp.points.size() == limits::rampPoints)
            return failure("It can have at most {} points.", limits::rampPoints);
        ramp.points.insert(std::ranges::upper_bound(ramp.points, *place, {}, &Point::at), {*place, *value});
    }
    return ramp;
}

template <class T> std::string Ramp<T>::text() const
{
    Names all;
    for (const Point& point : points) {
        if constexpr (std::is_same_v<T, Color>)
            all.push_back(fmt::format("{} {}", point.at, formatColor(point.value)));
        else
            all.push_back(fmt::format("{} {}", point.at, point.value));
    }
    return join(all, ", ");
}

template <class T> T Ramp<T>::at(double fraction) const
{
    const auto next = std::ranges::upper_bound(points, fraction, {}, &Point::at);
    if (next == points.begin() || next == points.end())
        return (next == points.begin() ? points.front() : points.back()).value;
    const Point& from = *std::prev(next);
    const double width = next->at - from.at;
    const double share = (fraction - from.at) / width;
    if constexpr (std::is_same_v<T, Color>) {
        return blend(from.value, next->value, share);
    } else {
        const auto index = static_cast<std::size_t>(next - points.begin());
        const double bend = (1 - share) * slopeAt(points, index - 1) - share * slopeAt(points, index);
        const double value = from.value + (next->value - from.value) * share * share * (3 - 2 * share) +
                             width * share * (1 - share) * bend;
        return std::isfinite(value) ? std::clamp(value, 0.0, 1.0) : from.value;
    }
}

template struct Ramp<double>;
template struct Ramp<Color>;

} // namespace brickloop
