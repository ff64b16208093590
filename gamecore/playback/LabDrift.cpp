#include "gamecore/playback/LabDrift.h"

#include <algorithm>

namespace brickloop {

namespace {

const Sprite* twinIn(const World& world, const Sprite& sprite)
{
    const int index = world.indexOf(sprite.id);
    return index >= 0 && world.sprites[index].type == sprite.type ? &world.sprites[index] : nullptr;
}

void addSpritesWithNoTwin(Drift& drift, const World& world, const World& other)
{
    // Each search goes through all the other run's sprites.
    constexpr int mostSearches = 16;
    int count = 0;
    for (const Sprite& sprite : world.sprites) {
        if (twinIn(other, sprite) || ++count > mostSearches || other.sprites.empty())
            continue;
        const auto distance = [&](const Sprite& each) { return (each.position - sprite.position).length(); };
        drift.pixels = std::max(drift.pixels, distance(*std::ranges::min_element(other.sprites, {}, distance)));
    }
    drift.differences += count;
}

} // namespace

Drift measureDrift(const World& shown, const World& exact, double ahead)
{
    Drift drift;
    for (const Sprite& sprite : shown.sprites) {
        if (const Sprite* twin = twinIn(exact, sprite)) {
            const Vec2 place = twin->position - (twin->position - twin->previousPosition) * ahead;
            drift.pixels = std::max(drift.pixels, (sprite.position - place).length());
        }
    }
    addSpritesWithNoTwin(drift, shown, exact);
    addSpritesWithNoTwin(drift, exact, shown);
    for (std::size_t index = 0; index < shown.variables.size(); ++index)
        drift.differences += shown.variables[index] == exact.variables[index] ? 0 : 1;
    return drift;
}

} // namespace brickloop
