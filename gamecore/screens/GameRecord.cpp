#include "gamecore/screens/GameRecord.h"

#include "gamecore/base/Hash.h"
#include "gamecore/format/VariableJson.h"

namespace brickloop {

namespace {

std::string idOf(const Game& game)
{
    return game.id.empty() ? idFromNames(game.title, namesOf(game.levels)) : game.id;
}

/// Hashed, since an id is any text.
std::string storeKeyOf(const Game& game)
{
    Hash hash;
    hash.add(idOf(game));
    return "game-" + hash.hex();
}

/// The key under which each level is stored: how many earlier levels share its name, and that name.
Names levelKeysOf(const Game& game)
{
    Names keys;
    std::map<std::string_view, int> seen;
    for (const Shared<Level>& level : game.levels)
        keys.push_back(fmt::format("{}:{}", seen[level->name]++, level->name));
    return keys;
}

Variables readDeclaredVariables(const JsonNode& owner, const char* key, const Game& game)
{
    Variables variables = readVariables(owner, key);
    std::erase_if(variables, [&](const auto& entry) {
        const auto declared = game.variables.find(entry.first);
        return declared == game.variables.end() || declared->second.type != entry.second.type || !entry.second.check();
    });
    return variables;
}

void readRecord(const JsonNode& root, const Game& game, GameRecord& record)
{
    const Names levels = levelKeysOf(game);
    const auto section = [&](const char* key, const std::function<void(const JsonNode&)>& read) {
        try {
            if (const std::optional<JsonNode> node = root.find(key))
                read(*node);
        } catch (const FormatError&) {
            return; // The other sections may still be whole.
        }
    };
    section("scores", [&](const JsonNode& list) {
        list.forEachItem(
            [&](const JsonNode& item) { record.addScore({item.at("score").number(), item.at("date").text()}); });
    });
    section("levels", [&](const JsonNode& list) {
        list.forEachItem([&](const JsonNode& item) {
            if (const int level = indexOf(levels, item.at("level").text()); level >= 0)
                record.levels[level] = {item.at("ticks").integer(0, std::numeric_limits<int>::max()),
                                        item.at("score").number()};
        });
    });
    section("saved", [&](const JsonNode&) {
        record.saved = readDeclaredVariables(root, "saved", game);
        std::erase_if(record.saved, [&](const auto& entry) { return !game.variables.at(entry.first).isSaved; });
    });
    section("continue", [&](const JsonNode& node) {
        if (const int level = indexOf(levels, node.at("level").text()); level >= 0)
            record.continueFrom = Start{.level = level, .overrides = readDeclaredVariables(node, "variables", game)};
    });
    section("keys", [&](const JsonNode& node) {
        node.forEachMember([&](const std::string& name, const JsonNode& list) {
            Names keys;
            list.forEachItem([&](const JsonNode& item) { keys.push_back(item.text()); });
            if (const int button = buttonNamed(game, name); button >= 0)
                record.keys[button] = keys;
        });
    });
}

} // namespace

int GameRecord::addScore(const HighScore& entry)
{
    const auto place = std::ranges::count_if(scores, [&](const HighScore& each) { return each.score >= entry.score; });
    if (place >= keptScores || entry.score <= 0)
        return -1;
    scores.insert(scores.begin() + place, entry);
    scores.resize(std::min<std::size_t>(scores.size(), keptScores));
    return static_cast<int>(place);
}

Keymap GameRecord::keymap(const Game& game) const
{
    Keymap keymap = keymapOf(game);
    for (const auto& [button, own] : keys)
        keymap.at(button) = own;
    return keymap;
}

GameRecord GameRecord::load(const ScreenHost& host, const Game& game)
{
    GameRecord record;
    if (const Result<Json> json = parseJson(host.read(storeKeyOf(game))))
        readRecord(JsonNode(*json), game, record);
    else
        for (const HighScore& entry : host.legacyScores(idOf(game)))
            record.addScore(entry);
    return record;
}

void GameRecord::save(ScreenHost& host, const Game& game) const
{
    const Names levelKeys = levelKeysOf(game);
    Json json = Json::object();
    for (const auto& [score, date] : scores)
        json["scores"].push_back({{"score", score}, {"date", date}});
    for (const auto& [level, best] : levels)
        json["levels"].push_back({{"level", levelKeys[level]}, {"ticks", best.ticks}, {"score", best.score}});
    writeVariables(json, saved, "saved");
    if (continueFrom) {
        json["continue"] = {{"level", levelKeys[continueFrom->level]}};
        writeVariables(json["continue"], continueFrom->overrides);
    }
    for (const auto& [button, own] : keys)
        json["keys"][nameOfButton(game, button)] = own;
    host.write(storeKeyOf(game), json.dump(-1, ' ', false, Json::error_handler_t::replace));
}

} // namespace brickloop
