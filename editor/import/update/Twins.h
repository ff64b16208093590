#pragma once

#include "editor/import/update/Matching.h"
#include "gamecore/model/ItemKinds.h"
#include "gamecore/references/References.h"

namespace brickloop {

/// The name of an item that was equal to `item` when another import made it, whatever the designer has done to it
/// since. Empty if there is none. `known` are the names of this file's earlier import. Only they are candidates, unless
/// the file `shares` items with other files, as maps do.
template <class Stored>
std::string twinOf(const Game& game, const ItemKind<Stored>& items, const Stored& item, const NamedItems& known,
                   bool shares)
{
    const std::string stem = withoutNumber(unshared(item).name);
    const auto isCandidate = [&](const ImportedName& each) {
        return each.isMade() && each.kind == englishNoun(items.kind) && items.kind != RefKind::Level &&
               (known.contains({items.kind, each.name}) ||
                (shares && withoutNumber(each.original.empty() ? each.name : each.original) == stem));
    };
    for (const Shared<ImportRecord>& other : game.imports) {
        std::optional<Digest> identity;
        for (const ImportedName& each : other->names) {
            if (!isCandidate(each))
                continue;
            if (!identity) {
                Game alone;
                (alone.*items.list).push_back(item);
                for (const ImportedName& renamed : other->names)
                    if (!renamed.original.empty())
                        rename(alone, renamed.refKind(), renamed.name, renamed.original);
                identity = identityOf(unshared((alone.*items.list).front()));
            }
            if (Digests(each.digests).contains(*identity))
                return each.name;
        }
    }
    return {};
}

} // namespace brickloop
