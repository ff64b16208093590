#include "gamecore/catalog/Describe.h"
#include "gamecore/sim/TileEdits.h"

namespace brickloop {

namespace {

struct Destroy : Action {
    Targets target;

    void link(const Block&, Linker& linker) const { linker.hitTileEditors += target.who == Target::Who::Other ? 1 : 0; }

    void run(Tick& tick, const Context& context) const override
    {
        for (const int index : target.findWithTile(context)) {
            if (index == hitTile)
                breakTile(tick, context.tile);
            else
                tick.destroy(index);
        }
    }

    static BlockInfo describe()
    {
        return describeBlock<Destroy>({.kind = "destroy",
                                       .title = localized("Destroy"),
                                       .sentence = localized("destroy {target}"),
                                       .help = localized("Its “destroyed” rules run later in the same tick."),
                                       .keywords = localized("delete remove kill die collect")},
                                      {argument("target", &Destroy::target, "Who is destroyed.")});
    }
};

struct Spawn : Action {
    ComputableRef<RefKind::Type> type;
    Targets at;
    Expression x;
    Expression y;
    Expression direction;
    Expression speed;
    Expression rotation;
    Expression count;

    void spawnOne(Tick& tick, const Context& context) const
    {
        const int anchor = context.it;
        const Vec2 offset{x(context), y(context)};
        const int index = tick.create(type(context), tick.layerNear(anchor),
                                      offset + (anchor == -1 ? Vec2() : context.positionOf(anchor)), context.self);
        Sprite& sprite = tick.sprite(index);
        sprite.rotation = wrapDegrees(rotation.valueOr(context, 0));
        if (direction.isSet())
            sprite.heading = Vec2::fromAngle(direction(context));
        sprite.setSpeed(speed.valueOr(context, 0));
        tick.start(index);
    }

    void run(Tick& tick, const Context& context) const override
    {
        for (const int anchor : at.isSet() ? at.findWithTile(context) : std::vector{-1}) {
            Context each = context.withTarget(anchor);
            const double copies = std::floor(count(each));
            for (each.index = 0; each.index < copies; ++each.index)
                spawnOne(tick, each);
        }
    }

    static BlockInfo describe()
    {
        const auto perCopy = [](const char* unit, const std::string& preset) {
            return FieldOptions{
                .unit = unit, .preset = preset, .optional = preset.empty(), .perTarget = true, .perCopy = true};
        };
        return describeBlock<Spawn>(
            {.kind = "spawn",
             .title = localized("Spawn a sprite"),
             .sentence = localized(
                 "spawn [{count} × ]{type}[ at {at}][ ({x}, {y})][ in direction {direction}][ at {speed} px/s][ facing "
                 "{rotation}]"),
             .help = localized("On the layer of the sprite that it is spawned at, or else on the front sprite layer."),
             .keywords = localized("create make new clone shoot fire instance")},
            {argument("type", &Spawn::type, "What to create.", {.perTarget = true, .perCopy = true}),
             argument("at", &Spawn::at, "The sprite that x and y are measured from; with none, the level's corner.",
                      {.optional = true}),
             argument("x", &Spawn::x, "To the right.", perCopy("px", "0")),
             argument("y", &Spawn::y, "Downwards.", perCopy("px", "0")),
             argument("direction", &Spawn::direction, "Where it moves.", perCopy("°", "")),
             argument("speed", &Spawn::speed, "How fast.", perCopy("px/s", "")),
             argument("rotation", &Spawn::rotation, "Where it faces.", perCopy("°", "")),
             argument("count", &Spawn::count, "How many. In the other fields, index counts them from 0.",
                      {.preset = "1", .perTarget = true})});
    }
};

struct ChangeType : Action {
    ComputableRef<RefKind::Type> type;
    Targets target;

    void run(Tick& tick, const Context& context) const override
    {
        for (const int index : target.find(context))
            tick.changeType(index, type(context.withTarget(index)));
    }

    static BlockInfo describe()
    {
        return describeBlock<ChangeType>(
            {.kind = "change-type",
             .title = localized("Change a sprite's type"),
             .sentence = localized("change {target} into {type}"),
             .help = localized("It keeps its place, motion, timers and variables, and gains the variables "
                               "that its old type lacked. It is neither destroyed nor created."),
             .keywords = localized("transform become replace morph")},
            {argument("type", &ChangeType::type, "What it becomes.", {.perTarget = true}),
             argument("target", &ChangeType::target, "Who changes.")});
    }
};

struct ChangeToRandomType : Action {
    Ref<RefKind::Selector> among;
    Targets target;

    void run(Tick& tick, const Context& context) const override
    {
        for (const int index : target.find(context)) {
            tick.spend(std::ssize(tick.program.types));
            std::vector<int> types;
            for (int type = 0; type < std::ssize(tick.program.types); ++type)
                if (type != tick.sprite(index).type && tick.program.selects(among.index, type))
                    types.push_back(type);
            if (!types.empty())
                tick.changeType(index, types[tick.world.random.below(static_cast<int>(types.size()))]);
        }
    }

    static BlockInfo describe()
    {
        return describeBlock<ChangeToRandomType>(
            {"change-to-random-type", localized("Change a sprite into a random type"),
             localized("change {target} into a random {among}"),
             localized(
                 "Each type with the tag is equally likely, except the sprite's own. It keeps what any change of type "
                 "keeps.")},
            {argument("among", &ChangeToRandomType::among, "The tag of the types that it may become.",
                      {.picksTypes = true}),
             argument("target", &ChangeToRandomType::target, "Who changes.")});
    }
};

struct ChangeDrawing : Action {
    ComputableRef<RefKind::Drawing> drawing;
    Targets target;

    void run(Tick& tick, const Context& context) const override
    {
        for (const int index : target.find(context)) {
            const int chosen = drawing(context.withTarget(index));
            if (Sprite& sprite = tick.sprite(index); std::exchange(sprite.drawing, chosen) != chosen)
                sprite.playback = {};
        }
    }

    static BlockInfo describe()
    {
        return describeBlock<ChangeDrawing>(
            {.kind = "change-drawing",
             .title = localized("Change a sprite's drawing"),
             .sentence = localized("draw {target} as {drawing}"),
             .help = localized("Its shape stays as it is."),
             .keywords = localized("costume image picture look skin")},
            {argument("drawing", &ChangeDrawing::drawing, "How it looks from now on.", {.perTarget = true}),
             argument("target", &ChangeDrawing::target, "Who changes.")});
    }
};

} // namespace

void addSpriteActions(Catalog& catalog)
{
    addBlocks<Destroy, Spawn, ChangeType, ChangeToRandomType, ChangeDrawing>(catalog);
}

} // namespace brickloop
