#pragma once

#include "gamecore/base/Text.h"

namespace brickloop {

/// Has `localized` speak the first of the browser's languages, such as "de-AT", that the screens are translated into.
/// Returns its code.
std::string installWebLanguage(const Names& wanted);

} // namespace brickloop
