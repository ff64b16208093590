#include "gamecore/sim/Rules.h"

#include "gamecore/sim/Effects.h"
#include "gamecore/sim/RuleLog.h"
#include "gamecore/sim/Tiles.h"
#include "gamecore/sim/Timers.h"

namespace brickloop {

namespace {

class RuleRunner {
public:
    explicit RuleRunner(Tick& tick) : m_tick(tick), m_log(tick) { m_due.reserve(usualDue); }

    void deliver(const Signal& signal)
    {
        if (signal.kind == Signal::Kind::Timer && !isTimerStillDue(m_tick, signal))
            return;
        if (signal.sprite >= 0 && signal.kind != Signal::Kind::Destroyed && !isAlive(signal.sprite))
            return;
        const bool isMutual = signal.kind == Signal::Kind::Collision && !signal.tile.isSet();
        if (isMutual && !isAlive(signal.other))
            return;
        m_signal = signal;
        if (signal.tile.isSet() && !findTileAgain())
            return;
        if (m_tick.trace)
            m_log.beginEvent(signal);
        if (signal.kind == Signal::Kind::WaitOver) {
            resume(m_tick.endedWaits[signal.detail]);
            return;
        }
        if (signal.kind == Signal::Kind::Destroyed)
            startExplosion(m_tick, signal.sprite);

        // Who hears is settled now: a shot that destroys itself must still hurt what it hit, whichever rule is first.
        m_due.clear();
        m_tick.spend(std::ssize(m_tick.program.rulesFor(signal.kind)));
        for (const CompiledRule& rule : m_tick.program.rulesFor(signal.kind)) {
            if ((rule.level >= 0 && rule.level != m_tick.world.level) || !rule.trigger.block->hears(signal))
                continue;
            if (signal.sprite < 0) {
                considerEveryone(rule, signal.other);
                continue;
            }
            consider(rule, signal.sprite, signal.other);
            if (isMutual)
                consider(rule, signal.other, signal.sprite);
        }
        for (const Due& due : m_due)
            if (signal.sprite >= 0 || due.self < 0 || isAlive(due.self))
                run(due);
    }

private:
    static constexpr std::size_t usualDue = 64;

    struct Due {
        const CompiledRule* rule;
        int self;
        int other;
    };

    bool isAlive(int sprite) const { return m_tick.sprite(sprite).alive; }

    /// An earlier rule may have changed the cell. False when it has left none.
    bool findTileAgain()
    {
        const Context context = m_tick.context();
        const Tiles tiles(context);
        m_signal.tile.tile = tiles.cellsOf(tiles.layerOf(m_signal.tile)).at(m_signal.tile.cell);
        return !m_signal.tile.tile.isEmpty();
    }

    Context contextOf(int self, int other) const
    {
        Context context = m_tick.context(self, other);
        context.normal = self == m_signal.sprite ? m_signal.normal : -m_signal.normal;
        context.tile = m_signal.tile;
        return context;
    }

    void resume(const Wait& wait)
    {
        Context context = m_tick.context(m_tick.world.indexOf(wait.self), m_tick.world.indexOf(wait.other));
        context.normal = wait.normal;
        context.tile = wait.tile;
        context.origin = wait.origin;
        context.locals = wait.locals;
        m_tick.program.delayedActions[wait.actions].run(m_tick, context);
    }

    void considerEveryone(const CompiledRule& rule, int other)
    {
        if (rule.trigger.block->subjects < 0) {
            addIfFired(rule, -1, other);
            return;
        }
        m_tick.spend(m_tick.world.spriteCount() / 4);
        int left = m_tick.context().countOf(rule.trigger.block->subjects);
        for (int sprite = 0; left > 0; ++sprite)
            if (isAlive(sprite) && consider(rule, sprite, other))
                --left;
    }

    /// False when the rule is not for this sprite.
    bool consider(const CompiledRule& rule, int self, int other)
    {
        if (rule.trigger.block->subjects < 0 ||
            !m_tick.program.selects(rule.trigger.block->subjects, m_tick.sprite(self).type))
            return false;
        addIfFired(rule, self, other);
        return true;
    }

    void addIfFired(const CompiledRule& rule, int self, int other)
    {
        m_tick.at(rule.trigger.where, [&] {
            const Context context = contextOf(self, other);
            const Random before = m_tick.world.random;
            if (rule.trigger.block->fires(m_tick, context, m_signal))
                m_due.push_back({&rule, self, other});
            else if (m_tick.trace)
                m_log.noteSilence(rule, context, before);
        });
    }

    void run(const Due& due)
    {
        const Context context = contextOf(due.self, due.other);
        m_tick.at(due.rule->trigger.where, [&] {
            const Random before = m_tick.world.random;
            const bool holds = due.rule->condition.holds(context);
            if (m_tick.trace)
                m_log.noteTurn(*due.rule, context, before, holds);
            if (!holds)
                return;
            m_tick.hasEditedHitTile = false;
            due.rule->actions.run(m_tick, context);
            due.rule->trigger.block->afterActions(m_tick, context);
        });
    }

    Tick& m_tick;
    RuleLog m_log;
    Signal m_signal;
    std::vector<Due> m_due;
};

} // namespace

void Actions::run(Tick& tick, const Context& context) const
{
    tick.spend(10);
    if (++tick.actionDepth > limits::callDepth)
        throw Fault(
            localized("Actions run within each other more than {} deep. Does a custom action use itself without end?",
                      limits::callDepth));
    for (const Located<Action>& action : list) {
        if (++tick.actionsRun > limits::actionsPerTick)
            throw Fault(localized("More than {} actions ran in one tick.", limits::actionsPerTick));
        tick.at(action.where, [&] { action.block->run(tick, context); });
    }
    --tick.actionDepth;
}

void runRules(Tick& tick)
{
    if (tick.signalQueue.empty())
        return;
    RuleRunner runner(tick);
    // The queue grows while it is walked, which would leave an iterator or a reference dangling.
    std::size_t next = 0;
    while (next < tick.signalQueue.size())
        runner.deliver(Signal(tick.signalQueue[next++]));
    tick.signalQueue.clear();
}

} // namespace brickloop
