#include "gamecore/catalog/Describe.h"
#include "gamecore/catalog/triggers/TriggerState.h"
#include "gamecore/sim/Players.h"

namespace brickloop {

namespace {

template <Signal::Kind Kind> struct InputTrigger : TriggerOn<Kind> {
    Ref<RefKind::Input> input;

    bool hears(const Signal& signal) const override { return signal.detail == input.index; }

    bool fires(Tick& tick, const Context& context, const Signal& signal) const override
    {
        return context.self < 0 || tick.sprite(context.self).player == signal.player;
    }

    static BlockInfo describe(BlockText text)
    {
        text.keywords = localized("key keyboard button gamepad mouse jump fire");
        return describeBlock<InputTrigger>(
            std::move(text), {argument("input", &InputTrigger::input, "One of the game's named inputs.")});
    }
};

struct InputHeld : InputTrigger<Signal::Kind::InputHeld> {
    Expression delay;
    Expression interval;

    /// The trigger's state is the time at which it is next due.
    bool fires(Tick& tick, const Context& context, const Signal& signal) const override
    {
        if (!InputTrigger::fires(tick, context, signal))
            return false;
        if (!delay.isSet() && !interval.isSet())
            return true;
        const auto [entry, isNew] = triggerStateOf(tick, context, original);
        double& due = entry->second;
        if (isNew || !holdsInput(context, tick.previousInput, context.self, input.index))
            due = tick.world.time + std::max(0.0, bounded(delay.valueOr(context, 0)));
        if (!tick.hasPassed(due))
            return false;
        // An interval shorter than a tick fires once a tick, and builds up no backlog.
        due = std::max(due + bounded(interval.valueOr(context, 0)), tick.world.time);
        return true;
    }

    static BlockInfo describe()
    {
        const FieldOptions seconds{.unit = "s", .optional = true};
        return describeBlock<InputHeld>(
            {.kind = "held",
             .title = localized("An input is held"),
             .sentence = localized("{input} is held[ for {delay} s][, every {interval} s]"),
             .help = localized(
                 "On every tick while it is down. With a delay and an interval, it repeats as a key does in typing."),
             .keywords = localized("key keyboard button gamepad mouse jump fire repeat autofire long charge")},
            {argument("input", inherited<InputHeld>(&InputHeld::input), "One of the game's named inputs."),
             argument("delay", &InputHeld::delay, "How long it must be down first. Empty is at once.", seconds),
             argument("interval", &InputHeld::interval, "The time between repeats. Empty is every tick.", seconds)});
    }
};

struct Clicked : TriggerOn<Signal::Kind::Clicked> {
    void prepare(Body& body) const override { body.isClickable = true; }

    static BlockInfo describe()
    {
        return describeBlock<Clicked>(
            {.kind = "clicked",
             .title = localized("It is clicked"),
             .sentence = localized("is clicked"),
             .help = localized("The left button goes down on its shape, or on its frame if it has none. Of "
                               "several sprites with such a rule, only the one in front hears."),
             .needsSelf = true,
             .keywords = localized("mouse tap touch press button")});
    }
};

struct PickedUp : TriggerOn<Signal::Kind::PickedUp> {
    static BlockInfo describe()
    {
        return describeBlock<PickedUp>(
            {.kind = "picked-up",
             .title = localized("It is picked up"),
             .sentence = localized("is picked up"),
             .help = localized("When dragging begins. It needs the behaviour “Drag and drop”."),
             .needsSelf = true,
             .keywords = localized("drag grab")});
    }
};

struct Dropped : TriggerOn<Signal::Kind::Dropped> {
    static BlockInfo describe()
    {
        return describeBlock<Dropped>(
            {.kind = "dropped",
             .title = localized("It is dropped"),
             .sentence = localized("is dropped"),
             .help = localized(
                 "When dragging ends. It needs the behaviour “Drag and drop”. touching() tells what it lies on."),
             .needsSelf = true,
             .keywords = localized("drag release")});
    }
};

} // namespace

void addInputTriggers(Catalog& catalog)
{
    catalog.blocks.push_back(InputTrigger<Signal::Kind::InputPressed>::describe(
        {"pressed", localized("An input is pressed"), localized("{input} is pressed"),
         localized("Once, when it goes down.")}));
    catalog.blocks.push_back(InputHeld::describe());
    catalog.blocks.push_back(InputTrigger<Signal::Kind::InputReleased>::describe(
        {"released", localized("An input is released"), localized("{input} is released"),
         localized("Once, when it comes up.")}));
    addBlocks<Clicked, PickedUp, Dropped>(catalog);
}

} // namespace brickloop
