#include "tests/bots/Bot.h"
#include "tests/examples/BrickSetFixture.h"

namespace brickloop {

/// A bot plays real LBreakout levels.
class BrickSetCorpusTest : public QObject, BrickSetFixture {
    Q_OBJECT

    /// What is wrong with the balls in flight, if anything. `before` is the World of a few ticks ago.
    static QString ballTrouble(const Play& play, const World& before)
    {
        const Context context{*play.program, play.world};
        for (const Sprite* ball : play.sprites("#lb-flying")) {
            if (ball->position.x < 45.9 || ball->position.x > 594.1 || ball->position.y < 25.9)
                return QString("is in the frame, at %1, %2").arg(ball->position.x).arg(ball->position.y);
            if (const int old = before.indexOf(ball->id); old >= 0 && before.sprites[old].position == ball->position)
                return "stands still";
            for (const Sprite* wall : play.sprites("#brick"))
                if (context.boundsOf(*wall).contains(ball->position))
                    return "is inside a brick";
        }
        return {};
    }

    struct Tally {
        int levels = 0;
        int cleared = 0;
        int recalls = 0;
        std::int64_t ticks = 0;
    };

    /// Plays until the level is cleared or the time is up. Returns what went wrong, if anything.
    static QString playLevel(const Game& game, Tally& tally)
    {
        constexpr int mostTicks = 4 * 60 * ticksPerSecond;
        // Longer than the kit's 10 s, so that calling the ball back cannot hide one that is wedged.
        constexpr int patience = 30 * ticksPerSecond;
        Play play(game, {.overrides = {{"lives", 1000}}});
        Bot bot = bots().at("lbreakout");
        World before = play.world;
        int lastProgress = 0;
        while (!play.world.isOver() && play.world.ticks < mostTicks) {
            const Names sounds = play.run(1, bot(play));
            if (contains(sounds, "LB bounce") || contains(sounds, "LB break"))
                lastProgress = play.world.ticks;
            if (play.world.ticks - lastProgress > patience) {
                play.run(1);
                play.run(1, play.holding({"fire"}));
                if (play.count("#lb-flying") == 0) {
                    ++tally.recalls;
                    lastProgress = play.world.ticks;
                }
                if (play.world.ticks - lastProgress > 4 * patience)
                    return "a ball cannot be called back";
            }
            if (play.world.ticks - before.ticks >= 17) {
                if (const QString trouble = ballTrouble(play, before); !trouble.isEmpty())
                    return QString("at tick %1 a ball %2").arg(play.world.ticks).arg(trouble);
                before = play.world;
            }
        }
        ++tally.levels;
        tally.cleared += play.world.outcome == Outcome::Won ? 1 : 0;
        tally.ticks += play.world.ticks;
        return QString::fromStdString(play.world.fault);
    }

private Q_SLOTS:
    void botPlays200LevelsWithNoFaultOrStuckBall()
    {
        if (corpusSets().isEmpty())
            QSKIP("BRICKLOOP_CORPUS is not set.");
        Tally tally;
        int seen = 0;
        for (const QFileInfo& file : corpusSets()) {
            Game set;
            must(importFiles(set, {file.filePath()}));
            for (int level = 0; level < std::ssize(set.levels); ++level) {
                Game single = set;
                single.levels = {set.levels[level]};
                // Every fourth, of those that have something to break.
                if (seen++ % 4 != 0 || Play(single).world.isOver())
                    continue;
                const QString trouble = playLevel(single, tally);
                QVERIFY2(trouble.isEmpty(),
                         qPrintable(QString("%1, level %2: %3").arg(file.fileName()).arg(level + 1).arg(trouble)));
            }
        }
        qInfo("Cleared %d of %d levels in %lld ticks, with %d recalls.", tally.cleared, tally.levels,
              static_cast<long long>(tally.ticks), tally.recalls);
        QVERIFY(tally.levels >= 200);
        QVERIFY(tally.cleared > tally.levels / 2);
    }
};

BRICKLOOP_SUITE(BrickSetCorpusTest)

} // namespace brickloop

#include "BrickSetCorpusTest.moc"
