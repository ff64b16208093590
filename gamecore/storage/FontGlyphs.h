#pragma once

#include "gamecore/base/Result.h"

class QRawFont;

namespace brickloop {

/// Qt opens a font without reading any glyph, and draws nothing for a damaged one. This tries its first characters.
Result<> checkGlyphs(const QRawFont& font);

} // namespace brickloop
