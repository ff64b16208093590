#pragma once

#include "gamecore/animation/ExplosionSettings.h"
#include "gamecore/animation/Storyboard.h"

namespace brickloop {

struct Drawing {
    std::string name;
    double width = 32;
    double height = 32;
    double centerX = 0;
    double centerY = 0;
    std::vector<Part> parts;
    std::vector<Storyboard> storyboards;
    std::optional<Explosion> explosion;

    /// The frame, in the parts' coordinates. Parts may reach outside it.
    Rect frame() const { return Rect::around({centerX, centerY}, {width, height}); }

    /// The time until one of its storyboards has played once and the last particle has died.
    double effectSeconds(const Storyboard& storyboard) const;
    /// The longest that any of its particles lives, under any storyboard. 0 when it has no emitter.
    double particleSeconds() const;
    static const Schema<Drawing>& schema();
    bool operator==(const Drawing&) const = default;
};

} // namespace brickloop
