#pragma once

#include "gamecore/playback/Replaying.h"

namespace brickloop {

/// How each replay of a game goes, as lines of text. At twenty moments and at the end they give the level, the outcome,
/// the variables, and for each type how many sprites there are, where the oldest is, and their mean position.
std::string describeCourses(const Program& program);

} // namespace brickloop
