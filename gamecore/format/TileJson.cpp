#include "gamecore/format/TileJson.h"

#include "gamecore/format/ValueJson.h"
#include "gamecore/format/VariableJson.h"

#include <charconv>
#include <set>

namespace brickloop {
namespace {

constexpr std::string_view flipLetters = "hvd";
constexpr std::array<std::string_view, 8> joinNames{"n", "ne", "e", "se", "s", "sw", "w", "nw"};

/// Takes the runs of a row apart: [COUNT*][SLOT:](TILE|.)[h][v][d][tMARK], with spaces between them.
class RowReader {
public:
    RowReader(const JsonNode& node, std::string_view text, int slots) : m_node(node), m_rest(text), m_slots(slots) {}

    /// False at the end of the row.
    bool next(int& count, TileRef& tile)
    {
        while (take(' ')) {
        }
        if (m_rest.empty())
            return false;
        m_run = m_rest;
        int value = number();
        count = 1;
        // Most are just a number.
        if (value >= 0 && value < TileRef::mostTiles && m_slots > 0 && take(' ')) {
            tile = TileRef::of(0, value);
            return true;
        }
        if (value > 0 && take('*'))
            count = std::exchange(value, number());
        if (value < 0 && m_rest.starts_with(". ")) {
            m_rest.remove_prefix(2);
            tile = {};
            return true;
        }
        const int slot = value >= 0 && take(':') ? std::exchange(value, number()) : 0;
        if ((value < 0 && !take('.')) || value >= TileRef::mostTiles)
            fail(localized("Expected a tile's number, such as 12, 12h or 3*12, or a full stop for an empty cell."));
        int flips = 0;
        for (std::size_t flip = 0; flip < flipLetters.size() && value >= 0; ++flip)
            flips += take(flipLetters[flip]) ? static_cast<int>(1U << flip) : 0;
        const int mark = take('t') ? number() : 0;
        if (mark < 0 || mark > TileRef::markOfNoTerrain || !(m_rest.empty() || take(' ')))
            fail(localized("After a tile's number come only h, v and d, in that order, and then a space."));
        if (slot >= m_slots && (value >= 0 || mark > 0))
            fail(localized("The layer's “tilesets” has none for it."));
        tile = value < 0 && mark == 0 ? TileRef() : TileRef::of(slot, value, flips, mark);
        return true;
    }

private:
    bool take(char letter)
    {
        const bool isNext = m_rest.starts_with(letter);
        m_rest.remove_prefix(isNext ? 1 : 0);
        return isNext;
    }

    /// -1 when none is next. One that is too large for anything comes out as `tooLarge`.
    int number()
    {
        constexpr int tooLarge = 100'000'000;
        int value = -1;
        for (; !m_rest.empty() && m_rest.front() >= '0' && m_rest.front() <= '9'; m_rest.remove_prefix(1))
            value = std::min(std::max(value, 0) * 10 + (m_rest.front() - '0'), tooLarge);
        return value;
    }

    [[noreturn]] void fail(std::string_view cause) const
    {
        const std::string_view word = m_run.substr(0, m_run.find(' '));
        m_node.fail(word.size() > 30 ? std::string(cause) : fmt::format("“{}”: {}", word, cause));
    }

    const JsonNode& m_node;
    std::string_view m_rest;
    std::string_view m_run;
    int m_slots;
};

/// "63:131070hvdt63 " for one cell. A count in front takes less than the cells that it stands for.
constexpr std::size_t longestCell = 16;

/// Returns the end of what it wrote, which is after a space.
char* putRun(char* out, int count, TileRef tile)
{
    const auto putNumber = [&](int number) { out = std::to_chars(out, out + longestCell, number).ptr; };
    if (count > 1) {
        putNumber(count);
        *out++ = '*';
    }
    if (tile.slot() > 0) {
        putNumber(tile.slot());
        *out++ = ':';
    }
    if (tile.isEmpty())
        *out++ = '.';
    else
        putNumber(tile.tile());
    for (std::size_t flip = 0; tile.flips() != 0 && flip < flipLetters.size() && !tile.isEmpty(); ++flip)
        if (tile.has(static_cast<int>(1U << flip)))
            *out++ = flipLetters[flip];
    if (tile.mark() > 0) {
        *out++ = 't';
        putNumber(tile.mark());
    }
    *out++ = ' ';
    return out;
}

/// `buffer` is scratch space, reused from row to row.
std::string rowText(const TileGrid& grid, int row, std::vector<char>& buffer)
{
    std::span<const TileGrid::Entry> chunks = grid.chunksFrom(TileChunk::keyOf({0, row}));
    chunks = chunks.first(chunks.size() - grid.chunksFrom(TileChunk::keyOf({0, row + TileChunk::side})).size());
    buffer.resize(std::max(buffer.size(), (chunks.size() * (TileChunk::side + 1) + 1) * longestCell));
    char* end = buffer.data();
    TileRef current;
    int count = 0;
    const auto add = [&](TileRef tile, int more) {
        if (more > 0 && tile != current) {
            end = count > 0 ? putRun(end, count, current) : end;
            current = tile;
            count = 0;
        }
        count += more;
    };
    int column = 0;
    for (const TileGrid::Entry& entry : chunks) {
        const CellRect area = TileChunk::areaOf(entry.key);
        add({}, area.left - std::exchange(column, area.right));
        for (const TileRef tile : std::span(&entry.chunk->at({0, row}), TileChunk::side))
            add(tile, 1);
    }
    // Ends the last run. Empty cells at the end are left out.
    add({}, 1);
    return {buffer.data(), end == buffer.data() ? end : end - 1};
}

int tileNumber(const JsonNode& node, const char* key)
{
    return node.at(key).integer(0, TileRef::mostTiles - 1);
}

template <class Visit> void forEachObjectOf(const JsonNode& owner, const char* key, const Visit& visit)
{
    owner.forEachItemOf(key, [&](const JsonNode& item) {
        visit(item);
        item.refuseUnknownKeys();
    });
}

Joins readJoins(const JsonNode& node)
{
    unsigned joins = 0;
    node.forEachItem([&](const JsonNode& item) {
        const auto side = std::ranges::find(joinNames, item.text()) - joinNames.begin();
        if (side == std::ssize(joinNames))
            item.fail(localized("Expected n, ne, e, se, s, sw, w or nw."));
        joins |= 1U << static_cast<unsigned>(side);
    });
    return static_cast<Joins>(joins);
}

Json writeTerrain(const Terrain& terrain)
{
    Json json = writeFields(terrain);
    for (const auto& [tile, joins] : terrain.tiles) {
        Json entry{{"tile", tile}, {"joins", Json::array()}};
        for (unsigned side = 0; side < joinNames.size(); ++side)
            if ((unsigned{joins} >> side & 1U) != 0)
                entry["joins"].push_back(joinNames.at(side));
        json["tiles"].push_back(std::move(entry));
    }
    return json;
}

} // namespace

TileGrid readCells(const JsonNode& layer, std::size_t& chunksLeft)
{
    TileGrid grid;
    layer.forEachItemOf("tilesets", [&](const JsonNode& item) {
        if (contains(grid.tilesets, item.text()) || grid.slotFor(item.text()) < 0)
            item.fail(localized("A layer can have at most {} tilesets, each once.", TileRef::mostSlots));
    });

    int row = 0;
    // Blank between rows, so that empty cells need not be written.
    std::vector<TileRef> cells;
    layer.forEachItemOf("cells", [&](const JsonNode& item) {
        const std::string text = item.text();
        RowReader reader(item, text, static_cast<int>(grid.tilesets.size()));
        int start = 0;
        int column = 0;
        const auto endStretch = [&] {
            const std::span<TileRef> stretch = std::span(cells).subspan(start, column - start);
            grid.setRow({start, row}, stretch);
            std::ranges::fill(stretch, TileRef());
        };
        int count = 0;
        for (TileRef tile; reader.next(count, tile); column += count) {
            if (row >= limits::gridSide || count > limits::gridSide - column)
                item.fail(localized("A layer can have at most {0} columns and {0} rows.", limits::gridSide));
            if (column + count > std::ssize(cells))
                cells.resize(column + count);
            cells[column] = tile;
            if (count > 1 && tile != TileRef()) {
                std::fill_n(cells.begin() + column, count, tile);
            } else if (count > TileChunk::side) {
                endStretch();
                start = column + count;
            }
        }
        endStretch();
        if (grid.chunks().size() > chunksLeft)
            item.fail(localized("A game can have tiles in at most {} blocks of 32 by 32 cells.", limits::tileChunks));
        ++row;
    });
    chunksLeft -= grid.chunks().size();
    return grid;
}

void writeCells(Json& layer, const TileGrid& grid, int rows)
{
    if (grid.tilesets.empty())
        return;
    layer["tilesets"] = grid.tilesets;
    const int end = grid.empty() ? 0 : TileChunk::areaOf(grid.chunks().back().key).bottom;
    Json::array_t texts;
    std::vector<char> buffer;
    texts.reserve(std::max(rows, end));
    for (int row = 0; row < std::max(rows, end); ++row)
        texts.emplace_back(rowText(grid, row, buffer));
    while (std::ssize(texts) > rows && texts.back().get_ref<const std::string&>().empty())
        texts.pop_back();
    layer["cells"] = std::move(texts);
}

void readTileset(const JsonNode& node, Tileset& tileset)
{
    readFields(node, tileset);
    std::set<int> seen;
    forEachObjectOf(node, "tiles", [&](const JsonNode& item) {
        Tile tile;
        readFields(item, tile);
        tile.variables = readVariables(item);
        forEachObjectOf(item, "frames", [&](const JsonNode& frame) { readFields(frame, tile.frames.emplace_back()); });
        if (!seen.insert(tileNumber(item, "tile")).second)
            item.fail(localized("This tile stands twice in the tileset."));
        tileset.setTile(tileNumber(item, "tile"), tile);
    });
    forEachObjectOf(node, "terrains", [&](const JsonNode& item) {
        Terrain& terrain = tileset.terrains.emplace_back();
        readFields(item, terrain);
        forEachObjectOf(item, "tiles", [&](const JsonNode& entry) {
            if (!terrain.tiles.emplace(tileNumber(entry, "tile"), readJoins(entry.at("joins"))).second)
                entry.fail(localized("This tile stands twice in the terrain."));
        });
    });
}

Json writeTileset(const Tileset& tileset)
{
    Json json = writeFields(tileset);
    for (const auto& [number, tile] : tileset.tiles) {
        Json entry = writeFields(tile, {{"tile", number}});
        writeVariables(entry, tile.variables);
        for (const TileFrame& frame : tile.frames)
            entry["frames"].push_back(writeFields(frame, {{"tile", frame.tile}}));
        json["tiles"].push_back(std::move(entry));
    }
    for (const Terrain& terrain : tileset.terrains)
        json["terrains"].push_back(writeTerrain(terrain));
    return json;
}

} // namespace brickloop
