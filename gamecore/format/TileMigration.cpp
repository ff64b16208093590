#include "gamecore/format/TileMigration.h"

#include "gamecore/format/Migrations.h"
#include "gamecore/format/TileJson.h"

#include <set>
#include <unordered_map>

namespace brickloop {
namespace {

/// Fewer are scenery that happens to line up.
constexpr std::size_t leastCells = 4;
constexpr std::size_t mostMigratedTilesets = 100;

/// `otherwise` if the key is absent, and NaN if its value is no number.
double numberIn(const Json& object, const char* key, double otherwise)
{
    const auto found = object.find(key);
    return found == object.end() ? otherwise : found->is_number() ? found->get<double>() : std::nan("");
}

bool hasOnlyKeys(const Json& object, std::initializer_list<std::string_view> keys)
{
    if (!object.is_object())
        return false;
    for (auto member = object.begin(); member != object.end(); ++member)
        if (std::ranges::find(keys, member.key()) == keys.end())
            return false;
    return true;
}

/// Whether a drawing surely shows nothing outside its frame, so that its order among its neighbours does not matter.
bool staysInFrame(const Json& drawing, Vec2 size)
{
    for (const Json& part : itemsIn(drawing, "parts")) {
        const double stroke = part.contains("stroke") ? numberIn(part, "strokeWidth", 1) : 0;
        const Vec2 center{numberIn(part, "x", 0) - numberIn(drawing, "centerX", 0),
                          numberIn(part, "y", 0) - numberIn(drawing, "centerY", 0)};
        const Vec2 own{numberIn(part, "width", 32) + stroke, numberIn(part, "height", 32) + stroke};
        if (!hasOnlyKeys(part, {"name", "kind", "x", "y", "width", "height", "opacity", "visible", "fill", "stroke",
                                "strokeWidth", "tinted", "cornerRadius", "image", "columns", "rows", "frame"}) ||
            !Rect::around({}, size).encloses(Rect::around(center, own)))
            return false;
    }
    for (const Json& storyboard : itemsIn(drawing, "storyboards"))
        for (const Json& track : itemsIn(storyboard, "tracks"))
            if (!contains({"frame", "opacity", "visible", "fill"}, textIn(track, "property")))
                return false;
    return true;
}

void collectTexts(const Json& json, std::set<std::string>& texts)
{
    if (json.is_structured())
        for (const Json& item : json)
            collectTexts(item, texts);
    if (!json.is_string())
        return;
    // The whole, and whatever an expression has in quotes.
    const auto& text = json.get_ref<const std::string&>();
    texts.insert(text);
    for (std::size_t start = 0, end = 0; end != std::string::npos; start = end + 1) {
        end = text.find_first_of("\"'", start);
        texts.insert(text.substr(start, end - start));
    }
}

class TileMigration {
public:
    explicit TileMigration(Json& game) : m_game(game)
    {
        std::unordered_map<std::string, std::pair<Vec2, bool>> frames;
        for (const Json& drawing : itemsIn(game, "drawings")) {
            const Vec2 size{numberIn(drawing, "width", 32), numberIn(drawing, "height", 32)};
            frames.try_emplace(textIn(drawing, "name"), size, staysInFrame(drawing, size));
        }
        for (const Json& type : itemsIn(game, "types"))
            if (const auto frame = frames.find(textIn(type, "drawing")); frame != frames.end() && !frame->first.empty())
                m_looks.try_emplace(textIn(type, "name"),
                                    Look{&type, frame->second.first, frame->second.second,
                                         std::isnan(numberIn(type, "depth", 0)) ? 0 : numberIn(type, "depth", 0)});
    }

    void run()
    {
        for (Json& level : itemsIn(m_game, "levels"))
            for (Json& layer : itemsIn(level, "layers"))
                if (textIn(layer, "kind") == "tiles" && numberIn(layer, "repeatWidth", 0) == 0 &&
                    numberIn(layer, "repeatHeight", 0) == 0)
                    migrate(layer);
        if (m_tilesets.empty())
            return;
        dropTypesOfTiles();
        for (auto& [size, tileset] : m_tilesets)
            m_game["tilesets"].push_back(std::move(tileset.json));
    }

private:
    struct Look {
        const Json* type = nullptr;
        Vec2 size;
        bool staysInFrame = false;
        double depth = 0;
        bool isTile = false;
    };
    /// A placement that may become a cell.
    struct Piece {
        std::size_t index = 0;
        Look* look = nullptr;
        /// Where it may show.
        Rect area;
        /// Set if it fills its area as a tile can.
        std::optional<int> flips;
        Cell cell;
    };
    struct NewTileset {
        Json json;
        std::map<const Look*, int> numbers;
    };

    Piece pieceOf(const Json& placement, std::size_t index)
    {
        const auto found = m_looks.find(textIn(placement, "type"));
        if (found == m_looks.end())
            return {index};
        Look& look = found->second;
        const double rotation = numberIn(placement, "rotation", 0);
        const Vec2 scale{numberIn(placement, "scaleX", 1), numberIn(placement, "scaleY", 1)};
        const Vec2 position{numberIn(placement, "x", 0), numberIn(placement, "y", 0)};
        if (!(std::abs(rotation) + position.length() + scale.length() + look.size.length() < limits::magnitude))
            return {index};
        const Transform pose = Transform::pose(position, rotation, scale);
        Piece piece{index, &look, pose.mapBounds(Rect::around({}, look.size))};
        const Vec2 size = piece.area.size();
        const bool isTurned = std::abs(pose.xAxis.y) > std::abs(pose.xAxis.x);
        const auto isSide = [](double side) { return side >= 1 && side <= limits::imageSide; };
        if (std::fmod(rotation, 90) == 0 && (!isTurned || size.x == size.y) &&
            size == Vec2{std::round(size.x), std::round(size.y)} &&
            std::ranges::all_of(std::array{size.x, size.y, look.size.x, look.size.y}, isSide) &&
            placement.contains("id") &&
            hasOnlyKeys(placement, {"id", "type", "x", "y", "rotation", "scaleX", "scaleY"}))
            piece.flips = (pose.xAxis.x + pose.yAxis.x < 0 ? TileRef::flipAcross : 0) +
                          (pose.xAxis.y + pose.yAxis.y < 0 ? TileRef::flipDown : 0) +
                          (isTurned ? TileRef::flipDiagonal : 0);
        return piece;
    }

    /// The grid that most pieces lie in, beginning at the first of those.
    static std::optional<Lattice> commonLattice(const std::vector<Piece>& pieces)
    {
        std::map<std::array<double, 4>, std::pair<std::size_t, Vec2>> votes;
        for (const Piece& piece : pieces) {
            if (!piece.flips)
                continue;
            const Rect& area = piece.area;
            const auto phase = [](double place, double step) { return place - std::floor(place / step) * step; };
            auto& [count, corner] =
                votes[{area.width(), area.height(), phase(area.left, area.width()), phase(area.top, area.height())}];
            corner = count++ == 0 ? area.topLeft() : Vec2{std::min(corner.x, area.left), std::min(corner.y, area.top)};
        }
        const auto best = std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second.first; });
        if (best == votes.end() || best->second.first < std::max(leastCells, pieces.size() / 2))
            return std::nullopt;
        const auto [width, height, x, y] = best->first;
        return Lattice{{std::min(x, best->second.second.x), std::min(y, best->second.second.y)}, {width, height}};
    }

    /// The pieces that can become cells. Cells are drawn behind placements, so a piece in front of a remaining
    /// placement must remain one too.
    static std::vector<Piece> piecesForCells(const std::vector<Piece>& pieces, const Lattice& lattice)
    {
        constexpr std::int64_t mostBlocked = 10'000'000;
        std::vector<Piece> taken;
        TileGrid used;
        std::int64_t blocked = 0;
        bool hasSpill = false;
        bool isInOrder = true;
        // How far art spills out of its frame is not known, so it may lie over or under anything.
        bool hasLeftover = false;
        bool hasSpillingLeftover = false;
        for (Piece piece : pieces) {
            piece.cell = lattice.cellAt(piece.area.center());
            if (piece.flips && piece.area == lattice.areaOf(piece.cell) && TileGrid::maxBounds.contains(piece.cell) &&
                used.at(piece.cell).isEmpty() && !hasSpillingLeftover && (!hasLeftover || piece.look->staysInFrame)) {
                used.set(piece.cell, TileRef::of(0, 0));
                hasSpill = hasSpill || !piece.look->staysInFrame;
                isInOrder = isInOrder && (taken.empty() || std::pair(taken.back().cell.row, taken.back().cell.column) <
                                                               std::pair(piece.cell.row, piece.cell.column));
                taken.push_back(piece);
            } else if (piece.look) {
                hasLeftover = true;
                hasSpillingLeftover = hasSpillingLeftover || !piece.look->staysInFrame;
                const CellRect under = lattice.cellsIn(piece.area).within(TileGrid::maxBounds);
                blocked += under.count();
                for (int row = under.top; row < under.bottom && !under.isEmpty() && blocked <= mostBlocked; ++row)
                    used.setRow({under.left, row}, std::vector(under.width(), TileRef::of(0, 0)));
            }
            if (blocked > mostBlocked || used.chunks().size() > limits::tileChunks || (hasSpill && !isInOrder))
                return {};
        }
        return taken;
    }

    static int numberOf(NewTileset& tileset, const Look& look, Vec2 cellSize)
    {
        const auto [entry, isNew] = tileset.numbers.try_emplace(&look, tileset.numbers.size());
        if (!isNew)
            return entry->second;
        Json tile{{"tile", entry->second}};
        for (const char* key : {"drawing", "storyboard", "tint"})
            if (look.type->contains(key))
                tile[key] = look.type->at(key);
        if (look.size != cellSize) {
            tile.update({{"width", look.size.x}, {"height", look.size.y}});
            tileset.json["fit"] = "stretch";
        }
        tileset.json["tiles"].push_back(std::move(tile));
        return entry->second;
    }

    void migrate(Json& layer)
    {
        const std::span<Json> placements = itemsIn(layer, "placements");
        std::vector<Piece> pieces;
        pieces.reserve(placements.size());
        for (const Json& placement : placements)
            pieces.push_back(pieceOf(placement, pieces.size()));
        std::ranges::stable_sort(pieces, {}, [](const Piece& piece) { return piece.look ? piece.look->depth : 0; });
        const std::optional<Lattice> lattice = commonLattice(pieces);
        if (!lattice || layer.contains("cells"))
            return;
        pieces = piecesForCells(pieces, *lattice);
        std::set<int> chunks;
        for (const Piece& piece : pieces)
            chunks.insert(TileChunk::keyOf(piece.cell));
        const std::pair size(lattice->size.x, lattice->size.y);
        if (pieces.size() < std::max(leastCells, placements.size() / 2) || chunks.size() > m_chunksLeft ||
            (m_tilesets.size() == mostMigratedTilesets && !m_tilesets.contains(size)))
            return;
        m_chunksLeft -= chunks.size();
        NewTileset& tileset = m_tilesets[size];
        if (tileset.numbers.empty())
            tileset.json = {{"name", fmt::format("Tiles {}x{}", size.first, size.second)},
                            {"tileWidth", size.first},
                            {"tileHeight", size.second}};
        TileGrid grid;
        grid.slotFor(textIn(tileset.json, "name"));
        std::vector<bool> isCell(placements.size());
        for (const Piece& piece : pieces) {
            grid.set(piece.cell,
                     TileRef::of(0, numberOf(tileset, *piece.look, lattice->size), piece.flips.value_or(0)));
            piece.look->isTile = isCell[piece.index] = true;
        }
        Json::array_t rest;
        for (std::size_t index = 0; index < placements.size(); ++index)
            if (!isCell[index])
                rest.push_back(std::move(placements[index]));
        layer["placements"] = std::move(rest);
        layer.update({{"cellWidth", size.first},
                      {"cellHeight", size.second},
                      {"cellX", lattice->origin.x},
                      {"cellY", lattice->origin.y}});
        writeCells(layer, grid, 0);
    }

    /// Whether the type has nothing that its new tile lacks. The box that imports gave each tile type was never used.
    static bool isOnlyALook(const Json& type, const Look& look)
    {
        const Json shape = type.value("shape", Json::object());
        const bool isPlainBox = hasOnlyKeys(shape, {"kind", "width", "height"}) && textIn(shape, "kind") == "box" &&
                                Vec2{numberIn(shape, "width", 32), numberIn(shape, "height", 32)} == look.size;
        return hasOnlyKeys(type, {"name", "drawing", "storyboard", "tint", "shape"}) && (shape.empty() || isPlainBox) &&
               textIn(type, "name").starts_with(textIn(type, "drawing"));
    }

    void dropTypesOfTiles()
    {
        std::set<std::string> named;
        const auto addFrom = [&](const Json& owner, const char* key) {
            for (const Json& item : itemsIn(owner, key))
                collectTexts(item, named);
        };
        addFrom(m_game, "rules");
        for (const Json& type : itemsIn(m_game, "types")) {
            addFrom(type, "rules");
            addFrom(type, "behaviours");
        }
        for (const Json& level : itemsIn(m_game, "levels")) {
            addFrom(level, "rules");
            for (const Json& layer : itemsIn(level, "layers"))
                for (const Json& placement : itemsIn(layer, "placements"))
                    named.insert(textIn(placement, "type"));
        }
        const auto addFromParts = [&](const auto& self, const Json& owner, const char* key) -> void {
            for (const Json& part : itemsIn(owner, key)) {
                for (const char* live : {"text", "shownIf", "bar"})
                    collectTexts(textIn(part, live), named);
                self(self, part, "children");
            }
        };
        for (const Json& drawing : itemsIn(m_game, "drawings"))
            addFromParts(addFromParts, drawing, "parts");

        Json::array_t kept;
        for (Json& type : itemsIn(m_game, "types")) {
            const std::string name = textIn(type, "name");
            const auto look = m_looks.find(name);
            if (look == m_looks.end() || !look->second.isTile || !isOnlyALook(type, look->second) ||
                named.contains(name) || name.find_first_of("\"'\\") != std::string::npos)
                kept.push_back(std::move(type));
        }
        m_game["types"] = std::move(kept);
    }

    Json& m_game;
    /// By type.
    std::unordered_map<std::string, Look> m_looks;
    std::map<std::pair<double, double>, NewTileset> m_tilesets;
    std::size_t m_chunksLeft = limits::tileChunks;
};

} // namespace

void migrateTileLayers(Json& game)
{
    if (!game.contains("tilesets") && itemsIn(game, "types").size() <= limits::itemsOfAKind)
        TileMigration(game).run();
}

} // namespace brickloop
