#pragma once

#include "gamecore/model/Game.h"

#include <QString>

namespace brickloop {

inline Variable textVariable(std::string text)
{
    return {ValueType::Text, Datum(std::move(text))};
}

/// The text as a name that a game or sprite variable can have: "max speed" gives "max_speed", and "x" gives "my_x".
std::string usableVariableName(const QString& text, RefKind kind);

/// The type of each sprite variable that the game has, by name.
std::map<std::string, ValueType> spriteVariableTypes(const Game& game);

} // namespace brickloop
