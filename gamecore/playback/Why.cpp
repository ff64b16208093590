#include "gamecore/playback/Why.h"

#include "gamecore/playback/WhyMotion.h"
#include "gamecore/sim/SpriteValues.h"

namespace brickloop {
namespace {

/// The last write of a variable or a property, by its number in a Trace::Change.
std::optional<Cause> lastWrite(const TimeMachine& machine, SpriteId sprite, int variable, int earliest, int latest)
{
    std::optional<Cause> cause;
    const auto search = [&](const World& world, const Trace& trace) {
        for (const Trace::Change& change : trace.changes)
            if (change.sprite == sprite && change.variable == variable)
                cause = {
                    .tick = world.ticks, .location = *change.cause, .before = change.before, .after = change.after};
    };
    search(machine.world(), machine.trace());
    for (int last = std::min(latest, machine.tick()); !cause && last >= earliest; --last) {
        if (!machine.history().mayHaveChanged(last, sprite, variable))
            continue;
        const int first = machine.history().firstSinceCheckpoint(last);
        machine.retrace(first, last, {}, search);
        last = first;
    }
    return cause;
}

} // namespace

std::optional<Cause> whyValue(const TimeMachine& machine, const std::string& name, SpriteId sprite,
                              std::int64_t mostSteps)
{
    const Program& program = machine.program();
    if (!machine.isReady() || sprite > machine.history().lastSprite())
        return std::nullopt;
    const int variable = sprite == 0 ? indexByName(program.gameVariables, name) : spriteValueNumber(program, name);
    const int earliest = sprite == 0 ? 0 : machine.life(sprite).born;
    const int latest = std::min(machine.world().ticks, sprite == 0 ? Life::never : machine.life(sprite).gone);
    if (variable < 0 || earliest > latest)
        return std::nullopt;
    if (sprite != 0)
        if (const int meant = resolveProperty(program, {.type = machine.typeOf(sprite)}, variable); isMotion(meant))
            return whyMotion(machine, sprite, meant, latest, mostSteps);

    std::optional<Cause> cause = lastWrite(machine, sprite, variable, earliest, latest);
    if (cause) {
        cause->name = name;
        cause->type = sprite == 0 ? program.gameVariables[variable].type : spriteValueType(program, variable);
    }
    return cause;
}

std::optional<Cause> whyGone(const TimeMachine& machine, SpriteId sprite)
{
    if (!machine.isReady() || sprite == 0 || sprite > machine.history().lastSprite() ||
        machine.life(sprite).gone > machine.tick())
        return std::nullopt;
    Cause cause{.tick = machine.life(sprite).gone};
    machine.retrace(cause.tick, cause.tick, {}, [&](const World&, const Trace& trace) {
        const auto death = std::ranges::find(trace.deaths, sprite, &Trace::Death::sprite);
        cause.kind = death->wentWithLevel ? Cause::Kind::WentWithLevel : Cause::Kind::Destroyed;
        cause.location = *death->cause;
    });
    return cause;
}

} // namespace brickloop
