#pragma once

#include "gamecore/base/Hash.h"
#include "gamecore/model/Game.h"
#include "gamecore/references/UseGraph.h"

#include <set>
#include <unordered_set>

namespace brickloop {

// A three-way merge of what the game has ("ours") with what the file now gives ("theirs"). The common base is not
// stored. In its place stands a digest of each value that the file gave last time, which tells who changed a value.

/// 0 stands for a value that is absent, or at its default.
using Digest = std::uint64_t;

Digest mixBits(std::uint64_t bits);
Digest digestOf(const Hash& hash);
Digest digestOfValue(const Value& value);
Digest digestOfAll(const auto&... values)
{
    Hash hash;
    hash.addAll(values...);
    return digestOf(hash);
}

/// Of the fields in a schema, leaving the name aside.
template <class T> Digest digestOfFields(const T& owner)
{
    Hash hash;
    for (const BoundField<T>& each : T::schema())
        if (const Value value = each.get(owner); each.name != "name" && value != each.initial)
            hash.addAll(each.name, digestOfValue(value));
    return digestOf(hash);
}

/// A set of digests, each cut to six bytes, as a record stores them.
class Digests {
public:
    Digests() = default;
    /// Reads what `text` gives.
    explicit Digests(const std::string& text);

    void add(Digest digest) { m_all.insert(digest & kept); }
    bool contains(Digest digest) const { return m_all.contains(digest & kept); }
    std::size_t sharedWith(const Digests& other) const;
    /// One digest of the whole set.
    Digest sum() const;
    std::string text() const;

private:
    static constexpr unsigned bytesKept = 6;
    static constexpr Digest kept = (Digest{1} << 8 * bytesKept) - 1;

    std::unordered_set<Digest> m_all;
};

/// Whose value is kept when both have changed it.
enum class Winner { File, Designer };

enum class MergeSide { Ours, Theirs };

/// What the merge of one item is given, and what it finds.
struct MergeState {
    Digests base;
    /// What rules name, and so must stay though the file has dropped it.
    const NamedItems* needed = nullptr;
    /// What the last import made or used, as far as the game still has it.
    const NamedItems* known = nullptr;
    /// The games whose tilesets number the tiles in our cells, and in the file's.
    const Game* ours = nullptr;
    const Game* theirs = nullptr;

    /// The base of the next merge.
    Digests next;
    /// The conflicts that the file won, and those that the designer won.
    std::set<std::string> overwritten;
    std::set<std::string> kept;
};

/// Merges the values of an item, or of something within it.
class Merge {
public:
    explicit Merge(MergeState& state) : m_state(&state) {}

    /// The merge of a piece of the item, by its keys in the last import and in this. `title` names its conflicts.
    Merge within(Digest keyThen, Digest keyNow, const std::string& title = {}) const;
    Merge within(Digest key, const std::string& title = {}) const { return within(key, key, title); }

    /// Whether the file gave this value last time.
    bool baseHas(std::string_view key, Digest value = 1) const;
    /// Records that the file gives this value now.
    void addToNextBase(std::string_view key, Digest value = 1) const;
    /// Records their value, and returns whether it is to replace ours. `what` names the value in a conflict.
    bool takesTheirs(std::string_view key, Digest ours, Digest theirs, Winner winner, const std::string& what) const;
    void noteConflict(Winner winner, const std::string& what) const;

    bool isNeeded(RefKind kind, const std::string& name) const;
    bool isNewType(const std::string& name) const;
    /// Null if unknown.
    const Tileset* tileset(MergeSide side, const std::string& name) const;

    /// The fields of a schema, apart from the name. The designer wins those that `fileWins` does not list.
    template <class T> void fields(T& ours, const T& theirs, const Names& fileWins = {}) const
    {
        for (const BoundField<T>& each : T::schema()) {
            if (each.name == "name" || each.name == "tags")
                continue;
            const auto digest = [&](const Value& value) { return value == each.initial ? 0 : digestOfValue(value); };
            const Value value = each.get(theirs);
            if (takesTheirs(each.name, digest(each.get(ours)), digest(value),
                            contains(fileWins, each.name) ? Winner::File : Winner::Designer,
                            each.translatedLabel.empty() ? each.name : each.translatedLabel))
                each.set(ours, value);
        }
    }
    void tags(Names& ours, const Names& theirs) const;
    /// With `keepsNeeded`, one that rules name stays.
    void variables(Variables& ours, const Variables& theirs, bool keepsNeeded = false) const;

    /// Sorts a list by the file's order, if that has changed. `rank` gives each element's place in the file, or -1 for
    /// the designer's own, which stay where they are.
    template <class T> void order(std::vector<T>& ours, const std::vector<int>& rank, const Names& theirs) const
    {
        const Digest now = digestOfAll(join(theirs, "\n"));
        addToNextBase("order", now);
        if (baseHas("order", now))
            return;
        std::map<int, T> sorted;
        for (std::size_t index = 0; index < ours.size(); ++index)
            if (rank[index] >= 0)
                sorted.emplace(rank[index], std::move(ours[index]));
        auto next = sorted.begin();
        for (std::size_t index = 0; index < ours.size(); ++index)
            if (rank[index] >= 0)
                ours[index] = std::move((next++)->second);
    }

private:
    MergeState* m_state;
    Digest m_keyThen = 0;
    Digest m_keyNow = 0;
    std::string m_title;
};

// Each keeps our name, rules and behaviours.
void mergeItem(const Merge& merge, Image& ours, const Image& theirs);
void mergeItem(const Merge& merge, Sound& ours, const Sound& theirs);
void mergeItem(const Merge& merge, Font& ours, const Font& theirs);
void mergeItem(const Merge& merge, Drawing& ours, const Drawing& theirs);
void mergeItem(const Merge& merge, SpriteType& ours, const SpriteType& theirs);
void mergeItem(const Merge& merge, Tileset& ours, const Tileset& theirs);
void mergeItem(const Merge& merge, Level& ours, const Level& theirs);

void mergeRoutes(const Merge& merge, std::vector<Route>& ours, const std::vector<Route>& theirs);

/// A tile's column and row, which unlike its number stay the same when a sheet grows.
Cell placeOfTile(const Tileset& tileset, int number);

/// Keeps the cells of all levels on their pictures and terrains, after a merge has numbered those anew.
void followTileset(Game& game, const Tileset& before, const Tileset& after);

/// Merges cell by cell. `isNew` is for a layer that the file did not have last time, and erases no cell.
void mergeCells(const Merge& merge, TileGrid& ours, const TileGrid& theirs, bool isNew);
Digest digestOfCells(const Merge& merge, MergeSide side, const TileGrid& grid);
/// Whether the file gave any row of these last time.
bool baseHasAnyRow(const Merge& merge, MergeSide side, const TileGrid& grid);

} // namespace brickloop
