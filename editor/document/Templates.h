#pragma once

#include "gamecore/model/Game.h"

#include <QStringList>

namespace brickloop {

/// "blank", then the built-in games.
QStringList templateNames();

/// A game to start from. It has no replays, which would stop matching with the first edit.
Result<Game> gameFromTemplate(const QString& name);

/// A free name with a letter, since a number would disagree with the level's place once levels are added or moved.
std::string newLevelName(const Game& game);

/// An empty level of the game's view size, with a sprite layer and a HUD.
Level blankLevel(const Game& game);

/// Refuses a path where a game, or anything else that saving would replace, is already.
Result<> checkFreeForNewGame(const QString& path);

} // namespace brickloop
