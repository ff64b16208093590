#include "gamecore/playback/History.h"

#include "gamecore/sim/UndoHistory.h"

namespace brickloop {

namespace {

template <class... Lists> std::size_t bytesOfLists(const Lists&... lists)
{
    return ((lists.capacity() * sizeof(typename Lists::value_type)) + ...);
}

std::uint64_t changeBit(SpriteId sprite, int variable)
{
    return std::uint64_t{1} << (sprite * 23 + static_cast<unsigned>(variable)) % 64;
}

/// Checkpoints share the moves that can be undone, so each is charged for those since the one before it.
std::size_t undoBytesAdded(const World& world, int spacing)
{
    return world.undoHistory ? world.undoHistory->bytesSince(world.ticks - spacing) : 0;
}

} // namespace

void addToTallies(RuleTallies& tallies, int tick, const Trace& trace)
{
    for (const Trace::Run& run : trace.runs) {
        RuleTally& tally = tallies[run.rule->trigger.block->rule];
        tally.fired += run.fired;
        if (run.fired > 0)
            tally.lastFired = tick;
        if (run.wasRefused)
            tally.lastRefused = tick;
    }
}

History::History(const Program& program, const World& start, const Trace& trace, std::size_t mostBytes)
    : m_scoreVariable(indexByName(program.gameVariables, program.game.scoreVariable)),
      m_mostBytes(mostBytes),
      m_tallies(program.ruleFamilies.size()),
      m_firstAlive(program.types.size(), Life::never)
{
    add(start, trace);
}

void History::add(const World& world, const Trace& trace)
{
    note(world.ticks, trace);
    addToTallies(m_tallies, world.ticks, trace);
    // Births alone would miss a sprite that changed to the type.
    for (std::size_t type = 0; type < world.counts.size(); ++type)
        m_firstAlive[type] = std::min(m_firstAlive[type], world.counts[type] > 0 ? world.ticks : Life::never);
    // An undo brings sprites back.
    if (world.undoHistory && world.undoHistory->undone > 0)
        for (const Sprite& sprite : world.sprites)
            m_lives[sprite.id - 1].gone = Life::never;
    if (world.ticks % m_spacing == 0)
        m_checkpointBytes +=
            m_checkpoints.emplace_back(Checkpoint{world, m_tallies}).bytes() + undoBytesAdded(world, m_spacing);
    while (bytes() > m_mostBytes && m_checkpoints.size() > 1)
        thinCheckpoints();
}

void History::note(int tick, const Trace& trace)
{
    const SpriteId firstOfLevel = trace.firstOfLevel > 0 ? trace.firstOfLevel : m_notes.back().firstOfLevel;
    Note& added = m_notes.emplace_back(Note{.firstOfLevel = firstOfLevel});
    added.marks.collision = trace.collisions > 0;
    for (const Trace::Change& change : trace.changes) {
        added.changed |= changeBit(change.sprite, change.variable);
        added.marks.score = added.marks.score || (change.sprite == 0 && change.variable == m_scoreVariable);
    }
    for (const Trace::Birth& birth : trace.births) {
        m_lives.push_back({.born = tick, .level = birth.level, .placement = birth.placement, .firstType = birth.type});
        m_firstAlive[birth.type] = std::min(m_firstAlive[birth.type], tick);
    }
    for (const Trace::Death& death : trace.deaths) {
        Life& ended = m_lives[death.sprite - 1];
        ended.gone = tick;
        ended.lastType = death.type;
        ended.lastPosition = death.position;
        added.marks.death = added.marks.death || !death.wentWithLevel;
    }
}

void History::forgetAfter(int tick, RuleTallies tallies)
{
    if (tick >= lastTick())
        return;
    m_notes.resize(tick + 1);
    m_notes.shrink_to_fit();
    m_lives.erase(std::ranges::upper_bound(m_lives, tick, {}, &Life::born), m_lives.end());
    m_lives.shrink_to_fit();
    for (Life& each : m_lives)
        if (each.gone > tick)
            each.gone = Life::never;
    m_tallies = std::move(tallies);
    std::ranges::replace_if(m_firstAlive, [&](int first) { return first > tick; }, Life::never);
    m_checkpoints.resize(tick / m_spacing + 1);
    recountCheckpoints();
}

bool History::mayHaveChanged(int tick, SpriteId sprite, int variable) const
{
    return (m_notes[tick].changed & changeBit(sprite, variable)) != 0;
}

bool History::isFull() const
{
    // A list that grows doubles its room, which must still leave half of the cap to checkpoints.
    return notesAndLivesBytes() > m_mostBytes / 4 || lastTick() >= limits::replayTicks;
}

void History::thinCheckpoints()
{
    m_spacing *= 2;
    std::erase_if(m_checkpoints, [&](const Checkpoint& each) { return each.world.ticks % m_spacing != 0; });
    recountCheckpoints();
}

void History::recountCheckpoints()
{
    m_checkpointBytes = 0;
    for (const Checkpoint& each : m_checkpoints)
        m_checkpointBytes += each.bytes() + undoBytesAdded(each.world, m_spacing);
}

std::size_t History::notesAndLivesBytes() const
{
    return bytesOfLists(m_notes, m_lives, m_tallies, m_firstAlive);
}

} // namespace brickloop
