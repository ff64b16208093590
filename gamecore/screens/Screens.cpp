#include "gamecore/screens/Screens.h"

namespace brickloop {

namespace {

/// Lets the last explosion play out before a menu covers it.
constexpr double endPauseSeconds = 1.2;
/// The end menu stays locked until no key has been pressed for this long, so that rapid firing chooses nothing.
constexpr double endMenuLockSeconds = 0.5;

/// The options' seed and variables override those of `start`.
Result<Session> beginWithOptions(const std::shared_ptr<const Program>& program, const PlayOptions& options, Start start,
                                 const std::optional<Shared<Replay>>& replay = {})
{
    start.seed = options.seed.value_or(start.seed);
    for (const auto& [name, value] : options.overrides)
        start.overrides[name] = value;
    return Session::begin(program, start, replay, options.loop);
}

Result<Session> firstSession(const std::shared_ptr<const Program>& program, const PlayOptions& options)
{
    if (options.replay.empty())
        return beginWithOptions(program, options, {.level = options.level.value_or(0)});
    return findReplay(program->game, options.replay).and_then([&](const Shared<Replay>& replay) {
        Start start = replay->start;
        start.level = options.level.value_or(start.level);
        return beginWithOptions(program, options, start, replay);
    });
}

} // namespace

Screens::Screens(Session session, std::shared_ptr<const Program> program, PlayOptions options, ScreenHost& host,
                 Devices& devices, PixelArtDetector detector)
    : m_program(std::move(program)),
      m_options(std::move(options)),
      m_host(host),
      m_devices(devices),
      m_settings(PlayerSettings::load(host)),
      m_keeper(host, game()),
      m_keymap(m_keeper.record().keymap(game())),
      m_session(std::move(session)),
      m_artist(detector)
{
}

Result<std::unique_ptr<Screens>> Screens::open(std::shared_ptr<const Program> program, const PlayOptions& options,
                                               ScreenHost& host, Devices& devices, PixelArtDetector detector)
{
    return firstSession(program, options).map([&](Session session) {
        std::unique_ptr<Screens> screens(
            new Screens(std::move(session), std::move(program), options, host, devices, detector));
        if (!options.replay.empty() || options.isBenchmark)
            screens->resume();
        else if (options.level)
            screens->playFromStart();
        else
            screens->showTitle();
        return screens;
    });
}

void Screens::begin(Session session)
{
    m_keeper.flush(world());
    // In a rematch the players keep their seats, and so their colours.
    if (!std::exchange(m_isRematch, !session.isReplay()) || world().input.joined == 0)
        m_devices.clearSeats();
    m_session = std::move(session);
    m_keeper.beginPlay(!m_session.isReplay() && !m_options.isBenchmark && m_options.overrides.empty() &&
                       m_options.loop.kind == Loop::Kind::Fixed);
    resume();
}

void Screens::play(Start start)
{
    m_keeper.flush(world());
    start.seed = m_options.isBenchmark ? 1 : m_host.newSeed();
    begin(freshSession(start));
}

Session Screens::freshSession(Start start) const
{
    if (!m_options.isBenchmark)
        for (const auto& [name, value] : m_keeper.record().saved)
            start.overrides[name] = value;
    // Cannot fail: `open` has checked the options, and the record holds only variables that the game declares.
    return beginWithOptions(m_program, m_options, start).value();
}

void Screens::watchReplay()
{
    begin(firstSession(m_program, m_options).value());
}

void Screens::showTitle()
{
    m_isRematch = false;
    // The first level stands behind the title, and its HUD may show saved values.
    if (world().ticks == 0 && !m_session.isReplay())
        m_session = freshSession({.level = m_options.level.value_or(0)});
    show(&Screens::titleMenu);
}

void Screens::resume()
{
    m_pages.clear();
    m_devices.releaseAll();
    refresh();
}

void Screens::pause()
{
    m_keeper.flush(world());
    if (!m_menu && !m_session.isFinished())
        show(&Screens::pauseMenu);
}

void Screens::loseFocus()
{
    m_devices.releaseAll();
    if (!m_session.isReplay() && !m_options.isBenchmark)
        pause();
}

std::vector<int> Screens::advance(double seconds)
{
    m_noticeSeconds -= seconds;
    if (m_menu) {
        m_lockSeconds -= seconds;
        m_menu->isLocked = m_lockSeconds > 0;
        return {};
    }
    const bool isSlowed = !m_options.isBenchmark && !m_session.isFinished() && !m_session.isReplay();
    std::vector<int> sounds = m_session.advance(isSlowed ? seconds * (m_settings.speed / 100.0) : seconds,
                                                [&] { return m_devices.take(game(), m_keymap); });
    m_keeper.follow(m_session);
    if (m_session.secondsSinceFinish() >= endPauseSeconds) {
        m_lockSeconds = endMenuLockSeconds;
        show(&Screens::endMenu);
    }
    return sounds;
}

bool Screens::needsStickCursor() const
{
    const auto steers = [&](int input) {
        return contains(m_keymap[input], "Pad Left") || contains(m_keymap[input], "Pad Up") ||
               contains(m_keymap[input], "Pad Right") || contains(m_keymap[input], "Pad Down");
    };
    return m_program->anyBody(&Body::isClickable) || m_program->anyBody(&Body::followsPointer) ||
           std::ranges::none_of(usedButtons(true), steers);
}

void Screens::nameKey(const std::string& key, const std::string& typed)
{
    if (key.size() == 1 && key[0] >= 'A' && !typed.empty())
        m_localNames[key] = typed;
}

bool Screens::press(const std::string& key, const std::string& typed)
{
    nameKey(key, typed);
    if (m_remapping) {
        handleNewKey(key);
        return true;
    }
    const bool isTaken = handleShortcut(key, typed) || (m_menu && handleMenuKey(key));
    refresh();
    return isTaken || (!m_menu && isBound(m_keymap, key));
}

bool Screens::handleShortcut(const std::string& key, const std::string& typed)
{
    if (isBound(m_keymap, key))
        return false;
    // By its place or by its letter, so that both the manual and the keycap are right.
    const auto isLetter = [&](std::string_view letter) { return key == letter || typed == letter; };
    if (key == "F11" && m_host.isFullScreen().has_value())
        m_host.toggleFullScreen();
    else if (isLetter("M"))
        changeVolume(0);
    else if (isOneOf(typed, {"+", "=", "-"}))
        changeVolume(typed == "-" ? -1 : 1);
    else if (isLetter("P") && m_menu)
        handleMenuKey("Escape");
    else if (!m_menu && (isLetter("P") || isOneOf(key, {"Escape", "Pause", "Pad Start"})))
        pause();
    else
        return false;
    return true;
}

bool Screens::handleMenuKey(const std::string& key)
{
    const int count = static_cast<int>(m_menu->items.size());
    const int current = m_menu->current;
    const bool isStart = isOneOf(key, {"Pause", "Pad Start"});
    if (isOneOf(key, {"Up", "Pad Up", "Down", "Pad Down"}))
        pointAt((current + count + (key.ends_with("Up") ? -1 : 1)) % count);
    else if (m_menu->isLocked)
        m_lockSeconds = endMenuLockSeconds;
    else if (isOneOf(key, {"Left", "Pad Left", "Right", "Pad Right"}))
        choose(current, key.ends_with("Left") ? -1 : 1);
    else if (isOneOf(key, {"Enter", "Space", "Pad A"}) || (isStart && !m_menu->back))
        choose(current);
    else if (m_menu->back && (isStart || isOneOf(key, {"Escape", "Pad B"})))
        std::function(m_menu->back)();
    else
        return false;
    return true;
}

void Screens::pointAt(int item)
{
    if (m_menu && item >= 0 && item < std::ssize(m_menu->items))
        m_pages.back().current = m_menu->current = item;
}

void Screens::choose(int item, int steps)
{
    if (!m_menu || m_menu->isLocked || item < 0 || item >= std::ssize(m_menu->items))
        return;
    pointAt(item);
    // A copy, because choosing may replace the menu.
    const Menu::Item chosen = m_menu->items[item];
    if (steps == 0 && chosen.choose)
        chosen.choose();
    else if (steps != 0 && chosen.adjust)
        chosen.adjust(steps);
    refresh();
}

void Screens::show(Menu (Screens::*page)())
{
    m_pages.clear();
    push([this, page] { return (this->*page)(); });
}

void Screens::push(Page page)
{
    m_pages.push_back({std::move(page)});
    refresh();
}

void Screens::pushList(Page page)
{
    m_listPage = 0;
    push(std::move(page));
}

void Screens::pop()
{
    m_remapping.reset();
    m_pages.pop_back();
    refresh();
}

void Screens::refresh()
{
    m_menu.reset();
    m_devices.showsStickCursor = m_pages.empty() && needsStickCursor();
    if (m_pages.empty())
        return;
    m_menu = m_pages.back().page();
    m_menu->isLocked = m_lockSeconds > 0;
    pointAt(std::min(m_pages.back().current, static_cast<int>(m_menu->items.size()) - 1));
}

void Screens::changeSettings(const std::function<void(PlayerSettings&)>& change)
{
    change(m_settings);
    m_settings.save(m_host);
}

void Screens::changeVolume(int steps)
{
    constexpr double noticeSeconds = 1.5;
    changeSettings([&](PlayerSettings& settings) {
        settings.isMuted = steps == 0 && !settings.isMuted;
        settings.volume = std::clamp(settings.volume + 10 * steps, 0, 100);
    });
    m_noticeSeconds = noticeSeconds;
}

std::string Screens::notice() const
{
    if (m_noticeSeconds > 0)
        return m_settings.isMuted ? localized("Sound: muted") : localized("Volume: {}%", m_settings.volume);
    return m_session.isReplay() && !m_menu && !m_options.isBenchmark ? replayTitle() : "";
}

int Screens::music() const
{
    return m_menu || m_session.isFinished() ? -1 : indexByName(game().sounds, game().levels[world().level]->music);
}

DrawList Screens::draw()
{
    constexpr double reducedIntensity = 0.2;
    m_artist.intensity = m_settings.reducesMotion ? reducedIntensity : 1;
    return m_artist.drawWorld(*m_program, world(), m_session.blend(), m_session.secondsSinceFinish());
}

DrawList Screens::drawPicture(int picture)
{
    const int cover = picture == Menu::cover ? indexByName(game().drawings, game().cover) : -1;
    if (cover < 0) {
        // Past the banner that many levels open with.
        constexpr double settledSeconds = 5;
        return m_artist.drawWorld(*m_program, startWorld(*m_program, {.level = std::max(picture, 0)}).value(), 1,
                                  settledSeconds);
    }
    const Vec2 view = game().viewSize();
    const Rect frame = game().drawings[cover]->frame();
    const double scale = std::min(view.x / std::max(frame.width(), 1.0), view.y / std::max(frame.height(), 1.0));
    DrawList list{Rect::ofSize(view), game().levels.front()->background};
    m_artist.addDrawing(list, game(), game().drawings[cover], -1,
                        {Transform::pose(view / 2 - frame.center() * scale, 0, {scale, scale})});
    return list;
}

} // namespace brickloop
