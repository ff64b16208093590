#pragma once

#include "gamecore/sim/Context.h"

namespace brickloop {

/// What a tick asks of the outside.
struct Events {
    /// Indexes into the Game's sounds, each at most once.
    std::vector<int> sounds;
};

/// One step in progress: everything that behaviours and actions may do to the World.
/// Spawning moves the sprites in memory, so hold indexes across it, not references.
class Tick {
public:
    Tick(const Program& compiled, World& state, double duration)
        : program(compiled), world(state), seconds(duration), previousInput(state.input)
    {
    }

    const Program& program;
    World& world;
    const double seconds;
    const Input previousInput;

    Events events;
    std::vector<Signal> signalQueue;
    /// The level to enter when the tick ends, or -1.
    int nextLevel = -1;

    Context context(int self = -1, int other = -1) const
    {
        return {program, world, &world.random, self, other, -1, 0, &m_searched};
    }
    Sprite& sprite(int index) const { return world.sprites[index]; }
    /// A slot that a behaviour reserved with Body::stateSlots. It starts at 0.
    double& state(int index, int slot) const
    {
        return world.slot(index, static_cast<int>(program.spriteVariables.size()) + slot);
    }
    /// Whether the level's clock got to `time` during this tick.
    bool reached(double time) const;
    bool hasPassed(double time) const;

    /// Adds a sprite with its type's drawing and variables. Call `start` when it has been set up.
    int create(int type, int layer, Vec2 position, int creator = -1);
    void start(int index);
    /// The layer of a sprite, or for -1 the front layer that holds sprites.
    int layerNear(int index) const;
    void destroy(int index);
    void changeType(int index, int type);
    void playSound(int sound);
    void addEffect(const Effect& effect);
    /// Shows the level around a point, as far as its edges allow.
    void centerCamera(Vec2 center);
    void raise(const Signal& signal);

    /// Runs `work`; a Fault in it is passed on with the place named, unless an inner place already is.
    template <class Work> static void at(const std::string& where, const Work& work)
    {
        try {
            work();
        } catch (const Fault& fault) {
            throw LocatedFault(where + ": " + fault.what());
        }
    }

    struct LocatedFault : std::runtime_error {
        using std::runtime_error::runtime_error;
    };

private:
    mutable std::int64_t m_searched = 0;
};

} // namespace brickloop
