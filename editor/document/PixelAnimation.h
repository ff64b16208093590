#pragma once

#include "editor/document/PixelTarget.h"

namespace brickloop {

/// One frame's turn in an animation.
struct FrameStep {
    int frame = 0;
    double seconds = 0.1;

    bool operator==(const FrameStep&) const = default;
};
using FrameSteps = std::vector<FrameStep>;

/// Frames 0 to `frames - 1` in turn.
FrameSteps stepsThrough(int frames);
double framesPerSecondOf(const FrameSteps& steps);

/// Empty unless the storyboard does nothing but step through frames of the part.
FrameSteps frameStepsOf(const Storyboard& storyboard, const std::string& part);
void setFrameSteps(Storyboard& storyboard, const std::string& part, const FrameSteps& steps);
/// Adds a storyboard, or replaces the one of that name, and returns its index. The drawing's first storyboard, if it
/// loops, starts by itself in the types that show the drawing.
int setFrameStoryboard(Game& game, const PixelTarget& target, const std::string& name, const FrameSteps& steps,
                       bool loops);

/// The tile's animation, or the first storyboard of frames that shows this one. Empty when there is none.
FrameSteps animationWith(const Game& game, const PixelTarget& target, int frame);
/// Changes the pace of that animation. Frames that were longer than others stay so.
void setFrameRate(Game& game, const PixelTarget& target, int frame, double framesPerSecond);

/// Sets the part's columns and rows, and resizes it so that its pixels keep their scale. A drawing that had the part's
/// size is resized with it.
void cutSheet(Drawing& drawing, Part& part, int columns, int rows);
/// Columns and rows, from the gaps between the frames or, failing those, from the sheet's proportions.
QSize guessSheetGrid(const QImage& sheet);

} // namespace brickloop
