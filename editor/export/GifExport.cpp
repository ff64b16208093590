#include "editor/export/GifExport.h"

#include "editor/export/GifWriter.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/paint/Stills.h"

#include <QPainter>

namespace brickloop {

namespace {

/// `drawAt` is called with each frame's time from the start of what is shown, in order.
Result<std::string> recordGif(Vec2 size, const GifSettings& settings, double seconds, Color background,
                              const std::function<Result<QImage>(double)>& drawAt)
{
    constexpr int longestSide = 4096;
    constexpr double mostPixels = 4e9;
    const int frames = std::max(1, static_cast<int>(std::ceil(seconds * settings.framesPerSecond - 1e-6)));
    size = size * settings.scale;
    if (std::max(size.x, size.y) > longestSide || size.x * size.y * frames > mostPixels)
        return failure(
            "A GIF of {} frames of {} × {} pixels is too large. The limits are {} pixels a side and {} million "
            "in all. Use a smaller scale, or fewer seconds.",
            frames, formatNumber(size.x, 0), formatNumber(size.y, 0), longestSide, mostPixels / 1e6);
    const auto hundredthsAt = [&](int frame) { return qRound(100.0 * frame / settings.framesPerSecond); };
    std::optional<GifWriter> writer;
    for (int frame = 0; frame < frames; ++frame) {
        if (settings.progress && !settings.progress(frame, frames))
            return failure("The export was cancelled.");
        const Result<QImage> picture = drawAt(settings.start + static_cast<double>(frame) / settings.framesPerSecond);
        if (!picture)
            return failure(picture.error());
        QImage opaque(picture->size(), QImage::Format_RGB32);
        opaque.fill(qRgb(background.red, background.green, background.blue));
        QPainter(&opaque).drawImage(0, 0, *picture);
        if (!writer)
            writer.emplace(opaque.size());
        writer->add(opaque, hundredthsAt(frame + 1) - hundredthsAt(frame));
    }
    return writer->finish();
}

} // namespace

const Schema<GifSettings>& GifSettings::schema()
{
    static const Schema<GifSettings> fields{
        field("start", &GifSettings::start, "Where in the recording it begins.",
              {.unit = "s", .min = 0, .max = limits::replayTicks * tickSeconds}),
        field("seconds", &GifSettings::seconds, "How long it is.", {.unit = "s", .min = 0.02, .max = longestSeconds}),
        field("framesPerSecond", &GifSettings::framesPerSecond, "Browsers slow down a GIF that has more than 50.",
              {.min = 1, .max = 50}),
        field("scale", &GifSettings::scale, "2 makes it twice as large.", {.min = 0.1, .max = 16}),
        field("background", &GifSettings::background, "A GIF cannot be half clear, so it shows on this."),
        field("tint", &GifSettings::tint, "Colours the tinted parts."),
    };
    return fields;
}

Result<std::string> gifOfDrawing(const Game& game, const Shared<Drawing>& drawing, int storyboard,
                                 const GifSettings& settings, std::optional<Rect> area, std::uint32_t seed)
{
    Stills stills;
    stills.background = {settings.background.red, settings.background.green, settings.background.blue};
    const double seconds =
        settings.seconds > 0 ? settings.seconds : secondsToShow(*drawing, storyboard) - settings.start;
    if (seconds > GifSettings::longestSeconds)
        return failure("A GIF can be at most {} s long. Give the seconds that it should have.",
                       GifSettings::longestSeconds);
    if (!area) {
        const Rect reach = stills.reach(game, drawing, storyboard, seed, 1.0 / settings.framesPerSecond);
        area = {std::floor(reach.left), std::floor(reach.top), std::ceil(reach.right), std::ceil(reach.bottom)};
    }
    return recordGif(area->size(), settings, std::max(0.0, seconds), settings.background, [&](double time) {
        // An age of exactly 0 with no storyboard would stand for the drawing at rest.
        QImage picture = stills.drawing(game, drawing, storyboard, storyboard < 0 ? time + 1e-9 : time, *area,
                                        settings.scale, settings.tint, seed);
        return stills.checkComplete().map([&] { return picture; });
    });
}

Result<std::string> gifOfPlay(const Program& program, const Replay& replay, const GifSettings& settings)
{
    Result<World> world = startWorld(program, replay.start);
    if (!world)
        return failure(world.error());
    ReplayReader reader(program.game, replay);
    Stills stills;
    return recordGif(program.game.viewSize(), settings, settings.seconds, {0, 0, 0},
                     [&](double time) -> Result<QImage> {
                         const double ticks = time * ticksPerSecond;
                         while (!world->isOver() && world->ticks < ticks - 1e-6) {
                             step(program, *world, reader.next());
                             if (world->ticks % 600 == 0 && settings.progress && !settings.progress(0, 1))
                                 return failure("The export was cancelled.");
                         }
                         if (!world->fault.empty())
                             return failure("The game stopped at tick {}. {}", world->ticks, world->fault);
                         const double ahead = std::abs(ticks - world->ticks) < 1e-6 ? 0 : ticks - world->ticks;
                         QImage picture = stills.world(program, *world, settings.scale, std::min(1.0, 1 + ahead),
                                                       std::max(0.0, ahead) * tickSeconds);
                         return stills.checkComplete().map([&] { return picture; });
                     });
}

} // namespace brickloop
