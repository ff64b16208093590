#pragma once

#include "tests/gamecore/GameBuilding.h"

namespace brickloop {

/// A small game for trying one rule or behaviour. The arguments are the insides of the type Hero's two JSON lists.
/// Hero stands at (100, 100), and two of Foe (#enemy, hp 3 and 5) at (200, 100) and (100, 300); all are 20 square.
/// There are also the type Shot, the variables a and b, the sound Beep, the inputs left, right, up, down and fire,
/// the drawings Plain and Flash with its storyboard Blink of half a second, and the levels One and Two.
Game ruleGame(const std::string& rules, const std::string& behaviours = "");

/// The actions, as a rule that runs when Hero is created.
std::string atStart(const std::string& actions);

/// A ruleGame with more game variables, given as the inside of a JSON object, and the actions at Hero's start.
Game ruleGameWith(const std::string& variables, const std::string& actions);

/// The compile errors, or else the fault that stops play within that many ticks. Empty if there is neither.
QString faultOf(const Game& game, int ticks = 1);

} // namespace brickloop
