#pragma once

#include "gamecore/playback/Replaying.h"

namespace brickloop {

struct GifSettings {
    static constexpr double longestSeconds = 120;

    double start = 0;
    /// For a drawing, 0 is all of its storyboard.
    double seconds = 0;
    int framesPerSecond = 30;
    double scale = 1;
    /// These two are for a drawing.
    Color background;
    Color tint;
    /// Called with the frames done and their total. Returning false cancels the export.
    std::function<bool(int done, int total)> progress;

    static const Schema<GifSettings>& schema();
};

// Each gives the content of the file, and fails if a frame cannot be drawn whole.

/// With no area, it shows all that the storyboard covers. -1 is no storyboard, for a drawing with emitters.
Result<std::string> gifOfDrawing(const Game& game, const Shared<Drawing>& drawing, int storyboard,
                                 const GifSettings& settings, std::optional<Rect> area = {}, std::uint32_t seed = 0);
/// After the replay's end the game plays on with no input, and after the game's its last effects play out.
Result<std::string> gifOfPlay(const Program& program, const Replay& replay, const GifSettings& settings);

} // namespace brickloop
