#pragma once

#include "gamecore/format/JsonText.h"
#include "gamecore/model/Game.h"
#include "gamecore/storage/Archive.h"

namespace brickloop {

/// A game as checks and edits see it: its game.json without its tutorial, and its files.
struct GameAsJson {
    Json json;
    FileTree files;

    /// Fails for a game that is too large to save.
    static Result<GameAsJson> of(Game game);
    Result<Game> toGame() const;
};

/// The pattern by which an item of a list is known again after other values of it have changed: its name, its kind,
/// or a placement's spot.
Json identityOf(const Json& item);

} // namespace brickloop
