#pragma once

#include "gamecore/model/Game.h"

#include <QString>

namespace brickloop {

/// One HTML file that holds the game and the runtime, which is the folder that player/web builds.
Result<std::string> webPage(const Game& game, const QString& runtime);

} // namespace brickloop
