#include "gamecore/catalog/Entries.h"
#include "gamecore/catalog/LengthUnit.h"
#include "gamecore/sim/Players.h"

namespace brickloop {
namespace {

/// The plain fields are those of CharacterSettings.
struct Platformer : CharacterDriver, CharacterSettings {
    Ref<RefKind::Input> left;
    Ref<RefKind::Input> right;
    Ref<RefKind::Input> up;
    Ref<RefKind::Input> down;
    Ref<RefKind::Input> jumpInput;
    Expression height;
    LengthUnit heightUnit = LengthUnit::Tiles;
    Expression speed;
    LengthUnit speedUnit = LengthUnit::Tiles;
    Expression runUp;
    Expression stop;
    Expression moreJumps;
    Ref<RefKind::Selector> standsOn;

    Platformer() { pushSpeed = 0.5; }

    void prepare(Body& body) override
    {
        prepareCharacter(body);
        body.locomotion = this;
        if (standsOn.index >= 0)
            body.responses.push_back({.obstacles = standsOn.index, .source = this});
    }

    CharacterSettings settings(const Context& context) const override
    {
        CharacterSettings now = *this; // NOLINT(cppcoreguidelines-slicing): that part is what is wanted.
        now.jumpHeight = inPixels(height, heightUnit, context);
        now.runSpeed = inPixels(speed, speedUnit, context);
        now.runUpTime = runUp(context);
        now.stopTime = stop(context);
        now.extraJumps = static_cast<int>(std::clamp(moreJumps(context), 0.0, limits::magnitude));
        return now;
    }

    void beforeMovement(Tick& tick, const Context& context) const override
    {
        if (tick.program.types[tick.sprite(context.self).type].body.locomotion != this)
            return;
        const auto holds = [&](int input) { return holdsInput(context, tick.world.input, context.self, input); };
        const double across = strengthOfInput(context, right.index) - strengthOfInput(context, left.index);
        drive(tick, context,
              {(across > 0 ? 1 : 0) - (across < 0 ? 1 : 0), (holds(down.index) ? 1 : 0) - (holds(up.index) ? 1 : 0),
               holds(jumpInput.index), pressesInput(tick, context.self, jumpInput.index),
               across == 0 ? 1 : std::abs(across)});
    }

    static BlockInfo describe()
    {
        return describeBlock<Platformer>(
            {.kind = "platformer",
             .title = localized("Platformer: run and jump"),
             .sentence =
                 localized("Runs at {runSpeed} {speedUnit} a second[ with {left} and {right}], and jumps {jumpHeight} "
                           "{heightUnit} high[ with {jump}]"),
             .help = localized(
                 "It stands on solid tiles and on sprites tagged solid or platform, and climbs what is tagged "
                 "ladder. Its storyboards idle, run, jump, fall, climb, slide and push play by themselves."),
             .keywords = localized("platform hero player character gravity walk ladder slope wall double side view")},
            {argument("jumpHeight", &Platformer::height, "With the key held all the way up.", {.preset = "3.5"}),
             argument("heightUnit", &Platformer::heightUnit, lengthUnitHelp, lengthUnits()),
             argument("timeToTop", inherited<Platformer>(&Platformer::timeToTop),
                      "Of a full jump. Less is snappier, and more is floatier.", {.unit = "s", .min = 0.05, .max = 10}),
             argument("runSpeed", &Platformer::speed, "In a second.", {.preset = "7.5"}),
             argument("speedUnit", &Platformer::speedUnit, lengthUnitHelp, lengthUnits()),
             argument("timeToRun", &Platformer::runUp, "From standing to its run speed.",
                      {.unit = "s", .preset = "0.1"}),
             argument("timeToStop", &Platformer::stop, "From its run speed. Ice takes about 0.6.",
                      {.unit = "s", .preset = "0.06"}),
             argument("left", &Platformer::left, "The input for left.", {.optional = true}),
             argument("right", &Platformer::right, "The input for right.", {.optional = true}),
             argument("jump", &Platformer::jumpInput, "The input that jumps.", {.optional = true}),
             argument("up", &Platformer::up, "The input that climbs.", {.optional = true}),
             argument("down", &Platformer::down, "The input that climbs down, and drops through a one-way platform.",
                      {.optional = true}),
             argument("standsOn", &Platformer::standsOn, "Another sprite type or tag that is solid to it.",
                      {.optional = true}),
             argument("extraJumps", &Platformer::moreJumps, "In the air: 1 is a double jump.", {.preset = "0"}),
             argument("wallSlide", inherited<Platformer>(&Platformer::slidesOnWalls),
                      "It falls slowly while it presses against a wall."),
             argument("wallJump", inherited<Platformer>(&Platformer::jumpsOffWalls), "It can jump off walls."),
             argument("tapJump", inherited<Platformer>(&Platformer::tapJump),
                      "The share of its height that a tap jumps. At 1, all jumps are alike.", {.min = 0.05, .max = 1}),
             argument("fallGravity", inherited<Platformer>(&Platformer::fallGravity),
                      "How much heavier it is on the way down.", {.min = 0.1, .max = 10}),
             argument("airControl", inherited<Platformer>(&Platformer::airControl),
                      "How well it steers in the air. At 1, as on the floor.", {.min = 0, .max = 1}),
             argument("coyoteTime", inherited<Platformer>(&Platformer::coyoteTime),
                      "It can still jump this long after leaving a ledge.", {.unit = "s", .min = 0, .max = 1}),
             argument("jumpBuffer", inherited<Platformer>(&Platformer::jumpBuffer),
                      "A press this long before landing still jumps.", {.unit = "s", .min = 0, .max = 1}),
             argument("forgiveness", inherited<Platformer>(&Platformer::forgiveness),
                      "It slips past a corner, and onto a ledge or step, that it misses by no more.",
                      {.unit = "px", .min = 0, .max = 64}),
             argument("climbSpeed", inherited<Platformer>(&Platformer::climbSpeed),
                      "A share of its run speed. At 0 it does not climb.", {.min = 0, .max = 10}),
             argument("pushSpeed", inherited<Platformer>(&Platformer::pushSpeed),
                      "A share of its run speed. At 0 it does not push crates.", {.min = 0, .max = 1}),
             argument("mirrors", inherited<Platformer>(&Platformer::mirrors),
                      "It faces the way that it goes. Draw it facing right.")});
    }
};

/// A behaviour that makes a character by itself, and leaves the driving to a Platformer if the type has one too.
struct PlainCharacter : CharacterDriver {
    void prepare(Body& body) override
    {
        prepareCharacter(body);
        if (!body.locomotion)
            body.locomotion = this;
    }

    CharacterSettings settings(const Context& context) const override
    {
        return {.jumpHeight = CharacterSettings::usualJump * tileSize(context)};
    }

    void driveIfAlone(Tick& tick, const Context& context) const
    {
        if (tick.program.types[tick.sprite(context.self).type].body.locomotion == this)
            drive(tick, context, {});
    }
};

struct Patrol : PlainCharacter {
    Expression speed;
    LengthUnit speedUnit = LengthUnit::Tiles;
    bool turnsAtLedges = true;
    Expression condition;
    /// Holds whether it patrolled in the last tick.
    int activeSlot = 0;

    void prepare(Body& body) override
    {
        PlainCharacter::prepare(body);
        activeSlot = body.stateSlots++;
    }

    CharacterSettings settings(const Context& context) const override
    {
        CharacterSettings now = PlainCharacter::settings(context);
        now.runSpeed = inPixels(speed, speedUnit, context);
        return now;
    }

    void beforeMovement(Tick& tick, const Context& context) const override
    {
        const Sprite& sprite = tick.sprite(context.self);
        const bool isActive = condition.holds(context);
        const bool wasActive = tick.state(context.self, activeSlot) != 0;
        tick.setState(context.self, activeSlot, isActive ? 1 : 0);
        CharacterState state = characterState(context, context.self);
        if (isActive && !wasActive && state.steeredX == 0)
            state.steeredX = sprite.scale.x < 0 || (!state.hasMoved && sprite.heading.x < 0) ? -1 : 1;
        else if (isActive && (state.blocked == state.steeredX || state.isAtLedge))
            state.steeredX = -state.steeredX;
        else if (wasActive && !isActive)
            state.steeredX = 0;
        state.watchesLedges = isActive && turnsAtLedges;
        state.pace = isActive ? inPixels(speed, speedUnit, context) : 0;
        state.hasPace = isActive;
        setCharacterState(tick, context.self, state);
        driveIfAlone(tick, context);
    }

    static BlockInfo describe()
    {
        return describeBlock<Patrol>(
            {.kind = "patrol",
             .title = localized("Patrol"),
             .sentence = localized("Patrols at {speed} {speedUnit} a second[ while {while}]"),
             .help = localized(
                 "It walks the way that it faces, falls as a platformer does, and turns at walls and ledges."),
             .keywords = localized("enemy walk platformer back and forth ledge guard")},
            {argument("speed", &Patrol::speed, "In a second.", {.preset = "2"}),
             argument("speedUnit", &Patrol::speedUnit, lengthUnitHelp, lengthUnits()),
             argument("turnsAtLedges", &Patrol::turnsAtLedges, "Otherwise it walks off them."),
             argument("while", &Patrol::condition, "Such as onScreen(self); empty is always.",
                      {.yields = ValueType::Truth, .optional = true})});
    }
};

struct Crate : PlainCharacter {
    void prepare(Body& body) override
    {
        PlainCharacter::prepare(body);
        body.isCrate = true;
    }

    void beforeMovement(Tick& tick, const Context& context) const override { driveIfAlone(tick, context); }

    static BlockInfo describe()
    {
        return describeBlock<Crate>({.kind = "crate",
                                     .title = localized("Be a crate that platformers push"),
                                     .sentence = localized("Falls, and can be pushed and stood on"),
                                     .help = localized("It rides on lifts, and other crates stack on it."),
                                     .keywords = localized("box push pushable block platformer")});
    }
};

} // namespace

void addPlatformBehaviours(Catalog& catalog)
{
    addBlocks<Platformer, Patrol, Crate>(catalog);
}

} // namespace brickloop
