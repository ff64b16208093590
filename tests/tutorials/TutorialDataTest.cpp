#include "editor/cli/Command.h"
#include "editor/document/Templates.h"
#include "editor/export/Export.h"
#include "editor/tutorial/Following.h"
#include "editor/tutorial/Library.h"
#include "editor/tutorial/Prose.h"
#include "editor/tutorial/Recording.h"
#include "gamecore/format/GameJson.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/storage/Files.h"
#include "gamecore/storage/GameStore.h"
#include "tests/studio/Studio.h"
#include "tests/support/Play.h"
#include "tests/support/Suite.h"

#include <QDir>
#include <QRegularExpression>

namespace brickloop {

class TutorialDataTest : public QObject {
    Q_OBJECT

    static Tutorial recorded(const Game& before, const Game& after, bool isExact = false)
    {
        const RecordedStep step = must(recordStep(before, after, isExact));
        return must(readTutorial(must(writeTutorial(
            {.steps = {{.point = step.point, .check = step.check, .edits = step.edits}}, .files = step.files}))));
    }

    static bool meets(const Game& game, const Tutorial& tutorial)
    {
        return must(checkResultOf(game, tutorial.steps[0])).isMet;
    }

    static Game withBall(const QString& members, const QString& placements = {})
    {
        return gameFromJson(
            fromQt(QString(R"("variables": {"score": 0}, "types": [{"name": "Ball", "variables": {"hits": 1}%1}],
                       "levels": [{"layers": [{"placements": [%2]}]}])")
                       .arg(members.isEmpty() ? "" : ", " + members, placements)));
    }

    /// Placements get other ids when a step adds them.
    static QString withoutIds(const Game& game)
    {
        QStringList lines = toQt(writeGameJson(game))
                                .remove(QRegularExpression("\"id\": \\d+,?|\"assets/[^\"]*\"|,(?=\n)"))
                                .split('\n');
        lines.sort();
        return lines.join('\n');
    }

    static QString refusalOfStep(const QString& members)
    {
        return errorOf(readTutorial(fromQt(R"({"steps": [{)" + members + "}]}")));
    }

private Q_SLOTS:
    void theManualsPagesAreMadeFromTheTutorials()
    {
        QStringList pages;
        for (const std::string& name : builtInTutorialNames()) {
            QString page;
            QTextStream out(&page);
            QCOMPARE(runCommandLine({"brickloop", "tutorial", "--built-in", toQt(name)}, out, out), 0);
            pages.append("tutorial-" + toQt(name) + ".md");
            QVERIFY2(fromQt(page) == must(readFile(sourcePath("docs/" + pages.last()))), "Run: ./dev docs");
        }
        pages.sort();
        QCOMPARE(QDir(sourcePath("docs")).entryList({"tutorial-*.md"}), pages);
        QCOMPARE(QDir(":/tutorials").count(), pages.size());
    }

    void aHandoutHasNoLinksOrMarkup()
    {
        QCOMPARE(tutorialAsMarkdown({.title = "<b>", .steps = {{"A\n# B", "![x](y) **<i>** `a < b`"}}}),
                 "# \\<b>\n\n## 1. A \\# B\n\n!\\[x\\](y) **\\<i>** `a < b`\n");
    }

    void aTutorialIsSavedWithItsGameAndLeftOutOfExports()
    {
        Game game = templateGame("clown");
        game.tutorial = must(writeTutorial(must(builtInTutorial("clown"))));
        const std::string text = writeGameJson(game);
        VERIFY_CONTAINS(toQt(text), "\"tutorial\": {\n");
        QVERIFY(must(readGameJson(text, {})) == game);
        Names notes;
        QVERIFY(must(gameForExport(game, {}, notes)).tutorial->empty());
        VERIFY_CONTAINS(errorOf(readGameJson(R"({"format": 2, "tutorial": "x"})", {})), "tutorial: Expected an object");
    }

    void whatAStepWaitsForIsWrittenAndReadAgain()
    {
        for (const StudioState& until :
             {StudioState{.isRecording = false}, StudioState{.isRecording = true, .playhead = 0.5}, StudioState()})
            QVERIFY(must(readTutorial(must(writeTutorial({.steps = {{.until = until}}})))).steps[0].until == until);
    }

    void patternsMatch_data()
    {
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<bool>("matches");
        const auto row = [](const char* pattern, bool matches) { QTest::newRow(pattern) << pattern << matches; };
        row(R"({"if": "a>=1", "speed": 120, "gone": null, "list": "$any"})", true);
        row(R"({"if": "a > 1"})", false);
        row(R"({"gone": "$any"})", false);
        row(R"({"speed": {"$min": 100, "$max": 120}})", true);
        row(R"({"speed": {"$max": 119}})", false);
        row(R"({"if": {"$min": 0}})", false);
        row(R"({"if": {"$has": ">= 1", "$not": {"$oneOf": ["x", null]}}})", true);
        row(R"({"list": [{"a": 2}, {"a": 1, "$atLeast": 2, "$atMost": 2}]})", true);
        row(R"({"list": [{"$atLeast": 4}]})", false);
        row(R"({"list": [{"$distinct": "a", "$atLeast": 2, "$atMost": 2}]})", true);
        row(R"({"cells": [{"$tiles": 2, "$atLeast": 1, "$atMost": 1}]})", true);
        row(R"({"list": [{"a": 2, "$atMost": 0}]})", false);
        row(R"({"gone": [{"$atMost": 0}]})", true);
        row(R"({"list": {"$same": [{"a": 1}]}})", false);
        row(R"({"cells": {"$tiles": 7}})", true);
        row(R"({"cells": {"$tiles": 8}})", false);
    }

    void patternsMatch()
    {
        QFETCH(const QString, pattern);
        const Json value = Json::parse(R"({"if": "a >= 1", "speed": "120", "list": [{"a": 1}, {"a": 1}, {"a": 2}],
                                           "cells": ["3*. 1:4", "5*13 12h"]})");
        QTEST(Matcher().matches(Json::parse(fromQt(pattern)), value), "matches");
    }

    void aRecordingTurnsAnyGameIntoAnyOther()
    {
        const QStringList names = templateNames();
        for (int index = 0; index < names.size(); ++index) {
            const Game before = templateGame(names[index]);
            const Game after = templateGame(names[(index + 1) % names.size()]);
            const Tutorial tutorial = recorded(before, after);
            QVERIFY2(!meets(before, tutorial) && meets(after, tutorial), qPrintable(names[index]));
            const Game made = must(gameAfterSteps(before, tutorial, 1));
            QVERIFY2(withoutIds(made) == withoutIds(after), qPrintable(names[index]));
            QVERIFY2(made.types == after.types && made.drawings == after.drawings && made.images == after.images,
                     qPrintable(names[index]));
        }
    }

    void eachBuiltInStepCanBeRecorded()
    {
        for (const std::string& name : builtInTutorialNames()) {
            const Tutorial whole = must(builtInTutorial(name));
            Game before = must(starterOf(name));
            for (int step = 0; step < std::ssize(whole.steps); ++step) {
                Game after = before;
                Selection selection;
                must(doStep(whole, step, after, selection));
                if (after == before)
                    continue;
                const Tutorial tutorial = recorded(before, after);
                QVERIFY2(!meets(before, tutorial) && meets(after, tutorial), whole.steps[step].title.c_str());
                QVERIFY2(withoutIds(must(gameAfterSteps(before, tutorial, 1))) == withoutIds(after),
                         whole.steps[step].title.c_str());
                before = after;
            }
        }
    }

    void aRecordedCheckForgivesNumbersButNotKinds()
    {
        const auto scoring = [](const char* trigger, int points) {
            return withBall(QString(R"("rules": [{"when": {"kind": "%1"},
                                                  "do": [{"kind": "add", "variable": "score", "value": "%2"}]}])")
                                .arg(trigger)
                                .arg(points));
        };
        const Tutorial loose = recorded(withBall({}), scoring("clicked", 5));
        QCOMPARE(loose.steps[0].point, (Names{"type:Ball", "add-rule"}));
        QVERIFY(meets(scoring("clicked", 9), loose));
        QVERIFY(!meets(scoring("tick", 5), loose));
        QVERIFY(!meets(withBall(R"("rules": [{"when": {"kind": "clicked"}}])"), loose));
        const Tutorial exact = recorded(withBall({}), scoring("clicked", 5), true);
        QVERIFY(meets(scoring("clicked", 5), exact) && !meets(scoring("clicked", 9), exact));
    }

    void aRecordedCheckForgivesPlaces()
    {
        const auto ballAt = [](int x, const QString& more = {}) {
            return withBall({}, QString(R"({"id": 1, "type": "Ball", "x": %1%2})").arg(x).arg(more));
        };
        QVERIFY(meets(ballAt(90), recorded(withBall({}), ballAt(10))));
        const Tutorial moving = recorded(ballAt(10), ballAt(20));
        QVERIFY(meets(ballAt(90), moving) && !meets(withBall({}), moving));
        const QString tough = R"(, "variables": {"hits": 3})";
        const Tutorial toughening = recorded(ballAt(10), ballAt(10, tough));
        QVERIFY(meets(ballAt(90, tough), toughening) && !meets(ballAt(90), toughening));
    }

    void aStarterThatMeetsALateCheckStillBeginsAtTheStart()
    {
        const Tutorial tutorial = must(readTutorial(
            R"({"steps": [{}, {"check": [{"title": "Mine"}]}, {"check": [{"title": {"$not": "Mine"}}]}]})"));
        Game game = templateGame("blank");
        QCOMPARE(stepToResume(game, tutorial), 0);
        game.title = "Mine";
        QCOMPARE(stepToResume(game, tutorial), 2);
    }

    void faultsAreNamed_data()
    {
        QTest::addColumn<QString>("step");
        QTest::addColumn<QString>("message");
        const auto row = [](const QString& step, const char* message) { QTest::newRow(message) << step << message; };
        const auto letters = [](int count) { return QString("\"%1\"").arg(QString(count, 'a')); };
        const auto list = [](const QString& item, int count) { return QStringList(count, item).join(','); };
        row(R"("txet": "")", "steps[0]: Unknown key “txet”");
        row(R"("check": [{"$mn": 1}])", "steps[0].check[0].$mn: A pattern has no such operator.");
        row(R"("check": [{"$min": "1"}])", "$min: Expected a number.");
        row(R"("check": [{"$distinct": 1}])", "$distinct: Expected");
        row(R"("until": {"recording": 1})", "until.recording: Expected");
        row(R"("until": {"workspace": "play"})", "There is no workspace “play”.");
        row(R"("until": {"play": "playing", "seconds": 601})", "from 0 to 600");
        row(R"("picture": "../x")", "Expected a name of small letters");
        row(R"("do": [{"at": [], "put": 1}])", "A path begins with a key");
        row(R"("do": [{"at": ["title"]}])", "The key “put” is missing.");
        row(R"("do": [{"from": "../kits/lbreakout", "type": "x"}])", "do[0].from: Expected one of");
        row(R"("do": [{"explode": "Wall", "settings": {"pieces": 49}}])", "settings.pieces");
        row("\"title\": " + letters(201), "at most 200 bytes");
        row("\"text\": " + letters(4001), "at most 4000 bytes");
        row("\"text\": " + letters(16 << 20), "at most 16 MB");
        row(R"("point": [)" + list(R"("play")", 9) + ']', "at most 8 items");
        row(R"("do": [)" + list(R"({"at": ["title"], "put": ""})", 2001) + ']', "at most 2000 items");
        row(R"("do": [)" + list(R"({"from": "clown", "type": "Clown"})", 51) + ']', "at most 50 times");
        row(QString("},{").repeated(200), "at most 200 items");
    }

    void faultsAreNamed()
    {
        QFETCH(const QString, step);
        QFETCH(const QString, message);
        VERIFY_CONTAINS(refusalOfStep(step), message);
    }

    void aCheckThatTakesTooMuchWorkIsGivenUp()
    {
        Game game = templateGame("blank");
        for (int id = 1; id <= 2000; ++id)
            game.levels[0].edit().layers[0].placements.append({.id = id, .type = "Wall"});
        const QString many = QStringList(20'000, R"({"type": "Wall"})").join(',');
        const Tutorial tutorial = must(readTutorial(
            fromQt(R"({"steps": [{"check": [{"levels": [{"layers": [{"placements": [)" + many + "]}]}]}]}]}")));
        VERIFY_CONTAINS(errorOf(checkResultOf(game, tutorial.steps[0])), "too much work");
    }

    void anEditReadsNoFile()
    {
        const Tutorial tutorial = must(readTutorial(R"({"steps": [{"do": [
            {"at": ["images"], "add": [{"name": "Taken", "file": "assets/sheet.png"}]}]}]})"));
        const QString before = QDir::currentPath();
        QDir::setCurrent(sourcePath("tests/safety/format-1"));
        const Result<Game> game = gameAfterSteps(templateGame("blank"), tutorial, 1);
        QDir::setCurrent(before);
        QVERIFY(!must(game).images.at(0).file.bytes);
    }
};

BRICKLOOP_SUITE(TutorialDataTest)

} // namespace brickloop

#include "TutorialDataTest.moc"
