#include "player/runtime/GameGallery.h"
#include "player/runtime/Gamepads.h"
#include "tests/player/Seat.h"
#include "tests/support/Suite.h"

#include <SDL.h>

namespace brickloop {

/// Drives the player with one of SDL's virtual gamepads.
class GamepadTest : public QObject {
    Q_OBJECT

    void set(SDL_GameControllerButton button, bool isDown)
    {
        SDL_JoystickSetVirtualButton(m_pad, button, isDown ? 1 : 0);
        Gamepads::shared().poll();
    }

    void tap(SDL_GameControllerButton button)
    {
        set(button, true);
        set(button, false);
    }

    void tilt(SDL_GameControllerAxis axis, double amount)
    {
        SDL_JoystickSetVirtualAxis(m_pad, axis, static_cast<Sint16>(amount * SDL_JOYSTICK_AXIS_MAX));
        Gamepads::shared().poll();
    }

    void unplug()
    {
        SDL_JoystickDetachVirtual(std::exchange(m_device, -1));
        Gamepads::shared().poll();
    }

    int m_device = -1;
    SDL_Joystick* m_pad = nullptr;

private Q_SLOTS:
    void init()
    {
        Gamepads::shared().poll();
        m_device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                             SDL_CONTROLLER_BUTTON_MAX, 0);
        m_pad = SDL_JoystickOpen(m_device);
        QVERIFY2(m_pad, SDL_GetError());
        Gamepads::shared().poll();
    }

    void cleanup()
    {
        unplug();
        SDL_JoystickClose(m_pad);
    }

    void padWorksTheMenusAndTheGame()
    {
        Seat seat(probeGame());
        tap(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
        tap(SDL_CONTROLLER_BUTTON_A);
        QCOMPARE(seat.title(), "Controls");
        tap(SDL_CONTROLLER_BUTTON_B);
        QCOMPARE(seat.screen.menu().value().current, 1);
        tap(SDL_CONTROLLER_BUTTON_DPAD_UP);
        tap(SDL_CONTROLLER_BUTTON_START);
        tap(SDL_CONTROLLER_BUTTON_X);
        set(SDL_CONTROLLER_BUTTON_DPAD_RIGHT, true);
        seat.frames(10);
        QCOMPARE(seat.score(), 10);
        QCOMPARE(seat.boxX(), 110);
        tap(SDL_CONTROLLER_BUTTON_START);
        QCOMPARE(seat.title(), "Paused");
    }

    void stickCountsAsADirectionOnlyWhenWellTilted()
    {
        Seat seat(probeGame(), {"--level", "1"});
        for (const auto& [amount, x] : {std::pair(0.3, 100), {0.9, 110}, {0.0, 110}}) {
            tilt(SDL_CONTROLLER_AXIS_LEFTX, amount);
            seat.frames(10);
            QCOMPARE(seat.boxX(), x);
        }
    }

    void stickMovesThePointerAndAClicks()
    {
        Game game = probeGame();
        game.levels[0].edit().layers[0].placements.editIf([](const Placement&) { return true; },
                                                          [](Placement& box) { box.x = box.y = 10; });
        Seat seat(game, {"--level", "1"});
        tilt(SDL_CONTROLLER_AXIS_LEFTX, -1);
        tilt(SDL_CONTROLLER_AXIS_LEFTY, -1);
        QTRY_VERIFY_WITH_TIMEOUT(seat.screen.controls().pointer() == Vec2(), 30'000);
        tap(SDL_CONTROLLER_BUTTON_A);
        seat.frames(2);
        QCOMPARE(seat.score(), 1);
    }

    void unpluggingLetsGoOfItsButtons()
    {
        Seat seat(probeGame(), {"--level", "1"});
        set(SDL_CONTROLLER_BUTTON_DPAD_RIGHT, true);
        seat.frames(5);
        unplug();
        seat.frames(5);
        QCOMPARE(seat.boxX(), 105);
    }

    void padChoosesAGameInTheLauncher()
    {
        Seat seat;
        tap(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
        tap(SDL_CONTROLLER_BUTTON_A);
        QTRY_COMPARE(seat.title(), seat.window.findChild<GameGallery*>()->item(1)->text());
    }
};

BRICKLOOP_SUITE(GamepadTest)

} // namespace brickloop

#include "GamepadTest.moc"
