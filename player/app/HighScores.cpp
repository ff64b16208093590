#include "player/app/HighScores.h"

#include "gamecore/base/Hash.h"

#include <QSettings>

namespace brickloop {

namespace {

constexpr int keptScores = 5;

QString scoresKey(const Game& game)
{
    Hash hash;
    hash.add(game.title + '\n' + join(namesOf(game.levels), "\n"));
    return "scores-" + QString::fromStdString(hash.hex());
}

} // namespace

QList<HighScore> highScores(const Game& game)
{
    QSettings settings;
    QList<HighScore> scores;
    for (int index = 0, count = std::min(keptScores, settings.beginReadArray(scoresKey(game))); index < count;
         ++index) {
        settings.setArrayIndex(index);
        scores.append(
            {settings.value("score").toDouble(), QDate::fromString(settings.value("date").toString(), Qt::ISODate)});
    }
    return scores;
}

int addHighScore(const Game& game, double score)
{
    QList<HighScore> scores = highScores(game);
    const auto place =
        static_cast<int>(std::ranges::count_if(scores, [&](const HighScore& other) { return other.score >= score; }));
    if (place >= keptScores || score <= 0)
        return -1;
    scores.insert(place, {score, QDate::currentDate()});
    QSettings settings;
    settings.beginWriteArray(scoresKey(game));
    for (int index = 0; index < std::min<qsizetype>(keptScores, scores.size()); ++index) {
        settings.setArrayIndex(index);
        settings.setValue("score", scores[index].score);
        settings.setValue("date", scores[index].date.toString(Qt::ISODate));
    }
    settings.endArray();
    return place;
}

} // namespace brickloop
