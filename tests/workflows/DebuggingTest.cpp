#include "editor/lab/CopyScreen.h"
#include "editor/playtest/EventList.h"
#include "editor/playtest/WatchPanel.h"
#include "gamecore/compile/Compile.h"
#include "gamecore/playback/Lab.h"
#include "player/runtime/GameView.h"
#include "tests/studio/Studio.h"
#include "tests/support/Play.h"
#include "tests/support/Suite.h"
#include "tests/workflows/CommonSteps.h"

#include <QLabel>

namespace brickloop {

class DebuggingTest : public QObject {
    Q_OBJECT

    /// The ball goes to and fro between the left edge and the brick, which it first hits in tick 11 and breaks with
    /// the third hit.
    static Game rally()
    {
        return gameFromJson(R""("variables": {"score": 0, "word": "<b>cat</b>", "open": true, "primes": [2, 3],
                                              "last": {"type": "sprite"}},
        "behaviours": [{"name": "Named", "variables": {"nick": "Bob"}}],
        "types": [
          {"name": "Ball", "shape": {"kind": "circle", "radius": 5},
           "behaviours": [{"kind": "bounce", "off": "Brick", "leastAngle": 0, "variation": 0},
                          {"kind": "edges", "policy": "bounce"}, {"kind": "custom:Named"}]},
          {"name": "Brick", "shape": {"kind": "box", "width": 20, "height": 60}, "variables": {"hits": 3},
           "rules": [{"when": {"kind": "collision", "with": "Ball"},
                      "do": [{"kind": "add-sprite-value", "variable": "hits", "value": -1},
                             {"kind": "if", "condition": "open",
                              "do": [{"kind": "set", "variable": "last", "value": "other"}]}]},
                     {"when": {"kind": "collision", "with": "Ball"}, "if": "self.hits <= 0",
                      "do": [{"kind": "destroy"}]}]}],
        "levels": [{"name": "Court", "layers": [{"name": "Sprites"}]}])"");
    }

    static Game placed(Game game)
    {
        PlacementList& placements = game.levels[0].edit().layers[0].placements;
        placements.append({.id = 1, .type = "Ball", .x = 100, .y = 100, .speed = 600});
        placements.append({.id = 2, .type = "Brick", .x = 220, .y = 100});
        return game;
    }

    static Location brickRule(int rule) { return {.owner = RefKind::Type, .index = 1, .rule = rule}; }

    static void breakAt(Studio& studio, const Location& rule)
    {
        studio.document().changeView([&](ViewState& view) { view.breakpoints = {rule}; });
    }

    static void pressAndAwaitPause(Studio& studio, QKeyCombination keys)
    {
        studio.press(keys);
        QTRY_VERIFY_WITH_TIMEOUT(studio.window().playTest().mode() == PlayTest::Mode::Paused, 30000);
    }

    static void playTo(Studio& studio, int tick)
    {
        studio.press(Qt::Key_F5);
        QTRY_VERIFY_WITH_TIMEOUT(studio.machine()->tick() >= tick, 30000);
        studio.window().playTest().seek(tick);
    }

    static QString status(Studio& studio, int rule) { return studio.document().view().ruleStatus(brickRule(rule)); }

    static QTreeWidgetItem* valueRow(Studio& studio, const QString& name)
    {
        return studio.find<WatchPanel>()->findItems(name, Qt::MatchEndsWith | Qt::MatchCaseSensitive).at(0);
    }

private Q_SLOTS:
    void rulesHaveAStatusOnlyWhilePaused()
    {
        Studio studio(placed(rally()));
        playTo(studio, 11);
        QCOMPARE(status(studio, 0), "Fired once, in tick 11.");
        VERIFY_CONTAINS(status(studio, 1), "“self.hits <= 0” was false: self.hits is 2.");
        studio.press(Qt::Key_F7);
        QCOMPARE(status(studio, 0), "Has not fired: its trigger never came.");
        studio.press(Qt::Key_F8);

        studio.press(Qt::CTRL | Qt::Key_3);
        QVERIFY(!studio.find<GameView>());
        const auto setCondition = [&](const char* condition) {
            studio.document().edit(
                "Edit", [&](Game& game, Selection&) { game.types[1].edit().rules[1].condition = condition; });
        };
        setCondition("self.hits <= 2");
        QTRY_COMPARE(status(studio, 1), "Fired once, in tick 11.");
        setCondition("nonsense");
        QCOMPARE(status(studio, 1), "");
        studio.press(Qt::CTRL | Qt::Key_Z);
        QTRY_COMPARE(status(studio, 1), "Fired once, in tick 11.");

        studio.press(Qt::Key_F5);
        QVERIFY(!studio.document().view().ruleStatus);
        studio.press(Qt::Key_F6);
        QVERIFY(studio.document().view().ruleStatus);
        studio.press(Qt::Key_Escape);
        QVERIFY(!studio.document().view().ruleStatus);
    }

    void steppingThroughTheRulesListsThemAndALineGoesToItsRule()
    {
        Studio studio(placed(rally()));
        playTo(studio, 10);
        while (studio.machine()->nextPhase() != TickPhase::Rules)
            studio.press(Qt::Key_F9);
        QVERIFY(!studio.find<EventList>());
        studio.press(Qt::Key_F9);
        QCOMPARE(studio.find<EventList>()->count(), 3);
        QCOMPARE(studio.find<EventList>()->item(0)->text(), "Ball hits Brick");
        studio.clickItem("Events of the tick", "self.hits is 2");
        QCOMPARE(studio.selection().block, brickRule(1));
        QCOMPARE(studio.machine()->followed(), 2U);
        VERIFY_CONTAINS(studio.labels(), "When Brick hits Ball if self.hits <= 0");
        studio.press(Qt::Key_F6);
        QVERIFY(!studio.find<EventList>());
    }

    void aBreakpointPausesEachTimeThatItsRuleFires()
    {
        Studio studio(placed(rally()));
        breakAt(studio, brickRule(0));
        pressAndAwaitPause(studio, Qt::Key_F5);
        QCOMPARE(studio.machine()->tick(), 11);
        VERIFY_CONTAINS(studio.labels(), "Tick 11: a rule with a breakpoint fired for Brick.");
        QCOMPARE(studio.selection().block, brickRule(0));
        QVERIFY(studio.find<EventList>());
        pressAndAwaitPause(studio, Qt::Key_F6);
        QCOMPARE(studio.machine()->tick(), 51);

        // A rule whose condition is false does not pause, and replaying pauses as live play does.
        breakAt(studio, brickRule(1));
        studio.window().playTest().seek(0);
        pressAndAwaitPause(studio, Qt::Key_F6);
        QCOMPARE(studio.machine()->tick(), 91);
        breakAt(studio, brickRule(0));
        pressAndAwaitPause(studio, Qt::SHIFT | Qt::Key_F6);
        QCOMPARE(studio.machine()->tick(), 11);
    }

    void breakpointsOnLevelStartAndTickRulesPause()
    {
        Game game = rally();
        game.rules = {{.trigger = {"level-start"}}, {.trigger = {"tick"}}};
        Studio studio(game);
        breakAt(studio, {.rule = 0});
        pressAndAwaitPause(studio, Qt::Key_F5);
        QCOMPARE(studio.machine()->tick(), 0);
        QVERIFY(studio.find<GameView>());
        breakAt(studio, {.rule = 1});
        for (int tick = 1; tick <= 3; ++tick) {
            pressAndAwaitPause(studio, Qt::Key_F6);
            QCOMPARE(studio.machine()->tick(), tick);
        }
    }

    void valuesOfEveryTypeShowAndAreExplained()
    {
        Studio studio(placed(rally()));
        playTo(studio, 20);
        clickInGame(studio, {110, 100});
        QCOMPARE(valueRow(studio, "nick")->text(1), "“Bob”");
        QCOMPARE(valueRow(studio, "word")->text(1), "“<b>cat</b>”");
        QCOMPARE(valueRow(studio, "open")->text(1), "yes");
        QCOMPARE(valueRow(studio, "last")->text(1), "Ball");
        QCOMPARE(valueRow(studio, "primes")->text(1), "2 items");
        QCOMPARE(studio.find<WatchPanel>()->itemBelow(valueRow(studio, "primes"))->text(0).trimmed(), "[0]  2");

        askWhy(studio, "x");
        QCOMPARE(studio.machine()->tick(), 11);
        VERIFY_CONTAINS(studio.labels(), "Ball bounced off Brick, and its speed to the right went from 600 to -600. "
                                         "Its motion since has left x at 110.");
        QCOMPARE(studio.selection().block.behaviour, 0);
        askWhy(studio, "last");
        VERIFY_CONTAINS(studio.labels(), "last went from nobody to Ball.");
        VERIFY_CONTAINS(studio.labels(), "When Brick hits Ball: if open: set last to other");
        QCOMPARE(studio.selection().block.action, (ActionPath{{1}, {0}}));
        askWhy(studio, "speed");
        QCOMPARE(studio.machine()->tick(), 0);
        QVERIFY(studio.selection().holds(1));
    }

    void aLongAnswerIsShownWhole()
    {
        Game game = placed(rally());
        const std::string story = fromQt(QString("once upon a time ").repeated(12));
        game.rules = {
            {.trigger = {"level-start"}, .actions = {{"set", {{"variable", "word"}, {"value", '"' + story + '"'}}}}}};
        Studio studio(game);
        playTo(studio, 20);
        const auto labels = studio.find<GameView>()->parentWidget()->findChildren<QLabel*>(Qt::FindDirectChildrenOnly);
        const QLabel* notice = labels.at(0);
        const int heightOfHint = notice->height();
        askWhy(studio, "word");
        VERIFY_CONTAINS(notice->text(), "once upon a time");
        QTRY_VERIFY(notice->height() > heightOfHint);
        QVERIFY(notice->height() >= notice->heightForWidth(notice->width()));
    }

    void pickingAndOverlaysFollowTheZoom()
    {
        Game game = rally();
        game.levels[0].edit().layers[0].placements.append({.id = 1, .type = "Brick", .x = 220, .y = 200});
        game.rules = {{.trigger = {"level-start"}, .actions = {{"zoom-camera", {{"zoom", "2"}}}}}};
        Studio studio(game);
        playTo(studio, 2);
        QCOMPARE(studio.machine()->world().camera.zoom, 2);
        clickInGame(studio, {220, 200});
        QCOMPARE(studio.machine()->followed(), 0U);

        auto* view = studio.find<GameView>();
        const auto colorAt = [&](QPointF point) {
            return view->viewport()->grab().toImage().pixel(QPointF(view->fromGame(point)).toPoint());
        };
        const QRgb background = colorAt({220, 200});
        // Near a corner that only the magnified shape covers.
        const QPointF corner(135, 210);
        const QRgb before = colorAt(corner);
        studio.clickButton("Collision Shapes");
        QVERIFY(colorAt(corner) != before);
        QCOMPARE(colorAt({220, 200}), background);
        clickInGame(studio, corner);
        QCOMPARE(studio.machine()->followed(), 1U);
    }

    void theLabsDotsFollowTheZoom()
    {
        Game game = rally();
        game.levels[0].edit().layers[0].placements.append({.id = 1, .type = "Ball", .x = 200, .y = 200, .speed = 60});
        game.rules = {{.trigger = {"level-start"}, .actions = {{"zoom-camera", {{"zoom", "2"}}}}}};
        Lab lab = must(Lab::begin(must(compileShared(game)), {}, {}, {.copies = {{}, {}}, .traced = "Ball"}));
        lab.advance(1);
        CopyScreen screen(0);
        screen.resize(640, 480);
        screen.display(lab.copies()[0]);
        const QImage shown = screen.grab().toImage();
        QVERIFY(shown.pixel(140, 160) != shown.pixel(10, 10));
        QCOMPARE(shown.pixel(230, 200), shown.pixel(10, 10));
    }

    void eachPlayTestHasANewSeedUntilOneIsKept()
    {
        Studio studio(placed(rally()));
        const auto seedOfNextPlay = [&] {
            studio.press(Qt::Key_F5);
            return studio.machine()->start().seed;
        };
        QCOMPARE(seedOfNextPlay(), 1);
        studio.clickButton("Keep seed 1");
        QVERIFY(studio.window().playTest().mode() == PlayTest::Mode::Live);
        std::set<int> seeds;
        for (int play = 0; play < 5; ++play)
            seeds.insert(seedOfNextPlay());
        QVERIFY(seeds.size() > 2);

        const int seed = studio.machine()->start().seed;
        studio.clickButton(QString("Keep seed %1").arg(seed));
        QCOMPARE(seedOfNextPlay(), seed);
        studio.expectQuestion("Keep");
        studio.clickButton("Keep as Replay");
        QCOMPARE(studio.game().replays.back()->start.seed, seed);
    }

    void aFaultPausesAndSelectsItsAction()
    {
        Game game = placed(rally());
        game.types[1].edit().rules[0].actions[1].arguments["condition"] = "primes[5] > 0";
        Studio studio(game);
        pressAndAwaitPause(studio, Qt::Key_F5);
        VERIFY_CONTAINS(studio.labels(), "There is no item 5");
        Location faulty = brickRule(0);
        faulty.action = {{1}};
        QVERIFY(studio.document().selection().block == faulty);
    }
};

BRICKLOOP_SUITE(DebuggingTest)

} // namespace brickloop

#include "DebuggingTest.moc"
