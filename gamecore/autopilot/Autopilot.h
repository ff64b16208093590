#pragma once

#include "gamecore/playback/Replaying.h"

namespace brickloop {

/// What a search may spend. It ends at whichever limit comes first. Its course depends on the seed alone, so the same
/// seed and the same `work` give the same answer on any machine and with any number of threads.
struct Effort {
    /// Seeds both the game and the search.
    int seed = 1;
    /// Real time.
    double seconds = 20;
    /// In ticks played.
    std::int64_t work = std::numeric_limits<std::int64_t>::max();
    /// The memory for the Worlds that the search keeps.
    std::size_t bytes = std::size_t{1} << 30U;
    /// 0 is one for each core.
    int threads = 0;
    /// Called from any of the threads.
    IsCancelled isCancelled;
};

enum class Verdict {
    Won,
    /// Nothing in the game can win the level, or every state that a player can bring about was tried.
    Impossible,
    /// No win was found.
    Unknown,
};

/// "won", "impossible" or "unknown".
std::string verdictName(Verdict verdict);

/// Where the plays of a search got to.
struct Coverage {
    /// A placed sprite or a tile that winning or scoring depends on, and that no play touched or changed.
    struct Missed {
        /// The name of its type, or its tile's tag.
        std::string name;
        /// The placement's id, or 0 for a tile.
        int placement = 0;
        Rect bounds;

        bool operator==(const Missed&) const = default;
    };

    /// The side of a square, in the level's pixels.
    double squareSize = 16;
    /// The squares that the player's sprites, and what those set going, have been in. Sorted.
    std::vector<Cell> squares;
    std::vector<Missed> missed;

    bool operator==(const Coverage&) const = default;
};

/// A rule that stopped one of the plays.
struct PlayFault {
    Diagnostic diagnostic;
    /// Its last tick faults.
    Replay replay;

    bool operator==(const PlayFault&) const = default;
};

struct LevelTest {
    /// From 0.
    int level = 0;
    Verdict verdict = Verdict::Unknown;
    /// Why it is impossible, or for a whole game why a later level is. Otherwise empty.
    std::string reason;
    /// Only with Won, and played through once more as a check. It starts on the level, and its last tick wins the game
    /// or enters another level. It has no name.
    std::optional<Replay> win;
    Coverage coverage;
    /// The first fault at each location in the game.
    std::vector<PlayFault> faults;
    /// Ticks played.
    std::int64_t work = 0;

    bool operator==(const LevelTest&) const = default;
};

/// Searches for a way to win one level, from its start with the game's own variables. The level must exist.
LevelTest testLevel(const Program& program, int level, const Effort& effort);

/// Searches for one play that wins the whole game from level 1. The effort is that of all levels together. The result's
/// level is the furthest that was reached, and its win, if any, ends the game.
LevelTest testGame(const Program& program, const Effort& effort);

} // namespace brickloop
