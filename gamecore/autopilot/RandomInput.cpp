#include "gamecore/autopilot/RandomInput.h"

#include "gamecore/sim/Step.h"

namespace brickloop {

std::uint32_t RandomInput::chooseKeys()
{
    const std::vector<int>& inputs = m_controls.m_analysis.relevance.inputs;
    std::uint32_t held = 0;
    int total = 0;
    for (const int input : inputs) {
        const int share = m_style.shares.at(input);
        total += share;
        if (m_style.holdsOneKey)
            held = m_random.below(total) < share ? Input::bitOf(input) : held;
        else if (m_random.below(8) < share)
            held |= Input::bitOf(input);
    }
    for (const auto& [less, more, isVertical] : m_controls.m_opposites)
        if ((held & Input::bitOf(less)) != 0 && (held & Input::bitOf(more)) != 0 && m_random.below(16) > 0)
            held &= ~Input::bitOf(m_random.below(2) == 0 ? less : more);
    return held;
}

/// The sprite to aim at: the nearest to the avatar, or any at random where there is no avatar or the player clicks.
SpriteId RandomInput::chooseSprite(const World& world)
{
    const LevelAnalysis& analysis = m_controls.m_analysis;
    const auto isAimedAt = [&](const Sprite& sprite) {
        return m_style.aim == PlayStyle::aimAtTargets
                   ? analysis.targets.types[sprite.type] || analysis.destinations.types[sprite.type]
                   : sprite.type == m_style.aim;
    };
    if (m_style.aim != PlayStyle::aimAtRandom && std::ranges::none_of(world.sprites, isAimedAt)) {
        const int other = m_controls.chooseAim(world, m_random);
        m_style.aim = other == PlayStyle::aimAtRandom ? m_style.aim : other;
    }
    const auto avatar = std::ranges::find_if(
        world.sprites, [&](const Sprite& sprite) { return analysis.relevance.avatars[sprite.type]; });
    std::pair<double, SpriteId> best(std::numeric_limits<double>::max(), 0);
    for (const Sprite& sprite : world.sprites)
        if (isAimedAt(sprite))
            best = std::min(best, {avatar == world.sprites.end() || m_controls.m_clicks
                                       ? m_random.fraction()
                                       : (sprite.position - avatar->position).length(),
                                   sprite.id});
    return best.second;
}

void RandomInput::beginMove(const World& world)
{
    constexpr int ticksOfADrag = 5;
    const int shortest = std::max(m_shortestMove, m_controls.m_drags ? ticksOfADrag : m_controls.m_clicks ? 2 : 1);
    m_length = shortest + m_random.below(2 * m_style.ticks - 1) + (m_style.pressesAnew ? 1 : 0);
    m_done = 0;
    m_held = chooseKeys();
    m_choice = m_random.below(limits::inputs * limits::inputs);
    if (!m_controls.m_usesPointer)
        return;
    const Vec2 view = m_controls.m_analysis.program.game.viewSize();
    m_spot = {std::floor(m_random.between(0, view.x)), std::floor(m_random.between(0, view.y))};
    m_offset = {m_random.between(-m_style.spread, m_style.spread), m_random.between(-m_style.spread, m_style.spread)};
    m_aimedAt = chooseSprite(world);
}

Vec2 RandomInput::pointer(const World& world) const
{
    const int index = world.indexOf(m_aimedAt);
    if (index < 0)
        return m_aimedAt != 0 ? world.input.pointer.value_or(m_spot) : m_spot;
    const Sprite& sprite = world.sprites[index];
    return m_controls.pointAt(world, sprite,
                              sprite.position + sprite.velocity() * (m_style.lead * tickSeconds) + m_offset);
}

Input RandomInput::next(const World& world)
{
    // Moving the pointer less often keeps replays short.
    constexpr int ticksPerLook = 3;
    if (m_done == m_length)
        beginMove(world);
    const int tick = m_done++;
    if (world.dialogue)
        return Controls::answerMessage(world, m_choice);

    const int pause = std::max(1, m_shortestMove / 2);
    const bool isLettingGo = m_style.pressesAnew && tick < pause;
    Input input{!isLettingGo          ? m_held
                : m_style.holdsOneKey ? 0
                                      : m_held & m_controls.m_directions,
                world.input.pointer};
    if (!m_controls.m_usesPointer)
        return input;
    const int clickTick = m_controls.m_drags ? 1 : m_length - pause;
    if (m_controls.m_drags && tick > clickTick)
        input.pointer = m_spot;
    else if (tick % ticksPerLook == 0 || (m_controls.m_clicks && tick == clickTick))
        input.pointer = pointer(world);
    const bool drops = m_controls.m_drags && tick == m_length - 1;
    input.pointerDown = m_controls.m_clicks && tick >= clickTick && !drops;
    return input;
}

} // namespace brickloop
