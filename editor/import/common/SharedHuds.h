#pragma once

#include "editor/import/common/Job.h"

namespace brickloop {

/// The game's shared HUD layers, which each imported level gets.
class SharedHuds {
public:
    explicit SharedHuds(const Game& game);

    /// A name that neither a shared HUD nor a layer of the level has.
    std::string unusedLayerName(const Level& level, const std::string& wanted) const;
    /// The ids of the HUDs' sprites, which the level's own sprites must avoid.
    std::set<int> ids() const;
    /// Adds the HUDs in front, or an empty HUD if there are none. Fails at `origin` past the limit of layers.
    void addTo(Level& level, const Origin& origin) const;

private:
    std::vector<Layer> m_layers;
};

} // namespace brickloop
