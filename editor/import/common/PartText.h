#pragma once

#include "gamecore/animation/Part.h"

#include <QString>

namespace brickloop {

/// Sets the literal text of a part, wrapped at `wrapWidth`, and sizes the part to fit it.
void setPartText(Part& part, const QString& words, std::optional<double> wrapWidth = {});

} // namespace brickloop
