#include "player/app/GameScreen.h"

#include "gamecore/paint/Fonts.h"
#include "gamecore/paint/QtTypes.h"
#include "player/app/HighScores.h"

#include <QLocale>
#include <QRandomGenerator>
#include <QSettings>

namespace brickloop {

namespace {

/// Lets the last explosion play out, and a hammered fire key come to rest, before a menu takes the keys.
constexpr double endPauseSeconds = 1.2;
constexpr int noticeMilliseconds = 1500;

Result<Session> beginSession(const std::shared_ptr<const Program>& program, const PlayerOptions& options)
{
    // A timed run is a measurement, and so repeats exactly.
    Start start{.seed = options.quitAfter ? 1 : static_cast<int>(QRandomGenerator::global()->bounded(1'000'000))};
    std::optional<Shared<Replay>> replay;
    if (!options.replay.empty()) {
        const auto found = findReplay(program->game, options.replay);
        if (!found)
            return failure(found.error());
        replay = *found;
        start = (*replay)->start;
    }
    start.level = options.level.value_or(start.level);
    start.seed = options.seed.value_or(start.seed);
    for (const auto& [name, value] : options.overrides)
        start.overrides[name] = value;
    return Session::begin(program, start, replay, options.loop);
}

int savedVolume()
{
    return std::clamp(QSettings().value("volume", 80).toInt(), 0, 100);
}

bool isMuted()
{
    return QSettings().value("muted").toBool();
}

QString soundLabel()
{
    return isMuted() ? GameScreen::tr("Sound: muted") : GameScreen::tr("Volume: %1%").arg(savedVolume());
}

void paintNotice(QPainter& painter, const QRect& window, const QString& text)
{
    const QRect box(window.right() - 137, window.bottom() - 33, 130, 26);
    painter.resetTransform();
    painter.fillRect(box, QColor(0, 0, 0, 190));
    painter.setPen(Qt::white);
    painter.setFont(bundledFont(15, true));
    painter.drawText(box, Qt::AlignCenter, text);
}

} // namespace

GameScreen::GameScreen(QWidget* parent) : GameView(parent)
{
    overlay = [this](QPainter& painter) {
        // The time that the window took to come up is no part of the play.
        if (!hasShown() && m_clock.isRunning())
            m_clock.start(m_options.loop.framePeriod());
        if (m_menu)
            m_menu->paint(painter, sceneRect());
        if (m_soundNotice.isActive())
            paintNotice(painter, viewport()->rect(), soundLabel());
    };
    m_soundNotice.setSingleShot(true);
    connect(&m_soundNotice, &QTimer::timeout, viewport(), qOverload<>(&QWidget::update));
    connect(&m_clock, &FrameClock::frame, this, [this](double seconds) {
        // Play begins when it can be seen.
        if (hasShown() || !isVisible() || window()->isMinimized())
            runFrame(seconds);
    });
    connect(this, &GameView::keyPressed, this, &GameScreen::takeKey);
    connect(this, &GameView::padPressed, this, &GameScreen::takeKey);
    connect(this, &GameView::clicked, this, [this](QPointF place) {
        if (m_menu)
            m_menu->click(place, sceneRect());
    });
    connect(this, &GameView::pointerMoved, this, [this](QPointF place) {
        if (const int item = m_menu ? m_menu->itemAt(place, sceneRect()) : -1;
            item >= 0 && std::exchange(m_menu->current, item) != item)
            viewport()->update();
    });
    connect(this, &GameView::focusLost, this, [this] {
        if (m_clock.isRunning() && !m_menu && !m_session->isFinished() && !m_session->isReplay() &&
            !m_options.quitAfter)
            showPause();
    });
    changeSound(0, false);
}

Result<> GameScreen::open(std::shared_ptr<const Program> program, const PlayerOptions& options)
{
    Result<Session> session = beginSession(program, options);
    if (!session)
        return failure(session.error());
    stop();
    m_program = std::move(program);
    m_options = options;
    m_session = std::move(*session);
    m_rank.reset();
    m_mixer.load(m_program->game.sounds);
    showTitle();
    if (options.skipsTitle())
        resume();
    return {};
}

void GameScreen::stop()
{
    m_clock.stop();
    m_mixer.stopAll();
}

void GameScreen::restart()
{
    m_session = beginSession(m_program, m_options).value();
    m_rank.reset();
    resume();
}

void GameScreen::resume()
{
    m_menu.reset();
    controls().releaseAll();
    m_clock.start(m_options.loop.framePeriod());
}

void GameScreen::redraw(bool isPaced)
{
    present(m_artist.drawWorld(*m_program, m_session->world(), m_session->blend(), m_session->secondsSinceFinish()),
            [&] {
                if (isPaced)
                    m_clock.waitForTurn();
            });
}

void GameScreen::runFrame(double seconds)
{
    const Game& game = m_program->game;
    const World& world = m_session->world();
    std::vector<int> sounds;
    if (!m_menu) {
        sounds = m_session->advance(seconds, [&] { return controls().take(game.inputs); });
        m_mixer.setMusic(m_session->isFinished() ? "" : game.levels[world.level]->music);
    }
    if (m_session->isFinished() && !m_rank) {
        const bool isFair = !m_session->isReplay() && m_options.overrides.empty() &&
                            m_options.loop.kind == Loop::Kind::Fixed && world.fault.empty();
        const int score = indexByName(m_program->gameVariables, game.scoreVariable);
        m_rank = isFair && score >= 0 ? addHighScore(game, world.variables[score].number()) : -1;
    }
    if (!m_menu && m_session->secondsSinceFinish() >= endPauseSeconds)
        showEnd();
    // The other loops are there to show what they do by themselves.
    redraw(m_options.loop.kind == Loop::Kind::Fixed && m_clock.isRunning());
    if (m_options.printsStats || m_options.quitAfter)
        m_stats.countFrame();
    if (m_options.quitAfter && m_stats.seconds() >= *m_options.quitAfter) {
        stop();
        Q_EMIT timeIsUp();
        return;
    }
    for (const int sound : sounds)
        m_mixer.play(sound);
}

bool GameScreen::isFreeKey(int key) const
{
    return std::ranges::none_of(m_program->game.inputs,
                                [&](const InputBinding& input) { return contains(input.keys, keyName(key)); });
}

void GameScreen::takeKey(int key)
{
    if (!m_session)
        return;
    if (key == Qt::Key_P && isFreeKey(key))
        key = Qt::Key_Escape;
    if (key == Qt::Key_F11)
        toggleFullScreen();
    else if (key == Qt::Key_M && isFreeKey(key))
        changeSound(0, true);
    else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus)
        changeSound(key == Qt::Key_Minus ? -1 : 1, false);
    else if (m_menu)
        m_menu->pressKey(key);
    else if ((key == Qt::Key_Escape || key == Qt::Key_Pause) && !m_session->isFinished())
        showPause();
    if (m_menu)
        viewport()->update();
}

void GameScreen::changeSound(int volumeSteps, bool togglesMute)
{
    if (volumeSteps != 0 || togglesMute) {
        QSettings().setValue("muted", togglesMute && !isMuted());
        QSettings().setValue("volume", std::clamp(savedVolume() + 10 * volumeSteps, 0, 100));
        m_soundNotice.start(noticeMilliseconds);
    }
    m_mixer.setVolume(isMuted() ? 0 : savedVolume() / 100.0);
    if (const auto refresh = m_refreshMenu; m_menu && refresh)
        refresh();
}

void GameScreen::toggleFullScreen()
{
    window()->setWindowState(window()->windowState() ^ Qt::WindowFullScreen);
    if (const auto refresh = m_refreshMenu; m_menu && refresh)
        refresh();
}

void GameScreen::showMenu(Menu menu)
{
    m_menu = std::move(menu);
    m_refreshMenu = nullptr;
    m_mixer.setMusic("");
    // A timed run goes on counting frames behind the menu, until its time is up.
    if (!m_options.quitAfter)
        m_clock.stop();
    redraw();
}

std::function<void()> GameScreen::wayBack()
{
    return [this, menu = m_menu.value()] { showMenu(menu); };
}

QList<Menu::Row> GameScreen::scoreRows(int marked) const
{
    QList<Menu::Row> rows;
    for (const HighScore& entry : highScores(m_program->game))
        rows.append(
            {toQt(formatNumber(entry.score)), QLocale().toString(entry.date, "d MMM yyyy"), rows.size() == marked});
    return rows;
}

void GameScreen::showTitle()
{
    const QList<Menu::Row> scores = scoreRows();
    showMenu({toQt(m_program->game.title),
              toQt(m_program->game.description),
              scores.isEmpty() ? scores : QList<Menu::Row>{{tr("High score"), scores.front().left, true}},
              {{tr("Play"), [this] { restart(); }},
               {tr("Controls"), [this] { showControls(wayBack()); }},
               {tr("Options"), [this] { showOptions(wayBack()); }},
               {leaveLabel, [this] { Q_EMIT leaveRequested(); }}}});
}

void GameScreen::showPause()
{
    showMenu({tr("Paused"),
              {},
              {},
              {{tr("Resume"), [this] { resume(); }},
               {tr("Start again"), [this] { restart(); }},
               {tr("Controls"), [this] { showControls(wayBack()); }},
               {tr("Options"), [this] { showOptions(wayBack()); }},
               {leaveLabel, [this] { Q_EMIT leaveRequested(); }}},
              [this] { resume(); }});
}

void GameScreen::showOptions(const std::function<void()>& back, int current)
{
    showMenu(
        {tr("Options"),
         {},
         {},
         {{soundLabel(), [this] { changeSound(0, true); }, [this](int steps) { changeSound(steps, false); }},
          {window()->isFullScreen() ? tr("Full screen: on") : tr("Full screen: off"), [this] { toggleFullScreen(); }},
          {tr("Back"), back}},
         back,
         current});
    m_refreshMenu = [this, back] { showOptions(back, m_menu->current); };
}

void GameScreen::showControls(const std::function<void()>& back)
{
    QList<Menu::Row> rows;
    for (const InputBinding& input : m_program->game.inputs)
        rows.append({toQt(input.name), toQt(join(input.keys, ", ")), true});
    const bool hasClickables = m_program->anyBody(&Body::isClickable);
    if (hasClickables || m_program->anyBody(&Body::followsPointer))
        rows.append({tr("point"), tr("Mouse, Pad Stick"), true});
    if (hasClickables)
        rows.append({tr("click"), tr("Mouse Left, Pad A"), true});
    rows += {{tr("pause"), isFreeKey(Qt::Key_P) ? tr("Esc, P, Pad Start") : tr("Esc, Pad Start")},
             {tr("volume"), isFreeKey(Qt::Key_M) ? tr("+ and −; M mutes") : tr("+ and −")},
             {tr("full screen"), tr("F11")},
             {tr("frame rate"), tr("F3")}};
    showMenu({tr("Controls"), {}, rows, {{tr("Back"), back}}, back});
}

void GameScreen::showEnd()
{
    const World& world = m_session->world();
    const int score = indexByName(m_program->gameVariables, m_program->game.scoreVariable);
    const QString scoreText = score < 0 ? QString()
                                        : (m_rank == 0 ? tr("New high score: %1") : tr("Score: %1"))
                                              .arg(toQt(formatNumber(world.variables[score].number())));
    const QString title = !world.fault.empty()             ? tr("The game has a fault")
                          : world.outcome == Outcome::Won  ? tr("You win!")
                          : world.outcome == Outcome::Lost ? tr("Game over")
                                                           : tr("End of the replay");
    showMenu({title,
              world.fault.empty() ? scoreText : toQt(world.fault),
              scoreRows(m_rank.value_or(-1)),
              {{tr("Play again"), [this] { restart(); }},
               {tr("Title screen"), [this] { showTitle(); }},
               {leaveLabel, [this] { Q_EMIT leaveRequested(); }}},
              [this] { showTitle(); }});
}

} // namespace brickloop
