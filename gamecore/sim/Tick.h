#pragma once

#include "gamecore/sim/Context.h"
#include "gamecore/sim/MotionEvent.h"
#include "gamecore/sim/Trace.h"
#include "gamecore/sim/motion/MotionNotes.h"

namespace brickloop {

/// The beginning of another level, before any of its rules has run.
struct LevelEntry {
    int level = 0;
    int ticks = 0;
    std::vector<Datum> variables;
};

/// What a tick asks of the outside.
struct Events {
    /// Indexes into the Game's sounds, each at most once.
    std::vector<int> sounds;
    /// The work that the tick took; see limits::stepsPerTick.
    std::int64_t steps = 0;
    /// How many seconds of real time the next tick should wait.
    double freeze = 0;
    std::vector<LevelEntry> entries;
};

/// One step in progress: everything that behaviours and actions may do to the World.
/// Spawning moves the sprites in memory, so hold indexes across it, not references.
class Tick {
public:
    /// Sums of sixtieths fall a little short of whole seconds.
    static constexpr double clockSlack = 1e-7;

    Tick(const Program& compiled, World& state, double duration, Trace* record = nullptr)
        : program(compiled), world(state), seconds(duration), previousInput(state.input), trace(record)
    {
    }

    const Program& program;
    World& world;
    const double seconds;
    const Input previousInput;
    /// Null unless one was asked for.
    Trace* const trace;

    Events events;
    std::vector<Signal> signalQueue;
    MotionNotes motion;
    /// The level to enter when the tick ends, or -1.
    int nextLevel = -1;
    const Location* nextLevelCause = nullptr;
    /// Whether any sprite had a storyboard as the tick began.
    bool hasStoryboards = true;
    /// The sprite that the pointer's button went down on in this tick, or -1.
    int clicked = -1;
    /// The waits that end in this tick.
    std::vector<Wait> endedWaits;
    /// A change of type has left slots that no sprite uses.
    bool hasUnusedSlots = false;
    /// What last stored a text or a list in this tick, if anything did.
    const Location* lastStore = nullptr;
    /// Rules, each with a sprite, that have run for a tile and left it as it was.
    std::set<std::pair<int, int>> tileRulesRun;
    /// The rule at work has changed a value of its tile, or will change the tile after a wait.
    bool hasEditedHitTile = false;
    /// What this tick's pathfinding shares. It is made when first needed.
    mutable std::shared_ptr<Navigation> navigation;
    /// The World as the tick began, in a game that can undo moves.
    std::shared_ptr<const World> beforeMove;
    /// Whether this tick is a move that can be undone, and how many moves to undo when it ends.
    bool isMove = false;
    int movesToUndo = 0;
    int actionsRun = 0;
    int actionDepth = 0;

    Context context(int self = -1, int other = -1) const
    {
        return {.program = program,
                .world = world,
                .random = &world.random,
                .self = self,
                .other = other,
                .steps = &m_steps,
                .navigation = &navigation};
    }
    /// As Context::spend.
    void spend(std::int64_t count) const
    {
        m_steps += count;
        if (m_steps > limits::stepsPerTick)
            throwStepLimit();
    }
    std::int64_t steps() const { return m_steps; }

    Sprite& sprite(int index) const { return world.sprites[index]; }
    const CompiledType& typeOf(int index) const { return program.types[sprite(index).type]; }
    /// Whether the type of any living sprite passes the test. It lets a phase skip its walk over all sprites.
    template <class Test> bool anyTypeInPlay(const Test& test) const
    {
        for (std::size_t type = 0; type < world.counts.size(); ++type)
            if (world.counts[type] > 0 && test(program.types[type]))
                return true;
        return false;
    }
    /// A slot that a behaviour reserved with Body::stateSlots. It starts at 0.
    Datum& stateSlot(int index, int slot) const { return world.slot(index, typeOf(index).variableCount + slot); }
    double state(int index, int slot) const { return stateSlot(index, slot).number(); }
    void setState(int index, int slot, double value) const { stateSlot(index, slot) = value; }

    /// Counts the work of putting a text or a list into the World.
    void store(std::int64_t bytes)
    {
        spend(bytes);
        lastStore = bytes > 0 && m_cause ? m_cause : lastStore;
    }

    /// The action or behaviour at work.
    const Location* cause() const { return m_cause; }

    /// Whether the level's clock got to `time` during this tick.
    bool reached(double time) const;
    bool hasPassed(double time) const { return world.time + clockSlack >= time; }

    /// Adds a sprite with its type's drawing and variables. Call `start` when it has been set up.
    int create(int type, int layer, Vec2 position, int creator = -1);
    /// Calls `Behaviour::start` for each of the sprite's behaviours.
    void start(int index);
    /// The layer of a sprite, or for -1 the front layer that holds sprites.
    int layerNear(int index) const;
    void destroy(int index);
    void changeType(int index, int type);
    /// Asks for a level, which is entered when the tick ends.
    void goToLevel(int level);
    void playSound(int sound);
    /// Shows the level around a point, as far as its edges allow.
    void centerCamera(Vec2 center);
    /// Queues a signal for `runRules`. One that no rule listens for is dropped.
    void raise(const Signal& signal);
    void raiseMotion(MotionEvent event, int index = -1)
    {
        raise({Signal::Kind::Motion, index, -1, static_cast<int>(event)});
    }

    /// Runs `work` on behalf of a location in the game, which the trace and any Fault then name.
    template <class Work> void at(const Location& where, const Work& work)
    {
        notePose();
        const Location* const outer = std::exchange(m_cause, &where);
        try {
            spend(10);
            work();
        } catch (const Fault& fault) {
            throw LocatedFault(where.describe() + ": " + fault.what());
        }
        notePose();
        m_cause = outer;
    }

    /// If the trace follows a sprite, records any change of its pose since the last call, with the current cause.
    void notePose()
    {
        if (trace && trace->detail.sprite != 0) [[unlikely]]
            addPose();
    }

    /// A fault whose message already names its location, so that `at` adds no other.
    struct LocatedFault : std::runtime_error {
        using std::runtime_error::runtime_error;
    };

private:
    void addSlots(int index);
    void addPose();

    const Location* m_cause = nullptr;
    mutable std::int64_t m_steps = 0;
};

} // namespace brickloop
