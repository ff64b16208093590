#include "editor/app/HelpPanel.h"
#include "editor/tutorial/Library.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/storage/GameStore.h"
#include "tests/support/Suite.h"
#include "tests/tutorials/Pupil.h"

#include <QDockWidget>
#include <QLabel>
#include <QPushButton>
#include <QScopeGuard>
#include <QSettings>
#include <QTextDocument>
#include <QToolButton>
#include <QTranslator>

namespace brickloop {

namespace {

/// Gives every text another wording, and one for each context.
class MarkingTranslator : public QTranslator {
public:
    bool isEmpty() const override { return false; }
    QString translate(const char*, const char* text, const char* context, int) const override
    {
        return QString(context).left(1) + "¿" + text;
    }
};

} // namespace

class PanelTest : public QObject {
    Q_OBJECT

    static void doForMe(Pupil& pupil, int steps)
    {
        for (int step = 0; step < steps; ++step) {
            pupil.clickButton("Do It for Me");
            QVERIFY2(pupil.noticesDone(), qPrintable(pupil.labels(pupil.panel())));
            pupil.next();
        }
    }

    static QWidget* button(Pupil& pupil, const QString& text)
    {
        const auto buttons = pupil.window().findChildren<QToolButton*>();
        return *std::ranges::find_if(buttons,
                                     [&](auto* each) { return each->text().remove("…") == text && each->isVisible(); });
    }

    static Game gameCarrying(const std::string& tutorial)
    {
        Game game = templateGame("blank");
        game.tutorial = tutorial;
        return game;
    }

private Q_SLOTS:
    void doItForMeMakesEachGame_data()
    {
        QTest::addColumn<QString>("name");
        for (const std::string& name : builtInTutorialNames())
            QTest::newRow(name.c_str()) << toQt(name);
    }

    void doItForMeMakesEachGame()
    {
        QFETCH(const QString, name);
        Pupil pupil(fromQt(name));
        pupil.window().playTest().speed = 4;
        for (const TutorialStep& step : must(builtInTutorial(fromQt(name))).steps) {
            if (!step.asksForSomething()) {
                pupil.read(toQt(step.title));
                continue;
            }
            const std::string before = pupil.json();
            const int entries = pupil.document().history().index();
            QVERIFY2(step.check.empty() || !pupil.panel()->isStepDone(), step.title.c_str());
            pupil.clickButton("Do It for Me");
            QVERIFY2(pupil.noticesDone(), qPrintable(pupil.labels(pupil.panel())));
            QCOMPARE(pupil.document().history().index(), entries + (step.edits.empty() ? 0 : 1));
            if (!step.edits.empty()) {
                pupil.press(Qt::CTRL | Qt::Key_Z);
                QVERIFY2(pupil.json() == before, step.title.c_str());
                QTRY_VERIFY(!pupil.panel()->isStepDone());
                pupil.press(Qt::CTRL | Qt::Key_Y);
                QVERIFY(pupil.noticesDone());
            }
            pupil.next();
        }
        QVERIFY(!pupil.panel());
        verifyFinishedGame(fromQt(name), pupil.game());
    }

    void theRingLeadsFromTheTabToTheButtonToTheField()
    {
        Pupil pupil(std::string("clown"));
        QVERIFY(pupil.pointsAt(&pupil.canvas()));
        doForMe(pupil, 3);
        pupil.clickItem("Sprite types", "Wall");
        QVERIFY(pupil.pointsAtItem("Sprite types", "Clown"));
        pupil.click(&pupil.window(), pupil.ring().center());
        QVERIFY(pupil.pointsAt(button(pupil, "Rules")));
        pupil.screenshot("tutorial");
        pupil.clickTab("Rules");
        QVERIFY(pupil.pointsAt(button(pupil, "Add Behaviour")));
        pupil.add("Add Behaviour", "Move, with drag", "120");
        QVERIFY(pupil.pointsAtField("direction"));
        pupil.fill("direction", "30");
        QTRY_VERIFY(pupil.ring().isEmpty());
    }

    void theRingLeavesSaveOnceTheGameIsSaved()
    {
        Pupil pupil(gameCarrying(R"({"steps":[{"point":["save"]}]})"));
        pupil.clickAt({200, 200});
        QVERIFY(pupil.pointsAt(button(pupil, "Save")));
        pupil.press(Qt::CTRL | Qt::Key_S);
        QTRY_VERIFY(pupil.ring().isEmpty());
    }

    void doItForMeLeavesTheTimelineReadyForThePupil()
    {
        Pupil pupil(std::string("explosion"));
        for (int step = 0; step < 3; ++step)
            pupil.clickButton("Skip");
        doForMe(pupil, 4);
        QVERIFY(pupil.document().isRecording());
        QCOMPARE(pupil.document().view().playhead, 0.5);
        doForMe(pupil, 3);
        QVERIFY(!pupil.document().isRecording());
    }

    void doItForMeTakesThePlaceOfAHalfMadeAttempt()
    {
        Pupil pupil(std::string("clown"));
        doForMe(pupil, 3);
        pupil.clickTab("Rules");
        pupil.clickItem("Sprite types", "Clown");
        pupil.add("Add Behaviour", "Spin");
        pupil.add("Add Behaviour", "Move, with drag");
        doForMe(pupil, 1);
        const std::vector<Block>& behaviours = pupil.game().type("Clown")->behaviours;
        QCOMPARE(behaviours.size(), 2U);
        QCOMPARE(behaviours[0].kind, "spin");
        QCOMPARE(behaviours[1].text("speed"), "120");
    }

    void doItForMeCatchesUpOnSkippedSteps()
    {
        Pupil pupil(std::string("clown"));
        pupil.clickAt({200, 200});
        for (int step = 0; step < 3; ++step)
            pupil.clickButton("Skip");
        const int entries = pupil.document().history().index();
        doForMe(pupil, 1);
        QCOMPARE(pupil.document().history().index(), entries + 1);
        QCOMPARE(pupil.placements("Wall").size(), 67U);
        QCOMPARE(pupil.placements("Clown").size(), 1U);
        QCOMPARE(pupil.selection().workspace, Workspace::Rules);
    }

    void doItForMeSelectsTheSpriteThatItPlaced()
    {
        Pupil pupil(std::string("clown"));
        doForMe(pupil, 3);
        QVERIFY(pupil.selection().placements == std::vector{pupil.placements("Clown").at(0).id});
    }

    void aSavedGameGoesOnWhereItStopped()
    {
        Pupil pupil(std::string("clown"));
        doForMe(pupil, 4);
        pupil.expectPath(pupil.scratch("mine"));
        pupil.press(Qt::CTRL | Qt::Key_S);
        const auto open = [&](const QString& name) {
            pupil.expectPath(pupil.scratch(name + "/game.json"));
            pupil.press(Qt::CTRL | Qt::Key_O);
        };
        const Tutorial tutorial = must(builtInTutorial("clown"));
        must(saveGame(must(gameAfterSteps(must(starterOf("clown")), tutorial, static_cast<int>(tutorial.steps.size()))),
                      pupil.scratch("finished")));
        open("finished");
        QVERIFY(!pupil.panel());
        pupil.command("Show This Game");
        VERIFY_CONTAINS(pupil.labels(pupil.panel()), "Make it yours");
        open("mine");
        VERIFY_CONTAINS(pupil.labels(pupil.panel()), "Make it bounce");
    }

    void thePanelTakesRoomOnlyWhileItIsOpen()
    {
        Pupil pupil(templateGame("breakout"));
        QVERIFY(!pupil.panel());
        const QRect work = pupil.window().centralWidget()->geometry();
        auto* side = pupil.window().findChild<QDockWidget*>("side panel");
        for (const char* command : {"Help on This", "Tutorial: Catch", "Reset the Layout"}) {
            pupil.command(command);
            QVERIFY2(side->isVisible() && !side->isFloating() && side->height() >= work.height(), command);
            QVERIFY2(pupil.window().centralWidget()->width() >= 460, command);
            for (const QDockWidget* dock : pupil.window().findChildren<QDockWidget*>())
                QVERIFY(dock == side || !dock->isVisible() || !dock->geometry().intersects(side->geometry()));
        }
        pupil.press(Qt::Key_F1);
        QVERIFY(pupil.find<HelpPanel>() && pupil.ring().isEmpty());
        pupil.clickButton("Back to the Tutorial");
        QVERIFY(pupil.panel());
        pupil.click(side->findChild<QAbstractButton*>("qt_dockwidget_closebutton"));
        QTRY_COMPARE(pupil.window().centralWidget()->geometry(), work);
    }

    void thePanelIsNoPartOfTheSavedLayout()
    {
        const auto forget = qScopeGuard([] { QSettings().clear(); });
        int width = 0;
        {
            Pupil pupil(templateGame("breakout"));
            width = pupil.window().centralWidget()->width();
            pupil.command("Tutorial: Catch");
            QVERIFY(pupil.panel() && pupil.window().close());
        }
        Pupil pupil(templateGame("breakout"));
        QVERIFY(pupil.window().findChild<QDockWidget*>("side panel")->isHidden());
        QCOMPARE(pupil.window().centralWidget()->width(), width);
        pupil.command("Tutorial: Catch");
        QVERIFY(pupil.panel() && pupil.panel()->height() > 600);
    }

    void aStrangersTextStaysText()
    {
        const QString markup = "<a href='x'>A&B</a><img src='x'> [link](x)";
        Pupil pupil(gameCarrying(fromQt(
            QString(R"({"title":"%1","steps":[{"title":"%1","text":"%1 **%1** `%1`"}]})").replace("%1", markup))));
        int shown = 0;
        for (const QLabel* label : pupil.panel()->findChildren<QLabel*>()) {
            QTextDocument document;
            document.setHtml(label->text());
            shown += static_cast<int>(
                (label->textFormat() == Qt::PlainText ? label->text() : document.toPlainText()).count(markup));
        }
        QCOMPARE(shown, 5);
    }

    void aFaultyTutorialSaysWhyAndIsKept()
    {
        const Game game = gameCarrying(R"({"steps":[{"point":["add-rul"]}]})");
        Pupil pupil(game);
        VERIFY_CONTAINS(pupil.labels(pupil.panel()), "steps[0].point[0]: There is no control “add-rul”.");
        QCOMPARE(*pupil.game().tutorial, *game.tutorial);
        QCOMPARE(describe(pupil.document().problems()), "");
    }

    void anEditThatWouldBreakTheGameIsRefused()
    {
        Pupil pupil(gameCarrying(R"({"steps":[{"check":[{"title":"x"}],"do":[{"at":["types"],"put":7}]}]})"));
        pupil.clickButton("Do It for Me");
        VERIFY_CONTAINS(pupil.labels(pupil.panel()), "types: Expected a list");
        QVERIFY(!pupil.document().history().canUndo());
    }

    void presetsHaveRoomForTheirLabelsBesideThePanel()
    {
        Pupil pupil(std::string("explosion"));
        pupil.clickItem("Sprite types", "Blue brick");
        pupil.clickButton("Explode");
        const auto presets = pupil.find<QWidget>("Presets")->findChildren<QAbstractButton*>();
        presets.at(0)->setText("Zersplittern");
        pupil.clickButton("Fire");
        for (const QAbstractButton* preset : presets)
            QTRY_VERIFY2(preset->fontMetrics().horizontalAdvance(preset->text()) < preset->width(),
                         qPrintable(preset->text()));
    }

    /// The last, because the catalog keeps the words that it is first given.
    void everyControlIsFoundInAnotherLanguage()
    {
        MarkingTranslator translator;
        QCoreApplication::installTranslator(&translator);
        setTranslator([](const std::string& context, const std::string& english) {
            return fromQt(QCoreApplication::translate("", english.c_str(), context.c_str()));
        });
        Pupil pupil(templateGame("platformer"));
        for (const Control& control : listedControls()) {
            pupil.document().select([&](Selection& selection) {
                selection.pickType(pupil.game(), "Coin");
                selection.enter(pupil.game(), workspaceNamed(control.tab).value_or(Workspace::Level));
                if (control.name == "explode")
                    selection.subject = Subject::Type;
                if (control.name == "presets")
                    selection.subject = Subject::Explosion;
                if (control.name == "use-as-explosion")
                    selection.pickDrawing("Tumble");
            });
            QTRY_VERIFY2(findControl(pupil.window(), control).has_value(), control.name.c_str());
        }
    }
};

BRICKLOOP_SUITE(PanelTest)

} // namespace brickloop

#include "PanelTest.moc"
