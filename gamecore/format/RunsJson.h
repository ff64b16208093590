#pragma once

#include "gamecore/format/JsonText.h"
#include "gamecore/model/Replay.h"

namespace brickloop {

class JsonNode;

/// The list of runs of a replay. Throws FormatError.
std::vector<Replay::Run> readRuns(const JsonNode& list);
Json writeRuns(const std::vector<Replay::Run>& runs);

/// Such a list as a text of its own. Unlike a stored replay, it may hold only the given inputs.
Result<std::vector<Replay::Run>> readRunsJson(std::string_view text, const Names& inputs);

} // namespace brickloop
