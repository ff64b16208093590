#include "gamecore/sim/SpriteValues.h"
#include "gamecore/storage/GameStore.h"
#include "tests/bots/Bot.h"
#include "tests/support/Staging.h"

#include <set>

namespace brickloop {

class InvadersTest : public QObject {
    Q_OBJECT

    const Game m_game = must(loadGame(examplePath("invaders")));

    static constexpr Vec2 home{2000, 1500};

    /// The helicopter at home facing right, these sprites at offsets from it, and no waves.
    Game scene(std::vector<Placement> placements = {}) const
    {
        placements.insert(placements.begin(), {.type = "Helicopter"});
        for (Placement& placement : placements) {
            placement.x += home.x;
            placement.y += home.y;
        }
        return staged(withoutGameRules(m_game, {"level-start", "created"}), placements);
    }

private Q_SLOTS:
    void tilesCoverALargeLevel()
    {
        const Level& level = *m_game.levels.front();
        QVERIFY(level.width >= 4 * m_game.viewSize().x && level.height >= 4 * m_game.viewSize().y);
        std::set<std::pair<double, double>> cells;
        for (const Layer& layer : level.layers) {
            if (layer.kind != Layer::Kind::Tiles)
                continue;
            for (const Placement& tile : layer.placements) {
                QVERIFY(m_game.frameOf(*m_game.type(tile.type)).size() == Vec2(256, 256));
                QVERIFY(std::fmod(tile.x, 256) == 128 && std::fmod(tile.y, 256) == 128);
                cells.emplace(tile.x, tile.y);
            }
        }
        QCOMPARE(static_cast<double>(cells.size()), level.width * level.height / (256 * 256));
    }

    void mouseSteersAndCtrlAccelerates()
    {
        QVERIFY(contains(m_game.inputs[indexByName(m_game.inputs, "accelerate")].keys, "Ctrl"));
        Play play(scene());
        const Vec2 below{512, 700};
        play.run(30, {.pointer = below});
        QCOMPARE(play.first("Helicopter")->rotation, 90);
        QVERIFY(play.first("Helicopter")->position == home);

        const Vec2 camera = play.world.camera.position;
        play.run(90, {.held = play.holding({"accelerate"}).held, .pointer = below});
        QVERIFY(play.first("Helicopter")->position.y > home.y + 200);
        QVERIFY(play.world.camera.position.y > camera.y + 150);
        QVERIFY((play.first("Helicopter shadow")->position - play.first("Helicopter")->position).length() < 50);
    }

    void leftButtonShootsDownAUfo()
    {
        QVERIFY(contains(m_game.inputs[indexByName(m_game.inputs, "fire")].keys, "Mouse Left"));
        Play play(scene({{.type = "Scout", .x = 450, .direction = 180, .speed = 50}}));
        play.run(ticksPerSecond, play.holding({"fire"}));
        QCOMPARE(play.count("Scout"), 0);
        QCOMPARE(play.variable("score"), 100);
    }

    void shotsThatLeaveTheViewAreRemoved()
    {
        Play play(scene({{.type = "Plasma", .x = -100, .direction = 180, .speed = 900}}));
        play.run(1, play.holding({"fire"}));
        play.run(20);
        QCOMPARE(play.count("#shot"), 2);
        play.run(20);
        QCOMPARE(play.count("#shot"), 0);
    }

    void ufosHuntAndShootOnlyOnceInView()
    {
        for (const char* type : {"Scout", "Raider", "Gunship", "Mothership"}) {
            Play play(scene({{.type = type, .x = 1000}}));
            QVERIFY(!contains(play.run(2 * ticksPerSecond), "Plasma"));
            QVERIFY(contains(play.run(18 * ticksPerSecond), "Plasma"));
            QVERIFY((play.first(type)->position - home).length() < 500);
            QVERIFY(play.variable("health") < 100);
        }
    }

    void everyUfoHasAShadowAnArrowAndABlipUntilItIsGone()
    {
        Play play(m_game);
        play.run(ticksPerSecond);
        for (const Sprite* arrow : play.sprites("Arrow")) {
            const Vec2 way = play.world.sprites[play.world.indexOf(arrow->creator)].position - arrow->position;
            QVERIFY(std::abs(wrapDegrees(way.angle() - arrow->rotation)) < 1);
        }
        for (const Sprite* blip : play.sprites("UFO blip"))
            QVERIFY(m_game.frameOf(*m_game.type("Radar")).contains(blip->position - play.first("Radar")->position));

        const int before = play.count("#ufo");
        spriteVariable(*play.program, play.world, play.world.indexOf(play.first("#ufo")->id),
                       spriteValueNumber(*play.program, "armour")) = 0;
        play.run(2);
        for (const char* selector : {"#ufo", "UFO shadow", "Arrow", "UFO blip"})
            QCOMPARE(play.count(selector), before - 1);
    }

    void repairKitsRestoreHealthUpToFull()
    {
        for (const auto& [before, after] : {std::pair(50, 70), {95, 100}}) {
            Play play(scene({{.type = "Repair kit"}}), {.overrides = {{"health", before}}});
            play.run(1);
            QCOMPARE(play.variable("health"), after);
        }
    }

    void wavesGrowHarderAndStartOutOfSight()
    {
        double armourBefore = 0;
        for (int wave = 0; wave < m_game.variables.at("lastWave").start.number(); ++wave) {
            Play play(m_game, {.overrides = {{"wave", wave}}});
            play.run(ticksPerSecond / 2);
            double armour = 0;
            for (const Sprite* ufo : play.sprites("#ufo")) {
                QVERIFY((ufo->position - play.first("Helicopter")->position).length() > 1000);
                armour += play.variableOf(*ufo, "armour");
            }
            QVERIFY(armour > armourBefore);
            armourBefore = armour;
        }
    }

    void hoveringIdlyLoses()
    {
        Play play(m_game);
        play.run(2 * 60 * ticksPerSecond);
        QCOMPARE(play.world.outcome, Outcome::Lost);
        QCOMPARE(play.count("Helicopter"), 0);
    }

    void aBotThatNeverDodgesOftenWins()
    {
        int wins = 0;
        for (Start start; start.seed <= 8; ++start.seed) {
            Play play(m_game, start);
            recordPlay(play, bots().at("invaders"), start, 10 * 60 * ticksPerSecond);
            wins += play.world.outcome == Outcome::Won ? 1 : 0;
        }
        QVERIFY(wins >= 3);
    }

    void replayPlaysEveryWave()
    {
        QCOMPARE(valuesDuringWin(m_game, "wave"), (std::vector<double>{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10}));
    }
};

BRICKLOOP_SUITE(InvadersTest)

} // namespace brickloop

#include "InvadersTest.moc"
