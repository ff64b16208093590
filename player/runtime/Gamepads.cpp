#include "player/runtime/Gamepads.h"

#include <QCoreApplication>
#include <QPointer>

#include <SDL.h>

#include <array>

namespace brickloop {

namespace {

constexpr int searchMilliseconds = 1000;
constexpr int pollMilliseconds = 12;

double tilt(SDL_GameController* pad, SDL_GameControllerAxis axis)
{
    constexpr double deadZone = 0.2;
    const double value = SDL_GameControllerGetAxis(pad, axis) / 32767.0;
    return std::abs(value) < deadZone ? 0 : value;
}

void addButtonsDown(SDL_GameController* pad, QPointF stick, std::set<std::string>& down)
{
    const auto isDown = [&](SDL_GameControllerButton button) { return SDL_GameControllerGetButton(pad, button) != 0; };
    const auto states = std::to_array<std::pair<const char*, bool>>({
        {"Pad A", isDown(SDL_CONTROLLER_BUTTON_A)},
        {"Pad B", isDown(SDL_CONTROLLER_BUTTON_B)},
        {"Pad X", isDown(SDL_CONTROLLER_BUTTON_X)},
        {"Pad Y", isDown(SDL_CONTROLLER_BUTTON_Y)},
        {"Pad L", isDown(SDL_CONTROLLER_BUTTON_LEFTSHOULDER)},
        {"Pad R", isDown(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER)},
        {"Pad Start", isDown(SDL_CONTROLLER_BUTTON_START)},
        {"Pad Left", isDown(SDL_CONTROLLER_BUTTON_DPAD_LEFT) || stick.x() < -0.5},
        {"Pad Right", isDown(SDL_CONTROLLER_BUTTON_DPAD_RIGHT) || stick.x() > 0.5},
        {"Pad Up", isDown(SDL_CONTROLLER_BUTTON_DPAD_UP) || stick.y() < -0.5},
        {"Pad Down", isDown(SDL_CONTROLLER_BUTTON_DPAD_DOWN) || stick.y() > 0.5},
    });
    for (const auto& [name, state] : states)
        if (state)
            down.insert(name);
}

} // namespace

Gamepads& Gamepads::shared()
{
    static const QPointer<Gamepads> instance = new Gamepads(QCoreApplication::instance());
    return *instance;
}

Gamepads::Gamepads(QObject* parent) : QObject(parent)
{
    connect(&m_timer, &QTimer::timeout, this, &Gamepads::poll);
    // Searching for devices waits until the first frame has been shown.
    m_timer.start(searchMilliseconds / 4);
    m_sincePoll.start();
}

Gamepads::~Gamepads()
{
    if (m_isStarted)
        SDL_Quit();
}

void Gamepads::poll()
{
    if (!std::exchange(m_isStarted, true)) {
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        SDL_Init(SDL_INIT_GAMECONTROLLER);
    }
    SDL_GameControllerUpdate();
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);

    std::set<std::string> down;
    QPointF stick;
    bool hasPad = false;
    for (int device = 0; device < SDL_NumJoysticks(); ++device) {
        SDL_GameController* pad = SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(device));
        pad = pad ? pad : SDL_GameControllerOpen(device);
        if (!pad)
            continue;
        hasPad = true;
        stick += QPointF(tilt(pad, SDL_CONTROLLER_AXIS_LEFTX), tilt(pad, SDL_CONTROLLER_AXIS_LEFTY));
        addButtonsDown(pad, stick, down);
    }
    m_timer.start(hasPad ? pollMilliseconds : searchMilliseconds);

    const double seconds = std::min(static_cast<double>(m_sincePoll.restart()) / 1000, 0.1);
    if (!stick.isNull())
        Q_EMIT stickMoved(stick * seconds);
    const std::set<std::string> before = std::exchange(m_down, down);
    for (const std::string& button : before)
        if (!down.contains(button))
            Q_EMIT buttonChanged(button, false);
    for (const std::string& button : down)
        if (!before.contains(button))
            Q_EMIT buttonChanged(button, true);
}

} // namespace brickloop
