#include "editor/document/Templates.h"
#include "editor/marking/MarkReports.h"
#include "gamecore/paint/QtTypes.h"
#include "tests/marking/ClassFolder.h"

#include <filesystem>

namespace brickloop {

class MarkingTest : public QObject {
    Q_OBJECT

    static Game winner() { return pupilsGame({pressingFire(2)}); }

    static Mark markOf(const Game& game, const MarkingOptions& options = {})
    {
        const ClassFolder folder;
        folder.add("game", game);
        return must(markFolder(folder.path(), options)).marks.at(0);
    }

    static std::string zipOf(const std::map<std::string, std::string>& files)
    {
        FileTree tree;
        for (const auto& [path, content] : files)
            tree[path] = std::make_shared<const std::string>(content);
        return must(zipFiles(tree));
    }

private Q_SLOTS:
    void replayThatStartsOnTheLastLevelIsNoWin()
    {
        const Mark mark = markOf(pupilsGame({pressingFire(1, "win", {.level = 1})}));
        QCOMPARE(mark.won, Mark::Won::No);
        QCOMPARE(mark.reason, "“win” starts on level 2");
        QCOMPARE(mark.problemCount, 0);
    }

    void replayThatOverridesTheScoreIsNoWin()
    {
        const Mark mark = markOf(pupilsGame({pressingFire(0, "win", {.overrides = {{"score", 100}}})}));
        QCOMPARE(mark.won, Mark::Won::No);
        QCOMPARE(mark.reason, "“win” overrides score");
        VERIFY_CONTAINS(toQt(mark.replays.at(0)), "sets score = 100: it wins");
    }

    void replayThatIsOnlyNamedOrRecordedAsAWinIsNoWin()
    {
        QCOMPARE(markOf(pupilsGame({pressingFire(1, "win", {}, Outcome::Playing)})).won, Mark::Won::No);
        const Mark claimed = markOf(pupilsGame({pressingFire(1)}));
        QCOMPARE(claimed.won, Mark::Won::No);
        VERIFY_CONTAINS(toQt(claimed.problems.at(0)), "but was recorded as won");
    }

    void realWinCountsWhateverItsNameAndRecordedOutcome()
    {
        const Mark mark = markOf(pupilsGame({pressingFire(1), pressingFire(2, "win 2", {.seed = 7})}));
        QCOMPARE(mark.won, Mark::Won::Yes);
        VERIFY_CONTAINS(toQt(mark.reason), "“win 2” wins");
        QCOMPARE(markOf(pupilsGame({pressingFire(2, "oops", {}, Outcome::Lost)})).won, Mark::Won::Yes);
    }

    void markHasCountsRulesAndAPicture()
    {
        const Mark mark = markOf(winner());
        QCOMPARE(mark.levelCount, 2);
        QCOMPARE(mark.ruleCount, 2);
        VERIFY_CONTAINS(toQt(join(mark.rules, "\n")), "if score >= 100");
        QCOMPARE(mark.thumbnail.size(), markThumbnailSize);
        QCOMPARE(mark.thumbnail.pixelColor(9, 9), Qt::red);
    }

    void faultsAreProblemsOfAGameThatOpens()
    {
        Game game = winner();
        game.rules[1].condition = "scroe > 1";
        const Mark mistyped = markOf(game);
        QVERIFY(mistyped.opens && mistyped.won == Mark::Won::No && !mistyped.thumbnail.isNull());
        VERIFY_CONTAINS(toQt(mistyped.problems.at(0)), "Game, rule 2, if: ");

        game = endlessGame();
        game.replays.clear();
        Block& loop = game.rules.back().actions.front();
        loop.body = {Block(loop)};
        VERIFY_CONTAINS(toQt(markOf(game).problems.at(0)), "With no input, the game stops");
    }

    void brokenAndEndlessGamesStopNoOther()
    {
        const ClassFolder folder;
        folder.addFile("a/game.json", "{\"format\": 2, ");
        folder.addFile("b.brickloop", "Not a zip");
        folder.add("c", endlessGame());
        folder.addFile("d/game.json", "{\"format\": 99}");
        folder.addFile("e.brickloop", "");
        QFile(folder.path("e.brickloop")).resize(limits::gameBytes + 1);
        folder.add("f", winner());
        QCOMPARE(folder.verdicts({"--seconds", "0.5"}), (QStringList{"a: broken", "b.brickloop: broken", "c: opens",
                                                                     "d: broken", "e.brickloop: broken", "f: won"}));
        const auto reply = runBrickloop({"mark", folder.path(), "--seconds", "0.1"});
        QCOMPARE(reply.status, 0);
        VERIFY_CONTAINS(reply.out, "a: not won: it does not open.\n  Problem: game.json: ");
        VERIFY_CONTAINS(reply.out, "c: not known: “for ever” takes too long to play.");
        QVERIFY(!reply.out.contains(folder.path()));
    }

    void endlessReplayHidesNoWinAfterIt()
    {
        Game game = endlessGame();
        game.replays.emplace_back(Replay{"short", Outcome::Won, {}, {{1, {"fire"}}, {1}, {1, {"fire"}}}});
        QCOMPARE(markOf(game, {.seconds = 1}).won, Mark::Won::Yes);
    }

    void cancellingKeepsOnlyFinishedMarks()
    {
        const ClassFolder folder;
        folder.add("a", winner());
        folder.add("b", endlessGame());
        folder.add("c", winner());
        bool isPastTheFirst = false;
        int asked = 0;
        const MarkSheet sheet =
            must(markFolder(folder.path(), {.seconds = 3600,
                                            .isCancelled = [&] { return isPastTheFirst && ++asked > 70; },
                                            .marked = [&](const Mark&) { isPastTheFirst = true; }}));
        QCOMPARE(sheet.marks.size(), 1);
    }

    void autopilotTriesOnRequestWhatNoReplayWins()
    {
        const ClassFolder folder;
        folder.add("a", winner());
        folder.add("b", pupilsGame());
        folder.add("c", pupilsGame({pressingFire(1, "win", {.level = 1})}));
        Game game = pupilsGame();
        game.rules.clear();
        folder.add("d", game);
        folder.addFile("e/game.json", "{");
        const auto column = [](const QJsonObject& marks, const QString& key) {
            QJsonArray values;
            for (const QJsonValue each : marks["games"].toArray())
                values.append(each[key]);
            return values;
        };
        const QJsonValue none;
        QCOMPARE(column(folder.marks(), "autopilot"), (QJsonArray{none, none, none, none, none}));
        const QJsonObject marks = folder.marks({"--autopilot", "--seconds", "3600"});
        QCOMPARE(column(marks, "autopilot"), (QJsonArray{none, "won", "won", "impossible", none}));
        QCOMPARE(column(marks, "won"), (QJsonArray{true, false, false, false, false}));
        VERIFY_CONTAINS(column(marks, "problems").at(3)[0].toString(), "cannot be won");
    }

    void autopilotSaysHowFarItGotAndWhatFaulted()
    {
        const Game game = gameFromJson(R""("variables": {"score": 0}, "inputs": [{"name": "fire"}],
            "rules": [{"when": {"kind": "tick"}, "do": [{"kind": "add", "variable": "score"}]},
                      {"when": {"kind": "tick"}, "if": "score >= 1000000", "do": [{"kind": "win"}]},
                      {"when": {"kind": "pressed", "input": "fire"}, "do": [{"kind": "repeat", "count": "100000",
                          "do": [{"kind": "repeat", "count": "100000", "do": [{"kind": "add", "variable": "score"}]}]}]}],
            "levels": [{"name": "One"}])"");
        const Mark mark = markOf(game, {.autopilot = Effort{.seconds = 3600, .work = 5'000}});
        QCOMPARE(mark.autopilotNote, "not found: got to level 1");
        VERIFY_CONTAINS(toQt(mark.problems.at(0)), "stops in a play of the autopilot. Game, rule 3");
    }

    void findsGamesAsClassesHandThemIn()
    {
        const ClassFolder folder;
        const std::string json = writeGameJson(winner());
        const std::string packed = must(packGame(winner()));
        folder.add("Ann Lee_71_assignsubmission_file_/game.brickloop", winner());
        folder.addFile("Ann Lee_71_assignsubmission_file_/._game.brickloop", "Resource fork");
        folder.add("Bo/my game", pupilsGame());
        folder.addFile("Cy.zip", zipOf({{"dots/game.json", json}, {"__MACOSX/dots/game.json", "?"}}));
        folder.addFile("Di.ZIP",
                       zipOf({{"x/one.brickloop", packed}, {"x/._one.brickloop", "?"}, {"x/two/game.json", json}}));
        folder.add("Émile %1 #2 & \"co\".brickloop", winner());
        folder.add("pupil 10", winner());
        folder.add("pupil 9", winner());
        folder.addFile("__MACOSX/pupil 9/game.json", "?");
        folder.addFile(".DS_Store", "?");
        folder.addFile("Flo/essay.docx", "?");
        folder.addFile("photos.zip", zipOf({{"a.jpg", "?"}}));
        QVERIFY(QFile::link(folder.path(), folder.path("loop")));
        QCOMPARE(folder.verdicts(),
                 (QStringList{"Ann Lee_71_assignsubmission_file_/game.brickloop: won", "Bo/my game: opens",
                              "Cy.zip: won", "Di.ZIP/x/one.brickloop: won", "Di.ZIP/x/two: won",
                              "Émile %1 #2 & \"co\".brickloop: won", "pupil 9: won", "pupil 10: won"}));
        const QJsonValue marks = folder.marks();
        QCOMPARE(marks["games"][0]["name"], "game.brickloop");
        QCOMPARE(marks["skipped"].toArray(), (QJsonArray{"Flo", "loop", "photos.zip"}));
        QCOMPARE(must(markFolder(folder.path("Di.ZIP"))).marks.size(), 2);
        QCOMPARE(must(markFolder(folder.path("pupil 9"))).marks.at(0).submission.name, "pupil 9");
    }

    void versionInsideAGameGetsItsOwnRowZippedOrNot()
    {
        const ClassFolder folder;
        const std::string later = writeGameJson(winner());
        const std::string earlier = writeGameJson(pupilsGame());
        folder.add("a", pupilsGame());
        folder.add("a/later", winner());
        folder.addFile("a/notes.txt", "?");
        folder.addFile("b.zip", zipOf({{"b/game.json", earlier}, {"b/later/game.json", later}}));
        folder.addFile("c.zip", zipOf({{"game.json", earlier}, {"later/game.json", later}}));
        QCOMPARE(folder.verdicts(), (QStringList{"a: opens", "a/later: won", "b.zip/b: opens", "b.zip/b/later: won",
                                                 "c.zip: opens", "c.zip/later: won"}));
        QCOMPARE(folder.marks()["skipped"].toArray(), QJsonArray());
    }

    void gameWhoseNameIsNotUtf8IsReported()
    {
        const ClassFolder folder;
        folder.add("a", winner());
        const std::string latin1 = fromQt(folder.path()) + "Ren\xe9";
        std::error_code error;
        std::filesystem::rename(fromQt(folder.path("a")), latin1, error);
        if (error)
            QSKIP("This file system has no such names.");
        const MarkSheet sheet = must(markFolder(folder.path()));
        // Qt cannot remove it.
        std::filesystem::remove_all(latin1);
        VERIFY_CONTAINS(toQt(sheet.marks.at(0).problems.at(0)), "Rename it");
    }

    void newGameRecordsItsTemplateAndDiffersInNothing()
    {
        const ClassFolder folder;
        for (const QString& name : templateNames()) {
            QCOMPARE(runBrickloop({"new", folder.path(name), "--template", name}).status, 0);
            const Mark mark = must(markFolder(folder.path(name))).marks.at(0);
            QCOMPARE(toQt(mark.origin), name);
            QCOMPARE(toQt(join(mark.differences.value().lines, "\n")), "");
        }
    }

    void differencesNameWhatThePupilDid()
    {
        Game game = must(gameFromTemplate("breakout"));
        game.author = "Ann";
        game.title = "Mine";
        game.levels[0].edit().name = "Start";
        game.levels[1].edit().width += 32;
        game.levels.pop_back();
        game.types.emplace_back(SpriteType{.name = "Boss", .rules = {{.trigger = {"tick"}}}});
        const Differences differences = markOf(game).differences.value();
        QCOMPARE(toQt(join(differences.lines, "\n")),
                 "Levels changed: Sweetheart\nLevels renamed: Rainbow to Start\nLevels removed: Crown jewels\n"
                 "Sprite types added: Boss\nChanged in the game: title\n"
                 "New rule (Sprite type “Boss”): When a tick passes:");
        QCOMPARE(differences.summary(), "1 added, 3 changed, 1 removed");
    }

    void editedRuleIsShownBeforeAndAfter()
    {
        Game game = pupilsGame();
        game.rules[0] = gameFromJson(R""("rules": [{"when": {"kind": "pressed", "input": "fire"}, "do": [
            {"kind": "if", "condition": "score > 1", "do": [{"kind": "win"}, {"kind": "next-level"}], "else": [{"kind": "lose"}]}]}])"")
                            .rules.front();
        QCOMPARE(toQt(join(differencesBetween(pupilsGame(), game).lines, "\n")),
                 "Changed in the game: its own rules\n"
                 "New rule (The whole game): When fire is pressed: "
                 "[if score > 1: [win the game; go to the next level] otherwise: [lose the game]]\n"
                 "Rule gone (The whole game): When fire is pressed: [go to the next level]");
    }

    void gameOfTheFirstReleaseHasItsLevelsAuthorsAndNoTemplate()
    {
        Game game = must(loadGame(sourcePath("tests/safety/format-1-examples/clown")));
        game.replays.clear();
        game.levels[0].edit().author = game.levels[2].edit().author = "Ann";
        game.levels[1].edit().author = "Bo";
        const Mark mark = markOf(game);
        QCOMPARE(mark.author, "Ann, Bo");
        QVERIFY(mark.origin.empty() && !mark.differences);
        game.author = "Cy";
        game.origin = "chess";
        QCOMPARE(markOf(game).author, "Cy");
        QVERIFY(!markOf(game).differences);
    }

    void gamesAreComparedWithTheTeachersStarter()
    {
        const ClassFolder folder;
        Game game = pupilsGame();
        must(saveGame(game, folder.outside("starter")));
        game.origin = "blank";
        game.levels.pop_back();
        folder.add("ann", game);
        const QJsonValue marks = folder.marks({"--starter", folder.outside("starter")});
        QCOMPARE(marks["games"][0]["template"], "Dots");
        QCOMPARE(marks["games"][0]["differences"].toArray(), QJsonArray{"Levels removed: Two"});
        QCOMPARE(runBrickloop({"mark", folder.path(), "--starter", folder.outside("gone")}).status, 1);
    }

    void pupilsTextStaysTextInCsv()
    {
        const ClassFolder folder;
        Game game = winner();
        game.title = "Zoë's \"best\",\ngame;=1+1";
        const std::vector<std::pair<std::string, QString>> authors{
            {"=1+1", "'=1+1"}, {"+1", "'+1"},   {"-1", "'-1"},   {"@A1", "'@A1"},
            {"\t=1", "' =1"},  {"007", "'007"}, {"3-4", "'3-4"}, {"Ann-Marie", "Ann-Marie"}};
        for (std::size_t index = 0; index < authors.size(); ++index) {
            game.author = authors[index].first;
            folder.add(QString("=%1").arg(index), game);
        }
        QCOMPARE(runBrickloop({"mark", folder.path(), "-o", folder.outside("marks.csv")}).status, 0);
        const std::string csv = must(readFile(folder.outside("marks.csv")));
        QVERIFY(csv.starts_with("\xef\xbb\xbfGame,Author,"));
        const QStringList rows = toQt(csv).split("\r\n", Qt::SkipEmptyParts);
        QCOMPARE(rows.size(), authors.size() + 1);
        // With | for each quotation mark.
        const QString row =
            QString("|'=%1|,|%2|,|Zoë's ||best||, game;'=1+1|,|yes|,0,|yes|,").replace('|', QChar(0x22));
        for (int index = 0; index < std::ssize(authors); ++index)
            VERIFY_CONTAINS(rows[index + 1], row.arg(QString::number(index), authors[index].second));
    }

    void pupilsTextStaysTextInHtml()
    {
        const ClassFolder folder;
        const std::string markup = "\"><marquee>{0}%1";
        Game game = pupilsGame({pressingFire(2, markup)});
        game.title = game.author = game.origin = game.rules[0].note = markup;
        folder.add("<marquee>", game);
        game = must(gameFromTemplate("blank"));
        game.types.emplace_back(SpriteType{.name = markup, .drawing = markup});
        folder.add("b", game);
        folder.addFile("<marquee>.txt", "?");
        QCOMPARE(runBrickloop({"mark", folder.path(), "-o", folder.outside("marks.html")}).status, 0);
        const QString html = toQt(must(readFile(folder.outside("marks.html"))));
        QVERIFY(!html.contains("<marquee"));
        for (const char* part : {"Note: &quot;&gt;&lt;marquee&gt;{0}%1", "if score &gt;= 100", "default-src 'none'",
                                 "src=\"data:image/png;base64,", "Sprite types added: &quot;&gt;"})
            QVERIFY2(html.contains(part), part);
    }

    void longTextsAreCutAndControlCodesReplaced()
    {
        QCOMPARE(sanitizedLine("a\x1b[2J\r\nb"), "a�[2J b");
        QCOMPARE(sanitizedLine("äöü", 2), "äö…");
    }

    void checkAndInfoSayHowAReplayStarts()
    {
        const ClassFolder folder;
        folder.add("ann", pupilsGame({pressingFire(0, "win", {.level = 1, .overrides = {{"score", 100}}})}));
        for (const char* command : {"check", "info"})
            VERIFY_CONTAINS(runBrickloop({command, folder.path("ann")}).out,
                            "Replay “win”, recorded as won, starts on level 2, and sets score = 100.");
        const auto info = runBrickloop({"info", folder.path("ann"), "--json"}).json();
        QCOMPARE(info["replayStarts"][0]["level"], 2);
        QCOMPARE(info["replayStarts"][0]["overrides"]["score"], 100);
        folder.add("bo", pupilsGame({pressingFire(1)}));
        VERIFY_CONTAINS(runBrickloop({"check", folder.path("bo")}).err, "starts on level 1, with no overrides");
    }

    void errorsNameTheGameOnce()
    {
        const ClassFolder folder;
        folder.add("ann", pupilsGame({pressingFire(1)}));
        folder.addFile("bo/game.json", "{");
        const QString picture = folder.outside("a.png");
        for (const QString& game : {folder.path("ann"), folder.path("bo/"), folder.path("cy")})
            for (const QStringList& command : {QStringList{"check"},
                                               {"run", "--replay", "x"},
                                               {"run", "--trace", "x"},
                                               {"render", "--drawing", "x", "-o", picture}}) {
                const auto reply = runBrickloop(command + QStringList{game});
                QCOMPARE(reply.status, 1);
                QVERIFY2(reply.err.count(game) == 1, qPrintable(reply.err));
            }
    }

    void badArgumentsAreRefused()
    {
        const ClassFolder folder;
        QCOMPARE(runBrickloop({"mark"}).status, 2);
        QCOMPARE(runBrickloop({"mark", folder.path(), "-o", folder.outside("a.pdf")}).status, 2);
        QCOMPARE(runBrickloop({"mark", folder.path(), "--seconds", "0"}).status, 2);
        VERIFY_CONTAINS(runBrickloop({"mark", folder.path("gone")}).err, "gone: No such folder");
        QCOMPARE(runBrickloop({"mark", folder.path(), "-o", folder.outside("gone/a.csv")}).status, 1);
        QCOMPARE(runBrickloop({"mark", folder.path()}).out, "No games were found.\n");
    }
};

BRICKLOOP_SUITE(MarkingTest)

} // namespace brickloop

#include "MarkingTest.moc"
