#include "gamecore/storage/GameStore.h"
#include "tests/bots/Bot.h"
#include "tests/examples/BrickSetFixture.h"

namespace brickloop {

class BrickSetImportTest : public QObject, BrickSetFixture {
    Q_OBJECT

    /// The level's bricks written back as letters. A brick that is off the grid or shares its cell becomes “?”.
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
    }

    void irregularSetIsRead()
    {
        QFETCH(const QByteArray, text);
        QFETCH(const QStringList, names);
        Game game;
        QCOMPARE(must(importSet(game, text)).notes.size(), 1U);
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
        must(importSet(game, board("One"), "O.U.R.S."));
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
        const QString notes = notesOf(must(importSet(game, board("One") + rest)));
        QCOMPARE(game.levels.size(), 1U);
        VERIFY_CONTAINS(notes, "after level 1");
        VERIFY_CONTAINS(notes, cause);
    }

    void fileWithNoWholeLevelIsRefusedByName()
    {
        Game game;
        VERIFY_CONTAINS(errorOf(importSet(game, board("One").left(100))), "Ours: The first level is damaged");
        for (const char* text : {"", "Dear diary,\n", "Version: 1.00\n", "\x01\xFF\xFE"}) {
            const QString error = errorOf(importSet(game, text));
            VERIFY_CONTAINS(error, "Ours");
            VERIFY_CONTAINS(error, "LBreakout");
        }
        QVERIFY(game.levels.empty());
    }

    void whatIsLeftOutIsCounted()
    {
        Game game;
        const Imported imported = must(importSet(game, board("One", {"dE!Q?FK"}, {"lbZ", ".l"})));
        const QString notes = notesOf(imported);
        VERIFY_CONTAINS(notes, "no bonus: 1. The first is in level 1, row 1, column 3.");
        VERIFY_CONTAINS(notes, "never fall: 1. The first is in level 1, row 2, column 2.");
        VERIFY_CONTAINS(notes, "no brick: 2");
        QCOMPARE(lettersOf(game, *game.levels.front()), grid({"dE!..fk"}));
        QCOMPARE(Play(game).count("#lb-bonus"), 2);
    }

    void onlyTheTwentyBrickKindsAreTaggedBrick()
    {
        const Game game = gameOfSet(board("One"));
        QCOMPARE(std::ranges::count_if(game.types, [](const auto& type) { return type->matches("#brick"); }), 20);
        for (const auto& [letter, kind] : kinds()) {
            QVERIFY(game.type(kind.type)->matches("#brick"));
            QVERIFY(game.type(kind.type)->variables == (Variables{{"hits", kind.hits}, {"score", kind.score}}));
        }
    }

    void secondImportUsesTheKitAsTheDesignerChangedIt()
    {
        Game game = gameOfSet(board("One"));
        game.types[indexByName(game.types, "LB red")].edit().variables["score"] = 7;
        game.rules.front().note = "Changed";
        const Game before = game;
        must(importSet(game, board("Two")));
        QVERIFY(game.types == before.types && game.rules == before.rules && game.drawings == before.drawings);
        Play play(game, {.level = 1});
        hitFromBelow(play, cell(0, 0));
        QCOMPARE(play.variable("score"), 7);
    }

    void levelsAddedToBreakoutPlayByTheirOwnRules()
    {
        const Game original = must(loadGame(examplePath("breakout")));
        Game game = original;
        const int first = must(importSet(game, board("One", {"", "", "..dcE*"}))).firstLevel;
        QCOMPARE(first, std::ssize(original.levels));
        QCOMPARE(game.title, original.title);
        const std::size_t types = game.types.size();
        must(importSet(game, board("Two")));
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

    void everyCorpusLevelHasItsNameBricksAndBonuses()
    {
        if (corpusSets().isEmpty())
            QSKIP("BRICKLOOP_CORPUS is not set.");
        int levels = 0;
        for (const QFileInfo& file : corpusSets()) {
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
                std::vector<std::pair<std::string, Vec2>> wanted;
                for (int row = 0; row < 18; ++row)
                    for (int column = 0; column < 14; ++column)
                        if (const char bonus = lines[line + 20 + row][column];
                            bonusNames().contains(bonus) && letters[row * 15 + column] != '.')
                            wanted.emplace_back(bonusType(bonus), cell(column, row));
                std::vector<std::pair<std::string, Vec2>> placed;
                for (const Placement& bonus : level.layers[indexByName(level.layers, "Bonuses")].placements)
                    placed.emplace_back(bonus.type, bonus.position());
                QVERIFY(placed == wanted);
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
