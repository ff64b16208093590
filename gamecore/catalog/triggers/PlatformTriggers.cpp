#include "gamecore/catalog/Entries.h"
#include "gamecore/catalog/triggers/MotionTrigger.h"

namespace brickloop {
namespace {

struct Jumps : MotionTrigger<MotionEvent::Jumped> {
    static BlockInfo describe()
    {
        return describeBlock<Jumps>({.kind = "jumped",
                                     .title = localized("It jumps"),
                                     .sentence = localized("jumps"),
                                     .help = localized("When a platformer takes off, by its input or by the action."),
                                     .needsSelf = true,
                                     .keywords = localized("platformer")});
    }
};

struct Lands : MotionTrigger<MotionEvent::Landed> {
    static BlockInfo describe()
    {
        return describeBlock<Lands>(
            {.kind = "landed",
             .title = localized("It lands"),
             .sentence = localized("lands"),
             .help = localized("When a platformer comes down on a floor. airTime tells how long it flew."),
             .needsSelf = true,
             .keywords = localized("platformer ground floor jump")});
    }
};

struct Falls : MotionTrigger<MotionEvent::Fell> {
    static BlockInfo describe()
    {
        return describeBlock<Falls>(
            {.kind = "fell",
             .title = localized("It begins to fall"),
             .sentence = localized("begins to fall"),
             .help = localized("When a platformer passes the top of a jump, or leaves a ledge."),
             .needsSelf = true,
             .keywords = localized("platformer drop jump")});
    }
};

struct MeetsWall : MotionTrigger<MotionEvent::MetWall> {
    static BlockInfo describe()
    {
        return describeBlock<MeetsWall>({.kind = "met-wall",
                                         .title = localized("It runs into a wall"),
                                         .sentence = localized("runs into a wall"),
                                         .help = localized("When anything stops a platformer from going on sideways."),
                                         .needsSelf = true,
                                         .keywords = localized("platformer blocked turn")});
    }
};

struct Stomps : MotionTrigger<MotionEvent::Stomped> {
    Ref<RefKind::Selector> on;

    void prepare(Body& body) const override
    {
        if (on.index < 0)
            return;
        body.senses.push_back(on.index);
        body.stomps.push_back(on.index);
    }

    bool fires(Tick& tick, const Context& context, const Signal&) const override
    {
        return tick.sprite(context.other).alive && tick.program.selects(on.index, tick.sprite(context.other).type);
    }

    static BlockInfo describe()
    {
        return describeBlock<Stomps>(
            {.kind = "stomp",
             .title = localized("It stomps on something"),
             .sentence = localized("stomps on {on}"),
             .help = localized(
                 "When it meets such a sprite in the air, with its feet above that one's middle. A stomp is no "
                 "hit, so a rule that hurts it on a hit needs no condition. What it stomps on is other."),
             .needsSelf = true,
             .bindsOther = true,
             .keywords = localized("platformer enemy jump squash head top")},
            {argument("on", &Stomps::on, "A sprite type, or a tag of sprites.")});
    }
};

} // namespace

void addPlatformTriggers(Catalog& catalog)
{
    addBlocks<Jumps, Lands, Falls, MeetsWall, Stomps>(catalog);
}

} // namespace brickloop
