#include "editor/lab/LabWindow.h"

#include "editor/lab/Chart.h"
#include "editor/lab/Lessons.h"
#include "gamecore/storage/GameStore.h"
#include "player/runtime/Theme.h"
#include "tests/support/Suite.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSlider>
#include <QSpinBox>
#include <QTranslator>

namespace brickloop {

/// Makes every text a third longer, as German does.
class LengtheningTranslator : public QTranslator {
public:
    bool isEmpty() const override { return false; }
    QString translate(const char*, const char* text, const char*, int) const override
    {
        const QString english = QString::fromUtf8(text);
        return QString(" ane anes an").repeated(english.size()).left(english.size() / 3).trimmed() + ' ' + english;
    }
};

/// With BRICKLOOP_SCREENSHOTS set to a folder, this also saves a picture of each lesson there.
class LabWindowTest : public QObject {
    Q_OBJECT

    std::unique_ptr<LabWindow> m_window;

    template <class Control> Control* named(const QString& name) const
    {
        for (Control* control : m_window->findChildren<Control*>())
            if (control->accessibleName() == name)
                return control;
        qFatal("There is no control named %s", qPrintable(name));
    }

    QPushButton* buttonWith(const QString& text) const
    {
        for (QPushButton* button : m_window->findChildren<QPushButton*>())
            if (button->text().remove('&').endsWith(text))
                return button;
        qFatal("There is no button %s", qPrintable(text));
    }

    /// No real time passes.
    void press(const QString& text) const { QTest::mouseClick(buttonWith(text), Qt::LeftButton); }

    /// Through the window, as a user's click comes.
    void click(const QWidget* control) const
    {
        QCoreApplication::processEvents();
        QTest::mouseClick(m_window->windowHandle(), Qt::LeftButton, {}, control->mapTo(m_window.get(), QPoint(8, 8)));
    }

    int chartsOnView() const
    {
        return static_cast<int>(std::ranges::count_if(m_window->findChildren<Chart*>(), &QWidget::isVisible));
    }

    /// Of the game's picture, which keeps its shape within the screen.
    double gameHeight() const
    {
        const Vec2 view = m_window->lab()->game().viewSize();
        const auto* screen = named<QWidget>("Screen of copy A");
        return std::min<double>(screen->height(), screen->width() * view.y / view.x);
    }

    /// Null when no label on view has the text.
    const QLabel* labelWith(const QString& text) const
    {
        for (const QLabel* label : m_window->findChildren<QLabel*>())
            if (label->isVisible() && label->text().contains(text))
                return label;
        return nullptr;
    }

    const LabCopy& copy(int index) const { return m_window->lab()->copies().at(index); }

    void saveScreenshot(const QString& name) const
    {
        if (const QString folder = qEnvironmentVariable("BRICKLOOP_SCREENSHOTS"); !folder.isEmpty())
            QVERIFY(m_window->grab().save(folder + "/lab-" + name + ".png"));
    }

private Q_SLOTS:
    void init()
    {
        applyTheme(Theme::Dark);
        m_window = std::make_unique<LabWindow>();
        m_window->show();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
    }

    void cleanup() { m_window.reset(); }

    void eachLessonOpensPausedOnItsQuestionAndFitsAProjector()
    {
        m_window->resize(1366, 740);
        for (const bool isPresenting : {false, true}) {
            int number = 0;
            for (const Lesson& lesson : lessons()) {
                const QString name = QString("%1-%2").arg(++number).arg(isPresenting ? "presenting" : "settings");
                press(lesson.title);
                m_window->advance(1);
                QCOMPARE(m_window->lab()->now(), 0);
                QVERIFY(labelWith(lesson.question) && !labelWith(lesson.answer));
                QVERIFY(m_window->lab()->setup().copies == lesson.setup.copies);
                QCoreApplication::processEvents();
                saveScreenshot(name + "-question");
                QCOMPARE(chartsOnView(), isPresenting ? 1 : 3);
                QVERIFY(gameHeight() >= (isPresenting ? 280 : 250));

                press("Reveal");
                QVERIFY(labelWith(lesson.question) && labelWith(lesson.answer));
                m_window->advance(lesson.setup.seconds / lesson.pace);
                QVERIFY(m_window->lab()->isFinished());
                QCoreApplication::processEvents();
                saveScreenshot(name);
                QCOMPARE(m_window->size(), QSize(1366, 740));
                QVERIFY(gameHeight() >= (isPresenting ? 280 : 250));
            }
            press("Present");
        }
    }

    void aRunCanBeWatchedBeforeItsAnswerIsRevealed()
    {
        press("Drift");
        press("Play");
        m_window->advance(60);
        QVERIFY(!labelWith(lessons()[1].answer));
        QCOMPARE(named<QWidget>("Screen of copy D")->accessibleDescription(), "Bin 6");
        press("Reveal");
        QVERIFY(labelWith(lessons()[1].answer) && m_window->lab()->isFinished());
        press("Reveal");
        QVERIFY(!labelWith(lessons()[1].answer));
    }

    void longerWordsWrapAndTheScreensStayLevel()
    {
        LengtheningTranslator german;
        QCoreApplication::installTranslator(&german);
        init();
        m_window->resize(1280, 720);
        for (const QString mode : {"settings", "presenting"}) {
            for (const Lesson& lesson : lessons()) {
                press(lesson.title);
                press("Reveal");
                press("Pause");
                QCoreApplication::processEvents();
                saveScreenshot("long-" + mode);
                QCOMPARE(m_window->size(), QSize(1280, 720));
                for (const QLabel* label : m_window->findChildren<QLabel*>())
                    if (label->isVisible() && label->wordWrap())
                        QVERIFY2(label->height() >= label->fontMetrics()
                                                        .boundingRect(label->rect(), Qt::TextWordWrap, label->text())
                                                        .height(),
                                 qPrintable(label->text()));
                QCOMPARE(
                    named<QWidget>(LengtheningTranslator().translate("", "Screen of copy %1", "", 0).arg("A"))->y(),
                    named<QWidget>(LengtheningTranslator().translate("", "Screen of copy %1", "", 0).arg("B"))->y());
            }
            press("Present");
        }
    }

    void presentingShowsTheChosenChartAlone()
    {
        press("Present");
        QVERIFY(named<Chart>("Game time against real time")->isVisible());
        QTest::keyClick(named<QComboBox>("Chart"), Qt::Key_Down);
        QVERIFY(named<Chart>("Accumulator, ms")->isVisible());
        QCOMPARE(chartsOnView(), 1);
        QTest::keyClick(m_window->windowHandle(), Qt::Key_Escape);
        QCOMPARE(chartsOnView(), 3);
    }

    void presentingEnlargesTheTypeAndHidesTheSettings()
    {
        m_window->resize(1366, 740);
        const QLabel* question = labelWith(lessons()[0].question);
        const int before = question->fontInfo().pixelSize();
        press("Present");
        QVERIFY(question->fontInfo().pixelSize() >= 1.5 * before);
        QVERIFY(!named<QSlider>("Jitter")->isVisible() && !named<QComboBox>("Loop of copy A")->isVisible());
        press("Present");
        QCOMPARE(question->fontInfo().pixelSize(), before);
    }

    void headingsFollowTheTheme()
    {
        const auto lightness = [&] {
            return labelWith("A: Flat-out")->palette().color(QPalette::WindowText).lightness();
        };
        QVERIFY(lightness() > 128);
        applyTheme(Theme::Light);
        QTRY_VERIFY(lightness() < 128);
    }

    void theSweptSwitchCuresTunnelling()
    {
        press("Tunnelling");
        press("Play");
        m_window->advance(60);
        QVERIFY(copy(1).world().variables[0].number() > 0);
        QTest::keyClick(named<QCheckBox>("Swept collisions of copy B"), Qt::Key_Space);
        m_window->advance(60);
        QCOMPARE(copy(1).world().variables[0].number(), 0);
        QVERIFY(copy(0).world().variables[0].number() > 0);
    }

    void controlsChangeTheCopies()
    {
        QTest::keyClick(named<QComboBox>("Loop of copy A"), Qt::Key_Up);
        QTest::keyClick(named<QComboBox>("Frame rate of copy A"), Qt::Key_Home);
        QTest::keyClick(named<QSlider>("Machine speed of copy B"), Qt::Key_End);
        QTest::keyClick(named<QSpinBox>("Copies"), Qt::Key_Down);
        press("Restart");
        m_window->advance(3);
        QCOMPARE(m_window->lab()->copies().size(), 3U);
        QVERIFY(!named<QWidget>("Copy D")->isVisible());
        QVERIFY(labelWith("Game time 0.5 s · 10 fps") && labelWith("Game time 24.0 s · 480 fps"));
        QTest::keyClick(named<QSlider>("Jitter"), Qt::Key_End);
        m_window->advance(2);
        QVERIFY(copy(1).framesPerSecond() < 60);
    }

    void aStallFillsTheAccumulatorInTheChart()
    {
        press("Play");
        m_window->advance(1);
        const Plot& plot = named<Chart>("Accumulator, ms")->plot();
        QCOMPARE(plot.lines.size(), 1U);
        QVERIFY(plot.lines[0].points.back().y() < 34);
        press("Stall");
        m_window->advance(0.4);
        QVERIFY(plot.lines[0].points.back().y() > 390);
        m_window->advance(0.4);
        QVERIFY(plot.lines[0].points.back().y() < 34);
    }

    void itsClockRunsOnlyWhileThereIsSomethingToWatch()
    {
        QVERIFY(!m_window->isRunning());
        press("Play");
        QTRY_VERIFY(m_window->lab()->now() > 0);
        m_window->hide();
        QVERIFY(!m_window->isRunning());
        m_window->show();
        QVERIFY(m_window->isRunning());
        press("Pause");
        QVERIFY(!m_window->isRunning());
        press("Play");
        m_window->advance(60);
        QVERIFY(!m_window->isRunning());
        press("Play");
        QCOMPARE(m_window->lab()->now(), 0);
    }

    void spacePlaysAndPausesWhateverWasClicked()
    {
        const auto spaceToggles = [&] {
            const bool wasRunning = m_window->isRunning();
            QTest::keyClick(m_window->windowHandle(), Qt::Key_Space);
            return m_window->isRunning() != wasRunning;
        };
        for (const char* button : {"Spiral of death", "Restart", "Stall", "Reveal", "Present", "Present"}) {
            click(buttonWith(button));
            QVERIFY2(spaceToggles() && spaceToggles(), button);
        }
        for (const char* control :
             {"Swept collisions of copy A", "Machine speed of copy B", "Jitter", "Copies", "Pace"}) {
            click(named<QWidget>(control));
            if (QWidget* list = QApplication::activePopupWidget())
                list->close();
            QVERIFY2(spaceToggles() && spaceToggles(), control);
        }
        QVERIFY(!copy(0).setup().sweeps);
    }

    void aGameWithNoInputLeavesTheLessonOnView()
    {
        Game game = must(loadGame(examplePath("asteroids")));
        game.replays.clear();
        m_window->setGame(game, 0, {});
        QVERIFY(labelWith(lessons()[0].question));
        press("Your game");
        QVERIFY(labelWith("get no input"));
    }

    void ownGamePlaysTheRecordedInput()
    {
        applyTheme(Theme::Light);
        const Game game = must(loadGame(examplePath("asteroids")));
        m_window->setGame(game, 0, Replay{.runs = {{.ticks = 30, .held = {"thrust"}}}});
        press("Play");
        m_window->advance(5);
        QCOMPARE(copy(0).world().ticks, 30);
        QVERIFY(copy(0).world().sprites[0].speed > 100);

        m_window->setGame(game, 0, {});
        press("Play");
        m_window->advance(9);
        QCOMPARE(copy(0).world().hash(),
                 must(playReplay(copy(0).program(), *game.replays[0], copy(0).world().ticks)).hash());
        QVERIFY(copy(1).lastFrame().drift > 10);
        press("Pause");
        QCoreApplication::processEvents();
        saveScreenshot("own-game");
    }

    void aGameOfFourShowsWhatEachCopyGotWrong()
    {
        const Game game = must(loadGame(examplePath("tanks")));
        m_window->setGame(game, 0, {});
        press("Present");
        press("Play");
        m_window->advance(8);
        press("Pause");
        QCOMPARE(copy(0).world().hash(),
                 must(playReplay(copy(0).program(), *game.replays[0], copy(0).world().ticks)).hash());
        QCOMPARE(copy(1).world().input.joined, 0b1110);
        QVERIFY(labelWith("Differences: 0 · Lost presses: 0"));
        saveScreenshot("tanks");
        press("Drift");
        QVERIFY(!labelWith("Differences"));
    }

    void aBrokenGameIsExplainedAsPlainTextAndTheLessonsStillWork()
    {
        Game game = must(loadGame(examplePath("asteroids")));
        m_window->setGame(game, 7, {});
        press("Your game");
        QVERIFY(labelWith("There is no level 8"));
        game.types[0].edit().drawing = "<b>Gone";
        m_window->setGame(game, 0, {});
        QVERIFY(!m_window->lab() && !m_window->isRunning());
        QVERIFY(labelWith("<b>Gone"));
        QCOMPARE(labelWith("<b>Gone")->textFormat(), Qt::PlainText);
        press("Drift");
        press("Play");
        QVERIFY(m_window->isRunning());
    }
};

BRICKLOOP_SUITE(LabWindowTest)

} // namespace brickloop

#include "LabWindowTest.moc"
