#pragma once

#include "gamecore/playback/LabCopy.h"

#include <QStringList>

namespace brickloop {

/// In the order of Loop::Kind.
QStringList loopNames();
QString frameRateName(double maxFps);
/// A copy's letter, loop and machine speed, and on a second line the settings in which the copies differ.
QString copyHeading(const std::vector<CopySetup>& all, int index);

} // namespace brickloop
