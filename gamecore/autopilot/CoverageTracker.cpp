#include "gamecore/autopilot/CoverageTracker.h"

#include <numeric>

namespace brickloop {

CoverageTracker::CoverageTracker(const LevelAnalysis& analysis)
    : m_analysis(analysis), m_isVisited(analysis.squares.count()), m_tiles(analysis.wanted.tiles.size())
{
    for (std::size_t type = 0; type < analysis.strikers.size(); ++type)
        m_travels.push_back(analysis.strikers[type] || analysis.relevance.avatars[type]);
    for (int index = 0; index < analysis.start.spriteCount(); ++index)
        if (const int type = analysis.start.sprites[index].type; analysis.wanted.types[type] && m_travels[type] == 0)
            m_sprites.push_back(index);
    std::iota(m_tiles.begin(), m_tiles.end(), 0);
}

void CoverageTracker::noteTick(const World& world)
{
    const Level& level = *m_analysis.program.game.levels[world.level];
    for (const Sprite& sprite : world.sprites)
        if (m_travels[sprite.type] != 0 && level.bounds().contains(sprite.position))
            m_isVisited[m_analysis.squareAt(sprite.position)] = 1;

    const auto travels = [&](SpriteId id) {
        const int index = world.indexOf(id);
        return index >= 0 && m_travels[world.sprites[index].type] != 0;
    };
    for (const Contact& contact : world.contacts)
        for (const auto& [touched, by] : {std::pair(contact.first, contact.second), {contact.second, contact.first}})
            if (const auto found = std::ranges::equal_range(m_sprites, m_analysis.start.indexOf(touched));
                !found.empty() && travels(by))
                m_sprites.erase(found.begin());
    for (const TileContact& contact : world.tileContacts)
        if (!m_tiles.empty() && travels(contact.sprite))
            std::erase_if(m_tiles,
                          [&](int tile) { return m_analysis.wanted.tiles[tile].placed.cell == contact.with.cell; });
}

bool CoverageTracker::hasChanged(const World& world, int original) const
{
    const World& start = m_analysis.start;
    const int type = start.sprites[original].type;
    const int index = world.indexOf(start.sprites[original].id);
    if (index < 0 || world.sprites[index].type != type)
        return true;
    for (int slot = 0; slot < m_analysis.program.types[type].variableCount; ++slot)
        if (world.slot(index, slot) != start.slot(original, slot))
            return true;
    return false;
}

void CoverageTracker::noteChanges(const World& world)
{
    // After a restart, the sprites have other ids.
    if (world.seed == m_analysis.start.seed)
        std::erase_if(m_sprites, [&](int original) { return hasChanged(world, original); });
    std::erase_if(m_tiles,
                  [&](int tile) { return !m_analysis.isStillThere(world, m_analysis.wanted.tiles[tile].placed); });
}

void CoverageTracker::add(const CoverageTracker& other)
{
    std::ranges::transform(m_isVisited, other.m_isVisited, m_isVisited.begin(), std::bit_or<std::uint8_t>());
    std::erase_if(m_sprites, [&](int sprite) { return !std::ranges::binary_search(other.m_sprites, sprite); });
    std::erase_if(m_tiles, [&](int tile) { return !std::ranges::binary_search(other.m_tiles, tile); });
}

Coverage CoverageTracker::coverage(std::span<const Trace::Birth> births) const
{
    const LevelAnalysis& analysis = m_analysis;
    Coverage coverage{analysis.lattice.size.x};
    for (int column = 0; column < analysis.squares.right; ++column)
        for (int row = 0; row < analysis.squares.bottom; ++row)
            if (m_isVisited[row * analysis.squares.right + column] != 0)
                coverage.squares.push_back({column, row});

    const Context context = analysis.contextOf(analysis.start);
    for (const int index : m_sprites) {
        const Sprite& sprite = analysis.start.sprites[index];
        const auto birth = std::ranges::lower_bound(births, sprite.id, {}, &Trace::Birth::sprite);
        if (birth != births.end() && birth->placement != 0 && context.collides(sprite))
            coverage.missed.push_back(
                {analysis.program.game.types[sprite.type]->name, birth->placement, context.boundsOf(sprite)});
    }
    // A tile that is only stood on, as a crate's place is, reports no contact.
    for (const int index : m_tiles)
        if (const SpritesAndTiles::TaggedTile& tile = analysis.wanted.tiles[index];
            m_isVisited[analysis.squareAt(tile.bounds.center())] == 0)
            coverage.missed.push_back({tile.tag, 0, tile.bounds});
    return coverage;
}

} // namespace brickloop
