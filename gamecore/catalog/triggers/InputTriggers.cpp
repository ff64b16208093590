#include "gamecore/catalog/Describe.h"

namespace brickloop {

namespace {

template <Signal::Kind Kind> struct InputTrigger : TriggerOn<Kind> {
    Ref<RefKind::Input> input;

    bool hears(const Signal& signal) const override { return signal.detail == input.index; }

    static BlockInfo describe(const std::string& state, const std::string& help)
    {
        return describeBlock<InputTrigger>(
            {.kind = state,
             .title = "An input is " + state,
             .sentence = "{input} is " + state,
             .help = help,
             .keywords = "key keyboard button gamepad mouse jump fire"},
            {argument("input", &InputTrigger::input, "One of the game's named inputs.")});
    }
};

struct Clicked : TriggerOn<Signal::Kind::Clicked> {
    void prepare(Body& body) const override { body.isClickable = true; }

    static BlockInfo describe()
    {
        return describeBlock<Clicked>({.kind = "clicked",
                                       .title = "It is clicked",
                                       .sentence = "is clicked",
                                       .help =
                                           "The left button goes down on its shape, or on its frame if it has none. Of "
                                           "several sprites with such a rule, only the one in front hears.",
                                       .needsSelf = true,
                                       .keywords = "mouse tap touch press button"});
    }
};

struct PickedUp : TriggerOn<Signal::Kind::PickedUp> {
    static BlockInfo describe()
    {
        return describeBlock<PickedUp>({.kind = "picked-up",
                                        .title = "It is picked up",
                                        .sentence = "is picked up",
                                        .help = "When dragging begins. It needs the behaviour “Drag and drop”.",
                                        .needsSelf = true,
                                        .keywords = "drag grab"});
    }
};

struct Dropped : TriggerOn<Signal::Kind::Dropped> {
    static BlockInfo describe()
    {
        return describeBlock<Dropped>(
            {.kind = "dropped",
             .title = "It is dropped",
             .sentence = "is dropped",
             .help = "When dragging ends. It needs the behaviour “Drag and drop”. touching() tells what it lies on.",
             .needsSelf = true,
             .keywords = "drag release"});
    }
};

} // namespace

void addInputTriggers(Catalog& catalog)
{
    catalog.blocks.push_back(InputTrigger<Signal::Kind::InputPressed>::describe("pressed", "Once, when it goes down."));
    catalog.blocks.push_back(
        InputTrigger<Signal::Kind::InputHeld>::describe("held", "On every tick while it is down."));
    catalog.blocks.push_back(
        InputTrigger<Signal::Kind::InputReleased>::describe("released", "Once, when it comes up."));
    addBlocks<Clicked, PickedUp, Dropped>(catalog);
}

} // namespace brickloop
