#include "gamecore/storage/GameStore.h"
#include "player/runtime/GameGallery.h"
#include "player/runtime/Gamepads.h"
#include "tests/player/PlayerDriver.h"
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

    /// Attaches another virtual pad, which `set`, `tap` and `tilt` then act on.
    void plugIn()
    {
        m_pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                                           SDL_CONTROLLER_BUTTON_MAX, 0));
        QVERIFY2(m_pad, SDL_GetError());
        Gamepads::shared().poll();
    }

    static void unplug(int device = 0)
    {
        SDL_JoystickDetachVirtual(device);
        Gamepads::shared().poll();
    }

    SDL_Joystick* m_pad = nullptr;

private Q_SLOTS:
    void init()
    {
        Gamepads::shared().poll();
        plugIn();
    }

    void cleanup()
    {
        while (SDL_NumJoysticks() > 0 && SDL_JoystickIsVirtual(0) == SDL_TRUE)
            unplug();
    }

    void padWorksTheMenusAndTheGame()
    {
        PlayerDriver app(probeGame());
        tap(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
        tap(SDL_CONTROLLER_BUTTON_A);
        QCOMPARE(app.title(), "Controls");
        tap(SDL_CONTROLLER_BUTTON_B);
        QCOMPARE(app.screen.menu()->current, 1);
        tap(SDL_CONTROLLER_BUTTON_DPAD_UP);
        tap(SDL_CONTROLLER_BUTTON_START);
        tap(SDL_CONTROLLER_BUTTON_X);
        set(SDL_CONTROLLER_BUTTON_DPAD_RIGHT, true);
        app.frames(10);
        QCOMPARE(app.score(), 10);
        QCOMPARE(app.boxX(), 110);
        tap(SDL_CONTROLLER_BUTTON_START);
        QCOMPARE(app.title(), "Paused");
    }

    void stickMovesByItsTilt()
    {
        PlayerDriver app(probeGame(), {"--level", "1"});
        for (const auto& [amount, x] : {std::pair(0.15, 100), {0.5, 105}, {0.9, 115}, {0.0, 115}}) {
            tilt(SDL_CONTROLLER_AXIS_LEFTX, amount);
            app.frames(10);
            QCOMPARE(app.boxX(), x);
        }
    }

    void stickMovesThePointerAndAClicks()
    {
        Game game = probeGame();
        game.levels[0].edit().layers[0].placements.editIf([](const Placement&) { return true; },
                                                          [](Placement& box) { box.x = box.y = 10; });
        PlayerDriver app(game, {"--level", "1"});
        app.frames(1);
        tilt(SDL_CONTROLLER_AXIS_LEFTX, -1);
        tilt(SDL_CONTROLLER_AXIS_LEFTY, -1);
        QTRY_VERIFY_WITH_TIMEOUT(app.screen.devices().pointer() == Vec2(), 30'000);
        tap(SDL_CONTROLLER_BUTTON_A);
        app.frames(2);
        QCOMPARE(app.score(), 1);
    }

    void unpluggingLetsGoOfItsButtons()
    {
        PlayerDriver app(probeGame(), {"--level", "1"});
        set(SDL_CONTROLLER_BUTTON_DPAD_RIGHT, true);
        app.frames(5);
        unplug();
        app.frames(5);
        QCOMPARE(app.boxX(), 105);
    }

    void fourPadsPlayTanksAndOneComesBack()
    {
        const Game game = must(loadGame(examplePath("tanks")));
        PlayerDriver app(game);
        const auto tankOf = [&](int player) {
            return *std::ranges::find_if(app.screen.world()->sprites, [&](const Sprite& sprite) {
                return sprite.player == player && game.types[sprite.type]->matches("#tank");
            });
        };
        const auto driverOf = [&](int player) { return game.types[tankOf(player).type]->name; };
        tap(SDL_CONTROLLER_BUTTON_A);
        for (int player = 1; player <= 4; ++player) {
            app.frames(2);
            if (player > 1) {
                QCOMPARE(driverOf(player), "Computer tank");
                plugIn();
            }
            set(player % 2 == 0 ? SDL_CONTROLLER_BUTTON_DPAD_UP : SDL_CONTROLLER_BUTTON_DPAD_DOWN, true);
        }
        app.frames(2);
        for (int player = 1; player <= 4; ++player) {
            QCOMPARE(driverOf(player), "Player tank");
            QCOMPARE(qRound(tankOf(player).velocity().y), player % 2 == 0 ? -120 : 120);
        }
        unplug(1);
        app.frames(2);
        QCOMPARE(driverOf(2), "Computer tank");
        QCOMPARE(driverOf(3), "Player tank");
        plugIn();
        set(SDL_CONTROLLER_BUTTON_DPAD_RIGHT, true);
        app.frames(2);
        QCOMPARE(qRound(tankOf(2).velocity().x), 120);
    }

    void padChoosesAGameInTheLauncher()
    {
        PlayerDriver app;
        tap(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
        tap(SDL_CONTROLLER_BUTTON_A);
        QTRY_COMPARE(app.title(), app.window.findChild<GameGallery*>()->item(1)->text());
    }

    void aSwitchPadGoesByPlaceAsInABrowser()
    {
        // SDL's own mappings for Nintendo's pads come in pairs like this one, and a hint decides between the two.
        std::array<char, 33> guid{};
        SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(m_pad), guid.data(), guid.size());
        char* usual = SDL_GameControllerMappingForGUID(SDL_JoystickGetGUID(m_pad));
        const auto restore = qScopeGuard([&] {
            SDL_GameControllerAddMapping(usual);
            SDL_free(usual);
        });
        for (const char* variant : {"a:b0,b:b1,hint:!SDL_GAMECONTROLLER_USE_BUTTON_LABELS:=1,",
                                    "a:b1,b:b0,hint:SDL_GAMECONTROLLER_USE_BUTTON_LABELS:=1,"})
            QVERIFY(SDL_GameControllerAddMapping(fmt::format("{},Switch,{}", guid.data(), variant).c_str()) >= 0);
        PlayerDriver app(probeGame());
        app.choose("Controls");
        constexpr auto bottom = static_cast<SDL_GameControllerButton>(0);
        constexpr auto right = static_cast<SDL_GameControllerButton>(1);
        tap(right);
        QCOMPARE(app.title(), "Probe <i>");
        tap(bottom);
        QCOMPARE(app.title(), "Controls");
    }
};

BRICKLOOP_SUITE(GamepadTest)

} // namespace brickloop

#include "GamepadTest.moc"
