#include "gamecore/paint/Stills.h"
#include "tests/gamecore/Pictures.h"
#include "tests/gamecore/SavedJson.h"
#include "tests/gamecore/TileGame.h"

#include <numeric>

namespace brickloop {
namespace {

Result<Game> withRows(const std::string& rows)
{
    return readWithoutAssets(
        withText(R""({"format": 2, "levels": [{"layers": [{"tilesets": ["A", "B"], "cells": [$]}]}]})"", rows));
}

/// A game with these placements on a tile layer. Loading migrates them in format 1, and leaves them in format 2.
Game withScenery(int format, const std::string& placements, const std::string& rules = "")
{
    constexpr auto text = R""({"format": $,
        "drawings": [{"name": "Flag", "width": 16, "height": 16, "parts": [
                         {"name": "Cloth", "kind": "rectangle", "width": 16, "height": 16, "fill": "#ffffff", "tinted": true},
                         {"name": "Spot", "kind": "rectangle", "x": 4, "y": -6, "width": 8, "height": 4, "fill": "#ff0000"}]},
                     {"name": "Tree", "width": 24, "height": 24, "parts": [{"name": "Top", "kind": "rectangle", "width": 24, "height": 24, "fill": "#00ff00"}]},
                     {"name": "Cloud", "parts": [{"name": "Mist", "kind": "rectangle", "height": 130, "fill": "#00ffff"}]}],
        "types": [{"name": "Flag", "drawing": "Flag", "shape": {"kind": "box", "width": 16, "height": 16}},
                  {"name": "Flag 2", "drawing": "Flag", "tint": "#0000ff"}, {"name": "Tree", "drawing": "Tree"}, {"name": "Cloud", "drawing": "Cloud"}],
        "rules": [$],
        "levels": [{"width": 128, "height": 64, "layers": [{"kind": "tiles", "placements": [$]}]}]})"";
    Game game = must(readWithoutAssets(withText(withText(withText(text, std::to_string(format)), rules), placements)));
    // Only the migration gives an id, which would make the two formats differ.
    game.id.clear();
    return game;
}

/// Two rows of flags in every pose, from x = -4, with more in between.
std::string rowsOfFlags(const std::string& between = "")
{
    Names placements;
    for (int index = 0; index < 16; ++index) {
        placements.push_back(
            fmt::format(R""({{"id": {}, "type": "{}", "x": {}, "y": {}, "rotation": {}, "scaleX": {}, "scaleY": {}}})"",
                        index + 1, index % 3 == 0 ? "Flag 2" : "Flag", 4 + 16 * (index % 8), 10 + 16 * (index / 8),
                        90 * (index % 4), index % 8 < 4 ? 1 : -1, index < 8 ? 1 : -1));
        if (index == 7 && !between.empty())
            placements.push_back(between);
    }
    return join(placements, ",");
}

} // namespace

class TileFormatTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anyGridComesBackAsItWasSaved()
    {
        QVERIFY(rc::check([] {
            Game game = tileGame({" "});
            game.images.clear();
            TileGrid& grid = game.levels[0].edit().layers[1].cells;
            grid.slotFor("Other");
            std::map<Cell, TileRef> expected;
            for (int stroke = 0; stroke < 12; ++stroke) {
                const Cell first{anyInteger(-5, 100), anyInteger(0, 3) * 21};
                const TileRef tile = anyInteger(0, 2) == 0
                                         ? TileRef()
                                         : TileRef::of(anyInteger(0, 1), anyInteger(0, 1) * (TileRef::mostTiles - 1),
                                                       anyInteger(0, 7), anyInteger(0, 1) * 63);
                const int length = anyInteger(1, 70);
                grid.setRow(first, std::vector(length, tile));
                for (int column = std::max(0, first.column); column < first.column + length; ++column)
                    expected[{column, first.row}] = tile;
            }
            for (const auto& [cell, tile] : expected)
                RC_ASSERT(grid.at(cell) == tile);
            RC_ASSERT(savedAndRead(game) == game);
        }));
    }

    void changingOneCellChangesOneLineAndOneChunk()
    {
        Names map(80, std::string(80, ' '));
        map[40] = std::string(80, '#');
        const Game before = tileGame(map);
        const QStringList lines = jsonLinesOf(before);
        for (const Cell cell : {Cell{0, 0}, {40, 40}, {79, 79}}) {
            Game after = before;
            TileGrid& grid = after.levels[0].edit().layers[1].cells;
            grid.set(cell, TileRef::of(0, 3));
            const QStringList changed = jsonLinesOf(after);
            QCOMPARE(changed.size(), lines.size());
            QCOMPARE(countDifferences(lines, changed), 1);
            const TileGrid& old = before.levels[0]->layers[1].cells;
            QCOMPARE(
                std::ranges::count_if(
                    grid.chunks(), [&](const TileGrid::Entry& entry) { return &*entry.chunk != old.chunk(entry.key); }),
                1);
        }
    }

    void rowsAreReadAsPeopleTypeThem()
    {
        const TileGrid grid = must(withRows(R""("", "  2*.   7 1:3hd  2*0 ")"")).levels[0]->layers[0].cells;
        QCOMPARE(grid.bounds(), (CellRect{2, 1, 6, 2}));
        QCOMPARE(grid.at({3, 1}), TileRef::of(1, 3, TileRef::flipAcross + TileRef::flipDiagonal));
    }

    void aBadRowIsRefusedWithItsPlace_data()
    {
        QTest::addColumn<QString>("row");
        QTest::addColumn<QString>("says");
        QTest::newRow("commas") << "1,2,3" << "and then a space";
        QTest::newRow("negative") << "-1" << "a full stop for an empty cell";
        QTest::newRow("huge") << "99999999999999" << "Expected a tile's number";
        QTest::newRow("no slot") << "2:5" << "has none for it";
        QTest::newRow("too long") << "65536*1 1" << "at most 65536 columns";
        QTest::newRow("far too long") << "5*1 2147483647*1" << "at most 65536 columns";
    }

    void aBadRowIsRefusedWithItsPlace()
    {
        QFETCH(const QString, row);
        QFETCH(const QString, says);
        const QString fault = errorOf(withRows("\"\", \"" + row.toStdString() + "\""));
        QVERIFY2(fault.contains("cells[1]") && fault.contains(says), qPrintable(fault));
    }

    void formatOneTilesBecomeCellsThatLookTheSame()
    {
        const Game game = withScenery(1, rowsOfFlags());
        const Layer& layer = game.levels[0]->layers[0];
        QCOMPARE(layer.cells.tileCount(), 16);
        QVERIFY(layer.placements.empty());
        QCOMPARE(namesOf(game.types), (Names{"Tree", "Cloud"}));
        QCOMPARE(layoutOf(game), layoutOf(withScenery(2, rowsOfFlags())));
    }

    void otherSceneryStaysAsItIsAndInItsOrder()
    {
        const std::string placements = rowsOfFlags(R""({"id": 20, "type": "Tree", "x": 40, "y": 18})"");
        const Game game = withScenery(1, placements);
        QCOMPARE(game.levels[0]->layers[0].cells.tileCount(), 14);
        QCOMPARE(game.levels[0]->layers[0].placements.size(), 3U);
        QCOMPARE(layoutOf(game), layoutOf(withScenery(2, placements)));

        const std::string scattered =
            R""({"id": 1, "type": "Flag", "x": 3}, {"id": 2, "type": "Flag", "x": 30}, {"id": 3, "type": "Flag", "x": 61},
                                          {"id": 4, "type": "Flag", "x": 90})"";
        QVERIFY(withScenery(1, scattered) == withScenery(2, scattered));
    }

    void artThatSpillsOutOfItsFrameKeepsItsOrder()
    {
        const std::string placements = rowsOfFlags(R""({"id": 20, "type": "Cloud", "x": 41, "y": -30})"");
        QCOMPARE(withScenery(1, placements).levels[0]->layers[0].cells.tileCount(), 8);
        QCOMPARE(layoutOf(withScenery(1, placements)), layoutOf(withScenery(2, placements)));
    }

    void aTypeThatRulesNameOutlivesItsTiles()
    {
        const Game game = withScenery(
            1, rowsOfFlags(), R""({"when": {"kind": "tick"}, "if": "count('Flag 2') > 0", "do": [{"kind": "win"}]})"");
        QCOMPARE(namesOf(game.types), (Names{"Flag 2", "Tree", "Cloud"}));
        Play play(game);
        play.run(1);
        QCOMPARE(play.world.outcome, Outcome::Playing);
    }
};

BRICKLOOP_SUITE(TileFormatTest)

} // namespace brickloop

#include "TileFormatTest.moc"
