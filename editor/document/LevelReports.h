#pragma once

#include "gamecore/autopilot/Difficulty.h"

#include <QString>

namespace brickloop {

/// What the autopilot found out about one level.
struct LevelReport {
    LevelTest test;
    /// The time that the search was allowed.
    double seconds = 0;
    /// Only for a won level, once it has been estimated.
    std::optional<Difficulty> difficulty;
    double estimateSeconds = 0;
};

/// "Won", "Impossible" or "Not found".
QString verdictTitle(Verdict verdict);
/// A tick, a cross or a question mark.
QString verdictSign(Verdict verdict);

/// Keeps each report with the state of the game that it is true of, so that an edit hides it and undo shows it again.
class LevelReports {
public:
    /// Takes in the latest game. False if it plays as the one before did, and has the same hint.
    bool follow(const Game& game);
    /// Null unless the level was tested as it is now.
    std::shared_ptr<const LevelReport> of(int level) const;
    /// Whether the level has a report for any state of the game.
    bool wasTested(int level) const { return m_entries.contains(level); }
    /// The report must be about the game that was last passed to `follow`.
    void add(LevelReport report);

private:
    struct Entry {
        std::shared_ptr<const Game> common;
        Shared<Level> level;
        std::string hint;
        std::shared_ptr<const LevelReport> report;
    };

    bool isCurrent(const Entry& entry, int level) const;

    /// All that decides play outside the levels. Equal ones are the same object.
    std::shared_ptr<const Game> m_common;
    std::vector<Shared<Level>> m_levels;
    std::string m_hint;
    /// By level, oldest first.
    std::map<int, std::vector<Entry>> m_entries;
    std::map<int, std::shared_ptr<const LevelReport>> m_current;
};

} // namespace brickloop
