#pragma once

#include "gamecore/model/Game.h"

#include <QStringList>

namespace brickloop {

/// Given an expression up to the cursor: the names that could end there, and how many letters of them are typed.
/// `gives` is the kind of name that the whole expression works out, if any.
std::pair<QStringList, int> expressionCompletions(const Game& game, const Names& locals, RefKind gives,
                                                  const QString& before);

} // namespace brickloop
