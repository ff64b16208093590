#pragma once

#include "gamecore/base/Field.h"

namespace brickloop {

struct Game;

/// Something that an import made, or a name that what it made relies on. It never counts as a use of that name.
struct ImportedName {
    /// The `englishNoun` of its RefKind.
    std::string kind;
    std::string name;
    /// The name that the import gave it, if it has been renamed since.
    std::string original;
    /// A digest of each imported value, for telling later edits. Empty unless the import made the item.
    std::string digests;

    /// None for a kind that is unknown.
    RefKind refKind() const;
    bool isMade() const { return !digests.empty(); }

    static const Schema<ImportedName>& schema();
    bool operator==(const ImportedName&) const = default;
};

/// What came from one file, so that importing it again can update that. It holds no path, and play never reads it.
struct ImportRecord {
    std::string file;
    /// Hashes of where the file lies: on its machine, and as seen from the game.
    std::string place;
    std::string placeFromGame;
    std::vector<ImportedName> names;

    static const Schema<ImportRecord>& schema();
    bool operator==(const ImportRecord&) const = default;
};

void renameInImports(Game& game, RefKind kind, const std::string& from, const std::string& to);

/// Drops the records of deleted items, so that a later item of the same name does not count as imported.
void forgetDeletedImports(Game& game);

} // namespace brickloop
