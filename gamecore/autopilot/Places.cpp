#include "gamecore/autopilot/Places.h"

#include "gamecore/autopilot/Fingerprint.h"
#include "gamecore/sim/motion/CharacterState.h"

namespace brickloop {
namespace {

class PlaceKey {
public:
    PlaceKey(const LevelAnalysis& analysis, const PlaySnapshot& snapshot)
        : m_analysis(analysis),
          m_world(snapshot.world),
          m_level(*analysis.program.game.levels[m_world.level]),
          m_leader(snapshot.evaluation.leader >= 0 ? &m_world.sprites[snapshot.evaluation.leader] : nullptr)
    {
        m_key.add(snapshot.evaluation.situation);
        m_key.add(m_leader ? m_leader->type : -1);
    }

    std::uint64_t ofLeader()
    {
        if (m_leader) {
            const double fall = m_leader->velocity().y;
            const int sense = std::abs(fall) < m_analysis.tileSide ? 0 : fall < 0 ? -1 : 1;
            addSquare(m_leader->position, 1);
            m_key.add(sense);
            addBrokenTilesOverhead();
            if (sense == 0)
                addFootholdsNearby();
        }
        return m_key.value();
    }

    std::uint64_t ofSurroundings()
    {
        if (m_leader)
            addSquare(m_leader->position, tilesPerRegion);
        for (const int count : m_world.tileCounts)
            m_key.add(count);
        for (const Sprite& sprite : m_world.sprites)
            if (const Body& body = m_analysis.program.bodyOf(sprite);
                body.isCrate || body.isClickable || body.isOnlyPushed())
                addSquare(sprite.position, 1);
        return m_key.value();
    }

private:
    static constexpr double tilesPerRegion = 3;

    void addSquare(Vec2 position, double tiles)
    {
        const double side = tiles * m_analysis.tileSide;
        // Positions far outside the level are clamped, so that they make no new places.
        const Rect rim = m_level.bounds().grown(4 * side);
        m_key.addAll(std::floor(std::clamp(position.x, rim.left, rim.right) / side),
                     std::floor(std::clamp(position.y, rim.top, rim.bottom) / side));
    }

    void addBrokenTilesOverhead()
    {
        for (const auto& changed : m_world.changedCells) {
            const Layer& layer = m_level.layers[changed.first];
            const CellView now = m_world.cellsOf(changed.first, layer.cells);
            const Cell at = layer.lattice().cellAt(m_leader->position);
            m_analysis.start.cellsOf(changed.first, layer.cells)
                .forEachTileIn({at.column - 1, at.row - 3, at.column + 2, at.row + 1}, [&](Cell cell, TileRef) {
                    if (now.at(cell) == TileRef())
                        m_key.addAll(cell.column, cell.row);
                });
        }
    }

    /// Makes each push of a crate a new place, and also the moment that a lift comes by.
    void addFootholdsNearby()
    {
        for (const Sprite& sprite : m_world.sprites) {
            const Body& body = m_analysis.program.bodyOf(sprite);
            const auto isWithin = [&](double tiles) {
                return (sprite.position - m_leader->position).length() < tiles * m_analysis.tileSide;
            };
            if (body.isCrate && isWithin(1.5))
                addSquare(sprite.position, 1);
            else if (body.isObstacle && body.motionKind == MotionKind::Route && isWithin(5))
                addSquare(sprite.position, tilesPerRegion);
        }
    }

    const LevelAnalysis& m_analysis;
    const World& m_world;
    const Level& m_level;
    const Sprite* m_leader;
    Fingerprint m_key;
};

} // namespace

std::uint64_t placeKeyOf(const LevelAnalysis& analysis, const PlaySnapshot& snapshot, PlaceDetail detail)
{
    PlaceKey key(analysis, snapshot);
    return detail == PlaceDetail::Leader ? key.ofLeader() : key.ofSurroundings();
}

bool isAirborne(const LevelAnalysis& analysis, const World& world, int sprite)
{
    const CharacterState state = characterState(analysis.contextOf(world), sprite);
    return state.hasMoved && !state.hasFooting;
}

} // namespace brickloop
