#include "gamecore/format/GameJson.h"
#include "gamecore/format/ValueJson.h"
#include "gamecore/model/SharedLayers.h"

namespace brickloop {

namespace {

class GameWriter {
public:
    explicit GameWriter(const Catalog& catalog) : m_catalog(catalog) {}

    Json write(const Game& game) const
    {
        Json json = writeFields(game, {{"format", formatVersion}});
        variables(json, game.variables);
        list(json, "inputs", game.inputs);
        list(json, "images", game.images);
        list(json, "sounds", game.sounds);
        list(json, "drawings", game.drawings);
        list(json, "types", game.types);
        list(json, "rules", game.rules);
        for (const Layer* layer : sharedLayers(game))
            json["layers"].push_back(write(*layer));
        list(json, "levels", game.levels);
        list(json, "replays", game.replays);
        return json;
    }

private:
    template <class List> void list(Json& json, const char* key, const List& items) const
    {
        for (const auto& item : items)
            json[key].push_back(write(unshared(item)));
    }

    static void variables(Json& json, const Variables& values, const char* key = "variables")
    {
        for (const auto& [name, value] : values)
            json[key][name] = value;
    }

    template <class T> static Json write(const T& plain) { return writeFields(plain); }

    static Json write(const Image& image) { return {{"name", image.name}, {"file", image.file.path}}; }

    static Json write(const Sound& sound)
    {
        if (sound.recipe)
            return {{"name", sound.name}, {"recipe", writeFields(*sound.recipe)}};
        return {{"name", sound.name}, {"file", sound.file.path}};
    }

    Json write(const Drawing& drawing) const
    {
        Json json = writeFields(drawing);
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

    Json write(const SpriteType& type) const
    {
        Json json = writeFields(type);
        if (type.shape != Shape())
            json["shape"] = writeFields(type.shape);
        variables(json, type.variables);
        for (const Block& behaviour : type.behaviours)
            json["behaviours"].push_back(block(behaviour, Role::Behaviour));
        list(json, "rules", type.rules);
        return json;
    }

    Json write(const Rule& rule) const
    {
        // In the order that the rule reads.
        Json json = writeFields(Rule{.subject = rule.subject, .note = rule.note});
        json["when"] = block(rule.trigger, Role::Trigger);
        json = writeFields(rule, std::move(json));
        for (const Block& action : rule.actions)
            json["do"].push_back(block(action, Role::Action));
        return json;
    }

    Json block(const Block& used, Role role) const
    {
        Json json{{"kind", used.kind}};
        if (const BlockInfo* info = m_catalog.find(role, used.kind))
            for (const Field& argument : info->fields)
                if (const Value& value = used.get(argument); value != argument.initial)
                    json[argument.name] = writeValue(value);
        return json;
    }

    Json write(const Level& level) const
    {
        Json json = writeFields(level);
        for (const Layer& layer : level.layers)
            json["layers"].push_back(layer.isShared ? Json{{"shared", layer.name}} : write(layer));
        list(json, "rules", level.rules);
        return json;
    }

    Json write(const Layer& layer) const
    {
        Json json = writeFields(layer);
        list(json, "placements", layer.placements);
        return json;
    }

    static Json write(const Placement& placement)
    {
        Json json = writeFields(placement, {{"id", placement.id}});
        variables(json, placement.variables);
        return json;
    }

    Json write(const Replay& replay) const
    {
        Json json = writeFields(replay);
        json["level"] = replay.start.level + 1;
        json["seed"] = replay.start.seed;
        variables(json, replay.start.overrides, "overrides");
        list(json, "runs", replay.runs);
        return json;
    }

    static Json write(const Replay::Run& run)
    {
        Json json{{"ticks", run.ticks}};
        if (!run.held.empty())
            json["held"] = run.held;
        if (run.pointer)
            json["pointer"] = {run.pointer->x, run.pointer->y};
        if (run.pointerDown)
            json["down"] = true;
        return json;
    }

    const Catalog& m_catalog;
};

} // namespace

std::string writeGameJson(const Game& game, const Catalog& catalog)
{
    return printJson(GameWriter(catalog).write(game));
}

} // namespace brickloop
