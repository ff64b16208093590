#include "gamecore/autopilot/Survey.h"

#include <numeric>

namespace brickloop {

Survey::Survey(const Briefing& briefing)
    : m_briefing(briefing), m_isVisited(briefing.squares.count()), m_tiles(briefing.wanted.tiles.size())
{
    for (std::size_t type = 0; type < briefing.strikers.size(); ++type)
        m_travels.push_back(briefing.strikers[type] || briefing.relevance.avatars[type]);
    for (int index = 0; index < briefing.start.spriteCount(); ++index)
        if (const int type = briefing.start.sprites[index].type; briefing.wanted.types[type] && m_travels[type] == 0)
            m_sprites.push_back(index);
    std::iota(m_tiles.begin(), m_tiles.end(), 0);
}

void Survey::noteTick(const World& world)
{
    const Level& level = *m_briefing.program.game.levels[world.level];
    for (const Sprite& sprite : world.sprites)
        if (m_travels[sprite.type] != 0 && level.bounds().contains(sprite.position))
            m_isVisited[m_briefing.squareAt(sprite.position)] = 1;

    const auto travels = [&](SpriteId id) {
        const int index = world.indexOf(id);
        return index >= 0 && m_travels[world.sprites[index].type] != 0;
    };
    for (const Contact& contact : world.contacts)
        for (const auto& [touched, by] : {std::pair(contact.first, contact.second), {contact.second, contact.first}})
            if (const auto found = std::ranges::equal_range(m_sprites, m_briefing.start.indexOf(touched));
                !found.empty() && travels(by))
                m_sprites.erase(found.begin());
    for (const TileContact& contact : world.tileContacts)
        if (!m_tiles.empty() && travels(contact.sprite))
            std::erase_if(m_tiles,
                          [&](int tile) { return m_briefing.wanted.tiles[tile].placed.cell == contact.with.cell; });
}

bool Survey::hasChanged(const World& world, int original) const
{
    const World& start = m_briefing.start;
    const int type = start.sprites[original].type;
    const int index = world.indexOf(start.sprites[original].id);
    if (index < 0 || world.sprites[index].type != type)
        return true;
    for (int slot = 0; slot < m_briefing.program.types[type].variableCount; ++slot)
        if (world.slot(index, slot) != start.slot(original, slot))
            return true;
    return false;
}

void Survey::noteChanges(const World& world)
{
    // After a restart, the sprites have other ids.
    if (world.seed == m_briefing.start.seed)
        std::erase_if(m_sprites, [&](int original) { return hasChanged(world, original); });
    std::erase_if(m_tiles,
                  [&](int tile) { return !m_briefing.isStillThere(world, m_briefing.wanted.tiles[tile].placed); });
}

void Survey::add(const Survey& other)
{
    std::ranges::transform(m_isVisited, other.m_isVisited, m_isVisited.begin(), std::bit_or<std::uint8_t>());
    std::erase_if(m_sprites, [&](int sprite) { return !std::ranges::binary_search(other.m_sprites, sprite); });
    std::erase_if(m_tiles, [&](int tile) { return !std::ranges::binary_search(other.m_tiles, tile); });
}

Coverage Survey::coverage(std::span<const Trace::Birth> births) const
{
    const Briefing& briefing = m_briefing;
    Coverage coverage{briefing.lattice.size.x};
    for (int column = 0; column < briefing.squares.right; ++column)
        for (int row = 0; row < briefing.squares.bottom; ++row)
            if (m_isVisited[row * briefing.squares.right + column] != 0)
                coverage.squares.push_back({column, row});

    const Context context = briefing.contextOf(briefing.start);
    for (const int index : m_sprites) {
        const Sprite& sprite = briefing.start.sprites[index];
        const auto birth = std::ranges::lower_bound(births, sprite.id, {}, &Trace::Birth::sprite);
        if (birth != births.end() && birth->placement != 0 && context.collides(sprite))
            coverage.missed.push_back(
                {briefing.program.game.types[sprite.type]->name, birth->placement, context.boundsOf(sprite)});
    }
    // A tile that is only stood on, as a crate's place is, reports no contact.
    for (const int index : m_tiles)
        if (const Kinds::Tagged& tile = briefing.wanted.tiles[index];
            m_isVisited[briefing.squareAt(tile.bounds.center())] == 0)
            coverage.missed.push_back({tile.tag, 0, tile.bounds});
    return coverage;
}

} // namespace brickloop
