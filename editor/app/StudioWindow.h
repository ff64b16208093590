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
    struct Stage {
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

    struct LibraryPlace {
        bool isShown;
        /// Its own and the outline's.
        QList<int> heights;
    };

    // StudioWindow.cpp
    void addStages();
    void addAutopilot(LevelView& level);
    void addDocks();
    void describeSubject(FormContent& content);
    const Stage& currentStage() const;
    void showStage();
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
    /// Only beside the level, and only in a game with a tileset.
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

    /// By Workspace, then play.
    std::vector<Stage> m_stages;
    const WorkspaceView* m_shownView = nullptr;
    bool m_showsPlay = false;
    WorkspaceView* m_timeline = nullptr;
    AutopilotPanel* m_autopilot = nullptr;
    QStackedWidget* m_center;
    QStackedWidget* m_libraries;
    QStackedWidget* m_outlines;
    ProblemsPanel* m_problems;
    QToolBar* m_bar;
    QMap<QString, QDockWidget*> m_docks;
    /// It is none of those, since it comes and goes by itself.
    QDockWidget* m_palette = nullptr;
    int m_paletteHeight = 0;
    QAction* m_loopToggle = nullptr;
    /// Set during play: how the library was before it.
    std::optional<LibraryPlace> m_libraryPlace;
    /// Set while Tab has hidden them.
    std::optional<std::vector<StowedDock>> m_stowedDocks;
    /// The problems show unasked, and so go again when all are mended.
    bool m_hasOpenedProblems = false;
    SidePanel* m_side = nullptr;
    LabWindow* m_lab = nullptr;
    /// The last play-test, for the lab.
    std::optional<Replay> m_lastRun;
};

} // namespace brickloop
