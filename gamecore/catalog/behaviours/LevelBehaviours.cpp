#include "gamecore/catalog/Describe.h"
#include "gamecore/sim/Players.h"
#include "gamecore/sim/SpriteValues.h"
#include "gamecore/sim/Waypoints.h"

namespace brickloop {
namespace {

struct Checkpoint : Waypoint {
    Ref<RefKind::Selector> takes;
    ComputableRef<RefKind::Sound> sound;

    int travellers() const override { return takes.index; }

    void afterMovement(Tick& tick, const Context& context) const override
    {
        for (const int traveller : findTravellers(tick, context, false))
            if (setCheckpoint(tick, *this, context.self, traveller))
                tick.playSound(sound(context));
    }

    static BlockInfo describe()
    {
        return describeBlock<Checkpoint>(
            {.kind = "checkpoint",
             .title = localized("Be a checkpoint"),
             .sentence = localized("Is a checkpoint for {for}"),
             .help = localized(
                 "When the level restarts, the sprite stands at the last checkpoint that it touched. Entering "
                 "another level clears that."),
             .keywords = localized("respawn save point flag restart continue")},
            {argument("for", &Checkpoint::takes, "The hero: a sprite type or a tag."),
             argument("sound", &Checkpoint::sound, "Played when it becomes the checkpoint.", {.optional = true})});
    }
};

struct Door : Doorway {
    Ref<RefKind::Selector> takes;
    Ref<RefKind::Input> input;
    Expression isOpen;
    Ref<RefKind::SpriteValue> pair;
    ComputableRef<RefKind::Sound> sound;

    int travellers() const override { return takes.index; }
    int pairVariable() const override { return pair.index < 0 ? -1 : pair.index - property::count; }

    void link(const Block&, Linker& linker) const
    {
        if (pair.index >= 0 && (pair.index < property::count ||
                                itemType(spriteValueType(linker.program(), pair.index)) == ValueType::Sprite))
            linker.report("pair", localized("Choose a variable of the door that holds a number or a text."));
    }

    void afterMovement(Tick& tick, const Context& context) const override
    {
        const bool takesInput = input.index >= 0;
        const std::vector<int> found = findTravellers(tick, context, takesInput);
        for (const int traveller : found) {
            if ((takesInput && !pressesInput(tick, traveller, input.index)) ||
                !isOpen.holds(context.withTarget(traveller)))
                continue;
            goThroughDoor(tick, context.self, traveller);
            tick.playSound(sound(context));
        }
    }

    static BlockInfo describe()
    {
        return describeBlock<Door>(
            {.kind = "door",
             .title = localized("Be a door"),
             .sentence = localized("Is a door for {for}[ when {input} is pressed][ while {while}][, paired by {pair}]"),
             .help = localized(
                 "Place two, in one level or in different ones: what touches one arrives at the other, with its "
                 "variables. Of more, the first goes with the second and the third with the fourth, counting "
                 "level by level from the left."),
             .keywords = localized("portal teleport warp pipe stairs exit entrance room level gate")},
            {argument("for", &Door::takes, "Who goes through: a sprite type or a tag."),
             argument("input", &Door::input, "Must be pressed at the door. With none, a touch is enough.",
                      {.optional = true}),
             argument("while", &Door::isOpen, "Such as keys > 0, for a lock; empty is always. The traveller is it.",
                      {.yields = ValueType::Truth, .optional = true, .perTarget = true}),
             argument("pair", &Door::pair, "A variable of the door. Doors of any type go together if it is the same.",
                      {.optional = true}),
             argument("sound", &Door::sound, "Played on going through.", {.optional = true})});
    }
};

struct Remembered : Behaviour {
    void prepare(Body& body) override { body.isRemembered = true; }

    static BlockInfo describe()
    {
        return describeBlock<Remembered>(
            {.kind = "remembered",
             .title = localized("Be remembered by the level"),
             .sentence = localized("Is remembered by the level"),
             .help = localized(
                 "When the level restarts or is entered again, a placed sprite that was destroyed stays gone. Any "
                 "other is back in its place, with the type and the variables that it was left with."),
             .keywords = localized("persist persistent keep stay gone collected taken once save coin key chest")});
    }
};

} // namespace

void addLevelBehaviours(Catalog& catalog)
{
    addBlocks<Checkpoint, Door, Remembered>(catalog);
}

} // namespace brickloop
