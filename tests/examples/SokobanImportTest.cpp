#include "editor/document/Templates.h"
#include "gamecore/paint/QtTypes.h"
#include "tests/examples/SokobanFixture.h"

#include <QStringEncoder>

namespace brickloop {

class SokobanImportTest : public QObject, SokobanFixture {
    Q_OBJECT

    static QByteArray tiny() { return "#####\n#@$.#\n#####\n"; }

    /// Each ~ is a board.
    static QByteArray withBoards(QByteArray text) { return text.replace("~", tiny()); }

    static QString textOfPorter(const Play& play, const char* variable)
    {
        return toQt(play.valueOf(*play.first("Porter"), variable).text());
    }

private Q_SLOTS:
    void everySpellingGivesTheSameBoard_data()
    {
        QTest::addColumn<QByteArray>("text");
        const QByteArray plain = "        ####\n#########  #\n# $$ *  .+ #\n############\n";
        const auto row = [](const char* name, const QByteArray& text) { QTest::newRow(name) << text; };
        const auto with = [&](const char* from, const char* to) { return QByteArray(plain).replace(from, to); };
        row("plain", plain);
        row("no last line break", plain.chopped(1));
        row("hyphens", with(" ", "-"));
        row("underscores", with(" ", "_"));
        row("spaces that do not break", with(" ", "\xC2\xA0"));
        row("letters", with("$", "b").replace('*', 'B').replace('+', 'P'));
        row("CRLF", with("\n", "\r\n"));
        row("CR", with("\n", "\r"));
        row("BOM", "\xEF\xBB\xBF" + plain);
        row("UTF-16", QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString(plain)));
        row("spaces and tabs at the ends", with("\n", " \t \n"));
        row("a tab for floor", with("        #", "\t#"));
        row("indented", "   " + with("\n", "\n   "));
        row("a remark beside a row", with("+ #", "+ #  ; here"));
        row("run lengths", "8-4#\n9#2-#\n#-2$-*2-.+-#\n12#\n");
        row("groups and bars", "2(2(2-))4#|3(3#)--#|\n#-2$-*2-.+-#|12#");
        row("ruled lines", "########\n\n" + plain + "--------\n");
    }

    void everySpellingGivesTheSameBoard()
    {
        QFETCH(const QByteArray, text);
        const Game game = gameOfSet(text);
        QCOMPARE(game.levels.size(), 1U);
        QCOMPARE(boardOf(Play(game)), "        ####|#########  #|# $$ *  .+ #|############");
    }

    void rowsWithoutAWallBelongToTheirBoard()
    {
        QCOMPARE(boardOf(Play(gameOfSet("* *\n#####\n#p$.#\n#####\n-\n ###\n"))), "* *|#####|#@$.#|#####|| ###");
    }

    void textsGoToTheirLevels_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("levels");
        const auto row = [](const char* name, const char* text, const char* levels) {
            QTest::newRow(name) << withBoards(text) << QString(levels);
        };
        row("none", "~\n~", "Ours 1//, Ours 2//");
        row("title lines", "One\n\n~\nTwo\n\n~", "One//, Two//");
        row("no blank lines", "One\n~Two\n~", "One//, Two//");
        row("remarks above", "; 1\n\n~\n; 2 'Mill'\n\n~", "1//, 2 'Mill'//");
        row("remarks below", "; A set\n\n~; One\n\n~; Two\n", "One//A set, Two//");
        row("lines below", "~One\n\n~Two\nHard\n", "One//, Two//Hard");
        row("numbers below", "; A set\n~\n; 1\n\n~\n; 2\n", "1//A set, 2//");
        row("a lone board's comment", "~Nice\n", "Ours//Nice");
        row("remarks above and below", "; One\n\n~; Easy\n\n; Two\n\n~; Hard\n", "One//Easy, Two//Hard");
        row("properties below but for the last", "Title: Set\n\n~Title: One\n\n~", "One//, Set 2//");
        row("properties above but for the first", "~\nTitle: Two\n~", "Ours 1//, Two//");
        row("titles between hashes", "#1.\n~\n## Two ##\n~", "#1.//, ## Two ##//");
        row("joined files", "; 1\n~\x1A\n\xEF\xBB\xBF; 2\n~", "1//, 2//");
        row("several remarks", "; One\n; Easy\n~\n; Two\n; Hard\n~", "One//Easy, Two//Hard");
        row("title with an author", "One\nAuthor: Ada\n~\nTwo\nHard\n~", "One/Ada/, Two//Hard");
        row("number and name", "By us\nLevel 1\n'Mill'\n~\nLevel 2\n~", "Level 1//'Mill' By us, Level 2//");
        row("properties below", "Title: Set\nAuthor: Ada\n\n~Title: One\n\n~author : Bo\nTITLE: Two\n",
            "One/Ada/, Two/Bo/");
        row("properties above", "Title: One\nAuthor: Ada\n~\nAuthor: Bo\nTitle: Two\n\n~", "One/Ada/, Two/Bo/");
        row("properties in remarks", "; 1\n~; Title: One\n; Author: Ada\n\n; 2\n~", "One/Ada/, 2//");
        row("comments", "~Comment:\nTitle: no\n\n#####\n#@$.#\nComment-End:\n\n~Comment: Short\n",
            "Ours 1//no ##### #@$.#, Ours 2//Short");
        row("hidden lines", ":: #@$.#\n::\nOne\n~:: Two\n", "One//");
        row("titles like rows or moves", "#1\n~\nDull\n~\n# Three\n~", "#1//, Dull//, # Three//");
        row("Latin-1", "Caf\xE9\n~", "Café//");
        row("solution with its notes", "One\n~Nice\n\nSolution 1/1\nR\nFound: today\n\nTwo\n~", "One//Nice, Two//");
    }

    void textsGoToTheirLevels()
    {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, levels);
        Game game;
        QCOMPARE(notesOf(must(importSet(game, text))).count('\n'), 0);
        QStringList found;
        for (int level = 0; level < std::ssize(game.levels); ++level) {
            const Play play(game, {.level = level});
            QCOMPARE(textOfPorter(play, "credit"), toQt(game.levels[level]->author));
            found.append(toQt(game.levels[level]->name + "/" + game.levels[level]->author + "/") +
                         textOfPorter(play, "remark"));
        }
        QCOMPARE(found.join(", "), levels);
    }

    void setIsKnownByItsSuffixOrAsText()
    {
        for (const char* name : {"Ours.xsb", "Ours.SOK", "Ours.txt"}) {
            Game game;
            must(importSet(game, "Collection: Mine\n\n" + tiny(), name));
            QCOMPARE(game.title, "Mine");
        }
    }

    void shortestSolutionBecomesParAndReplay()
    {
        Game game;
        const QByteArray board = "#######\n#@ $ .#\n#######\n";
        const Imported imported =
            must(importSet(game, board + "\nSolution\n2(rl)\nr *RR\n\nSnapshot\nrR\n\nSolution: 3r\n"));
        VERIFY_CONTAINS(notesOf(imported), "line 10: Saved moves were left out");
        for (int imports = 1; imports <= 2; ++imports) {
            Play play(game);
            QCOMPARE(play.variableOf(*play.first("Porter"), "par"), 3);
            const Shared<Replay> replay = must(findReplay(game, "solution 1"));
            must(verifyReplay(*play.program, *replay));
            play.world = must(playReplay(*play.program, *replay));
            QCOMPARE(play.variable("stars"), 3);
            must(importSet(game, board));
        }
    }

    void badBoardIsNamedWithItsCause_data()
    {
        QTest::addColumn<QByteArray>("board");
        QTest::addColumn<QString>("cause");
        const auto row = [](const QByteArray& board, const char* cause) {
            QTest::newRow(cause) << board << QString(cause);
        };
        row("5#|#-$.#|5#", "it has no pusher");
        row("6#|#@@$.#|6#", "it has 2 pushers");
        row("3#|#@#|3#", "it has no box");
        row("6#|#@$$.#|6#", "it has 2 boxes ($) but 1 goal");
        row("6#|#@$..#|6#", "it has 1 box ($) but 2 goals");
        row("5#|#@$.#|##-##", "its walls have a gap, which leads out at row 3, column 3");
        row("8#|#@$.#$.#|8#", "the box in row 2, column 6 is walled off");
        row("######\n#@$.x#\n######", "“x” in row 2, column 5 is no part");
        row("######\n#@$.é#\n######", "“é” in line 3 is no part");
        row("2(5#|#@$.#", "a “(” has no “)”");
        row("5#)|#@$.#", "a “)” has no “(”");
        row("0#|#@$.#", "a run length is 0");
        row("257#|#@$.#|5#", "it is larger than the limit of 256 by 256");
        row("99999999999999999999(99999(#|))", "it is larger than the limit");
        row("103#|100(#101*#|)#@#|3#", "it has 10100 boxes, and the limit is 10000");
    }

    void badBoardIsNamedWithItsCause()
    {
        QFETCH(const QByteArray, board);
        QFETCH(const QString, cause);
        Game game;
        const QString error = errorOf(importSet(game, "Bad\n" + board));
        VERIFY_CONTAINS(error, "Ours.sok: line 2: ");
        VERIFY_CONTAINS(error, "Level 1, “Bad”: " + cause);
        QVERIFY(game == Game());
        const QString notes = notesOf(must(importSet(game, "Bad\n" + board + "\n\nGood\n" + tiny())));
        VERIFY_CONTAINS(notes, "Ours.sok, line 2: Level 1, “Bad”: " + cause);
        QCOMPARE(namesOf(game.levels), Names{"Good"});
    }

    void fileWithNoBoardIsRefused()
    {
        Game game;
        for (const char* text : {"", "Dear diary,\n", "####\n"})
            VERIFY_CONTAINS(errorOf(importSet(game, text)), "no Sokoban board");
        VERIFY_CONTAINS(errorOf(importSet(game, QByteArray("#\0#\0", 4))), "not a text file");
    }

    void levelsLeadOnPromptlyAndLoseNoPress()
    {
        Play play(gameOfSet(withBoards("~\n~")));
        play.run(1, inputOfMove(play, 'r'));
        while (play.world.level == 0 && play.world.ticks < 20)
            play.run(1);
        QCOMPARE(play.world.level, 1);
        press(play, "r", 19);
        QCOMPARE(play.world.outcome, Outcome::Won);
    }

    void levelThatStartsSolvedTakesAPush()
    {
        Game game;
        const QString notes = notesOf(must(importSet(game, "7#|#5-#|#@*3-#|7#")));
        VERIFY_CONTAINS(notes, "starts with every box on a goal");
        Play play(game);
        press(play, "udrz", 30);
        QCOMPARE(play.world.outcome, Outcome::Playing);
        press(play, "rurrdl", 30);
        QCOMPARE(play.world.outcome, Outcome::Won);
    }

    void boardShowsWholeOrFollowsThePorter()
    {
        const auto room = [](int width, int height) {
            return QString("%1#|#@$.%2-#|%3(#%4-#|)%1#")
                .arg(width)
                .arg(width - 5)
                .arg(height - 3)
                .arg(width - 2)
                .toUtf8();
        };
        const auto viewOf = [](const Play& play) {
            const Vec2 view = play.program->game.viewSize();
            return Rect::around(play.world.camera.position + view / 2, (view - Vec2{0, 70}) / play.world.camera.zoom);
        };
        for (const auto& [width, height] : {std::pair(6, 4), {47, 43}, {60, 5}}) {
            const Play play(gameOfSet(room(width, height)));
            const Rect board = play.program->game.levels[0]->bounds().grown(-32);
            QVERIFY(viewOf(play).contains(board.topLeft()) && viewOf(play).contains({board.right, board.bottom}));
        }
        Play play(gameOfSet(room(256, 256)));
        QCOMPARE(play.world.camera.zoom, 0.5);
        for (const char move : {'d', 'r', 'u'}) {
            press(play, std::string(300, move));
            play.run(60);
            QVERIFY(viewOf(play).grown(-32).contains(play.first("Porter")->position));
        }
    }

    void secondImportUsesTheKitAsTheDesignerChangedIt()
    {
        Game game = gameOfSet(tiny());
        game.types[indexByName(game.types, "Porter")].edit().variables["par"] = 7;
        game.variables["pause"] = 2;
        const Game before = game;
        QCOMPARE(must(importSet(game, tiny())).firstLevel, 1);
        QVERIFY(game.types == before.types && game.drawings == before.drawings && game.variables == before.variables);
    }

    void levelsPlayInEveryTemplateOrTheImportSaysWhyNot()
    {
        for (const QString& name : templateNames()) {
            Game game = must(gameFromTemplate(name));
            const Game before = game;
            const Imported imported = must(importSet(game, tiny()));
            QCOMPARE(imported.firstLevel, std::ssize(before.levels));
            QVERIFY(game.title == before.title && game.viewSize() == before.viewSize() && game.rules == before.rules);
            QCOMPARE(notesOf(imported).contains("level 1, which is empty"), name == "blank");
            Play play(game, {.level = imported.firstLevel});
            play.run(300);
            QCOMPARE(notesOf(imported).contains("ends these levels"),
                     play.world.isOver() || play.world.level != imported.firstLevel);
            if (notesOf(imported).contains("ends these levels"))
                continue;
            press(play, "r", 90);
            QVERIFY2(play.world.outcome == Outcome::Won, qPrintable(name));
        }
    }

    void namesThatTheGameUsesOtherwiseAreRefused()
    {
        Game game = gameFromJson(R"("types": [{"name": "Porter"}], "levels": [{}])");
        VERIFY_CONTAINS(errorOf(importSet(game, tiny())), "need the name “Porter”");
        game = gameFromJson(R"("variables": {"moves": "lr"}, "levels": [{}])");
        VERIFY_CONTAINS(errorOf(importSet(game, tiny())), "“moves” to be a number");
    }
};

BRICKLOOP_SUITE(SokobanImportTest)

} // namespace brickloop

#include "SokobanImportTest.moc"
