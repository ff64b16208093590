#include "gamecore/storage/Files.h"
#include "gamecore/storage/GameStore.h"
#include "tests/support/CommandLine.h"
#include "tests/support/Play.h"
#include "tests/support/Suite.h"

#include <QImageReader>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>

namespace brickloop {

/// GIFs and sprite sheets.
class AnimationExportTest : public QObject {
    Q_OBJECT

    struct Gif {
        std::vector<QImage> frames;
        int milliseconds = 0;
        bool loops = false;
    };

    CommandOutput call(const QString& line) const { return runBrickloopIn(m_folder.path(), line); }

    QImage image(const QString& name) const
    {
        return QImage(m_folder.filePath(name)).convertToFormat(QImage::Format_ARGB32);
    }

    Gif readGif(const QString& name) const
    {
        QImageReader reader(m_folder.filePath(name));
        Gif read{.loops = reader.loopCount() == -1};
        for (QImage frame = reader.read(); !frame.isNull(); frame = reader.read()) {
            read.frames.push_back(frame.convertToFormat(QImage::Format_ARGB32));
            read.milliseconds += reader.nextImageDelay();
        }
        return read;
    }

    QTemporaryDir m_folder;

private Q_SLOTS:
    void initTestCase()
    {
        must(saveGame(gameFromJson(R""("viewWidth": 200, "viewHeight": 100,
            "drawings": [{"name": "Dot", "width": 20, "height": 10,
              "parts": [{"name": "Face", "kind": "rectangle", "width": 20, "height": 10, "fill": "#ff0000"}],
              "storyboards": [{"name": "Slide", "tracks": [{"part": "Face", "property": "x", "keys": [{"time": 0.5, "value": 40}]}]},
                              {"name": "Drop", "tracks": [{"part": "Face", "property": "y", "keys": [{"time": 0.25, "value": 8}]}]}]}],
            "types": [{"name": "Dot", "drawing": "Dot"}],
            "levels": [{"background": "#123456", "layers": [{"placements": [{"id": 1, "type": "Dot", "x": 50, "y": 50, "speed": 60}]}]}])""),
                      m_folder.filePath("game")));
    }

    void aGifOfPlayHasTheFramesThatRenderDraws()
    {
        QCOMPARE(call("render @game -o @play.gif --tick 10 --seconds 1").status, 0);
        const Gif played = readGif("play.gif");
        QCOMPARE(played.frames.size(), 30U);
        QCOMPARE(played.milliseconds, 1000);
        QVERIFY(played.loops);
        for (const int frame : {0, 1, 29}) {
            QCOMPARE(call(QString("render @game -o @still.png --tick %1").arg(10 + 2 * frame)).status, 0);
            QCOMPARE(played.frames[frame], image("still.png"));
        }
    }

    void aGifOfManyColoursStaysNearThem()
    {
        const QString game = sourcePath("resources/examples/breakout");
        QCOMPARE(call(QString("render \"%1\" -o @rich.gif --replay win --tick 900 --seconds 0.5").arg(game)).status, 0);
        QCOMPARE(call(QString("render \"%1\" -o @rich.png --replay win --tick 928").arg(game)).status, 0);
        const QImage last = readGif("rich.gif").frames.at(14);
        const QImage exact = image("rich.png");
        double error = 0;
        for (int y = 0; y < exact.height(); ++y)
            for (int x = 0; x < exact.width(); ++x)
                error += std::abs(qGreen(exact.pixel(x, y)) - qGreen(last.pixel(x, y)));
        QVERIFY2(error / exact.width() / exact.height() < 2, qPrintable(QString::number(error)));
    }

    void aGifOfAStoryboardShowsAllOfIt()
    {
        QCOMPARE(call("render @game -o @slide.gif --drawing Dot --framesPerSecond 8 --scale 2").status, 0);
        const Gif slid = readGif("slide.gif");
        QCOMPARE(slid.frames.size(), 4U);
        QCOMPARE(slid.milliseconds, 500);
        QCOMPARE(slid.frames[3].size(), QSize(120, 20));
        QCOMPARE(slid.frames[3].pixelColor(61, 10), Qt::red);
        QCOMPARE(slid.frames[3].pixelColor(58, 10), QColor(0x12, 0x34, 0x56));
        QCOMPARE(call("render @game -o @drop.gif --drawing Dot --storyboard Drop --background #ffffff").status, 0);
        QCOMPARE(readGif("drop.gif").frames.back().pixelColor(5, 0), Qt::white);
    }

    void aShortBurstInALongStoryboardIsNotCropped()
    {
        must(saveGame(gameFromJson(R""("drawings": [{"name": "Pop",
              "parts": [{"name": "E", "kind": "emitter", "life": 0.2, "speed": 600, "speedVariation": 0}],
              "storyboards": [{"name": "S", "duration": 10,
                "tracks": [{"part": "E", "property": "burst", "keys": [{"time": 0.1, "value": 30}]}]}]}], "levels": [{}])""),
                      m_folder.filePath("pop")));
        QCOMPARE(call("render @pop -o @pop.gif --drawing Pop --seconds 0.5").status, 0);
        QVERIFY(readGif("pop.gif").frames.at(0).width() > 160);
    }

    void aGifWithWrongOptionsOrPastALimitIsRefused()
    {
        for (const char* wrong :
             {"-o @a.gif --seconds 0", "-o @a.gif --seconds 121", "-o @a.gif --layout", "-o @a.png --seconds 1",
              "-o @a.gif --framesPerSecond 60", "-o @a.gif --drawing Dot --background blue", "-o @a.jpg"})
            QVERIFY2(call(QString("render @game ") + wrong).status == 2, wrong);
        const CommandOutput huge = call("render @game -o @a.gif --scale 30");
        QCOMPARE(huge.status, 1);
        VERIFY_CONTAINS(huge.err, "too large");
        QVERIFY(!QFile::exists(m_folder.filePath("a.gif")));
    }

    void aSheetHoldsSeveralStoryboardsTrimmedAndPadded()
    {
        QCOMPARE(call("sheet @game -o @both.png --drawing Dot --all --framesPerSecond 8 --scale 2 --trim --padding 3 "
                      "--pivotY 1")
                     .status,
                 0);
        const QJsonDocument json =
            QJsonDocument::fromJson(QByteArray::fromStdString(must(readFile(m_folder.filePath("both.json")))));
        QCOMPARE(json["meta"]["scale"], "2");
        QCOMPARE(json["meta"]["frameTags"][1]["name"], "Drop");
        QCOMPARE(json["meta"]["frameTags"][1]["from"], 4);
        QCOMPARE(json["meta"]["frameTags"][1]["to"], 5);
        const auto rectOf = [](const QJsonValue& box) {
            return QRect(box["x"].toInt(), box["y"].toInt(), box["w"].toInt(), box["h"].toInt());
        };
        const QImage sheet = image("both.png");
        const std::array<QPoint, 6> moves{{{0, 0}, {20, 0}, {40, 0}, {60, 0}, {0, 0}, {0, 8}}};
        QRegion taken;
        for (int index = 0; index < 6; ++index) {
            const QJsonValue frame = json["frames"][index];
            const QRect place = rectOf(frame["frame"]);
            QCOMPARE(place.size(), QSize(40, 20));
            QCOMPARE(sheet.pixelColor(place.bottomRight()), Qt::red);
            QVERIFY(sheet.rect().contains(place.adjusted(-3, -3, 3, 3)) && !taken.intersects(place));
            taken += place.adjusted(-3, -3, 3, 3);
            // The pivot is the middle of the drawing's lower edge.
            const QPoint pivot(qRound(frame["pivot"]["x"].toDouble() * frame["sourceSize"]["w"].toInt()),
                               qRound(frame["pivot"]["y"].toDouble() * frame["sourceSize"]["h"].toInt()));
            QCOMPARE(rectOf(frame["spriteSourceSize"]).topLeft() - pivot, QPoint(-20, -20) + moves.at(index));
        }
        QCOMPARE(call("sheet @game -o @named.png --drawing Dot --storyboard Slide --storyboard Drop --framesPerSecond "
                      "8 --scale 2 --trim --padding 3")
                     .status,
                 0);
        QCOMPARE(image("named.png"), sheet);
        QCOMPARE(call("import @both.json --into @back").status, 0);
        QCOMPARE(namesOf(must(loadGame(m_folder.filePath("back"))).drawings.at(0)->storyboards),
                 (Names{"Slide", "Drop"}));
    }
};

BRICKLOOP_SUITE(AnimationExportTest)

} // namespace brickloop

#include "AnimationExportTest.moc"
