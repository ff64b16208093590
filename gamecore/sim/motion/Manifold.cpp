#include "gamecore/sim/motion/Manifold.h"

namespace brickloop {

namespace {

constexpr std::size_t mostSurfaces = 8;

bool isSameSurface(const Hit& one, const Hit& another)
{
    return one.obstacle == another.obstacle && one.surface.normal.dot(another.surface.normal) > sameFacing;
}

/// The vector nearest to `wanted` that has at least `least(surface)` along the normal of every surface. In a plane that
/// is `wanted` itself, its projection on one limit, or the point where two limits cross.
template <class Least> std::optional<Vec2> nearestAllowed(Vec2 wanted, std::span<const Hit> hits, const Least& least)
{
    std::optional<Vec2> best;
    const auto consider = [&](Vec2 candidate) {
        const auto allows = [&](const Hit& hit) {
            return candidate.dot(hit.surface.normal) >= least(hit.surface) - 1e-10;
        };
        if ((!best || (candidate - wanted).length() < (*best - wanted).length()) && std::ranges::all_of(hits, allows))
            best = candidate;
    };
    consider(wanted);
    if (best)
        return best;
    for (std::size_t index = 0; index < hits.size(); ++index) {
        const Surface& one = hits[index].surface;
        consider(wanted + one.normal * (least(one) - wanted.dot(one.normal)));
        for (const Hit& later : hits.subspan(index + 1)) {
            const Surface& another = later.surface;
            if (const double spread = one.normal.cross(another.normal); std::abs(spread) > 1e-9)
                consider(Vec2{least(one) * another.normal.y - least(another) * one.normal.y,
                              least(another) * one.normal.x - least(one) * another.normal.x} /
                         spread);
        }
    }
    return best;
}

} // namespace

bool Manifold::holds(const Hit& hit) const
{
    return std::ranges::any_of(m_hits, [&](const Hit& known) { return isSameSurface(known, hit); });
}

void Manifold::add(const Hit& hit)
{
    std::erase_if(m_hits, [&](const Hit& known) { return isSameSurface(known, hit); });
    if (m_hits.size() == mostSurfaces)
        m_hits.erase(m_hits.begin());
    m_hits.push_back(hit);
}

bool Manifold::cradles(Vec2 pull) const
{
    // In px/s. Sprites at rest keep a trace of speed from rounding.
    constexpr double still = 1e-6;
    const auto sinks = [](const Hit& hit) { return hit.surface.sinking > still; };
    const auto slants = [&](const Hit& hit) { return hit.surface.normal.dot(m_hits[0].surface.normal) <= sameFacing; };
    return std::ranges::any_of(m_hits, slants) && std::ranges::none_of(m_hits, sinks) &&
           allowedVelocity(pull).length() < 100 * still;
}

Vec2 Manifold::allowedVelocity(Vec2 wanted) const
{
    return nearestAllowed(wanted, m_hits, [](const Surface& surface) { return -surface.sinking; }).value_or(Vec2());
}

std::optional<Vec2> Manifold::allowedMotion(Vec2 wanted) const
{
    // Between surfaces that are nearly parallel, giving way would take a great speed.
    constexpr double greatestGain = 8;
    const std::optional<Vec2> allowed =
        nearestAllowed(wanted, m_hits, [](const Surface& surface) { return surface.motion.dot(surface.normal); });
    double fastest = wanted.length();
    for (const Hit& hit : m_hits)
        fastest = std::max(fastest, hit.surface.motion.length());
    return allowed && allowed->length() <= greatestGain * fastest ? allowed : std::nullopt;
}

} // namespace brickloop
