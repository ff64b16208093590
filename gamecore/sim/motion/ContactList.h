#pragma once

#include "gamecore/sim/motion/Scene.h"
#include "gamecore/sim/motion/TileContacts.h"

namespace brickloop {

/// The contacts of one tick. Every way of moving adds to it, and it becomes World::contacts and the tick's signals.
class ContactList {
public:
    /// When a pair meets more than once in a tick, the kind that is listed first here counts.
    enum class Kind : std::uint8_t { Crush, Bounce, Touch };

    ContactList(Tick& tick, Scene& scene, TileContacts& tileContacts);

    TileContacts& withTiles;

    /// The normal points from `other` to `sprite`. In a crush, `sprite` is the victim.
    void add(Kind kind, double time, int sprite, int other, Vec2 normal);
    /// Raises the signal, unless the sprite was crushed in the last tick too and has kept its type.
    void reportCrush(int sprite, int crusher, Vec2 normal);
    /// Adds a touch to the trace, or returns null when there is no trace. `offset` is where the sprite is on its
    /// trajectory. `other` is -1 for an edge or a tile.
    Trace::Touch* trace(int sprite, int other, Vec2 offset, Vec2 normal);

    struct Crush {
        int sprite;
        int crusher;
        Vec2 normal;
    };
    /// These two are about the last tick.
    std::span<const Crush> crushesOf(int sprite) const;
    bool wereTouching(int one, int another) const;

    /// Replaces the World's contacts, and raises the collisions and crushes among them.
    void publish();

private:
    struct Entry {
        double time;
        /// The lower index first.
        int first;
        int second;
        Vec2 normal;
        Kind kind;
        /// The victim of a crush, or -1.
        int crushed;

        std::pair<int, int> pair() const { return {first, second}; }
    };

    void keepOnePerPair();
    void keepRestingContacts();
    void findStandingContacts();

    Tick& m_tick;
    Scene& m_scene;
    std::vector<Entry> m_entries;
    /// In order of sprite.
    std::vector<Crush> m_formerCrushes;
    std::vector<Crush> m_newCrushes;
};

/// Records that the rules of the two sprites' present types have been told of their contact. Without this, a type that
/// changes between the contact and its rules would be told again in the next tick.
void noteTypesHeard(World& world, int one, int another);

} // namespace brickloop
