#include "gamecore/model/ImportRecord.h"

#include "gamecore/model/Game.h"

#include <set>

namespace brickloop {

RefKind ImportedName::refKind() const
{
    using enum RefKind;
    for (const RefKind each : {Input, Image, Sound, Font, Drawing, Tileset, CustomAction, CustomBehaviour, Type, Level,
                               Tag, Storyboard, Terrain, Layer, GameVariable, SpriteValue})
        if (englishNoun(each) == kind)
            return each;
    return None;
}

const Schema<ImportedName>& ImportedName::schema()
{
    static const Schema<ImportedName> fields{
        field("kind", &ImportedName::kind, "What it is, such as “sprite type”."),
        field("name", &ImportedName::name, "What the game calls it."),
        field("original", &ImportedName::original, "What the import called it, if it was renamed since."),
        field("digests", &ImportedName::digests, "Tell the values that the file gave it from later edits."),
    };
    return fields;
}

const Schema<ImportRecord>& ImportRecord::schema()
{
    static const Schema<ImportRecord> fields{
        field("file", &ImportRecord::file, "The name of the file, without its folder."),
        field("place", &ImportRecord::place, "A hash of the file's path."),
        field("placeFromGame", &ImportRecord::placeFromGame, "A hash of the way from the game to the file."),
    };
    return fields;
}

void renameInImports(Game& game, RefKind kind, const std::string& from, const std::string& to)
{
    const auto isCalled = [kind](const std::string& name) {
        return [kind, &name](const ImportedName& each) { return each.name == name && each.kind == englishNoun(kind); };
    };
    for (Shared<ImportRecord>& record : game.imports) {
        // The new name was free, so whatever had it is gone.
        if (from != to && std::ranges::any_of(record->names, isCalled(to)))
            std::erase_if(record.edit().names, isCalled(to));
        if (std::ranges::none_of(record->names, isCalled(from)))
            continue;
        ImportedName& entry = *std::ranges::find_if(record.edit().names, isCalled(from));
        const std::string original = entry.original.empty() ? from : entry.original;
        entry.name = to;
        entry.original = original == to ? "" : original;
    }
}

void forgetDeletedImports(Game& game)
{
    std::map<RefKind, std::set<std::string>> declared;
    const auto isGone = [&](const ImportedName& each) {
        const auto [names, isNew] = declared.try_emplace(each.refKind());
        if (isNew)
            for (std::string& name : game.declared(names->first))
                names->second.insert(std::move(name));
        return !names->second.contains(each.name);
    };
    for (Shared<ImportRecord>& record : game.imports)
        if (std::ranges::any_of(record->names, isGone))
            std::erase_if(record.edit().names, isGone);
    std::erase_if(game.imports, [](const Shared<ImportRecord>& record) { return record->names.empty(); });
}

} // namespace brickloop
