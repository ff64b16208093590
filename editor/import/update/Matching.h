#pragma once

#include "editor/import/update/Merge.h"

namespace brickloop {

template <class T>
concept Mergeable = requires(const Merge& merge, T item) { mergeItem(merge, item, item); };

/// What a record keeps of an item that a file has just given. A level needs the `game` that has its tilesets.
template <Mergeable T> Digests digestsOf(const T& item, const Game* game = nullptr)
{
    MergeState state{.ours = game, .theirs = game};
    T copy = item;
    if constexpr (std::is_same_v<T, Level>)
        copy.layers.clear();
    mergeItem(Merge(state), copy, item);
    return std::move(state.next);
}

/// A digest of the whole item but for its name. A record keeps it among the digests.
template <Mergeable T> Digest identityOf(const T& item, const Game* game = nullptr)
{
    // A type gets a blank variable for whatever any of its sprites sets, which differs from map to map.
    if constexpr (std::is_same_v<T, SpriteType>) {
        SpriteType bare = item;
        std::erase_if(bare.variables, [](const auto& each) { return each.second.start == Datum(); });
        return digestsOf(bare, game).sum();
    } else {
        return digestsOf(item, game).sum();
    }
}

/// What a record keeps of a key that an importer gave an item.
inline Digest digestOfKey(const std::string& key)
{
    return digestOfAll("key", key);
}

/// "Coin" for "Coin 2".
std::string withoutNumber(const std::string& name);

/// An item that a file gives now.
struct Arrival {
    std::string name;
    Digest identity = 0;
    /// The name of an equal item that another import made, if any.
    std::string twin;
    /// Digests of the keys that its importer gave it.
    std::vector<Digest> keys;
    /// If so, the item is matched by its keys alone.
    bool isNamedByPlace = false;

    /// The results: the index of the earlier item that it updates, or whether the twin stands in for it.
    int earlier = -1;
    bool isTwin = false;
};

/// An item that the same file gave last time.
struct EarlierItem {
    std::string name;
    Digests digests;
    /// In the game's list.
    int index = 0;
    bool isMatched = false;
};

/// The item's index in the game's list, or -1. Of levels that share a name, the one most like what the file gave.
template <class Stored> int indexOfEarlier(const Game& game, const std::vector<Stored>& list, const EarlierItem& wanted)
{
    std::vector<int> found;
    for (int index = 0; index < std::ssize(list); ++index)
        if (unshared(list[index]).name == wanted.name)
            found.push_back(index);
    if (found.size() < 2)
        return found.empty() ? -1 : found.front();
    return std::ranges::max(
        found, {}, [&](int index) { return digestsOf(unshared(list[index]), &game).sharedWith(wanted.digests); });
}

/// Decides what each arrival is: by its keys, or else by name and content. Names alone do not tell, since importers
/// number those that are taken. `known` are the names of the earlier import, and `taken` the names that the game has.
void matchArrivals(std::vector<Arrival>& arrivals, std::vector<EarlierItem>& earlier, RefKind kind,
                   const NamedItems& known, const Names& taken);

} // namespace brickloop
