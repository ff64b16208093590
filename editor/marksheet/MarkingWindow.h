#pragma once

#include "editor/marking/Marking.h"

#include <QMainWindow>
#include <QThreadPool>

#include <atomic>

class QCheckBox;
class QLabel;
class QPlainTextEdit;
class QProgressBar;
class QPushButton;
class QTreeWidget;
class QTreeWidgetItem;

namespace brickloop {

/// Returns whether the game was opened.
using GameOpener = std::function<bool(const QString& path)>;

/// Marks a folder in the background, and shows a row for each game.
class MarkingWindow : public QMainWindow {
public:
    MarkingWindow(QWidget* studio, QString folder, GameOpener open);
    ~MarkingWindow() override;

private:
    enum class State { Marking, Done, Stopped };

    void addCommands();
    void start();
    void cancel();
    /// On the worker's thread.
    void markInBackground(const QString& folder, bool usesAutopilot, int generation);
    void addRow(const Mark& mark);
    void showState(State state, const QString& text);
    void showDetails();
    void openGame(const QTreeWidgetItem* row);
    void saveReport(const QString& suffix, std::string (*write)(const MarkSheet&));

    QString m_folder;
    GameOpener m_open;
    MarkSheet m_sheet;

    QTreeWidget* m_table;
    QPlainTextEdit* m_details;
    QPlainTextEdit* m_rules;
    QLabel* m_status;
    QProgressBar* m_progress;
    QPushButton* m_cancel;
    QCheckBox* m_autopilot;
    QAction* m_openGame = nullptr;
    QList<QAction*> m_saves;

    /// Incremented to cancel a run. What an earlier generation still reports is dropped.
    std::atomic<int> m_generation = 0;
    QThreadPool m_worker;
};

/// Asks for a folder, and opens a window that marks it.
void askToMarkFolder(QWidget* studio, const GameOpener& open);

} // namespace brickloop
