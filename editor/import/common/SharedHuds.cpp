#include "editor/import/common/SharedHuds.h"

#include "editor/import/common/Levels.h"
#include "gamecore/model/SharedLayers.h"

namespace brickloop {

SharedHuds::SharedHuds(const Game& game)
{
    for (const Layer* shared : sharedLayers(game))
        if (shared->kind == Layer::Kind::Hud)
            m_layers.push_back(*shared);
}

std::string SharedHuds::unusedLayerName(const Level& level, const std::string& wanted) const
{
    return unusedName(wanted, [&](const std::string& name) {
        return indexByName(level.layers, name) >= 0 || indexByName(m_layers, name) >= 0;
    });
}

std::set<int> SharedHuds::ids() const
{
    std::set<int> ids;
    for (const Layer& hud : m_layers)
        for (const Placement& sprite : hud.placements)
            ids.insert(sprite.id);
    return ids;
}

void SharedHuds::addTo(Level& level, const Origin& origin) const
{
    if (m_layers.empty())
        level.layers.push_back({unusedLayerName(level, "HUD"), Layer::Kind::Hud});
    level.layers.insert(level.layers.end(), m_layers.begin(), m_layers.end());
    checkLayerCount(level.layers.size(), origin);
}

} // namespace brickloop
