#include "editor/import/Import.h"
#include "gamecore/storage/Files.h"
#include "gamecore/storage/GameStore.h"
#include "tests/bots/Bot.h"
#include "tests/support/Suite.h"

#include <QTemporaryDir>

#include <set>

namespace brickloop {

class BrickSetImportTest : public QObject {
    Q_OBJECT

    struct Kind {
        std::string type;
        int hits = 0;
        int score = 0;
    };

    static const std::map<char, Kind>& kinds()
    {
        static const std::map<char, Kind> all{
            {'E', {"LB wall", 0, 0}},        {'#', {"LB stone", 0, 1000}},    {'@', {"LB chaos", 0, 1000}},
            {'a', {"LB strong 1", 1, 100}},  {'b', {"LB strong 2", 2, 200}},  {'c', {"LB strong 3", 3, 300}},
            {'v', {"LB invisible", 4, 400}}, {'x', {"LB healing 1", 1, 200}}, {'y', {"LB healing 2", 2, 400}},
            {'z', {"LB healing 3", 3, 600}}, {'d', {"LB red", 1, 100}},       {'e', {"LB orange", 1, 100}},
            {'f', {"LB yellow", 1, 100}},    {'g', {"LB green", 1, 100}},     {'h', {"LB teal", 1, 100}},
            {'i', {"LB blue", 1, 100}},      {'j', {"LB violet", 1, 100}},    {'k', {"LB pink", 1, 100}},
            {'*', {"LB explosive", 1, 200}}, {'!', {"LB growing", 1, 200}}};
        return all;
    }

    /// Short rows are filled up, and missing ones are empty.
    static QByteArray grid(const QByteArrayList& rows)
    {
        QByteArray text;
        for (int row = 0; row < 18; ++row)
            text += rows.value(row).leftJustified(14, '.') + '\n';
        return text;
    }

    static QByteArray board(const QByteArray& name, const QByteArrayList& bricks = {"d"},
                            const QByteArrayList& bonuses = {})
    {
        return "Level:\nAda\n" + name + "\nBricks:\n" + grid(bricks) + "Bonus:\n" + grid(bonuses);
    }

    static Result<Imported> importText(Game& game, const QByteArray& text, const QString& fileName = "Ours")
    {
        const QTemporaryDir folder;
        must(writeFile(folder.filePath(fileName), text.toStdString()));
        return importFiles(game, {folder.filePath(fileName)});
    }

    static Game gameOf(const QByteArray& text)
    {
        Game game;
        must(importText(game, text));
        return game;
    }

    static Vec2 cell(int column, int row) { return {60.0 + 40 * column, 30.0 + 20 * row}; }

    /// The level's bricks written back as letters. What has no cell of its own spoils the text.
    static QByteArray lettersOf(const Game& game, const Level& level)
    {
        QByteArray text = grid({});
        for (const Layer& layer : level.layers) {
            for (const Placement& placement : layer.placements) {
                if (!game.type(placement.type)->matches("#brick"))
                    continue;
                const int column = std::clamp(static_cast<int>(placement.x) / 40 - 1, 0, 13);
                const int row = std::clamp(static_cast<int>(placement.y) / 20 - 1, 0, 17);
                const auto kind =
                    std::ranges::find(kinds(), placement.type, [](const auto& entry) { return entry.second.type; });
                char& letter = text[row * 15 + column];
                const bool isRight =
                    letter == '.' && placement.position() == cell(column, row) && kind != kinds().end();
                letter = isRight ? kind->first : '?';
            }
        }
        return text;
    }

    /// The brick at column 6 of row 5 is the one under test. Another, far off, keeps the level from ending.
    static Play playing(char letter)
    {
        return Play(gameOf(board("", {"k", "", "", "", "", QByteArray("......") + letter})));
    }

    static Sprite& ballOf(Play& play) { return play.world.sprites[play.world.indexOf(play.first("#lb-ball")->id)]; }

    static void throwBall(Play& play, Vec2 from, double direction)
    {
        if (play.count("LB held ball") > 0)
            play.run(1, play.holding({"fire"}));
        ballOf(play).jumpTo(from);
        ballOf(play).heading = Vec2::fromAngle(direction);
        play.run(1);
    }

    /// Takes one tick.
    static void hitFromBelow(Play& play, Vec2 brick = cell(6, 5)) { throwBall(play, brick + Vec2{0, 17}, -90); }

    /// Lets time pass with the ball kept out of the way.
    static void wait(Play& play, double seconds)
    {
        for (int tick = 0; tick < std::lround(seconds * ticksPerSecond); ++tick)
            throwBall(play, {320, 400}, 0);
    }

    static const Sprite* brickUnderTest(const Play& play)
    {
        const std::vector<const Sprite*> bricks = play.sprites("#brick");
        const auto found = std::ranges::find(bricks, cell(6, 5), &Sprite::position);
        return found == bricks.end() ? nullptr : *found;
    }

    static double hitsLeft(const Play& play) { return play.variableOf(*brickUnderTest(play), "hits"); }

private Q_SLOTS:
    void irregularSetIsRead_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QStringList>("names");
        const QByteArray two = board("One") + board("Two");
        const QStringList both{"One", "Two"};
        const auto row = [](const char* name, const QByteArray& text, const QStringList& names) {
            QTest::newRow(name) << text << names;
        };
        row("version line", "Version: 1.00\n" + two, both);
        row("no version line", two, both);
        row("one-digit minor version", "Version: 2.1\n" + two, both);
        row("trailing blank lines", two + "\n \n", both);
        row("no last line break", two.chopped(1), both);
        row("CRLF", QByteArray("Version: 1.00\n" + two).replace("\n", "\r\n"), both);
        row("UTF-8 BOM", "\xEF\xBB\xBFVersion: 1.00\n" + board("Caf\xC3\xA9"), {"Café"});
        row("UTF-8", board("Caf\xC3\xA9"), {"Café"});
        row("Latin-1", board("Caf\xE9"), {"Café"});
        row("text after keywords", QByteArray(two).replace(":\n", ": 1\n"), both);
        row("spaces for empty cells", QByteArray(two).replace('.', ' '), both);
        row("empty author and name", board("").replace("Ada", ""), {""});
        row("name that reads like a keyword", board("Level:") + board("Bonus:"), {"Level:", "Bonus:"});
        row("name over 30 bytes", board(QByteArray(50, 'n')), {QString(50, 'n')});
        row("e-mail address", board("One").replace("Ada", "Ada <ada@example.org>"), {"One"});
        row("over 40 levels of one name", board("Same").repeated(45), QStringList(45, "Same"));
        row("rows over 14 wide", board("One", {"d.............cc"}, {"..............l"}), {"One"});
        row("bonus on no brick", board("One", {"d"}, {".l"}), {"One"});
    }

    void irregularSetIsRead()
    {
        QFETCH(const QByteArray, text);
        QFETCH(const QStringList, names);
        Game game;
        QCOMPARE(must(importText(game, text)).notes.size(), 1U);
        QStringList found;
        for (const auto& level : game.levels) {
            found.append(QString::fromStdString(level->name));
            QCOMPARE(lettersOf(game, *level), grid({"d"}));
        }
        QCOMPARE(found, names);
        QCOMPARE(Play(game).count("#brick"), 1);
    }

    void setIsNamedAfterItsWholeFileName()
    {
        Game game;
        must(importText(game, board("One"), "O.U.R.S."));
        QCOMPARE(game.title, "O.U.R.S.");
        QCOMPARE(game.levels.front()->author, "Ada");
    }

    void damageEndsTheSetAndIsReported_data()
    {
        QTest::addColumn<QByteArray>("rest");
        QTest::addColumn<QString>("cause");
        QTest::newRow("blank line") << "\n" + board("Two") << "line 42 should be “Level:”";
        QTest::newRow("wrong keyword") << board("Two").replace("Bonus:", "Extra:") << "line 64 should be “Bonus:”";
        QTest::newRow("short row") << board("Two").replace("d.", "d") << "line 46 should be a row of 14";
        QTest::newRow("cut between rows") << board("Two").chopped(30) << "the file ends";
        QTest::newRow("cut after a keyword") << QByteArray("Level:") << "the file ends where “Bricks:”";
    }

    void damageEndsTheSetAndIsReported()
    {
        QFETCH(const QByteArray, rest);
        QFETCH(const QString, cause);
        Game game;
        const QString notes = QString::fromStdString(join(must(importText(game, board("One") + rest)).notes, "\n"));
        QCOMPARE(game.levels.size(), 1U);
        VERIFY_CONTAINS(notes, "after level 1");
        VERIFY_CONTAINS(notes, cause);
    }

    void fileWithNoWholeLevelIsRefusedByName()
    {
        Game game;
        VERIFY_CONTAINS(errorOf(importText(game, board("One").left(100))), "Ours: The first level is damaged");
        for (const char* text : {"", "Dear diary,\n", "Version: 1.00\n", "\x01\xFF\xFE"}) {
            const QString error = errorOf(importText(game, text));
            VERIFY_CONTAINS(error, "Ours");
            VERIFY_CONTAINS(error, "LBreakout");
        }
        QVERIFY(game.levels.empty());
    }

    void whatIsLeftOutIsCounted()
    {
        Game game;
        const Imported imported = must(importText(game, board("One", {"dE!Q?FK"}, {"lb"})));
        const QString notes = QString::fromStdString(join(imported.notes, "\n"));
        VERIFY_CONTAINS(notes, "bonuses under bricks: 2");
        VERIFY_CONTAINS(notes, "play as plain ones: 1");
        VERIFY_CONTAINS(notes, "no brick: 2");
        QCOMPARE(lettersOf(game, *game.levels.front()), grid({"dE!..fk"}));
    }

    void onlyTheTwentyBrickKindsAreTaggedBrick()
    {
        const Game game = gameOf(board("One"));
        QCOMPARE(std::ranges::count_if(game.types, [](const auto& type) { return type->matches("#brick"); }), 20);
        for (const auto& [letter, kind] : kinds()) {
            QVERIFY(game.type(kind.type)->matches("#brick"));
            QVERIFY(game.type(kind.type)->variables == (Variables{{"hits", kind.hits}, {"score", kind.score}}));
        }
    }

    void eachBrickTakesItsHitsAndPaysOnRemoval()
    {
        for (const auto& [letter, kind] : kinds()) {
            Play play = playing(letter);
            for (int hit = 0; hit < (kind.hits > 0 ? kind.hits : 10); ++hit) {
                QVERIFY2(brickUnderTest(play), kind.type.c_str());
                QCOMPARE(play.variable("score"), 0);
                hitFromBelow(play);
                QVERIFY(ballOf(play).heading.y > 0);
            }
            QCOMPARE(brickUnderTest(play) == nullptr, kind.hits > 0);
            QCOMPARE(play.variable("score"), kind.hits > 0 ? kind.score : 0);
        }
    }

    void invisibleBrickAppearsAndStepsDownAsAStrongOne()
    {
        Play play = playing('v');
        QCOMPARE(brickUnderTest(play)->opacity, 0);
        for (const char* type : {"LB strong 3", "LB strong 2", "LB strong 1"}) {
            hitFromBelow(play);
            QCOMPARE(play.count(type), 1);
            QCOMPARE(brickUnderTest(play)->opacity, 1);
        }
    }

    void healingBrickRegainsAHitEveryFourSecondsUpToThree()
    {
        Play play = playing('x');
        for (const auto& [seconds, hits] : {std::pair(3.9, 1), {0.2, 2}, {3.8, 2}, {0.2, 3}, {9.0, 3}}) {
            wait(play, seconds);
            QCOMPARE(hitsLeft(play), hits);
        }
        QCOMPARE(play.count("LB healing 3"), 1);
    }

    void hitRestartsTheHealing()
    {
        Play play = playing('y');
        wait(play, 3);
        hitFromBelow(play);
        wait(play, 3.9);
        QCOMPARE(hitsLeft(play), 1);
        wait(play, 0.2);
        QCOMPARE(hitsLeft(play), 2);
    }

    void explosiveBrickTakesItsEightNeighboursLaterAndChains()
    {
        Play play(gameOf(board("", {".i...", "cvz..", "E*#..", "@.*.i", "...d."})));
        hitFromBelow(play, cell(1, 2));
        wait(play, 8.0 / 60);
        QCOMPARE(play.variable("score"), 200);
        wait(play, 1.0 / 60);
        QCOMPARE(play.variable("score"), 200 + 300 + 400 + 600 + 200);
        QCOMPARE(play.count("LB red"), 1);
        wait(play, 0.15);
        QCOMPARE(play.count("LB red"), 0);
        QCOMPARE(play.count("LB blue"), 2);
        QCOMPARE(play.count("#brick"), 5);
    }

    void chaosWallScattersTheBall()
    {
        Play play = playing('@');
        std::set<double> directions;
        for (int hit = 0; hit < 30; ++hit) {
            hitFromBelow(play);
            directions.insert(ballOf(play).heading.angle());
        }
        QVERIFY(*directions.rbegin() - *directions.begin() > 70);
    }

    void levelWithNothingBreakableIsPassedAtOnce()
    {
        Play play(gameOf(board("Empty", {}) + board("Walls", {"E#@"}) + board("Real") + board("END", {"EEE"})));
        QCOMPARE(play.world.level, 2);
        hitFromBelow(play, cell(0, 0));
        play.run(2 * ticksPerSecond);
        QCOMPARE(play.world.outcome, Outcome::Won);
    }

    void ballCanBeRecalledOnlyAfterTenSecondsAway()
    {
        Play play = playing('d');
        const double lives = play.variable("lives");
        wait(play, 9.5);
        play.run(1, play.holding({"fire"}));
        QCOMPARE(play.count("LB held ball"), 0);
        wait(play, 1);
        play.run(1, play.holding({"fire"}));
        QCOMPARE(play.count("LB held ball"), 1);
        QCOMPARE(play.variable("lives"), lives);
    }

    void paddleStopsAtTheWalls()
    {
        Play play = playing('d');
        play.run(1, {.pointer = Vec2{0, 450}});
        QCOMPARE(std::lround(play.first("LB paddle")->position.x), 80);
        play.run(90, play.holding({"right"}));
        QCOMPARE(std::lround(play.first("LB paddle")->position.x), 560);
    }

    void losingEveryBallLosesTheGame()
    {
        Play play = playing('d');
        for (int lives = 5; lives > 0; --lives) {
            QCOMPARE(play.variable("lives"), lives);
            throwBall(play, {100, 475}, 90);
            play.run(10);
        }
        QCOMPARE(play.world.outcome, Outcome::Lost);
    }

    void botPlaysThroughASet()
    {
        Play play(gameOf(board("Plain", {"", "..defghijk!..."}) +
                         board("Tough", {"E.abc.v.xyz..#", "", "...@..**..@"}) + board("END", {"E"})));
        QCOMPARE(recordPlay(play, bots().at("lbreakout"), {}, 1200 * ticksPerSecond).outcome, Outcome::Won);
        QCOMPARE(play.variable("score"), 1000 + 600 + 400 + 1200 + 400);
    }

    void levelsAddedToBreakoutPlayByTheirOwnRules()
    {
        const Game original = must(loadGame(sourcePath("resources/examples/breakout")));
        Game game = original;
        const int first = must(importText(game, board("One", {"", "", "..dcE*"}))).firstLevel;
        QCOMPARE(first, std::ssize(original.levels));
        QCOMPARE(game.title, original.title);
        const std::size_t types = game.types.size();
        must(importText(game, board("Two")));
        QCOMPARE(game.types.size(), types);

        Play play(game, {.level = first});
        QCOMPARE(recordPlay(play, bots().at("lbreakout"), {}, 600 * ticksPerSecond).outcome, Outcome::Won);
        QCOMPARE(play.variable("score"), 100 + 300 + 200 + 100);

        // The example's own levels play as they did, and lead on to the new ones.
        const Shared<Replay> win = must(findReplay(original, "win"));
        const World before = must(playReplay(*Play(original).program, *win));
        const World after = must(playReplay(*play.program, *win));
        QCOMPARE(after.level, first);
        QCOMPARE(after.variables, before.variables);
    }

    void everyCorpusLevelHasItsNameAndBricks()
    {
        const QString folder = corpusPath("lbreakout");
        if (folder.isEmpty())
            QSKIP("BRICKLOOP_CORPUS is not set.");
        int levels = 0;
        for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files)) {
            if (file.suffix() == "md" || file.suffix() == "tsv")
                continue;
            Game game;
            must(importFiles(game, {file.filePath()}));
            // Unlike the importer, this finds each grid by its keyword and the name by looking back from there.
            const QByteArrayList lines = QByteArray::fromStdString(must(readFile(file.filePath()))).split('\n');
            std::size_t next = 0;
            for (int line = 0; line < lines.size(); ++line) {
                if (!lines[line].startsWith("Bricks:"))
                    continue;
                QByteArray letters;
                for (const QByteArray& row : lines.mid(line + 1, 18))
                    letters += row.left(14).replace(' ', '.') + '\n';
                QVERIFY2(next < game.levels.size(), qPrintable(file.fileName()));
                const Level& level = *game.levels[next++];
                QCOMPARE(QString::fromStdString(level.name), QString::fromLatin1(lines[line - 1]).trimmed());
                QCOMPARE(lettersOf(game, level), letters);
                ++levels;
            }
            QCOMPARE(game.levels.size(), next);
            Play play(game);
            play.run(ticksPerSecond, play.holding({"fire"}));
            QCOMPARE(play.world.fault, "");
        }
        QCOMPARE(levels, 905);
    }
};

BRICKLOOP_SUITE(BrickSetImportTest)

} // namespace brickloop

#include "BrickSetImportTest.moc"
