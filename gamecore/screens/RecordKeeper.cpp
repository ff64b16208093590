#include "gamecore/screens/RecordKeeper.h"

namespace brickloop {

RecordKeeper::RecordKeeper(ScreenHost& host, const Game& game)
    : m_host(host), m_game(game), m_record(GameRecord::load(host, game))
{
}

void RecordKeeper::change(const std::function<void(GameRecord&)>& edit)
{
    m_record = GameRecord::load(m_host, m_game);
    edit(m_record);
    m_record.save(m_host, m_game);
}

void RecordKeeper::beginPlay(bool counts)
{
    m_isFollowing = counts;
    m_entry.reset();
    m_flushedAt = 0;
    m_rank = -1;
}

Variables RecordKeeper::valuesOf(const std::vector<Datum>& values, bool areSaved) const
{
    Variables chosen;
    for (std::size_t index = 0; const auto& [name, declared] : m_game.variables)
        if (const Datum& value = values[index++];
            declared.isSaved == areSaved && itemType(declared.type) != ValueType::Sprite)
            chosen[name] = {declared.type, value};
    return chosen;
}

double RecordKeeper::scoreIn(const std::vector<Datum>& values) const
{
    const auto found = m_game.variables.find(m_game.scoreVariable);
    return found == m_game.variables.end() ? 0 : values[std::distance(m_game.variables.begin(), found)].number();
}

void RecordKeeper::recordPassedLevel(GameRecord& record, const LevelEntry& end) const
{
    // A level that only leads on to another takes no tick.
    const int ticks = std::max(1, end.ticks - m_entry->ticks);
    GameRecord::Best& best = record.levels[m_entry->level];
    best.ticks = best.ticks == 0 ? ticks : std::min(best.ticks, ticks);
    best.score = std::max(best.score, scoreIn(end.variables) - scoreIn(m_entry->variables));
}

void RecordKeeper::follow(Session& session)
{
    std::vector<LevelEntry> entries = session.takeEntries();
    const World& world = session.world();
    if (!m_isFollowing || !world.fault.empty())
        return;
    for (LevelEntry& entry : entries) {
        if (m_entry) {
            change([&](GameRecord& record) {
                recordPassedLevel(record, entry);
                record.levels.try_emplace(entry.level);
                record.continueFrom = {.level = entry.level, .overrides = valuesOf(entry.variables, false)};
            });
        }
        m_entry = std::move(entry);
    }
    if (!entries.empty() || session.isFinished() || world.ticks > m_flushedAt + 5 * ticksPerSecond)
        flush(world);
    if (!session.isFinished())
        return;
    change([&](GameRecord& record) {
        if (world.outcome == Outcome::Won) {
            recordPassedLevel(record, {world.level, world.ticks, world.variables});
            record.continueFrom.reset();
        }
        m_rank = record.addScore({scoreIn(world.variables), m_host.today()});
    });
    m_isFollowing = false;
}

void RecordKeeper::flush(const World& world)
{
    m_flushedAt = world.ticks;
    if (const Variables now = valuesOf(world.variables, true);
        m_isFollowing && world.fault.empty() && now != m_record.saved)
        change([&](GameRecord& record) { record.saved = now; });
}

} // namespace brickloop
