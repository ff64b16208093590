#pragma once

#include "gamecore/animation/Part.h"

#include <QString>

namespace brickloop {

/// Gives a text part these very words, broken into lines at `wrapWidth`, and the size that they take in its font.
void letter(Part& part, const QString& words, std::optional<double> wrapWidth = {});

} // namespace brickloop
