#include "editor/document/PixelFrameEdits.h"

#include "editor/document/ListEdits.h"
#include "editor/document/PixelAnimation.h"
#include "editor/document/PixelImages.h"
#include "editor/document/TilesetEdits.h"
#include "gamecore/paint/QtTypes.h"

#include <numeric>

namespace brickloop {

namespace {

/// A frame's number after the change. A removed frame gives the one before it.
int frameAfter(const FrameChange& change, int frame)
{
    if (change.inserts())
        return frame > change.frame ? frame + 1 : frame;
    if (change.kind == FrameChange::Kind::Remove)
        return frame >= change.frame ? std::max(0, frame - 1) : frame;
    if (frame == change.frame)
        return change.to;
    const int without = frame > change.frame ? frame - 1 : frame;
    return without >= change.to ? without + 1 : without;
}

FrameSteps stepsAfter(const FrameChange& change, const FrameSteps& steps)
{
    FrameSteps after;
    for (std::size_t index = 0; index < steps.size(); ++index) {
        const FrameStep& step = steps[index];
        if (change.kind == FrameChange::Kind::Remove && step.frame == change.frame)
            continue;
        after.push_back({frameAfter(change, step.frame), step.seconds});
        if (change.inserts() && step.frame == change.frame) {
            const bool runsBackwards = index > 0 ? steps[index - 1].frame == step.frame + 1
                                                 : steps.size() > 1 && steps[1].frame == step.frame - 1;
            after.insert(after.end() - (runsBackwards ? 1 : 0), {step.frame + 1, step.seconds});
        }
    }
    if (after.empty())
        return {{frameAfter(change, change.frame), steps.front().seconds}};
    // Moving a frame within a run that plays in the sheet's order changes the order of play.
    const auto plays = [&](int frame) { return std::ranges::count(steps, frame, &FrameStep::frame) > 0; };
    if (change.kind == FrameChange::Kind::Move && plays(change.frame) && plays(change.to) &&
        std::ranges::is_sorted(steps, {}, &FrameStep::frame))
        std::ranges::stable_sort(after, {}, &FrameStep::frame);
    return after;
}

/// Visits each number by which the drawing names a frame of the part.
template <class Visit> void forEachFrameNumber(std::vector<Storyboard>& storyboards, Part& part, const Visit& visit)
{
    visit(part.frame);
    for (Storyboard& storyboard : storyboards)
        for (Track& track : storyboard.tracks)
            for (Keyframe& key : track.keys)
                if (auto* frame = std::get_if<double>(&key.value);
                    frame && track.part == part.name && track.property == "frame")
                    visit(*frame);
}

/// Returns the highest frame that is named afterwards.
int renumberFrames(Drawing& drawing, Part& part, const FrameChange& change)
{
    std::vector<FrameSteps> steps;
    steps.reserve(drawing.storyboards.size());
    for (const Storyboard& storyboard : drawing.storyboards)
        steps.push_back(frameStepsOf(storyboard, part.name));
    forEachFrameNumber(drawing.storyboards, part, [&](double& frame) {
        frame += frameAfter(change, static_cast<int>(frame)) - static_cast<int>(frame);
    });
    for (std::size_t index = 0; index < steps.size(); ++index)
        if (!steps[index].empty())
            setFrameSteps(drawing.storyboards[index], part.name, stepsAfter(change, steps[index]));
    double highest = 0;
    forEachFrameNumber(drawing.storyboards, part, [&](double frame) { highest = std::max(highest, frame); });
    return static_cast<int>(highest);
}

/// A strip stays a strip while it can. A grid keeps its columns, and gains or loses a row as needed.
FrameGrid gridToHold(FrameGrid grid, int frames)
{
    if (grid.rows == 1 && frames <= findField<Part>("columns")->max && frames * grid.cell.width() <= limits::imageSide)
        grid.columns = frames;
    grid.rows = (frames + grid.columns - 1) / grid.columns;
    return grid;
}

/// Gives the target's sheet these pixels, and returns the parts of its drawing that show it. Whatever else shows the
/// image keeps the old one.
std::vector<Part*> replaceSheet(Game& game, const PixelTarget& target, const QImage& pixels)
{
    const Part before = *imagePartOf(game, target);
    std::vector<Part*> parts;
    bool isShared = !otherUsersOf(game, target, before.image).empty();
    forEachPart(itemNamed(game.drawings, target.drawing).edit().parts, [&](Part& part) {
        if (showsSameSheet(part, before))
            parts.push_back(&part);
        else
            isShared = isShared || part.image == before.image;
    });
    const std::string image = isShared ? giveOwnImage(game, target, before.image) : before.image;
    storePixels(itemNamed(game.images, image), pixels);
    return parts;
}

Result<> changeSheetFrames(Game& game, const PixelTarget& target, const FrameChange& change)
{
    const Part before = *imagePartOf(game, target);
    const Result<QImage> sheet = editablePixels(itemNamed(game.images, before.image));
    if (!sheet)
        return failure(sheet.error());
    const FrameGrid old = FrameGrid::dividing(sheet->size(), before.columns, before.rows);
    // For each frame, the old one whose picture it has, or -1.
    std::vector<int> sources(old.count());
    std::iota(sources.begin(), sources.end(), 0);
    if (change.inserts())
        insertAfter(sources, change.frame, change.kind == FrameChange::Kind::Add ? -1 : change.frame);
    else if (change.kind == FrameChange::Kind::Remove)
        eraseAt(sources, change.frame);
    else
        moveItem(sources, change.frame, change.to);

    Drawing& drawing = itemNamed(game.drawings, target.drawing).edit();
    int needed = std::max(change.to, change.inserts() ? change.frame + 1 : 0);
    forEachPart(drawing.parts, [&](Part& part) {
        if (showsSameSheet(part, before))
            needed = std::max(needed, renumberFrames(drawing, part, change));
    });
    // Blank cells at the end of a grid only fill its last row.
    const auto fewest = static_cast<std::size_t>(
        std::max(needed + 1, old.count() - (change.kind == FrameChange::Kind::Remove ? old.columns : 0)));
    while (old.rows > 1 && sources.size() > fewest && hasOnlyClearPixels(sheet->copy(old.areaOf(sources.back()))))
        sources.pop_back();

    const FrameGrid grid = gridToHold(old, static_cast<int>(sources.size()));
    const QSize size(grid.columns * grid.cell.width(), grid.rows * grid.cell.height());
    if (!checkEditableSize(size) || grid.count() > mostPixelFrames || grid.rows > findField<Part>("rows")->max)
        return failure("The sheet has no room for another frame.");
    QImage pixels = blankPixels(size);
    for (int frame = 0; frame < std::ssize(sources); ++frame)
        if (sources[frame] >= 0)
            putPixels(pixels, sheet->copy(old.areaOf(sources[frame])), grid.areaOf(frame).topLeft());
    for (Part* part : replaceSheet(game, target, pixels)) {
        part->columns = grid.columns;
        part->rows = grid.rows;
    }
    if (old.count() == 1 && change.inserts() && animationWith(game, target, 1).empty())
        setFrameStoryboard(game, target, unusedNameIn(drawing.storyboards, "Loop"), stepsThrough(2), true);
    return {};
}

/// By number: whether a tile lies in a level, has settings, or belongs to an animation or a terrain.
std::vector<bool> tilesInUse(const Game& game, const Tileset& tileset)
{
    std::vector<bool> isUsed(TileRef::mostTiles);
    for (const auto& [number, tile] : tileset.tiles) {
        isUsed.at(number) = true;
        for (const TileFrame& frame : tile.frames)
            isUsed.at(frame.tile) = true;
    }
    for (const Terrain& terrain : tileset.terrains)
        for (const auto& [number, joined] : terrain.tiles)
            isUsed.at(number) = true;
    const auto addCells = [&](const TileGrid& cells) {
        const int slot = indexOf(cells.tilesets, tileset.name);
        for (const TileGrid::Entry& entry : cells.chunks())
            for (const TileRef held : entry.chunk->cells)
                if (!held.isEmpty() && held.slot() == slot)
                    isUsed[held.tile()] = true;
    };
    for (const Shared<Level>& level : game.levels)
        for (const Layer& layer : level->layers)
            if (contains(layer.cells.tilesets, tileset.name))
                addCells(layer.cells);
    return isUsed;
}

/// Puts the picture into the first blank and unused tile after `model`, adding a row to the sheet if there is none.
/// If `model` has a picture of its own, the new tile gets one too. Returns the new tile's number.
Result<int> addTileLike(Game& game, const PixelTarget& target, int model, bool copiesPicture)
{
    Tileset& tileset = itemNamed(game.tilesets, target.tileset).edit();
    Result<QImage> sheet = editablePixels(itemNamed(game.images, tileset.imageOf(model)));
    if (!sheet)
        return failure(sheet.error());
    const auto areaOf = [&](int number) { return toQt(tileset.sourceOf(number)).toRect(); };
    const QImage picture = copiesPicture ? sheet->copy(areaOf(model)) : blankPixels(areaOf(model).size());
    const bool isApart = tileset.tile(model).hasOwnPicture();
    const std::vector<bool> isUsed = tilesInUse(game, tileset);
    const auto isFree = [&](int number) {
        return !isUsed[number] && number != target.tiles.front() &&
               (isApart ? !tileset.has(number) : hasOnlyClearPixels(sheet->copy(areaOf(number))));
    };
    int number = model + 1;
    while (number < TileRef::mostTiles && !isFree(number))
        ++number;
    const QSize size = sheet->size().expandedTo({areaOf(number).right() + 1, areaOf(number).bottom() + 1});
    if (number == TileRef::mostTiles || (!isApart && !checkEditableSize(size)))
        return failure("The tileset has no room for another frame.");
    if (isApart) {
        Tile tile{.image = addPixelImage(game, tileset.name, picture),
                  .width = 1.0 * picture.width(),
                  .height = 1.0 * picture.height()};
        game.images.back().scaling = itemNamed(game.images, tileset.imageOf(model)).scaling;
        tileset.setTile(number, tile);
        return number;
    }
    if (!otherUsersOf(game, target, tileset.image).empty())
        giveOwnImage(game, target, tileset.image);
    *sheet = sheet->copy({{}, size});
    putPixels(*sheet, picture, areaOf(number).topLeft());
    storePixels(itemNamed(game.images, tileset.image), *sheet);
    tileset.rows = std::max(tileset.rows, number / tileset.columns + 1);
    return number;
}

Result<> changeTileFrames(Game& game, const PixelTarget& target, const FrameChange& change)
{
    const int number = target.tiles.front();
    std::vector<TileFrame> frames = game.tileset(target.tileset)->tile(number).frames;
    if (frames.empty())
        frames = {{number}};
    if (change.inserts()) {
        if (std::ssize(frames) >= limits::tileFrames)
            return failure("A tile can have {} frames at most.", limits::tileFrames);
        const TileFrame model = frames[change.frame];
        const Result<int> added = addTileLike(game, target, model.tile, change.kind == FrameChange::Kind::Duplicate);
        if (!added)
            return failure(added.error());
        insertAfter(frames, change.frame, TileFrame{*added, model.seconds});
    } else if (change.kind == FrameChange::Kind::Remove) {
        eraseAt(frames, change.frame);
    } else {
        moveItem(frames, change.frame, change.to);
    }
    if (frames.size() == 1 && frames.front().tile == number)
        frames.clear();
    changeTile(itemNamed(game.tilesets, target.tileset).edit(), number, [&](Tile& tile) { tile.frames = frames; });
    return {};
}

} // namespace

Result<> changeFrames(Game& game, const PixelTarget& target, const FrameChange& change)
{
    const Result<std::vector<PixelFrame>> frames = pixelFramesOf(game, target);
    if (!frames)
        return failure(frames.error());
    if (target.tiles.size() > 1)
        return failure("Select one tile to change its frames.");
    if (change.kind == FrameChange::Kind::Remove && frames->size() == 1)
        return failure("The only frame cannot be deleted.");
    return target.isTile() ? changeTileFrames(game, target, change) : changeSheetFrames(game, target, change);
}

const Schema<FrameSize>& FrameSize::schema()
{
    static const Schema<FrameSize> fields{
        field("width", &FrameSize::width, "Of one frame.", {.unit = "px", .min = 1, .max = limits::imageSide}),
        field("height", &FrameSize::height, "Of one frame.", {.unit = "px", .min = 1, .max = limits::imageSide}),
        field("anchor", &FrameSize::anchor, "Where the old picture lies in the new frame.",
              {.choices = {"middle", "bottom", "top-left"}}),
    };
    return fields;
}

Result<> resizeFrames(Game& game, const PixelTarget& target, const FrameSize& wanted)
{
    const Result<QImage> sheet = pixelFramesOf(game, target).and_then([&](const std::vector<PixelFrame>& frames) {
        return editablePixels(itemNamed(game.images, frames.front().image));
    });
    if (!sheet)
        return failure(sheet.error());
    const Part before = *imagePartOf(game, target);
    const FrameGrid old = FrameGrid::dividing(sheet->size(), before.columns, before.rows);
    const FrameGrid grid{old.columns, old.rows, {wanted.width, wanted.height}};
    const QSize size(grid.columns * wanted.width, grid.rows * wanted.height);
    if (const Result<> fits = checkEditableSize(size); !fits || grid.cell == old.cell)
        return fits;
    const QSize growth = grid.cell - old.cell;
    const QPoint inset =
        wanted.anchor == FrameSize::Anchor::TopLeft
            ? QPoint()
            : QPoint(growth.width() / 2, growth.height() / (wanted.anchor == FrameSize::Anchor::Middle ? 2 : 1));
    QImage pixels = blankPixels(size);
    for (int frame = 0; frame < grid.count(); ++frame)
        putPixels(pixels, sheet->copy(old.areaOf(frame)).copy({-inset, grid.cell}), grid.areaOf(frame).topLeft());

    const auto scale = [&](double& width, double& height) {
        const double most = findField<Drawing>("width")->max;
        width = std::clamp(roundToThousandths(width * wanted.width / old.cell.width()), 1.0, most);
        height = std::clamp(roundToThousandths(height * wanted.height / old.cell.height()), 1.0, most);
    };
    for (Part* part : replaceSheet(game, target, pixels))
        scale(part->width, part->height);
    Drawing& drawing = itemNamed(game.drawings, target.drawing).edit();
    if (drawing.width == before.width && drawing.height == before.height)
        scale(drawing.width, drawing.height);
    return {};
}

} // namespace brickloop
