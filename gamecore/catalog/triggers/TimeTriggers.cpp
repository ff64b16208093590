#include "gamecore/catalog/Describe.h"
#include "gamecore/catalog/triggers/TriggerState.h"

#include <bit>

namespace brickloop {

namespace {

struct LevelStarts : TriggerOn<Signal::Kind::LevelStart> {
    static BlockInfo describe()
    {
        return describeBlock<LevelStarts>(
            {.kind = "level-start",
             .title = localized("The level starts"),
             .sentence = localized("the level starts"),
             .help = localized("Once, when all placed sprites stand, and before their “created” rules."),
             .keywords = localized("begin start setup scene")});
    }
};

struct EveryTick : TriggerOn<Signal::Kind::Tick> {
    static BlockInfo describe()
    {
        return describeBlock<EveryTick>({.kind = "tick",
                                         .title = localized("Every tick"),
                                         .sentence = localized("a tick passes"),
                                         .help = localized("60 times a second, after that tick's collisions."),
                                         .keywords = localized("frame update always forever step loop")});
    }
};

struct EveryInterval : TriggerOn<Signal::Kind::Tick> {
    Expression seconds;

    bool fires(Tick& tick, const Context& context, const Signal&) const override
    {
        const double origin = context.self >= 0 ? tick.sprite(context.self).born : 0;
        if (!seconds.isConstant())
            return firesAtChangingRate(tick, context, origin);
        const double interval = seconds(context);
        if (interval <= tick.seconds)
            return true;
        const double count = std::floor((tick.world.time - origin) / interval + 1e-6);
        return count >= 1 && tick.reached(origin + count * interval);
    }

    /// Evaluates the interval that began at `last`. It is seeded by `last`, so a random one is the same in every tick.
    double intervalFrom(double last, const Tick& tick, Context context) const
    {
        constexpr std::uint64_t oddFactor = 0xd1342543de82ef95U;
        std::uint64_t seed = tick.world.seed;
        for (const std::uint64_t part : {std::uint64_t{tick.world.idOf(context.self)},
                                         static_cast<std::uint64_t>(original), std::bit_cast<std::uint64_t>(last)})
            seed = (std::rotl(seed, 29) ^ part) * oddFactor;
        Random random(seed);
        context.random = &random;
        return std::max(seconds(context), tick.seconds);
    }

    /// The trigger's state is the time at which it was last due.
    bool firesAtChangingRate(Tick& tick, const Context& context, double origin) const
    {
        const auto [entry, isNew] = triggerStateOf(tick, context, original);
        double& last = entry->second;
        if (isNew) {
            // A sprite that has changed its type joins the beat that began at its creation.
            const double gap = intervalFrom(origin, tick, context);
            last = origin +
                   gap * std::floor(std::max(0.0, tick.world.time - tick.seconds - origin + Tick::clockSlack) / gap);
        }
        const double interval = intervalFrom(last, tick, context);
        if (!tick.hasPassed(last + interval))
            return false;
        // The next interval starts now if this one has shrunk below the time gone by, so that there is no backlog,
        // or if it is random, since it could otherwise come out shorter than its range.
        last = !seconds.root().isRandom && tick.reached(last + interval) ? last + interval : tick.world.time;
        return true;
    }

    static BlockInfo describe()
    {
        return describeBlock<EveryInterval>(
            {.kind = "every",
             .title = localized("Every few seconds"),
             .sentence = localized("another {seconds} s have passed"),
             .help = localized(
                 "Again and again, counted from the sprite's creation or, with no sprite, from the level's start."),
             .keywords = localized("interval repeat periodically seconds timer")},
            {argument("seconds", &EveryInterval::seconds,
                      "The time between. It may change, and a random one is drawn anew each time.",
                      {.unit = "s", .preset = "1"})});
    }
};

struct BecomesTrue : TriggerOn<Signal::Kind::Settled> {
    Expression condition;

    const Expression* awaitedCondition() const override { return &condition; }

    bool fires(Tick& tick, const Context& context, const Signal&) const override
    {
        if (condition.holds(context))
            return triggerStateOf(tick, context, original).second;
        tick.world.triggerState.erase({tick.world.idOf(context.self), original});
        return false;
    }

    /// Actions that make it false again, as by refilling the health, let it fire in the very next tick.
    void afterActions(Tick& tick, const Context& context) const override
    {
        if (!condition.root().isRandom && !condition.holds(context))
            tick.world.triggerState.erase({tick.world.idOf(context.self), original});
    }

    static BlockInfo describe()
    {
        return describeBlock<BecomesTrue>(
            {.kind = "becomes-true",
             .title = localized("A condition becomes true"),
             .sentence = localized("{condition} becomes true"),
             .help = localized(
                 "Once, and again only after it has been false. It is tested in every tick after all other rules, "
                 "and counts as false when the level starts."),
             .keywords = localized("once trigger if compare health lives score reaches zero")},
            {argument("condition", &BecomesTrue::condition, "Such as lives <= 0.", {.yields = ValueType::Truth})});
    }
};

struct TweenEnds : TriggerOn<Signal::Kind::TweenFinished> {
    Ref<RefKind::Tween> name;

    bool hears(const Signal& signal) const override
    {
        return name.index < 0 ? (signal.sprite < 0) == (subjects < 0) : signal.detail == name.index;
    }

    static BlockInfo describe()
    {
        return describeBlock<TweenEnds>(
            {.kind = "tween-finished",
             .title = localized("A glide, turn or fade ends"),
             .sentence = localized("a tween[ called {name}] ends"),
             .help = localized("One of the sprite's own or, in a rule with no sprite, one of a game "
                               "variable or the camera. Every rule hears a named one of those."),
             .keywords = localized("tween finished arrives done")},
            {argument("name", &TweenEnds::name, "Empty hears any.", {.optional = true})});
    }
};

struct TimerEnds : TriggerOn<Signal::Kind::Timer> {
    Ref<RefKind::Timer> timer;

    bool hears(const Signal& signal) const override { return signal.detail == timer.index; }

    static BlockInfo describe()
    {
        return describeBlock<TimerEnds>({.kind = "timer",
                                         .title = localized("A timer runs out"),
                                         .sentence = localized("timer {timer} runs out"),
                                         .help = localized("For the sprite's own timer of that name, or the game's."),
                                         .keywords = localized("countdown delay wait")},
                                        {argument("timer", &TimerEnds::timer, "The name that it was started under.")});
    }
};

struct MessageArrives : TriggerOn<Signal::Kind::Message> {
    Ref<RefKind::Message> message;

    bool hears(const Signal& signal) const override { return signal.detail == message.index; }

    static BlockInfo describe()
    {
        return describeBlock<MessageArrives>(
            {.kind = "message",
             .title = localized("A message arrives"),
             .sentence = localized("message {message} arrives"),
             .help = localized("In the tick that it was sent. The sender is other."),
             .bindsOther = true,
             .keywords = localized("broadcast receive signal event")},
            {argument("message", &MessageArrives::message, "The name that it was sent under.")});
    }
};

} // namespace

void addTimeTriggers(Catalog& catalog)
{
    addBlocks<LevelStarts, EveryTick, EveryInterval, BecomesTrue, TimerEnds, TweenEnds, MessageArrives>(catalog);
}

} // namespace brickloop
