#include "editor/level/JumpTrial.h"

#include "editor/document/RouteFollowers.h"
#include "gamecore/collision/Sweep.h"
#include "gamecore/compile/Compile.h"
#include "gamecore/sim/Step.h"
#include "gamecore/sim/Tiles.h"
#include "gamecore/sim/motion/CharacterControl.h"
#include "gamecore/sim/motion/Responses.h"

namespace brickloop {

namespace {

constexpr std::string_view platformerKind = "platformer";

std::string jumpInputOf(const Game& game, const std::string& type)
{
    const std::optional<Block> behaviour = actingBehaviour(game, type, platformerKind);
    return behaviour ? behaviour->text("jump") : "";
}

const Placement* firstPlaced(const Level& level, const std::string& type)
{
    for (const Layer& layer : level.layers)
        for (const Shared<PlacementList::Chunk>& chunk : layer.placements.chunks())
            if (layer.kind == Layer::Kind::Sprites && chunk->types.contains(type))
                return &*std::ranges::find(chunk->items, type, &Placement::type);
    return nullptr;
}

/// Keeps every name that an expression of the hero's may use.
Game strippedForJumps(Game game, int level, const std::string& hero)
{
    const auto strip = [](auto& owner) {
        owner.rules.clear();
        std::erase_if(owner.behaviours, [](const Block& block) {
            return block.kind != platformerKind && !customName(block.kind) &&
                   !contains(Names{"blocked", "pass-tiles", "crate"}, block.kind);
        });
    };
    for (Shared<SpriteType>& type : game.types)
        strip(type.edit());
    for (Shared<CustomBehaviour>& custom : game.customBehaviours)
        strip(custom.edit());
    for (Shared<Drawing>& drawing : game.drawings) {
        Drawing frame{drawing->name, drawing->width, drawing->height};
        for (const Storyboard& storyboard : drawing->storyboards)
            frame.storyboards.push_back({storyboard.name});
        drawing = std::move(frame);
    }
    forEachAssetFile(game, [](AssetFile& file) { file = {}; });
    game.rules.clear();
    game.replays.clear();
    game.customActions.clear();

    const Placement* placed = firstPlaced(*game.levels[level], hero);
    Layer sprites;
    sprites.placements.append(placed ? *placed : Placement{.id = 1, .type = hero});
    for (int index = 0; index < std::ssize(game.levels); ++index) {
        Level& bare = game.levels[index].edit();
        bare.rules.clear();
        for (Route& route : bare.routes)
            route.path = {};
        std::erase_if(bare.layers, [](const Layer& layer) { return layer.kind != Layer::Kind::Tiles; });
        for (Layer& layer : bare.layers)
            layer.placements = {};
    }
    game.levels[level].edit().layers.push_back(std::move(sprites));
    return game;
}

const CharacterDriver& heroDriver(const Context& context)
{
    return dynamic_cast<const CharacterDriver&>(*context.program.types[context.world.sprites[0].type].body.locomotion);
}

} // namespace

std::string jumpingHero(const Game& game, const Selection& selection)
{
    if (game.levels.empty() || !hasBehaviour(game, platformerKind))
        return {};
    if (!jumpInputOf(game, selection.type()).empty())
        return selection.type();
    std::string any;
    for (const Shared<SpriteType>& type : game.types) {
        if ((type->behaviours.empty() && type->base.empty()) || jumpInputOf(game, type->name).empty())
            continue;
        if (firstPlaced(levelOf(game, selection), type->name))
            return type->name;
        if (any.empty())
            any = type->name;
    }
    return any;
}

JumpTrial::JumpTrial(const Game& game, int level, const std::string& hero)
    : m_level(game.levels[level]), m_jumpInput(indexByName(game.inputs, jumpInputOf(game, hero)))
{
    auto program = compile(strippedForJumps(game, level, hero));
    if (!program)
        return;
    m_program = std::make_unique<const Program>(std::move(*program));
    if (Result<World> world = startWorld(*m_program, {.level = level}); world && !world->isOver())
        m_world = std::make_unique<const World>(std::move(*world));
}

JumpTrial::~JumpTrial() = default;

void JumpTrial::addSolids(World& world, const Rect& area) const
{
    constexpr int mostSolids = 3000;
    Tick tick(*m_program, world, 0);
    std::map<std::string, int> solids;
    double reach = 0;
    for (const auto& [name, type] : m_program->typeIndexes) {
        if (type != world.sprites[0].type && !m_program->types[type].pieces.empty() &&
            responseTo(*m_program, bodyOf(tick, 0), type)) {
            solids.emplace(name, type);
            reach = std::max(reach, m_program->types[type].reach);
        }
    }
    const auto add = [&](const Placement& placement) {
        const auto type = solids.find(placement.type);
        if (type == solids.end() || world.spriteCount() > mostSolids ||
            !placement.transform().mapBounds(m_program->types[type->second].bounds).meets(area))
            return;
        Sprite& sprite = tick.sprite(tick.create(type->second, world.sprites[0].layer, placement.position()));
        sprite.rotation = placement.rotation;
        sprite.scale = {placement.scaleX, placement.scaleY};
    };
    for (const Layer& layer : m_level->layers)
        if (layer.kind == Layer::Kind::Sprites && !solids.empty())
            layer.placements.forEachNear(area, reach, add);
}

bool JumpTrial::fitsAt(const World& world, Vec2 position) const
{
    constexpr double slack = 1e-3;
    const Context context{*m_program, world};
    Sprite hero = world.sprites[0];
    hero.position = position;
    const std::vector<Convex> own = context.piecesOf(hero);
    const Rect box = boundsOf(own);
    const auto isClear = [&](std::span<const Convex> pieces) {
        return pieces.empty() || separation(own, pieces, {}).distance > -slack;
    };
    bool fits = true;
    Tiles tiles(context);
    tiles.forEachNear(box, [&](const FoundTile& tile) {
        // A one-way tile at the feet counts as solid, so that the hero is put on it and does not drop through.
        const bool isPassed = tile.isOneWay() && boundsOf(tiles.piecesOf(tile)).top < box.center().y;
        fits = fits && (!tile.isSolid() || isPassed || isClear(tiles.piecesOf(tile)));
    });
    return fits && std::ranges::all_of(std::span(world.sprites).subspan(1), [&](const Sprite& solid) {
               return !context.boundsOf(solid).meets(box) || isClear(context.piecesOf(solid));
           });
}

bool JumpTrial::stand(World& world, Vec2 point, const JumpArcs& size) const
{
    constexpr double nearTiles = 2;
    constexpr int longestFall = 2 * ticksPerSecond;
    const Context context{*m_program, world};
    const Vec2 wanted = point + Vec2{0, world.sprites[0].position.y - context.boundsOf(world.sprites[0]).bottom};
    // The pointer may be in the ground, or too near a wall or a ceiling for the hero's box.
    std::vector<Vec2> offsets{{}};
    for (const double share : {0.25, 0.5, 0.75, 1.0})
        offsets.insert(offsets.end(), {{0, -share * size.tileSize},
                                       {share * size.box.left, 0},
                                       {share * size.box.right, 0},
                                       {0, share * size.box.height()}});
    offsets.push_back({0, -1.5 * size.tileSize});
    const auto offset = std::ranges::find_if(offsets, [&](Vec2 each) { return fitsAt(world, wanted + each); });
    if (offset == offsets.end())
        return false;
    world.sprites[0].jumpTo(wanted + *offset);

    World dropped = world;
    for (int tick = 0; tick < longestFall && !dropped.isOver(); ++tick) {
        step(*m_program, dropped, {});
        if (dropped.sprites[0].position.y > wanted.y + nearTiles * size.tileSize)
            break;
        if (characterState({*m_program, dropped}, 0).isOnFloor) {
            world = std::move(dropped);
            return true;
        }
    }
    // As if on a ledge that is yet to be painted.
    Tick tick(*m_program, world, 0);
    setCharacterState(tick, 0, {.isOnFloor = true});
    return true;
}

JumpArcs::Arc JumpTrial::jump(World world, double way, const Rect& area, int ticks) const
{
    Tick tick(*m_program, world, 0);
    const Context context = tick.context(0);
    heroDriver(context).steer(tick, 0, {way, 0});
    world.sprites[0].setVelocity({way * heroDriver(context).settings(context).runSpeed, 0});
    const auto feet = [&] { return Vec2{world.sprites[0].position.x, context.boundsOf(world.sprites[0]).bottom}; };
    Input input;
    input.hold(m_jumpInput);
    JumpArcs::Arc arc{{feet()}};
    // A crowd of solids must not hold up the pointer.
    constexpr std::int64_t mostSteps = 3'000'000;
    for (std::int64_t steps = 0; std::ssize(arc.feet) <= ticks && steps < mostSteps && !arc.lands && !world.isOver() &&
                                 area.contains(arc.feet.back());) {
        steps += step(*m_program, world, input).steps;
        arc.feet.push_back(feet());
        const CharacterState state = characterState(context, 0);
        arc.lands = state.isOnFloor || state.isClimbing;
    }
    return arc;
}

std::optional<JumpArcs> JumpTrial::from(Vec2 point) const
{
    if (!m_world)
        return std::nullopt;
    try {
        World world = *m_world;
        world.sprites[0].speed = world.sprites[0].rotation = 0;
        const Tick tick(*m_program, world, 0);
        const Context context = tick.context(0);
        const CharacterSettings settings = heroDriver(context).settings(context);
        const Vec2 size = context.boundsOf(world.sprites[0]).size();
        JumpArcs result{.box = {-size.x / 2, -size.y, size.x / 2, 0}, .tileSize = tileSize(context)};

        // The arc ends three of its heights below the take-off, or after five times its way up.
        const double seconds = std::min(5 * settings.timeToTop, 20.0);
        const double across = settings.runSpeed * seconds;
        const Rect area = Rect{-across, -settings.jumpHeight, across, 3 * settings.jumpHeight}.moved(point).grown(
            3 * result.tileSize + size.length());
        addSolids(world, area.grown(size.length()));
        if (settings.jumpHeight <= 0 || !stand(world, point, result))
            return std::nullopt;
        const int ticks = static_cast<int>(seconds * ticksPerSecond);
        result.arcs = {jump(world, -1, area, ticks), jump(world, 1, area, ticks)};
        return result;
    } catch (const Fault&) {
        return std::nullopt;
    }
}

} // namespace brickloop
