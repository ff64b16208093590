#pragma once

#include "gamecore/model/Game.h"

#include <QString>

namespace brickloop {

/// The game with only these levels, from 0, in the game's own order; all of them when none is named. Fails unless the
/// result can be played. Replays that would not end as recorded are left out, and named in `notes`.
Result<Game> gameForExport(const Game& game, const std::vector<int>& levels, Names& notes);

/// Writes one .brickloop file, whatever the path's suffix.
Result<> exportFile(const Game& game, const QString& path);

} // namespace brickloop
