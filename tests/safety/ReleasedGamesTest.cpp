#include "gamecore/catalog/Sentence.h"
#include "gamecore/format/GameJson.h"
#include "gamecore/storage/Files.h"
#include "gamecore/storage/GameStore.h"
#include "gamecore/tiles/CellView.h"
#include "tests/safety/Course.h"
#include "tests/support/Suite.h"

#include <QCryptographicHash>

#include <nlohmann/json.hpp>

namespace brickloop {

/// Games as release 0.1.0 saved them, and the courses that its engine gave their replays. When a test here fails, mend
/// the code or add a migration.
class ReleasedGamesTest : public QObject {
    Q_OBJECT

    /// Each level with its shared layers written out, and without what only the editor uses: the ids. It leaves
    /// out what `scenery` and `typesOf` compare.
    static nlohmann::json content(const std::string& text)
    {
        nlohmann::json game = nlohmann::json::parse(text);
        for (auto& level : game["levels"]) {
            for (auto& layer : level["layers"]) {
                for (const auto& shared : game["layers"])
                    if (layer.contains("shared") && layer["shared"] == shared["name"])
                        layer = shared;
                for (auto& placement : layer["placements"])
                    placement.erase("id");
                if (layer.value("kind", "") == "tiles")
                    for (const char* key :
                         {"placements", "tilesets", "cells", "cellWidth", "cellHeight", "cellX", "cellY"})
                        layer.erase(key);
            }
        }
        for (const char* key : {"layers", "format", "tilesets", "types"})
            game.erase(key);
        return game;
    }

    /// What each tile layer shows and where, whether as cells or as placements.
    static std::multiset<std::string> scenery(const Game& game)
    {
        std::multiset<std::string> all;
        for (int level = 0; level < std::ssize(game.levels); ++level) {
            for (const Layer& layer : game.levels[level]->layers) {
                const auto add = [&](const auto& look, const Transform& pose) {
                    Names numbers;
                    for (const Vec2 each : {pose.xAxis, pose.yAxis, pose.offset})
                        numbers.push_back(formatNumber(each.x + 0.0) + " " + formatNumber(each.y + 0.0));
                    all.insert(fmt::format("{} {} {} {} {} {}", level, layer.name, look.drawing, look.storyboard,
                                           describeValue(look.tint), join(numbers, " ")));
                };
                for (const Placement& placement : layer.placements)
                    if (layer.kind == Layer::Kind::Tiles)
                        add(*game.type(placement.type), placement.transform());
                CellView(layer.cells).forEachTileIn(TileGrid::maxBounds, [&](Cell cell, TileRef tile) {
                    const Tileset& tileset = *game.tileset(layer.cells.tilesets[tile.slot()]);
                    add(tileset.tile(tile.tile()), Transform::translation(layer.lattice().cornerOf(cell)) *
                                                       tileset.toCell(tile, layer.lattice().size) *
                                                       Transform::translation(tileset.sizeOf(tile.tile()) / 2));
                });
            }
        }
        return all;
    }

    /// The sprite types, without those that the migration turned into tiles.
    static nlohmann::json typesOf(const std::string& text, const Game& migrated)
    {
        std::set<std::string> tiles;
        for (const Shared<Tileset>& tileset : migrated.tilesets)
            for (const auto& [number, tile] : tileset->tiles)
                tiles.insert(tile.drawing);
        nlohmann::json::array_t types = nlohmann::json::parse(text)["types"];
        std::erase_if(types, [&](const nlohmann::json& type) {
            return type.size() == 2 && tiles.contains(type.value("drawing", ""));
        });
        return types;
    }

private Q_SLOTS:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("folder");
        QTest::addColumn<QString>("courses");
        QTest::addColumn<QByteArray>("digest");
        const auto add = [](const char* name, const QString& folder, const QByteArray& digest) {
            QTest::newRow(name) << sourcePath("tests/safety/" + folder)
                                << sourcePath(QString("tests/safety/format-1-courses/%1.txt").arg(name)) << digest;
        };
        add("asteroids", "format-1-examples/asteroids", "b887157a5d3f7fe1b3f750e486ed1ed07c4dd554");
        add("breakout", "format-1-examples/breakout", "4679ee1334b452e3097a1485876775dd4ab2047f");
        add("clown", "format-1-examples/clown", "566980b03c563c4ee0f248930af63a37cb7fefe5");
        add("invaders", "format-1-examples/invaders", "467de6729f80a0cb447c862672b20293c46d0d2e");
        add("fixture", "format-1", "4b62af995c1507a2d22e7e4046f113e8ecf6d395");
    }

    void isFrozen()
    {
        QFETCH_GLOBAL(const QString, folder);
        QFETCH_GLOBAL(const QString, courses);
        QFETCH_GLOBAL(const QByteArray, digest);
        const std::string both = must(readFile(mainFileOf(folder))) + must(readFile(courses));
        QCOMPARE(QCryptographicHash::hash(QByteArray::fromStdString(both), QCryptographicHash::Sha1).toHex(), digest);
    }

    void opensWhole()
    {
        QFETCH_GLOBAL(const QString, folder);
        Game game = must(loadGame(folder));
        QCOMPARE(std::exchange(game.id, {}), idFromNames(game.title, namesOf(game.levels)));
        const std::string old = must(readFile(mainFileOf(folder)));
        QVERIFY(content(writeGameJson(game)) == content(old));
        QVERIFY(typesOf(writeGameJson(game), game) == typesOf(old, game));
        nlohmann::json unmigrated = nlohmann::json::parse(old);
        unmigrated["format"] = formatVersion;
        QVERIFY(scenery(game) ==
                scenery(must(readGameJson(unmigrated.dump(), [](const std::string&) { return nullptr; }))));
        const QTemporaryDir scratch;
        must(saveGame(game, scratch.path()));
        QVERIFY(must(loadGame(scratch.path())) == game);
    }

    void replaysFollowTheirRecordedCourses()
    {
        QFETCH_GLOBAL(const QString, folder);
        QFETCH_GLOBAL(const QString, courses);
        QCOMPARE(QString::fromStdString(describeCourses(*must(loadProgram(folder)))).split('\n'),
                 QString::fromStdString(must(readFile(courses))).split('\n'));
    }
};

BRICKLOOP_SUITE(ReleasedGamesTest)

} // namespace brickloop

#include "ReleasedGamesTest.moc"
