#include "gamecore/animation/Drawing.h"

#include <map>

namespace brickloop {

namespace {

double highestKey(const Track& track, double base)
{
    for (const Keyframe& key : track.keys)
        base = std::max(base, std::get<double>(key.value));
    return base;
}

} // namespace

double Drawing::effectSeconds(const Storyboard& storyboard) const
{
    const double playing = storyboard.playingSeconds();
    // By emitter: its last birth, and its longest life.
    std::map<std::string_view, std::pair<double, double>> emitters;
    forEachPart(parts, [&](const Part& part) {
        if (part.kind == Part::Kind::Emitter)
            emitters[part.name] = {part.emitter->rate > 0 ? playing : 0, part.emitter->life};
    });
    for (const Track& track : storyboard.tracks) {
        const auto found = emitters.find(track.part);
        if (found == emitters.end() || track.keys.empty())
            continue;
        auto& [lastBirth, life] = found->second;
        const bool isPlain = storyboard.timing == Timing() && track.timing == Timing() && track.groups.empty();
        if (track.property == "life")
            life = highestKey(track, life);
        else if (track.property == "burst" || (track.property == "rate" && track.keys.back().value == Value(0.0)))
            lastBirth = std::max(lastBirth, isPlain ? track.lastKeyTime() : playing);
        else if (track.property == "rate")
            lastBirth = playing;
    }
    double seconds = playing;
    for (const auto& [part, times] : emitters)
        seconds = std::max(seconds, times.first + times.second);
    return seconds;
}

double Drawing::particleSeconds() const
{
    double seconds = 0;
    forEachPart(parts, [&](const Part& part) {
        seconds = std::max(seconds, part.kind == Part::Kind::Emitter ? part.emitter->life : 0);
    });
    for (const Storyboard& storyboard : storyboards)
        for (const Track& track : storyboard.tracks)
            if (seconds > 0 && track.property == "life")
                seconds = highestKey(track, seconds);
    return seconds;
}

const Schema<Drawing>& Drawing::schema()
{
    static const Schema<Drawing> fields{
        field("name", &Drawing::name, "What sprite types and rules call it."),
        field("width", &Drawing::width, "The width of its frame.", {.unit = "px", .min = 1, .max = 100'000}),
        field("height", &Drawing::height, "The height of its frame.", {.unit = "px", .min = 1, .max = 100'000}),
        field("centerX", &Drawing::centerX, "The middle of the frame, which sits at a sprite's position.",
              {.unit = "px"}),
        field("centerY", &Drawing::centerY, "The middle of the frame, which sits at a sprite's position.",
              {.unit = "px"}),
    };
    return fields;
}

} // namespace brickloop
