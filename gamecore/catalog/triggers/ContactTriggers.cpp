#include "gamecore/catalog/Describe.h"
#include "gamecore/sim/Tiles.h"
#include "gamecore/sim/motion/ContactList.h"

namespace brickloop {
namespace {

struct Collides : TriggerOn<Signal::Kind::Collision> {
    enum class Which { Any, Left, Right, Top, Bottom };
    Ref<RefKind::Selector> with;
    Which side = Which::Any;

    void prepare(Body& body) const override
    {
        if (with.index >= 0)
            body.senses.push_back(with.index);
    }

    bool isOnItsSide(Vec2 normal) const
    {
        return side == Which::Any || static_cast<int>(sideOf(normal)) + 1 == static_cast<int>(side);
    }

    bool firesForTile(const Tick& tick, const Context& context, const Signal& signal) const
    {
        const Tiles tiles(context);
        const PlacedTile& tile = signal.tile;
        return tiles.selects(with.index, tile) && isOnItsSide(context.normal) &&
               !tick.tileRulesRun.contains({rule, context.self}) &&
               (signal.formerTypes[0] < 0 || !tick.program.selects(family, signal.formerTypes[0]) ||
                !tiles.selects(with.index, PlacedTile{tile.layer, tile.cell, signal.formerTile}));
    }

    /// A rule runs for one tile per sprite and tick, so that landing across two spikes costs one life. A rule that
    /// changes its tile runs for the next one too.
    void afterActions(Tick& tick, const Context& context) const override
    {
        const Tiles tiles(context);
        if (context.tile.isSet() && !tick.hasEditedHitTile &&
            tiles.cellsOf(tiles.layerOf(context.tile)).at(context.tile.cell) == context.tile.tile)
            tick.tileRulesRun.emplace(rule, context.self);
    }

    bool fires(Tick& tick, const Context& context, const Signal& signal) const override
    {
        if (signal.tile.isSet())
            return firesForTile(tick, context, signal);
        if (!tick.program.selects(with.index, tick.sprite(context.other).type))
            return false;
        noteTypesHeard(tick.world, context.self, context.other);
        if (!isOnItsSide(context.normal))
            return false;
        // After a change of type, a rule that also applied to the former pair has heard of this contact already.
        const int own = context.self == signal.sprite ? 0 : 1;
        return signal.formerTypes[own] < 0 || !tick.program.selects(family, signal.formerTypes[own]) ||
               !tick.program.selects(with.index, signal.formerTypes[1 - own]);
    }

    static BlockInfo describe()
    {
        return describeBlock<Collides>(
            {.kind = "collision",
             .title = localized("It hits something"),
             .sentence = localized("hits {with}[ with its {side} side]"),
             .help = localized("When their shapes begin to touch, and on every bounce. What it hit is other."),
             .needsSelf = true,
             .bindsOther = true,
             .keywords = localized("collide touch overlap hit collect tile")},
            {argument("with", &Collides::with, "A sprite type, or a tag of sprites or tiles."),
             argument("side", &Collides::side, "Its own side that was hit, as seen on the screen.",
                      {.choices = {"any", "left", "right", "top", "bottom"}})});
    }
};

/// A trigger on a contact that can outlast a change of type. It then fires only if the former type lacked its rule.
template <Signal::Kind Kind> struct OngoingContactTrigger : TriggerOn<Kind> {
    bool fires(Tick& tick, const Context&, const Signal& signal) const override
    {
        return signal.formerTypes[0] < 0 || !tick.program.selects(this->family, signal.formerTypes[0]);
    }
};

struct IsCrushed : OngoingContactTrigger<Signal::Kind::Crushed> {
    static BlockInfo describe()
    {
        return describeBlock<IsCrushed>(
            {.kind = "crushed",
             .title = localized("It is crushed"),
             .sentence = localized("is crushed"),
             .help = localized(
                 "When something that stops it pushes it, and it has no room to give way. The crusher is other."),
             .needsSelf = true,
             .bindsOther = true});
    }
};

struct ReachesEdge : OngoingContactTrigger<Signal::Kind::Edge> {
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
             .title = localized("It reaches an edge"),
             .sentence = localized("reaches {side} edge"),
             .help = localized("When it begins to touch an edge of the level, and on every bounce off one."),
             .needsSelf = true,
             .keywords = localized("border boundary wall screen")},
            {argument("side", &ReachesEdge::side, "Which edge.",
                      {.choices = {"left", "right", "top", "bottom", "any"}})});
    }
};

} // namespace

void addContactTriggers(Catalog& catalog)
{
    addBlocks<Collides, IsCrushed, ReachesEdge>(catalog);
}

} // namespace brickloop
