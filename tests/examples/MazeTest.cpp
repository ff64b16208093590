#include "gamecore/sim/navigation/Wayfinder.h"
#include "gamecore/storage/GameStore.h"
#include "tests/support/Play.h"
#include "tests/support/Suite.h"

namespace brickloop {

class MazeTest : public QObject {
    Q_OBJECT

    static constexpr int readyTicks = 2 * ticksPerSecond + 2;

    const Game m_game = must(loadGame(examplePath("maze")));

    static Vec2 middleOf(Cell cell) { return {cell.column * 32.0 + 16, cell.row * 32.0 + 16}; }

    static void put(Play& play, const std::string& type, Cell cell) { play.edit(type).jumpTo(middleOf(cell)); }

    static std::string moodOf(const Play& play, const std::string& type)
    {
        return std::string(play.valueOf(*play.first(type), "mood").text());
    }

    /// The first reef with the puffer and one hunter that is wide awake, as play begins.
    Play duel(Cell puffer, const std::string& hunter, Cell cell, std::vector<Placement> more = {}) const
    {
        Game game = m_game;
        std::vector<Layer>& layers = game.levels[0].edit().layers;
        PlacementList& placements = layers[indexByName(layers, "Creatures")].placements;
        placements = {};
        more.push_back({.type = "Puffer", .x = middleOf(puffer).x, .y = middleOf(puffer).y});
        more.push_back({.type = hunter, .x = middleOf(cell).x, .y = middleOf(cell).y, .variables = {{"nap", 0.0}}});
        for (Placement& placement : more) {
            placement.id = game.levels[0]->unusedPlacementId();
            placements.append(placement);
        }
        Play play(game);
        play.run(readyTicks);
        return play;
    }

private Q_SLOTS:
    void nothingMovesUntilReadyButAPressIsKept()
    {
        Play play(m_game);
        const Vec2 start = play.first("Puffer")->position;
        play.run(10);
        play.run(5, play.holding({"left"}));
        play.run(90);
        QVERIFY(play.first("Puffer")->position == start && play.shown("banner") == "Ready…");
        play.run(60);
        QVERIFY(play.first("Puffer")->position.x < start.x - 64 && play.variable("score") >= 20);
    }

    void everyPearlOfEveryReefCanBeReached()
    {
        QCOMPARE(m_game.levels.size(), 3U);
        for (int level = 0; level < 3; ++level) {
            const Play play(m_game, {.level = level});
            const Context context{
                .program = *play.program, .world = play.world, .self = play.world.indexOf(play.first("Puffer")->id)};
            int pearls = 0;
            Tiles(context).forEachNear(context.level().bounds(), [&](const FoundTile& tile) {
                if (tile.hasTag(play.program->tiles.tags.at("pearl")))
                    pearls += Wayfinder(context, {.goals = {middleOf(tile.cell)}}).wayLength(context.center()) ? 1 : 0;
            });
            QVERIFY(pearls > 120);
            QCOMPARE(pearls, play.variable("pearls"));
        }
    }

    void theTunnelLeadsAcrossAndTheDenIsShut()
    {
        Play play = duel({3, 8}, "Jelly", {21, 16});
        play.run(50, play.holding({"left"}));
        QVERIFY(play.first("Puffer")->position.x > 20 * 32);
        play.run(15);
        put(play, "Puffer", {11, 6});
        play.run(30, play.holding({"down"}));
        QVERIFY(play.first("Puffer")->position.y < 7 * 32);
    }

    void beingCaughtCostsALifeAndPutsAllBack()
    {
        Play play = duel({11, 14}, "Shark", {5, 16});
        while (play.variable("lives") == 3 && play.world.ticks < 600)
            play.run(1);
        play.run(2 * ticksPerSecond);
        QCOMPARE(play.variable("lives"), 2.0);
        QVERIFY(play.first("Shark")->position == middleOf({5, 16}) && play.first("Puffer")->opacity == 1);
    }

    void aBubbleLetsThePufferBeatHuntersForAWhile()
    {
        Play play = duel({11, 14}, "Shark", {11, 8},
                         {{.type = "Bubble", .x = middleOf({10, 14}).x, .y = middleOf({10, 14}).y}});
        play.run(15, play.holding({"left"}));
        QCOMPARE(moodOf(play, "Shark"), "scared");

        Play patient = play;
        patient.run(8 * ticksPerSecond);
        QCOMPARE(moodOf(patient, "Shark"), "hunting");
        QVERIFY((patient.first("Shark")->position - patient.first("Puffer")->position).length() > 200);

        play.run(30);
        const double score = play.variable("score");
        put(play, "Shark", play.program->game.levels[0]->grid().cellAt(play.first("Puffer")->position));
        play.run(1);
        QCOMPARE(moodOf(play, "Shark"), "beaten");
        QVERIFY(play.variable("score") >= score + 200 && play.variable("lives") == 3);
        // The shark keeps napping for as long as the puffer is puffed up.
        play.run(6 * ticksPerSecond);
        QVERIFY(moodOf(play, "Shark") == "napping" && play.first("Shark")->position == middleOf({11, 8}));
    }

    void eachHunterHasATacticOfItsOwn()
    {
        // The puffer is below the den, left of its middle, and faces right.
        Play squid = duel({9, 10}, "Squid", {11, 6});
        squid.run(30);
        QVERIFY(squid.first("Squid")->position.x > middleOf({12, 6}).x);

        Play shark = duel({9, 10}, "Shark", {11, 6});
        shark.run(30);
        QVERIFY(shark.first("Shark")->position.x < middleOf({10, 6}).x);

        Play crab =
            duel({21, 16}, "Crab", {11, 6}, {{.type = "Bubble", .x = middleOf({1, 4}).x, .y = middleOf({1, 4}).y}});
        crab.run(15 * ticksPerSecond);
        QVERIFY((crab.first("Crab")->position - middleOf({1, 4})).length() < 200);

        Play jelly = duel({21, 16}, "Jelly", {13, 16});
        jelly.run(12 * ticksPerSecond);
        QVERIFY(jelly.variable("lives") < 3);
    }
};

BRICKLOOP_SUITE(MazeTest)

} // namespace brickloop

#include "MazeTest.moc"
