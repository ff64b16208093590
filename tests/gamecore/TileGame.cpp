#include "tests/gamecore/TileGame.h"

#include "gamecore/collision/Sweep.h"
#include "gamecore/sim/Tiles.h"

#include <set>

namespace brickloop {

int tileOfLetter(char letter)
{
    const std::size_t found = std::string_view("#=/\\<>^ob~,").find(letter);
    return found == std::string_view::npos ? -1 : static_cast<int>(found);
}

Terrain wholeTerrain(const std::string& name, Terrain::Kind kind, int first)
{
    Terrain terrain{name, kind};
    std::set<Joins> cases;
    for (int all = 0; all < 256; ++all)
        cases.insert(terrain.relevantJoins(static_cast<Joins>(all)));
    for (const Joins joins : cases)
        if (joins != 0 || kind != Terrain::Kind::Corners)
            terrain.tiles[first++] = joins;
    return terrain;
}

Game tileGame(const Names& map, const std::string& rules, const std::string& behaviours)
{
    Game game = playableGame(withText(withText(R""(
        "variables": {"a": 0, "b": 0, "word": ""},
        "drawings": [{"name": "Burst", "storyboards": [{"name": "Fade", "duration": 1}]}],
        "tilesets": [{"name": "Stone", "image": "Sheet", "columns": 16, "rows": 8, "tiles": [
            {"tile": 0, "collision": "solid"},
            {"tile": 1, "collision": "one-way"},
            {"tile": 2, "collision": "solid", "outline": "M0 16L16 0L16 16Z"},
            {"tile": 3, "collision": "solid", "outline": "M0 0L16 16L0 16Z"},
            {"tile": 4, "collision": "solid", "outline": "M0 16L16 8L16 16Z"},
            {"tile": 5, "collision": "solid", "outline": "M0 8L16 0L16 16L0 16Z"},
            {"tile": 6, "tags": ["spike"]},
            {"tile": 7, "tags": ["gem"], "variables": {"worth": 5, "colour": "red"}},
            {"tile": 8, "collision": "solid", "tags": ["brick"], "variables": {"hp": 2}},
            {"tile": 9, "tags": ["water"]}]}],
        "types": [{"name": "Hero", "shape": {"kind": "box", "width": 10, "height": 10}, "behaviours": [$], "rules": [$]},
                  {"name": "Spark"}],
        "levels": [{"layers": [{"name": "Sprites"}, {"name": "Ground", "kind": "tiles"}]}])"",
                                               behaviours),
                                      rules));
    game.images.push_back({"Sheet", AssetFile::fromContent("sheet", "png", "never drawn")});
    Tileset& stone = game.tilesets[0].edit();
    stone.terrains.push_back(wholeTerrain("Dirt", Terrain::Kind::Blob, 16));
    for (const auto& [tile, joins] : stone.terrains[0].tiles)
        stone.setTile(tile, {.collision = Tile::Collision::Solid, .tags = {"dirt"}});

    Level& level = game.levels[0].edit();
    level.width = 16.0 * static_cast<double>(map.front().size());
    level.height = 16.0 * static_cast<double>(map.size());
    Layer& ground = level.layers[1];
    ground.cells.slotFor("Stone");
    CellSet dirt;
    for (int row = 0; row < std::ssize(map); ++row) {
        for (int column = 0; column < std::ssize(map[row]); ++column) {
            const Vec2 middle = ground.lattice().centerOf({column, row});
            if (const char letter = map[row][column]; letter == '@')
                put(game, {.type = "Hero", .x = middle.x, .y = middle.y});
            else if (letter == 'd')
                dirt.add(Cell{column, row});
            else
                ground.cells.set({column, row}, TileRef::of(0, tileOfLetter(letter)));
        }
    }
    paintTerrain(ground.cells, game, {0, 1}, dirt, level.cellsOf(ground));
    return game;
}

TileRef groundAt(const Play& play, Cell cell)
{
    return play.cellsOfLayer(1).at(cell);
}

void putByLetter(Game& game, const Names& map, const std::map<char, std::string>& types)
{
    for (int row = 0; row < std::ssize(map); ++row) {
        for (int column = 0; column < std::ssize(map[row]); ++column) {
            if (const auto type = types.find(map[row][column]); type != types.end()) {
                const Vec2 middle = middleOf({column, row});
                put(game, {.type = type->second, .x = middle.x, .y = middle.y});
            }
        }
    }
}

double depthInTiles(const Play& play, const Sprite& sprite)
{
    const Context context{*play.program, play.world};
    Tiles tiles(context);
    const std::vector<Convex> own = context.piecesOf(sprite);
    double deepest = 0;
    tiles.forEachNear(boundsOf(own), [&](const FoundTile& tile) {
        if (tile.isSolid() && !tile.isOneWay())
            deepest = std::max(deepest, -separation(own, tiles.piecesOf(tile), {}).distance);
    });
    return deepest;
}

} // namespace brickloop
