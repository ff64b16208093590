#pragma once

#include "gamecore/model/Buttons.h"
#include "gamecore/screens/ScreenHost.h"

namespace brickloop {

/// What the player keeps of one game. Levels, variables and buttons are stored by name, so the game may change.
struct GameRecord {
    static constexpr int keptScores = 5;

    /// The best results in a level that has been reached. `ticks` is 0 until the level is passed.
    struct Best {
        int ticks = 0;
        double score = 0;
    };

    /// Best first.
    std::vector<HighScore> scores;
    std::map<int, Best> levels;
    Variables saved;
    /// Where Continue starts, with the variables from then.
    std::optional<Start> continueFrom;
    /// By button, where the player has changed its keys.
    std::map<int, Names> keys;

    /// The place in the table, or -1 when the score is too low for it.
    int addScore(const HighScore& entry);
    Keymap keymap(const Game& game) const;

    /// Leaves out what is damaged, and what the game no longer has.
    static GameRecord load(const ScreenHost& host, const Game& game);
    void save(ScreenHost& host, const Game& game) const;
};

} // namespace brickloop
