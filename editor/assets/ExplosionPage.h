#pragma once

#include "editor/fields/FormContent.h"

namespace brickloop {

/// The presets for the selected type, and the sliders of the one that it has.
void describeExplosion(FormContent& content);

} // namespace brickloop
