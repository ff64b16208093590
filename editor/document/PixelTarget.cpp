#include "editor/document/PixelTarget.h"

#include "editor/document/ListEdits.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/storage/ImageCache.h"

namespace brickloop {

namespace {

std::optional<PixelTarget> pixelsOfDrawing(const Drawing* drawing, const Names& preferredParts)
{
    if (!drawing)
        return {};
    for (const std::string& name : preferredParts)
        if (const Part* part = findPart(drawing->parts, name); part && part->kind == Part::Kind::Image)
            return PixelTarget{drawing->name, name};
    const Part* first = firstImagePart(*drawing);
    return first ? std::optional(PixelTarget{drawing->name, first->name}) : std::nullopt;
}

PixelFrame pixelsOfTile(const Tileset& tileset, int number)
{
    return {tileset.imageOf(number), toQt(tileset.sourceOf(number)).toRect()};
}

/// The tiles as one picture, if they fill a rectangle of the sheet.
std::optional<PixelFrame> pixelsOfBlock(const Tileset& tileset, const std::vector<int>& numbers)
{
    QRect all;
    for (const int number : numbers) {
        if (!tileset.has(number) || tileset.tile(number).hasOwnPicture())
            return {};
        all |= pixelsOfTile(tileset, number).area;
    }
    if (std::int64_t{all.width()} * all.height() != std::ssize(numbers) * tileset.tileWidth * tileset.tileHeight)
        return {};
    return PixelFrame{tileset.image, all};
}

Result<std::vector<PixelFrame>> framesOfTiles(const Tileset* tileset, const std::vector<int>& numbers)
{
    if (!tileset || !tileset->has(numbers.front()))
        return failure("The tile is no longer in the game.");
    if (const auto block = numbers.size() > 1 ? pixelsOfBlock(*tileset, numbers) : std::nullopt)
        return std::vector{*block};
    std::vector<TileFrame> shown = tileset->tile(numbers.front()).frames;
    if (shown.empty())
        shown = {{numbers.front()}};
    std::vector<PixelFrame> frames;
    for (const TileFrame& frame : shown) {
        if (!tileset->has(frame.tile))
            return failure("One of its frames is tile {}, which the tileset lacks.", frame.tile);
        if (tileset->imageOf(frame.tile).empty())
            return failure("This tile shows the drawing “{}”. Edit it there.", tileset->tile(frame.tile).drawing);
        frames.push_back(pixelsOfTile(*tileset, frame.tile));
    }
    return frames;
}

} // namespace

FrameGrid FrameGrid::dividing(QSize image, int columns, int rows)
{
    return {columns, rows, QSize(image.width() / columns, image.height() / rows).expandedTo({1, 1})};
}

QRect FrameGrid::areaOf(int number) const
{
    return {QPoint(margin + number % columns * (cell.width() + spacing),
                   margin + number / columns * (cell.height() + spacing)),
            cell};
}

int FrameGrid::numberAt(QPointF point) const
{
    const auto along = [this](double place, int length, int cells) {
        return static_cast<int>(std::clamp((place - margin) / (length + spacing), 0.0, cells - 1.0));
    };
    return along(point.y(), cell.height(), rows) * columns + along(point.x(), cell.width(), columns);
}

const Part* firstImagePart(const Drawing& drawing)
{
    const Part* first = nullptr;
    forEachPart(drawing.parts, [&](const Part& part) {
        if (part.kind == Part::Kind::Image && (!first || (part.visible && !first->visible)))
            first = &part;
    });
    return first;
}

const Part* imagePartOf(const Game& game, const PixelTarget& target)
{
    const Drawing* drawing = target.isTile() ? nullptr : game.drawing(target.drawing);
    const Part* part = drawing ? findPart(drawing->parts, target.part) : nullptr;
    return part && part->kind == Part::Kind::Image ? part : nullptr;
}

std::string imageNameOf(const Game& game, const PixelTarget& target)
{
    if (const Tileset* tileset = target.isTile() ? game.tileset(target.tileset) : nullptr)
        return tileset->imageOf(target.tiles.front());
    const Part* part = imagePartOf(game, target);
    return part ? part->image : "";
}

std::optional<PixelTarget> selectedPixels(const Game& game, const Selection& selection)
{
    if (selection.workspace == Workspace::Drawing)
        return pixelsOfDrawing(game.drawing(selection.drawing), selection.parts);
    if (selection.subject == Subject::Tiles || selection.subject == Subject::Tileset)
        return selectedTilePixels(game, selection);
    const SpriteType* type = selection.subject == Subject::Type ? game.type(selection.type()) : nullptr;
    return pixelsOfDrawing(type ? game.drawing(type->drawing) : nullptr, {});
}

std::optional<PixelTarget> selectedTilePixels(const Game& game, const Selection& selection)
{
    PixelTarget target{.tileset = selection.tileset, .tiles = selection.tiles};
    if (target.tiles.empty()) {
        target.tiles = tilesetOf(game, selection)->numbers();
        target.tiles.resize(target.tiles.empty() ? 0 : 1);
    }
    return target.tiles.empty() ? std::nullopt : std::optional(target);
}

Result<std::vector<PixelFrame>> pixelFramesOf(const Game& game, const PixelTarget& target)
{
    if (target.isTile())
        return framesOfTiles(game.tileset(target.tileset), target.tiles);
    const Part* part = imagePartOf(game, target);
    if (!part)
        return failure("The sprite is no longer in the game.");
    const int index = indexByName(game.images, part->image);
    if (index < 0 || !game.images[index].file.bytes)
        return failure("The image “{}” is missing.", part->image);
    const FrameGrid grid =
        FrameGrid::dividing(ImageCache::shared().sizeOf(game.images[index].file.bytes), part->columns, part->rows);
    if (grid.count() > mostPixelFrames)
        return failure("It has {} frames; the limit for editing is {}.", grid.count(), mostPixelFrames);
    std::vector<PixelFrame> frames;
    frames.reserve(grid.count());
    for (int number = 0; number < grid.count(); ++number)
        frames.push_back({part->image, grid.areaOf(number)});
    return frames;
}

Names otherUsersOf(const Game& game, const PixelTarget& target, const std::string& image)
{
    Names users;
    for (const Shared<Drawing>& drawing : game.drawings) {
        bool showsIt = false;
        forEachPart(drawing->parts, [&](const Part& part) { showsIt = showsIt || part.image == image; });
        if (showsIt && drawing->name != target.drawing)
            users.push_back(drawing->name);
    }
    const auto isOfImage = [&](const auto& numbered) { return numbered.second.image == image; };
    for (const Shared<Tileset>& tileset : game.tilesets)
        if (tileset->name != target.tileset &&
            (tileset->image == image || std::ranges::any_of(tileset->tiles, isOfImage)))
            users.push_back(tileset->name);
    return users;
}

bool showsSameSheet(const Part& first, const Part& second)
{
    return first.image == second.image && first.columns == second.columns && first.rows == second.rows;
}

std::string giveOwnImage(Game& game, const PixelTarget& target, const std::string& image)
{
    Image copy = itemNamed(game.images, image);
    const std::string original =
        std::exchange(copy.name, unusedNameIn(game.images, target.isTile() ? target.tileset : target.drawing));
    if (target.isTile()) {
        Tileset& tileset = itemNamed(game.tilesets, target.tileset).edit();
        if (tileset.image == original)
            tileset.image = copy.name;
        for (auto& [number, tile] : tileset.tiles)
            if (tile.image == original)
                tile.image = copy.name;
    } else {
        const Part edited = *imagePartOf(game, target);
        forEachPart(itemNamed(game.drawings, target.drawing).edit().parts, [&](Part& part) {
            if (showsSameSheet(part, edited))
                part.image = copy.name;
        });
    }
    game.images.push_back(copy);
    return copy.name;
}

void askForPixelEditor(Document& document)
{
    Q_EMIT document.revealed({.field = pixelEditorField});
}

void askForFramePicker(Document& document)
{
    Q_EMIT document.revealed({.field = framePickerField});
}

} // namespace brickloop
