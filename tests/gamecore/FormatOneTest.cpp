#include "gamecore/format/GameJson.h"
#include "gamecore/paint/Stills.h"
#include "gamecore/playback/Replaying.h"
#include "gamecore/storage/Files.h"
#include "gamecore/storage/GameStore.h"
#include "tests/support/Suite.h"

#include <QCryptographicHash>

namespace brickloop {

/// The frozen game that uses every feature of format 1. When a test here fails, mend the code or add a migration.
class FormatOneTest : public QObject {
    Q_OBJECT

    static QString folder() { return sourcePath("tests/safety/format-1"); }
    static std::string text() { return must(readFile(mainFileOf(folder()))); }

private Q_SLOTS:
    void fixtureIsFrozen()
    {
        QCOMPARE(QCryptographicHash::hash(QByteArray::fromStdString(text()), QCryptographicHash::Sha1).toHex(),
                 "2c091e5edee9e39326d0e1b4556768af4ed781a9");
    }

    void savingChangesOnlyTheFormatNumberAndTheId()
    {
        Game game = must(loadGame(folder()));
        QCOMPARE(std::exchange(game.id, {}), idFromNames(game.title, namesOf(game.levels)));
        QCOMPARE(QString::fromStdString(writeGameJson(game)),
                 QString::fromStdString(text()).replace("\"format\": 1", "\"format\": 2"));
    }

    void replaysEndWithTheReleasedValues()
    {
        const auto program = must(loadProgram(folder()));
        for (const Shared<Replay>& replay : program->game.replays)
            must(verifyReplay(*program, *replay));
        const World world = must(playReplay(*program, *must(findReplay(program->game, "win"))));
        QCOMPARE(world.ticks, 96);
        QCOMPARE(namesOf(program->gameVariables), (Names{"presses", "scattered", "score", "sum"}));
        QCOMPARE(world.variables, (std::vector<Datum>{2.0, 2.0, 26.0, 1125.8640076622937}));
    }

    void showsItsImages()
    {
        const Game game = must(loadGame(folder()));
        const QImage pilot = Stills().drawing(game, game.drawings[0], -1, 0, {-3, -1, -1, 1});
        QCOMPARE(pilot.pixelColor(0, 0), QColor(255, 0, 128));
    }
};

BRICKLOOP_SUITE(FormatOneTest)

} // namespace brickloop

#include "FormatOneTest.moc"
