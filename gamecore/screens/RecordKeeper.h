#pragma once

#include "gamecore/playback/Session.h"
#include "gamecore/screens/GameRecord.h"

namespace brickloop {

/// Follows a play, and enters what it achieves in the game's record.
class RecordKeeper {
public:
    /// The host and the game must outlive the keeper.
    RecordKeeper(ScreenHost& host, const Game& game);

    const GameRecord& record() const { return m_record; }
    /// Reads the record anew first, since another window may have written it.
    void change(const std::function<void(GameRecord&)>& edit);

    /// A play that does not count leaves the record as it is.
    void beginPlay(bool counts);
    /// Call after each frame. Records passed levels, saved variables and the final score.
    void follow(Session& session);
    /// Writes the saved variables now. By itself, `follow` does so only every few seconds.
    void flush(const World& world);
    /// The finished play's place among the high scores, or -1.
    int rank() const { return m_rank; }

private:
    void recordPassedLevel(GameRecord& record, const LevelEntry& end) const;
    Variables valuesOf(const std::vector<Datum>& values, bool areSaved) const;
    double scoreIn(const std::vector<Datum>& values) const;

    ScreenHost& m_host;
    const Game& m_game;
    GameRecord m_record;
    /// False for a play that does not count, and once it has ended.
    bool m_isFollowing = false;
    std::optional<LevelEntry> m_entry;
    int m_flushedAt = 0;
    int m_rank = -1;
};

} // namespace brickloop
