#include "gamecore/sim/RuleLog.h"

namespace brickloop {
namespace {

/// Leaves the play's random numbers and budget alone.
std::vector<Finding> explainWithoutSideEffects(const Expression& condition, Context context, Random random)
{
    std::int64_t steps = 0;
    context.random = &random;
    context.steps = &steps;
    return explainFalse(condition, context, random);
}

} // namespace

void RuleLog::beginEvent(const Signal& signal)
{
    Trace& trace = *m_tick.trace;
    if (!trace.detail.listsEvents)
        return;
    trace.isInListedTurn = false;
    const bool isWait = signal.kind == Signal::Kind::WaitOver;
    const Wait* wait = isWait ? &m_tick.endedWaits[signal.detail] : nullptr;
    const Trace::Event event{signal.kind, participantOf(wait ? m_tick.world.indexOf(wait->self) : signal.sprite),
                             participantOf(signal.other), wait ? wait->actions : signal.detail};
    if (hasRoom()) {
        trace.events.push_back(event);
        ++trace.listed;
    } else {
        m_unlisted = event;
        ++trace.unlisted;
    }
}

void RuleLog::noteTurn(const CompiledRule& rule, const Context& context, Random random, bool hasFired)
{
    constexpr std::size_t usualRuns = 16;
    std::vector<Trace::Run>& runs = m_tick.trace->runs;
    if (runs.empty())
        runs.reserve(usualRuns);
    if (runs.empty() || runs.back().rule != &rule)
        runs.push_back({&rule});
    Trace::Run& run = runs.back();
    if (!hasFired)
        run.wasRefused = true;
    else if (run.fired++ == 0)
        run.first = participantOf(context.self);
    if (m_tick.trace->detail.listsEvents)
        list(rule, hasFired ? Trace::Turn::Result::Fired : Trace::Turn::Result::Refused,
             hasFired ? nullptr : &rule.condition, context, random);
}

void RuleLog::noteSilence(const CompiledRule& rule, const Context& context, Random random)
{
    if (const Expression* awaitedCondition =
            m_tick.trace->detail.listsEvents ? rule.trigger.block->awaitedCondition() : nullptr)
        list(rule, Trace::Turn::Result::Waiting, awaitedCondition, context, random);
}

Trace::Participant RuleLog::participantOf(int sprite) const
{
    return sprite < 0 ? Trace::Participant() : Trace::Participant{m_tick.sprite(sprite).id, m_tick.sprite(sprite).type};
}

void RuleLog::list(const CompiledRule& rule, Trace::Turn::Result result, const Expression* condition,
                   const Context& context, Random random)
{
    Trace& trace = *m_tick.trace;
    const Trace::Participant self = participantOf(context.self);
    const bool isFirst = m_seen.emplace(&rule, result).second;
    trace.isInListedTurn = hasRoom() || isFirst || (self.id != 0 && self.id == trace.detail.sprite);
    if (!trace.isInListedTurn) {
        ++trace.unlisted;
        return;
    }
    if (m_unlisted) {
        trace.events.push_back(*std::exchange(m_unlisted, std::nullopt));
        --trace.unlisted;
    }
    trace.events.back().turns.push_back(
        {&rule, self, result,
         condition ? explainWithoutSideEffects(*condition, context, random) : std::vector<Finding>()});
    ++trace.listed;
}

void noteBranch(const Tick& tick, const Expression& condition, const Context& context)
{
    constexpr std::size_t mostBranches = 4;
    if (!tick.trace->isInListedTurn)
        return;
    std::vector<Trace::Branch>& untaken = tick.trace->events.back().turns.back().untaken;
    if (untaken.size() == mostBranches || std::ranges::count(untaken, tick.cause(), &Trace::Branch::where) > 0)
        return;
    if (std::vector<Finding> findings = explainWithoutSideEffects(condition, context, tick.world.random);
        !findings.empty())
        untaken.push_back({tick.cause(), std::move(findings)});
}

} // namespace brickloop
