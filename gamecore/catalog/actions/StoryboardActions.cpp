#include "gamecore/catalog/Describe.h"
#include "gamecore/sim/Storyboards.h"

namespace brickloop {
namespace {

struct PlayStoryboard : Action {
    ComputableRef<RefKind::Storyboard> storyboard;
    Expression speed;
    Targets target;

    void run(Tick& tick, const Context& context) const override
    {
        for (const int index : target.find(context))
            askForStoryboard(tick, index, {storyboard(context.withTarget(index)), speed(context.withTarget(index))});
    }

    static BlockInfo describe()
    {
        return describeBlock<PlayStoryboard>(
            {.kind = "play-storyboard",
             .title = localized("Play a storyboard"),
             .sentence = localized("play storyboard {storyboard} on {target}[ at speed {speed}]"),
             .help = localized(
                 "From its start, over the type's own storyboard, and in place of the last one played. Asked for "
                 "tick after tick, it plays on. Only the look changes, never the shape."),
             .keywords = localized("animation animate frames")},
            {argument("storyboard", &PlayStoryboard::storyboard, "A sprite whose drawing lacks it is left alone.",
                      {.perTarget = true}),
             argument("target", &PlayStoryboard::target, "Who plays it."),
             argument("speed", &PlayStoryboard::speed, "2 is twice as fast.", {.preset = "1", .perTarget = true})});
    }
};

struct SetStoryboardSpeed : Action {
    Expression speed;
    Targets target;

    void run(Tick& tick, const Context& context) const override
    {
        for (const int index : target.find(context))
            setStoryboardSpeed(tick, index, speed(context.withTarget(index)));
    }

    static BlockInfo describe()
    {
        return describeBlock<SetStoryboardSpeed>(
            {.kind = "set-storyboard-speed",
             .title = localized("Set a storyboard's speed"),
             .sentence = localized("set the storyboard speed of {target} to {speed}"),
             .help = localized("Of the one that a rule has started. It goes on from where it is."),
             .keywords = localized("animation pause freeze resume")},
            {argument("speed", &SetStoryboardSpeed::speed, "0 holds it still, and 2 is twice as fast.",
                      {.preset = "1", .perTarget = true}),
             argument("target", &SetStoryboardSpeed::target, "Who plays it.")});
    }
};

struct StopStoryboard : Action {
    Targets target;

    void run(Tick& tick, const Context& context) const override
    {
        for (const int index : target.find(context))
            stopStoryboard(tick, index);
    }

    static BlockInfo describe()
    {
        return describeBlock<StopStoryboard>(
            {.kind = "stop-storyboard",
             .title = localized("Stop a storyboard"),
             .sentence = localized("stop the storyboard of {target}"),
             .help = localized("It looks as it did before. Its type's own storyboard plays on."),
             .keywords = localized("animation end")},
            {argument("target", &StopStoryboard::target, "Who stops.")});
    }
};

} // namespace

void addStoryboardActions(Catalog& catalog)
{
    addBlocks<PlayStoryboard, SetStoryboardSpeed, StopStoryboard>(catalog);
}

} // namespace brickloop
