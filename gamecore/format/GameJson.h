#pragma once

#include "gamecore/catalog/Catalog.h"
#include "gamecore/model/Game.h"

#include <functional>

namespace brickloop {

constexpr int formatVersion = 2;
constexpr auto gameFileName = "game.json";

/// Returns the content of a file of the game, or null when there is none.
using AssetReader = std::function<Bytes(const std::string& path)>;

/// Reads every released format. Refuses anything that saving would not keep; the message gives the line or the path,
/// and the cause.
Result<Game> readGameJson(std::string_view text, const AssetReader& assets, const Catalog& catalog = standardCatalog());

/// Canonical: equal games give equal text. Assets are named, not included.
std::string writeGameJson(const Game& game, const Catalog& catalog = standardCatalog());

} // namespace brickloop
