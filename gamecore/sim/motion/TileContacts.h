#pragma once

#include "gamecore/sim/Tick.h"
#include "gamecore/sim/motion/Scene.h"
#include "gamecore/sim/motion/TileCollider.h"

namespace brickloop {

/// The contacts of one tick between sprites and tiles. Those that rules listen for become World::tileContacts and
/// the tick's signals.
class TileContacts {
public:
    explicit TileContacts(Tick& tick) : m_tick(tick) {}

    /// Before the Scene is made: takes each sprite that moves, or was teleported, out of any solid tiles that it is in.
    void pushOutOfTiles();
    /// The normal points at the sprite.
    void add(bool isBounce, double time, int sprite, const FoundTile& tile, Vec2 normal);
    /// Once all sprites are solved: adds the tiles that they passed over or rest on.
    void sense(Scene& scene);
    void publish();

private:
    struct Entry {
        int sprite;
        PlacedTile tile;
        /// A bounce sorts first.
        bool isTouch;
        double time;
        Vec2 normal;

        auto place() const { return std::tuple(sprite, tile.layer, tile.cell); }
    };

    bool listensFor(int sprite, const FoundTile& tile) const;
    void senseAlong(Scene& scene, Tiles& tiles, TileCollider& collider, int sprite);
    void keepResting(Scene& scene, Tiles& tiles);

    Tick& m_tick;
    std::vector<Entry> m_entries;
};

} // namespace brickloop
