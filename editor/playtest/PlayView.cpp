#include "editor/playtest/PlayView.h"

#include "editor/document/RouteEdits.h"
#include "editor/document/Translate.h"
#include "editor/fields/Form.h"
#include "editor/fields/GifDialog.h"
#include "editor/playtest/SpriteTrail.h"
#include "editor/playtest/TimeSlider.h"
#include "editor/widgets/Dialogs.h"
#include "editor/widgets/DropDown.h"
#include "editor/widgets/HintLabel.h"
#include "editor/widgets/Icons.h"
#include "gamecore/paint/Fonts.h"
#include "gamecore/paint/QtTypes.h"
#include "player/runtime/GameView.h"

#include <QApplication>
#include <QCheckBox>
#include <QKeyEvent>
#include <QToolButton>
#include <QVBoxLayout>

namespace brickloop {

namespace {

/// Has %1 for the replay's length in seconds.
QString replayNote(Outcome outcome)
{
    return (outcome == Outcome::Won    ? tr("It lasts %1 s, and then the game is won.")
            : outcome == Outcome::Lost ? tr("It lasts %1 s, and then the game is lost.")
                                       : tr("It lasts %1 s, and then the game is not over.")) +
           ' ' + tr("“brickloop check” will fail if the same input ever ends otherwise.");
}

} // namespace

PlayView::PlayView(Document& document, PlayTest& test)
    : WorkspaceView(document, tr("T&ime")),
      m_test(test),
      m_view(new GameView),
      m_clock(makePlainLabel()),
      // Two lines hold the hints, so the game keeps its size as it pauses. Only a long answer takes more.
      m_notice(new HintLabel(2, 6, {10, 4, 10, 0})),
      m_seed(new QCheckBox)
{
    m_layout->addWidget(m_view, 1);
    m_layout->addWidget(m_notice);
    addTimeRow();
    setFocusProxy(m_view);
    m_view->installEventFilter(this);
    addTimeCommands();
    addLoopToggle();
    addOverlayCommands();
    m_menu->addSeparator();
    m_bar->addAction(addCommand(m_menu, {tr("Keep as Replay…"), "save"}, [this] { askToKeepReplay(); }));
    addCommand(m_menu, {tr("Export as GIF…"), "film"}, [this] { askToExportAsGif(); });
    m_clock->setWordWrap(false);
    m_clock->setFixedWidth(150);
    m_clock->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_bar->addWidget(m_clock);

    test.readInput = [this](const Game& game) { return m_view->devices().take(game, keymapOf(game)); };
    m_view->reportsLimits = true;
    m_view->overlay = [this](QPainter& painter) { paintOverGame(painter); };
    connect(&test, &PlayTest::moved, this, &PlayView::redraw);
    connect(&test, &PlayTest::modeChanged, this, &PlayView::showMode);
    connect(&test, &PlayTest::stopping, this, [this] { m_view->devices().clearSeats(); });
    connect(m_view, &GameView::keyPressed, this, [this](int key) {
        if (key == Qt::Key_Escape)
            m_test.stop();
    });
    connect(m_view, &GameView::focusLost, this, [this] {
        if (!QApplication::activePopupWidget() && m_test.mode() == PlayTest::Mode::Live)
            m_test.setMode(PlayTest::Mode::Paused);
    });
    connect(m_view, &GameView::clicked, this, [this](QPointF place) {
        if (!m_test.machine() || m_test.mode() == PlayTest::Mode::Live)
            return;
        // The click chose a sprite, and is no input to the game.
        m_view->devices().releaseAll();
        m_test.followSprite(spriteAt(*m_test.machine(), fromQt(place)));
    });
}

void PlayView::addTimeRow()
{
    m_seed->setToolTip(tr("The seed decides the random numbers. Each play-test gets a new one unless you keep it."));
    // A click must not take the keys from the game.
    m_seed->setFocusPolicy(Qt::TabFocus);
    connect(m_seed, &QCheckBox::clicked, this, [this](bool isKept) {
        m_test.keptSeed = isKept ? std::optional(m_test.machine()->start().seed) : std::nullopt;
    });
    auto* row = new QHBoxLayout;
    row->setContentsMargins(0, 0, 8, 0);
    row->addWidget(new TimeSlider(m_test), 1);
    row->addWidget(m_seed);
    m_layout->addLayout(row);
}

void PlayView::addTimeCommands()
{
    using Mode = PlayTest::Mode;
    m_pause = addCommand(m_menu, {tr("Pause or Take Over"), "pause", Qt::Key_F6},
                         [this] { m_test.setMode(m_test.mode() == Mode::Paused ? Mode::Live : Mode::Paused); });
    addCommand(m_menu, {tr("Watch the Recording"), "loop", Qt::SHIFT | Qt::Key_F6},
               [this] { m_test.setMode(Mode::Watching); });
    addCommand(m_menu, {tr("Step Back"), "step-back", Qt::Key_F7}, [this] { m_test.stepBack(); });
    addCommand(m_menu, {tr("Step a Tick"), "step", Qt::Key_F8}, [this] { m_test.stepTick(); });
    addCommand(m_menu, {tr("Step Within the Tick"), "phase", Qt::Key_F9}, [this] { m_test.stepPhase(); });
    m_bar->addActions(m_menu->actions());
    static_cast<QToolButton*>(m_bar->widgetForAction(m_pause))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_bar->widgetForAction(m_pause)->setFixedWidth(
        42 + std::max(fontMetrics().horizontalAdvance(tr("Take over")), fontMetrics().horizontalAdvance(tr("Pause"))));
    auto* speeds = new DropDown;
    speeds->setAccessibleName(tr("Game speed"));
    speeds->setToolTip(speeds->accessibleName());
    speeds->setFocusPolicy(Qt::TabFocus);
    for (const double speed : {0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 4.0})
        speeds->addItem(tr("%L1×").arg(speed), speed);
    speeds->setCurrentIndex(speeds->findData(1.0));
    connect(speeds, &QComboBox::activated, this, [this, speeds] { m_test.speed = speeds->currentData().toDouble(); });
    m_bar->addWidget(speeds);
    m_bar->addSeparator();
    m_menu->addSeparator();
}

void PlayView::addLoopToggle()
{
    m_loop = addToggle(m_menu, {tr("Show the Loop")}, false, {});
    m_loop->setIconText(tr("The Loop"));
    addLabelled(m_bar, m_loop);
    connect(&m_test, &PlayTest::pausedWithinTick, this, [this] { m_loop->setChecked(true); });
}

void PlayView::addOverlayCommands()
{
    const auto add = [this](const CommandText& text, bool Overlays::* flag) {
        m_bar->addAction(addToggle(m_menu, text, false, [this, flag](bool isOn) {
            m_overlays.*flag = isOn;
            redraw();
        }));
    };
    add({tr("Collision Shapes"), "polygon"}, &Overlays::shapes);
    add({tr("Velocities"), "velocity"}, &Overlays::velocities);
    add({tr("Swept Paths"), "behaviour"}, &Overlays::sweeps);
    add({tr("Contact Normals"), "normal"}, &Overlays::normals);
    add({tr("Grid Cells"), "grid"}, &Overlays::grid);
    add({tr("Camera"), "hud"}, &Overlays::camera);
    add({tr("Routes"), "route"}, &Overlays::routes);
    connect(&m_test, &PlayTest::modeChanged, this, &PlayView::updateRoutesToggle);
    m_routes = m_bar->actions().back();
    m_bar->addSeparator();
}

void PlayView::updateRoutesToggle()
{
    m_routes->setVisible(isVisible() && usesRoutes(m_document.game()));
}

void PlayView::showEvent(QShowEvent*)
{
    updateRoutesToggle();
    m_test.followsEdits = true;
    m_test.applyEdits();
    redraw();
}

void PlayView::hideEvent(QHideEvent*)
{
    m_test.followsEdits = false;
    m_test.setMode(PlayTest::Mode::Paused);
}

bool PlayView::eventFilter(QObject*, QEvent* event)
{
    // The game takes every other key before the window's shortcuts see it.
    return event->type() == QEvent::ShortcutOverride &&
           static_cast<QKeyEvent*>(event)->keyCombination() == (Qt::CTRL | Qt::Key_Q);
}

void PlayView::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        m_test.stop();
}

void PlayView::showMode()
{
    const bool isPaused = m_test.mode() == PlayTest::Mode::Paused;
    m_pause->setIcon(symbol(isPaused ? "play" : "pause"));
    m_pause->setIconText(isPaused ? tr("Take over") : tr("Pause"));
    m_view->grabsKeys = m_test.mode() == PlayTest::Mode::Live;
    if (const TimeMachine* machine = m_test.machine()) {
        m_seed->setText(tr("Keep seed %1").arg(machine->start().seed));
        m_seed->setChecked(m_test.keptSeed == machine->start().seed);
    }
    if (!isPaused)
        m_view->setFocus();
}

QString PlayView::hint() const
{
    if (m_test.machine()->isFinished())
        return tr("Drag the time back to see what happened, or to play on from an earlier tick. Esc stops.");
    if (m_test.mode() == PlayTest::Mode::Paused)
        return tr("Drag the time, or click a sprite and change it in the inspector: blue is its past, orange its "
                  "future. F6 plays on from here.");
    return m_test.mode() == PlayTest::Mode::Watching ? tr("This is the recording. F6 pauses, and F6 again takes over.")
                                                     : tr("Esc stops. F6 pauses, so that you can rewind and edit.");
}

void PlayView::redraw()
{
    const TimeMachine* machine = m_test.machine();
    if (!machine || !isVisible())
        return;
    const World& world = machine->world();
    m_clock->setText(tr("tick %1   %L2 s").arg(machine->tick()).arg(machine->tick() * tickSeconds, 0, 'f', 1));
    m_notice->setForegroundRole(!world.fault.empty()        ? QPalette::BrightText
                                : m_test.notice().isEmpty() ? QPalette::PlaceholderText
                                                            : QPalette::WindowText);
    m_notice->setText(!world.fault.empty() ? toQt(world.fault) : m_test.notice().isEmpty() ? hint() : m_test.notice());
    // Overlays show ticks, so the sprites under them are not drawn between ticks.
    m_view->present(m_artist.drawWorld(machine->program(), world, m_overlays == Overlays() ? m_test.blend() : 1,
                                       m_test.secondsSinceEnd()));
}

void PlayView::paintOverGame(QPainter& painter) const
{
    const TimeMachine* machine = m_test.machine();
    if (!machine)
        return;
    paintOverlays(painter, *machine, m_overlays);
    if (m_test.mode() == PlayTest::Mode::Paused)
        paintTrail(painter, *machine);
    if (!machine->isFinished())
        return;
    const Vec2 size = machine->program().game.viewSize();
    const QRectF banner = toQt(Rect::around(size / 2, {size.x, size.y / 8}));
    const World& world = machine->world();
    painter.fillRect(banner, QColor(0, 0, 0, 170));
    painter.setPen(Qt::white);
    painter.setFont(bundledFont(std::max(8, qRound(size.y / 22)), true));
    painter.drawText(banner, Qt::AlignCenter,
                     !world.fault.empty()             ? tr("A rule stopped the game")
                     : world.outcome == Outcome::Won  ? tr("Won. F5 plays again.")
                     : world.outcome == Outcome::Lost ? tr("Lost. F5 plays again.")
                                                      : tr("The recording is full. F5 plays again."));
}

void PlayView::askToExportAsGif()
{
    m_test.setMode(PlayTest::Mode::Paused);
    const Replay replay = m_test.recording("");
    const Program program = m_test.machine()->program();
    // The GIF starts at the moment shown; or if that is the end of the recording, it ends there.
    constexpr double usualSeconds = 5;
    const double end = static_cast<double>(replay.ticks()) * tickSeconds;
    const double shown = m_test.machine()->tick() * tickSeconds;
    const double start = end - shown < 0.5 ? std::max(0.0, end - usualSeconds) : shown;
    askToExportGif(
        this, m_document, program.game.title,
        {.start = roundToThousandths(start), .seconds = roundToThousandths(std::clamp(end - start, 0.1, usualSeconds))},
        {"background", "tint"}, [&](const GifSettings& settings) { return gifOfPlay(program, replay, settings); });
}

void PlayView::askToKeepReplay()
{
    m_test.setMode(PlayTest::Mode::Paused);
    Replay replay = m_test.recording("");
    replay.name = unusedNameIn(m_document.game().replays, replay.outcome == Outcome::Won ? "win" : "run");
    const bool isAccepted =
        runFormDialog(this, m_document, tr("Keep as Replay"), tr("Keep"), [&](FormContent& content) {
            content.add({.field = *findField<Replay>("name"),
                         .label = tr("Name"),
                         .value = replay.name,
                         .set = [&](const Value& name, Phase) { replay.name = std::get<std::string>(name); },
                         .validate = [&](const Value& value) -> Result<> {
                             if (const auto& name = std::get<std::string>(value);
                                 isBlank(name) || indexByName(m_document.game().replays, name) >= 0)
                                 return failure("A replay needs a name that no other has.");
                             return {};
                         }});
            content.note(replayNote(replay.outcome).arg(qRound(replay.ticks() * tickSeconds)));
        });
    if (isAccepted)
        m_document.edit(tr("Keep replay"), [&](Game& game, Selection&) { game.replays.emplace_back(replay); });
}

} // namespace brickloop
