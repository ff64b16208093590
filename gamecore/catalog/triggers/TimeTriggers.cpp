#include "gamecore/catalog/Describe.h"

namespace brickloop {

namespace {

struct LevelStarts : TriggerOn<Signal::Kind::LevelStart> {
    static BlockInfo describe()
    {
        return describeBlock<LevelStarts>({"level-start", "The level starts", "the level starts",
                                           "Once, when all placed sprites stand, and before their “created” rules."});
    }
};

struct EveryTick : TriggerOn<Signal::Kind::Tick> {
    static BlockInfo describe()
    {
        return describeBlock<EveryTick>(
            {"tick", "Every tick", "a tick passes", "60 times a second, after that tick's collisions."});
    }
};

struct EveryInterval : TriggerOn<Signal::Kind::Tick> {
    Expression seconds;

    bool fires(Tick& tick, const Context& context, const Signal&) const override
    {
        const double interval = seconds(context);
        const double origin = context.self >= 0 ? tick.sprite(context.self).born : 0;
        if (interval <= tick.seconds)
            return true;
        const double count = std::floor((tick.world.time - origin) / interval + 1e-6);
        return count >= 1 && tick.reached(origin + count * interval);
    }

    static BlockInfo describe()
    {
        return describeBlock<EveryInterval>(
            {"every", "Every few seconds", "another {seconds} s have passed",
             "Again and again, counted from the sprite's creation or, with no sprite, from the level's start."},
            {argument("seconds", &EveryInterval::seconds, "The time between.", {.unit = "s", .preset = "1"})});
    }
};

struct TimerEnds : TriggerOn<Signal::Kind::Timer> {
    Ref<RefKind::Timer> timer;

    bool hears(const Signal& signal) const override { return signal.detail == timer.index; }

    static BlockInfo describe()
    {
        return describeBlock<TimerEnds>({"timer", "A timer runs out", "timer {timer} runs out",
                                         "For the sprite's own timer of that name, or the game's."},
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
             .title = "A message arrives",
             .sentence = "message {message} arrives",
             .help = "In the tick that it was sent. The sender is other.",
             .bindsOther = true},
            {argument("message", &MessageArrives::message, "The name that it was sent under.")});
    }
};

} // namespace

void addTimeTriggers(Catalog& catalog)
{
    addBlocks<LevelStarts, EveryTick, EveryInterval, TimerEnds, MessageArrives>(catalog);
}

} // namespace brickloop
