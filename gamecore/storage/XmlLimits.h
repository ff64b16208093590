#pragma once

#include "gamecore/base/Result.h"

#include <QXmlStreamReader>

namespace brickloop {

/// Call it before reading `content`. Refuses what would hold the reader for minutes between two tokens, and bounds what
/// its entities can grow to.
Result<> applyXmlLimits(QXmlStreamReader& reader, QByteArrayView content);

} // namespace brickloop
