#pragma once

#include "editor/app/FileCommands.h"
#include "editor/document/GameChecker.h"
#include "editor/document/LevelTester.h"
#include "editor/playtest/PlayTest.h"
#include "editor/widgets/LatinShortcuts.h"

#include <QMainWindow>

class QStackedWidget;

namespace brickloop {

class AutopilotPanel;
class FormContent;
class LabWindow;
class LevelView;
class ProblemsPanel;
class SidePanel;
class WorkspaceView;

/// Puts the panels, the menus and the document together.
class StudioWindow : public QMainWindow {
    Q_OBJECT
public:
    StudioWindow();
    ~StudioWindow() override;

    /// Call it once the window shows, because it may ask questions.
    void start(const QString& path = {}) { m_files.start(path); }
    Document& document() { return m_document; }
    const PlayTest& playTest() const { return m_playTest; }
    PlayTest& playTest() { return m_playTest; }
    LevelTester& tester() { return m_tester; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// What the window shows for a workspace, or for play.
    struct WorkspacePanels {
        WorkspaceView* view;
        QWidget* library;
        QWidget* outline;
        QString helpPage;
        QAction* tab = nullptr;
    };

    struct StowedDock {
        QDockWidget* dock;
        QSize size;
        bool wasInFront;
    };

    struct LibraryLayout {
        bool isShown;
        /// Of the library and the outline.
        QList<int> heights;
    };

    // StudioWindow.cpp
    void addWorkspaces();
    void addAutopilot(LevelView& level);
    void addDocks();
    void describeSubject(FormContent& content);
    const WorkspacePanels& currentWorkspace() const;
    void showWorkspace();
    void showTitle();
    void showProblems();
    /// Goes to the first problem that keeps the game from playing. There must be one.
    void refuseToPlay();
    void play(const Replay* replay = nullptr);
    void openLab();
    /// Closes the window if the user agrees, and starts another studio on the same game.
    void restart();

    // StudioLayout.cpp
    void resetLayout();
    void toggleDocks();
    void connectLoopToggle();
    /// The library's dock holds the loop during play, and shows then only on request.
    void swapLibraryAndLoop();
    void showLibraryDock(bool isShown);
    /// Shows the tile palette beside the level of a game with a tileset, and hides it otherwise.
    void showPalette();

    // StudioMenus.cpp
    void addFileMenu();
    void addEditMenu();
    void addViewMenu();
    void addPlayMenu();
    void addHelpMenu();
    void addTutorialMenu(QMenu* help);
    void offerCommands();
    /// What the Edit menu acts on.
    WorkspaceView& editTarget() const;

    LatinShortcuts m_latinShortcuts;
    Document m_document;
    FileCommands m_files;
    GameChecker m_checker;
    LevelTester m_tester;
    PlayTest m_playTest;

    /// In the order of Workspace, with the play-test's last.
    std::vector<WorkspacePanels> m_workspaces;
    const WorkspaceView* m_shownView = nullptr;
    bool m_showsPlay = false;
    WorkspaceView* m_timeline = nullptr;
    AutopilotPanel* m_autopilot = nullptr;
    QStackedWidget* m_center;
    QStackedWidget* m_libraries;
    QStackedWidget* m_outlines;
    ProblemsPanel* m_problems;
    QToolBar* m_toolBar;
    QMap<QString, QDockWidget*> m_docks;
    /// Not among `m_docks`, because the user does not show or hide it.
    QDockWidget* m_palette = nullptr;
    int m_paletteHeight = 0;
    QAction* m_loopToggle = nullptr;
    /// Set only during play.
    std::optional<LibraryLayout> m_libraryBeforePlay;
    /// Set while Tab has hidden the docks.
    std::optional<std::vector<StowedDock>> m_stowedDocks;
    /// Then the dock closes again when all problems are mended.
    bool m_didOpenProblemsItself = false;
    SidePanel* m_sidePanel = nullptr;
    LabWindow* m_lab = nullptr;
    /// The last play-test, for the lab.
    std::optional<Replay> m_lastRun;
};

} // namespace brickloop
