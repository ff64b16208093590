#pragma once

#include "editor/import/common/Format.h"

namespace brickloop {

ImportFormat fontFormat();
/// After checking that it is a font.
Result<AssetFile> readFontFile(const QString& path);

} // namespace brickloop
