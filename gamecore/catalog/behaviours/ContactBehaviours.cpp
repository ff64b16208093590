#include "gamecore/catalog/Describe.h"
#include "gamecore/sim/motion/Edges.h"

namespace brickloop {

namespace {

struct Bounce : Behaviour {
    Ref<RefKind::Selector> off;
    double bounciness = 1;
    double leastAngle = 10;
    double variation = 1;

    void prepare(Body& body) override
    {
        if (off.index >= 0)
            body.responses.push_back({off.index, bounciness, leastAngle, variation, this});
    }

    static BlockInfo describe()
    {
        return describeBlock<Bounce>(
            {.kind = "bounce",
             .title = localized("Bounce off things"),
             .sentence = localized("Bounces off {off}[ with bounciness {bounciness}]"),
             .help = localized("At any speed. The two angles keep it from repeating one path for ever; set both to 0 "
                               "for exact mirror bounces."),
             .inheritMode = InheritMode::GoesFirst,
             .keywords = localized("ball rebound physics")},
            {argument("off", &Bounce::off, "A sprite type, or a tag of sprites or tiles."),
             argument("bounciness", &Bounce::bounciness, "1 keeps all its speed.", {.min = 0, .max = 1}),
             argument("leastAngle", &Bounce::leastAngle, "It never leaves closer than this to straight back.",
                      {.unit = "°", .min = 0, .max = 45}),
             argument("variation", &Bounce::variation, "Each bounce is turned at random by up to this.",
                      {.unit = "°", .min = 0, .max = 90})});
    }
};

struct BlockedBy : Behaviour {
    Ref<RefKind::Selector> by;

    void prepare(Body& body) override
    {
        if (by.index >= 0)
            body.responses.push_back({.obstacles = by.index, .source = this});
    }

    static BlockInfo describe()
    {
        return describeBlock<BlockedBy>(
            {.kind = "blocked",
             .title = localized("Be stopped by things"),
             .sentence = localized("Is stopped by {by}"),
             .help = localized("It slides along them."),
             .inheritMode = InheritMode::GoesFirst,
             .keywords = localized("solid wall floor collide platform")},
            {argument("by", &BlockedBy::by, "A sprite type, or a tag of sprites or tiles.")});
    }
};

struct PassTiles : Behaviour {
    Ref<RefKind::Selector> only;

    void prepare(Body& body) override
    {
        if (only.index >= 0)
            body.passedTiles.push_back(only.index);
        else
            body.tileResponse.reset();
    }

    static BlockInfo describe()
    {
        return describeBlock<PassTiles>(
            {.kind = "pass-tiles",
             .title = localized("Pass through tiles"),
             .sentence = localized("Passes through tiles[ tagged {only}]"),
             .help = localized("Without this, solid tiles stop every sprite that moves and has a shape."),
             .inheritMode = InheritMode::GoesFirst,
             .keywords = localized("ghost fly solid wall ignore"),
             .needsTiles = true},
            {argument("only", &PassTiles::only, "A tag of tiles. Empty is all that no other behaviour names.",
                      {.optional = true})});
    }
};

struct AimBounces : Behaviour {
    double spread = 60;

    void prepare(Body& body) override { body.aimSpread = spread; }

    static BlockInfo describe()
    {
        return describeBlock<AimBounces>(
            {"aim-bounces", localized("Aim what bounces off it"), localized("Aims bounces by up to {spread}°"),
             localized("What bounces off a long side leaves straight from the middle, and more and "
                       "more slanted toward the ends.")},
            {argument("spread", &AimBounces::spread, "The slant at the very end.",
                      {.unit = "°", .min = 1, .max = 85})});
    }
};

struct Edges : EdgeBehaviour {
    enum class Sides { All, LeftRight, TopBottom, Left, Right, Top, Bottom };
    EdgePolicy policy = EdgePolicy::Wrap;
    Sides sides = Sides::All;

    bool covers(int side) const override
    {
        const Sides pair = side < 2 ? Sides::LeftRight : Sides::TopBottom;
        return sides == Sides::All || sides == pair || static_cast<int>(sides) == static_cast<int>(Sides::Left) + side;
    }

    void prepare(Body& body) override
    {
        body.watchesEdges = true;
        for (int side = 0; side < sideCount; ++side)
            if (covers(side))
                body.edges[side] = policy;
    }

    static BlockInfo describe()
    {
        return describeBlock<Edges>(
            {.kind = "edges",
             .title = localized("Stop, bounce, wrap or go at the edges"),
             .sentence = localized("At {sides} edges: {policy}"),
             .help = localized("It stops or bounces on touching an edge of the level; it wraps or is destroyed once "
                               "wholly outside. Add it again for other sides."),
             .inheritMode = InheritMode::GoesLast,
             .keywords = localized("border boundary screen wrap outside")},
            {argument("policy", &Edges::policy, "What happens.",
                      {.choices = {"pass", "stop", "bounce", "wrap", "destroy"}}),
             argument("sides", &Edges::sides, "Where.",
                      {.choices = {"all", "left-right", "top-bottom", "left", "right", "top", "bottom"}})});
    }
};

} // namespace

void addContactBehaviours(Catalog& catalog)
{
    addBlocks<Bounce, BlockedBy, AimBounces, Edges, PassTiles>(catalog);
}

} // namespace brickloop
