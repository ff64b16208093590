#pragma once

#include "gamecore/model/Game.h"

#include <set>

namespace brickloop {

/// Tells a level's fixtures from the sprites that are painted into it. Fixtures are the sprites that the player
/// controls, and those that span the view, such as a backdrop or a ceiling.
class Fixtures {
public:
    Fixtures(const Game& game, const Level& level);

    bool includes(const Placement& placement) const;
    /// A quick test: false only if none of the chunk's placements is a fixture.
    bool mayInclude(const PlacementList::Chunk& chunk) const;

private:
    Vec2 m_view;
    std::set<std::string> m_players;
    /// The size of each type's frame.
    std::unordered_map<std::string, Vec2> m_sizes;
};

/// For a type that only ever slides along one axis, as a paddle does: 0 for sideways, and 1 for up and down.
std::optional<int> slidingAxisOf(const Game& game, const std::string& type);

} // namespace brickloop
