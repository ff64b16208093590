#pragma once

#include "gamecore/model/Game.h"

#include <QString>

namespace brickloop {

/// Fails unless the file is a valid TrueType or OpenType font.
Result<AssetFile> readFontFile(const QString& path);

} // namespace brickloop
