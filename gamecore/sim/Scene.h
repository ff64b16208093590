#pragma once

#include "gamecore/collision/Grid.h"
#include "gamecore/sim/Tick.h"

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

struct Contact {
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
    /// Where the sprite began the tick.
    const std::vector<Convex>& pieces(int sprite);
    Rect bounds(int sprite);

    /// For the whole tick: as planned, or as it came out once the sprite has its legs.
    Vec2 displacement(int sprite) const { return m_straight[sprite].motion; }
    std::span<const Leg> legs(int sprite) const;
    /// The legs cover the tick without gaps.
    void setWay(int sprite, const std::vector<Leg>& legs, Vec2 displacement);

    /// Finds obstacles and sensed sprites by everywhere they may be during the tick.
    const Grid& grid() const { return m_grid; }

    void addContact(double time, int one, int another, bool isBounce);
    /// Counts the work of testing two shapes against each other.
    void spendOnPair(int one, int another)
    {
        m_context.spend(10 * std::ssize(pieces(one)) * std::ssize(pieces(another)));
    }
    /// For the trace, if there is one. `offset` is where the sprite is on its way, and -1 an edge of the level.
    void traceTouch(int sprite, int other, Vec2 offset, Vec2 normal);
    /// The same for every sprite's way, and for the grid.
    void traceWays() const;
    std::vector<Contact>& contacts() { return m_contacts; }

private:
    Context m_context;
    Trace* m_trace;
    std::vector<Leg> m_straight;
    std::map<int, std::vector<Leg>> m_bent;
    std::vector<std::vector<Convex>> m_pieces;
    std::vector<Contact> m_contacts;
    Grid m_grid;
};

} // namespace brickloop
