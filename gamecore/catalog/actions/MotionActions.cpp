#include "gamecore/catalog/Describe.h"
#include "gamecore/catalog/LengthUnit.h"
#include "gamecore/collision/Sweep.h"
#include "gamecore/sim/TileEdits.h"
#include "gamecore/sim/motion/Locomotion.h"

namespace brickloop {

namespace {

struct SetMotion : Action {
    Expression direction;
    Expression speed;
    Targets target;

    void run(Tick& tick, const Context& context) const override
    {
        for (const int index : target.find(context)) {
            const Context each = context.withTarget(index);
            Sprite& sprite = tick.sprite(index);
            const Vec2 heading = direction.isSet() ? Vec2::fromAngle(direction(each)) : sprite.heading;
            const double newSpeed = speed.valueOr(each, sprite.speed);
            sprite.heading = heading;
            sprite.setSpeed(newSpeed);
        }
    }

    static BlockInfo describe()
    {
        return describeBlock<SetMotion>(
            {.kind = "set-motion",
             .title = localized("Set direction and speed"),
             .sentence = localized("move {target}[ in direction {direction}][ at {speed} px/s]"),
             .help = localized("What is left empty stays as it is."),
             .keywords = localized("velocity push launch stop bounce")},
            {argument("direction", &SetMotion::direction, "0 is right, 90 down and -90 up.",
                      {.unit = "°", .optional = true, .perTarget = true}),
             argument("speed", &SetMotion::speed, "How fast.", {.unit = "px/s", .optional = true, .perTarget = true}),
             argument("target", &SetMotion::target, "Who moves.")});
    }
};

struct Go : Action {
    enum class Way { Left, Right, Up, Down, Back, Nowhere };

    Targets target;
    Way way = Way::Right;

    void run(Tick& tick, const Context& context) const override
    {
        constexpr std::array<Vec2, 4> ways{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
        for (const int index : target.find(context)) {
            const Sprite& sprite = tick.sprite(index);
            const Locomotion* locomotion = tick.program.bodyOf(sprite).locomotion;
            if (!locomotion)
                continue;
            locomotion->steer(tick, index,
                              way == Way::Nowhere ? Vec2()
                              : way == Way::Back  ? -locomotion->wayOf(tick.context(index))
                                                  : ways.at(static_cast<std::size_t>(way)));
        }
    }

    static BlockInfo describe()
    {
        return describeBlock<Go>(
            {.kind = "go",
             .title = localized("Go left, right, up or down"),
             .sentence = localized("make {target} go {way}"),
             .help = localized(
                 "As if a player held that key, until it is told otherwise. It needs a behaviour that walks, as a "
                 "platformer or on a grid."),
             .keywords = localized("walk run steer drive control simulate step turn enemy")},
            {argument("target", &Go::target, "Who goes."),
             argument("way", &Go::way, "Back turns it round, and nowhere stops it.",
                      {.choices = {"left", "right", "up", "down", "back", "nowhere"}})});
    }
};

struct Jump : Action {
    Targets target;
    Expression height;
    LengthUnit heightUnit = LengthUnit::Tiles;

    void run(Tick& tick, const Context& context) const override
    {
        for (const int index : target.find(context)) {
            const Body& body = tick.program.types[tick.sprite(index).type].body;
            if (const auto* driver = dynamic_cast<const CharacterDriver*>(body.locomotion))
                driver->jump(tick, tick.context(index),
                             height.isSet() ? std::optional(inPixels(height, heightUnit, context.withTarget(index)))
                                            : std::nullopt);
        }
    }

    static BlockInfo describe()
    {
        return describeBlock<Jump>(
            {.kind = "jump",
             .title = localized("Jump"),
             .sentence = localized("make {target} jump[ {height} {heightUnit} high]"),
             .help = localized(
                 "For a platformer, a patrol or a crate, even in the air. The condition onFloor keeps it to the "
                 "floor."),
             .keywords = localized("spring bounce launch platformer enemy")},
            {argument("target", &Jump::target, "Who jumps."),
             argument("height", &Jump::height, "Empty is its own jump height.", {.optional = true, .perTarget = true}),
             argument("heightUnit", &Jump::heightUnit, lengthUnitHelp, lengthUnits())});
    }
};

struct MoveTo : Action {
    Expression x;
    Expression y;
    Targets target;

    void run(Tick& tick, const Context& context) const override
    {
        for (const int index : target.find(context)) {
            noteTeleport(tick, index);
            tick.sprite(index).jumpTo({x(context.withTarget(index)), y(context.withTarget(index))});
        }
    }

    static BlockInfo describe()
    {
        return describeBlock<MoveTo>(
            {.kind = "move-to",
             .title = localized("Move to a point"),
             .sentence = localized("put {target} at {x}, {y}"),
             .help = localized("It jumps there, and hits nothing on the way."),
             .keywords = localized("teleport position go place")},
            {argument("x", &MoveTo::x, "From the left.", {.unit = "px", .preset = "0", .perTarget = true}),
             argument("y", &MoveTo::y, "From the top.", {.unit = "px", .preset = "0", .perTarget = true}),
             argument("target", &MoveTo::target, "Who moves.")});
    }
};

struct MoveToFreePlace : Action {
    Targets target;
    Ref<RefKind::Selector> avoid;
    double clearance = 0;

    bool isFree(const Context& context, int index) const
    {
        const Sprite& sprite = context.world.sprites[index];
        context.spend(2 * std::ssize(context.world.sprites));
        const Rect box = context.boundsOf(sprite);
        const std::vector<Convex> own =
            context.collides(sprite) ? context.piecesOf(sprite) : std::vector{Convex::box(box)};
        Tiles tiles(context);
        const int tag = avoid.index < 0 ? CompiledTiles::solid : context.program.tiles.tagOf(avoid.index);
        bool meetsTile = false;
        tiles.forEachNear(box.grown(clearance), [&](const FoundTile& tile) {
            if (meetsTile || !(tile.isSolid() || tile.hasTag(tag)) || tile.details->pieces.empty())
                return;
            context.spend(30 * std::ssize(own) * std::ssize(tile.details->pieces));
            meetsTile = separation(own, tiles.piecesOf(tile), {}).distance <= (tile.hasTag(tag) ? clearance : 0);
        });
        return !meetsTile && std::ranges::none_of(context.world.sprites, [&](const Sprite& other) {
            return other.id != sprite.id && context.collides(other) &&
                   (avoid.index < 0 || context.program.selects(avoid.index, other.type)) &&
                   context.boundsOf(other).meets(box.grown(clearance)) &&
                   separation(own, context.piecesOf(other), {}).distance <= clearance;
        });
    }

    void run(Tick& tick, const Context& context) const override
    {
        constexpr int attempts = 200;
        const Rect level = context.level().bounds();
        Random& random = tick.world.random;
        for (const int index : target.find(context)) {
            Sprite& sprite = tick.sprite(index);
            const Vec2 origin = sprite.position;
            const Rect reach = context.boundsOf(sprite).moved(-origin);
            bool isPlaced = false;
            for (int attempt = 0; attempt < attempts && !isPlaced; ++attempt) {
                sprite.position = {random.between(-reach.left, level.right - reach.right),
                                   random.between(-reach.top, level.bottom - reach.bottom)};
                isPlaced = isFree(context, index);
            }
            sprite.jumpTo(isPlaced ? sprite.position : origin);
        }
    }

    static BlockInfo describe()
    {
        return describeBlock<MoveToFreePlace>(
            {.kind = "move-to-free-place",
             .title = localized("Move to a free random place"),
             .sentence = localized("put {target} in a free random place[, {clearance} px clear][ of {avoid}]"),
             .help = localized(
                 "Anywhere in the level where it touches nothing, and no solid tile. If 200 tries find no such "
                 "place, it stays."),
             .keywords = localized("teleport random position")},
            {argument("target", &MoveToFreePlace::target, "Who moves."),
             argument("avoid", &MoveToFreePlace::avoid, "What it keeps clear of; empty is every sprite with a shape.",
                      {.optional = true}),
             argument("clearance", &MoveToFreePlace::clearance, "The least gap.", {.unit = "px", .min = 0})});
    }
};

} // namespace

void addMotionActions(Catalog& catalog)
{
    addBlocks<SetMotion, Go, Jump, MoveTo, MoveToFreePlace>(catalog);
}

} // namespace brickloop
