#include "gamecore/catalog/Describe.h"
#include "gamecore/sim/Timers.h"

namespace brickloop {

namespace {

struct StartTimer : Action {
    ComputableRef<RefKind::Timer> timer;
    Expression seconds;
    Targets on;

    void run(Tick& tick, const Context& context) const override
    {
        const int name = timer(context);
        for (const int index : spritesOrGame(on, context))
            startTimer(tick, index, name, seconds(context.withTarget(index)));
    }

    static BlockInfo describe()
    {
        return describeBlock<StartTimer>(
            {.kind = "start-timer",
             .title = localized("Start a timer"),
             .sentence = localized("start timer {timer}[ on {on}] for {seconds} s"),
             .help = localized("It runs out once. Starting it again replaces it, and a new level stops it."),
             .keywords = localized("countdown delay wait cooldown")},
            {argument("timer", &StartTimer::timer, "Any name."),
             argument("seconds", &StartTimer::seconds, "How long.", {.unit = "s", .preset = "1", .perTarget = true}),
             argument("on", &StartTimer::on, "Whose timer it is; with none, the game's, which every rule hears.",
                      {.optional = true})});
    }
};

struct StopTimer : Action {
    ComputableRef<RefKind::Timer> timer;
    Targets on;

    void run(Tick& tick, const Context& context) const override
    {
        for (const int index : spritesOrGame(on, context))
            stopTimer(tick, index, timer(context));
    }

    static BlockInfo describe()
    {
        return describeBlock<StopTimer>(
            {"stop-timer", localized("Stop a timer"), localized("stop timer {timer}[ on {on}]"),
             localized("Its rules do not run.")},
            {argument("timer", &StopTimer::timer, "The name that it was started under."),
             argument("on", &StopTimer::on, "Whose timer it is; with none, the game's.", {.optional = true})});
    }
};

struct SendMessage : Action {
    Ref<RefKind::Message> message;
    Targets to;

    void run(Tick& tick, const Context& context) const override
    {
        for (const int index : spritesOrGame(to, context))
            tick.raise({Signal::Kind::Message, index, context.self, message.index});
    }

    static BlockInfo describe()
    {
        return describeBlock<SendMessage>(
            {.kind = "send-message",
             .title = localized("Send a message"),
             .sentence = localized("send message {message}[ to {to}]"),
             .help = localized("It arrives later in the same tick."),
             .keywords = localized("broadcast signal event call")},
            {argument("message", &SendMessage::message, "Any name."),
             argument("to", &SendMessage::to, "Who hears it; with none, every rule does.", {.optional = true})});
    }
};

} // namespace

void addSignalActions(Catalog& catalog)
{
    addBlocks<StartTimer, StopTimer, SendMessage>(catalog);
}

} // namespace brickloop
