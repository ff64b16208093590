#include "tests/tutorials/Pupil.h"

#include "editor/fields/RowWidget.h"
#include "editor/tutorial/Library.h"
#include "gamecore/autopilot/Difficulty.h"
#include "gamecore/paint/QtTypes.h"
#include "tests/support/Play.h"
#include "tests/support/Suite.h"

#include <QListWidget>
#include <QToolBar>
#include <QToolButton>

namespace brickloop {

namespace {

constexpr int patience = 60'000;

void verifyAutopilotWins(const Game& game, int level = 0)
{
    const LevelTest test = testLevel(*Play(game).program, level, {.seconds = 1e6, .work = 3'000'000, .threads = 1});
    QCOMPARE(verdictName(test.verdict), verdictName(Verdict::Won));
}

void verifyClown(const Game& game)
{
    Play idle(game);
    idle.run(10 * ticksPerSecond + 5);
    QCOMPARE(idle.variable("clock"), 20);
    idle.run(21 * ticksPerSecond);
    QVERIFY(idle.world.outcome == Outcome::Lost);
    const Rect room = game.levels[0]->bounds().grown(-32);
    QVERIFY(room.contains(idle.first("Clown")->position));

    const Placement score = *game.levels[0]->layers.back().placements.begin();
    QVERIFY(room.encloses(score.transform().mapBounds(game.frameOf(*game.type(score.type)))));
    QCOMPARE(game.drawing("HUD text")->parts[0].text, "Score {score} Time {clock}");

    Play catcher(game);
    for (int click = 0; click < 5; ++click) {
        catcher.run(30);
        QCOMPARE(catcher.run(1, {.pointer = catcher.first("Clown")->position, .pointerDown = true}), Names{"Honk"});
    }
    QVERIFY(catcher.world.outcome == Outcome::Won);
    QCOMPARE(qRound(catcher.first("Clown")->speed), 120 + 5 * 20);
}

void verifyExplosions(const Game& game)
{
    Play play(game);
    std::set<std::string> seen;
    for (int tick = 0; tick < 120 * ticksPerSecond && !seen.contains("Crumble"); ++tick) {
        const Sprite* ball = play.first("#ball");
        Input input = tick % 2 == 0 ? play.holding({"fire"}) : Input();
        input.pointer = Vec2{ball ? std::round(ball->position.x) + 9 : 320, 400};
        play.run(1, input);
        for (const Effect& effect : play.world.effects)
            seen.insert(game.drawings[effect.drawing]->name);
    }
    QVERIFY(seen.contains("Blue brick explosion"));
    QVERIFY(seen.contains("Crumble"));
    std::vector<Part> pieces = game.drawing("Crumble")->parts;
    game.drawing("Crumble")->storyboards.at(0).pose(pieces, 0.5);
    QCOMPARE(pieces.size(), 3U);
    QVERIFY(pieces[0].x < -25 && pieces[2].x > 25 && pieces[1].opacity == 0);
}

void verifyPlatformer(const Game& game)
{
    Play faller(game);
    const SpriteId first = faller.first("Hero")->id;
    faller.run(70, faller.holding({"right"}));
    QVERIFY(faller.first("Hero")->id != first);

    Play jumper(game);
    const double beetle = jumper.first("Beetle")->position.x;
    jumper.run(20);
    QVERIFY(jumper.first("Beetle")->position.x != beetle);
    for (int tick = 0; tick < 100 && jumper.first("Hero")->position.x < 50; ++tick)
        jumper.run(1, jumper.holding({"right"}));
    jumper.run(35, jumper.holding({"right", "jump"}));
    QVERIFY(jumper.variable("score") >= 10);
    verifyAutopilotWins(game);
}

void verifyBugsAreGone(const Game& game)
{
    Play idle(game);
    idle.run(4 * ticksPerSecond);
    QCOMPARE(idle.variable("score"), 10);
    QCOMPARE(idle.variable("lives"), 2);
    verifyAutopilotWins(game);
}

} // namespace

void verifyFinishedGame(const std::string& tutorial, const Game& game)
{
    if (tutorial == "breakout") {
        QCOMPARE(game.levels.size(), 2U);
        QVERIFY(Play(game, {1}).count("#breakable") >= 23);
        verifyAutopilotWins(game, 1);
        return;
    }
    const std::map<std::string, void (*)(const Game&)> checks{{"clown", verifyClown},
                                                              {"explosion", verifyExplosions},
                                                              {"platformer", verifyPlatformer},
                                                              {"bug-hunt", verifyBugsAreGone}};
    checks.at(tutorial)(game);
}

Pupil::Pupil(const std::string& builtIn)
{
    press(Qt::ALT | Qt::Key_H);
    clickMenu("Tutorial: " + toQt(must(builtInTutorial(builtIn)).title));
}

QRect Pupil::ring()
{
    const auto* ring = window().findChild<QWidget*>("highlight");
    return ring ? ring->geometry() : QRect();
}

bool Pupil::pointsAt(const QWidget* widget, const QRect& part)
{
    const auto isRinged = [&] {
        const QRect area = part.translated(widget->mapTo(&window(), QPoint()));
        return ring().contains(area) && area.adjusted(-5, -5, 5, 5).contains(ring());
    };
    return QTest::qWaitFor(isRinged, patience / 10);
}

bool Pupil::pointsAtField(const QString& name)
{
    const auto rows = window().findChildren<RowWidget*>(name);
    const auto row = std::ranges::find_if(rows, &QWidget::isVisible);
    return row != rows.end() && pointsAt(*row);
}

bool Pupil::pointsAtItem(const QString& list, const QString& text)
{
    const auto* view = find<QListWidget>(list);
    const QListWidgetItem* item = view->findItems(text, Qt::MatchExactly).value(0);
    return item && pointsAt(view->viewport(), view->visualItemRect(item) & view->viewport()->rect());
}

bool Pupil::noticesDone()
{
    return QTest::qWaitFor([&] { return panel()->isStepDone(); }, machine() ? patience : patience / 10);
}

void Pupil::follow(const QString& title, const std::function<void()>& work)
{
    if (QTest::currentTestFailed())
        return;
    const TutorialStep step = must(tutorialOf(game())).steps.at(panel()->step());
    QCOMPARE(toQt(step.title), title);
    QVERIFY2(!panel()->isStepDone(), qPrintable(title));
    QTRY_VERIFY2(!ring().isEmpty(), qPrintable(title));
    QVERIFY2(window().width() == 1366 && window().height() == 740, qPrintable(title));
    work();
    const bool isDone = noticesDone();
    if (!isDone || !step.picture.empty())
        screenshot(isDone ? toQt(step.picture) : "failed " + title);
    QVERIFY2(isDone, qPrintable(title));
    next();
}

void Pupil::read(const QString& title)
{
    if (QTest::currentTestFailed())
        return;
    VERIFY_CONTAINS(labels(panel()), title);
    next();
}

void Pupil::next()
{
    clickButton(panel()->step() + 1 == std::ssize(must(tutorialOf(game())).steps) ? "Finish" : "Next");
}

void Pupil::add(const QString& button, const QString& search, const QString& setting)
{
    clickButton(button);
    enter(search);
    if (!setting.isEmpty())
        enter(setting);
}

void Pupil::clickTab(const QString& name)
{
    for (QToolButton* tab : window().findChild<QToolBar*>("main")->findChildren<QToolButton*>())
        if (tab->text() == name)
            click(tab);
}

void Pupil::play()
{
    window().playTest().speed = 4;
    clickButton("Play");
}

} // namespace brickloop
