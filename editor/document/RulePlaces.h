#pragma once

#include "gamecore/base/Diagnostic.h"
#include "gamecore/model/Game.h"

namespace brickloop {

// An *owner* is what has rules or actions: the game, a level, a sprite type, a custom behaviour or a custom action.
// A *block's place* is its owner with a behaviour, a rule or an action.

Location ownerOf(const Location& place);
/// Without the name, the field and the like, so that two can be compared.
Location placeOf(const Location& location);
/// False for an owner itself.
bool isBlock(const Location& place);
bool isCustom(const Location& place);
/// Whether an action is inside a rule or another action, at any depth.
bool isInside(const Location& inner, const Location& outer);
/// The game, the levels, the types, and then what is custom.
std::vector<Location> ownersIn(const Game& game);
/// Empty for the game.
std::string ownerName(const Game& game, const Location& owner);

// What the owner of a place has. Empty where it cannot have any.
const std::vector<Rule>& rulesOf(const Game& game, const Location& owner);
const std::vector<Block>& behavioursOf(const Game& game, const Location& owner);
const std::vector<CustomParameter>& parametersOf(const Game& game, const Location& owner);
/// The outermost actions of a place's rule or custom action.
const std::vector<Block>& actionsOf(const Game& game, const Location& place);

// The same, to change. The owner must be one that can have them.
std::vector<Rule>& editRules(Game& game, const Location& owner);
std::vector<Block>& editBehaviours(Game& game, const Location& owner);
std::vector<CustomParameter>& editParameters(Game& game, const Location& owner);
std::vector<Block>& editActions(Game& game, const Location& place);

/// A rule's place gives its trigger.
const Block& blockAt(const Game& game, const Location& place);
Block& editBlock(Game& game, const Location& place);

/// The block nearest to a place that may no longer exist, or else its owner, which must.
Location nearestBlock(const Game& game, Location place);
/// Where an edit has put a rule or an action. Nothing if it is gone, or has left the list that it was in.
std::optional<Location> followBlock(const Game& before, const Game& after, Location place);

} // namespace brickloop
