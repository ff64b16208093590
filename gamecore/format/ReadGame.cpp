#include "gamecore/format/GameJson.h"
#include "gamecore/format/Migrations.h"
#include "gamecore/format/RunsJson.h"
#include "gamecore/format/TileJson.h"
#include "gamecore/format/ValueJson.h"
#include "gamecore/format/VariableJson.h"
#include "gamecore/model/Inheritance.h"
#include "gamecore/model/ItemKinds.h"
#include "gamecore/model/SharedLayers.h"

#include <limits>
#include <set>

namespace brickloop {

namespace {

constexpr int largestInt = std::numeric_limits<int>::max();

/// Each `read` takes the keys of one kind of object; `object` then refuses any that are left.
class GameReader {
public:
    GameReader(const AssetReader& assets, const Catalog& catalog) : m_assets(assets), m_catalog(catalog) {}

    template <class T> T object(const JsonNode& node)
    {
        T item;
        read(node, item);
        node.refuseUnknownKeys();
        return item;
    }

private:
    template <class T> void list(const JsonNode& node, const char* key, std::vector<T>& items)
    {
        using Item = std::remove_cvref_t<decltype(unshared(items.front()))>;
        node.forEachItemOf(key, [&](const JsonNode& item) { items.push_back(object<Item>(item)); });
    }

    template <class T> void read(const JsonNode& node, T& plain) { readFields(node, plain); }

    void read(const JsonNode& node, Game& game)
    {
        node.at("format").integer(formatVersion, formatVersion);
        readFields(node, game);
        game.variables = readVariables(node);
        node.forEachItemOf("saved", [&](const JsonNode& item) {
            const auto variable = game.variables.find(item.text());
            if (variable == game.variables.end() || itemType(variable->second.type) == ValueType::Sprite)
                item.fail(localized("Expected the name of a game variable that holds no sprites."));
            variable->second.isSaved = true;
        });
        list(node, "rules", game.rules);
        node.forEachItemOf("layers", [&](const JsonNode& item) {
            m_placementIds.clear();
            Layer layer = object<Layer>(item);
            layer.isShared = true;
            if (!m_sharedLayers.try_emplace(layer.name, layer).second)
                item.fail(localized("Another shared layer is called “{}” too.", layer.name));
        });
        forEachItemKind([&](const auto& items) { list(node, items.key, game.*items.list); });
        list(node, "imports", game.imports);
        if (const auto tutorial = node.find("tutorial")) {
            // Asking for a key refuses what is no object. The studio reads the rest, so a fault there stops no play.
            tutorial->find("steps");
            game.tutorial = tutorial->json().dump();
        }
        inheritWhatIsLeftOut(node, game);
        for (const Layer* used : sharedLayers(game))
            m_sharedLayers.erase(used->name);
        if (!m_sharedLayers.empty())
            node.at("layers").fail(localized("No level has the shared layer “{}”. Give it to one, or delete it.",
                                             m_sharedLayers.begin()->first));
    }

    /// What inheriting from this base counts towards the limit: 1 for each tag, variable and hundred bytes.
    static std::size_t weightOf(const SpriteType& base)
    {
        std::size_t bytes =
            base.drawing.size() + base.storyboard.size() + base.explosion.size() + join(base.tags, "").size();
        for (const auto& [name, variable] : base.variables)
            bytes += name.size() + static_cast<std::size_t>(variable.start.bytes());
        return base.tags.size() + base.variables.size() + bytes / 100;
    }

    static void inheritWhatIsLeftOut(const JsonNode& node, Game& game)
    {
        // Finding each base takes a search. A game with more types cannot play, and keeps what its file says.
        if (game.types.size() > limits::itemsOfAKind)
            return;
        std::size_t inherited = 0;
        for (const int index : linkBases(game)) {
            const Json& written = node.json()["types"][index];
            SpriteType& type = game.types[index].edit();
            const SpriteType& base = *game.type(type.base);
            inherited += weightOf(base) + base.tags.size() * type.tags.size();
            if (inherited > limits::jsonObjects)
                node.fail(localized("Types can inherit at most {} tags and variables in all.", limits::jsonObjects));
            for (const BoundField<SpriteType>& each : SpriteType::schema())
                if (isInheritable(each) && !written.contains(each.name))
                    each.set(type, each.get(base));
            if (!written.contains("shape"))
                type.shape = base.shape;
            addInherited(type, base);
        }
    }

    AssetFile file(const JsonNode& node) const
    {
        constexpr std::string_view folder = "assets/";
        const std::string path = node.text();
        const std::string name = path.starts_with(folder) ? path.substr(folder.size()) : "";
        if (name.empty() || name.starts_with('.') ||
            name.find_first_of(std::string_view("/\\:\0", 4)) != std::string::npos)
            node.fail(localized("Expected a file directly in the folder “assets”, such as \"assets/ball.png\"."));
        return {path, m_assets(path)};
    }

    void read(const JsonNode& node, Image& image)
    {
        image = {node.at("name").text(), file(node.at("file"))};
        readFields(node, image);
    }

    void read(const JsonNode& node, Font& font) { font = {node.at("name").text(), file(node.at("file"))}; }

    static void read(const JsonNode& node, Tileset& tileset) { readTileset(node, tileset); }

    void read(const JsonNode& node, ImportRecord& record)
    {
        readFields(node, record);
        list(node, "names", record.names);
    }

    void read(const JsonNode& node, Sound& sound)
    {
        sound.name = node.at("name").text();
        if (const auto recipe = node.find("recipe"))
            sound.recipe = object<Recipe>(*recipe);
        else
            sound.file = file(node.at("file"));
    }

    void read(const JsonNode& node, Drawing& drawing)
    {
        readFields(node, drawing);
        list(node, "parts", drawing.parts);
        list(node, "storyboards", drawing.storyboards);
        if (const auto explosion = node.find("explosion"))
            drawing.explosion = object<Explosion>(*explosion);
    }

    void read(const JsonNode& node, Explosion& explosion)
    {
        readFields(node, explosion);
        list(node, "layers", explosion.layers);
        if (explosion.layers.size() > limits::explosionLayers)
            node.fail(localized("An explosion can have at most {} layers.", limits::explosionLayers));
    }

    void read(const JsonNode& node, Part& part)
    {
        if (++m_parts > limits::parts)
            node.fail(localized("A game can have at most {} parts.", limits::parts));
        readFields(node, part);
        list(node, "children", part.children);
    }

    void read(const JsonNode& node, Storyboard& storyboard)
    {
        readFields(node, storyboard);
        readFields(node, storyboard.timing);
        list(node, "tracks", storyboard.tracks);
        list(node, "cues", storyboard.cues);
    }

    void read(const JsonNode& node, Track& track)
    {
        track.part = node.at("part").text();
        track.property = node.at("property").text();
        const Field* property = findField<Part>(track.property);
        if (!property || !property->animatable)
            node.fail(localized("“{}” is no property that can be animated.", track.property));
        readFields(node, track.timing);
        readFields(node, track);
        list(node, "groups", track.groups);
        if (const auto keys = node.find("keys"))
            track.keys.reserve(keys->json().size());
        node.forEachItemOf("keys", [&](const JsonNode& item) {
            Keyframe& key = track.keys.emplace_back();
            readFields(item, key);
            key.value = readValue(item.at("value"), *property);
            item.refuseUnknownKeys();
        });
        std::ranges::stable_sort(track.keys, {}, &Keyframe::time);
    }

    void read(const JsonNode& node, SpriteType& type)
    {
        readFields(node, type);
        if (const auto shape = node.find("shape"))
            type.shape = object<Shape>(*shape);
        type.variables = readVariables(node);
        type.behaviours = blocks(node, "behaviours", Role::Behaviour);
        list(node, "rules", type.rules);
    }

    void read(const JsonNode& node, CustomAction& custom)
    {
        readFields(node, custom);
        list(node, "parameters", custom.parameters);
        custom.actions = blocks(node, "do", Role::Action);
    }

    void read(const JsonNode& node, CustomBehaviour& custom)
    {
        readFields(node, custom);
        list(node, "parameters", custom.parameters);
        custom.variables = readVariables(node);
        custom.behaviours = blocks(node, "behaviours", Role::Behaviour);
        list(node, "rules", custom.rules);
    }

    void read(const JsonNode& node, Rule& rule)
    {
        readFields(node, rule);
        rule.trigger = block(node.at("when"), Role::Trigger);
        rule.actions = blocks(node, "do", Role::Action);
    }

    std::vector<Block> blocks(const JsonNode& node, const char* key, Role role) const
    {
        std::vector<Block> all;
        node.forEachItemOf(key, [&](const JsonNode& item) { all.push_back(block(item, role)); });
        return all;
    }

    /// Keeps every argument, since the custom block's definition may be missing or may have other parameters now.
    static Block customBlock(const JsonNode& node)
    {
        Block result{node.at("kind").text()};
        node.forEachMember([&](const std::string& name, const JsonNode& item) {
            Field argument;
            argument.kind = name == customTargetField ? FieldKind::Target
                            : item.json().is_object() ? FieldKind::Reference
                                                      : FieldKind::Expression;
            argument.initial = name == customTargetField ? Value(Target()) : Value(std::string());
            if (name != "kind")
                result.arguments[name] = readArgument(item, argument);
        });
        return result;
    }

    Block block(const JsonNode& node, Role role) const
    {
        Block result{node.at("kind").text()};
        if (role != Role::Trigger && customName(result.kind))
            return customBlock(node);
        const BlockInfo* info = m_catalog.find(role, result.kind);
        if (!info)
            node.fail(localized("There is no {} “{}”.{}", noun(role), result.kind,
                                didYouMean(result.kind, m_catalog.kinds(role))));
        for (const Field& argument : info->fields)
            if (const auto found = node.find(argument.name.c_str()))
                result.set(argument, readArgument(*found, argument));
        if (info->branches != Branches::None)
            result.body = blocks(node, "do", Role::Action);
        if (info->branches == Branches::BodyAndOtherwise)
            result.otherwise = blocks(node, "else", Role::Action);
        node.refuseUnknownKeys();
        return result;
    }

    void read(const JsonNode& node, Level& level)
    {
        m_placementIds.clear();
        readFields(node, level);
        node.forEachItemOf("layers", [&](const JsonNode& item) {
            level.layers.push_back(item.json().contains("shared") ? sharedLayer(item, level) : object<Layer>(item));
        });
        list(node, "routes", level.routes);
        list(node, "rules", level.rules);
    }

    Layer sharedLayer(const JsonNode& node, const Level& level)
    {
        const std::string name = node.at("shared").text();
        node.refuseUnknownKeys();
        const auto found = m_sharedLayers.find(name);
        if (found == m_sharedLayers.end())
            node.fail(localized("There is no shared layer “{}”.", name));
        if (indexOfSharedLayer(level, name) >= 0)
            node.fail(localized("This level has the shared layer “{}” twice.", name));
        m_sharedPlacements += found->second.placements.size();
        if (m_sharedPlacements > limits::sharedPlacements)
            node.fail(localized("Shared layers, counted once for each level, can have at most {} placements.",
                                limits::sharedPlacements));
        for (const Placement& placement : found->second.placements)
            claimId(node, placement.id);
        return found->second;
    }

    void claimId(const JsonNode& node, int id)
    {
        // Ids mostly ascend.
        const std::size_t known = m_placementIds.size();
        m_placementIds.insert(m_placementIds.end(), id);
        if (m_placementIds.size() == known)
            node.fail(localized("Another placement of this level has the id {}.", id));
    }

    void read(const JsonNode& node, Layer& layer)
    {
        readFields(node, layer);
        layer.cells = readCells(node, m_chunksLeft);
        node.forEachItemOf("placements",
                           [&](const JsonNode& item) { layer.placements.append(object<Placement>(item)); });
    }

    void read(const JsonNode& node, Placement& placement)
    {
        placement.id = node.at("id").integer(1, static_cast<int>(limits::magnitude));
        claimId(node, placement.id);
        readFields(node, placement);
        placement.variables = readVariables(node);
    }

    void read(const JsonNode& node, Replay& replay)
    {
        readFields(node, replay);
        replay.start = {node.at("level").integer(1, largestInt) - 1,
                        node.at("seed").integer(-largestInt - 1, largestInt), readVariables(node, "overrides")};
        if (const auto runs = node.find("runs"))
            replay.runs = readRuns(*runs);
    }

    const AssetReader& m_assets;
    const Catalog& m_catalog;
    std::set<int> m_placementIds;
    std::map<std::string, Layer> m_sharedLayers;
    std::size_t m_sharedPlacements = 0;
    std::size_t m_chunksLeft = limits::tileChunks;
    int m_parts = 0;
};

} // namespace

Result<Game> readGameJson(std::string_view text, const AssetReader& assets, const Catalog& catalog)
{
    Result<Json> json = parseJson(text);
    if (!json)
        return failure(json.error());
    try {
        migrate(*json);
        return GameReader(assets, catalog).object<Game>(JsonNode(*json));
    } catch (const FormatError& error) {
        return failure(std::string(error.what()));
    }
}

} // namespace brickloop
