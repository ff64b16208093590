#include "gamecore/sim/Undo.h"

#include "gamecore/sim/Cleanup.h"
#include "gamecore/sim/MotionEvent.h"
#include "gamecore/sim/Rules.h"
#include "gamecore/sim/SpriteValues.h"
#include "gamecore/sim/UndoHistory.h"
#include "gamecore/sim/grid/GridState.h"

#include <boost/pfr/core.hpp>

namespace brickloop {
namespace {

constexpr std::size_t spritesPerPage = 8;
constexpr std::size_t valuesPerPage = 64;
constexpr std::size_t pointsPerPage = 32;

template <class T> bool isSameState(const T& one, const T& another)
{
    if constexpr (std::equality_comparable<T>)
        return one == another;
    else
        return [&]<std::size_t... Field>(std::index_sequence<Field...>) {
            return (isSameState(boost::pfr::get<Field>(one), boost::pfr::get<Field>(another)) && ...);
        }(std::make_index_sequence<boost::pfr::tuple_size_v<T>>());
}

std::size_t undoBytesOf(const Sprite&)
{
    return 200;
}

std::size_t undoBytesOf(const Datum& value)
{
    return 24 + static_cast<std::size_t>(value.bytes());
}

/// Takes over the pages of `earlier` that are still the same, and adds the size of the others to `bytes`.
template <class T>
Paged<T> paged(const std::vector<T>& items, std::size_t perPage, const Paged<T>& earlier, std::size_t& bytes)
{
    Paged<T> pages;
    pages.reserve(items.size() / perPage + 1);
    for (std::size_t first = 0; first < items.size(); first += perPage) {
        const auto page = std::span(items).subspan(first, std::min(perPage, items.size() - first));
        bytes += 16;
        if (pages.size() < earlier.size() && std::ranges::equal(page, *earlier[pages.size()], isSameState<T>)) {
            pages.push_back(earlier[pages.size()]);
            continue;
        }
        pages.push_back(std::make_shared<const std::vector<T>>(page.begin(), page.end()));
        for (const T& item : page)
            bytes += undoBytesOf(item);
    }
    return pages;
}

template <class T> std::vector<T> unpaged(const Paged<T>& pages)
{
    std::vector<T> items;
    for (const auto& page : pages)
        items.insert(items.end(), page->begin(), page->end());
    return items;
}

/// The bytes that a copy of a level's state takes, without its sprites, slots and chunks.
std::size_t restBytes(const LevelState& state)
{
    std::size_t entries = state.undeclared.size() + state.timers.size() + state.waits.size() + state.tweens.size() +
                          state.triggerState.size() + state.contacts.size() + state.tileContacts.size() +
                          2 * state.cellValues.size();
    for (const auto& [layer, chunks] : state.changedCells)
        entries += chunks.size();
    return 1000 + 4 * (state.counts.size() + state.tileCounts.size()) + 100 * entries;
}

std::size_t changedChunkBytes(const LevelState& state, const LevelState& earlier)
{
    std::size_t bytes = 0;
    for (const auto& [layer, chunks] : state.changedCells) {
        const auto before = earlier.changedCells.find(layer);
        for (const auto& [key, chunk] : chunks)
            if (before == earlier.changedCells.end() || !before->second.contains(key) ||
                !before->second.at(key).sharesWith(chunk))
                bytes += sizeof(TileChunk);
    }
    return bytes;
}

UndoPoint undoPointOf(World world, const UndoPoint& earlier)
{
    for (Sprite& sprite : world.sprites) {
        sprite.previousPosition = sprite.position;
        sprite.previousRotation = sprite.rotation;
    }
    UndoPoint point{.tick = world.ticks + 1, .random = world.random, .memory = world.memory};
    point.bytes = restBytes(world) + changedChunkBytes(world, earlier.rest);
    point.sprites = paged(std::exchange(world.sprites, {}), spritesPerPage, earlier.sprites, point.bytes);
    point.slots = paged(std::exchange(world.slots, {}), valuesPerPage, earlier.slots, point.bytes);
    point.variables = paged(world.variables, valuesPerPage, earlier.variables, point.bytes);
    world.effects = std::vector<Effect>();
    world.shatters = std::vector<Shatter>();
    world.flashes.clear();
    world.crossfades.clear();
    world.poseHistories.clear();
    world.transitionFrom.reset();
    world.dialogue.reset();
    world.undoHistory.reset();
    point.rest = std::move(static_cast<LevelState&>(world));
    return point;
}

UndoHistory historyOf(const World& world)
{
    return world.undoHistory ? *world.undoHistory : UndoHistory();
}

std::shared_ptr<const UndoPoint> removePoint(UndoHistory& history, bool isOldest)
{
    const auto page = isOldest ? history.points.begin() : history.points.end() - 1;
    std::vector points = **page;
    const auto place = isOldest ? points.begin() : points.end() - 1;
    std::shared_ptr<const UndoPoint> point = *place;
    points.erase(place);
    if (points.empty())
        history.points.erase(page);
    else
        *page = std::make_shared<const decltype(points)>(std::move(points));
    --history.count;
    history.bytes -= point->bytes;
    return point;
}

void keepMove(Tick& tick)
{
    const UndoPoint none;
    UndoHistory history = historyOf(tick.world);
    // The copy is this tick's own, so it is taken apart rather than copied again.
    const std::shared_ptr<World> before = std::const_pointer_cast<World>(tick.beforeMove);
    tick.spend(200 + 8 * std::ssize(before->sprites));
    auto point = std::make_shared<const UndoPoint>(
        undoPointOf(std::move(*before), history.count > 0 ? *history.points.back()->back() : none));
    tick.spend(static_cast<std::int64_t>(point->bytes / 16));
    history.bytes += point->bytes;
    ++history.count;

    std::vector<std::shared_ptr<const UndoPoint>> page;
    if (!history.points.empty() && history.points.back()->size() < pointsPerPage) {
        page = *history.points.back();
        history.points.pop_back();
    }
    page.push_back(std::move(point));
    history.points.push_back(std::make_shared<const decltype(page)>(std::move(page)));
    while (history.count > 1 && (history.count > limits::undoMoves || history.bytes > limits::undoBytes))
        removePoint(history, true);
    tick.world.undoHistory = std::make_shared<const UndoHistory>(std::move(history));
}

void traceUndo(const Tick& tick, const World& before)
{
    const World& world = tick.world;
    const Program& program = tick.program;
    const auto note = [&](SpriteId sprite, int variable, ValueType type, const Datum& from, const Datum& to) {
        if (from != to)
            tick.trace->changes.push_back(
                {sprite, variable, tracedValue(type, from), tracedValue(type, to), tick.cause()});
    };
    for (int variable = 0; variable < std::ssize(world.variables); ++variable)
        note(0, variable, program.gameVariables[variable].type, before.variables[variable], world.variables[variable]);
    for (int index = 0; index < before.spriteCount(); ++index) {
        const Sprite& sprite = before.sprites[index];
        const int now = world.indexOf(sprite.id);
        if (now < 0) {
            tick.trace->deaths.push_back({sprite.id, sprite.type, sprite.position, false, tick.cause()});
            continue;
        }
        for (int value = property::count; value < property::count + std::ssize(program.spriteVariables); ++value)
            if (program.types[sprite.type].slotOf[value - property::count] >= 0)
                note(sprite.id, value, spriteValueType(program, value),
                     readSpriteValue({program, before}, index, value), readSpriteValue({program, world}, now, value));
    }
}

/// A key that is down stays so, and repeats when it was due to.
void keepKeyRepeats(const Tick& tick, const World& before)
{
    World& world = tick.world;
    for (const CompiledRule& rule : tick.program.rulesFor(Signal::Kind::InputHeld)) {
        tick.spend(std::ssize(before.triggerState));
        for (const auto& [key, due] : before.triggerState)
            if (key.second == rule.trigger.block->original && (key.first == 0 || world.indexOf(key.first) >= 0))
                world.triggerState[key] = due + world.time - before.time;
    }
}

/// The level's clock goes back too, so that every timer, wait and age is as it was. Ids are never given out again.
void restore(Tick& tick, const UndoPoint& point)
{
    World& world = tick.world;
    World before;
    static_cast<LevelState&>(before) = std::exchange(static_cast<LevelState&>(world), point.rest);
    before.variables = std::exchange(world.variables, unpaged(point.variables));
    world.sprites = unpaged(point.sprites);
    world.slots = unpaged(point.slots);
    world.random = point.random;
    world.memory = point.memory;
    world.dialogue = before.dialogue;
    world.camera.resetInterpolation();
    world.camera.shakeEnd = 0;
    // Explosions that are under way play on, and none is shown twice.
    world.effects = std::move(before.effects);
    for (Effect& effect : world.effects)
        effect.start += world.time - before.time;
    keepPresses(tick, before);
    keepKeyRepeats(tick, before);
    if (tick.trace)
        traceUndo(tick, before);
}

void undoMove(Tick& tick)
{
    UndoHistory history = historyOf(tick.world);
    if (history.count == 0)
        return;
    tick.at(tick.program.places[history.cause], [&] {
        restore(tick, *removePoint(history, false));
        ++history.undone;
        tick.world.undoHistory = std::make_shared<const UndoHistory>(std::move(history));
        tick.spend(200 + 8 * std::ssize(tick.world.sprites) + std::ssize(tick.world.slots) +
                   static_cast<std::int64_t>(restBytes(tick.world) / 16));
    });
    tick.raiseMotion(MotionEvent::Undone);
    runRules(tick);
    removeDestroyed(tick);
}

} // namespace

std::size_t UndoHistory::bytesSince(int tick) const
{
    std::size_t sum = 0;
    for (auto page = points.rbegin(); page != points.rend() && (*page)->back()->tick > tick; ++page)
        for (const std::shared_ptr<const UndoPoint>& point : **page)
            sum += point->tick > tick ? point->bytes : 0;
    return sum;
}

void saveWorldForUndo(Tick& tick)
{
    if (!tick.program.undoesMoves)
        return;
    const World& world = tick.world;
    tick.spend(4 * std::ssize(world.sprites) + std::ssize(world.slots) + std::ssize(world.effects) +
               static_cast<std::int64_t>(restBytes(world) / 16));
    tick.beforeMove = std::make_shared<World>(world);
}

void askToUndo(Tick& tick, int cause)
{
    constexpr int pause = 20;
    constexpr int interval = 5;
    tick.spend(100);
    const int now = tick.world.ticks;
    UndoHistory history = historyOf(tick.world);
    if (history.lastAsked < now - 1)
        history.askedSince = now;
    history.lastAsked = now;
    history.cause = cause;
    // One for the tick, or a rule of a type would undo a move for each of its sprites.
    if (const int held = now - history.askedSince; held == 0 || (held >= pause && held % interval == 0))
        tick.movesToUndo = 1;
    tick.world.undoHistory = std::make_shared<const UndoHistory>(std::move(history));
}

void recordAndUndoMoves(Tick& tick)
{
    const auto goesOn = [&] { return tick.nextLevel < 0 && !tick.world.isOver(); };
    if (!tick.beforeMove || !goesOn())
        return;
    if (tick.isMove)
        keepMove(tick);
    if (tick.movesToUndo > 0 && !queueUndo(tick))
        undoMove(tick);
    while (goesOn() && takeQueuedUndo(tick))
        undoMove(tick);
}

} // namespace brickloop
