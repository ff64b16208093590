#include "gamecore/storage/Files.h"
#include "gamecore/storage/Media.h"
#include "tests/import/Importing.h"

#include <QRandomGenerator>
#include <QtEndian>

#include <cmath>

namespace brickloop {

/// Sounds as the formats' own encoders write them, and as taggers and pipes leave them.
class SoundFilesTest : public QObject {
    Q_OBJECT

    static constexpr int rate = 48'000;
    static constexpr int slotFrames = rate / 5;

    Scratch m_scratch;

    /// Runs a shell command in the scratch folder, and returns what it prints.
    QByteArray shell(const QString& command) const
    {
        return runReference("env", {"-C", m_scratch.folder.path(), "sh", "-ec", command});
    }

    Samples imported(const QString& name, const QByteArray& content) const
    {
        return must(samplesOf(Brought(m_scratch.write(name, content)).game.sounds.at(0)));
    }

    /// Noise and then a tone, so that a variable bit rate begins high and a length guessed from it is far too short.
    QByteArray mp3(const QString& options) const
    {
        return shell("sox -R -n -r 44100 -c 2 -b 16 in.wav synth 0.5 whitenoise vol 0.2 : synth 2.5 sine 440 vol 0.5;"
                     "lame --quiet " +
                     options + " in.wav out.mp3; cat out.mp3");
    }

    static QByteArray junk(int size)
    {
        QRandomGenerator random(1);
        QByteArray bytes(size, '\0');
        std::ranges::generate(bytes, [&] { return static_cast<char>(random.generate()); });
        return bytes;
    }

    static QByteArray id3(const QByteArray& body)
    {
        QByteArray tag("ID3\3\0\0", 6);
        for (const int shift : {21, 14, 7, 0})
            tag += static_cast<char>(body.size() >> shift & 0x7f);
        return tag + body;
    }

    /// Each channel in turn has a tone. Without a mask it is a plain WAV file.
    static QByteArray channelsInTurn(int channels, std::optional<quint32> mask)
    {
        const auto number = [](auto value) {
            const auto little = qToLittleEndian(value);
            return QByteArray(reinterpret_cast<const char*>(&little), sizeof little);
        };
        const auto chunk = [&](const char* name, const QByteArray& body) {
            return name + number(static_cast<quint32>(body.size())) + body;
        };
        QByteArray format = number(quint16(mask ? 0xfffe : 1)) + number(quint16(channels)) + number(rate) +
                            number(rate * channels * 2) + number(quint16(channels * 2)) + number(quint16{16});
        if (mask)
            format += number(quint16{22}) + number(quint16{16}) + number(*mask) +
                      QByteArray::fromHex("0100000000001000800000aa00389b71");
        QByteArray data(qsizetype{2} * channels * channels * slotFrames, '\0');
        // Low, since encoders keep only that of the channel for low frequencies.
        for (qsizetype frame = 0; frame < qsizetype{channels} * slotFrames; ++frame)
            qToLittleEndian(static_cast<qint16>(12'000 * std::sin(frame * 0.01)),
                            data.data() + 2 * (frame * channels + frame / slotFrames));
        return chunk("RIFF", "WAVE" + chunk("fmt ", format) + chunk("data", data));
    }

    /// For each turn, whether it sounds on the left, on the right or in the middle.
    static QString sidesOf(const Samples& stereo)
    {
        QString sides;
        for (std::size_t start = 0; 2 * (start + slotFrames) <= stereo.values.size(); start += slotFrames) {
            std::array<float, 2> peaks{};
            for (std::size_t at = 2 * start + slotFrames / 2; at < 2 * start + 3 * slotFrames / 2; ++at)
                peaks.at(at % 2) = std::max(peaks.at(at % 2), stereo.values[at]);
            const auto [left, right] = peaks;
            sides += std::max(left, right) < 0.15    ? '-'
                     : std::abs(left - right) < 0.02 ? 'M'
                     : right < 0.02                  ? 'L'
                     : left < 0.02                   ? 'R'
                                                     : '?';
        }
        return sides;
    }

private Q_SLOTS:
    void anMp3WithNoHeaderPlaysWhole()
    {
        for (const QString options : {"-t -V 2", "-t --abr 96", "-t -V 5 --resample 22.05", "-t -V 5 -m m"}) {
            const double seconds = imported("Tune.mp3", mp3(options)).seconds();
            // With no header, the encoder's delay and padding stay.
            QVERIFY2(seconds >= 3 && seconds < 3.1, qPrintable(options + ": " + QString::number(seconds)));
        }
    }

    void tagsAndJunkRoundAnMp3ChangeNothing_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::newRow("zeros") << QByteArray(417, '\0') << QByteArray(417, '\0');
        QTest::newRow("many zeros") << QByteArray(3'000'000, '\0') << QByteArray();
        QTest::newRow("text") << QByteArray("ICY 200 OK\r\n\r\n") << QByteArray("TAG").leftJustified(128, 'a');
        QTest::newRow("junk") << junk(200'000) << junk(200'000);
        QTest::newRow("cut frame") << "\xff\xfb\x90\x64" + junk(100) << QByteArray();
        QTest::newRow("cover") << id3(junk(2'000'000)) << QByteArray();
        QTest::newRow("two tags, padded")
            << id3(junk(50)) + QByteArray(99, '\0') + id3(junk(50)) + junk(9) << QByteArray();
    }
    void tagsAndJunkRoundAnMp3ChangeNothing()
    {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        const QByteArray plain = mp3("-V 2");
        const Samples expected = imported("Plain.mp3", plain);
        QCOMPARE(expected.seconds(), 3.0);
        const Samples samples = imported("Tagged.mp3", before + plain + after);
        QCOMPARE(samples.seconds(), 3.0);
        QVERIFY(samples.values == expected.values);
    }

    void joinedFilesPlayWhole()
    {
        const QByteArray first = mp3("-V 2");
        for (const QByteArray& second : {id3(junk(500)) + first, mp3("-V 2 -m m --resample 32")}) {
            const double seconds = imported("Two.mp3", first + second).seconds();
            QVERIFY2(seconds >= 6 && seconds < 6.2, qPrintable(QString::number(seconds)));
        }
        QCOMPARE(imported("Two.ogg", shell("oggenc -Q -s 1 -o - in.wav; oggenc -Q -s 2 -o - in.wav")).seconds(), 6.0);
        QCOMPARE(imported("Two.opus", shell("opusenc --quiet in.wav -; opusenc --quiet in.wav -")).seconds(), 6.0);
    }

    void flacPlaysWholeWhateverItsHeaderSays()
    {
        const QString tone = "sox -R -n -r 48000 -c 1 -b 24 -e signed -t raw - synth 1 sine 440 vol 0.5 | flac -s "
                             "--force-raw-format --endian=little --sign=signed --channels=1 --bps=24 "
                             "--sample-rate=48000 -c - ";
        const QByteArray piped = shell(tone + "| cat");
        for (const QByteArray& file :
             {piped, id3(junk(300)) + piped + "TAG" + junk(125), shell(tone + "--ogg | cat")}) {
            const Sound sound = Brought(m_scratch.write("Tone.flac", file)).game.sounds.at(0);
            const Samples samples = must(samplesOf(sound));
            QCOMPARE(samples.seconds(), 1.0);
            QCOMPARE(sampleCount(sound), rate);
            QVERIFY(std::abs(std::ranges::max(samples.values) - 0.5) < 0.001);
        }
    }

    void wavAndOggWithNoKnownLengthPlayWhole()
    {
        QByteArray wav = shell("sox -n -r 48000 -c 1 -b 16 in.wav synth 1 sine 440; cat in.wav");
        for (const char filler : {'\0', '\xff'}) {
            wav.replace(4, 4, QByteArray(4, filler)).replace(40, 4, QByteArray(4, filler));
            QCOMPARE(imported("Piped.wav", wav).seconds(), 1.0);
        }
        QCOMPARE(imported("Tagged.ogg", shell("oggenc -Q -o - in.wav") + "TAG" + junk(125)).seconds(), 1.0);
    }

    void aLengthThatNoHeaderGivesIsStillLimited()
    {
        const QString flac = m_scratch.write(
            "Long.flac", shell("head -c 4808000 /dev/zero | flac -s --force-raw-format --endian=little --sign=signed "
                               "--channels=1 --bps=8 --sample-rate=8000 -c - | cat"));
        VERIFY_CONTAINS(refusalOf(flac), "limit of 600 seconds");
        VERIFY_CONTAINS(refusalOf(m_scratch.write("Long.mp3", mp3("-t -V 9").repeated(201))), "limit of 600 seconds");

        Game game;
        game.sounds.assign(900, {"Long", AssetFile::fromContent("long", "flac", must(readFile(flac)))});
        VERIFY_CONTAINS(describe(findDamagedMedia(game)).c_str(), "limit of 180000000 samples");
    }

    void junkAloneIsNoSound()
    {
        for (const QByteArray& file : {junk(3'000'000), QByteArray(5000, '\xff'), id3(junk(20)), QByteArray("fLaC")})
            VERIFY_CONTAINS(refusalOf(m_scratch.write("Junk.mp3", file)), "not a WAV, Ogg, FLAC or MP3");
    }

    void everyChannelSoundsOnItsOwnSide_data()
    {
        QTest::addColumn<QString>("suffix");
        QTest::addColumn<int>("mask");
        QTest::addColumn<QString>("sides");
        const std::map<int, const char*> usual{{0x7, "LRM"},     {0x33, "LRLR"},     {0x37, "LRMLR"},
                                               {0x3f, "LRMMLR"}, {0x70f, "LRMMMLR"}, {0x63f, "LRMMLRLR"}};
        for (const auto& [mask, sides] : usual) {
            QTest::addRow("plain wav %s", sides) << "wav" << 0 << sides;
            for (const char* suffix : {"wav", "flac", "ogg", "opus"})
                QTest::addRow("%s %s", suffix, sides) << suffix << mask << sides;
        }
        const std::map<int, const char*> others{{0xb, "LRM"},     {0x34, "MLR"},     {0x107, "LRMM"},
                                                {0x60b, "LRMLR"}, {0x707, "LRMMLR"}, {0x637, "LRMLRLR"}};
        for (const auto& [mask, sides] : others)
            for (const char* suffix : {"wav", "flac"})
                QTest::addRow("%s with mask %x", suffix, mask) << suffix << mask << sides;
    }
    void everyChannelSoundsOnItsOwnSide()
    {
        QFETCH(QString, suffix);
        QFETCH(int, mask);
        QFETCH(QString, sides);
        m_scratch.write("in.wav", channelsInTurn(static_cast<int>(sides.size()),
                                                 mask == 0 ? std::nullopt : std::optional<quint32>(mask)));
        // Each encoder puts the channels into the order of its own format.
        const std::map<QString, QString> encoders{{"wav", "cat in.wav"},
                                                  {"flac", "flac -s --channel-map=none -c in.wav"},
                                                  {"ogg", "oggenc -Q -q 8 -o - in.wav"},
                                                  {"opus", "opusenc --quiet in.wav -"}};
        const QString tag =
            suffix == "flac" ? QString(" -T WAVEFORMATEXTENSIBLE_CHANNEL_MASK=0x%1").arg(mask, 0, 16) : "";
        const bool isUsual = QByteArray(QTest::currentDataTag()).endsWith(sides.toLatin1());
        const QString path = m_scratch.write("Turns." + suffix, shell(encoders.at(suffix) + (isUsual ? "" : tag)));
        const Brought sound(path);
        QCOMPARE(sidesOf(must(samplesOf(sound.game.sounds.at(0)))), sides);
        QVERIFY(must(readAsset(path, RefKind::Sound)) == sound.game.sounds.at(0).file);
    }
};

BRICKLOOP_SUITE(SoundFilesTest)

} // namespace brickloop

#include "SoundFilesTest.moc"
