#pragma once

#include "gamecore/format/GameJson.h"
#include "gamecore/storage/Files.h"
#include "gamecore/storage/GameStore.h"
#include "tests/support/CommandLine.h"
#include "tests/support/Play.h"
#include "tests/support/Suite.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

namespace brickloop {

/// Two levels. Each press of fire passes one, and a score of 100 wins at once.
inline Game pupilsGame(std::vector<Shared<Replay>> replays = {})
{
    Game game = gameFromJson(R""("title": "Dots", "variables": {"score": 0}, "inputs": [{"name": "fire"}],
        "rules": [{"when": {"kind": "pressed", "input": "fire"}, "do": [{"kind": "next-level"}]},
                  {"when": {"kind": "tick"}, "if": "score >= 100", "do": [{"kind": "win"}]}],
        "levels": [{"name": "One", "background": "#ff0000"}, {"name": "Two"}])"");
    game.replays = std::move(replays);
    return game;
}

inline Replay pressingFire(int presses, const std::string& name = "win", const Start& start = {},
                           Outcome claimed = Outcome::Won)
{
    Replay replay{name, claimed, start, {{5}}};
    for (int press = 0; press < presses; ++press)
        replay.runs.insert(replay.runs.end(), {{1, {"fire"}}, {5}});
    return replay;
}

/// After its first second, each tick is so slow that its replay would take hours to play.
inline Game endlessGame()
{
    Game game = pupilsGame({Replay{"for ever", Outcome::Won, {}, {{limits::replayTicks}}}});
    game.rules.push_back(gameFromJson(R""("rules": [{"when": {"kind": "tick"}, "if": "time > 1",
        "do": [{"kind": "repeat", "count": "100000", "do": [{"kind": "set", "variable": "score", "value": "0"}]}]}])"")
                             .rules.front());
    return game;
}

/// A folder of games that were handed in.
class ClassFolder {
public:
    ClassFolder() { QDir().mkpath(path()); }

    QString path(const QString& name = {}) const { return m_folder.filePath("class/" + name); }
    QString outside(const QString& name) const { return m_folder.filePath(name); }

    void add(const QString& name, const Game& game) const { must(saveGame(game, prepare(name))); }
    void addFile(const QString& name, std::string_view content) const { must(writeFile(prepare(name), content)); }

    QJsonObject marks(const QStringList& options = {}) const
    {
        return runBrickloop(QStringList{"mark", path(), "--json"} + options).json().object();
    }

    /// "path: won", "path: opens" or "path: broken" for each game.
    QStringList verdicts(const QStringList& options = {}) const
    {
        QStringList lines;
        const QJsonArray games = marks(options).value("games").toArray();
        for (const QJsonValue game : games)
            lines.append(game["path"].toString() + (game["won"].toBool()     ? ": won"
                                                    : game["opens"].toBool() ? ": opens"
                                                                             : ": broken"));
        return lines;
    }

private:
    QString prepare(const QString& name) const
    {
        QDir().mkpath(QFileInfo(path(name)).path());
        return path(name);
    }

    QTemporaryDir m_folder;
};

} // namespace brickloop
