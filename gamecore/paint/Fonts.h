#pragma once

#include "gamecore/model/Asset.h"

#include <QFont>

namespace brickloop {

/// The bundled font, so that a game looks the same everywhere and a bare system shows letters at all.
QFont bundledFont(int pixelSize, bool bold = false);
/// The font in a game's file, with the bundled one for the letters that it lacks. Nothing if the file is damaged.
std::optional<QFont> fontInFile(const Bytes& file, int pixelSize);

} // namespace brickloop
