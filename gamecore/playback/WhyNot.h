#pragma once

#include "gamecore/playback/TimeMachine.h"

namespace brickloop {

/// Tells how each rule has fared up to the moment shown. It plays again only the ticks that a question needs, and
/// keeps what it learns, so make a new one whenever the machine moves or changes.
class RuleReport {
public:
    /// The machine must be ready.
    explicit RuleReport(const TimeMachine& machine);

    // Any place within the rule will do. A custom behaviour's rule counts for all types together.

    std::int64_t timesFired(const Location& rule) const { return tallyOf(rule).fired; }
    /// "Has not fired. Refused in tick 101 for Brick: “self.hits <= 0” was false: self.hits is 2."
    /// Empty for a place that is no rule.
    std::string describe(const Location& rule);

private:
    using Key = std::tuple<RefKind, int, int>;

    std::span<const CompiledRule* const> compiledAt(const Location& rule) const;
    RuleTally tallyOf(const Location& rule) const;
    /// The rule's last turn with that result in a tick, preferring the followed sprite's. Null when there is none.
    const Trace::Turn* turnIn(int tick, const Location& rule, Trace::Turn::Result result);
    /// Why a rule has had no turn.
    std::string reasonForNoTurn(const Location& place, const Rule& rule) const;

    const TimeMachine& m_machine;
    RuleTallies m_tallies;
    std::map<Key, std::vector<const CompiledRule*>> m_rules;
    /// By tick.
    std::map<int, std::vector<Trace::Event>> m_events;
};

} // namespace brickloop
