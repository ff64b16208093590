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

    /// The two that follow the pointer, and draw a line with Shift.
    bool isBrushOrEraser() const { return mode == Mode::Brush || mode == Mode::Erase; }
    /// The mirror whose axes cross in the middle of an area of that size.
    Mirror mirror(Vec2 size) const { return {mirrorsHorizontally, mirrorsVertically, size / 2}; }
    /// What the history calls a stroke.
    QString label() const
    {
        return mode == Mode::Erase  ? tr("Erase")
               : mode == Mode::Fill ? tr("Fill", "verb: flood an area")
                                    : tr("Paint", "verb");
    }
};

/// The selected tiles, or the tileset's first while only a terrain is selected.
inline std::vector<int> tilesInBrush(const Selection& selection)
{
    return selection.tiles.empty() ? std::vector{0} : selection.tiles;
}

} // namespace brickloop
