#pragma once

#include "gamecore/screens/ScreenHost.h"

namespace brickloop {

/// What a player has chosen for all games. Numbers are in percent.
struct PlayerSettings {
    static constexpr int leastSpeed = 50;

    int volume = 80;
    int music = 100;
    int effects = 100;
    int speed = 100;
    bool isMuted = false;
    /// Less shake and flashing.
    bool reducesMotion = false;

    /// A missing or damaged setting gets its default.
    static PlayerSettings load(const ScreenHost& host);
    void save(ScreenHost& host) const;
};

} // namespace brickloop
