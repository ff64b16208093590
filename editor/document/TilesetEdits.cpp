#include "editor/document/TilesetEdits.h"

#include "editor/document/ItemEdits.h"
#include "editor/document/ListEdits.h"
#include "editor/document/Translate.h"
#include "gamecore/model/SharedLayers.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/references/References.h"
#include "gamecore/storage/Media.h"

namespace brickloop {

namespace {

Bytes sheetFileOf(const Game& game, const Tileset& tileset)
{
    const int image = indexByName(game.images, tileset.image);
    return image < 0 ? nullptr : game.images[image].file.bytes;
}

Result<> checkFrameCount(std::size_t count)
{
    if (count > limits::tileFrames)
        return failure(fromQt(tr("An animation can have at most %1 frames.").arg(limits::tileFrames)));
    return {};
}

/// `newNumber` gives -1 for a tile that goes. True when that dropped anything.
bool renumberTiles(Game& game, Tileset& tileset, const std::function<int(int)>& newNumber)
{
    bool hasDropped = false;
    const auto moved = [&](int number) {
        const int result = newNumber(number);
        hasDropped = hasDropped || result < 0;
        return result;
    };
    for (auto& [number, tile] : std::exchange(tileset.tiles, {})) {
        for (TileFrame& frame : tile.frames)
            frame.tile = moved(frame.tile);
        std::erase_if(tile.frames, [](const TileFrame& frame) { return frame.tile < 0; });
        if (const int to = moved(number); to >= 0)
            tileset.setTile(to, tile);
    }
    for (Terrain& terrain : tileset.terrains)
        for (const auto& [number, sides] : std::exchange(terrain.tiles, {}))
            if (const int to = moved(number); to >= 0)
                terrain.tiles[to] = sides;
    replaceCellsOfTileset(game, tileset.name, [&](TileRef held) {
        if (held.isEmpty())
            return held;
        const int to = moved(held.tile());
        return to < 0 ? TileRef() : TileRef::of(held.slot(), to, held.flips(), held.mark());
    });
    editBlocks(game, Role::Action, [&](Block& action) {
        const std::optional<double> number = parseNumber(action.text("tile"));
        if (action.text("tileset") == tileset.name && number && *number >= 0 && *number < TileRef::mostTiles)
            action.arguments["tile"] = std::to_string(moved(static_cast<int>(*number)));
    });
    return hasDropped;
}

} // namespace

void changeTile(Tileset& tileset, int number, const std::function<void(Tile&)>& change)
{
    Tile tile = tileset.tile(number);
    change(tile);
    tileset.setTile(number, tile);
}

void changeSelectedTiles(Game& game, Selection& selection, const std::function<void(Tile&)>& change)
{
    for (const int number : selection.tiles)
        changeTile(editTileset(game, selection), number, change);
}

void replaceCellsOfTileset(Game& game, const std::string& tileset, const std::function<TileRef(TileRef)>& replace)
{
    editLayersIf(
        game, [&](const Layer& layer) { return contains(layer.cells.tilesets, tileset); },
        [&](Layer& layer) {
            const int slot = indexOf(layer.cells.tilesets, tileset);
            layer.cells.replaceAll([&](TileRef held) { return held.slot() == slot ? replace(held) : held; });
        });
}

std::map<std::string, std::vector<int>> tilesByTag(const Tileset& tileset)
{
    std::map<std::string, std::vector<int>> tagged;
    for (const auto& [number, tile] : tileset.tiles)
        for (const std::string& tag : tile.tags)
            if (tileset.has(number))
                tagged[tag].push_back(number);
    return tagged;
}

void duplicateTileset(Game& game, Selection& selection)
{
    Tileset copy = *tilesetOf(game, selection);
    copy.name = unusedNameIn(game.tilesets, copy.name);
    insertAfter(game.tilesets, indexByName(game.tilesets, selection.tileset), copy);
    selection.pickTileset(copy.name);
}

Result<> animateSelectedTiles(Game& game, Selection& selection)
{
    if (selection.tiles.size() < 2)
        return failure(fromQt(tr("Select the tiles that are its frames first.")));
    return checkFrameCount(selection.tiles.size()).map([&] {
        changeTile(editTileset(game, selection), selection.tiles.front(), [&](Tile& tile) {
            tile.frames.clear();
            for (const int number : selection.tiles)
                tile.frames.push_back({number});
        });
        selection.pickTiles({selection.tiles.front()});
    });
}

Result<> addTileFrame(Game& game, Selection& selection, int shown)
{
    const int number = selection.tiles.front();
    return checkFrameCount(tilesetOf(game, selection)->tile(number).frames.size() + 1).map([&] {
        changeTile(editTileset(game, selection), number, [&](Tile& tile) {
            if (tile.frames.empty() && shown != number)
                tile.frames.push_back({number});
            tile.frames.push_back({shown, tile.frames.empty() ? TileFrame().seconds : tile.frames.back().seconds});
        });
    });
}

std::optional<QSize> sheetSizeOf(const Game& game, const Tileset& tileset)
{
    const Bytes file = sheetFileOf(game, tileset);
    const QSize size = file ? imageSize(*file).value_or(QSize()) : QSize();
    return size.isEmpty() ? std::nullopt : std::optional(size);
}

Result<> recutSheet(const Game& game, Tileset& tileset)
{
    if (tileset.image.empty())
        return {};
    std::optional<QSize> size = sheetSizeOf(game, tileset);
    if (const Bytes file = sheetFileOf(game, tileset); file && !size)
        size = decodeImage(*file).value_or(QImage()).size();
    if (!size || size->isEmpty())
        return failure(fromQt(tr("The image is missing or cannot be read. Replace it first.")));
    tileset.cut(size->width(), size->height());
    const int count = tileset.columns * tileset.rows;
    if (count == 0)
        return failure(
            fromQt(tr("No whole tile fits in the image, which is %1 × %2 px.").arg(size->width()).arg(size->height())));
    if (count > TileRef::mostTiles)
        return failure(
            fromQt(tr("That makes %1 tiles, and a tileset can have at most %2.").arg(count).arg(TileRef::mostTiles)));
    return {};
}

Result<bool> fitSheetToImage(Game& game, const std::string& tileset)
{
    Shared<Tileset>& held = itemNamed(game.tilesets, tileset);
    const Shared<Tileset> old = held;
    Tileset fitted = *old;
    return recutSheet(game, fitted).map([&] {
        if (fitted.columns == old->columns && fitted.rows == old->rows)
            return false;
        const int oldCount = old->columns * old->rows;
        const auto newNumber = [&](int number) {
            // Pictures that follow the sheet go on following it.
            if (number >= oldCount && old->has(number)) {
                const int to = number - oldCount + fitted.columns * fitted.rows;
                return to < TileRef::mostTiles ? to : -1;
            }
            const auto [column, row] = old->paletteCellOf(number);
            return column < fitted.columns && row < fitted.rows ? row * fitted.columns + column : -1;
        };
        const bool hasDropped = oldCount > 0 && renumberTiles(game, fitted, newNumber);
        held = fitted;
        return hasDropped;
    });
}

Result<bool> replaceSheetImage(Game& game, const std::string& tileset, const std::string& imageName,
                               const AssetFile& file)
{
    Tileset& sheet = itemNamed(game.tilesets, tileset).edit();
    const int old = indexByName(game.images, sheet.image);
    if (old >= 0 && findUses(game, RefKind::Image, sheet.image).size() == 1)
        game.images[old].file = file;
    else
        sheet.image = shareImage(game, imageName, file);
    return fitSheetToImage(game, tileset);
}

void followGrownSheets(Game& game, const Game& before)
{
    for (const Shared<Tileset>& old : before.tilesets) {
        const Tileset* sheet = game.tileset(old->name);
        // An edit that changed the columns or rows has renumbered the tiles already.
        if (!sheet || sheetFileOf(game, *sheet) == sheetFileOf(before, *old) || sheet->columns != old->columns ||
            sheet->rows != old->rows)
            continue;
        if (Tileset fitted = *sheet;
            recutSheet(game, fitted) && fitted.columns >= old->columns && fitted.rows >= old->rows)
            std::ignore = fitSheetToImage(game, old->name);
    }
}

} // namespace brickloop
