#pragma once

#include "gamecore/sim/Tick.h"

#include <set>

namespace brickloop {

/// Writes what the rules do into a tick's trace. Call its functions only when the tick has a trace.
class RuleLog {
public:
    explicit RuleLog(const Tick& tick) : m_tick(tick) {}

    void beginEvent(const Signal& signal);
    /// In these two, `random` is the generator as it was before the condition was tested.
    void noteTurn(const CompiledRule& rule, const Context& context, Random random, bool hasFired);
    /// The rule's trigger was asked, and did not fire.
    void noteSilence(const CompiledRule& rule, const Context& context, Random random);

private:
    Trace::Participant participantOf(int sprite) const;
    bool hasRoom() const { return m_tick.trace->listed < Trace::mostListed; }
    void list(const CompiledRule& rule, Trace::Turn::Result result, const Expression* condition, const Context& context,
              Random random);

    const Tick& m_tick;
    /// The current event, if the trace had no room for it. It is listed after all if one of its turns is.
    std::optional<Trace::Event> m_unlisted;
    std::set<std::pair<const CompiledRule*, Trace::Turn::Result>> m_seen;
};

/// For an action that branches, before it tests its condition. There must be a trace.
void noteBranch(const Tick& tick, const Expression& condition, const Context& context);

} // namespace brickloop
