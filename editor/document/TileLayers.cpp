#include "editor/document/TileLayers.h"

#include "editor/document/PixelImages.h"
#include "gamecore/paint/Stills.h"

namespace brickloop {

namespace {

Vec2 tileSizeOf(const Tileset& tileset)
{
    return {1.0 * tileset.tileWidth, 1.0 * tileset.tileHeight};
}

bool holdsNothing(const Level& level)
{
    return std::ranges::all_of(level.layers, [](const Layer& layer) {
        return layer.cells.empty() && (layer.placements.empty() || layer.kind == Layer::Kind::Hud);
    });
}

} // namespace

int layerForTiles(const Game& game, const Selection& selection, const ViewState& view)
{
    const Tileset& tileset = *tilesetOf(game, selection);
    const auto fits = [&](const Layer& layer) {
        return hasCells(layer) &&
               (contains(layer.cells.tilesets, tileset.name) || layer.lattice().size == tileSizeOf(tileset));
    };
    // Pictures of any size may stand on a grid, and so may tiles that are to be fitted into it.
    if (const Layer& active = layerOf(game, selection);
        active.kind == Layer::Kind::Tiles &&
        (!hasCells(active) || fits(active) || tileset.image.empty() || tileset.fit != Tileset::Fit::OwnSize))
        return selection.layer;
    const std::vector<Layer>& layers = levelOf(game, selection).layers;
    int best = -1;
    const auto rank = [&](int index) {
        return std::pair(contains(layers[index].cells.tilesets, tileset.name), layers[index].isStationary());
    };
    for (int index = 0; index < std::ssize(layers); ++index)
        if (const Layer& layer = layers[index];
            fits(layer) && view.isEditable(layer) && !layer.isShared && (best < 0 || rank(index) >= rank(best)))
            best = index;
    return best;
}

int layerForSprites(const Game& game, const Selection& selection, const ViewState& view)
{
    if (!hasCells(layerOf(game, selection)))
        return selection.layer;
    const std::vector<Layer>& layers = levelOf(game, selection).layers;
    int best = -1;
    for (int index = 0; index < std::ssize(layers); ++index)
        if (const Layer& layer = layers[index]; layer.kind == Layer::Kind::Sprites && view.isEditable(layer) &&
                                                !layer.isShared &&
                                                (best < 0 || layer.placements.size() > layers[best].placements.size()))
            best = index;
    return best;
}

Layer tileLayerToPaint(const Game& game, const Selection& selection, const ViewState& view)
{
    const std::vector<Layer>& layers = levelOf(game, selection).layers;
    const int index = layerForTiles(game, selection, view);
    Layer layer = index >= 0 ? layers[index] : Layer{unusedNameIn(layers, "Tiles"), Layer::Kind::Tiles};
    if (!hasCells(layer)) {
        layer.cellWidth = tilesetOf(game, selection)->tileWidth;
        layer.cellHeight = tilesetOf(game, selection)->tileHeight;
    }
    return layer;
}

Layer& editTileLayer(Game& game, Selection& selection, const ViewState& view)
{
    std::vector<Layer>& layers = editLevel(game, selection).layers;
    Layer layer = tileLayerToPaint(game, selection, view);
    selection.layer = layerForTiles(game, selection, view);
    if (selection.layer < 0) {
        const auto front =
            std::ranges::find_if(layers, [](const Layer& each) { return each.kind != Layer::Kind::Tiles; });
        selection.layer = static_cast<int>(front - layers.begin());
        layers.emplace(front);
    }
    return layers[selection.layer] = std::move(layer);
}

std::optional<TileInLevel> tileShownAt(const Document& document, Vec2 point)
{
    std::optional<TileInLevel> found;
    const std::vector<Layer>& layers = document.level().layers;
    for (int index = 0; index < std::ssize(layers) && (!found || found->layer != document.selection().layer); ++index) {
        const Layer& layer = layers[index];
        const TileRef tile = layer.cells.at(layer.lattice().cellAt(point));
        if (!tile.isEmpty() && !document.view().isHidden(layer) &&
            document.game().tileset(layer.cells.tilesets[tile.slot()]))
            found = {index, layer.cells.tilesets[tile.slot()], tile};
    }
    return found;
}

std::vector<int> blankTilesAmong(const Game& game, const Shared<Tileset>& tileset, std::span<const int> tiles)
{
    constexpr std::size_t mostTried = 1000;
    Stills stills;
    std::vector<int> gaps;
    std::ranges::copy_if(tiles.first(std::min(tiles.size(), mostTried)), std::back_inserter(gaps), [&](int number) {
        return !tileset->tiles.contains(number) &&
               hasOnlyClearPixels(stills.tile(game, tileset, TileRef::of(0, number), {16, 16}));
    });
    return gaps;
}

void pickFirstTile(const Game& game, Selection& selection, const std::string& tileset)
{
    constexpr std::size_t mostTried = 256;
    selection.pickTileset(tileset);
    std::vector<int> numbers = tilesetOf(game, selection)->numbers();
    numbers.resize(std::min(numbers.size(), mostTried));
    const std::vector<int> gaps = blankTilesAmong(game, tilesetOf(game, selection), numbers);
    const auto first = std::ranges::mismatch(numbers, gaps).in1;
    if (!numbers.empty())
        selection.pickTiles({first == numbers.end() ? numbers.front() : *first});
}

void fitBlankLevelsToTiles(Game& game, const Tileset& tileset)
{
    for (Shared<Level>& level : game.levels) {
        if (holdsNothing(*level)) {
            level.edit().gridWidth = tileset.tileWidth;
            level.edit().gridHeight = tileset.tileHeight;
        }
    }
}

std::optional<Vec2> viewForTiles(const Game& game, const Tileset& tileset)
{
    const Vec2 usual = Game().viewSize();
    const auto isBare = [](const Shared<Level>& level) {
        return std::ranges::all_of(level->layers, [](const Layer& layer) { return layer.placements.empty(); });
    };
    if (!game.tilesets.empty() || game.viewSize() != usual || !std::ranges::all_of(game.levels, isBare))
        return std::nullopt;
    // As many tiles as the view has cells now, within reason.
    const Vec2 tile = tileSizeOf(tileset);
    const Vec2 wanted = usual * std::clamp(tile.x / Level().gridWidth, 0.5, 2.0);
    const Vec2 size{std::round(wanted.x / tile.x) * tile.x, std::round(wanted.y / tile.y) * tile.y};
    return size == usual || std::min(size.x / tile.x, size.y / tile.y) < 4 ? std::nullopt : std::optional(size);
}

void resizeView(Game& game, Vec2 size)
{
    for (Shared<Level>& level : game.levels) {
        if (level->bounds().size() == game.viewSize()) {
            level.edit().width = size.x;
            level.edit().height = size.y;
        }
    }
    game.viewWidth = static_cast<int>(size.x);
    game.viewHeight = static_cast<int>(size.y);
}

} // namespace brickloop
