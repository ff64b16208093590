#pragma once

#include "gamecore/model/Game.h"

#include <QStringList>

namespace brickloop {

/// Makes every tile solid that has one of the tags, as IntGrid values have. Fails for a tag that no tile has.
Result<> makeTagsSolid(Game& game, const QStringList& tags);

} // namespace brickloop
