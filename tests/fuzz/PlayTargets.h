#pragma once

#include <string>

namespace brickloop {

/// What the player has stored: lines such as "volume=50", then a game's record. Accepted if any of it is kept.
bool fuzzStore(const std::string& content);

/// The short texts that people write: a curve, a gradient, a variable's value, a message, and the list of `run
/// --input`.
bool fuzzTyped(const std::string& content);

} // namespace brickloop
