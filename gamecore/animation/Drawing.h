#pragma once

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

    /// The frame, in the parts' coordinates. Parts may reach outside it.
    Rect frame() const { return Rect::around({centerX, centerY}, {width, height}); }

    static const Schema<Drawing>& schema();
    bool operator==(const Drawing&) const = default;
};

} // namespace brickloop
