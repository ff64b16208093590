#include "gamecore/paint/Stills.h"

#include "gamecore/compile/Compile.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/playback/Replaying.h"

namespace brickloop {

namespace {

Rect exactBoundsOf(const DrawList& list, const DrawItem& item)
{
    const Picture& picture = *list.pictureOf(item);
    std::optional<Rect> all;
    for (const DrawItem& member : picture.members) {
        const Rect own = exactBoundsOf(list, member);
        all = own.united(all.value_or(own));
    }
    return item.transform.mapBounds(all                       ? *all
                                    : picture.figures.empty() ? picture.bounds
                                                              : fromQt(FigurePainter::exactBounds(picture)));
}

} // namespace

double scaleToFit(const Rect& area, QSizeF size)
{
    return std::min(size.width() / std::max(area.width(), 1.0), size.height() / std::max(area.height(), 1.0));
}

double endOfEmission(const Drawing& drawing, int storyboard)
{
    return storyboard < 0 || drawing.storyboards[storyboard].isEndless() || drawing.particleSeconds() == 0
               ? Pose().end
               : drawing.storyboards[storyboard].playingSeconds();
}

double secondsToShow(const Drawing& drawing, int storyboard)
{
    if (storyboard < 0)
        return 2 * drawing.particleSeconds();
    const Storyboard& played = drawing.storyboards[storyboard];
    return played.isEndless() ? played.playingSeconds() : drawing.effectSeconds(played);
}

QImage Stills::drawing(const Game& game, const Shared<Drawing>& shown, int storyboard, double seconds, const Rect& area,
                       double scale, Color tint, std::uint32_t seed)
{
    DrawList list{area, background};
    const Pose pose{.seed = seed,
                    .age = storyboard < 0 && seconds == 0 ? std::nullopt : std::optional(seconds),
                    .end = endOfEmission(*shown, storyboard)};
    m_artist.addPlaying(list, game, shown, storyboard, pose, tint);
    return m_renderer.render(list, scale, m_waiting);
}

QImage Stills::sprite(const Game& game, const std::string& type, QSize size)
{
    const SpriteType* found = game.type(type);
    const Rect frame = game.frameOf(found ? *found : SpriteType());
    const double scale = scaleToFit(frame, size);
    DrawList list{Rect::around(frame.center(), fromQt(QPointF(size.width(), size.height())) / scale)};
    m_artist.addSprite(list, game, type, {});
    return m_renderer.render(list, scale, m_waiting);
}

QImage Stills::tile(const Game& game, const Shared<Tileset>& tileset, TileRef shown, QSize size)
{
    const Vec2 own = tileset->sizeOf(shown.tile());
    const Rect cell = Rect::ofSize(own);
    const Rect frame = tileset->toCell(shown, own).mapBounds(cell);
    const double scale = scaleToFit(frame, size);
    DrawList list{Rect::around(frame.center(), fromQt(QPointF(size.width(), size.height())) / scale)};
    m_artist.addTile(list, game, tileset, shown, cell);
    return m_renderer.render(list, scale, m_waiting);
}

QImage Stills::layout(const Game& game, const Level& level, double scale)
{
    return m_renderer.render(m_artist.drawLayout(game, level, {.area = level.bounds(), .scale = scale}), scale,
                             m_waiting);
}

QImage Stills::world(const Program& program, const World& shown, double scale, double blend, double extraSeconds)
{
    return m_renderer.render(m_artist.drawWorld(program, shown, blend, extraSeconds), scale, m_waiting);
}

Result<QImage> Stills::opening(const Game& game, double scale)
{
    constexpr int openingTicks = 4 * ticksPerSecond;
    return compileShared(game).and_then([&](const auto& program) {
        return playReplay(*program, game.replays.empty() ? Replay() : *game.replays.front(), openingTicks)
            .map([&](const World& reached) { return world(*program, reached, scale); });
    });
}

Result<> Stills::checkComplete() const
{
    return report().leftOut.empty() ? Result<>() : failure(report().leftOut.text());
}

Rect Stills::reach(const Game& game, const Shared<Drawing>& shown, int storyboard, std::uint32_t seed,
                   double frameSeconds)
{
    constexpr int samples = 24;
    constexpr int mostFrames = 6000;
    Rect all = shown->frame();
    const auto include = [&](Pose pose) {
        pose.seed = seed;
        DrawList list{Rect().grown(limits::magnitude)};
        m_artist.addDrawing(list, game, shown, storyboard, pose);
        for (const DrawItem& item : list.items)
            all = all.united(exactBoundsOf(list, item));
    };
    const Storyboard* played = storyboard < 0 ? nullptr : &shown->storyboards[storyboard];
    const bool hasParticles = shown->particleSeconds() > 0;
    const auto includeAge = [&](double age) {
        include({.times = {played ? played->passTime(age).value_or(0) : 0},
                 .age = age,
                 .end = endOfEmission(*shown, storyboard)});
    };
    const double seconds = secondsToShow(*shown, storyboard);
    for (int sample = 0; sample <= (played || hasParticles ? samples : 0); ++sample) {
        include({.times = {played ? played->passLength() * sample / samples : 0}});
        if (hasParticles)
            includeAge(seconds * sample / samples);
    }
    for (int frame = 1; frameSeconds > 0 && frame < mostFrames && frame * frameSeconds < seconds; ++frame)
        includeAge(frame * frameSeconds);
    return all;
}

} // namespace brickloop
