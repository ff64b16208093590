#include "editor/tutorial/GameAsJson.h"

#include "gamecore/format/GameJson.h"
#include "gamecore/storage/AssetFiles.h"

namespace brickloop {

Result<GameAsJson> GameAsJson::of(Game game)
{
    game.tutorial = {};
    assignAssetPaths(game);
    return parseJson(writeGameJson(game)).map([&](Json json) { return GameAsJson{std::move(json), assetsOf(game)}; });
}

Result<Game> GameAsJson::toGame() const
{
    return readGameJson(json.dump(), [&](const std::string& path) {
        const auto found = files.find(path);
        return found == files.end() ? nullptr : found->second;
    });
}

Json identityOf(const Json& item)
{
    // Only plain values, since anything else in a pattern could be an operator.
    const auto take = [](const Json& owner, std::initializer_list<const char*> keys) {
        Json identity = Json::object();
        for (const char* key : keys)
            identity[key] = owner.contains(key) && owner[key].is_primitive() ? owner[key] : Json();
        return identity;
    };
    if (item.contains("type") && !item.contains("kind") && !item.contains("name"))
        return take(item, {"x", "y"});
    if (item.contains("when"))
        return Json::object({{"when", take(item["when"], {"kind"})}});
    if (item.contains("property"))
        return take(item, {"part", "property"});
    for (const char* key : {"name", "shared", "kind", "tile", "time"})
        if (item.contains(key))
            return take(item, {key});
    return Json::object();
}

} // namespace brickloop
