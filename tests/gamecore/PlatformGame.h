#pragma once

#include "gamecore/sim/motion/CharacterState.h"
#include "tests/gamecore/TileGame.h"

namespace brickloop {

/// A tileGame whose Hero, 10 by 14, is a platformer with the inputs left, right, up, down and jump. `settings` are more
/// members of that behaviour's JSON, each after a comma. More letters of the map are:
///
///     H  a ladder       C  a Crate, 16 square       E  a Walker, 12 square, that patrols
///
/// There are also the types Lift, #solid, and Raft, #platform, each 48 by 8.
Game platformGame(Names map, const std::string& settings = "", const std::string& rules = "");

/// A play of a platformGame. It first runs some ticks with no input, so that Hero lands.
struct PlatformPlay : Play {
    explicit PlatformPlay(const Game& game, int settlingTicks = 10);

    Sprite& hero() { return edit("Hero"); }
    CharacterState state(const std::string& type = "Hero") const;
    Rect box(const std::string& type = "Hero") const;
    void hold(const Names& inputs, int ticks) { run(ticks, holding(inputs)); }
    /// Holds the inputs, and returns the furthest that Hero got above its starting height.
    double riseWhile(const Names& inputs, int ticks);
    /// How far the deepest character is inside a solid tile or sprite.
    double depthInSolids() const;
};

} // namespace brickloop
