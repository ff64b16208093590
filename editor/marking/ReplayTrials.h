#pragma once

#include "gamecore/playback/Replaying.h"

namespace brickloop {

/// On level 1, with no overrides. Only such a replay shows that a game can be won.
bool isFromTheStart(const Start& start);

/// The value, with a list in brackets and a text in quotes.
std::string variableText(const Variable& variable);

/// "starts on level 1, with no overrides", "starts on level 3, and sets score = 100"
std::string describeStart(const Start& start);

/// What happened when a stored replay was played.
struct ReplayTrial {
    enum class End { OutOfTime, Stopped, Played };

    std::string name;
    Start start;
    Outcome claimed = Outcome::Playing;
    End end = End::OutOfTime;
    Outcome outcome = Outcome::Playing;
    int ticks = 0;
    /// Why it stopped.
    std::string fault;

    bool wins() const { return end == End::Played && outcome == Outcome::Won; }
    bool provesAWin() const { return wins() && isFromTheStart(start); }
    /// "Replay “win” starts on level 1, with no overrides: it wins after 12 s."
    std::string describe() const;
};

/// Plays every replay, in about `seconds` in all. Those from the start go first, and of them the shortest, so that an
/// endless one hides no win. The trials are in the game's order.
std::vector<ReplayTrial> tryReplays(const Program& program, double seconds, const IsCancelled& isCancelled);

} // namespace brickloop
