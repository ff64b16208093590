#pragma once

#include "gamecore/model/Game.h"

#include <QString>

namespace brickloop {

/// The file as it is, or as stereo WAV if it has more channels.
Result<AssetFile> readSoundFile(const QString& path);

} // namespace brickloop
