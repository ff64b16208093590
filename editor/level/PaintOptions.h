#pragma once

#include "editor/document/Painting.h"
#include "editor/document/Translate.h"
#include "editor/level/LevelCanvas.h"

namespace brickloop {

/// What the tool bar sets, for sprites and tiles alike.
struct PaintOptions {
    enum class Mode { Brush, Erase, Fill, Rectangle, Ellipse };

    Mode mode = Mode::Brush;
    bool mirrorsHorizontally = false;
    bool mirrorsVertically = false;

    /// About the middle of an area of that size.
    Mirror mirror(Vec2 size) const { return {mirrorsHorizontally, mirrorsVertically, size / 2}; }
    /// What the history calls a stroke.
    QString label() const
    {
        return mode == Mode::Erase  ? tr("Erase")
               : mode == Mode::Fill ? tr("Fill", "verb: flood an area")
                                    : tr("Paint", "verb");
    }
};

} // namespace brickloop
