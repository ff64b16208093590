#include "gamecore/sim/grid/GridState.h"

#include "gamecore/sim/StateSlots.h"
#include "gamecore/sim/grid/GridMotion.h"

namespace brickloop {
namespace {

constexpr int firstDriveSlot = Glide::slots;
constexpr int firstPressSlot = firstDriveSlot + Drive::slots;
constexpr int firstQueueSlot = firstPressSlot + std::tuple_size_v<PressTicks>;
constexpr std::size_t mostWaitingSteps = 4096;

int firstGridSlot(const CompiledType& type)
{
    return type.variableCount + type.body.motionSlot;
}

auto* gridSlotsIn(const Program& program, auto& world, int sprite)
{
    return &world.slot(sprite, firstGridSlot(program.types[world.sprites[sprite].type]));
}

template <class Visit> void forEachMover(const Tick& tick, bool (GridMotion::*isWanted)() const, const Visit& visit)
{
    const auto isOfType = [&](int type) {
        const GridMotion* motion = gridMotionOf(tick.program.types[type].body);
        return motion && (motion->*isWanted)();
    };
    int left = 0;
    for (int type = 0; type < std::ssize(tick.world.counts); ++type)
        left += isOfType(type) ? tick.world.counts[type] : 0;
    tick.spend(left > 0 ? tick.world.spriteCount() : 0);
    for (int sprite = 0; left > 0; ++sprite) {
        if (tick.sprite(sprite).alive && isOfType(tick.sprite(sprite).type)) {
            --left;
            visit(sprite, GridState(tick, sprite));
        }
    }
}

} // namespace

Glide glideOf(const Context& context, int sprite)
{
    return readSlots<Glide>(gridSlotsIn(context.program, context.world, sprite));
}

Drive driveOf(const Context& context, int sprite)
{
    return readSlots<Drive>(gridSlotsIn(context.program, context.world, sprite) + firstDriveSlot);
}

GridState::GridState(const Tick& tick, int sprite)
    : m_tick(tick), m_slots(gridSlotsIn(tick.program, tick.world, sprite))
{
}

Glide GridState::glide() const
{
    return readSlots<Glide>(m_slots);
}

Drive GridState::drive() const
{
    return readSlots<Drive>(m_slots + firstDriveSlot);
}

PressTicks GridState::pressTicks() const
{
    return readSlots<PressTicks>(m_slots + firstPressSlot);
}

void GridState::set(const Glide& glide) const
{
    writeSlots(m_slots, glide);
}

void GridState::set(const Drive& drive) const
{
    writeSlots(m_slots + firstDriveSlot, drive);
}

void GridState::set(const PressTicks& ticks) const
{
    writeSlots(m_slots + firstPressSlot, ticks);
}

Datum& GridState::slotOf(StepQueue queue) const
{
    return m_slots[firstQueueSlot + static_cast<int>(queue)];
}

void GridState::push(StepQueue queue, char step) const
{
    const std::string_view steps = waiting(queue);
    m_tick.spend(20 + std::ssize(steps));
    if (steps.size() < mostWaitingSteps)
        slotOf(queue) = Datum(std::string(steps) + step);
}

char GridState::pop(StepQueue queue) const
{
    const std::string_view steps = waiting(queue);
    const char first = steps.front();
    m_tick.spend(std::ssize(steps));
    slotOf(queue) = steps.size() == 1 ? Datum() : Datum(std::string(steps.substr(1)));
    return first;
}

void keepGridState(const Tick& tick, int sprite, const CompiledType& before, int oldSlots)
{
    const Body& after = tick.typeOf(sprite).body;
    if (before.body.motionKind != MotionKind::Grid)
        return;
    const Datum* old = &tick.world.slots[oldSlots + firstGridSlot(before)];
    if (after.motionKind == MotionKind::Grid)
        std::copy_n(old, before.body.locomotion && after.locomotion ? gridSlots : Glide::slots,
                    gridSlotsIn(tick.program, tick.world, sprite));
    // Only the grid behaviour would ever stop it again.
    if (before.body.locomotion && !gridMotionOf(after))
        tick.sprite(sprite).speed = 0;
}

void markMove(Tick& tick)
{
    if (std::exchange(tick.isMove, true))
        return;
    forEachMover(tick, &GridMotion::takesTurns, [](int, const GridState& state) {
        Drive drive = state.drive();
        ++drive.turns;
        state.set(drive);
    });
}

bool queueUndo(const Tick& tick)
{
    bool isQueued = false;
    forEachMover(tick, &GridMotion::isStepPlayer, [&](int, const GridState& state) {
        if (state.waiting(StepQueue::Pressed).empty())
            return;
        state.push(StepQueue::Pressed, undoPress);
        isQueued = true;
    });
    return isQueued;
}

bool takeQueuedUndo(const Tick& tick)
{
    bool isTaken = false;
    forEachMover(tick, &GridMotion::isStepPlayer, [&](int, const GridState& state) {
        if (!state.waiting(StepQueue::Pressed).starts_with(undoPress))
            return;
        state.pop(StepQueue::Pressed);
        isTaken = true;
    });
    return isTaken;
}

void keepPresses(const Tick& tick, const World& now)
{
    forEachMover(tick, &GridMotion::hasInputs, [&](int sprite, const GridState&) {
        const int same = now.indexOf(tick.sprite(sprite).id);
        const bool isDriven = same >= 0 && gridMotionOf(tick.program.types[now.sprites[same].type].body);
        Datum* slots = gridSlotsIn(tick.program, tick.world, sprite);
        for (int slot = firstPressSlot; slot < gridSlots; ++slot)
            if (slot != firstQueueSlot + static_cast<int>(StepQueue::Ordered))
                slots[slot] = isDriven ? gridSlotsIn(tick.program, now, same)[slot] : Datum();
    });
}

} // namespace brickloop
