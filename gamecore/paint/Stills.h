#pragma once

#include "gamecore/base/Result.h"
#include "gamecore/draw/Artist.h"
#include "gamecore/paint/Renderer.h"
#include "gamecore/storage/PixelArt.h"

namespace brickloop {

/// Single pictures of a game's content, for commands, thumbnails and exports.
class Stills {
public:
    Stills() = default;
    explicit Stills(Waiting waiting) : m_waiting(waiting) {}

    /// What a drawing shows on. Its blend modes work on this.
    Color background{0, 0, 0, 0};

    /// `seconds` after a storyboard was started. -1 is no storyboard.
    QImage drawing(const Game& game, const Shared<Drawing>& shown, int storyboard, double seconds, const Rect& area,
                   double scale = 1, Color tint = {}, std::uint32_t seed = 0);
    /// Fitted into a size, on transparency.
    QImage sprite(const Game& game, const std::string& type, QSize size);
    /// The same for a tile.
    QImage tile(const Game& game, const Shared<Tileset>& tileset, TileRef shown, QSize size);
    /// The whole level as authored, without its HUD.
    QImage layout(const Game& game, const Level& level, double scale = 1);
    QImage world(const Program& program, const World& shown, double scale = 1, double blend = 1,
                 double extraSeconds = 0);
    /// The view four seconds into the game's first replay, or into a play with no input. Fails if it cannot be played.
    Result<QImage> opening(const Game& game, double scale);

    /// Of the last picture.
    const PaintReport& report() const { return m_renderer.report(); }
    /// Fails, saying what and why, if something was left out of the last picture.
    Result<> checkComplete() const;

    /// Everything that a drawing covers while a storyboard plays and its particles live, and its frame. It looks at a
    /// few moments, and also at every multiple of `frameSeconds` if that is given.
    Rect reach(const Game& game, const Shared<Drawing>& shown, int storyboard, std::uint32_t seed = 0,
               double frameSeconds = 0);

private:
    Waiting m_waiting = Waiting::UntilDone;
    Artist m_artist{isPixelArt};
    Renderer m_renderer;
};

/// The age at which a drawing that is shown by itself stops throwing particles: the end of a storyboard that has one.
double endOfEmission(const Drawing& drawing, int storyboard);
/// How long a film of it takes: one round of a storyboard that loops, or else until its last particle is gone.
double secondsToShow(const Drawing& drawing, int storyboard);
/// The scale at which an area just fits into a size.
double scaleToFit(const Rect& area, QSizeF size);

} // namespace brickloop
