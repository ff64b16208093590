#include "player/runtime/Gamepads.h"

#include <QCoreApplication>
#include <QPointer>

#include <SDL.h>

#include <array>

namespace brickloop {

namespace {

constexpr int searchMilliseconds = 1000;
constexpr int pollMilliseconds = 12;

PadState stateOf(SDL_GameController* pad)
{
    const auto tilt = [&](SDL_GameControllerAxis axis) { return SDL_GameControllerGetAxis(pad, axis) / 32767.0; };
    PadState state{.stick = {tilt(SDL_CONTROLLER_AXIS_LEFTX), tilt(SDL_CONTROLLER_AXIS_LEFTY)}};
    for (const auto& [name, button] : std::to_array<std::pair<const char*, SDL_GameControllerButton>>({
             {"Pad A", SDL_CONTROLLER_BUTTON_A},
             {"Pad B", SDL_CONTROLLER_BUTTON_B},
             {"Pad X", SDL_CONTROLLER_BUTTON_X},
             {"Pad Y", SDL_CONTROLLER_BUTTON_Y},
             {"Pad L", SDL_CONTROLLER_BUTTON_LEFTSHOULDER},
             {"Pad R", SDL_CONTROLLER_BUTTON_RIGHTSHOULDER},
             {"Pad Start", SDL_CONTROLLER_BUTTON_START},
             {"Pad Left", SDL_CONTROLLER_BUTTON_DPAD_LEFT},
             {"Pad Right", SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
             {"Pad Up", SDL_CONTROLLER_BUTTON_DPAD_UP},
             {"Pad Down", SDL_CONTROLLER_BUTTON_DPAD_DOWN},
         }))
        if (SDL_GameControllerGetButton(pad, button) != 0)
            state.down.insert(name);
    return state;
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
        // By place, as in a browser. A Switch pad would otherwise have A and B the other way round.
        SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
        SDL_Init(SDL_INIT_GAMECONTROLLER);
    }
    SDL_GameControllerUpdate();
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);

    const double seconds = static_cast<double>(m_sincePoll.restart()) / 1000;
    std::set<int> gone = std::exchange(m_present, {});
    for (int device = 0; device < SDL_NumJoysticks(); ++device) {
        const int id = SDL_JoystickGetDeviceInstanceID(device);
        SDL_GameController* pad = SDL_GameControllerFromInstanceID(id);
        pad = pad ? pad : SDL_GameControllerOpen(device);
        if (!pad)
            continue;
        m_present.insert(id);
        gone.erase(id);
        Q_EMIT polled(id, stateOf(pad), seconds);
    }
    for (const int id : gone) {
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(id));
        Q_EMIT removed(id);
    }
    m_timer.start(m_present.empty() ? searchMilliseconds : pollMilliseconds);
}

} // namespace brickloop
