#include "editor/document/Wording.h"
#include "editor/guide/TutorialPanel.h"
#include "editor/level/LevelView.h"
#include "editor/tutorial/Library.h"
#include "editor/widgets/DropDown.h"
#include "gamecore/storage/GameStore.h"
#include "gamecore/storage/Languages.h"
#include "tests/studio/Studio.h"
#include "tests/support/Play.h"
#include "tests/support/Suite.h"

#include <QLabel>
#include <QListWidget>
#include <QMenuBar>
#include <QPushButton>

#include <thread>

namespace brickloop {

class GermanTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        chooseLanguage("de");
        installLanguage();
    }

    void theFirstAvailableLanguageIsChosen()
    {
        QCOMPARE(languages(), QStringList({"en", "de", "es"}));
        QCOMPARE(bestLanguage({"", "fr-FR", "es-MX", "de"}), "es");
        QCOMPARE(bestLanguage({"en-GB", "de-DE"}), "en");
        QCOMPARE(bestLanguage({"ja"}), "en");
    }

    void theStudioAndQtsDialogsAreGerman()
    {
        Studio studio;
        QCOMPARE(studio.window().menuBar()->actions().first()->text().remove('&'), "Datei");
        QCOMPARE(QCoreApplication::translate("QPlatformTheme", "Cancel"), "Abbrechen");
    }

    void threadsThatTranslateAtOnceAllGetGerman()
    {
        std::atomic<int> misses = 0;
        const auto translateOften = [&] {
            for (int round = 0; round < 20'000; ++round)
                if (localized("No such folder.") == "No such folder." ||
                    QCoreApplication::translate("QPlatformTheme", "Cancel") != "Abbrechen")
                    ++misses;
        };
        std::thread other(translateOften);
        translateOften();
        other.join();
        QCOMPARE(misses.load(), 0);
    }

    void nothingIsCutShortBesideTheManual()
    {
        Studio studio;
        studio.press(Qt::Key_F1);
        studio.canvas().setFocus();
        studio.press(Qt::Key_S);
        studio.clickAt({140, 90});
        auto* inspector = studio.window().findChild<QWidget*>("inspector form");
        const auto fits = [](const auto* widget) {
            return widget->fontMetrics().horizontalAdvance(widget->text()) <= widget->contentsRect().width();
        };
        const auto buttons = inspector->findChildren<QPushButton*>();
        QVERIFY(buttons.size() >= 3);
        for (const QPushButton* button : buttons) {
            QVERIFY2(!button->isVisible() || fits(button), qPrintable(button->text()));
            for (const QPushButton* other : button->parentWidget()->findChildren<QPushButton*>())
                QVERIFY(other == button || !other->geometry().intersects(button->geometry()));
        }
        const QLabel* status = studio.find<LevelView>()->findChild<QToolBar*>()->findChild<QLabel*>();
        QVERIFY2(!status->text().isEmpty() && fits(status), qPrintable(status->text()));

        studio.press(Qt::CTRL | Qt::Key_3);
        studio.document().select([](Selection& selection) { selection.pickBlock({.rule = 0, .action = {{0}}}); });
        studio.press(Qt::Key_Shift);
        int targets = 0;
        for (const DropDown* box : inspector->findChildren<DropDown*>()) {
            if (box->isVisible() && box->currentText() == "diese Figur (self)") {
                QVERIFY(box->width() >= box->widthForCurrentText());
                ++targets;
            }
        }
        QVERIFY(targets > 0);
    }

    void aPickerHasRoomForEachDescription()
    {
        Studio studio;
        studio.press(Qt::CTRL | Qt::Key_3);
        for (const Qt::Key key : {Qt::Key_R, Qt::Key_B}) {
            studio.press(key);
            const auto* list = QApplication::activePopupWidget()->findChild<QListWidget*>();
            const QFontMetrics metrics = list->fontMetrics();
            QVERIFY(list->count() > 10);
            for (int row = 0; row < list->count(); ++row) {
                const QRect room = list->visualItemRect(list->item(row));
                const QString detail = list->item(row)->data(Qt::UserRole).toString();
                const int needed = metrics.boundingRect(room, Qt::TextWordWrap, detail).height();
                QVERIFY2(!detail.isEmpty() && room.height() >= metrics.height() + needed, qPrintable(detail));
            }
            studio.press(Qt::Key_Escape);
        }
    }

    void aTutorialsButtonsStayInViewAtALargerScale()
    {
        Studio studio(must(starterOf("platformer")));
        // What a title bar and a task bar leave.
        const QSize screen = QSize(1366, 700) / 1.25;
        studio.window().resize(screen);
        auto* panel = studio.find<TutorialPanel>();
        const QList<QPushButton*> buttons = panel->findChildren<QPushButton*>();
        const auto steps = must(builtInTutorial("platformer")).steps.size();
        for (std::size_t step = 0; step < steps; ++step) {
            studio.press(Qt::Key_Shift);
            QCOMPARE(panel->step(), static_cast<int>(step));
            QCOMPARE(studio.window().height(), screen.height());
            for (const QPushButton* button : buttons)
                QVERIFY2(button->isHidden() || button->visibleRegion() == button->rect(), qPrintable(button->text()));
            studio.click(buttons.at(1));
        }
    }

    void undoWithNothingToUndoHasNoColon()
    {
        Studio studio;
        QCOMPARE(studio.window().menuBar()->actions().at(1)->menu()->actions().first()->text(), "Rückgängig");
    }

    void rulesAreGermanSentencesRoundEnglishExpressions()
    {
        const Game game = gameFromJson(R"("variables": {"score": 0}, "levels": [{}], "rules": [
            {"when": {"kind": "tick"}, "if": "max(1, 2.5) < score", "do": [{"kind": "win"}]}])");
        const QString text = rulesAsText(game).join('\n');
        VERIFY_CONTAINS(text, "max(1, 2.5) < score");
        QVERIFY2(!text.contains(QRegularExpression(R"(\b(When|if|the|win|game)\b)")), qPrintable(text));
    }

    void aFaultIsGermanAndHashesAsInEnglish()
    {
        Play play(gameFromJson(R"("variables": {"n": 0}, "levels": [{}], "rules": [{"when": {"kind": "tick"}, "do": [
            {"kind": "repeat", "count": "1000000000", "do": [{"kind": "set", "variable": "n", "value": "1"}]}]}])"));
        play.run(1);
        VERIFY_CONTAINS(QString::fromStdString(play.world.fault), "Regel 1");
        World english = play.world;
        english.fault = "Game, rule 1: it does too much.";
        QCOMPARE(play.world.hash(), english.hash());
        english.fault.clear();
        QVERIFY(play.world.hash() != english.hash());
    }

    void anExampleIsStillWon()
    {
        const Game game = must(loadGame(sourcePath("resources/examples/clown")));
        QCOMPARE(must(playReplay(*Play(game).program, *must(findReplay(game, "win")))).outcome, Outcome::Won);
    }
};

BRICKLOOP_SUITE(GermanTest)

} // namespace brickloop

#include "GermanTest.moc"
