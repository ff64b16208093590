#include "gamecore/paint/Stills.h"
#include "gamecore/storage/Files.h"
#include "gamecore/storage/Media.h"
#include "tests/import/Importing.h"

#include <QPainter>

namespace brickloop {

class ArtAndSoundTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    /// Three frames of 4 pixels, red, green and blue, that last 0.1, 0.2 and 0.3 s.
    QString sheetFile(const QByteArray& meta) const
    {
        m_scratch.write("Hero.png", stripes({4, 4}, {Qt::red, Qt::green, Qt::blue}));
        return m_scratch.write("Hero.json", R"({"frames": {
            "z": {"frame": {"x": 0, "y": 0, "w": 4, "h": 4}, "duration": 100},
            "a": {"frame": {"x": 4, "y": 0, "w": 4, "h": 4}, "duration": 200},
            "m": {"frame": {"x": 8, "y": 0, "w": 4, "h": 4}, "duration": 300}}, "meta": {)" +
                                                meta + "}}");
    }

    /// The first letter of the colour in the middle of each tenth of a second.
    static QString tenths(const Brought& art, const std::string& storyboard, int count)
    {
        QString letters;
        for (int tenth = 0; tenth < count; ++tenth) {
            const QColor color = art.picture(storyboard, 0.05 + tenth / 10.0).pixelColor(0, 0);
            letters += color == Qt::red ? 'r' : color == Qt::green ? 'g' : color == Qt::blue ? 'b' : '?';
        }
        return letters;
    }

private Q_SLOTS:
    void pixelFormatsKeepTheirPicture()
    {
        const QImage picture = stripes({16, 16}, {Qt::red, Qt::blue});
        for (const QString suffix : {"png", "JPG", "webp", "BMP"}) {
            const Brought art(m_scratch.write("Flag." + suffix, picture));
            QCOMPARE(art.imported.type, "Flag");
            // A lossy format changes the pixels as it is written.
            QCOMPARE(agreement(art.picture(), QImage(m_scratch.folder.filePath("Flag." + suffix)), 0), 1.0);
            VERIFY_NEAR(art.picture().pixelColor(24, 8), QColor(Qt::blue));
        }
    }

    void aLargeImageOfOddSizeStaysCrisp()
    {
        const QImage picture = stripes({67, 201}, {Qt::red, Qt::blue, Qt::green});
        QCOMPARE(agreement(Brought(m_scratch.write("Odd.png", picture)).picture(), picture, 0), 1.0);
    }

    void aPhotoIsTurnedAsItsExifSays()
    {
        QByteArray jpeg = QByteArray::fromStdString(
            must(readFile(m_scratch.write("Photo.jpg", stripes({16, 16}, {Qt::red, Qt::blue})))));
        // One entry: orientation 6, a quarter turn clockwise.
        jpeg.insert(
            2, QByteArray::fromHex("ffe10022 457869660000 4d4d002a00000008 0001 011200030000000100060000 00000000"));
        const QImage shown = Brought(m_scratch.write("Photo.jpg", jpeg)).picture();
        QCOMPARE(shown.size(), QSize(16, 32));
        VERIFY_NEAR(shown.pixelColor(8, 4), QColor(Qt::red), 8);
        VERIFY_NEAR(shown.pixelColor(8, 28), QColor(Qt::blue), 8);
    }

    void anAnimatedGifBecomesAFlipbook()
    {
        // One pixel: red for 0.2 s, then blue with no delay given.
        const QByteArray head = "GIF89a" + QByteArray::fromHex("01000100800000 ff0000 0000ff");
        const QByteArray forever = "\x21\xff\x0bNETSCAPE2.0" + QByteArray::fromHex("0301000000");
        const QByteArray frames = QByteArray::fromHex("21f9040014000000 2c000000000100010000 0202440100"
                                                      "21f9040000000000 2c000000000100010000 02024c0100 3b");
        QCOMPARE(tenths(Brought(m_scratch.write("Blink.gif", head + forever + frames)), "Play", 5), "rrbrr");
        const Brought once(m_scratch.write("Blink.gif", head + frames));
        QCOMPARE(tenths(once, once.game.types.at(0)->storyboard, 5), "rrbbb");
    }

    void svgStaysSharpWhenItIsEnlarged()
    {
        const QString plain = m_scratch.write(
            "Edge.svg",
            QByteArray("<!DOCTYPE svg [<!ATTLIST svg xmlns:xlink CDATA #FIXED 'http://www.w3.org/1999/xlink'>]>"
                       "<svg xmlns='http://www.w3.org/2000/svg' width='4' "
                       "height='4'><rect width='1.5' height='4' fill='red'/></svg>"));
        for (const QString& path : {plain, m_scratch.write("Edge.SVGZ", runReference("gzip", {"-c", plain}))}) {
            const Brought art(path);
            const QImage large = Stills().drawing(art.game, art.drawing(), -1, 0, art.drawing().frame(), 50);
            QCOMPARE(large.pixelColor(74, 100), QColor(Qt::red));
            QCOMPARE(large.pixelColor(75, 100).alpha(), 0);
        }
    }

    void svgReadsNoOtherFileAndListsWhatDoesNotShow()
    {
        const QString other = m_scratch.write("other.png", plainImage({8, 8}, Qt::red));
        const Brought art(
            m_scratch.write("Linked.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 8 8'>\n"
                                          "<image width='8' height='8' href='" +
                                              other.toUtf8() +
                                              "'/>\n"
                                              "<rect width='1' height='1' style='filter:url(#blur)'/></svg>"));
        QCOMPARE(art.picture().pixelColor(4, 4).alpha(), 0);
        VERIFY_CONTAINS(art.notes, "Linked.svg, line 2: The linked file");
        QVERIFY(!art.notes.contains("line 3"));
    }

    void aSheetWithNoTagsPlaysAllFramesInTheOrderOfTheFile()
    {
        QCOMPARE(tenths(Brought(sheetFile(R"("image": "C:\\Users\\me\\art\\Hero.png")")), "All frames", 7), "rggbbbr");
    }

    void numberedFramesOfASortedHashPlayByNumber()
    {
        const QString path = sheetFile({});
        const QByteArray sorted = QByteArray::fromStdString(must(readFile(path)))
                                      .replace("\"z\"", "\"run 10.png\"")
                                      .replace("\"a\"", "\"run 8.png\"")
                                      .replace("\"m\"", "\"run 9.png\"");
        QCOMPARE(tenths(Brought(m_scratch.write("Hero.json", sorted)), "All frames", 6), "ggbbbr");
    }

    void tagsPlayInTheirDirection()
    {
        const Brought art(sheetFile(R"("frameTags": [{"name": "On", "from": 1, "to": 2, "direction": "forward"},
            {"name": "Back", "from": 0, "to": 1, "direction": "reverse"}, {"name": "Swing", "from": 0, "to": 2, "direction": "pingpong"},
            {"name": "Swing", "from": 0, "to": 2, "direction": "pingpong_reverse"},
            {"name": "Twice", "from": 0, "to": 1, "direction": "pingpong", "repeat": "2"}, {"name": "Far", "from": 2, "to": 3}])"));
        QCOMPARE(tenths(art, "On", 6), "ggbbbg");
        QCOMPARE(tenths(art, "Back", 4), "ggrg");
        QCOMPARE(tenths(art, "Swing", 10), "rggbbbggrg");
        QCOMPARE(tenths(art, "Swing 2", 9), "bbbggrggb");
        QCOMPARE(tenths(art, "Twice", 6), "rggrrr");
        VERIFY_CONTAINS(art.notes, "The tag “Far” names frames that the sheet lacks");
    }

    void trimmedAndRotatedFramesArePutBack()
    {
        const QImage frame = stripes({2, 2}, {Qt::red, Qt::green, Qt::blue});
        m_scratch.write("atlas.png", frame.transformed(QTransform().rotate(90)));
        const Brought art(m_scratch.write("Packed.json", QByteArray(R"({"meta": {"image": "atlas.png"}, "frames": [
            {"filename": "flag 1", "frame": {"x": 0, "y": 0, "w": 6, "h": 2}, "rotated": true, "trimmed": true,
             "spriteSourceSize": {"x": 1, "y": 3, "w": 6, "h": 2}, "sourceSize": {"w": 10, "h": 6}},
            {"filename": "flag 2", "frame": {"x": 0, "y": 4, "w": 2, "h": 2}}]})")));
        QImage first = plainImage({10, 6}, Qt::transparent);
        QImage second = first;
        QPainter(&first).drawImage(1, 3, frame);
        QPainter(&second).fillRect(4, 2, 2, 2, Qt::blue);
        QCOMPARE(agreement(art.picture(), first, 0), 1.0);
        QCOMPARE(agreement(art.picture("All frames", 0.15), second, 0), 1.0);
    }

    void anAnimationTakesFramesFromTheOtherPacks()
    {
        sheetFile({});
        m_scratch.write("First.png", plainImage({4, 4}, Qt::blue));
        const Brought art(
            m_scratch.write("First.json", QByteArray(R"({"frames": {"own": {"frame": {"x": 0, "y": 0, "w": 4, "h": 4}}},
            "animations": {"Mix": ["own", "z", "a"]}, "meta": {"related_multi_packs": ["Hero.json"]}})")));
        QCOMPARE(tenths(art, "Mix", 5), "brggb");
    }

    void faultySheetsSayWhy()
    {
        const QString sheet = sheetFile({});
        m_scratch.write("Hero.png", plainImage({10, 4}, Qt::red));
        VERIFY_CONTAINS(refusalOf(sheet), "Hero.json: The frame “m” lies outside the image");
        QFile::remove(m_scratch.folder.filePath("Hero.png"));
        VERIFY_CONTAINS(refusalOf(sheet), "“Hero.png” that it names is missing");
    }

    void soundsKeepTheirLengthAndLoudness_data()
    {
        QTest::addColumn<QString>("format");
        for (const char* format : {"-b 8 wav", "-b 24 wav", "-e float WAV", "-e u-law wav", "-e a-law wav",
                                   "-e ima-adpcm wav", "-e ms-adpcm wav", "-c 2 flac", "-c 2 ogg", "-c 1 mp3"})
            QTest::newRow(format) << format;
    }
    void soundsKeepTheirLengthAndLoudness()
    {
        QFETCH(QString, format);
        const QStringList words = format.split(' ');
        const QString path = m_scratch.folder.filePath("Tone." + words[2]);
        runReference("sox",
                     {"-R", "-n", "-r", "44100", words[0], words[1], path, "synth", "2", "sine", "440", "vol", "0.5"});
        const Sound sound = Brought(path).game.sounds.at(0);
        const Samples samples = must(samplesOf(sound));
        QCOMPARE(sound.name, "Tone");
        // Encoders that work in blocks fill up the last one.
        QVERIFY(samples.seconds() >= 2 && samples.seconds() < 2.06);
        QVERIFY(std::abs(std::ranges::max(samples.values) - 0.5) < 0.06);
    }

    void surroundSoundIsMixedDown()
    {
        const QString path = m_scratch.folder.filePath("Boom.wav");
        runReference("sox", {"-n", "-c", "6", path, "synth", "0.5", "sine", "200", "vol", "0.1"});
        const Brought sound(path);
        const Samples samples = must(samplesOf(sound.game.sounds.at(0)));
        QCOMPARE(samples.channels, 2);
        QCOMPARE(samples.seconds(), 0.5);
        VERIFY_CONTAINS(sound.notes, "mixed down");
    }
};

BRICKLOOP_SUITE(ArtAndSoundTest)

} // namespace brickloop

#include "ArtAndSoundTest.moc"
