#include "editor/app/HelpPanel.h"
#include "editor/document/Templates.h"
#include "editor/widgets/DropDown.h"
#include "gamecore/storage/Files.h"
#include "gamecore/storage/GameStore.h"
#include "player/runtime/Theme.h"
#include "tests/studio/RulePage.h"
#include "tests/support/Suite.h"
#include "tests/workflows/CommonSteps.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>
#include <QScrollArea>
#include <QScrollBar>
#include <QSettings>
#include <QTextBrowser>
#include <QTextDocument>
#include <QTextDocumentFragment>
#include <QToolBar>

namespace brickloop {

class WindowTest : public QObject {
    Q_OBJECT

    /// Calls `look` in each workspace, before and after Select All, and then in a paused play-test.
    static void inEachWorkspace(Studio& studio, const std::function<void()>& look)
    {
        for (const Qt::Key key : {Qt::Key_1, Qt::Key_2, Qt::Key_3, Qt::Key_4, Qt::Key_5}) {
            studio.press(Qt::CTRL | key);
            look();
            studio.press(Qt::CTRL | Qt::Key_A);
            look();
        }
        studio.press(Qt::Key_F5);
        studio.press(Qt::Key_F6);
        look();
    }

private Q_SLOTS:
    void cleanup() { QSettings().clear(); }

    void fitsASmallScreen()
    {
        Studio studio;
        QVERIFY(studio.canvas().width() >= 0.55 * 1366);
        inEachWorkspace(studio, [&] { verifyFitsSmallScreen(studio); });
    }

    void aRuleThatStopsPlayShowsAboveTheProblems()
    {
        std::vector<Rule> rules(30, {.trigger = {"tick"}, .actions = {addToScore("1")}});
        rules.back().actions = {addToScore("nonsense")};
        Studio studio(gameWithWallRules(rules));
        studio.press(Qt::Key_F5);
        const auto* list = studio.find<RuleList>();
        QVERIFY(list && studio.find<QAbstractItemView>("Problems"));
        QCOMPARE(studio.selection().block.rule, 29);
        QTRY_VERIFY(list->viewport()->rect().contains(list->visualItemRect(list->currentItem())));
    }

    void theInspectorStartsAtTheTopForAnotherKindOfThing()
    {
        Studio studio(templateGame("platformer"));
        const auto* inspector = studio.window().findChild<QScrollArea*>("inspector form");
        QScrollBar* bar = inspector->verticalScrollBar();
        studio.clickItem("Sprite types", "Coin");
        QTRY_VERIFY(bar->maximum() > 40);
        bar->setValue(40);
        studio.clickItem("Sprite types", "Gem");
        QCOMPARE(bar->value(), 40);
        studio.document().select([](Selection& selection) { selection.pickLevel(0); });
        studio.press(Qt::Key_Shift);
        QVERIFY(bar->maximum() > 40);
        QCOMPARE(bar->value(), 0);
    }

    void theNoticeAboutTranslationsLeadsToTheManual()
    {
        Studio studio;
        studio.command("Translated by models");
        QCOMPARE(studio.find<QTextBrowser>()->source().fileName(), "languages.md");
    }

    void eachWorkspaceFitsBetweenTheDesktopsBarsAtALargerScale()
    {
        const QSize room = QSize(1366, 700) / 1.25;
        Studio studio(templateGame("platformer"));
        studio.window().resize(room);
        studio.press(Qt::CTRL | Qt::Key_7);
        QCOMPARE(studio.window().size(), room);
        inEachWorkspace(studio, [&] { QCOMPARE(studio.window().size(), room); });
    }

    void aPlaceholderOnAButtonIsAsBrightAsAChoice()
    {
        applyTheme(Theme::Dark);
        DropDown box;
        box.setPlaceholderText("Mixed");
        box.resize(200, 26);
        const QImage words = box.grab(QRect(4, 4, 100, 18)).toImage();
        int brightest = 0;
        for (int index = 0; index < words.width() * words.height(); ++index)
            brightest = std::max(brightest, qGray(words.pixel(index % words.width(), index / words.width())));
        QVERIFY(brightest > qGray(box.palette().color(QPalette::PlaceholderText).rgb()) + 40);
    }

    void theChartOfTerrainCasesIsDarkInTheLightTheme()
    {
        Studio studio(templateGame("platformer"));
        studio.command("Light Theme");
        studio.press(Qt::CTRL | Qt::Key_7);
        studio.clickButton("Add Terrain");
        studio.press(Qt::Key_Return);
        studio.click(&studio.canvas());
        auto* chart = studio.find<QWidget>("Terrain cases");
        QVERIFY(chart);
        QVERIFY(qGray(chart->grab().toImage().pixel(0, 0)) < 64);
    }

    void opensWithinASmallScreenAtALargerScale()
    {
        const QSize screen = QSize(1366, 768) / 1.25;
        StudioWindow window;
        window.setWindowState(Qt::WindowNoState);
        window.resize(screen);
        window.show();
        QVERIFY(QTest::qWaitForWindowExposed(&window));
        QCOMPARE(window.size(), screen);
    }

    void namesEveryControl()
    {
        Studio studio;
        inEachWorkspace(studio, [&] {
            for (const QWidget* widget : studio.window().findChildren<QWidget*>()) {
                const auto* button = qobject_cast<const QAbstractButton*>(widget);
                const bool isControl =
                    button || qobject_cast<const QLineEdit*>(widget) || qobject_cast<const QComboBox*>(widget) ||
                    qobject_cast<const QAbstractItemView*>(widget) || qobject_cast<const Canvas*>(widget);
                if (isControl && widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 &&
                    !widget->focusProxy())
                    QVERIFY2(!widget->accessibleName().isEmpty() || (button && !button->text().isEmpty()),
                             widget->metaObject()->className());
            }
        });
    }

    void hidesRemembersAndResetsTheDocks()
    {
        const auto inspector = [](Studio& studio) { return studio.window().findChild<QDockWidget*>("inspector"); };
        {
            Studio studio;
            const int width = studio.canvas().width();
            studio.press(Qt::Key_Tab);
            QCOMPARE(studio.canvas().width(), 1366);
            studio.press(Qt::Key_Tab);
            QCOMPARE(studio.canvas().width(), width);
            studio.command("Inspector");
            studio.press(Qt::CTRL | Qt::Key_Q);
        }
        Studio studio;
        QVERIFY(!inspector(studio)->isVisible());
        studio.command("Reset the Layout");
        QVERIFY(inspector(studio)->isVisible());
    }

    void panelsComeBackWhileASeparatorIsHeld()
    {
        Studio studio;
        QWidget* window = &studio.window();
        QDockWidget* library = window->findChild<QDockWidget*>("library");
        const QSize size = library->size();
        for (const QPointF separator :
             {QPointF(library->geometry().right() + 2, 300), QPointF(100, library->geometry().bottom() + 2)}) {
            studio.moveMouse(window, separator);
            studio.setButton(window, separator, Qt::LeftButton, true);
            for (const bool shows : {false, true}) {
                Q_EMIT studio.canvas().tabPressed();
                studio.moveMouse(window, separator);
                studio.press(Qt::Key_Shift);
                QCOMPARE(library->isVisible(), shows);
            }
            studio.setButton(window, separator, Qt::LeftButton, false);
        }
        QCOMPARE(library->size(), size);
        QVERIFY(!window->findChild<QDockWidget*>("inspector")->visibleRegion().isEmpty());
    }

    void switchesThemeAndGoesBackInHistory()
    {
        Studio studio;
        const Game opened = studio.game();
        QVERIFY(opened.id != must(gameFromTemplate("breakout")).id);
        studio.command("Light Theme");
        QVERIFY(studio.window().grab().toImage().pixelColor(300, 40).lightness() > 200);
        studio.screenshot("light-theme");
        studio.clickAt({100, 300});
        studio.clickAt({200, 300});
        studio.window().findChild<QDockWidget*>("history")->raise();
        studio.clickItem("History", "As it was opened");
        QVERIFY(studio.game() == opened);
        studio.command("Light Theme");
    }

    void opensRecentAndDroppedGames()
    {
        Studio studio(templateGame("clown"));
        must(saveGame(templateGame("asteroids"), studio.scratch("rocks.brickloop")));
        studio.drop({studio.scratch("rocks.brickloop")});
        QTRY_COMPARE(studio.game().title, templateGame("asteroids").title);
        studio.press(Qt::ALT | Qt::Key_F);
        studio.clickMenu("Open Recent");
        QTRY_VERIFY(QApplication::activePopupWidget()->actions().size() == 2);
        studio.clickMenu(studio.scratch("game"));
        QCOMPARE(studio.game().title, templateGame("clown").title);
    }

    void helpOpensForEachWorkspace()
    {
        Studio studio;
        QSet<QString> pages;
        inEachWorkspace(studio, [&] {
            studio.press(Qt::Key_F1);
            auto* help = studio.find<HelpPanel>();
            const auto* browser = help->findChild<QTextBrowser*>();
            QVERIFY2(browser->toPlainText().size() > 500, qPrintable(browser->source().toString()));
            pages.insert(browser->source().fileName());
        });
        QCOMPARE(pages.size(), 5);
    }

    void helpGoesToAHeading()
    {
        Studio studio;
        studio.press(Qt::CTRL | Qt::Key_4);
        studio.press(Qt::Key_F1);
        QTRY_VERIFY(studio.find<HelpPanel>()->findChild<QTextBrowser*>()->verticalScrollBar()->value() > 200);
    }

    void theManualsLinksLeadSomewhere()
    {
        const QRegularExpression link(R"(\]\(([^)#:]+)[)#])");
        const QFileInfoList pages =
            QDir(sourcePath("docs")).entryInfoList({"*.md"}) + QFileInfoList{QFileInfo(sourcePath("README.md"))};
        for (const QFileInfo& page : pages)
            for (const QRegularExpressionMatch& match : link.globalMatch(toQt(must(readFile(page.filePath())))))
                QVERIFY2(page.dir().exists(match.captured(1)), qPrintable(page.fileName() + ": " + match.captured(1)));
    }

    void theManualListsEveryShortcut()
    {
        Studio studio;
        const QString page = toQt(must(readFile(sourcePath("docs/shortcuts.md"))));
        for (const QAction* action : studio.window().findChildren<QAction*>())
            if (!action->shortcut().isEmpty())
                QVERIFY2(page.contains('`' + action->shortcut().toString() + '`'), qPrintable(action->text()));
    }

    void usersTextStaysText()
    {
        const std::string markup = "<b>A&B</b><img src='x'>";
        Game game = templateGame("blank");
        game.title = game.description = game.levels[0].edit().name = game.levels[0].edit().layers[0].name = markup;
        game.types[0].edit().name = game.types[0].edit().drawing = game.drawings[0].edit().name =
            game.drawings[0].edit().parts[0].name = markup;
        game.sounds.push_back({.name = markup, .recipe = Recipe()});
        game.replays.emplace_back(Replay{.name = markup});
        game.levels[0].edit().layers[0].placements.append({.id = 1, .type = markup});
        Studio studio(game);
        int seen = 0;
        const auto checkTip = [&](const QString& tip) { QVERIFY2(!tip.contains("<b>A"), qPrintable(tip)); };
        inEachWorkspace(studio, [&] {
            for (const QWidget* widget : studio.window().findChildren<QWidget*>()) {
                checkTip(widget->toolTip());
                if (const auto* label = qobject_cast<const QLabel*>(widget); label && label->text().contains("<b>A")) {
                    QCOMPARE(label->textFormat(), Qt::PlainText);
                    ++seen;
                }
                if (const auto* view = qobject_cast<const QAbstractItemView*>(widget))
                    checkTip(view->model()->index(0, 0).data(Qt::ToolTipRole).toString());
            }
        });
        QVERIFY(seen > 0);
        VERIFY_CONTAINS(studio.window().windowTitle(), toQt(markup));
    }
};

BRICKLOOP_SUITE(WindowTest)

} // namespace brickloop

#include "WindowTest.moc"
