#pragma once

#include <QFont>

namespace brickloop {

/// The bundled font, so that a game looks the same everywhere and a bare system shows letters at all.
QFont bundledFont(int pixelSize, bool bold = false);

} // namespace brickloop
