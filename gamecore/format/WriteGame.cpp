#include "gamecore/format/GameJson.h"
#include "gamecore/format/RunsJson.h"
#include "gamecore/format/TileJson.h"
#include "gamecore/format/ValueJson.h"
#include "gamecore/format/VariableJson.h"
#include "gamecore/model/Inheritance.h"
#include "gamecore/model/ItemKinds.h"
#include "gamecore/model/SharedLayers.h"

namespace brickloop {

namespace {

class GameWriter {
public:
    GameWriter(const Game& game, const Catalog& catalog) : m_game(game), m_catalog(catalog) {}

    Json write(const Game& game) const
    {
        Json json = writeFields(game, {{"format", formatVersion}});
        writeVariables(json, game.variables);
        for (const auto& [name, variable] : game.variables)
            if (variable.isSaved)
                json["saved"].push_back(name);
        forEachItemKind([&](const auto& items) {
            // What all levels share stands before them.
            if (items.kind == RefKind::Level) {
                list(json, "rules", game.rules);
                for (const Layer* layer : sharedLayers(game))
                    json["layers"].push_back(write(*layer, rowsOfShared(layer->name)));
            }
            list(json, items.key, game.*items.list);
        });
        list(json, "imports", game.imports);
        if (Result<Json> tutorial = game.tutorial->empty() ? Json() : parseJson(*game.tutorial);
            tutorial && tutorial->is_object())
            json["tutorial"] = std::move(*tutorial);
        return json;
    }

private:
    template <class List> void list(Json& json, const char* key, const List& items) const
    {
        for (const auto& item : items)
            json[key].push_back(write(unshared(item)));
    }

    template <class T> static Json write(const T& plain) { return writeFields(plain); }

    static Json write(const Image& image)
    {
        return writeFields(image, {{"name", image.name}, {"file", image.file.path}});
    }
    static Json write(const Font& font) { return {{"name", font.name}, {"file", font.file.path}}; }

    static Json write(const Tileset& tileset) { return writeTileset(tileset); }

    Json write(const ImportRecord& record) const
    {
        Json json = writeFields(record);
        list(json, "names", record.names);
        return json;
    }

    static Json write(const Sound& sound)
    {
        if (sound.recipe)
            return {{"name", sound.name}, {"recipe", writeFields(*sound.recipe)}};
        return {{"name", sound.name}, {"file", sound.file.path}};
    }

    Json write(const Drawing& drawing) const
    {
        Json json = writeFields(drawing);
        if (drawing.explosion) {
            json["explosion"] = writeFields(*drawing.explosion);
            list(json["explosion"], "layers", drawing.explosion->layers);
        }
        list(json, "parts", drawing.parts);
        list(json, "storyboards", drawing.storyboards);
        return json;
    }

    Json write(const Part& part) const
    {
        Json json = writeFields(part);
        list(json, "children", part.children);
        return json;
    }

    Json write(const Storyboard& storyboard) const
    {
        Json json = writeFields(storyboard.timing, writeFields(storyboard));
        list(json, "tracks", storyboard.tracks);
        list(json, "cues", storyboard.cues);
        return json;
    }

    Json write(const Track& track) const
    {
        Json json = writeFields(track.timing, {{"part", track.part}, {"property", track.property}});
        json = writeFields(track, std::move(json));
        list(json, "groups", track.groups);
        list(json, "keys", track.keys);
        return json;
    }

    static Json write(const Keyframe& key)
    {
        return writeFields(key, {{"time", key.time}, {"value", writeValue(key.value)}});
    }

    /// Leaves out what it inherits, or else what is at its default.
    Json write(SpriteType type) const
    {
        const SpriteType none;
        const SpriteType* found = baseOf(m_game, type);
        const SpriteType& base = found ? *found : none;
        std::erase_if(type.tags, [&](const std::string& tag) { return contains(base.tags, tag); });
        std::erase_if(type.variables, [&](const auto& own) {
            return base.variables.contains(own.first) && base.variables.at(own.first) == own.second;
        });

        Json json = Json::object();
        for (const BoundField<SpriteType>& each : SpriteType::schema())
            if (const Value value = each.get(type); value != each.get(isInheritable(each) ? base : none))
                json[each.name] = writeValue(value);
        if (type.shape != base.shape)
            json["shape"] = writeFields(type.shape);
        writeVariables(json, type.variables);
        blocks(json, "behaviours", type.behaviours, Role::Behaviour);
        list(json, "rules", type.rules);
        return json;
    }

    Json write(const CustomAction& custom) const
    {
        Json json = writeFields(custom);
        list(json, "parameters", custom.parameters);
        blocks(json, "do", custom.actions, Role::Action);
        return json;
    }

    Json write(const CustomBehaviour& custom) const
    {
        Json json = writeFields(custom);
        list(json, "parameters", custom.parameters);
        writeVariables(json, custom.variables);
        blocks(json, "behaviours", custom.behaviours, Role::Behaviour);
        list(json, "rules", custom.rules);
        return json;
    }

    Json write(const Rule& rule) const
    {
        // In the order that the rule reads.
        Json json = writeFields(Rule{.subject = rule.subject, .note = rule.note});
        json["when"] = block(rule.trigger, Role::Trigger);
        json = writeFields(rule, std::move(json));
        blocks(json, "do", rule.actions, Role::Action);
        return json;
    }

    void blocks(Json& json, const char* key, const std::vector<Block>& all, Role role) const
    {
        for (const Block& each : all)
            json[key].push_back(block(each, role));
    }

    Json block(const Block& used, Role role) const
    {
        Json json{{"kind", used.kind}};
        if (const BlockInfo* info = m_catalog.find(role, used.kind))
            for (const Field& argument : info->fields)
                if (const Value& value = used.get(argument); value != argument.initial)
                    json[argument.name] = writeValue(value);
        if (customName(used.kind))
            for (const auto& [name, value] : used.arguments)
                json[name] = writeValue(value);
        blocks(json, "do", used.body, Role::Action);
        blocks(json, "else", used.otherwise, Role::Action);
        return json;
    }

    Json write(const Level& level) const
    {
        Json json = writeFields(level);
        for (const Layer& layer : level.layers)
            json["layers"].push_back(layer.isShared ? Json{{"shared", layer.name}}
                                                    : write(layer, level.cellsOf(layer).bottom));
        list(json, "routes", level.routes);
        list(json, "rules", level.rules);
        return json;
    }

    int rowsOfShared(const std::string& name) const
    {
        int rows = 0;
        for (const Shared<Level>& level : m_game.levels)
            if (const int index = indexOfSharedLayer(*level, name); index >= 0)
                rows = std::max(rows, level->cellsOf(level->layers[index]).bottom);
        return rows;
    }

    Json write(const Layer& layer, int rows) const
    {
        Json json = writeFields(layer);
        rows = layer.cells.tilesets.empty() ? 0 : std::clamp(rows, 0, m_paddingLeft);
        m_paddingLeft -= rows;
        writeCells(json, layer.cells, rows);
        list(json, "placements", layer.placements);
        return json;
    }

    static Json write(const Placement& placement)
    {
        Json json = writeFields(placement, {{"id", placement.id}});
        writeVariables(json, placement.variables);
        return json;
    }

    Json write(const Replay& replay) const
    {
        Json json = writeFields(replay);
        json["level"] = replay.start.level + 1;
        json["seed"] = replay.start.seed;
        writeVariables(json, replay.start.overrides, "overrides");
        if (!replay.runs.empty())
            json["runs"] = writeRuns(replay.runs);
        return json;
    }

    const Game& m_game;
    const Catalog& m_catalog;
    /// Rows that layers may still be padded to. Thousands of tall and empty levels would otherwise fill the file.
    mutable int m_paddingLeft = 200'000;
};

} // namespace

std::string writeGameJson(const Game& game, const Catalog& catalog)
{
    return printJson(GameWriter(game, catalog).write(game));
}

} // namespace brickloop
