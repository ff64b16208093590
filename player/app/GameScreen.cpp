#include "player/app/GameScreen.h"

#include "gamecore/paint/Fonts.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/storage/PixelArt.h"
#include "player/app/MenuPainter.h"

namespace brickloop {

namespace {

void paintCornerNotice(QPainter& painter, const QRect& window, const QString& text)
{
    painter.resetTransform();
    painter.setFont(bundledFont(15, true));
    const int width = std::min(painter.fontMetrics().horizontalAdvance(text) + 24, window.width() / 2);
    const QRect box(window.right() - 7 - width, window.bottom() - 33, width, 26);
    painter.fillRect(box, QColor(0, 0, 0, 190));
    painter.setPen(Qt::white);
    painter.drawText(box, Qt::AlignCenter, painter.fontMetrics().elidedText(text, Qt::ElideRight, width - 12));
}

} // namespace

GameScreen::GameScreen(QWidget* parent) : GameView(parent)
{
    overlay = [this](QPainter& painter) { paintOver(painter); };
    m_host.onLeave = [this] { Q_EMIT leaveRequested(); };
    connect(&m_clock, &FrameClock::frame, this, [this](double seconds) {
        // Play begins when it can be seen.
        if (hasShown() || !isVisible() || window()->isMinimized())
            runFrame(seconds);
    });
    connect(this, &GameView::pressed, this, [this](const std::string& name, const std::string& typed) {
        act([&](Screens& screens) {
            if (screens.menu())
                for (const auto& [key, local] : localKeyNames())
                    screens.nameKey(key, local);
            screens.press(name, typed);
        });
    });
    connect(this, &GameView::clicked, this, [this](QPointF place) {
        if (const MenuHit hit = menu() ? menuHitAt(*menu(), place, sceneRect()) : MenuHit(); hit.item >= 0)
            act([&](Screens& screens) { screens.choose(hit.item, hit.steps); });
    });
    connect(this, &GameView::pointerMoved, this, [this](QPointF place) {
        if (const int item = menu() ? menuHitAt(*menu(), place, sceneRect()).item : -1;
            item >= 0 && item != menu()->current)
            act([&](Screens& screens) { screens.pointAt(item); });
    });
    connect(this, &GameView::focusLost, this, [this] { act(&Screens::loseFocus); });
}

Result<> GameScreen::open(std::shared_ptr<const Program> program, const PlayerOptions& options)
{
    PlayOptions asked = options;
    asked.isBenchmark = options.quitAfter.has_value();
    // What the last game has achieved is written before the next reads it.
    act(&Screens::loseFocus);
    return Screens::open(program, asked, m_host, devices(), isPixelArt).map([&](std::unique_ptr<Screens> screens) {
        stop();
        m_screens = std::move(screens);
        m_program = std::move(program);
        m_options = options;
        m_isOpen = true;
        m_pictures.clear();
        m_mixer.load(m_program->game.sounds);
        present(m_screens->draw());
        syncWithScreens();
    });
}

void GameScreen::stop()
{
    if (std::exchange(m_isOpen, false))
        m_screens->loseFocus();
    m_clock.stop();
    m_mixer.stopAll();
}

void GameScreen::act(const std::function<void(Screens&)>& action)
{
    if (m_isOpen)
        action(*m_screens);
    // The action may have left the game.
    if (m_isOpen)
        syncWithScreens();
}

void GameScreen::syncWithScreens()
{
    updateMixer();
    if (m_screens->needsTime() && !m_clock.isRunning())
        m_clock.start(m_options.loop.framePeriod());
    if (menu())
        viewport()->update();
}

void GameScreen::updateMixer()
{
    m_mixer.setVolumes(m_screens->effectsVolume(), m_screens->musicVolume());
    m_mixer.setMusic(m_screens->music() < 0 ? "" : m_program->game.sounds[m_screens->music()].name);
}

void GameScreen::runFrame(double seconds)
{
    const std::vector<int> sounds = m_screens->advance(seconds);
    updateMixer();
    // A timed run goes on counting frames behind a menu, until its time is up.
    if (!m_screens->needsTime() && !m_options.quitAfter)
        m_clock.stop();
    present(m_screens->draw(), [this] {
        // The other loops exist to show their own pacing, so it is left uneven.
        if (m_options.loop.kind == Loop::Kind::Fixed && m_clock.isRunning())
            m_clock.waitToPresent();
    });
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

QImage GameScreen::pictureOf(int picture)
{
    constexpr double width = 640;
    constexpr std::size_t mostKept = 16;
    if (m_pictures.size() > mostKept)
        m_pictures.clear();
    const auto [entry, isNew] = m_pictures.try_emplace(picture);
    if (isNew)
        entry->second = Renderer().render(m_screens->drawPicture(picture),
                                          width / std::max(m_program->game.viewWidth, m_program->game.viewHeight));
    return entry->second;
}

void GameScreen::paintOver(QPainter& painter)
{
    if (!m_screens)
        return;
    // The time that the window took to come up is no part of the play.
    if (!hasShown() && m_clock.isRunning())
        m_clock.start(m_options.loop.framePeriod());
    if (menu())
        paintMenu(painter, *menu(), sceneRect(), [this](int picture) { return pictureOf(picture); });
    if (const std::string text = m_screens->notice(); !text.empty())
        paintCornerNotice(painter, viewport()->rect(), toQt(text));
}

} // namespace brickloop
