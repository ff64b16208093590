#include "gamecore/sim/LevelMemory.h"

#include "gamecore/sim/SpriteValues.h"
#include "gamecore/sim/TileEdits.h"
#include "gamecore/sim/Waypoints.h"

namespace brickloop {
namespace {

constexpr std::int64_t bytesOfAKeptEntry = 64;

bool needsMemory(const Tick& tick, int level)
{
    tick.spend(std::ssize(tick.program.types));
    const auto needsIt = [](const CompiledType& type) { return type.body.isRemembered || behaviourOf<Waypoint>(type); };
    return std::ranges::any_of(tick.program.types, needsIt) ||
           std::ranges::any_of(tick.program.game.levels[level]->layers, &Layer::isRemembered);
}

std::int64_t bytesOfValues(const std::map<int, Datum>& values)
{
    std::int64_t bytes = bytesOfAKeptEntry;
    for (const auto& [number, value] : values)
        bytes += bytesOfAKeptEntry + value.bytes();
    return bytes;
}

void keepSprites(const Tick& tick, KeptLevel& kept)
{
    const World& world = tick.world;
    forEachPlacedSprite(tick.context().level(), [&](const Placement& placement, int, int number) {
        tick.spend(10);
        const int type = tick.program.typeIndexes.at(placement.type);
        if (!tick.program.types[type].body.isRemembered)
            return;
        const int index = world.indexOf(spriteOfPlacement(*world.memory, number));
        KeptSprite sprite = index >= 0 && tick.sprite(index).alive ? keepSprite(tick, index) : KeptSprite();
        if (sprite.type == type && sprite.variables.empty())
            return;
        kept.bytes += bytesOfValues(sprite.variables);
        kept.sprites.emplace(number, std::move(sprite));
    });
}

void keepCells(const Tick& tick, KeptLevel& kept)
{
    const std::vector<Layer>& layers = tick.context().level().layers;
    for (const auto& [layer, chunks] : tick.world.changedCells) {
        tick.spend(10 * std::ssize(chunks));
        if (!layers[layer].isRemembered)
            continue;
        kept.changedCells.emplace(layer, chunks);
        kept.bytes += 4 * std::ssize(TileChunk().cells) * std::ssize(chunks);
    }
    for (const auto& [cell, values] : tick.world.cellValues) {
        tick.spend(10 * std::ssize(values));
        if (!layers[cell.first].isRemembered)
            continue;
        kept.cellValues.emplace(cell, values);
        kept.bytes += bytesOfValues(values);
    }
}

void keepLevel(const Tick& tick, LevelMemory& memory)
{
    KeptLevel kept;
    keepSprites(tick, kept);
    keepCells(tick, kept);
    memory.levels.erase(tick.world.level);
    if (kept.bytes == 0)
        return;
    std::int64_t bytes = kept.bytes;
    for (const auto& [number, level] : memory.levels)
        bytes += level->bytes;
    if (bytes > limits::storedBytes)
        throw Fault(localized("Levels can remember at most {} MB in all.", limits::storedBytes >> 20U));
    memory.levels.emplace(tick.world.level, std::make_shared<const KeptLevel>(std::move(kept)));
}

std::span<const int> absentOf(const LevelMemory& memory)
{
    return memory.absent ? std::span(*memory.absent) : std::span<const int>();
}

void noteAbsent(LevelMemory& memory, const KeptLevel* kept)
{
    memory.absent.reset();
    if (!kept)
        return;
    std::vector<int> absent;
    for (const auto& [number, sprite] : kept->sprites)
        if (sprite.type < 0)
            absent.push_back(number);
    memory.absent = std::make_shared<const std::vector<int>>(std::move(absent));
}

} // namespace

SpriteId spriteOfPlacement(const LevelMemory& memory, int placement)
{
    const std::span<const int> absent = absentOf(memory);
    const auto next = std::ranges::lower_bound(absent, placement);
    if (placement < 0 || (next != absent.end() && *next == placement))
        return 0;
    return memory.firstPlaced + static_cast<SpriteId>(placement - (next - absent.begin()));
}

LevelMemory& editMemory(const Tick& tick)
{
    const auto copy = std::make_shared<LevelMemory>(tick.world.memory ? *tick.world.memory : LevelMemory());
    tick.spend(20 + 10 * std::ssize(copy->levels) +
               (copy->entrance ? 10 * std::ssize(copy->entrance->carried.variables) : 0));
    tick.world.memory = copy;
    return *copy;
}

void travelTo(Tick& tick, int level, LevelMemory::Forgetting forgetting)
{
    tick.goToLevel(level);
    if (!tick.world.memory)
        return;
    LevelMemory& memory = editMemory(tick);
    memory.nextEntrance.reset();
    // No second change of level in the tick undoes the forgetting.
    memory.forgetting = std::max(memory.forgetting, forgetting);
}

void leaveLevel(Tick& tick, int next)
{
    using Forgetting = LevelMemory::Forgetting;
    if (!tick.world.memory && !needsMemory(tick, next))
        return;
    LevelMemory& memory = editMemory(tick);
    if (memory.firstPlaced != 0)
        keepLevel(tick, memory);
    memory.firstPlaced = tick.world.lastId + 1;

    const Forgetting forgetting = std::exchange(memory.forgetting, Forgetting::Nothing);
    if (forgetting == Forgetting::Everything)
        memory.levels.clear();
    else if (forgetting == Forgetting::Level)
        memory.levels.erase(next);
    noteAbsent(memory, keptLevel(tick.world, next));

    if (memory.nextEntrance) {
        memory.entrance = std::exchange(memory.nextEntrance, std::nullopt);
        if (const int traveller = tick.world.indexOf(memory.traveller); traveller >= 0)
            memory.entrance->carried = keepSprite(tick, traveller);
    }
    if (memory.entrance && (memory.entrance->level != next || forgetting != Forgetting::Nothing))
        memory.entrance.reset();
    if (memory.entrance)
        memory.entrance->sprite = spriteOfPlacement(memory, memory.entrance->placement);
}

const KeptLevel* keptLevel(const World& world, int level)
{
    if (!world.memory)
        return nullptr;
    const auto found = world.memory->levels.find(level);
    return found == world.memory->levels.end() ? nullptr : found->second.get();
}

const KeptSprite* keptSprite(const KeptLevel* level, int placement)
{
    if (!level)
        return nullptr;
    const auto found = level->sprites.find(placement);
    return found == level->sprites.end() ? nullptr : &found->second;
}

int placedType(const Program& program, const Placement& placement, const KeptSprite* kept)
{
    return kept ? kept->type : program.typeIndexes.at(placement.type);
}

int placementOf(const Tick& tick, SpriteId sprite)
{
    std::size_t placed = 0;
    for (const Layer& layer : tick.program.game.levels[tick.world.level]->layers)
        placed += layer.kind == Layer::Kind::Tiles ? 0 : layer.placements.size();
    const LevelMemory& memory = *tick.world.memory;
    SpriteId number = sprite - memory.firstPlaced;
    tick.spend(std::ssize(absentOf(memory)));
    for (const int skipped : absentOf(memory))
        number += std::cmp_less_equal(skipped, number) ? 1 : 0;
    return number < placed ? static_cast<int>(number) : -1;
}

KeptSprite keepSprite(const Tick& tick, int sprite)
{
    const World& world = tick.world;
    const Sprite& living = tick.sprite(sprite);
    const std::vector<std::int16_t>& slotOf = tick.program.types[living.type].slotOf;
    KeptSprite kept{living.type};
    tick.spend(4 * std::ssize(slotOf));
    for (int variable = 0; variable < std::ssize(slotOf); ++variable) {
        if (itemType(tick.program.spriteVariables[variable].type) == ValueType::Sprite)
            continue;
        if (slotOf[variable] >= 0)
            kept.variables.emplace(variable, world.slot(sprite, slotOf[variable]));
        else if (const auto held = world.undeclared.find({living.id, variable}); held != world.undeclared.end())
            kept.variables.emplace(variable, held->second);
    }
    return kept;
}

void restoreVariables(Tick& tick, int sprite, const KeptSprite& kept)
{
    tick.spend(4 * std::ssize(kept.variables));
    for (const auto& [variable, value] : kept.variables)
        spriteVariable(tick.program, tick.world, sprite, property::count + variable) = value;
}

void restoreCells(Tick& tick)
{
    const KeptLevel* kept = keptLevel(tick.world, tick.world.level);
    if (!kept)
        return;
    const Context context = tick.context();
    for (const auto& [layer, chunks] : kept->changedCells)
        storeChunks(tick, Tiles(context).layerOf({.layer = layer}), chunks);
    tick.spend(10 * std::ssize(kept->cellValues));
    tick.world.cellValues = kept->cellValues;
}

} // namespace brickloop
