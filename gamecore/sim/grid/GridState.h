#pragma once

#include "gamecore/sim/Tick.h"
#include "gamecore/sim/grid/Way.h"

namespace brickloop {

// What a sprite on the grid keeps in its state slots. One that is only pushed has just a Glide.

/// The step from one cell to the next.
struct Glide {
    static constexpr int slots = 6;

    /// Where it leads, or led.
    Cell cell;
    Way way = Way::None;
    /// The share of the step that is still to go: 0 at rest.
    double left = 0;
    /// It leads out at one edge of the level and in at the other.
    bool wraps = false;
    SpriteId pusher = 0;
};

/// How a sprite with the grid behaviour is being driven.
struct Drive {
    static constexpr int slots = 6;

    /// The way that it was steered. A continuous mover forgets it once it has made the turn.
    Way wanted = Way::None;
    /// A continuous mover goes straight on.
    bool isGoing = false;
    /// The rules have heard of the bump that keeps it standing.
    bool isBlocked = false;
    bool isPushing = false;
    /// The tick by which its step must end, or 0.
    int due = 0;
    /// Steps that it owes for the player's moves.
    int turns = 0;

    void steer(Way way)
    {
        wanted = way;
        isGoing = isGoing && way != Way::None;
    }
};

/// For each of `fourWays`, the tick in which the sprite saw its key go down, or 0.
using PressTicks = std::array<int, 4>;

/// The queues of waiting steps, which are texts with a character for each: those that rules have ordered, and the
/// player's presses.
enum class StepQueue { Ordered, Pressed };
/// In the queue of presses. Any other character is a Way.
constexpr char undoPress = 'u';

/// The state slots of a type with the grid behaviour. The last two are the queues.
constexpr int gridSlots = Glide::slots + Drive::slots + std::tuple_size_v<PressTicks> + 2;

Glide glideOf(const Context& context, int sprite);
Drive driveOf(const Context& context, int sprite);

/// Reads and writes one sprite's slots. It lasts until a sprite is created or changes its type.
class GridState {
public:
    GridState(const Tick& tick, int sprite);

    Glide glide() const;
    Drive drive() const;
    PressTicks pressTicks() const;
    void set(const Glide& glide) const;
    void set(const Drive& drive) const;
    void set(const PressTicks& ticks) const;

    std::string_view waiting(StepQueue queue) const { return slotOf(queue).text(); }
    /// Does nothing when the queue is full.
    void push(StepQueue queue, char step) const;
    char pop(StepQueue queue) const;
    void clear(StepQueue queue) const { slotOf(queue) = {}; }

private:
    Datum& slotOf(StepQueue queue) const;

    const Tick& m_tick;
    Datum* m_slots;
};

/// After a change of type, lets a step go on. `oldSlots` is where the sprite's slots began.
void keepGridState(const Tick& tick, int sprite, const CompiledType& before, int oldSlots);

/// Makes the tick a move of the player: it can be undone, and those that move in turns owe a step.
void markMove(Tick& tick);

/// Queues an undo behind the presses that still wait. False when none waits.
bool queueUndo(const Tick& tick);
/// Removes an undo that has come to the front. False when there is none.
bool takeQueuedUndo(const Tick& tick);
/// After an undo: what the player has pressed stays as it is in `now`.
void keepPresses(const Tick& tick, const World& now);

} // namespace brickloop
