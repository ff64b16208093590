#include "editor/import/tiled/TiledTerrains.h"

#include "gamecore/paint/QtTypes.h"

#include <utility>

namespace brickloop {

namespace {

/// The colours of a tile from 1, or 0 for none, in the order of the bits of Joins.
using WangId = std::array<int, 8>;

struct WangSet {
    struct Colour {
        std::string name;
        double probability = 1;
    };

    Origin origin;
    std::vector<Colour> colours;
    std::map<int, WangId> tiles;
};

Joins joinsWith(const WangId& id, int colour)
{
    unsigned bits = 0;
    for (unsigned place = 0; place < id.size(); ++place)
        bits |= (id[place] == colour ? 1U : 0U) << place;
    return static_cast<Joins>(bits);
}

void addColours(WangSet& set, const Element& owner, const QString& elementName)
{
    for (const Element* colour : owner.all(elementName))
        set.colours.push_back({usableName(colour->text("name"), usableName(owner.text("name"), "Terrain")),
                               colour->number("probability", 1)});
}

WangSet readWangSet(const Element& source)
{
    WangSet set{source.origin};
    addColours(set, source, "wangcolor");
    // Before Tiled 1.5, edges and corners had their own lists of colours, and the id was a hexadecimal digit for each.
    addColours(set, source, "wangedgecolor");
    const int beforeCorners = source.child("wangcornercolor") ? static_cast<int>(set.colours.size()) : 0;
    addColours(set, source, "wangcornercolor");
    const QString type = source.text("type");
    for (const Element* tile : source.all("wangtile")) {
        if (std::ranges::any_of(QStringList{"hflip", "vflip", "dflip"}, [&](const QString& flip) {
                return tile->text(flip) == "true" || tile->text(flip) == "1";
            }))
            continue;
        const QStringList listed = tile->text("wangid").split(',');
        WangId id{};
        for (unsigned place = 0; place < id.size(); ++place) {
            const bool isCorner = place % 2 == 1;
            const int colour = listed.size() > 1
                                   ? listed.value(place).toUShort()
                                   : static_cast<int>(listed.front().toUInt(nullptr, 0) >> 4 * place & 15U);
            const int number = colour + (isCorner && colour > 0 ? beforeCorners : 0);
            if (type != (isCorner ? "edge" : "corner") && number <= std::ssize(set.colours))
                id[place] = number;
        }
        set.tiles[tile->integer("tileid")] = id;
    }
    return set;
}

/// The terrains of Tiled before 1.5, which lie on corners.
WangSet readTerrainTypes(const Element& tileset, const Element& types)
{
    // Top left, top right, bottom left and bottom right.
    constexpr std::array places{7, 1, 5, 3};
    WangSet set{types.origin};
    addColours(set, types, "terrain");
    for (const Element* tile : tileset.all("tile")) {
        const QStringList listed = tile->text("terrain").split(',');
        for (int corner = 0; corner < std::ssize(places); ++corner) {
            bool isNumber = false;
            if (const int terrain = listed.value(corner).toUShort(&isNumber);
                isNumber && terrain < std::ssize(set.colours))
                set.tiles[tile->integer("id")][places[corner]] = terrain + 1;
        }
    }
    return set;
}

/// Turns one set into terrains. Corners blend any colours. But a blob or edge terrain only knows where it goes on and
/// where it ends, so one colour of the set is taken as the ground that all others end on.
class WangConverter {
public:
    WangConverter(const WangSet& set, const std::map<std::string, double>& probabilities) : m_set(set)
    {
        unsigned coloured = 0;
        for (const auto& [tile, id] : set.tiles)
            coloured |= static_cast<Joins>(~unsigned{joinsWith(id, 0)});
        m_pattern.kind = (coloured & joins::edges) == 0     ? Terrain::Kind::Corners
                         : (coloured & joins::corners) == 0 ? Terrain::Kind::Edges
                                                            : Terrain::Kind::Blob;
        if (m_pattern.kind == Terrain::Kind::Corners)
            return;
        std::pair<int, double> best{-1, 0};
        for (int ground = 0; ground <= std::ssize(set.colours); ++ground) {
            const std::pair score(patternsOn(ground, true),
                                  ground == 0 ? limits::magnitude : probabilities.at(set.colours[ground - 1].name));
            if (score > best) {
                best = score;
                m_ground = ground;
            }
        }
        // A mixed set is often a set of corners whose edges were filled in too.
        constexpr int smallestBlob = 13;
        if (m_pattern.kind == Terrain::Kind::Blob && best.first < std::min(smallestBlob, patternsOn(m_ground, false)))
            m_pattern.kind = Terrain::Kind::Corners;
    }

    Terrain terrainOf(int colour) const
    {
        Terrain terrain{m_set.colours[colour - 1].name, m_pattern.kind};
        for (const auto& [tile, id] : m_set.tiles) {
            const Joins own = joinsWith(id, colour);
            if (terrain.kind == Terrain::Kind::Corners ? terrain.relevantJoins(own) != 0
                : colour == m_ground                   ? own == places()
                                     : liesOn(id, colour, m_ground) && terrain.relevantJoins(own) == own)
                terrain.tiles[tile] = terrain.relevantJoins(own);
        }
        return terrain;
    }

private:
    Joins places() const { return m_pattern.relevantJoins(0xff); }
    bool liesOn(const WangId& id, int colour, int ground) const
    {
        return ((unsigned{joinsWith(id, colour)} | joinsWith(id, ground)) & places()) == places();
    }

    /// How many different tiles the other colours have on a ground: those that the kind can use, or those it cannot.
    int patternsOn(int ground, bool areUsable) const
    {
        std::set<std::pair<int, Joins>> patterns;
        for (const auto& [tile, id] : m_set.tiles)
            for (const int colour : std::set(id.begin(), id.end()))
                if (const Joins own = joinsWith(id, colour); colour != 0 && colour != ground &&
                                                             liesOn(id, colour, ground) &&
                                                             (m_pattern.relevantJoins(own) == own) == areUsable)
                    patterns.emplace(colour, own);
        return static_cast<int>(patterns.size());
    }

    const WangSet& m_set;
    Terrain m_pattern;
    int m_ground = 0;
};

/// Sets often repeat a colour, to join it to others. `claimed` are the tiles of earlier sets.
bool addTerrain(Tileset& tileset, Terrain terrain, const std::set<int>& claimed, std::size_t earlierTerrains)
{
    const int index = indexByName(tileset.terrains, terrain.name);
    if (index >= 0 && std::cmp_less(index, earlierTerrains)) {
        std::map<int, Joins> more = terrain.tiles;
        std::erase_if(more, [&](const auto& each) { return claimed.contains(each.first); });
        if (more.empty() || tileset.terrains[index].kind == terrain.kind) {
            tileset.terrains[index].tiles.merge(more);
            return true;
        }
    }
    if (tileset.terrains.size() >= TileRef::mostTerrains)
        return false;
    terrain.name = unusedNameIn(tileset.terrains, terrain.name);
    tileset.terrains.push_back(std::move(terrain));
    return true;
}

} // namespace

void addTiledTerrains(ImportJob& job, const Element& source, Tileset& tileset)
{
    std::vector<WangSet> sets;
    if (const Element* types = source.child("terraintypes"))
        sets.push_back(readTerrainTypes(source, *types));
    if (const Element* all = source.child("wangsets"))
        for (const Element* each : all->all("wangset"))
            sets.push_back(readWangSet(*each));
    std::map<std::string, double> probabilities;
    for (WangSet& set : sets) {
        if (constexpr std::size_t most = 255; set.colours.size() > most)
            set.origin.fail(localized("A terrain set can have at most {} colours.", most));
        std::erase_if(set.tiles, [&](const auto& each) { return !tileset.has(each.first) || each.second == WangId(); });
        for (const WangSet::Colour& colour : set.colours)
            probabilities[colour.name] += colour.probability;
    }

    const Element* allowed = source.child("transformations");
    std::set<int> claimed;
    for (const WangSet& set : sets) {
        const WangConverter converter(set, probabilities);
        const std::size_t earlier = tileset.terrains.size();
        std::set<int> used;
        for (int colour = 1; colour <= std::ssize(set.colours); ++colour) {
            job.checkCancelled();
            Terrain terrain = converter.terrainOf(colour);
            terrain.flipsAcross = allowed && allowed->integer("hflip") != 0;
            terrain.flipsDown = allowed && allowed->integer("vflip") != 0;
            terrain.turns = allowed && allowed->integer("rotate") != 0;
            for (const auto& each : terrain.tiles)
                used.insert(each.first);
            if (!terrain.tiles.empty() && !addTerrain(tileset, std::move(terrain), claimed, earlier))
                job.note(set.origin, localized("Terrains past the limit of {} were left out.", TileRef::mostTerrains));
        }
        claimed.merge(used);
        const auto left =
            std::ranges::count_if(set.tiles, [&](const auto& each) { return !claimed.contains(each.first); });
        if (left > 0)
            job.note(set.origin, localized("{} of a terrain set, such as where two paths cross, can only be placed "
                                           "by hand.",
                                           counted(left, Countable::Tile)));
    }
}

} // namespace brickloop
