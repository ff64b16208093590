#include "gamecore/model/SharedLayers.h"

#include "gamecore/format/GameJson.h"
#include "gamecore/references/References.h"
#include "tests/gamecore/SavedJson.h"
#include "tests/support/Play.h"
#include "tests/support/Suite.h"

namespace brickloop {

class SharedLayersTest : public QObject {
    Q_OBJECT

    static Result<Game> read(const std::string& members)
    {
        return readWithoutAssets(R"({"format": 2, "types": [{"name": "Dot"}], )" + members + "}");
    }

    static Game twoLevels()
    {
        return must(read(R"("layers": [{"name": "Frame", "placements": [{"id": 1, "type": "Dot", "x": 5}]}],
            "levels": [{"layers": [{"shared": "Frame"}]}, {"layers": [{"name": "Own"}, {"shared": "Frame"}]},
                       {"layers": [{"placements": [{"id": 1, "type": "Dot"}]}]}])"));
    }

private Q_SLOTS:
    void aSharedLayerIsSavedOnceAndPlaysInEachLevel()
    {
        const Game game = twoLevels();
        QCOMPARE(QString::fromStdString(writeGameJson(game)).count("\"x\": 5"), 1);
        QVERIFY(savedAndRead(game) == game);
        for (const int level : {0, 1})
            QCOMPARE(Play(game, {level}).first("Dot")->position.x, 5);
    }

    void joiningALevelKeepsIdsApart()
    {
        Game game = twoLevels();
        insertSharedLayer(game, 2, 0, Layer(*findSharedLayer(game, "Frame")));
        QCOMPARE(levelsSharing(game, "Frame"), 3);
        QVERIFY(savedAndRead(game) == game);
        QCOMPARE(Play(game, {2}).count("Dot"), 2);
    }

    void renamingReachesEveryLevel()
    {
        Game game = twoLevels();
        rename(game, RefKind::Type, "Dot", "Spot");
        QCOMPARE(Play(game, {1}).count("Spot"), 1);
        QCOMPARE(findUses(game, RefKind::Type, "Spot").size(), 2);
    }

    void mistakesInTheFileAreNamed()
    {
        const std::string frame = R"("layers": [{"name": "A", "placements": [{"id": 1, "type": "Dot"}]}], )";
        for (const auto& [members, cause] : std::vector<std::pair<std::string, const char*>>{
                 {frame + R"("levels": [{"layers": [{"shared": "B"}]}])",
                  "levels[0].layers[0]: There is no shared layer “B”"},
                 {frame + R"("levels": [{}])", "No level has the shared layer “A”"},
                 {frame + R"("levels": [{"layers": [{"shared": "A"}, {"shared": "A"}]}])", "twice"},
                 {frame + R"("levels": [{"layers": [{"shared": "A", "opacity": 0}]}])", "opacity"},
                 {frame + R"("levels": [{"layers": [{"placements": [{"id": 1}]}, {"shared": "A"}]}])", "the id 1"},
                 {R"("layers": [{"name": "A"}, {"name": "A"}])", "Another shared layer"}})
            VERIFY_CONTAINS(errorOf(read(members)), cause);
    }

    void formatOneSharesOnlyTheHudsThatAreAlike()
    {
        const Game game = gameFromJson(R"("types": [{"name": "Dot"}], "levels": [
            {"layers": [{"name": "Play"}, {"name": "HUD", "kind": "hud", "placements": [{"id": 1, "type": "Dot"}]}]},
            {"layers": [{"name": "Play"}, {"name": "HUD", "kind": "hud", "placements": [{"id": 7, "type": "Dot"}]}]},
            {"layers": [{"name": "HUD", "kind": "hud", "placements": [{"id": 1, "type": "Dot", "x": 9}]}]}])");
        QCOMPARE(sharedLayers(game).size(), 1);
        QCOMPARE(levelsSharing(game, "HUD"), 2);
        QCOMPARE(Play(game, {2}).first("Dot")->position.x, 9);
    }
};

BRICKLOOP_SUITE(SharedLayersTest)

} // namespace brickloop

#include "SharedLayersTest.moc"
