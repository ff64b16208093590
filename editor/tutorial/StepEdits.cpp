#include "editor/tutorial/StepEdits.h"

#include "editor/document/ItemEdits.h"
#include "editor/explode/Explosion.h"
#include "gamecore/format/ValueJson.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/references/References.h"
#include "gamecore/storage/GameStore.h"

namespace brickloop {

namespace {

void checkEditPath(const JsonNode& path)
{
    path.forEachItem([](const JsonNode& item) {
        if (item.json().is_object())
            checkPattern(item);
        else if (item.json().is_number())
            item.integer(0, limits::gridSide - 1);
        else
            item.text();
    });
    if (path.json().empty() || !path.json().front().is_string() || path.json().size() > limits::jsonDepth)
        path.fail(localized("A path begins with a key of the game, and has at most {} items.", limits::jsonDepth));
}

void checkChangeAtPath(const JsonNode& edit)
{
    checkEditPath(edit.at("at"));
    if (const auto items = edit.find("add")) {
        items->forEachItem([](const JsonNode& item) { item.find("name"); });
    } else if (const auto remove = edit.find("remove")) {
        if (!remove->flag())
            remove->fail(localized("Expected one of: {}.", "true"));
    } else {
        edit.at("put");
        if (const auto index = edit.find("index"))
            index->integer(0, static_cast<int>(limits::magnitude));
    }
}

/// Changes the settings that the edit names.
void readExplosionEdit(const JsonNode& edit, Explosion& settings)
{
    const JsonNode node = edit.at("settings");
    readFields(node, settings);
    node.refuseUnknownKeys();
}

} // namespace

void checkStepEdit(const JsonNode& edit)
{
    if (const auto from = edit.find("from")) {
        if (!exampleNames().contains(toQt(from->text())))
            from->fail(localized("Expected one of: {}.", fromQt(exampleNames().join(", "))));
        edit.at(edit.json().contains("tileset") ? "tileset" : "type").text();
    } else if (const auto type = edit.find("explode")) {
        type->text();
        Explosion settings;
        readExplosionEdit(edit, settings);
    } else {
        checkChangeAtPath(edit);
    }
    edit.refuseUnknownKeys();
}

StepEditor::StepEditor(const Game& game, const FileTree& files, Matcher& matcher)
    : m_tutorialFiles(files), m_matcher(matcher), m_tutorial(game.tutorial)
{
    load(game);
}

void StepEditor::load(const Game& game)
{
    m_game = valueOrThrow(GameAsJson::of(game));
    m_game.files.insert(m_tutorialFiles.begin(), m_tutorialFiles.end());
}

Game StepEditor::game()
{
    renumberPlacements();
    Game game = valueOrThrow(m_game.toGame());
    game.tutorial = m_tutorial;
    return game;
}

void StepEditor::apply(const Json& edits)
{
    for (const Json& edit : edits) {
        if (edit.contains("at")) {
            const Place before = std::exchange(m_place, {});
            if (!descend(m_game.json, edit, 0))
                m_place = before;
            continue;
        }
        // The whole game is read and written again.
        m_matcher.charge(m_game.json.dump().size());
        if (edit.contains("from"))
            copyFromExample(edit);
        else
            explode(edit);
    }
}

void StepEditor::copyFromExample(const Json& edit)
{
    const bool isTileset = edit.contains("tileset");
    const std::string name = edit[isTileset ? "tileset" : "type"];
    const std::string example = edit["from"];
    const Game source = valueOrThrow(loadGame(examplePath(toQt(example))));
    if (isTileset ? !source.tileset(name) : !source.drawing(name))
        throw FormatError(localized("The example “{}” has nothing called “{}”.", example, name));
    Game edited = game();
    Selection unused;
    if (isTileset)
        copyItemsFrom(edited, source, RefKind::Tileset, {name});
    else if (!edited.type(name))
        addTypeOf(edited, unused, copyItemsFrom(edited, source, RefKind::Drawing, {name}).at(name));
    m_place = isTileset ? Place() : Place{"types", edited.types.size() - 1};
    load(edited);
}

void StepEditor::explode(const Json& edit)
{
    const std::string name = edit["explode"];
    Game edited = game();
    const SpriteType* type = edited.type(name);
    if (!type)
        return;
    Explosion named;
    readExplosionEdit(JsonNode(edit), named);
    const std::optional<Explosion> had = explosionSettingsOf(edited, *type);
    Explosion settings = had && !edit["settings"].contains("preset") ? *had : presetExplosion(named.preset);
    readExplosionEdit(JsonNode(edit), settings);
    regenerateExplosion(edited, name, settings);
    m_place = {"types", static_cast<std::size_t>(indexByName(edited.types, name)), "explosion"};
    load(edited);
}

bool StepEditor::descend(Json& node, const Json& edit, std::size_t depth)
{
    const Json& path = edit["at"];
    if (depth == path.size())
        return changeValue(node, edit);
    return path[depth].is_string()   ? descendByKey(node, edit, depth)
           : path[depth].is_object() ? descendByPattern(node, edit, depth)
                                     : descendByIndex(node, edit, depth);
}

bool StepEditor::descendByKey(Json& node, const Json& edit, std::size_t depth)
{
    const std::string key = edit["at"][depth];
    if (!node.is_object() && !node.is_null())
        return false;
    if (depth == 0 || depth == 2)
        (depth == 0 ? m_place.list : m_place.member) = key;
    // A game leaves out what is empty, so removing may take a key away, and adding may bring one.
    if (!m_matcher.member(node, key).is_null()) {
        const bool isLast = depth + 1 == edit["at"].size();
        const bool isThere = (isLast && edit.contains("remove")) || descend(node[key], edit, depth + 1);
        if (isThere && edit.contains("remove") && (isLast || node[key].empty()))
            node.erase(key);
        return isThere;
    }
    Json added;
    if (edit.contains("remove") || !descend(added, edit, depth + 1))
        return false;
    node[key] = std::move(added);
    return true;
}

bool StepEditor::descendByPattern(Json& node, const Json& edit, std::size_t depth)
{
    const Json& pattern = edit["at"][depth];
    const bool isLast = depth + 1 == edit["at"].size();
    if (!node.is_array() && !node.is_null())
        return false;
    std::vector<std::size_t> found = m_matcher.find(pattern, node);
    if (const auto nth = pattern.value("$nth", std::size_t{0}); nth > 0)
        found = nth <= found.size() ? std::vector{found[nth - 1]} : std::vector<std::size_t>();
    if (isLast && edit.contains("remove")) {
        m_matcher.charge(found.size() * node.size() / 16);
        for (auto index = found.rbegin(); index != found.rend(); ++index)
            node.erase(*index);
        return !found.empty();
    }
    if (found.empty() && isLast && edit.contains("put")) {
        if (node.is_null())
            node = Json::array();
        found = {std::min(edit.value("index", node.size()), node.size())};
        node.insert(node.begin() + static_cast<std::ptrdiff_t>(found.front()), Json());
    }
    if (found.empty())
        return false;
    if (depth == 1)
        m_place.index = found.front();
    return descend(node[found.front()], edit, depth + 1);
}

bool StepEditor::descendByIndex(Json& node, const Json& edit, std::size_t depth)
{
    const auto index = edit["at"][depth].get<std::size_t>();
    if ((!node.is_array() && !node.is_null()) || depth + 1 < edit["at"].size() || !edit.contains("put"))
        return false;
    while (node.size() <= index) {
        m_matcher.charge(32);
        node.push_back("");
    }
    return changeValue(node[index], edit);
}

bool StepEditor::changeValue(Json& node, const Json& edit)
{
    if (edit.contains("put")) {
        node = edit["put"];
        return true;
    }
    if (!edit.contains("add") || (!node.is_array() && !node.is_null()))
        return false;
    Json missing = Json::array();
    for (const Json& item : edit["add"])
        if (m_matcher.find(identityOf(item), node).empty())
            missing.push_back(item);
    if (node.is_null())
        node = Json::array();
    node.insert(node.end(), missing.begin(), missing.end());
    return true;
}

void StepEditor::renumberPlacements()
{
    const auto objectsIn = [&](Json& owner, const char* key) {
        std::vector<Json*> all;
        if (m_matcher.member(owner, key).is_array())
            for (Json& item : owner[key])
                if (item.is_object())
                    all.push_back(&item);
        m_matcher.charge(all.size());
        return all;
    };
    const std::vector<Json*> shared = objectsIn(m_game.json, "layers");
    const auto resolveShared = [&](Json* layer) {
        const Json& name = m_matcher.member(*layer, "shared");
        const auto found = std::ranges::find_if(
            shared, [&](const Json* each) { return name.is_string() && m_matcher.member(*each, "name") == name; });
        return found == shared.end() ? layer : *found;
    };
    double highest = 0;
    std::vector<Json*> clashing;
    for (Json* level : objectsIn(m_game.json, "levels")) {
        std::set<double> ids;
        for (Json* layer : objectsIn(*level, "layers")) {
            for (Json* placement : objectsIn(*resolveShared(layer), "placements")) {
                const double id = numberIn(m_matcher.member(*placement, "id")).value_or(0);
                highest = std::max(highest, id);
                m_matcher.charge(8);
                if (!ids.insert(id).second || id == 0)
                    clashing.push_back(placement);
            }
        }
    }
    for (Json* placement : clashing)
        (*placement)["id"] = ++highest;
}

void StepEditor::selectLastEdit(const Game& game, Selection& selection) const
{
    const auto& [list, index, member] = m_place;
    if (list == "types" && index < game.types.size()) {
        selection.pickType(game, game.types[index]->name);
        selection.workspace = member == "rules" || member == "behaviours" ? Workspace::Rules : Workspace::Level;
        selection.placements.clear();
        if (member == "explosion")
            selection.subject = Subject::Explosion;
    } else if (list == "drawings" && index < game.drawings.size()) {
        selection.pickDrawing(game.drawings[index]->name, member == "storyboards" ? 0 : -1);
    } else if (list == "sounds" && index < game.sounds.size()) {
        selection.pickSound(game.sounds[index].name);
    } else if (list == "levels" && index < game.levels.size()) {
        selection.workspace = member == "rules" ? Workspace::Rules : Workspace::Level;
        selection.pickLevel(static_cast<int>(index));
        selection.layer = layerToPaint(*game.levels[index]);
    } else if (list == "rules") {
        selection.pickBlock({});
    } else if (list == "variables" || list == "inputs" || list == "title") {
        selection.enter(game, Workspace::Game);
    }
}

} // namespace brickloop
