#include "editor/document/TerrainLayouts.h"

#include "editor/document/PixelImages.h"
#include "editor/document/TilesetEdits.h"
#include "editor/document/TilesetTerrains.h"
#include "editor/document/Translate.h"
#include "gamecore/compile/Declarations.h"
#include "gamecore/paint/Stills.h"

#include <bit>

namespace brickloop {

namespace {

/// Adds the layout both as a blob and as a corner terrain, since the same tiles serve for either.
void addIsland(std::vector<TerrainLayout>& layouts, const TerrainLayout& island)
{
    layouts.push_back(island);
    layouts.push_back({tr("%1, as corners").arg(island.name), Terrain::Kind::Corners, island.columns, island.joins});
}

/// For tiles that are just a block of 3 by 3 and one of 2 by 2.
std::vector<TerrainLayout> layoutsOfTwoBlocks(const Tileset& tileset, const std::vector<int>& tiles)
{
    const CellRect whole = paletteBlockOf(tileset, tiles);
    const auto indexOf = [&](Cell cell) { return (cell.row - whole.top) * whole.width() + cell.column - whole.left; };
    std::vector<TerrainLayout> layouts;
    for (std::size_t first = 0; first < tiles.size() && tiles.size() == 13 && layouts.empty(); ++first) {
        const Cell corner = tileset.paletteCellOf(tiles[first]);
        const CellRect island{corner.column, corner.row, corner.column + 3, corner.row + 3};
        std::vector<int> rest = tiles;
        std::erase_if(rest, [&](int number) { return island.contains(tileset.paletteCellOf(number)); });
        if (const CellRect inner = paletteBlockOf(tileset, rest);
            rest.size() != 4 || inner.width() != 2 || inner.height() != 2)
            continue;
        for (const bool isHole : {true, false}) {
            constexpr std::array outer{28, 124, 112, 31, 255, 241, 7, 199, 193};
            constexpr std::array hole{247, 223, 253, 127};
            std::vector joins(whole.count(), TerrainLayout::unused);
            for (int index = 0; index < std::ssize(outer); ++index)
                joins[indexOf({island.left + index % 3, island.top + index / 3})] = outer.at(index);
            for (std::size_t index = 0; index < hole.size(); ++index)
                joins[indexOf(tileset.paletteCellOf(rest[index]))] = hole.at(isHole ? index : 3 - index);
            addIsland(layouts,
                      {isHole ? tr("3 by 3, inner corners round a hole") : tr("3 by 3, inner corners facing out"),
                       Terrain::Kind::Blob, whole.width(), joins});
        }
    }
    return layouts;
}

std::vector<TerrainLayout> listTerrainLayouts()
{
    using Kind = Terrain::Kind;
    constexpr int none = TerrainLayout::unused;
    // clang-format off
    const std::vector<TerrainLayout> islands{
        {tr("3 by 3"), Kind::Blob, 3,
         {28, 124, 112,
          31, 255, 241,
           7, 199, 193}},
        {tr("3 by 3, inner corners at the top right"), Kind::Blob, 5,
         {28, 124, 112,  247,  223,
          31, 255, 241,  253,  127,
           7, 199, 193, none, none}},
        {tr("3 by 3, inner corners at the bottom right"), Kind::Blob, 5,
         {28, 124, 112, none, none,
          31, 255, 241,  247,  223,
           7, 199, 193,  253,  127}},
        {tr("3 by 3, inner corners below"), Kind::Blob, 3,
         { 28, 124,  112,
           31, 255,  241,
            7, 199,  193,
          247, 223, none,
          253, 127, none}},
        {tr("3 by 3, inner corners above"), Kind::Blob, 3,
         {none, 247, 223,
          none, 253, 127,
            28, 124, 112,
            31, 255, 241,
             7, 199, 193}},
        {tr("3 by 3, beside a hole of 3 by 3"), Kind::Blob, 6,
         {28, 124, 112, 247,  199, 223,
          31, 255, 241, 241, none,  31,
           7, 199, 193, 253,  124, 127}}};
    std::vector<TerrainLayout> all{
        {tr("Platform: left, middle and right"), Kind::Edges, 3, {4, 68, 64}},
        {tr("Pillar: top, middle and bottom"), Kind::Edges, 1, {16, 17, 1}},
        {tr("16 blocks: 3 by 3, a column, a row and a single"), Kind::Edges, 4,
         {20, 84, 80, 16,
          21, 85, 81, 17,
           5, 69, 65,  1,
           4, 68, 64,  0}},
        {tr("16 edges, with the column first"), Kind::Edges, 4,
         {16, 20, 84, 80,
          17, 21, 85, 81,
           1,  5, 69, 65,
           0,  4, 68, 64}},
        {tr("16 edges, counted: top 1, right 2, bottom 4, left 8"), Kind::Edges, 4,
         { 0,  1,  4,  5,
          16, 17, 20, 21,
          64, 65, 68, 69,
          80, 81, 84, 85}},
        {tr("16 edges, counted: top 1, left 2, right 4, bottom 8"), Kind::Edges, 4,
         { 0,  1, 64, 65,
           4,  5, 68, 69,
          16, 17, 80, 81,
          20, 21, 84, 85}},
        {tr("16 corners, joined up (dual grid)"), Kind::Corners, 4,
         {  32,  10, 168,  40,
           136,  42, 170, 162,
             2, 130, 138, 160,
          none,   8,  34, 128}},
        {tr("16 corners, counted clockwise from the top right"), Kind::Corners, 4,
         {none,   2,   8,  10,
            32,  34,  40,  42,
           128, 130, 136, 138,
           160, 162, 168, 170}},
        {tr("16 corners, counted row by row from the top left"), Kind::Corners, 4,
         {none, 128,   2, 130,
            32, 160,  34, 162,
             8, 136,  10, 138,
            40, 168,  42, 170}},
        {tr("47 tiles, 12 by 4 (Godot)"), Kind::Blob, 12,
         {16, 20, 84, 80, 213,  92, 116,  87, 28, 125,  124, 112,
          17, 21, 85, 81,  29, 127, 253, 113, 31, 119, none, 245,
           1,  5, 69, 65,  23, 223, 247, 209, 95, 255,  221, 241,
           0,  4, 68, 64, 117,  71, 197,  93,  7, 199,  215, 193}},
        {tr("47 tiles, 7 by 7 (cr31)"), Kind::Blob, 7,
         { 0,   4,  92, 124, 116,  80,   0,
          16,  20,  87, 223, 241,  21,  64,
          29, 117,  85,  71, 221, 125, 112,
          31, 253, 113,  28, 127, 247, 209,
          23, 199, 213,  95, 255, 245,  81,
           5,  84,  93, 119, 215, 193,  17,
           0,   1,   7, 197,  69,  68,  65}},
        {tr("47 tiles, 8 by 6, single at the bottom (cr31)"), Kind::Blob, 8,
         {20,  68, 92, 112,  28, 124, 116, 80,
          21,  84, 87, 221, 127, 255, 241, 17,
          29, 117, 85,  95, 247, 215, 209,  1,
          23, 213, 81,  31, 253, 125, 113, 16,
           5,  69, 93, 119, 223, 255, 245, 65,
           0,   4, 71, 193,   7, 199, 197, 64}},
        {tr("47 tiles, 8 by 6, single at the top"), Kind::Blob, 8,
         { 0,   4, 92, 112,  28, 124, 116, 64,
          20,  84, 87, 221, 127, 255, 245, 80,
          29, 117, 85,  95, 247, 215, 209,  1,
          23, 213, 81,  31, 253, 125, 113, 16,
          21,  69, 93, 119, 223, 255, 241, 17,
           5,  68, 71, 193,   7, 199, 197, 65}}};
    // clang-format on
    for (const TerrainLayout& island : islands)
        addIsland(all, island);
    return all;
}

/// The number of the block's tile at an index that counts row by row. -1 where the palette has none.
int tileOfBlock(const Tileset& tileset, const CellRect& block, int index)
{
    const int number =
        (block.top + index / block.width()) * tileset.paletteColumns() + block.left + index % block.width();
    return tileset.has(number) ? number : -1;
}

constexpr int sampleSide = 8;

/// How far tiles differ at a corner or an edge although the layout says that they are alike there.
double layoutMisfit(const TerrainLayout& layout, const std::function<const QImage&(int index)>& sampleOf)
{
    constexpr int last = sampleSide - 1;
    constexpr int middle = sampleSide / 2;
    constexpr std::array<QPoint, 8> probes{
        {{middle, 0}, {last, 0}, {last, middle}, {last, last}, {middle, last}, {0, last}, {0, middle}, {0, 0}}};
    // By probe and by the joins around it. An island has the same joins as corners as in cells, and so ties.
    std::map<std::pair<int, int>, std::vector<QRgb>> cases;
    for (int index = 0; index < std::ssize(layout.joins); ++index) {
        for (int probe = 0; probe < std::ssize(probes) && layout.joins[index] != TerrainLayout::unused; ++probe) {
            const Joins near = std::rotl(Joins{joins::topLeft | joins::top | joins::topRight}, probe);
            cases[{probe, layout.joins[index] & near}].push_back(sampleOf(index).pixel(probes.at(probe)));
        }
    }
    double sum = 0;
    int pairs = 0;
    for (const auto& [key, colors] : cases) {
        for (const QRgb a : colors)
            for (const QRgb b : colors)
                sum += std::abs(qRed(a) - qRed(b)) + std::abs(qGreen(a) - qGreen(b)) + std::abs(qBlue(a) - qBlue(b)) +
                       std::abs(qAlpha(a) - qAlpha(b));
        pairs += static_cast<int>(colors.size() * (colors.size() - 1));
    }
    return sum / std::max(1, pairs);
}

/// The quarters of a tile that have their corner in the terrain. Empty for all four.
Path outlineOfCorners(Joins corners, Vec2 size)
{
    constexpr std::array<Vec2, 8> rim{{{0.5, 0}, {1, 0}, {1, 0.5}, {1, 1}, {0.5, 1}, {0, 1}, {0, 0.5}, {0, 0}}};
    const auto has = [&](unsigned place) { return (unsigned{corners} >> place % 8 & 1U) != 0; };
    std::string text;
    const auto add = [&](char command, Vec2 point) {
        text += fmt::format("{}{} {} ", command, point.x * size.x, point.y * size.y);
    };
    for (unsigned first = 1; first < 8; first += 2) {
        if (!has(first) || has(first + 6))
            continue;
        add('M', rim.at(first - 1));
        unsigned next = first;
        for (; has(next); next += 2)
            add('L', rim.at(next % 8));
        add('L', rim.at((next - 1) % 8));
        if (next - first != 4)
            add('L', {0.5, 0.5});
        text += 'Z';
    }
    return text.empty() ? Path() : Path::parse(text).value();
}

std::vector<int> tilesOfBrush(const Tileset& tileset, const Selection& selection)
{
    std::vector<int> tiles = selection.tiles;
    if (selection.terrain >= 0)
        for (const auto& [number, joins] : tileset.terrains[selection.terrain].tiles)
            tiles.push_back(number);
    return tiles;
}

} // namespace

const std::vector<TerrainLayout>& terrainLayouts()
{
    static const std::vector<TerrainLayout> all = listTerrainLayouts();
    return all;
}

CellRect paletteBlockOf(const Tileset& tileset, const std::vector<int>& tiles)
{
    CellRect block;
    for (const int number : tiles)
        block = block.united(CellRect::at(tileset.paletteCellOf(number)));
    return block;
}

std::vector<TerrainLayout> layoutsFor(const Game& game, const Shared<Tileset>& tileset, const std::vector<int>& tiles)
{
    const CellRect block = paletteBlockOf(*tileset, tiles);
    Stills stills;
    std::map<int, QImage> samples;
    const auto sampleOf = [&](int index) -> const QImage& {
        QImage& sample = samples[index];
        if (sample.isNull())
            sample = stills.tile(game, tileset, TileRef::of(0, tileOfBlock(*tileset, block, index)), {32, 32})
                         .scaled(sampleSide, sampleSide, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        return sample;
    };
    constexpr std::size_t mostLookedAt = 400;
    std::vector<int> variants(block.count(), TerrainLayout::unused);
    std::set<int> columns;
    std::set<int> rows;
    for (const int number : tiles) {
        const Cell cell = tileset->paletteCellOf(number);
        const int index = (cell.row - block.top) * block.width() + cell.column - block.left;
        if (tiles.size() <= mostLookedAt && hasOnlyClearPixels(sampleOf(index)))
            continue;
        variants[index] = 255;
        columns.insert(cell.column - block.left);
        rows.insert(cell.row - block.top);
    }
    std::vector<TerrainLayout> layouts = layoutsOfTwoBlocks(*tileset, tiles);
    const auto addOfSize = [&](int width, int height) {
        if (layouts.empty())
            std::ranges::copy_if(terrainLayouts(), std::back_inserter(layouts), [&](const auto& layout) {
                return layout.columns == width && layout.rows() == height;
            });
    };
    // Many sheets leave blank columns and rows between their tiles.
    if (layouts.empty()) {
        addOfSize(static_cast<int>(columns.size()), static_cast<int>(rows.size()));
        for (TerrainLayout& layout : layouts) {
            std::vector<int> spread(block.count(), TerrainLayout::unused);
            auto next = layout.joins.begin();
            for (const int row : rows)
                for (const int column : columns)
                    spread[row * block.width() + column] = *next++;
            layout.columns = block.width();
            layout.joins = std::move(spread);
        }
    }
    addOfSize(block.width(), block.height());
    std::ranges::stable_sort(layouts, {}, [&](const TerrainLayout& layout) { return layoutMisfit(layout, sampleOf); });
    layouts.push_back({tr("No edges: the tiles are variants"), Terrain::Kind::Blob, block.width(), variants});
    return layouts;
}

Result<> makeTerrain(Game& game, Selection& selection, const TerrainLayout& layout, const std::string& name,
                     bool isSolid)
{
    if (const Result<> valid = checkName(RefKind::Terrain, name); !valid)
        return valid;
    Tileset& tileset = editTileset(game, selection);
    int place = indexByName(tileset.terrains, name);
    if (const Result<> room = checkRoomForTerrain(tileset); place < 0 && !room)
        return room;
    const CellRect block = paletteBlockOf(tileset, selection.tiles);
    Terrain terrain{.name = name, .kind = layout.kind};
    for (int index = 0; index < std::ssize(layout.joins); ++index) {
        const int number = tileOfBlock(tileset, block, index);
        if (layout.joins[index] == TerrainLayout::unused || !std::ranges::binary_search(selection.tiles, number))
            continue;
        terrain.tiles[number] = terrain.relevantJoins(layout.joins[index]);
    }
    if (place < 0) {
        place = static_cast<int>(tileset.terrains.size());
        tileset.terrains.emplace_back();
    }
    tileset.terrains[place] = std::move(terrain);
    selection.pickTerrain(place);
    if (isSolid)
        setBrushSolid(game, selection, true);
    return {};
}

bool isBrushSolid(const Game& game, const Selection& selection)
{
    const Tileset& tileset = *tilesetOf(game, selection);
    const std::vector<int> tiles = tilesOfBrush(tileset, selection);
    return !tiles.empty() && std::ranges::all_of(tiles, [&](int number) {
        return tileset.tile(number).collision == Tile::Collision::Solid;
    });
}

void setBrushSolid(Game& game, Selection& selection, bool isSolid)
{
    Tileset& tileset = editTileset(game, selection);
    const Terrain* terrain = selection.terrain < 0 ? nullptr : &tileset.terrains[selection.terrain];
    for (const int number : tilesOfBrush(tileset, selection))
        changeTile(tileset, number, [&](Tile& tile) {
            if (isSolid && terrain && terrain->kind == Terrain::Kind::Corners && tile.outline == Path())
                tile.outline = outlineOfCorners(terrain->tiles.at(number), tileset.sizeOf(number));
            tile.collision = isSolid ? Tile::Collision::Solid : Tile::Collision::None;
        });
}

} // namespace brickloop
