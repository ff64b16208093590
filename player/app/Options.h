#pragma once

#include "gamecore/screens/Screens.h"

#include <QStringList>

namespace brickloop {

struct PlayerOptions : PlayOptions {
    QString game;
    std::optional<double> quitAfter;
    bool printsStats = false;
    QString windowIcon;
    /// Text to print in place of playing.
    QString help;
};

/// Fails for wrong usage. `defaultFps` is the cap when none is given.
Result<PlayerOptions> parsePlayerOptions(const QStringList& arguments, double defaultFps);

} // namespace brickloop
