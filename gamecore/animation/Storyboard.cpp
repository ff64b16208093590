#include "gamecore/animation/Storyboard.h"

namespace brickloop {

namespace {

constexpr double longestStoryboard = 3600;

Value blendValues(const Value& from, const Value& to, double progress)
{
    if (const auto* number = std::get_if<double>(&from))
        return *number + (std::get<double>(to) - *number) * progress;
    if (const auto* paint = std::get_if<Paint>(&from))
        return blend(*paint, std::get<Paint>(to), progress);
    return from;
}

} // namespace

const Schema<Keyframe>& Keyframe::schema()
{
    static const Schema<Keyframe> fields{
        field("time", &Keyframe::time, "When the value is reached.", {.unit = "s", .min = 0, .max = longestStoryboard}),
        field("easing", &Keyframe::easing, "How the value gets here from the keyframe before.",
              {.choices = {"linear", "discrete", "quadratic", "cubic", "quartic", "quintic", "sine", "circle", "exponential", "back", "elastic", "bounce"}}),
        field("mode", &Keyframe::mode, "Out starts fast and ends gently; in does the opposite.", {.choices = {"out", "in", "in-out"}})
            .onlyIf([](const Keyframe& key) { return key.easing != Easing::Linear && key.easing != Easing::Discrete; }),
    };
    return fields;
}

Value Track::sample(const Value& base, double time) const
{
    const auto next = std::ranges::upper_bound(keys, time, {}, &Keyframe::time);
    const bool isFirst = next == keys.begin();
    const Value& from = isFirst ? base : std::prev(next)->value;
    const double start = isFirst ? 0 : std::prev(next)->time;
    if (next == keys.end() || time <= start)
        return from;
    return blendValues(from, next->value, ease(next->easing, next->mode, (time - start) / (next->time - start)));
}

double Storyboard::passLength() const
{
    if (duration > 0)
        return duration;
    double last = 0;
    for (const Track& track : tracks)
        if (!track.keys.empty())
            last = std::max(last, track.keys.back().time);
    return last;
}

double Storyboard::playingSeconds() const
{
    return passLength() * (reverse ? 2 : 1) * (forever ? 1 : repeat) / speed;
}

std::optional<double> Storyboard::passTime(double seconds) const
{
    const double pass = passLength();
    const double cycle = pass * (reverse ? 2 : 1);
    double time = std::max(0.0, seconds) * speed;
    const bool hasEnded = !forever && time >= cycle * repeat;
    if (hasEnded && !hold)
        return std::nullopt;
    if (cycle == 0)
        return 0.0;
    time = std::fmod(hasEnded ? cycle * repeat : time, cycle);
    if (hasEnded && repeat == std::floor(repeat))
        time = cycle;
    return time > pass ? cycle - time : time;
}

void Storyboard::pose(std::vector<Part>& parts, double time) const
{
    for (const Track& track : tracks) {
        Part* const part = findPart(parts, track.part);
        const BoundField<Part>* const property = findField<Part>(track.property);
        if (!part || !property)
            continue;
        Value value = track.sample(property->get(*part), time);
        // Some easings overshoot.
        if (auto* number = std::get_if<double>(&value))
            *number = std::clamp(*number, property->min, property->max);
        property->set(*part, value);
    }
}

const Schema<Storyboard>& Storyboard::schema()
{
    static const Schema<Storyboard> fields{
        field("name", &Storyboard::name, "What rules call it."),
        field("duration", &Storyboard::duration, "The length of one pass; 0 ends it at the last keyframe.", {.unit = "s", .min = 0, .max = longestStoryboard}),
        field("speed", &Storyboard::speed, "2 plays twice as fast.", {.min = 0.01, .max = 100}),
        field("repeat", &Storyboard::repeat, "How many times it plays.", {.min = 0.01, .max = 10000})
            .onlyIf([](const Storyboard& storyboard) { return !storyboard.forever; }),
        field("forever", &Storyboard::forever, "Repeats without end."),
        field("reverse", &Storyboard::reverse, "Plays backwards after each pass."),
        field("hold", &Storyboard::hold, "Keeps the last values when it ends."),
    };
    return fields;
}

} // namespace brickloop
