#include "gamecore/playback/Trail.h"

namespace brickloop {

SpriteKey SpriteKey::of(SpriteId sprite, const History& history)
{
    const Life& life = history.life(sprite);
    SpriteKey key{life.level, life.placement, life.placement > 0 ? -1 : life.firstType};
    for (SpriteId earlier = 1; earlier < sprite; ++earlier)
        key.ordinal += key.covers(history.life(earlier)) ? 1 : 0;
    return key;
}

bool SpriteKey::covers(const Life& life) const
{
    return life.level == level && life.placement == placement && (placement > 0 || life.firstType == type);
}

void Trail::search(const History& history)
{
    while (m_sprite == 0 && m_searched < history.lastSprite()) {
        const Life& life = history.life(++m_searched);
        if (m_key.covers(life) && m_matches++ == m_key.ordinal) {
            m_sprite = m_searched;
            m_born = life.born;
        }
    }
}

std::optional<int> Trail::wantedTick() const
{
    if (m_sprite == 0 || m_hasEnded)
        return std::nullopt;
    return m_born + static_cast<int>(m_points.size());
}

void Trail::take(const World& world)
{
    if (wantedTick() != world.ticks)
        return;
    const int index = world.indexOf(m_sprite);
    if (index >= 0) {
        const Sprite& found = world.sprites[index];
        const bool isJump = m_points.empty() || found.previousPosition != m_points.back().position;
        m_points.push_back({world.ticks, found.position, isJump});
    }
    m_hasEnded = index < 0 || world.isOver();
}

void Trail::forgetAfter(int tick, const History& history)
{
    if (m_sprite == 0 || m_born > tick) {
        // Searching again is needed only when births were forgotten.
        if (m_searched > history.lastSprite()) {
            *this = Trail(m_key);
            search(history);
        }
        return;
    }
    m_points.resize(std::min<std::size_t>(m_points.size(), tick - m_born + 1));
    m_hasEnded = m_hasEnded && history.life(m_sprite).gone <= tick;
}

} // namespace brickloop
