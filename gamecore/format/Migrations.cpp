#include "gamecore/format/Migrations.h"

#include "gamecore/format/ExplosionMigration.h"
#include "gamecore/format/GameJson.h"
#include "gamecore/format/JsonNode.h"
#include "gamecore/format/TileMigration.h"

#include <set>

namespace brickloop {

namespace {

/// Format 1 copied the HUD into each new level. Copies that are still alike become one shared layer.
void shareHuds(Json& game)
{
    struct Copies {
        std::vector<Json*> layers;
        const Json* lastLevel = nullptr;
    };
    // By the layer's text without its ids.
    std::map<std::string, Copies> alike;
    double highestId = 0;
    forEachObjectIn(game, "levels", [&](Json& level) {
        forEachObjectIn(level, "layers", [&](Json& layer) {
            forEachObjectIn(layer, "placements", [&](const Json& placement) {
                if (const auto id = placement.find("id"); id != placement.end() && id->is_number())
                    highestId = std::max(highestId, id->get<double>());
            });
            if (layer.value("kind", Json()) != "hud" || !layer.value("name", Json()).is_string())
                return;
            Json bare = layer;
            forEachObjectIn(bare, "placements", [](Json& placement) { placement.erase("id"); });
            if (Copies& copies = alike[bare.dump()]; std::exchange(copies.lastLevel, &level) != &level)
                copies.layers.push_back(&layer);
        });
    });
    if (game.contains("layers") || highestId > limits::magnitude - limits::jsonObjects)
        return;

    Json shared = Json::array();
    std::set<std::string> names;
    int id = static_cast<int>(highestId);
    for (const auto& [text, copies] : alike) {
        const std::string name = copies.layers.front()->at("name");
        if (copies.layers.size() < 2 || !names.insert(name).second)
            continue;
        shared.push_back(*copies.layers.front());
        forEachObjectIn(shared.back(), "placements", [&](Json& placement) { placement["id"] = ++id; });
        for (Json* layer : copies.layers)
            *layer = {{"shared", name}};
    }
    game["layers"] = std::move(shared);
}

void migrateFrom1(Json& game)
{
    migrateTileLayers(game);
    shareHuds(game);
    migrateExplosions(game);
    Names levels;
    forEachObjectIn(game, "levels", [&](const Json& level) { levels.push_back(textIn(level, "name")); });
    game["id"] = idFromNames(textIn(game, "title"), levels);
}

/// The first turns format 1 into format 2.
constexpr std::array migrationSteps{migrateFrom1};
static_assert(migrationSteps.size() + 1 == formatVersion);

} // namespace

void migrate(Json& game)
{
    const JsonNode root(game);
    const int version = root.at("format").integer(1, std::numeric_limits<int>::max());
    if (version > formatVersion)
        root.fail(localized("This game is in format {}, from a newer Brickloop. This one reads up to format {}.",
                            version, formatVersion));
    for (int from = version; from < formatVersion; ++from)
        migrationSteps.at(from - 1)(game);
    game["format"] = formatVersion;
}

} // namespace brickloop
