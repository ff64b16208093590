#include "editor/timeline/DopeSheet.h"
#include "gamecore/format/GameJson.h"
#include "gamecore/storage/Files.h"
#include "gamecore/storage/GameStore.h"
#include "gamecore/storage/Media.h"
#include "tests/studio/Studio.h"
#include "tests/support/Suite.h"

#include <QListWidget>
#include <QProcess>
#include <QSettings>
#include <QStatusBar>

namespace brickloop {

class BreakoutWorkflowTest : public QObject {
    Q_OBJECT

    static void layBricks(Studio& studio)
    {
        const std::string untouched = studio.json();
        studio.clickItem("Sprite types", "Violet brick");
        studio.dragFrom({100, 290}, {300, 290});
        QCOMPARE(studio.placements("Violet brick").size(), 6U);
        studio.press(Qt::Key_S);
        studio.dragFrom({100, 290}, {100, 330});
        QCOMPARE(studio.placements("Violet brick").back().position(), (Vec2{100, 330}));
        studio.fill("hits", "3");
        QCOMPARE(studio.placements("Violet brick").back().variables.at("hits"), 3);
        studio.clickAt({300, 290});
        studio.press(Qt::Key_Delete);
        QCOMPARE(studio.placements("Violet brick").size(), 5U);
        const std::string edited = studio.json();
        for (int edit = 0; edit < 4; ++edit)
            studio.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(studio.json() == untouched);
        for (int edit = 0; edit < 4; ++edit)
            studio.press(Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
        QVERIFY(studio.json() == edited);
    }

    static void dropFiles(Studio& studio)
    {
        QImage star(24, 24, QImage::Format_ARGB32);
        star.fill(Qt::cyan);
        QVERIFY(star.save(studio.scratch("star.png")));
        must(writeFile(studio.scratch("ping.wav"), encodeWav(must(samplesOf({.recipe = Recipe()})))));
        studio.drop({studio.scratch("ping.wav")});
        QTRY_VERIFY(indexByName(studio.game().sounds, "ping") >= 0);
        studio.drop({studio.scratch("star.png")});
        QTRY_VERIFY(studio.game().type("star"));
        studio.clickAt({500, 330});
        QCOMPARE(studio.placements("star").size(), 1U);
    }

    static void keyDebris(Studio& studio)
    {
        studio.clickItem("Sprite types", "Red brick", Qt::RightButton);
        studio.clickMenu("Explode");
        studio.clickButton("Shatter");
        studio.clickButton("Turn into Keyframes");
        QCOMPARE(studio.selection().drawing, "Red brick explosion");
        auto* sheet = studio.find<DopeSheet>();
        studio.click(sheet->viewport(), QPointF(sheet->xOf(0.9), 8));
        for (int piece = 1; piece <= 3; ++piece) {
            studio.clickItem("Parts", QString("Shard %1").arg(piece));
            studio.fill("x", QString::number(60 * (piece - 2)));
            studio.fill("rotation", "720");
            studio.fill("opacity", "0.1");
        }
        const std::string keyed = studio.json();
        std::vector<Part> parts = studio.document().drawing()->parts;
        studio.document().storyboard()->pose(parts, 0.9);
        QCOMPARE(findPart(parts, "Shard 1")->x, -60);
        QCOMPARE(findPart(parts, "Shard 3")->rotation, 720);
        QCOMPARE(findPart(parts, "Shard 2")->opacity, 0.1);

        const QImage atEnd = studio.canvas().grab().toImage();
        studio.drag(sheet->viewport(), {{sheet->xOf(0.9), 8}, {sheet->xOf(0.5), 8}, {sheet->xOf(0.2), 8}});
        QVERIFY(std::abs(studio.document().view().playhead - 0.2) < 0.03);
        QVERIFY(studio.canvas().grab().toImage() != atEnd);
        QVERIFY(studio.json() == keyed);
    }

    static void playTest(Studio& studio)
    {
        const std::string before = studio.json();
        const int history = studio.document().history().index();
        studio.steps = 0;
        studio.press(Qt::Key_F5);
        QCOMPARE(studio.steps, 1);
        QVERIFY(studio.machine());
        const Program& program = studio.machine()->program();
        QCOMPARE(studio.machine()->world().counts[program.typeIndexes.at("Violet brick")], 5);
        studio.press(Qt::Key_Space);
        QTRY_VERIFY_WITH_TIMEOUT(
            studio.machine()->world().variables[indexByName(program.gameVariables, "score")].number() > 0, 30000);
        // During play, Ctrl+Z must not undo.
        studio.press(Qt::CTRL | Qt::Key_Z);
        studio.press(Qt::Key_Escape);
        QVERIFY(!studio.machine());
        QVERIFY(studio.json() == before);
        QCOMPARE(studio.document().history().index(), history);
    }

private Q_SLOTS:
    void goesFromBricksToAnExportedGame()
    {
        Studio studio;
        QCOMPARE(studio.game().title, "Breakout");
        for (const auto part : {layBricks, dropFiles, keyDebris, playTest}) {
            part(studio);
            QVERIFY(!QTest::currentTestFailed());
        }
        studio.expectPath(studio.scratch("My game"));
        studio.press(Qt::CTRL | Qt::Key_S);
        QVERIFY(!studio.document().isModified());
        const Game saved = studio.game();
        studio.expectPath(studio.scratch("My game/game.json"));
        studio.press(Qt::CTRL | Qt::Key_O);
        QVERIFY(!studio.document().history().canUndo());
        QVERIFY(studio.game() == saved);

        studio.expect([&](QDialog&) {
            studio.clickButton("Only the Current Level");
            studio.clickButton("Game File");
        });
        studio.expectPath(studio.scratch("friend"));
        studio.press(Qt::CTRL | Qt::Key_E);
        QVERIFY(QDir(studio.scratch("My game")).removeRecursively());
        const Game exported = must(loadGame(studio.scratch("friend.brickloop")));
        QCOMPARE(exported.levels.size(), 1U);
        QVERIFY(exported.levels.front() == saved.levels.front());

        studio.otherwise = [](QDialog& dialog) { dialog.reject(); };
        QProcess player;
        player.start(PLAYER_PROGRAM, {studio.scratch("friend.brickloop"), "--quit-after", "0.3", "--stats"});
        QVERIFY(player.waitForFinished(60000));
        QCOMPARE(player.exitCode(), 0);
        VERIFY_CONTAINS(player.readAllStandardOutput(), "\"frames\"");
    }

    void exportsOneFileInThreeSteps()
    {
        Studio studio;
        studio.expect([&](QDialog&) { studio.press(Qt::Key_Return); });
        studio.expect([&](QDialog&) { studio.press(Qt::Key_Return); });
        QSettings().setValue("studio/lastFolder", studio.scratch(""));
        studio.press(Qt::CTRL | Qt::Key_E);
        QCOMPARE(studio.steps, 3);
        QCOMPARE(must(loadGame(studio.scratch("Breakout.brickloop"))).levels.size(), studio.game().levels.size());
    }

    void copiesAndExportsGoBesideAnOpenedGame()
    {
        Studio studio;
        must(saveGame(studio.game(), studio.scratch("First")));
        studio.document().remarked("About the game before");
        studio.expectPath(studio.scratch("First/game.json"));
        studio.press(Qt::CTRL | Qt::Key_O);
        QCOMPARE(studio.window().statusBar()->currentMessage(), "");
        studio.expect([&](QDialog&) { studio.press(Qt::Key_Return); });
        studio.press(Qt::CTRL | Qt::SHIFT | Qt::Key_S);
        QVERIFY(loadGame(studio.scratch("Breakout")).has_value());
        QVERIFY(!QFileInfo::exists(studio.scratch("First/Breakout")));
    }

    void importsEditsAndPlaysABrickSet()
    {
        Studio studio;
        const std::string before = studio.json();
        const std::size_t levels = studio.game().levels.size();
        const QByteArray empty = QByteArray(14, '.') + '\n';
        must(writeFile(studio.scratch("Mine"), ("Level:\nMe\nTwo\nBricks:\n" + empty + "..dddddddddd..\n" +
                                                empty.repeated(16) + "Bonus:\n" + empty.repeated(18))
                                                   .toStdString()));
        studio.otherwise = [](QDialog& dialog) { dialog.accept(); };
        studio.expectPath(studio.scratch("Mine"));
        studio.press(Qt::CTRL | Qt::Key_I);
        QCOMPARE(studio.game().levels.size(), levels + 1);
        QCOMPARE(studio.document().level().name, "Two");
        QCOMPARE(studio.document().layer().name, "Bricks");

        const Placement brick = studio.placements().front();
        studio.clickAt(brick.position(), Qt::RightButton);
        studio.clickAt(brick.position() + Vec2{0, 100});
        QCOMPARE(studio.placements(brick.type).size(), 11U);
        studio.press(Qt::Key_F5);
        QCOMPARE(studio.machine()->world().counts[studio.machine()->program().typeIndexes.at(brick.type)], 11);
        studio.press(Qt::Key_Escape);
        studio.press(Qt::CTRL | Qt::Key_Z);
        studio.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(studio.json() == before);
    }
};

BRICKLOOP_SUITE(BreakoutWorkflowTest)

} // namespace brickloop

#include "BreakoutWorkflowTest.moc"
