#pragma once

#include "editor/import/common/Format.h"

namespace brickloop {

/// Box-pushing sets in the SOK and XSB formats.
ImportFormat sokobanFormat();

} // namespace brickloop
