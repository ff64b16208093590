#include "gamecore/storage/Archive.h"
#include "gamecore/storage/Files.h"
#include "gamecore/storage/GameStore.h"
#include "tests/import/Importing.h"

namespace brickloop {

/// Games that other programs have zipped.
class ZippedGameTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void backslashesOpenAndAreSavedAsSlashes_data()
    {
        QTest::addColumn<QString>("written");
        QTest::addColumn<QString>("folder");
        QTest::newRow("flat") << "" << "";
        QTest::newRow("in a folder") << "My game\\" << "My game/";
        QTest::newRow("from here") << ".\\My game\\" << "My game/";
    }
    void backslashesOpenAndAreSavedAsSlashes()
    {
        QFETCH(QString, written);
        QFETCH(QString, folder);
        const Scratch scratch;
        const Game game = Brought(scratch.write("Old.png", plainImage({4, 4}, Qt::red))).game;
        FileTree files = must(unzip(must(packGame(game))));
        files["notes/plan.txt"] = std::make_shared<const std::string>("More levels");
        files["notes/"] = std::make_shared<const std::string>();
        FileTree ofWindows;
        for (const auto& [name, bytes] : files)
            ofWindows[(written + QString::fromStdString(name).replace('/', '\\')).toStdString()] = bytes;
        const QString path = scratch.write("game.brickloop", QByteArray::fromStdString(must(zipFiles(ofWindows))));
        QVERIFY(must(loadGame(path)) == game);

        const Game other = Brought(scratch.write("New.png", plainImage({4, 4}, Qt::blue))).game;
        must(saveGame(other, path));
        QVERIFY(must(loadGame(path)) == other);
        QStringList saved = QString(runReference("cmake", {"-E", "tar", "tf", path})).trimmed().split('\n');
        saved.sort();
        QCOMPARE(saved, (QStringList{folder + other.images.at(0).file.path.c_str(), folder + "game.json",
                                     folder + "notes/plan.txt"}));
        QVERIFY(must(readFile(path)).find("notes\\plan") == std::string::npos);
    }

    void backslashesLeadNowhereOutside()
    {
        for (const char* name : {"..\\a", ".\\..\\a", "\\a", ".\\\\a", "C:\\a"})
            VERIFY_CONTAINS(errorOf(unzip(must(zipFiles({{name, std::make_shared<const std::string>("a")}})))),
                            "lies outside");
    }
};

BRICKLOOP_SUITE(ZippedGameTest)

} // namespace brickloop

#include "ZippedGameTest.moc"
