#pragma once

#include "gamecore/base/Prefetch.h"
#include "gamecore/collision/Grid.h"
#include "gamecore/sim/Tick.h"

#include <memory_resource>

namespace brickloop {

/// A stretch of a sprite's way during a tick. Times run from 0 to 1, and offsets are from where it began the tick.
struct Leg {
    double start = 0;
    double end = 1;
    Vec2 offset;
    /// For a whole tick.
    Vec2 motion;

    Vec2 offsetAt(double time) const { return offset + motion * (time - start); }
};

/// The legs of one sprite, which cover the tick without gaps.
class Way {
public:
    Way(std::span<const Leg> bent, Vec2 displacement) : m_bent(bent), m_straight{.motion = displacement} {}

    const Leg* begin() const { return m_bent.empty() ? &m_straight : m_bent.data(); }
    const Leg* end() const { return begin() + std::max<std::size_t>(1, m_bent.size()); }

private:
    std::span<const Leg> m_bent;
    Leg m_straight;
};

struct TimedContact {
    double time = 0;
    /// The lower index first.
    int first = 0;
    int second = 0;
    /// A bounce is news every time; a touch only when it begins.
    bool isBounce = false;
};

/// The shapes and ways of all sprites during one tick's movement. Sprites keep their old positions until it is done.
class Scene {
public:
    explicit Scene(const Tick& tick);

    bool collides(int sprite) const { return m_context.collides(m_context.world.sprites[sprite]); }
    int typeOf(int sprite) const { return m_states[sprite].type; }
    /// Where the sprite began the tick.
    std::span<const Convex> pieces(int sprite);
    const Rect& bounds(int sprite) { return m_states[sprite].hasBounds ? m_states[sprite].bounds : measure(sprite); }
    const Rect& level() const { return m_level; }

    /// For the whole tick: as planned, or as it came out once the sprite has its legs.
    Vec2 displacement(int sprite) const { return m_states[sprite].motion; }
    Way legs(int sprite) const;
    void setWay(int sprite, std::span<const Leg> legs, Vec2 displacement);

    /// About where it may be during the tick, for fetching ahead.
    Rect roughArea(int sprite) const { return m_states[sprite].bounds.grown(m_states[sprite].motion.length()); }
    /// Asks the processor for what is known of the sprite.
    void fetch(int sprite) const { prefetch(&m_states[sprite]); }

    /// The sprites that something may stop, in the order in which they move.
    const std::vector<int>& travellers() const { return m_travellers; }
    /// Whether its planned way is known to touch nothing, so that it need not be followed.
    bool isUnhindered(int sprite) const { return m_isUnhindered[sprite] != 0; }
    /// Something that the sprite might meet has left its planned way.
    void disturb(int sprite) { m_isUnhindered[sprite] = 0; }
    bool staysClearOfEdges(int sprite) const { return m_states[sprite].staysClearOfEdges; }
    /// False when the first, starting at `offset` and moving by `travel`, surely stays clear of where the second began.
    /// Both must have been asked for their bounds, as all in the grid have.
    bool mayMeet(int sprite, int other, Vec2 offset, Vec2 travel) const;

    /// Finds obstacles and sensed sprites by everywhere they may be during the tick.
    const Grid& grid() const { return m_grid; }

    void addContact(double time, int one, int another, bool isBounce);
    /// Counts the work of testing two shapes against each other.
    void spendOnPair(int one, int another)
    {
        const std::vector<CompiledType>& types = m_context.program.types;
        m_context.spend(30 * std::ssize(types[m_states[one].type].pieces) *
                        std::ssize(types[m_states[another].type].pieces));
    }
    /// For the trace, if there is one. `offset` is where the sprite is on its way, and -1 an edge of the level.
    void traceTouch(int sprite, int other, Vec2 offset, Vec2 normal);
    /// The same for every sprite's way, and for the grid.
    void traceWays() const;
    std::vector<TimedContact>& contacts() { return m_contacts; }

private:
    /// One cache line.
    struct alignas(64) State {
        Rect bounds;
        Vec2 motion;
        /// Into `m_details`, for the few sprites that come near something.
        int details = -1;
        int type = 0;
        bool hasBounds = false;
        /// Its shape is one circle.
        bool isRound = false;
        bool staysClearOfEdges = false;
    };
    struct Details {
        std::span<const Convex> pieces;
        std::span<const Leg> legs;
    };

    const Rect& measure(int sprite);
    Details& detailsOf(int sprite);
    void findHindered(const std::vector<int>& hopeful);

    Context m_context;
    Trace* m_trace;
    Rect m_level;
    std::vector<State> m_states;
    /// Apart from the states, since it is asked of all while few go further.
    std::vector<std::uint8_t> m_isUnhindered;
    std::vector<Details> m_details;
    /// Holds what the details point to.
    std::pmr::monotonic_buffer_resource m_arena;
    std::vector<int> m_travellers;
    std::vector<TimedContact> m_contacts;
    Grid m_grid;
};

} // namespace brickloop
