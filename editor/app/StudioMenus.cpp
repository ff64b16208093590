#include "editor/app/ExportDialog.h"
#include "editor/app/ImportCommands.h"
#include "editor/app/Preferences.h"
#include "editor/app/SidePanel.h"
#include "editor/app/StudioWindow.h"
#include "editor/assets/NewPixelArt.h"
#include "editor/autopilot/AutopilotPanel.h"
#include "editor/marksheet/MarkingWindow.h"
#include "editor/rules/Printing.h"
#include "editor/tutorial/Library.h"
#include "editor/widgets/Canvas.h"
#include "editor/widgets/Dialogs.h"
#include "editor/widgets/Icons.h"
#include "editor/widgets/Picker.h"
#include "editor/widgets/WorkspaceView.h"
#include "player/runtime/RecentFiles.h"

#include <QActionGroup>
#include <QApplication>
#include <QDir>
#include <QDockWidget>
#include <QMenuBar>

namespace brickloop {

namespace {

void collectCommands(const QList<QAction*>& actions, const QString& menuName, std::vector<Picker::Entry>& entries)
{
    for (QAction* action : actions) {
        const QString name = QAction(action->text()).toolTip();
        if (!action->isVisible() || !action->isEnabled() || action->isSeparator())
            continue;
        if (action->menu())
            collectCommands(action->menu()->actions(), name, entries);
        else
            entries.push_back({name,
                               (menuName + "   " + action->shortcut().toString(QKeySequence::NativeText)).trimmed(),
                               action->icon(), [action] { action->trigger(); }});
    }
}

} // namespace

void StudioWindow::addFileMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    m_toolBar->addAction(
        addCommand(menu, {tr("New Game…"), "new", QKeySequence::New}, [this] { m_files.askForNew(); }));
    m_toolBar->addAction(addCommand(menu, {tr("Open…"), "open", QKeySequence::Open}, [this] { m_files.askToOpen(); }));
    QMenu* recent = menu->addMenu(tr("Open Recent"));
    connect(menu, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : recentGames())
            addCommand(recent, {literalLabel(QDir::toNativeSeparators(path))}, [this, path] { m_files.open(path); });
        recent->setEnabled(!recent->isEmpty());
    });
    menu->addSeparator();
    m_toolBar->addAction(addCommand(menu, {tr("Save"), "save", QKeySequence::Save}, [this] { m_files.save(); }));
    addCommand(menu, {tr("Save As…"), {}, Qt::CTRL | Qt::SHIFT | Qt::Key_S}, [this] { m_files.saveAs(); });
    menu->addSeparator();
    addCommand(menu, {tr("New Pixel Sprite…")}, [this] { askForPixelSprite(this, m_document); });
    addCommand(menu, {tr("New Pixel Tileset…")}, [this] { askForPixelTileset(this, m_document); });
    m_toolBar->addAction(addCommand(menu, {tr("Import…"), "import", Qt::CTRL | Qt::Key_I},
                                    [this] { askToImport(this, m_document, m_files); }));
    addCommand(menu, {tr("Add Tileset…"), "tiles"}, [this] { askToAddTileset(this, m_document, m_files); });
    addCommand(menu, {tr("Import as New…")}, [this] { askToImport(this, m_document, m_files, true); });
    addCommand(menu, {tr("Import Aerial Map…")}, [this] { askToImportAerialMap(this, m_document, m_files); });
    m_toolBar->addAction(addCommand(menu, {tr("Export…"), "export", Qt::CTRL | Qt::Key_E},
                                    [this] { askToExport(this, m_document, m_files); }));
    addCommand(menu, {tr("Print the Rules…"), {}, Qt::CTRL | Qt::Key_P}, [this] { askToPrintRules(this, m_document); });
    menu->addSeparator();
    addCommand(menu, {tr("Mark a Folder of Games…")},
               [this] { askToMarkFolder(this, [this](const QString& path) { return m_files.open(path); }); });
    menu->addSeparator();
    addCommand(menu, {tr("Quit"), {}, Qt::CTRL | Qt::Key_Q}, [this] {
        close();
    })->setShortcutContext(Qt::ApplicationShortcut);
    m_toolBar->addSeparator();
}

WorkspaceView& StudioWindow::editTarget() const
{
    return m_timeline->isVisible() && m_timeline->isAncestorOf(focusWidget()) ? *m_timeline : *currentWorkspace().view;
}

void StudioWindow::addEditMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&Edit"));
    QUndoStack& history = m_document.history();
    QAction* undo = addCommand(menu, {tr("Undo"), "undo", QKeySequence::Undo}, [&history] {
        commitTyping();
        history.undo();
    });
    QAction* redo =
        addCommand(menu, {tr("Redo"), "redo", Qt::CTRL | Qt::SHIFT | Qt::Key_Z}, [&history] { history.redo(); });
    redo->setShortcuts({redo->shortcut(), Qt::CTRL | Qt::Key_Y});
    const auto showHistory = [&history, undo, redo] {
        undo->setEnabled(history.canUndo());
        redo->setEnabled(history.canRedo());
        undo->setText(history.canUndo() ? tr("Undo %1").arg(literalLabel(history.undoText())) : tr("Undo"));
        redo->setText(history.canRedo() ? tr("Redo %1").arg(literalLabel(history.redoText())) : tr("Redo"));
    };
    connect(&history, &QUndoStack::indexChanged, this, showHistory);
    showHistory();
    m_toolBar->addActions({undo, redo});
    menu->addSeparator();
    addCommand(menu, {tr("Cut"), {}, QKeySequence::Cut}, [this] {
        editTarget().copy();
        editTarget().remove();
    });
    addCommand(menu, {tr("Copy"), {}, QKeySequence::Copy}, [this] { editTarget().copy(); });
    addCommand(menu, {tr("Paste"), {}, QKeySequence::Paste}, [this] { editTarget().paste(); });
    addCommand(menu, {tr("Duplicate"), "duplicate", Qt::CTRL | Qt::Key_D}, [this] { editTarget().duplicate(); });
    addCommand(menu, {tr("Delete"), "remove", Qt::Key_Delete}, [this] { editTarget().remove(); });
    addCommand(menu, {tr("Select All"), {}, QKeySequence::SelectAll}, [this] { editTarget().selectAll(); });
    menu->addSeparator();
    addCommand(menu, {tr("Search Commands…"), {}, Qt::CTRL | Qt::SHIFT | Qt::Key_P}, [this] { offerCommands(); });
}

void StudioWindow::addViewMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    const std::vector<CommandText> tabs{
        {tr("Level"), "level", Qt::CTRL | Qt::Key_1},   {tr("Drawing"), "pen", Qt::CTRL | Qt::Key_2},
        {tr("Rules"), "rules", Qt::CTRL | Qt::Key_3},   {tr("Sounds"), "sound", Qt::CTRL | Qt::Key_4},
        {tr("Game"), "game", Qt::CTRL | Qt::Key_5},     {tr("Tiles"), "tiles", Qt::CTRL | Qt::Key_7},
        {tr("Play-test"), "loop", Qt::CTRL | Qt::Key_6}};
    auto* group = new QActionGroup(this);
    addSpacer(m_toolBar);
    for (std::size_t index = 0; index < tabs.size(); ++index) {
        m_workspaces[index].tab = addToggle(menu, tabs[index], false, [this, index](bool) {
            commitTyping();
            m_showsPlay = index + 1 == m_workspaces.size();
            if (!m_showsPlay)
                m_document.select(
                    [&](Selection& selection) { selection.enter(m_document.game(), static_cast<Workspace>(index)); });
            showWorkspace();
        });
        group->addAction(m_workspaces[index].tab);
        addLabelled(m_toolBar, m_workspaces[index].tab);
    }
    addSpacer(m_toolBar);
    menu->addSeparator();
    addCommand(menu, {tr("Zoom In")}, [this] {
        currentWorkspace().view->zoomBy(1);
    })->setShortcuts({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    addCommand(menu, {tr("Zoom Out"), {}, Qt::CTRL | Qt::Key_Minus}, [this] { currentWorkspace().view->zoomBy(-1); });
    addCommand(menu, {tr("Actual Size"), {}, Qt::CTRL | Qt::Key_0},
               [this] { currentWorkspace().view->showActualSize(); });
    addCommand(menu, {tr("Fit in the Window"), "fit", Qt::Key_0}, [this] {
        if (Canvas* canvas = currentWorkspace().view->canvas())
            canvas->fit();
    });
    menu->addSeparator();
    for (QDockWidget* dock : m_docks)
        menu->addAction(dock->toggleViewAction());
    // Tab is no real shortcut, because outside a canvas it moves the focus.
    addCommand(menu, {tr("Hide or Show the Panels\tTab")}, [this] { toggleDocks(); });
    addCommand(menu, {tr("Reset the Layout")}, [this] { resetLayout(); });
    menu->addSeparator();
    addPreferences(menu, this, [this] { restart(); }, [this] { m_sidePanel->showHelp("languages.md"); });
}

void StudioWindow::addPlayMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&Play"));
    QAction* start = addCommand(menu, {tr("Play From This Level"), "play", Qt::Key_F5}, [this] { play(); });
    start->setIconText(tr("Play", "verb: play the game"));
    QAction* stop =
        addCommand(menu, {tr("Stop", "verb"), "stop", Qt::SHIFT | Qt::Key_F5}, [this] { m_playTest.stop(); });
    stop->setEnabled(false);
    connect(&m_playTest, &PlayTest::modeChanged, stop,
            [this, stop] { stop->setEnabled(m_playTest.machine() != nullptr); });
    addLabelled(m_toolBar, start);
    m_toolBar->addAction(stop);
    menu->addSeparator();
    menu->addActions(m_autopilot->testCommands());
    menu->addMenu(m_autopilot->menu());
    menu->addSeparator();
    m_toolBar->addSeparator();
    addLabelled(m_toolBar, addCommand(menu, {tr("Loop Lab"), "lab", Qt::CTRL | Qt::Key_L}, [this] { openLab(); }));
}

void StudioWindow::addHelpMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&Help"));
    const auto leavePlay = [this] {
        m_showsPlay = false;
        showWorkspace();
    };
    m_sidePanel = new SidePanel(*this, *m_docks["inspector"], m_document, m_playTest,
                                {[this] { return m_showsPlay; }, [this] { play(); }, leavePlay});
    m_toolBar->addAction(addCommand(menu, {tr("Help on This Workspace"), "help", Qt::Key_F1},
                                    [this] { m_sidePanel->showHelp(currentWorkspace().helpPage); }));
    addCommand(menu, {tr("Manual", "handbook")}, [this] { m_sidePanel->showHelp("README.md"); });
    menu->addSeparator();
    addTutorialMenu(menu);
    menu->addSeparator();
    addCommand(menu, {tr("About Brickloop")}, [this] {
        showMessage(this, tr("Brickloop %1").arg(BRICKLOOP_VERSION),
                    {fromQt(tr("A studio for 2D arcade games, under the MIT licence.")),
                     fromQt(tr("It uses Qt, under the LGPL, and the font Inter, under the OFL."))});
    });
}

void StudioWindow::addTutorialMenu(QMenu* help)
{
    for (const std::string& name : builtInTutorialNames()) {
        addCommand(help, {tr("Tutorial: %1").arg(literalLabel(toQt(builtInTutorial(name).value().title)))},
                   [this, name] { m_files.startAnew(starterOf(name).value()); });
    }
    QAction* resume = addCommand(help, {tr("Show This Game’s Tutorial")}, [this] { m_sidePanel->showTutorial(); });
    connect(&m_document, &Document::changed, resume,
            [this, resume] { resume->setVisible(!m_document.game().tutorial->empty()); });
    addCommand(help, {tr("Write a Tutorial")}, [this] { m_sidePanel->showWriter(); });
}

void StudioWindow::offerCommands()
{
    std::vector<Picker::Entry> entries;
    collectCommands(menuBar()->actions(), {}, entries);
    Picker::offer(this, tr("Search commands"), entries);
}

} // namespace brickloop
