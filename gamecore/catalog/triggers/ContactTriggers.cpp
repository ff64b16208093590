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

    bool fires(Tick& tick, const Context& context, const Signal&) const override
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

} // namespace

void addContactTriggers(Catalog& catalog)
{
    addBlocks<Collides, ReachesEdge>(catalog);
}

} // namespace brickloop
