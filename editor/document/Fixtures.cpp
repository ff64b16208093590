#include "editor/document/Fixtures.h"

#include "editor/document/RulePlaces.h"
#include "gamecore/catalog/ActingBehaviours.h"
#include "gamecore/catalog/Catalog.h"

namespace brickloop {

namespace {

bool namesAnInput(Role role, const Block& block)
{
    const BlockInfo* info = standardCatalog().find(role, block.kind);
    return info && std::ranges::any_of(info->fields, [&](const Field& field) {
               return field.refers == RefKind::Input && block.arguments.contains(field.name);
           });
}

/// The built-in behaviours and the rules of a type, with those from its bases and custom behaviours.
struct ActingBlocks {
    ActingBlocks(const Game& game, int type)
    {
        addRules(game.types[type]->rules);
        for (const std::string& base : game.types[type]->ancestors)
            addRules(game.type(base)->rules);
        for (const Location& place : actingBehaviours(game, type)) {
            const Block& use = blockAt(game, place);
            const std::optional<std::string> name = customName(use.kind);
            if (const int custom = name ? indexByName(game.customBehaviours, *name) : -1; custom >= 0) {
                addRules(game.customBehaviours[custom]->rules);
                for (const Block& inner : game.customBehaviours[custom]->behaviours)
                    behaviours.push_back(&inner);
            } else {
                behaviours.push_back(&use);
            }
        }
    }

    void addRules(const std::vector<Rule>& rules)
    {
        for (const Rule& rule : rules)
            triggers.push_back(&rule.trigger);
    }

    bool obeysInput() const
    {
        return std::ranges::any_of(behaviours,
                                   [](const Block* behaviour) {
                                       return behaviour->kind == "follow-pointer" ||
                                              namesAnInput(Role::Behaviour, *behaviour);
                                   }) ||
               std::ranges::any_of(triggers,
                                   [](const Block* trigger) { return namesAnInput(Role::Trigger, *trigger); });
    }

    std::vector<const Block*> behaviours;
    std::vector<const Block*> triggers;
};

} // namespace

Fixtures::Fixtures(const Game& game, const Level& level) : m_view(game.viewSize())
{
    std::map<std::string, int> counts;
    for (int index = 0; index < std::ssize(game.types); ++index) {
        const Shared<SpriteType>& type = game.types[index];
        m_sizes[type->name] = game.frameOf(*type).size();
        if (ActingBlocks(game, index).obeysInput())
            counts[type->name] = 0;
    }
    for (const Layer& layer : level.layers)
        for (const Shared<PlacementList::Chunk>& chunk : layer.placements.chunks())
            for (const std::string& type : chunk->types)
                if (const auto count = counts.find(type); count != counts.end())
                    count->second += static_cast<int>(std::ranges::count(chunk->items, type, &Placement::type));
    // A type that obeys input but is placed more often than this is not a player.
    constexpr int mostPlayers = 4;
    for (const auto& [type, count] : counts)
        if (count <= mostPlayers)
            m_players.insert(type);
}

bool Fixtures::includes(const Placement& placement) const
{
    const auto size = m_sizes.find(placement.type);
    if (size == m_sizes.end())
        return false;
    const Rect bounds = placement.transform().mapBounds(Rect::around({}, size->second));
    return m_players.contains(placement.type) || bounds.width() >= m_view.x || bounds.height() >= m_view.y;
}

bool Fixtures::mayInclude(const PlacementList::Chunk& chunk) const
{
    return std::ranges::any_of(chunk.types, [&](const std::string& type) {
        const auto size = m_sizes.find(type);
        return m_players.contains(type) ||
               (size != m_sizes.end() && size->second.length() * chunk.largestScale >= std::min(m_view.x, m_view.y));
    });
}

std::optional<int> slidingAxisOf(const Game& game, const std::string& type)
{
    bool sideways = false;
    bool upAndDown = false;
    const ActingBlocks acting(game, indexByName(game.types, type));
    for (const Block* each : acting.behaviours) {
        const Block& behaviour = *each;
        const auto has = [&](const char* name) { return behaviour.arguments.contains(name); };
        if (behaviour.kind == "move-with-keys") {
            sideways = sideways || has("left") || has("right");
            upAndDown = upAndDown || has("up") || has("down");
        } else if (behaviour.kind == "follow-pointer") {
            sideways = sideways || behaviour.text("axes") != "vertical";
            upAndDown = upAndDown || behaviour.text("axes") != "horizontal";
        } else if (contains({"move", "gravity", "turn-and-thrust", "steer"}, behaviour.kind)) {
            return std::nullopt;
        }
    }
    return sideways == upAndDown ? std::nullopt : std::optional(sideways ? 0 : 1);
}

} // namespace brickloop
