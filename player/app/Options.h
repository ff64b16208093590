#pragma once

#include "gamecore/model/Replay.h"
#include "gamecore/playback/Pacer.h"

#include <QStringList>

namespace brickloop {

struct PlayerOptions {
    QString game;
    /// From 0.
    std::optional<int> level;
    std::optional<int> seed;
    std::string replay;
    Variables overrides;
    Loop loop;
    std::optional<double> quitAfter;
    bool printsStats = false;
    QString windowIcon;
    /// Text to print in place of playing.
    QString help;

    bool skipsTitle() const { return level || !replay.empty() || quitAfter; }
};

/// Fails for wrong usage. `defaultFps` is the cap when none is given.
Result<PlayerOptions> parsePlayerOptions(const QStringList& arguments, double defaultFps);

} // namespace brickloop
