#include "editor/document/LevelReports.h"

#include "editor/document/Translate.h"

#include <set>

namespace brickloop {

namespace {

/// The game without what cannot change play. Of the levels only the count stays, which decides where the game ends.
Game playDataOutsideLevels(Game game)
{
    game.title = game.description = game.author = game.origin = game.hint = {};
    game.replays.clear();
    game.imports.clear();
    game.tutorial = {};
    for (Sound& sound : game.sounds)
        sound = {sound.name};
    std::ranges::fill(game.levels, Shared<Level>());
    return game;
}

} // namespace

QString verdictTitle(Verdict verdict)
{
    return verdict == Verdict::Won ? tr("Won") : verdict == Verdict::Impossible ? tr("Impossible") : tr("Not found");
}

QString verdictSign(Verdict verdict)
{
    return verdict == Verdict::Won ? "✓" : verdict == Verdict::Impossible ? "✗" : "?";
}

bool LevelReports::follow(const Game& game)
{
    Game common = playDataOutsideLevels(game);
    const bool isSameOutsideLevels = m_common && *m_common == common;
    const bool isSame = isSameOutsideLevels && m_levels == game.levels && m_hint == game.hint;
    // Even if they are equal, since levels that are the same object compare at once.
    m_levels = game.levels;
    m_hint = game.hint;
    if (isSame)
        return false;
    if (!isSameOutsideLevels) {
        std::set<std::shared_ptr<const Game>> known;
        for (const auto& [level, entries] : m_entries)
            for (const Entry& entry : entries)
                known.insert(entry.common);
        const auto equal = std::ranges::find_if(known, [&](const auto& each) { return *each == common; });
        m_common = equal != known.end() ? *equal : std::make_shared<const Game>(std::move(common));
    }
    m_current.clear();
    for (const auto& [level, entries] : m_entries)
        for (const Entry& entry : entries)
            if (isCurrent(entry, level))
                m_current[level] = entry.report;
    return true;
}

bool LevelReports::isCurrent(const Entry& entry, int level) const
{
    // A hint steers the search, and cannot undo what it proved.
    return entry.common == m_common && entry.level == m_levels[level] &&
           (entry.hint == m_hint || entry.report->test.verdict != Verdict::Unknown);
}

std::shared_ptr<const LevelReport> LevelReports::of(int level) const
{
    const auto found = m_current.find(level);
    return found == m_current.end() ? nullptr : found->second;
}

void LevelReports::add(LevelReport report)
{
    constexpr std::size_t mostForALevel = 8;
    const int level = report.test.level;
    std::vector<Entry>& entries = m_entries[level];
    std::erase_if(entries, [&](const Entry& entry) { return isCurrent(entry, level); });
    if (entries.size() == mostForALevel)
        entries.erase(entries.begin());
    m_current[level] = std::make_shared<const LevelReport>(std::move(report));
    entries.push_back({m_common, m_levels[level], m_hint, m_current[level]});
}

} // namespace brickloop
