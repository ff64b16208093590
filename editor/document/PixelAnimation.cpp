#include "editor/document/PixelAnimation.h"

#include "editor/document/ListEdits.h"
#include "editor/document/TilesetEdits.h"

#include <QImage>

namespace brickloop {

namespace {

int storyboardShowing(const Drawing& drawing, const std::string& part, int frame)
{
    const auto found = std::ranges::find_if(drawing.storyboards, [&](const Storyboard& storyboard) {
        return std::ranges::count(frameStepsOf(storyboard, part), frame, &FrameStep::frame) > 0;
    });
    return found == drawing.storyboards.end() ? -1 : static_cast<int>(found - drawing.storyboards.begin());
}

/// For each column, or each row, of pixels.
struct InkProfile {
    std::vector<bool> hasInk;
    /// A figure goes on from the line before into this one.
    std::vector<bool> isJoined;
};

/// The most equal bands that cut through no figure and each hold one. Blank ones may follow at the end.
int bandsIn(const InkProfile& profile)
{
    constexpr int narrowest = 8;
    const int length = static_cast<int>(profile.hasInk.size());
    for (int side = narrowest; side <= length / 2; ++side) {
        bool fits = length % side == 0;
        int filled = 0;
        for (int start = 0; fits && start < length; start += side) {
            const auto first = profile.hasInk.begin() + start;
            const bool hasInk = std::find(first, first + side, true) != first + side;
            fits = !profile.isJoined[start] && (!hasInk || filled++ == start / side);
        }
        if (fits && filled > 1)
            return length / side;
    }
    return 1;
}

} // namespace

FrameSteps stepsThrough(int frames)
{
    FrameSteps steps(frames);
    for (int frame = 0; frame < frames; ++frame)
        steps[frame].frame = frame;
    return steps;
}

double framesPerSecondOf(const FrameSteps& steps)
{
    double seconds = 0;
    for (const FrameStep& step : steps)
        seconds += step.seconds;
    return steps.empty() ? 1 / FrameStep().seconds : static_cast<double>(steps.size()) / seconds;
}

FrameSteps frameStepsOf(const Storyboard& storyboard, const std::string& part)
{
    if (storyboard.tracks.size() != 1 || !storyboard.cues.empty())
        return {};
    const std::vector<Keyframe>& keys = storyboard.tracks.front().keys;
    if (storyboard.tracks.front() != Track{.part = part, .property = "frame", .keys = keys} || keys.empty() ||
        keys.front().time != 0 || storyboard.timing.duration <= keys.back().time)
        return {};
    FrameSteps steps;
    for (std::size_t index = 0; index < keys.size(); ++index) {
        const auto* frame = std::get_if<double>(&keys[index].value);
        if (!frame || (index > 0 && keys[index].easing != Easing::Discrete))
            return {};
        const double end = index + 1 < keys.size() ? keys[index + 1].time : storyboard.timing.duration;
        steps.push_back({static_cast<int>(*frame), end - keys[index].time});
    }
    return steps;
}

void setFrameSteps(Storyboard& storyboard, const std::string& part, const FrameSteps& steps)
{
    // Rounds down, so that a frame of a twelfth of a second is not a tick late.
    const auto rounded = [](double time) { return std::floor(time * 1e6 + 0.01) / 1e6; };
    Track track{part, "frame"};
    double time = 0;
    for (const FrameStep& step : steps) {
        if (time + step.seconds > longestStoryboard && !track.keys.empty())
            break;
        track.keys.push_back({.time = rounded(time), .easing = Easing::Discrete, .value = 1.0 * step.frame});
        time += step.seconds;
    }
    storyboard.tracks = {track};
    storyboard.timing.duration = std::min(rounded(time), longestStoryboard);
}

int setFrameStoryboard(Game& game, const PixelTarget& target, const std::string& name, const FrameSteps& steps,
                       bool loops)
{
    std::vector<Storyboard>& storyboards = itemNamed(game.drawings, target.drawing).edit().storyboards;
    for (Shared<SpriteType>& type : game.types)
        if (storyboards.empty() && loops && type->drawing == target.drawing && type->storyboard.empty())
            type.edit().storyboard = name;
    if (indexByName(storyboards, name) < 0)
        storyboards.push_back({name});
    const int index = indexByName(storyboards, name);
    storyboards[index].timing.forever = loops;
    storyboards[index].timing.speed = 1;
    setFrameSteps(storyboards[index], target.part, steps);
    return index;
}

FrameSteps animationWith(const Game& game, const PixelTarget& target, int frame)
{
    FrameSteps steps;
    if (target.isTile()) {
        for (const TileFrame& each : game.tileset(target.tileset)->tile(target.tiles.front()).frames)
            steps.push_back({static_cast<int>(steps.size()), each.seconds});
        return steps;
    }
    const Drawing& drawing = *game.drawing(target.drawing);
    if (const int index = storyboardShowing(drawing, target.part, frame); index >= 0) {
        steps = frameStepsOf(drawing.storyboards[index], target.part);
        for (FrameStep& step : steps)
            step.seconds /= drawing.storyboards[index].timing.speed;
    }
    return steps;
}

void setFrameRate(Game& game, const PixelTarget& target, int frame, double framesPerSecond)
{
    const double factor = framesPerSecondOf(animationWith(game, target, frame)) / framesPerSecond;
    const auto scaled = [&](double seconds) { return std::clamp(seconds * factor, 0.001, longestStoryboard); };
    if (target.isTile()) {
        changeTile(itemNamed(game.tilesets, target.tileset).edit(), target.tiles.front(), [&](Tile& tile) {
            for (TileFrame& each : tile.frames)
                each.seconds = std::round(scaled(each.seconds) * 1e6) / 1e6;
        });
        return;
    }
    Drawing& drawing = itemNamed(game.drawings, target.drawing).edit();
    if (const int index = storyboardShowing(drawing, target.part, frame); index >= 0) {
        FrameSteps steps = frameStepsOf(drawing.storyboards[index], target.part);
        for (FrameStep& step : steps)
            step.seconds = scaled(step.seconds);
        setFrameSteps(drawing.storyboards[index], target.part, steps);
    }
}

void cutSheet(Drawing& drawing, Part& part, int columns, int rows)
{
    const auto cut = [](double& length, double& frameLength, int& count, int wanted) {
        if (count == wanted)
            return;
        const bool fills = length == frameLength;
        length = roundToThousandths(length * std::exchange(count, wanted) / wanted);
        if (fills)
            frameLength = std::clamp(length, 1.0, findField<Drawing>("width")->max);
    };
    cut(part.width, drawing.width, part.columns, columns);
    cut(part.height, drawing.height, part.rows, rows);
}

QSize guessSheetGrid(const QImage& sheet)
{
    const QImage pixels = sheet.convertToFormat(QImage::Format_ARGB32);
    const int width = pixels.width();
    const int height = pixels.height();
    const std::span all(reinterpret_cast<const QRgb*>(pixels.bits()), pixels.sizeInBytes() / sizeof(QRgb));
    // A sheet with no transparency has its background in the corner.
    const bool isOpaque = std::ranges::all_of(all, [](QRgb pixel) { return qAlpha(pixel) > 0; });
    const auto isInk = [&](int x, int y) {
        const QRgb pixel = all[y * width + x];
        return isOpaque ? pixel != all.front() : qAlpha(pixel) > 0;
    };
    InkProfile across{std::vector<bool>(width), std::vector<bool>(width)};
    InkProfile down{std::vector<bool>(height), std::vector<bool>(height)};
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            if (!isInk(x, y))
                continue;
            across.hasInk[x] = true;
            down.hasInk[y] = true;
            if (x > 0 && isInk(x - 1, y))
                across.isJoined[x] = true;
            if (y > 0 && isInk(x, y - 1))
                down.isJoined[y] = true;
        }
    }
    QSize grid(bandsIn(across), bandsIn(down));
    // Frames that touch their neighbours are most likely square.
    const auto squares = [](int length, int side) {
        return length % side == 0 && length > 2 * side ? length / side : 1;
    };
    if (grid.width() == 1)
        grid.setWidth(squares(width, height / grid.height()));
    if (grid.height() == 1)
        grid.setHeight(squares(height, width / grid.width()));
    const int most = static_cast<int>(findField<Part>("columns")->max);
    return grid.boundedTo({most, most});
}

} // namespace brickloop
