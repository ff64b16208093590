#include "tests/autopilot/SearchFixture.h"

#include "editor/import/Import.h"
#include "gamecore/storage/Files.h"
#include "gamecore/storage/GameStore.h"

#include <QImage>
#include <QTemporaryDir>

namespace brickloop {

namespace {

std::string tiledMapOf(const QByteArrayList& rows)
{
    const std::map<char, QString> types{{'H', "Hero"}, {'G', "Goal"}, {'C', "Coin"}};
    QStringList cells;
    QString points;
    for (int row = 0; row < rows.size(); ++row) {
        for (int column = 0; column < rows[row].size(); ++column) {
            const char cell = rows[row][column];
            cells << (cell == '#' ? "1" : "0");
            if (types.contains(cell))
                points += QString("<object id='%1' class='%2' x='%3' y='%4'><point/></object>")
                              .arg(cells.size())
                              .arg(types.at(cell))
                              .arg(column * 16 + 8)
                              .arg(row * 16 + 8);
        }
    }
    return QString("<map orientation='orthogonal' %1 tilewidth='16' tileheight='16'>"
                   "<tileset firstgid='1' name='Ground' tilewidth='16' tileheight='16'><image source='ground.png'/>"
                   "</tileset><layer name='Ground' %1><properties><property name='solid' type='bool' value='true'/>"
                   "</properties><data encoding='csv'>%2</data></layer><objectgroup>%3</objectgroup></map>")
        .arg(QString("width='%1' height='%2'").arg(rows[0].size()).arg(rows.size()), cells.join(','), points)
        .toStdString();
}

} // namespace

Effort effortOf(std::int64_t work)
{
    return {.seconds = 1e6, .work = work, .threads = 1};
}

LevelTest searchLevel(const Game& game, const Effort& effort, int level)
{
    LevelTest test = testLevel(*Play(game).program, level, effort);
    [&] {
        QCOMPARE(test.level, level);
        QCOMPARE(test.win.has_value(), test.verdict == Verdict::Won);
        QCOMPARE(!test.reason.empty(), test.verdict == Verdict::Impossible);
        if (test.win) {
            QCOMPARE(test.win->start.level, level);
            QCOMPARE(flawOfWin(game, *test.win), "");
        }
    }();
    return test;
}

QString flawOfWin(const Game& game, const Replay& win)
{
    if (!win.start.overrides.empty())
        return "It overrides a variable.";
    Play play(game, win.start);
    const auto hasWon = [&] { return play.world.outcome == Outcome::Won || play.world.level != win.start.level; };
    for (ReplayReader reader(game, win); !reader.atEnd();) {
        if (hasWon() || play.world.isOver())
            return "It goes on after the level has ended.";
        const Input input = reader.next();
        if (input.pointer && *input.pointer != Vec2{std::round(input.pointer->x), std::round(input.pointer->y)})
            return "Its pointer is not in whole pixels.";
        play.run(1, input);
    }
    return !play.world.fault.empty() ? play.world.fault.c_str() : hasWon() ? "" : "It does not win.";
}

Game gameOfRules(const std::string& rules, const std::string& types)
{
    Game game = gameFromJson(R"("variables": {"a": 0, "b": 0}, "inputs": [{"name": "left", "keys": ["Left"]},
        {"name": "right", "keys": ["Right"]}, {"name": "up", "keys": ["Up"]}, {"name": "down", "keys": ["Down"]},
        {"name": "fire", "keys": ["Space"]}], "levels": [{"name": "One", "layers": [{"name": "Sprites"}]}],
        "types": [)" + types +
                             R"(], "rules": [)" + rules + "]");
    for (int index = 0; index < std::ssize(game.types); ++index)
        game.levels[0].edit().layers[0].placements.append(
            {.id = index + 1, .type = game.types[index]->name, .x = 100.0 + 200 * index, .y = 100});
    return game;
}

Game platformLevels(const QList<QByteArrayList>& maps)
{
    const QTemporaryDir folder;
    QImage ground(16, 16, QImage::Format_RGB32);
    ground.fill(Qt::darkGreen);
    ground.save(folder.filePath("ground.png"));
    QStringList paths;
    for (const QByteArrayList& rows : maps) {
        paths << folder.filePath(QString("Map %1.tmx").arg(paths.size() + 1));
        must(writeFile(paths.back(), tiledMapOf(rows)));
    }
    Game game = must(loadGame(examplePath("platformer")));
    game.replays.clear();
    const auto ownLevels = std::ssize(game.levels);
    must(importFiles(game, paths));
    game.levels.erase(game.levels.begin(), game.levels.begin() + ownLevels);
    return game;
}

} // namespace brickloop
