#include "editor/app/StudioWindow.h"

#include "editor/app/ImportCommands.h"
#include "editor/app/ProblemsPanel.h"
#include "editor/app/SidePanel.h"
#include "editor/assets/DrawingList.h"
#include "editor/assets/ExplosionPage.h"
#include "editor/assets/GameSettingsView.h"
#include "editor/assets/SoundList.h"
#include "editor/assets/SoundView.h"
#include "editor/assets/TypeList.h"
#include "editor/assets/TypePage.h"
#include "editor/autopilot/AutopilotPanel.h"
#include "editor/drawing/DrawingPages.h"
#include "editor/drawing/DrawingView.h"
#include "editor/drawing/PartTree.h"
#include "editor/fields/Form.h"
#include "editor/lab/LabWindow.h"
#include "editor/level/LayerList.h"
#include "editor/level/LevelList.h"
#include "editor/level/LevelPages.h"
#include "editor/level/LevelView.h"
#include "editor/level/RoutePages.h"
#include "editor/palette/TilePalette.h"
#include "editor/pixels/PixelEditors.h"
#include "editor/playtest/LoopPanel.h"
#include "editor/playtest/PlayView.h"
#include "editor/playtest/WatchPanel.h"
#include "editor/rules/BlockPage.h"
#include "editor/rules/CustomPage.h"
#include "editor/rules/OwnerList.h"
#include "editor/rules/RulesView.h"
#include "editor/tiles/TilePages.h"
#include "editor/tiles/TilesView.h"
#include "editor/tiles/TilesetLists.h"
#include "editor/timeline/Timeline.h"
#include "editor/timeline/TimelinePages.h"
#include "editor/widgets/Dialogs.h"
#include "editor/widgets/Icons.h"
#include "gamecore/storage/GameStore.h"
#include "player/runtime/RecentFiles.h"

#include <QCloseEvent>
#include <QDir>
#include <QDockWidget>
#include <QGuiApplication>
#include <QMenuBar>
#include <QProcess>
#include <QScreen>
#include <QScrollBar>
#include <QSettings>
#include <QSplitter>
#include <QStackedWidget>
#include <QStatusBar>
#include <QToolButton>
#include <QUndoView>

namespace brickloop {

namespace {

constexpr auto layoutKey = "studio/layout";
constexpr auto paletteHeightKey = "studio/paletteHeight";
constexpr auto geometryKey = "studio/geometry";

/// An invisible action's shortcut is off, which lets two workspaces use one key.
void setCommandsVisible(QMenu* menu, bool isVisible)
{
    menu->menuAction()->setVisible(isVisible);
    for (QAction* action : menu->actions()) {
        action->setVisible(isVisible);
        if (action->menu())
            setCommandsVisible(action->menu(), isVisible);
    }
}

} // namespace

StudioWindow::StudioWindow()
    : m_files(m_document, *this),
      m_checker(m_document),
      m_tester(m_document),
      m_playTest(m_document),
      m_center(new QStackedWidget),
      m_libraries(new QStackedWidget),
      m_outlines(new QStackedWidget),
      m_problems(new ProblemsPanel(m_document, m_checker, m_tester)),
      m_toolBar(makeToolBar(tr("Main", "toolbar")))
{
    setAcceptDrops(true);
    setCentralWidget(m_center);
    m_toolBar->setObjectName("main");
    m_toolBar->toggleViewAction()->setVisible(false);
    addToolBar(m_toolBar);
    addWorkspaces();
    addDocks();
    connectLoopToggle();
    addFileMenu();
    addEditMenu();
    addViewMenu();
    for (const WorkspacePanels& panels : m_workspaces) {
        if (panels.view->menu())
            menuBar()->addMenu(panels.view->menu());
        if (panels.view->canvas())
            connect(panels.view->canvas(), &Canvas::tabPressed, this, &StudioWindow::toggleDocks);
    }
    menuBar()->addMenu(m_timeline->menu());
    addPlayMenu();
    addHelpMenu();
    servePixelEditors(this, m_document);

    connect(&m_document, &Document::remarked, this, [this](const QString& text) { statusBar()->showMessage(text); });
    connect(&m_document, &Document::wasReset, statusBar(), &QStatusBar::clearMessage);
    // A narrow window cuts a long message short.
    connect(statusBar(), &QStatusBar::messageChanged, this,
            [this](const QString& text) { statusBar()->setToolTip(literalTip(text)); });
    connect(&m_document, &Document::changed, this, &StudioWindow::showWorkspace);
    connect(&m_document, &Document::changed, this, &StudioWindow::showTitle);
    connect(&m_document.history(), &QUndoStack::cleanChanged, this, &StudioWindow::showTitle);
    connect(&m_files, &FileCommands::pathChanged, this, &StudioWindow::showTitle);
    connect(&m_document, &Document::wasReset, this, [this] {
        m_lastRun.reset();
        currentWorkspace().view->setFocus();
    });
    connect(&m_playTest, &PlayTest::stopping, this, [this] { m_lastRun = m_playTest.recording("play-test"); });
    connect(&m_playTest, &PlayTest::modeChanged, this, [this] {
        m_showsPlay = m_showsPlay && m_playTest.machine();
        showWorkspace();
    });
    resize(QSize(1366, 768).boundedTo(screen()->availableSize()));
    if (!restoreGeometry(QSettings().value(geometryKey).toByteArray()) && screen()->availableSize().height() < 900)
        setWindowState(Qt::WindowMaximized);

    resetLayout();
    restoreState(QSettings().value(layoutKey).toByteArray());
    m_paletteHeight = QSettings().value(paletteHeightKey, m_paletteHeight).toInt();
    m_document.reset({});
}

// The panels refer to the document, so they go before it does.
StudioWindow::~StudioWindow()
{
    for (QObject* source : QObjectList{&m_document, &m_document.history(), &m_checker, &m_tester, &m_playTest})
        source->blockSignals(true);
    hide();
    // QMainWindow's layout deletes its own tab bars and separators.
    QList<QWidget*> ours = findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    ours.removeIf(
        [](const QWidget* child) { return child->inherits("QTabBar") || child->objectName().startsWith("qt_"); });
    qDeleteAll(ours);
}

void StudioWindow::addWorkspaces()
{
    auto* types = new TypeList(m_document);
    auto* level = new LevelView(m_document);
    addAutopilot(*level);
    auto* levels = new LevelList(m_document, m_tester, m_autopilot->testCommands());
    auto* owners = new OwnerList(m_document);
    auto* layers = new LayerList(m_document);
    auto* outline = new QSplitter(Qt::Vertical);
    outline->addWidget(owners);
    outline->addWidget(levels);
    outline->addWidget(layers);
    outline->setSizes({160, 145, 160});
    // From the start, or the window's first minimum height would count all three lists, and push it off a small screen.
    owners->hide();
    connect(&m_document, &Document::changed, outline, [this, owners, layers] {
        owners->setVisible(m_document.selection().workspace == Workspace::Rules);
        layers->setVisible(owners->isHidden());
    });
    auto* drawing = new DrawingView(m_document);
    m_timeline = new Timeline(m_document);
    drawing->addBelow(m_timeline);
    auto* settings = new GameSettingsView(m_document, m_checker);
    auto* tiles = new TilesView(m_document);
    tiles->addTileCommand({tr("Edit Pixels"), "pencil", Qt::Key_P}, [this] { editTilePixels(this, m_document); });
    auto* playing = new PlayView(m_document, m_playTest);
    m_loopToggle = playing->loopToggle();
    m_workspaces = {
        {level, types, outline, "levels.md"},
        {drawing, new DrawingList(m_document), new PartTree(m_document), "drawing.md"},
        {new RulesView(m_document), types, outline, "rule-editor.md"},
        {new SoundView(m_document), new SoundList(m_document), outline, "studio.md#sounds"},
        {settings, types, outline, "studio.md#game-settings"},
        {tiles, makeTilesetLists(m_document), makeTileFrameList(m_document), "tilesets.md"},
        {playing, new LoopPanel(m_playTest), new WatchPanel(m_playTest), "time-machine.md"},
    };
    for (const WorkspacePanels& panels : m_workspaces) {
        m_center->addWidget(panels.view);
        if (m_libraries->indexOf(panels.library) < 0)
            m_libraries->addWidget(panels.library);
        if (m_outlines->indexOf(panels.outline) < 0)
            m_outlines->addWidget(panels.outline);
    }
    connect(levels, &LevelList::playAsked, this, [this] { play(); });
    connect(m_autopilot, &AutopilotPanel::levelClicked, levels, &LevelList::pickLevel);
    connect(settings, &GameSettingsView::replayAsked, this, [this](const QString& name) {
        play(&*m_document.game().replays.at(indexByName(m_document.game().replays, fromQt(name))));
    });
}

void StudioWindow::addAutopilot(LevelView& level)
{
    m_autopilot = new AutopilotPanel(m_document, m_tester, *level.canvas());
    level.addBelow(m_autopilot);
    level.canvas()->paintFindings = [this](QPainter& painter) { m_autopilot->paintOverlay(painter); };
    connect(m_autopilot, &AutopilotPanel::opened, this, [this] {
        if (&currentWorkspace() != &m_workspaces.front())
            m_workspaces.front().tab->trigger();
    });
    connect(m_autopilot, &AutopilotPanel::refused, this, &StudioWindow::refuseToPlay);
    connect(m_autopilot, &AutopilotPanel::problemsAsked, this, &StudioWindow::showProblems);
    const auto watch = [this](const Replay& replay) { play(&replay); };
    connect(m_autopilot, &AutopilotPanel::replayAsked, this, watch);
    connect(m_problems, &ProblemsPanel::replayAsked, this, watch);
}

void StudioWindow::addDocks()
{
    const auto add = [this](const QString& name, const QString& title, QWidget* content) {
        auto* dock = m_docks[name] = new QDockWidget(title, this);
        dock->setObjectName(name);
        dock->setWidget(content);
    };
    auto* inspector = new Form(m_document, [this](FormContent& content) { describeSubject(content); });
    inspector->setObjectName("inspector form");
    inspector->setMinimumWidth(250);
    connect(&m_document, &Document::changed, inspector, [this, inspector, shown = Subject::Level]() mutable {
        if (std::exchange(shown, m_document.selection().subject) != m_document.selection().subject)
            inspector->verticalScrollBar()->setValue(0);
    });
    // So that the next letter is a tool's key, and not more of the value.
    connect(inspector, &Form::finished, this, [this] {
        const bool isOnKeys = !m_showsPlay && m_document.selection().subject == Subject::Keys;
        (isOnKeys ? m_timeline : currentWorkspace().view)->setFocus();
    });
    auto* history = new QUndoView(&m_document.history());
    connect(&m_document, &Document::wasReset, history, [history] { history->setEmptyLabel(tr("As it was opened")); });
    connect(&m_document, &Document::historyTrimmed, history,
            [history] { history->setEmptyLabel(tr("The oldest state that is kept")); });
    history->setAccessibleName(tr("History", "of edits"));
    history->setFrameShape(QFrame::NoFrame);
    add("library", tr("Library"), m_libraries);
    add("outline", tr("Outline", "panel that lists the contents"), m_outlines);
    add("inspector", tr("Inspector"), inspector);
    add("history", tr("History", "of edits"), history);
    add("problems", tr("Problems"), m_problems);
    auto* palette = new TilePalette(m_document);
    connect(palette, &TilePalette::addAsked, this, [this] { askToAddTileset(this, m_document, m_files); });
    m_palette = new QDockWidget(tr("Tile Palette"), this);
    m_palette->setObjectName("palette");
    m_palette->setFeatures(QDockWidget::DockWidgetMovable | QDockWidget::DockWidgetFloatable);
    m_palette->toggleViewAction()->setVisible(false);
    m_palette->setWidget(palette);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);

    auto* count = new QToolButton;
    count->setAutoRaise(true);
    count->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    statusBar()->addPermanentWidget(count);
    connect(count, &QToolButton::clicked, m_docks["problems"]->toggleViewAction(), &QAction::trigger);
    const auto showCount = [count](int problems) {
        count->setIcon(symbol(problems > 0 ? "problem" : ""));
        count->setText(problems == 0   ? tr("No problems")
                       : problems == 1 ? tr("1 problem")
                                       : tr("%1 problems").arg(problems));
    };
    showCount(0);
    connect(m_problems, &ProblemsPanel::countChanged, count, showCount);
    connect(m_problems, &ProblemsPanel::countChanged, this, [this](int problems) {
        if (problems > 0)
            return;
        statusBar()->clearMessage();
        if (std::exchange(m_didOpenProblemsItself, false))
            m_docks["problems"]->hide();
    });
    connect(&m_checker, &GameChecker::limitPassed, this, [this](const QString& message) {
        m_problems->refresh();
        showProblems();
        statusBar()->showMessage(message);
    });
    connect(&m_document, &Document::wasReset, this, [this] {
        const auto isMissingFile = [](const auto& asset) { return !asset.file.path.empty() && !asset.file.bytes; };
        if (std::ranges::any_of(m_document.game().images, isMissingFile) ||
            std::ranges::any_of(m_document.game().sounds, isMissingFile))
            showProblems();
    });
}

void StudioWindow::showProblems()
{
    m_didOpenProblemsItself = m_didOpenProblemsItself || m_docks["problems"]->isHidden();
    m_docks["problems"]->show();
}

void StudioWindow::describeSubject(FormContent& content)
{
    switch (m_document.selection().subject) {
    case Subject::Level: describeLevel(content); break;
    case Subject::Layer: describeLayer(content); break;
    case Subject::Placements: describePlacements(content); break;
    case Subject::Route: describeRoute(content); break;
    case Subject::Type: describeType(content); break;
    case Subject::Explosion: describeExplosion(content); break;
    case Subject::Block: describeSelectedBlock(content); break;
    case Subject::Custom: describeCustom(content); break;
    case Subject::Drawing: describeDrawing(content); break;
    case Subject::Parts: describeParts(content); break;
    case Subject::Storyboard: describeStoryboard(content); break;
    case Subject::Keys: describeKeys(content); break;
    case Subject::Sound: describeSound(content); break;
    case Subject::Tileset: describeTileset(content); break;
    case Subject::Tiles: describeTiles(content); break;
    case Subject::Terrain: describeTerrain(content); break;
    case Subject::Game: describeGame(content); break;
    }
}

const StudioWindow::WorkspacePanels& StudioWindow::currentWorkspace() const
{
    return m_showsPlay ? m_workspaces.back()
                       : m_workspaces.at(static_cast<std::size_t>(m_document.selection().workspace));
}

void StudioWindow::showWorkspace()
{
    const WorkspacePanels& current = currentWorkspace();
    m_workspaces.back().tab->setVisible(m_playTest.machine() != nullptr);
    m_workspaces[static_cast<std::size_t>(Workspace::Tiles)].tab->setVisible(!m_document.game().tilesets.empty());
    showPalette();
    if (m_shownView == current.view)
        return;
    m_shownView = current.view;
    current.tab->setChecked(true);
    for (const WorkspacePanels& panels : m_workspaces)
        if (panels.view->menu())
            setCommandsVisible(panels.view->menu(), &panels == &current);
    setCommandsVisible(m_timeline->menu(), current.view->isAncestorOf(m_timeline));
    m_center->setCurrentWidget(current.view);
    m_libraries->setCurrentWidget(current.library);
    m_outlines->setCurrentWidget(current.outline);
    m_docks["library"]->setWindowTitle(m_showsPlay ? tr("The Loop") : tr("Library"));
    m_docks["outline"]->setWindowTitle(m_showsPlay ? tr("Values") : tr("Outline", "panel that lists the contents"));
    if (m_showsPlay != m_libraryBeforePlay.has_value())
        swapLibraryAndLoop();
    statusBar()->clearMessage();
    // A list whose click led here keeps the focus, for Delete and F2.
    if (QGuiApplication::mouseButtons() == Qt::NoButton ||
        !(current.library->isAncestorOf(focusWidget()) || current.outline->isAncestorOf(focusWidget())))
        current.view->setFocus();
}

void StudioWindow::showTitle()
{
    const QString place = m_files.path().isEmpty() ? tr("not saved yet") : QDir::toNativeSeparators(m_files.path());
    setWindowTitle(tr("%1 (%2)").arg(toQt(m_document.game().title), place).replace("[*]", "[*][*]") +
                   "[*] – Brickloop");
    setWindowModified(m_document.isModified());
}

void StudioWindow::play(const Replay* replay)
{
    commitTyping();
    if (const Result<> started = m_playTest.start(replay); started) {
        m_showsPlay = true;
        showWorkspace();
        currentWorkspace().view->setFocus();
    } else if (m_document.problems().empty()) {
        showError(this, tr("The game cannot be played."), started.error());
    } else {
        refuseToPlay();
    }
}

void StudioWindow::refuseToPlay()
{
    m_problems->refresh();
    showProblems();
    m_document.reveal(Location(m_document.problems().front().location));
    statusBar()->showMessage(tr("The game cannot be played until its problems are mended."));
}

void StudioWindow::openLab()
{
    commitTyping();
    if (!m_lab)
        m_lab = new LabWindow(this);
    if (m_playTest.machine())
        m_lastRun = m_playTest.recording("play-test");
    m_lab->setGame(m_document.game(), m_document.selection().level, m_lastRun);
    m_lab->show();
    m_lab->raise();
    m_lab->activateWindow();
}

void StudioWindow::restart()
{
    if (!close())
        return;
    // The new process reads the settings at once.
    QSettings().sync();
    QProcess::startDetached(QCoreApplication::applicationFilePath(),
                            m_files.path().isEmpty() ? QStringList() : QStringList{"--", m_files.path()});
}

void StudioWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_files.mayClose());
    if (!event->isAccepted())
        return;
    m_tester.cancel();
    m_playTest.stop();
    m_files.close();
    m_sidePanel->dismiss();
    if (m_stowedDocks)
        toggleDocks();
    QSettings settings;
    settings.setValue(geometryKey, saveGeometry());
    settings.setValue(paletteHeightKey, m_palette->isVisible() ? m_palette->height() : m_paletteHeight);
    settings.setValue(layoutKey, saveState());
}

void StudioWindow::dragEnterEvent(QDragEnterEvent* event)
{
    // Never a move, which would have the file manager delete the original.
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!droppedFiles(*event->mimeData()).isEmpty());
}

void StudioWindow::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Later, so that the program that the files came from does not wait on a dialog here.
    QTimer::singleShot(0, this, [this, paths = droppedFiles(*event->mimeData())] {
        const QString first = gamePath(paths.value(0));
        if (paths.size() == 1 && (QFileInfo(first).isDir() ? QFileInfo::exists(mainFileOf(first))
                                                           : first.endsWith(archiveSuffix, Qt::CaseInsensitive)))
            m_files.open(first);
        else
            importIntoDocument(this, m_document, m_files, paths);
    });
}

} // namespace brickloop
