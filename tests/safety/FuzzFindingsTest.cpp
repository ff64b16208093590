#include "gamecore/paint/QtTypes.h"
#include "gamecore/storage/Files.h"
#include "tests/fuzz/Targets.h"
#include "tests/support/Suite.h"

#include <QDir>

#include <ctime>

namespace brickloop {

/// A file tests/fuzz/found/TARGET-WHAT once made that target fail. Those named "refused" must be, and the others must
/// be accepted, which includes saving, reopening and drawing what they hold.
class FuzzFindingsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void findingStaysMended_data()
    {
        QTest::addColumn<QString>("name");
        for (const QString& name : QDir(sourcePath("tests/fuzz/found")).entryList(QDir::Files))
            QTest::newRow(qPrintable(name)) << name;
    }

    void findingStaysMended()
    {
        QFETCH(const QString, name);
        const FuzzTarget target = fuzzTargets().at(name.section('-', 0, 0).toStdString());
        const std::clock_t start = std::clock();
        QCOMPARE(target(must(readFile(sourcePath("tests/fuzz/found/" + name)))), !name.contains("refused"));
        QVERIFY(std::clock() - start < 5 * CLOCKS_PER_SEC);
    }

    void targetsAcceptTheirSeedsAndRefuseRubbish()
    {
        const auto file = [](const QString& path) { return must(readFile(sourcePath("tests/" + path))); };
        const std::map<std::string, std::string> seeds{
            {"game", file("safety/format-1/game.json")},
            {"tutorial", file("fuzz/seeds/tutorial.json")},
            {"particles", file("fuzz/seeds/particles-keyed.json")},
            {"records", file("fuzz/seeds/records.json")},
            {"zip", file("fuzz/seeds/zip.txt")},
            {"store", file("fuzz/seeds/store.txt")},
            {"typed", "0 1, 0.5 0.8, 1 0"},
            {"font", file("fuzz/seeds/font.ttf")},
            {"expression", "score + self.hp"},
            {"path", "M0,0 L9,0 L9,9 Z"},
            {"svg", file("safety/format-1/assets/badge.svg")},
            {"media", file("safety/format-1/assets/tone.wav")},
            {"lbreakout", file("fuzz/seeds/lbreakout.txt")},
            {"sokoban", file("fuzz/seeds/sokoban.sok")},
            {"aseprite", file("fuzz/seeds/aseprite.ase")},
            {"ldtk", file("fuzz/seeds/ldtk.json")},
            {"aerial", file("fuzz/seeds/aerial-folder.txt")},
            {"photo", file("safety/format-1/assets/sheet.png")},
        };
        for (const auto& [name, seed] : seeds)
            QVERIFY2(fuzzTargets().at(name)(seed) && !fuzzTargets().at(name)("Rubbish"), name.c_str());
        QVERIFY(fuzzTargets().at("font")(file("fuzz/seeds/font.otf")));
        for (const QString& line : toQt(file("fuzz/seeds/typed.lines")).split('\n', Qt::SkipEmptyParts))
            QVERIFY2(fuzzTargets().at("typed")(fromQt(line)), qPrintable(line));
        for (const QString name : {"place", "address"})
            QVERIFY2(fuzzTargets().at("aerial")(file("fuzz/seeds/aerial-" + name + ".txt")), qPrintable(name));
    }
};

BRICKLOOP_SUITE(FuzzFindingsTest)

} // namespace brickloop

#include "FuzzFindingsTest.moc"
