#pragma once

#include "editor/document/LevelTester.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QMenu;
class QProgressBar;
class QToolBar;

namespace brickloop {

class Canvas;
class DifficultyChart;
class Form;
class FormContent;

/// Starts tests, and shows what they found in the selected level. It lies below the level's canvas, and is hidden until
/// it is asked for.
class AutopilotPanel : public QWidget {
    Q_OBJECT
public:
    AutopilotPanel(Document& document, LevelTester& tester, Canvas& canvas);

    /// Test This Level and Test All Levels.
    QList<QAction*> testCommands() const { return m_testCommands; }
    /// The panel's other commands.
    QMenu* menu() const { return m_menu; }
    /// For the canvas to call as it paints its scene.
    void paintOverlay(QPainter& painter) const;

Q_SIGNALS:
    /// The panel has opened, so the level's workspace should show.
    void opened();
    /// A test was asked for while the game has problems.
    void refused();
    void problemsAsked();
    void levelClicked(int level);
    void replayAsked(const brickloop::Replay& replay);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void addCommands();
    void addProgress();
    void addSwitches();
    void addColumns();
    void open();
    void startTest(const std::function<void()>& start);

    void describeVerdict(FormContent& content);
    void describeWin(FormContent& content, const Replay& win);
    void describeDifficulty(FormContent& content) const;
    void describeOptions(FormContent& content);

    void follow();
    static QString progressText(int level, bool isEstimating);
    void showProgress();
    /// Drops the labels of the switches while the progress or the summary needs their room.
    void fitBar();
    QString summary() const;
    void listMissed();
    void highlightMissed(int row);

    Document& m_document;
    LevelTester& m_tester;
    Canvas& m_canvas;
    /// The selected level's, or null.
    std::shared_ptr<const LevelReport> m_report;
    QList<QAction*> m_testCommands;
    QMenu* m_menu;
    QToolBar* m_bar;
    QAction* m_cancel = nullptr;
    QAction* m_overlay = nullptr;
    QList<QAction*> m_switches;
    /// The panel's width, the status text's width and whether a test ran, when `fitBar` last worked.
    std::tuple<int, int, bool> m_fittedFor;
    QLabel* m_summary;
    QProgressBar* m_progress;
    /// The bar's items that show during a test, and the one that shows otherwise.
    QList<QAction*> m_whileBusy;
    QAction* m_whileIdle = nullptr;
    QTimer m_progressTimer;
    Form* m_verdict;
    Form* m_difficulty;
    Form* m_options;
    QWidget* m_missedColumn;
    QLabel* m_missedHeading;
    QListWidget* m_missed;
    DifficultyChart* m_chart;
};

} // namespace brickloop
