#pragma once

#include "gamecore/model/Game.h"

namespace brickloop {

/// Lets a level's texts show values rather than braces, so that a HUD takes the room that it will in play.
class StartingTexts {
public:
    /// The game's art with those texts filled in, and no levels. It stays the same object while nothing in it changes.
    const Game& filledIn(const Game& game, int level);

private:
    Game m_source;
    std::map<std::string, std::string> m_values;
    Game m_result;
};

} // namespace brickloop
