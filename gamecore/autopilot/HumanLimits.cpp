#include "gamecore/autopilot/HumanLimits.h"

#include "gamecore/autopilot/Strategy.h"

namespace brickloop {
namespace {

/// Roughly normal, with a standard deviation of 1.
double scatter(Random& random)
{
    double sum = 0;
    for (int draw = 0; draw < 3; ++draw)
        sum += random.between(-1, 1);
    return sum;
}

/// Moves each change of the keys and the button, keeping their order.
void mistime(std::span<const Input> intended, const Input& before, std::vector<Input>& actual, Random& random,
             double lapses)
{
    constexpr double usualTicksOff = 2;
    constexpr double ticksOffInALapse = 9;
    const auto buttonsOf = [](const Input& input) { return std::pair(input.held, input.pointerDown); };
    const auto count = static_cast<int>(intended.size());
    auto buttons = buttonsOf(before);
    int filled = 0;
    int earliest = 0;
    for (int tick = 0; tick <= count; ++tick) {
        if (tick < count && buttonsOf(intended[tick]) == buttons)
            continue;
        const double ticksOff = random.fraction() < lapses ? ticksOffInALapse : usualTicksOff;
        const int moved = tick + static_cast<int>(std::lround(ticksOff * scatter(random)));
        for (const int end = tick == count ? count : std::min(std::max(moved, earliest), count); filled < end; ++filled)
            std::tie(actual[filled].held, actual[filled].pointerDown) = buttons;
        earliest = filled + 1;
        if (tick < count)
            buttons = buttonsOf(intended[tick]);
    }
}

void misaim(std::vector<Input>& inputs, std::optional<Vec2> pointer, Random& random)
{
    constexpr double shareOfTheWayInATick = 0.35;
    constexpr double pixelsOff = 3;
    // As Fitts's law has it, a quicker movement is less exact.
    constexpr double offPerPixelMoved = 0.12;
    Vec2 aimedAt = pointer.value_or(Vec2());
    Vec2 error;
    for (std::size_t tick = 0; tick < inputs.size(); ++tick) {
        if (!inputs[tick].pointer)
            continue;
        const Vec2 aim = *inputs[tick].pointer;
        if (tick % reactionTicks == 0) {
            const Vec2 next = inputs[std::min(tick + reactionTicks, inputs.size()) - 1].pointer.value_or(aim);
            const double off = pixelsOff + offPerPixelMoved * (next - std::exchange(aimedAt, next)).length();
            error = Vec2{scatter(random), scatter(random)} * off;
        }
        pointer = pointer ? *pointer + (aim + error - *pointer) * shareOfTheWayInATick : aim;
        inputs[tick].pointer = Vec2{std::round(pointer->x), std::round(pointer->y)};
    }
}

} // namespace

std::vector<Input> withHumanError(std::span<const Input> intended, const Input& before, Random& random, double lapses)
{
    std::vector<Input> actual(intended.begin(), intended.end());
    mistime(intended, before, actual, random, lapses);
    misaim(actual, before.pointer, random);
    return actual;
}

World asPerceived(const LevelAnalysis& analysis, World world, Random& random)
{
    constexpr double shareOff = 0.05;
    world.random = Random(drawSeed(random));
    for (Sprite& sprite : world.sprites)
        if (sprite.speed > 0 && !analysis.relevance.avatars[sprite.type] &&
            analysis.program.bodyOf(sprite).motionKind == MotionKind::Free)
            sprite.setVelocity(sprite.velocity() + Vec2{scatter(random), scatter(random)} * (shareOff * sprite.speed));
    return world;
}

} // namespace brickloop
