#include "gamecore/catalog/Describe.h"

namespace brickloop {

namespace {

struct Collides : TriggerOn<Signal::Kind::Collision> {
    Ref<RefKind::Selector> with;

    void prepare(Body& body) const override
    {
        if (with.index >= 0)
            body.senses.push_back(with.index);
    }

    bool fires(const Tick& tick, const Context& context) const override
    {
        return tick.program.selects(with.index, tick.sprite(context.other).type);
    }

    static BlockInfo describe()
    {
        return describeBlock<Collides>(
            {.kind = "collision",
             .title = "It hits something",
             .sentence = "hits {with}",
             .help = "When their shapes begin to touch, and on every bounce. What it hit is other.",
             .needsSelf = true,
             .bindsOther = true},
            {argument("with", &Collides::with, "A sprite type, or a tag.")});
    }
};

struct Created : TriggerOn<Signal::Kind::Created> {
    static BlockInfo describe()
    {
        return describeBlock<Created>({.kind = "created",
                                       .title = "It is created",
                                       .sentence = "is created",
                                       .help = "When it is placed or spawned. The sprite that spawned it is other.",
                                       .needsSelf = true,
                                       .bindsOther = true});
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
             .needsSelf = true});
    }
};

struct ReachesEdge : TriggerOn<Signal::Kind::Edge> {
    enum class Which { Left, Right, Top, Bottom, Any };
    Which side = Which::Any;

    void prepare(Body& body) const override { body.watchesEdges = true; }
    bool hears(const Signal& signal) const override
    {
        return side == Which::Any || signal.detail == static_cast<int>(side);
    }

    static BlockInfo describe()
    {
        return describeBlock<ReachesEdge>(
            {.kind = "edge",
             .title = "It reaches an edge",
             .sentence = "reaches {side} edge",
             .help = "When it begins to touch an edge of the level, and on every bounce off one.",
             .needsSelf = true},
            {argument("side", &ReachesEdge::side, "Which edge.",
                      {.choices = {"left", "right", "top", "bottom", "any"}})});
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
                                          .needsSelf = true});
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
             .needsSelf = true},
            {argument("storyboard", &StoryboardFinishes::storyboard, "A storyboard of its drawing.")});
    }
};

} // namespace

void addSpriteTriggers(Catalog& catalog)
{
    addBlocks<Collides, Created, Destroyed, ReachesEdge, LeavesView, StoryboardFinishes>(catalog);
}

} // namespace brickloop
