#include "gamecore/catalog/Describe.h"

namespace brickloop {

namespace {

struct Created : TriggerOn<Signal::Kind::Created> {
    static BlockInfo describe()
    {
        return describeBlock<Created>(
            {.kind = "created",
             .title = localized("It is created"),
             .sentence = localized("is created"),
             .help = localized("When it is placed or spawned. The sprite that spawned it is other."),
             .needsSelf = true,
             .bindsOther = true,
             .keywords = localized("spawned born new start")});
    }
};

struct Destroyed : TriggerOn<Signal::Kind::Destroyed> {
    static BlockInfo describe()
    {
        return describeBlock<Destroyed>(
            {.kind = "destroyed",
             .title = localized("It is destroyed"),
             .sentence = localized("is destroyed"),
             .help = localized(
                 "Its values can still be read, but count() leaves it out. The end of a level destroys nothing."),
             .needsSelf = true,
             .keywords = localized("dies death killed removed")});
    }
};

struct LeavesView : TriggerOn<Signal::Kind::LeftView> {
    void prepare(Body& body) const override { body.watchesView = true; }

    static BlockInfo describe()
    {
        return describeBlock<LeavesView>({.kind = "left-view",
                                          .title = localized("It leaves the view"),
                                          .sentence = localized("leaves the view"),
                                          .help = localized("When it was in view and is now wholly outside."),
                                          .needsSelf = true,
                                          .keywords = localized("offscreen outside screen")});
    }
};

struct StoryboardFinishes : TriggerOn<Signal::Kind::StoryboardFinished> {
    Ref<RefKind::Storyboard> storyboard;

    bool hears(const Signal& signal) const override { return signal.detail == storyboard.index; }

    static BlockInfo describe()
    {
        return describeBlock<StoryboardFinishes>(
            {.kind = "storyboard-finished",
             .title = localized("Its storyboard finishes"),
             .sentence = localized("finishes storyboard {storyboard}"),
             .help = localized("After its last repeat."),
             .needsSelf = true,
             .keywords = localized("animation ends done")},
            {argument("storyboard", &StoryboardFinishes::storyboard, "A storyboard of its drawing.")});
    }
};

} // namespace

void addSpriteTriggers(Catalog& catalog)
{
    addBlocks<Created, Destroyed, LeavesView, StoryboardFinishes>(catalog);
}

} // namespace brickloop
