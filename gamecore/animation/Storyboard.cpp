#include "gamecore/animation/Storyboard.h"

#include "gamecore/geometry/Morph.h"

#include <algorithm>
#include <cmath>

namespace brickloop {

namespace {

Timing playedOnce(Timing timing)
{
    if (timing.forever) {
        timing.forever = false;
        timing.repeat = 1;
        timing.repeatSeconds = 0;
    }
    return timing;
}

/// When the track ends, with its groups from `depth` inwards, on the parent clock of the group at `depth`.
double trackEnd(const Track& track, std::size_t depth, bool endlessCountsOnce = false)
{
    const auto endOf = [&](const Timing& timing, double natural) {
        return (endlessCountsOnce ? playedOnce(timing) : timing).end(natural);
    };
    double end = endOf(track.timing, track.lastKeyTime());
    for (std::size_t group = track.groups.size(); group > depth; --group)
        end = endOf(track.groups[group - 1], std::max(0.0, end));
    return std::max(0.0, end);
}

/// The time in the innermost of a track's groups.
std::optional<double> clockInGroups(const Track& track, double passTime)
{
    std::optional<double> clock = passTime;
    for (std::size_t depth = 0; clock && depth < track.groups.size(); ++depth)
        clock = track.groups[depth].passTime(*clock, trackEnd(track, depth + 1));
    return clock;
}

Value valueOfKeys(const Track& track, const Value& base, double time)
{
    const std::vector<Keyframe>& keys = track.keys;
    // The slack lets a clock that adds up sixtieths meet a key at the same tick as a seek to its time does.
    const auto next = std::ranges::upper_bound(keys, time + 1e-9, {}, &Keyframe::time);
    const bool isFirst = next == keys.begin();
    const Value& from = isFirst ? base : std::prev(next)->value;
    const double start = isFirst ? 0 : std::prev(next)->time;
    if (next == keys.end() || time <= start)
        return from;
    return blendValues(track.property, from, next->value, next->progress((time - start) / (next->time - start)));
}

Paint withPiece(Paint paint, const Paint& source, Track::Piece piece, std::size_t index)
{
    const bool hasStop = index < std::min(paint.stops.size(), source.stops.size());
    if (piece == Track::Piece::StopColor && hasStop)
        paint.stops[index].color = source.stops[index].color;
    else if (piece == Track::Piece::StopOffset && hasStop)
        paint.stops[index].offset = source.stops[index].offset;
    else if (piece == Track::Piece::Geometry && index < paint.geometry.size())
        paint.geometry.at(index) = source.geometry.at(index);
    return paint;
}

double naturalLength(const Storyboard& storyboard, bool endlessCountsOnce = false)
{
    double length = 0;
    for (const Track& track : storyboard.tracks)
        length = std::max(length, trackEnd(track, 0, endlessCountsOnce));
    for (const Cue& cue : storyboard.cues)
        length = std::max(length, cue.time);
    return length;
}

} // namespace

Value blendValues(std::string_view property, const Value& from, const Value& to, double progress)
{
    if (const auto* number = std::get_if<double>(&from))
        return *number + (std::get<double>(to) - *number) * progress;
    if (const auto* paint = std::get_if<Paint>(&from))
        return blend(*paint, std::get<Paint>(to), progress);
    if (property != "path" || progress == 0 || from == to)
        return from;
    const auto pathOf = [](const Value& text) { return Path::parse(std::get<std::string>(text)).value(); };
    return morph(pathOf(from), pathOf(to), progress);
}

double Keyframe::progress(double fraction) const
{
    return easing == Easing::Spline
               ? easeAlongSpline({x1, y1}, {x2, y2}, fraction)
               : ease(easing, mode, fraction, {exponent, amplitude, swings, springiness, bounciness});
}

const Schema<Keyframe>& Keyframe::schema()
{
    constexpr auto isSpline = [](const Keyframe& key) { return key.easing == Easing::Spline; };
    static const Schema<Keyframe> fields{
        field("time", &Keyframe::time, "When the value is reached.", {.unit = "s", .min = 0, .max = longestStoryboard}),
        field("easing", &Keyframe::easing, "How the value gets here from the keyframe before.",
              {.choices = {"linear", "discrete", "spline", "quadratic", "cubic", "quartic", "quintic", "sine", "circle",
                           "exponential", "back", "elastic", "bounce", "power"}}),
        field("mode", &Keyframe::mode, "Out starts fast and ends gently; in does the opposite.",
              {.choices = {"out", "in", "in-out"}})
            .onlyIf([](const Keyframe& key) { return key.easing > Easing::Spline; }),
        field("x1", &Keyframe::x1, "The time of the first control point.", {.min = 0, .max = 1}).onlyIf(isSpline),
        field("y1", &Keyframe::y1, "The progress of the first control point.", {.min = -2, .max = 3}).onlyIf(isSpline),
        field("x2", &Keyframe::x2, "The time of the second control point.", {.min = 0, .max = 1}).onlyIf(isSpline),
        field("y2", &Keyframe::y2, "The progress of the second control point.", {.min = -2, .max = 3}).onlyIf(isSpline),
        field("exponent", &Keyframe::exponent, "Higher bends the curve more.", {.min = -100, .max = 100})
            .onlyIf(
                [](const Keyframe& key) { return key.easing == Easing::Exponential || key.easing == Easing::Power; }),
        field("amplitude", &Keyframe::amplitude, "How far it pulls back.", {.min = 0, .max = 100})
            .onlyIf([](const Keyframe& key) { return key.easing == Easing::Back; }),
        field("swings", &Keyframe::swings, "How many times it swings or bounces.", {.min = 0, .max = 100})
            .onlyIf([](const Keyframe& key) { return key.easing == Easing::Elastic || key.easing == Easing::Bounce; }),
        field("springiness", &Keyframe::springiness, "Higher makes the swings die down sooner.", {.min = 0, .max = 100})
            .onlyIf([](const Keyframe& key) { return key.easing == Easing::Elastic; }),
        field("bounciness", &Keyframe::bounciness, "Each bounce is lower by this factor.", {.min = 1, .max = 100})
            .onlyIf([](const Keyframe& key) { return key.easing == Easing::Bounce; }),
    };
    return fields;
}

int Track::timesReached(double moment, double passTime) const
{
    const std::optional<double> clock = clockInGroups(*this, passTime);
    return clock ? timing.timesReached(moment, *clock, lastKeyTime()) : 0;
}

Value Track::sample(const Value& base, double passTime) const
{
    const std::optional<double> clock = clockInGroups(*this, passTime);
    const std::optional<double> time = clock ? timing.passTime(*clock, lastKeyTime()) : std::nullopt;
    if (!time)
        return base;
    if (const auto* number = std::get_if<double>(&base)) {
        const int repeats = stride == 0 ? 0 : timing.timesReached(0, *clock, lastKeyTime()) - 1;
        return std::get<double>(valueOfKeys(*this, additive ? 0 : *number, *time)) + (additive ? *number : 0) +
               repeats * stride;
    }
    Value value = valueOfKeys(*this, base, *time);
    if (const auto* paint = std::get_if<Paint>(&base); paint && piece != Piece::Whole)
        return withPiece(*paint, std::get<Paint>(value), piece, pieceIndex);
    return value;
}

void Track::pose(Part& target, const BoundField<Part>& animated, double passTime) const
{
    Value value = sample(animated.get(target), passTime);
    // Some easings overshoot.
    if (auto* number = std::get_if<double>(&value))
        *number = std::clamp(*number, animated.min, animated.max);
    animated.set(target, value);
}

const Schema<Track>& Track::schema()
{
    constexpr auto isPaint = [](const Track& track) { return track.property == "fill" || track.property == "stroke"; };
    constexpr auto isNumber = [](const Track& track) {
        const Field* animated = findField<Part>(track.property);
        return animated && animated->kind == FieldKind::Number;
    };
    static const Schema<Track> fields{
        field("additive", &Track::additive, "Adds its values to what the part has, rather than replacing it.")
            .onlyIf(isNumber),
        field("stride", &Track::stride, "Is added once more with each repeat.").onlyIf(isNumber),
        field("piece", &Track::piece, "Changes only this much of a gradient.",
              {.choices = {"whole", "stop-color", "stop-offset", "geometry"}})
            .onlyIf(isPaint),
        field("pieceIndex", &Track::pieceIndex, "Which stop, or which of the geometry's four numbers, from 0.",
              {.min = 0})
            .onlyIf([](const Track& track) { return track.piece != Piece::Whole; }),
    };
    return fields;
}

const Schema<Cue>& Cue::schema()
{
    static const Schema<Cue> fields{
        field("time", &Cue::time, "When it happens.", {.unit = "s", .min = 0, .max = longestStoryboard}),
        field("sound", &Cue::sound, "One of the game's sounds.", {.refers = RefKind::Sound, .optional = true}),
        field("shake", &Cue::shake, "Shakes the camera by this much.", {.unit = "px", .min = 0, .max = 100}),
        field("freeze", &Cue::freeze, "Holds the game still for this long. What happens in it does not change.",
              {.unit = "s", .min = 0, .max = 0.5}),
    };
    return fields;
}

double Storyboard::passLength() const
{
    return timing.passLength(naturalLength(*this, true));
}

double Storyboard::playingSeconds() const
{
    return playedOnce(timing).end(naturalLength(*this, true));
}

bool Storyboard::isEndless() const
{
    return std::isinf(timing.end(naturalLength(*this)));
}

double Storyboard::contentLength() const
{
    return naturalLength(*this);
}

std::optional<double> Storyboard::passTime(double seconds) const
{
    return timing.passTime(std::max(0.0, seconds), naturalLength(*this));
}

void Storyboard::pose(std::vector<Part>& parts, double time) const
{
    for (const Track& track : tracks) {
        Part* const part = findPart(parts, track.part);
        const BoundField<Part>* const property = findField<Part>(track.property);
        if (part && property)
            track.pose(*part, *property, time);
    }
}

std::vector<Cue> Storyboard::cuesDue(double from, double to) const
{
    // Keeps the ends of a stretch off the round times that cues have, where rounding could count one twice or never.
    constexpr double slack = 1e-7;
    std::vector<Cue> due;
    for (const Cue& cue : cues) {
        const auto plays = [&](double seconds) {
            return seconds < slack ? 0 : timing.timesReached(cue.time, seconds + slack, naturalLength(*this));
        };
        if (plays(to) > plays(from))
            due.push_back(cue);
    }
    return due;
}

const Schema<Storyboard>& Storyboard::schema()
{
    static const Schema<Storyboard> fields{
        field("name", &Storyboard::name, "What rules call it."),
        field("fadeIn", &Storyboard::fadeIn,
              "When it starts on a sprite, the pose from before blends into it for this long.",
              {.unit = "s", .min = 0, .max = 10}),
        field("variation", &Storyboard::variation, "How much the ways and turns of its parts differ from play to play.",
              {.min = 0, .max = 1}),
        field("push", &Storyboard::push,
              "In an effect, parts also go this share of their way in the direction of the hit.", {.min = 0, .max = 4}),
    };
    return fields;
}

} // namespace brickloop
