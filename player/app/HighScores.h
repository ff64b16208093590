#pragma once

#include "gamecore/model/Game.h"

#include <QDate>
#include <QList>

namespace brickloop {

struct HighScore {
    double score = 0;
    QDate date;
};

/// The best five, best first. They are kept by the game's title and level names, so they follow a file that is moved.
QList<HighScore> highScores(const Game& game);

/// Saves at once. Returns the place in the table, or -1 when the score is too low for it.
int addHighScore(const Game& game, double score);

} // namespace brickloop
