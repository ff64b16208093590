#include "gamecore/draw/Reach.h"

#include "gamecore/draw/Flatten.h"

#include <limits>
#include <unordered_map>

namespace brickloop {

namespace {

constexpr double unboundedReach = std::numeric_limits<double>::infinity();

using TracksByPart = std::unordered_map<std::string, std::vector<const Track*>>;

/// How far past its two values the way to a key can swing, as a multiple of the distance between them.
double overshootOf(const Keyframe& key)
{
    switch (key.easing) {
    case Easing::Spline:
    case Easing::Elastic: return 2;
    case Easing::Back: return key.amplitude;
    case Easing::Power: return key.exponent < 0 ? limits::magnitude : 0;
    default: return 0;
    }
}

/// The largest size of a number that starts no larger than `base`, once the track has played over it.
double largestUnder(const Track& track, double base)
{
    double largest = base;
    double overshoot = 0;
    for (const Keyframe& key : track.keys) {
        if (const auto* number = std::get_if<double>(&key.value))
            largest = std::max(largest, std::abs(*number));
        overshoot = std::max(overshoot, overshootOf(key));
    }
    return track.stride != 0 ? limits::magnitude : largest * (1 + 2 * overshoot) + (track.additive ? base : 0);
}

double reachOfParticles(const Emitter& emitter, const Part& part)
{
    const double fastest = std::abs(emitter.speed) * (1 + emitter.push) + std::abs(emitter.gravity) * emitter.life;
    return 2 * part.bounds().reach() + fastest * (emitter.life + emitter.stretch) + 2 * emitter.size;
}

double reachInParent(const Part& part, const TracksByPart& tracks)
{
    if (part.text.find('{') != std::string::npos)
        return unboundedReach;
    Part widest = part;
    widest.children.clear();
    double inside = 0;
    if (const auto found = tracks.find(part.name); found != tracks.end()) {
        for (const Track* track : found->second) {
            const BoundField<Part>* property = findField<Part>(track->property);
            if (property && property->kind == FieldKind::Number) {
                const double base = std::abs(std::get<double>(property->get(widest)));
                property->set(widest, std::min(largestUnder(*track, base), property->max));
            } else if (track->property == "stroke") {
                widest.stroke = Paint::solid({});
            } else if (track->property == "path") {
                for (const Keyframe& key : track->keys) {
                    const double reach = Path::parse(std::get<std::string>(key.value))->bounds().reach();
                    inside = std::max(inside, (reach + part.path.bounds().reach()) * (1 + 2 * overshootOf(key)));
                }
            }
        }
    }
    inside += part.kind == Part::Kind::Emitter ? reachOfParticles(*widest.emitter, widest) : reachOf(widest).reach();
    for (const Part& child : part.children)
        inside = std::max(inside, reachInParent(child, tracks));
    if (inside == unboundedReach)
        return inside;

    const auto tangent = [](double angle) { return std::abs(sinDegrees(angle) / cosDegrees(angle)); };
    const double stretch = std::max(std::abs(widest.scaleX), std::abs(widest.scaleY)) *
                           (1 + tangent(widest.skewX) + tangent(widest.skewY));
    const double origin = Vec2{widest.originX, widest.originY}.length();
    // A bar moves sideways as it shrinks.
    return Vec2{widest.x, widest.y}.length() + origin + stretch * (origin + inside) * (part.bar.empty() ? 1 : 2);
}

} // namespace

double furthestReach(const Drawing& drawing)
{
    TracksByPart tracks;
    for (const Storyboard& storyboard : drawing.storyboards)
        for (const Track& track : storyboard.tracks)
            tracks[track.part].push_back(&track);
    // Any two storyboards may play at once, and either may be on top.
    for (auto& [part, list] : tracks) {
        const std::vector<const Track*> once = list;
        std::ranges::copy_if(once, std::back_inserter(list), &Track::additive);
    }
    double furthest = 0;
    for (const Part& part : drawing.parts)
        furthest = std::max(furthest, reachInParent(part, tracks));
    double stray = 0;
    for (const Storyboard& storyboard : drawing.storyboards)
        stray = std::max(stray, 3 * storyboard.variation + 2 * storyboard.push);
    return furthest * (1 + stray) + Vec2{drawing.centerX, drawing.centerY}.length();
}

} // namespace brickloop
