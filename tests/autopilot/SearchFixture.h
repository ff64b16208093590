#pragma once

#include "gamecore/autopilot/Difficulty.h"
#include "tests/support/Play.h"
#include "tests/support/Suite.h"

namespace brickloop {

/// Limited by work alone, and on one thread.
Effort effortOf(std::int64_t work);

/// Levels count from 0. Any win is played again by the engine alone, and the test fails if it has a flaw.
LevelTest searchLevel(const Game& game, const Effort& effort, int level = 0);

/// Empty if the replay's last tick, and no earlier one, wins the game or enters another level.
QString flawOfWin(const Game& game, const Replay& win);

/// A game with the inputs left, right, up, down and fire, and the variables a and b. The types and rules are the
/// insides of JSON lists. Each type is placed once, the first at 100, 100 and each further one 200 px to the right.
Game gameOfRules(const std::string& rules, const std::string& types = "");

/// The template `platformer` with these as its only levels. `#` is solid; H, G and C are a Hero, a Goal and a Coin.
Game platformLevels(const QList<QByteArrayList>& maps);

} // namespace brickloop

#define COMPARE_VERDICT(test, expected) QCOMPARE(verdictName((test).verdict).c_str(), expected)
