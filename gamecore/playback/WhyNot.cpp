#include "gamecore/playback/WhyNot.h"

#include "gamecore/playback/BlockLookup.h"
#include "gamecore/playback/Narration.h"

namespace brickloop {

RuleReport::RuleReport(const TimeMachine& machine) : m_machine(machine), m_tallies(machine.talliesAt(machine.tick()))
{
    if (machine.nextPhase())
        addToTallies(m_tallies, machine.world().ticks, machine.trace());
    for (const std::vector<CompiledRule>& rules : machine.program().rules) {
        for (const CompiledRule& rule : rules) {
            const Location& where = rule.trigger.where;
            m_rules[{where.owner, where.index, where.rule}].push_back(&rule);
        }
    }
}

std::string RuleReport::describe(const Location& rule)
{
    const Rule* written = ruleAt(m_machine.program().game, rule);
    if (!written)
        return {};
    const RuleTally tally = tallyOf(rule);
    std::string text = tally.fired == 0   ? localized("Has not fired.")
                       : tally.fired == 1 ? localized("Fired once, in tick {}.", tally.lastFired)
                                          : localized("Fired {} times, last in tick {}.", tally.fired, tally.lastFired);
    const auto tickOf = [&](int tick, const Trace::Turn& turn) {
        return turn.self.id == 0
                   ? localized("tick {}", tick)
                   : localized("tick {} for {}", tick, m_machine.program().game.types[turn.self.type]->name);
    };
    const auto thatTime = [&](const Trace::Turn& turn) {
        const std::string branch = describeBranch(m_machine, turn.untaken.front());
        return turn.self.id == 0
                   ? localized("That time, {}.", branch)
                   : localized("That time for {}, {}.", m_machine.program().game.types[turn.self.type]->name, branch);
    };
    if (tally.lastRefused >= std::max(0, tally.lastFired))
        if (const Trace::Turn* turn = turnIn(tally.lastRefused, rule, Trace::Turn::Result::Refused))
            return text + " " +
                   localized("Refused in {}: {}.", tickOf(tally.lastRefused, *turn), describeRefusal(m_machine, *turn));
    if (tally.fired > 0)
        if (const Trace::Turn* turn = turnIn(tally.lastFired, rule, Trace::Turn::Result::Fired);
            turn && !turn->untaken.empty())
            text += " " + thatTime(*turn);

    const std::span<const CompiledRule* const> compiled = compiledAt(rule);
    // Within a tick, the trigger may not have been asked yet.
    for (int tick = m_machine.world().ticks; tick >= m_machine.tick() && tick > tally.lastFired; --tick)
        if (!compiled.empty() && compiled.front()->trigger.block->awaitedCondition())
            if (const Trace::Turn* turn = turnIn(tick, rule, Trace::Turn::Result::Waiting))
                return text + " " + localized("In {}, {}.", tickOf(tick, *turn), describeRefusal(m_machine, *turn));
    return tally.fired > 0 ? text : localized("Has not fired: {}.", reasonForNoTurn(rule, *written));
}

std::span<const CompiledRule* const> RuleReport::compiledAt(const Location& rule) const
{
    const auto found = m_rules.find({rule.owner, rule.owner == RefKind::Game ? -1 : rule.index, rule.rule});
    return found == m_rules.end() ? std::span<const CompiledRule* const>() : found->second;
}

RuleTally RuleReport::tallyOf(const Location& rule) const
{
    RuleTally sum;
    for (const CompiledRule* compiled : compiledAt(rule)) {
        const RuleTally& own = m_tallies[compiled->trigger.block->rule];
        sum = {sum.fired + own.fired, std::max(sum.lastFired, own.lastFired),
               std::max(sum.lastRefused, own.lastRefused)};
    }
    return sum;
}

const Trace::Turn* RuleReport::turnIn(int tick, const Location& rule, Trace::Turn::Result result)
{
    const SpriteId followed = m_machine.followed();
    if (!m_events.contains(tick))
        m_machine.retrace(tick, tick, {true, followed},
                          [&](const World&, const Trace& trace) { m_events[tick] = trace.events; });
    const std::span<const CompiledRule* const> compiled = compiledAt(rule);
    const auto isFollowed = [&](const Trace::Turn* turn) { return turn && followed != 0 && turn->self.id == followed; };
    const Trace::Turn* found = nullptr;
    for (const Trace::Event& event : m_events[tick])
        for (const Trace::Turn& turn : event.turns)
            if (turn.result == result && (isFollowed(&turn) || !isFollowed(found)) &&
                std::ranges::find(compiled, turn.rule) != compiled.end())
                found = &turn;
    return found;
}

std::string RuleReport::reasonForNoTurn(const Location& place, const Rule& rule) const
{
    const Program& program = m_machine.program();
    const World& world = m_machine.world();
    const std::span<const CompiledRule* const> compiled = compiledAt(place);
    if (!rule.enabled)
        return localized("it is disabled");
    if (compiled.empty())
        return localized("no sprite type has this behaviour");
    if (place.owner == RefKind::Level && place.index != world.level)
        return localized("it belongs to another level");

    const auto hasAnyLived = [&](const auto& isMeant) {
        for (int type = 0; type < std::ssize(program.types); ++type)
            if (isMeant(type) && (world.counts[type] > 0 || m_machine.history().firstAlive(type) <= m_machine.tick()))
                return true;
        return false;
    };
    const auto isSubject = [&](int type) {
        return std::ranges::any_of(
            compiled, [&](const CompiledRule* each) { return program.selects(each->trigger.block->subjects, type); });
    };
    if (compiled.front()->trigger.block->subjects >= 0 && !hasAnyLived(isSubject))
        return place.owner == RefKind::CustomBehaviour
                   ? localized("no sprite with this behaviour has been alive")
                   : localized("no {} has been alive",
                               place.owner == RefKind::Type ? program.game.types[place.index]->name : rule.subject);
    // In a custom behaviour the partner may be a parameter, which differs from type to type.
    if (const std::string partner = rule.trigger.text("with");
        !partner.empty() && place.owner != RefKind::CustomBehaviour &&
        !hasAnyLived([&](int type) { return program.game.types[type]->matches(partner); }))
        return localized("no {} has been alive", partner);
    return world.dialogue ? localized("its trigger never came, and none can while a message shows")
                          : localized("its trigger never came");
}

} // namespace brickloop
