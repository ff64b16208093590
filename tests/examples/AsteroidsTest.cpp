#include "gamecore/storage/GameStore.h"
#include "tests/support/Staging.h"

namespace brickloop {

class AsteroidsTest : public QObject {
    Q_OBJECT

    const Game m_game = must(loadGame(examplePath("asteroids")));

    /// A speed that keeps a rock all but still: with none, it would choose its own.
    static constexpr double crawl = 0.001;

    /// Only these sprites, where they are placed and without spin, and no first wave.
    Game scene(const std::vector<Placement>& placements) const
    {
        return staged(withoutGameRules(m_game, {"level-start", "created"}), placements);
    }

    Game shipOnCollisionCourse() const
    {
        return scene({{.type = "Ship", .x = 800, .y = 384}, {.type = "Large rock", .x = 300, .y = 384, .speed = 100}});
    }

    static void runUntilShips(Play& play, int ships)
    {
        for (int tick = 0; tick < 10 * ticksPerSecond && play.count("Ship") != ships; ++tick)
            play.run(1);
        QCOMPARE(play.count("Ship"), ships);
    }

private Q_SLOTS:
    void shipTurnsThrustsAndDrifts()
    {
        Play play(scene({{.type = "Ship", .x = 100, .y = 100}}));
        play.run(12, play.holding({"right"}));
        const double facing = play.first("Ship")->rotation;
        QVERIFY(facing > 30);
        play.run(20, play.holding({"thrust"}));
        play.run(30, play.holding({"left"}));
        QVERIFY(play.first("Ship")->speed > 50);
        QVERIFY(std::abs(play.first("Ship")->heading.angle() - facing) < 0.01);
    }

    void edgesWrap()
    {
        Play play(scene({{.type = "Ship", .x = 1000, .y = 100, .speed = 300},
                         {.type = "Small rock", .x = 500, .y = 20, .direction = -90, .speed = 200}}));
        play.run(30);
        QVERIFY(play.first("Ship")->position.x < 150);
        QVERIFY(play.first("Small rock")->position.y > 650);
    }

    void rocksSplitTwice()
    {
        for (const std::string family : {" rock", " ice"}) {
            for (const auto& [size, halves] : {std::pair("Large", "Medium"), {"Medium", "Small"}, {"Small", ""}}) {
                Play play(scene({{.type = size + family, .x = 500, .y = 300, .speed = crawl},
                                 {.type = "Laser", .x = 500, .y = 300}}));
                play.run(1);
                QCOMPARE(play.count("Laser"), 0);
                QCOMPARE(play.count("#rock"), *halves ? 2 : 0);
                QCOMPARE(play.count(halves + family), play.count("#rock"));
                QVERIFY(play.variable("score") > 0);
            }
        }
    }

    void rocksSpin()
    {
        Play play(m_game);
        play.run(ticksPerSecond);
        const double before = play.first("#rock")->rotation;
        play.run(ticksPerSecond);
        QVERIFY(std::abs(wrapDegrees(play.first("#rock")->rotation - before)) >= 20);
    }

    void rocksAreHitByTheirTrueOutline()
    {
        const Path& outline = m_game.type("Large rock")->shape.outline;
        QVERIFY(outline == findPart(m_game.drawing("Large rock")->parts, "Body")->path);

        const auto isHitAt = [&](Vec2 offset) {
            Play play(
                scene({{.type = "Large rock", .x = 500, .y = 300, .speed = crawl},
                       {.type = "Laser", .x = 500 + offset.x, .y = 300 + offset.y, .scaleX = 0.1, .scaleY = 0.1}}));
            play.run(1);
            return play.count("Large rock") == 0;
        };
        const auto [notch, peak] = std::ranges::minmax(outline.corners(), {}, &Vec2::length);
        const double between = notch.length() + 4;
        QVERIFY(isHitAt(peak.unit() * between));
        QVERIFY(!isHitAt(notch.unit() * between));
    }

    void laserSoundsOverlap()
    {
        Play play(scene({{.type = "Ship", .x = 100, .y = 100}}));
        const auto shots = std::ranges::count(play.run(ticksPerSecond, play.holding({"fire"})), "Laser");
        QVERIFY(shots >= 6);
        QVERIFY(m_game.sounds[indexByName(m_game.sounds, "Laser")].recipe->seconds() * static_cast<double>(shots) >
                1.5);
    }

    void wreckLeavesThreePiecesThatFloatOffAndFade()
    {
        Play play(shipOnCollisionCourse());
        runUntilShips(play, 0);
        QCOMPARE(play.variable("lives"), 2);
        const int drawing = indexByName(m_game.drawings, "Ship debris");
        QCOMPARE(std::ranges::count(play.world.effects, drawing, &Effect::drawing), 1);

        const Drawing& debris = *m_game.drawings[drawing];
        std::vector<Part> pieces = debris.parts;
        debris.storyboards.front().pose(pieces, debris.storyboards.front().passLength());
        std::erase_if(pieces, [](const Part& part) { return part.name == "Flash"; });
        QCOMPARE(std::ssize(pieces), 3);
        for (const Part& piece : pieces) {
            QCOMPARE(piece.opacity, 0);
            QVERIFY(Vec2(piece.x, piece.y).length() > 20);
        }
    }

    void newShipAppearsClearOfDanger()
    {
        Play play(shipOnCollisionCourse());
        runUntilShips(play, 0);
        for (Sprite& sprite : play.world.sprites) {
            sprite.jumpTo({512, 384});
            sprite.speed = 0;
        }
        runUntilShips(play, 1);
        QVERIFY(play.count("#rock") > 0);
        for (const Sprite* rock : play.sprites("#rock"))
            QVERIFY((rock->position - play.first("Ship")->position).length() > 120);
    }

    void newShipIsShielded()
    {
        Play play(
            scene({{.type = "Ship", .x = 500, .y = 384}, {.type = "Small rock", .x = 250, .y = 384, .speed = 200}}));
        play.run(2 * ticksPerSecond);
        QCOMPARE(play.variable("lives"), 3);
    }

    void losingTheLastShipLoses()
    {
        Play play(shipOnCollisionCourse(), {.overrides = {{"lives", 1}}});
        play.run(10 * ticksPerSecond);
        QCOMPARE(play.world.outcome, Outcome::Lost);
    }

    void bonusTriplesTheShots()
    {
        Play play(scene({{.type = "Ship", .x = 100, .y = 100}, {.type = "Triple shot", .x = 100, .y = 100}}));
        play.run(1);
        play.run(1, play.holding({"fire"}));
        QCOMPARE(play.count("Laser"), 3);
    }

    void wavesGrowHarderAndStartClearOfTheShip()
    {
        int rocksBefore = 0;
        std::vector<double> meanSpeeds;
        for (int wave = 0; wave < m_game.variables.at("lastWave").start.number(); ++wave) {
            Play play(m_game, {.overrides = {{"wave", wave}}});
            play.run(ticksPerSecond / 2);
            QVERIFY(play.count("#rock") > rocksBefore);
            rocksBefore = play.count("#rock");
            double& mean = meanSpeeds.emplace_back();
            for (const Sprite* rock : play.sprites("#rock")) {
                QVERIFY((rock->position - play.first("Ship")->position).length() > 220);
                mean += rock->speed / play.count("#rock");
            }
        }
        QVERIFY(meanSpeeds.back() > 1.5 * meanSpeeds.front());
    }

    void replayPlaysEveryWave()
    {
        QCOMPARE(valuesDuringWin(m_game, "wave"), (std::vector<double>{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10}));
    }
};

BRICKLOOP_SUITE(AsteroidsTest)

} // namespace brickloop

#include "AsteroidsTest.moc"
