#include "gamecore/storage/GameStore.h"
#include "tests/import/Importing.h"
#include "tests/support/Play.h"

namespace brickloop {

/// Maps from Tiled, imported into a game that was made from the template.
class PlatformerTemplateTest : public QObject {
    Q_OBJECT

    const Game m_template = must(loadGame(examplePath("platformer")));

    /// `#` is a solid tile. The points H and G lie `depth` pixels below the top of their cells, and `inset` from the
    /// left.
    Play imported(const QByteArrayList& rows, int depth = 16, int inset = 8) const
    {
        const Scratch scratch;
        scratch.write("ground.png", plainImage({16, 16}, Qt::darkGreen));
        QStringList cells;
        QString points;
        for (int row = 0; row < rows.size(); ++row) {
            for (int column = 0; column < rows[row].size(); ++column) {
                const char cell = rows[row][column];
                cells << (cell == '#' ? "1" : "0");
                if (cell == 'H' || cell == 'G')
                    points += QString("<object id='%1' class='%2' x='%3' y='%4'><point/></object>")
                                  .arg(cells.size())
                                  .arg(cell == 'H' ? "Hero" : "Goal")
                                  .arg(column * 16 + inset)
                                  .arg(row * 16 + depth);
            }
        }
        const QString size = QString("width='%1' height='%2'").arg(rows[0].size()).arg(rows.size());
        const QString map =
            QString("<map orientation='orthogonal' %1 tilewidth='16' tileheight='16'>"
                    "<tileset firstgid='1' name='Ground' tilewidth='16' tileheight='16'><image source='ground.png'/>"
                    "</tileset><layer name='Ground' %1><properties><property name='solid' type='bool' value='true'/>"
                    "</properties><data encoding='csv'>%2</data></layer><objectgroup>%3</objectgroup></map>")
                .arg(size, cells.join(','), points);
        const Brought brought({scratch.write("Mine.tmx", map.toUtf8())}, m_template);
        return Play(brought.game, {.level = brought.imported.firstLevel});
    }

    /// Of the first 90 ticks of a run to the right, those at which one jump wins the level.
    static int ticksThatWin(const Play& start)
    {
        int count = 0;
        for (int tick = 0; tick < 90; ++tick) {
            Play play = start;
            play.run(tick, play.holding({"right"}));
            play.run(ticksPerSecond, play.holding({"right", "jump"}));
            play.run(2 * ticksPerSecond, play.holding({"right"}));
            count += play.world.outcome == Outcome::Won ? 1 : 0;
        }
        return count;
    }

private Q_SLOTS:
    void aPointOnTheGroundOrInACellGivesAHeroThatStands()
    {
        for (const int depth : {0, 8, 16}) {
            Play play = imported({"......", "......", ".H...G", "######"}, depth);
            play.run(ticksPerSecond / 2);
            const Sprite& hero = *play.first("Hero");
            const Rect box = Context{*play.program, play.world}.boundsOf(hero);
            QVERIFY(std::abs(box.bottom - 48) < 0.01 && hero.position.x == 24 && hero.speed == 0);
            QVERIFY(box.width() < 16 && box.height() < 32);
            QCOMPARE(play.count("Status"), 1);
        }
    }

    void aPointOnACornerOfTheGridGivesAHeroThatStands()
    {
        for (const QByteArrayList& rows : {QByteArrayList{"#.....", "#.....", "#H...G", "######"},
                                           {"......", "......", ".H...G", ".#####"},
                                           {"......", "......", "H....G", "######"}}) {
            Play play = imported(rows, 16, 0);
            play.run(ticksPerSecond / 2);
            QVERIFY(play.first("Hero") && std::abs(play.first("Hero")->position.y - 40) < 0.01);
            play.run(2 * ticksPerSecond, play.holding({"right"}));
            QCOMPARE(play.world.outcome, Outcome::Won);
        }
    }

    void playStartsAtOnceAndAGoalEndsTheLevel()
    {
        for (const int depth : {0, 8, 16}) {
            Play play = imported({"......", "......", ".H...G", "######"}, depth);
            play.run(2, play.holding({"right"}));
            QVERIFY(play.first("Hero")->position.x > 24);
            play.run(ticksPerSecond, play.holding({"right"}));
            QCOMPARE(play.world.outcome, Outcome::Won);
        }
    }

    void fallingOutCostsALifeUntilNoneIsLeft()
    {
        Play play = imported({"........", ".H.....G", "##.....#"});
        const double lives = play.variable("lives");
        play.run(ticksPerSecond, play.holding({"right"}));
        play.run(2 * ticksPerSecond);
        QCOMPARE(play.variable("lives"), lives - 1);
        QCOMPARE(play.first("Hero")->position.x, 24.0);
        play.run(20 * ticksPerSecond, play.holding({"right"}));
        QCOMPARE(play.variable("lives"), 0.0);
        QCOMPARE(play.world.outcome, Outcome::Lost);
    }

    void theHeroClearsAGapOfFourWithTimeToSpare()
    {
        QVERIFY(ticksThatWin(imported({"..............", ".H...........G", "######....####"})) >= 15);
    }

    void theHeroClearsALedgeOfThreeAndNotOfFive()
    {
        const auto ledge = [&](int height) {
            QByteArrayList rows{".........", ".........", "......G.."};
            for (int row = 1; row < height; ++row)
                rows << "......###";
            return imported(rows << ".H....###" << "#########");
        };
        QVERIFY(ticksThatWin(ledge(3)) >= 60);
        QCOMPARE(ticksThatWin(ledge(5)), 0);
    }

    void theHeroFitsACorridorOfTwoAndAShaftOfOne()
    {
        for (const int depth : {8, 16}) {
            Play play = imported({"########", //
                                  "#......#", //
                                  "#H.....#", //
                                  "######.#", //
                                  "######.#", //
                                  "#......#", //
                                  "#G.....#", //
                                  "########"},
                                 depth);
            play.run(2 * ticksPerSecond, play.holding({"right"}));
            play.run(2 * ticksPerSecond, play.holding({"left"}));
            QCOMPARE(play.world.outcome, Outcome::Won);
        }
    }
};

BRICKLOOP_SUITE(PlatformerTemplateTest)

} // namespace brickloop

#include "PlatformerTemplateTest.moc"
