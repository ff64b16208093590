#include "gamecore/catalog/Describe.h"

namespace brickloop {

namespace {

struct Created : TriggerOn<Signal::Kind::Created> {
    static BlockInfo describe()
    {
        return describeBlock<Created>({.kind = "created",
                                       .title = "It is created",
                                       .sentence = "is created",
                                       .help = "When it is placed or spawned. The sprite that spawned it is other.",
                                       .needsSelf = true,
                                       .bindsOther = true,
                                       .keywords = "spawned born new start"});
    }
};

struct Destroyed : TriggerOn<Signal::Kind::Destroyed> {
    static BlockInfo describe()
    {
        return describeBlock<Destroyed>(
            {.kind = "destroyed",
             .title = "It is destroyed",
             .sentence = "is destroyed",
             .help = "Its values can still be read, but count() leaves it out. The end of a level destroys nothing.",
             .needsSelf = true,
             .keywords = "dies death killed removed"});
    }
};

struct LeavesView : TriggerOn<Signal::Kind::LeftView> {
    void prepare(Body& body) const override { body.watchesView = true; }

    static BlockInfo describe()
    {
        return describeBlock<LeavesView>({.kind = "left-view",
                                          .title = "It leaves the view",
                                          .sentence = "leaves the view",
                                          .help = "When it was in view and is now wholly outside.",
                                          .needsSelf = true,
                                          .keywords = "offscreen outside screen"});
    }
};

struct StoryboardFinishes : TriggerOn<Signal::Kind::StoryboardFinished> {
    Ref<RefKind::Storyboard> storyboard;

    bool hears(const Signal& signal) const override { return signal.detail == storyboard.index; }

    static BlockInfo describe()
    {
        return describeBlock<StoryboardFinishes>(
            {.kind = "storyboard-finished",
             .title = "Its storyboard finishes",
             .sentence = "finishes storyboard {storyboard}",
             .help = "After its last repeat.",
             .needsSelf = true,
             .keywords = "animation ends done"},
            {argument("storyboard", &StoryboardFinishes::storyboard, "A storyboard of its drawing.")});
    }
};

} // namespace

void addSpriteTriggers(Catalog& catalog)
{
    addBlocks<Created, Destroyed, LeavesView, StoryboardFinishes>(catalog);
}

} // namespace brickloop
