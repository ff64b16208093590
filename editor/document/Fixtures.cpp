#include "editor/document/Fixtures.h"

#include "gamecore/catalog/Catalog.h"

namespace brickloop {

namespace {

bool namesAnInput(Role role, const Block& block)
{
    const BlockInfo* info = standardCatalog().find(role, block.kind);
    return info && std::ranges::any_of(info->fields, [&](const Field& field) {
               return field.refers == RefKind::Input && !block.text(field.name).empty();
           });
}

bool obeysInput(const SpriteType& type)
{
    return std::ranges::any_of(type.behaviours,
                               [](const Block& behaviour) {
                                   return behaviour.kind == "follow-pointer" ||
                                          namesAnInput(Role::Behaviour, behaviour);
                               }) ||
           std::ranges::any_of(type.rules, [](const Rule& rule) { return namesAnInput(Role::Trigger, rule.trigger); });
}

} // namespace

Fixtures::Fixtures(const Game& game, const Level& level) : m_view(game.viewSize())
{
    std::map<std::string, int> counts;
    for (const Shared<SpriteType>& type : game.types) {
        m_sizes[type->name] = game.frameOf(*type).size();
        if (obeysInput(*type))
            counts[type->name] = 0;
    }
    for (const Layer& layer : level.layers)
        for (const Shared<PlacementList::Chunk>& chunk : layer.placements.chunks())
            for (const std::string& type : chunk->types)
                if (const auto count = counts.find(type); count != counts.end())
                    count->second += static_cast<int>(std::ranges::count(chunk->items, type, &Placement::type));
    // More of one type than this are a crowd that listens to a key, and not the player.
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

std::optional<int> slidingAxisOf(const SpriteType& type)
{
    bool sideways = false;
    bool upAndDown = false;
    for (const Block& behaviour : type.behaviours) {
        const auto has = [&](const char* name) { return !behaviour.text(name).empty(); };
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
