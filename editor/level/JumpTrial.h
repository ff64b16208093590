#pragma once

#include "editor/document/Selection.h"

#include <memory>

namespace brickloop {

struct Program;
struct World;

/// A running jump to each side, in the level's coordinates.
struct JumpArcs {
    struct Arc {
        /// Where the middle of its feet is at each tick, beginning with the take-off.
        std::vector<Vec2> feet;
        /// Otherwise it is still falling where the arc ends.
        bool lands = false;

        Vec2 top() const { return *std::ranges::min_element(feet, {}, &Vec2::y); }
    };

    /// To the left and to the right.
    std::array<Arc, 2> arcs;
    /// The hero's box, relative to its feet.
    Rect box;
    double tileSize = 0;
};

/// The type whose jump the level editor shows: a platformer with a jump input. It is the selected one, or else one that
/// is placed in the level, or else any. Empty when there is none.
std::string jumpingHero(const Game& game, const Selection& selection);

/// Finds a hero's jumps by playing them, in a copy of the game that has only the level's tiles, what is solid to the
/// hero, and no rules. Lifts stand where they are placed.
class JumpTrial {
public:
    JumpTrial(const Game& game, int level, const std::string& hero);
    ~JumpTrial();

    /// With the feet at a point, or on the ground near it. Nothing deep inside a solid, or if the hero's settings have
    /// a fault.
    std::optional<JumpArcs> from(Vec2 point) const;

private:
    /// Adds what is solid to the hero in an area.
    void addSolids(World& world, const Rect& area) const;
    bool fitsAt(const World& world, Vec2 position) const;
    /// Stands the hero at the point, or on the ground near it. False when there is no room.
    bool stand(World& world, Vec2 point, const JumpArcs& size) const;
    JumpArcs::Arc jump(World world, double way, const Rect& area, int ticks) const;

    Shared<Level> m_level;
    int m_jumpInput = -1;
    std::unique_ptr<const Program> m_program;
    /// Its only sprite is the hero. Null after a fault.
    std::unique_ptr<const World> m_world;
};

} // namespace brickloop
