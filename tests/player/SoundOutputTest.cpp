#include "gamecore/geometry/PortableMath.h"
#include "gamecore/geometry/Vec2.h"
#include "gamecore/storage/Media.h"
#include "player/runtime/Mixer.h"
#include "tests/support/Suite.h"

#include <QProcess>
#include <QStandardPaths>
#include <QtEndian>

#include <numeric>

namespace brickloop {

/// Plays to a private PulseAudio server, and measures what a recorder there hears.
class SoundOutputTest : public QObject {
    Q_OBJECT

    static constexpr int rate = 48'000;
    static constexpr double loudness = 0.25;

    /// A stretch of sound between silences.
    struct Burst {
        double seconds = 0;
        /// In seconds of a tone at `loudness` with the same energy.
        double energy = 0;
    };

    static Sound tone(const std::string& name, double seconds, double pitch = 1000, double peak = loudness)
    {
        Samples samples{rate};
        for (int index = 0; index < seconds * rate; ++index)
            samples.values.push_back(static_cast<float>(peak * sinDegrees(360 * pitch * index / rate)));
        return {name, AssetFile::fromContent(name, "wav", encodeWav(samples))};
    }

    static std::vector<Burst> burstsIn(const QByteArray& recording)
    {
        constexpr int leastGap = rate / 500;
        std::vector<Burst> bursts;
        qsizetype start = 0;
        qsizetype lastLoud = -rate;
        for (qsizetype index = 0; index < recording.size() / 2; ++index) {
            const double value = qFromLittleEndian<qint16>(recording.constData() + 2 * index) / 32768.0;
            if (std::abs(value) < 0.005)
                continue;
            if (index - std::exchange(lastLoud, index) > leastGap) {
                start = index;
                bursts.emplace_back();
            }
            bursts.back().seconds = static_cast<double>(index - start) / rate;
            bursts.back().energy += value * value / (loudness * loudness / 2) / rate;
        }
        return bursts;
    }

    /// Runs the event loop until so much more has been recorded. The server's clock thus paces the test.
    void listen(double seconds)
    {
        const qint64 wanted = m_recorder.bytesAvailable() + 2 * std::lround(seconds * rate);
        QVERIFY(QTest::qWaitFor([&] { return m_recorder.bytesAvailable() >= wanted; }, 60'000));
    }

    std::vector<Burst> heardFrom(const Mixer& mixer)
    {
        const bool hasEnded = QTest::qWaitFor([&] { return mixer.voiceCount() == 0; }, 60'000);
        listen(0.3);
        return hasEnded ? burstsIn(m_recorder.readAll()) : std::vector<Burst>();
    }

    std::vector<double> samplesHeard()
    {
        const QByteArray bytes = m_recorder.readAll();
        std::vector<double> samples;
        for (qsizetype at = 0; at + 1 < bytes.size(); at += 2)
            samples.push_back(qFromLittleEndian<qint16>(bytes.constData() + at) / 32768.0);
        return samples;
    }

    /// The highest amplitude in any twentieth of a second, so that a gap in the recording does no harm.
    static double amplitudeAt(const std::vector<double>& samples, double pitch)
    {
        constexpr int window = rate / 20;
        double most = 0;
        for (int start = 0; start + window <= std::ssize(samples); start += window) {
            Vec2 sum;
            for (int index = 0; index < window; ++index)
                sum = sum + Vec2::fromAngle(360 * pitch * index / rate) * samples[start + index];
            most = std::max(most, 2 * sum.length() / window);
        }
        return most;
    }

    static double energyOf(const std::vector<Burst>& bursts)
    {
        return std::accumulate(bursts.begin(), bursts.end(), 0.0,
                               [](double sum, const Burst& burst) { return sum + burst.energy; });
    }

    QProcess m_server;
    QProcess m_recorder;

private Q_SLOTS:
    void initTestCase()
    {
        if (QStandardPaths::findExecutable("pulseaudio").isEmpty() || QStandardPaths::findExecutable("parec").isEmpty())
            QSKIP("pulseaudio and parec are not installed.");
        // The test program has pointed this at a socket in its own temporary home.
        const QString socket = qEnvironmentVariable("PULSE_SERVER").section(':', 1);
        qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        m_server.start("pulseaudio", {"-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no",
                                      "--realtime=no", "--high-priority=no", "--disable-shm", "-L",
                                      "module-null-sink sink_name=t rate=48000 norewinds=1", "-L",
                                      "module-native-protocol-unix auth-anonymous=1 socket=" + socket});
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(socket), 60'000);
        m_recorder.start("parec", {"-d", "t.monitor", "--raw", "--format=s16le", "--rate=48000", "--channels=1",
                                   "--latency-msec=10"});
        listen(0.2);
    }

    void cleanupTestCase()
    {
        for (QProcess* process : {&m_recorder, &m_server}) {
            process->terminate();
            process->waitForFinished();
        }
    }

    void shortSoundsAtTenASecondArriveWhole()
    {
        constexpr int plays = 80;
        constexpr double seconds = 0.03;
        Mixer mixer;
        mixer.load({tone("Blip", seconds)});
        QTimer beat;
        beat.setTimerType(Qt::PreciseTimer);
        int played = 0;
        connect(&beat, &QTimer::timeout, this, [&] {
            mixer.play(0);
            if (++played == plays)
                beat.stop();
        });
        beat.start(100);
        QTRY_COMPARE_WITH_TIMEOUT(played, plays, 120'000);
        const auto whole = std::ranges::count_if(heardFrom(mixer), [](const Burst& burst) {
            return std::abs(burst.seconds / seconds - 1) < 0.05 && std::abs(burst.energy / seconds - 1) < 0.05;
        });
        qInfo("%d of %d arrived whole.", static_cast<int>(whole), plays);
        QVERIFY(whole >= plays * 95 / 100);
    }

    void secondPlayOverlapsTheFirstRatherThanRestartingIt()
    {
        // Noise, because two plays of a tone could cancel each other.
        const Sound noise{
            "Hiss",
            {},
            Recipe{.wave = Recipe::Wave::Noise, .pitch = 4000, .sustain = 0.5, .decay = 0.5, .volume = 0.25}};
        Mixer mixer;
        mixer.load({noise});
        mixer.play(0);
        const double once = energyOf(heardFrom(mixer));
        mixer.play(0);
        listen(0.2);
        mixer.play(0);
        const double twice = energyOf(heardFrom(mixer));
        QVERIFY2(once > 0 && std::abs(twice / once - 2) < 0.2, qPrintable(QString::number(twice / once)));
    }

    void volumeScalesAndZeroSilences()
    {
        Mixer mixer;
        mixer.load({tone("Beep", 0.2)});
        for (const double volume : {0.5, 0.0}) {
            mixer.setVolumes(volume, 1);
            mixer.play(0);
            QVERIFY(std::abs(energyOf(heardFrom(mixer)) - 0.2 * volume * volume) < 0.005);
        }
    }

    void loudSoundsThatOverlapDoNotClip_data()
    {
        QTest::addColumn<bool>("isSquare");
        QTest::addColumn<double>("interval");
        QTest::newRow("a hum four times a second") << false << 0.25;
        QTest::newRow("a square wave ten times a second") << true << 0.1;
    }

    void loudSoundsThatOverlapDoNotClip()
    {
        QFETCH(const bool, isSquare);
        QFETCH(const double, interval);
        const Sound square{"Hum", {}, Recipe{.wave = Recipe::Wave::Square, .pitch = 100, .sustain = 1, .volume = 0.9}};
        Mixer mixer;
        mixer.load({isSquare ? square : tone("Hum", 0.9, 220, 0.9)});
        for (int play = 0; play < 12; ++play) {
            mixer.play(0);
            listen(interval);
        }
        QTRY_COMPARE_WITH_TIMEOUT(mixer.voiceCount(), 0, 60'000);
        const std::vector<double> heard = samplesHeard();
        const auto loud = std::ranges::count_if(heard, [](double value) { return std::abs(value) > 0.03; });
        const auto clipped = std::ranges::count_if(heard, [](double value) { return std::abs(value) > 0.997; });
        qInfo("%d of %d samples are at full scale.", static_cast<int>(clipped), static_cast<int>(loud));
        QVERIFY(loud > rate / 2 && clipped < loud / 100);
        listen(0.3);
        m_recorder.readAll();
    }

    void theLastOfManyLongLoudSoundsIsHeardAndSoIsMusic()
    {
        constexpr int count = 10;
        constexpr double full = 0.9;
        std::vector<Sound> sounds{tone("Tune", 1, 200, full)};
        for (int index = 1; index <= count; ++index)
            sounds.push_back(tone(fmt::format("Tone{}", index), 8, 200 + 200 * index, full));
        Mixer mixer;
        mixer.load(sounds);
        for (int index = 1; index <= count; ++index) {
            mixer.play(index);
            listen(0.1);
        }
        for (const auto& [pitch, least] : {std::pair(200 + 200 * count, 0.17), {200, 0.47}}) {
            mixer.setMusic(pitch == 200 ? "Tune" : "");
            listen(0.5);
            m_recorder.readAll();
            listen(0.5);
            const std::vector<double> heard = samplesHeard();
            QVERIFY(std::ranges::max(heard) < 0.95);
            QVERIFY2(amplitudeAt(heard, pitch) > least, qPrintable(QString::number(amplitudeAt(heard, pitch))));
        }
        mixer.stopAll();
        heardFrom(mixer);
    }

    void musicLoopsUntilItIsStopped()
    {
        Mixer mixer;
        mixer.load({tone("Tune", 0.25)});
        mixer.setMusic("Tune");
        listen(2);
        mixer.setMusic("");
        const std::vector<Burst> bursts = heardFrom(mixer);
        QVERIFY(energyOf(bursts) > 1.5);
        // A gap between passes would end a burst after each.
        QVERIFY(std::ranges::max(bursts, {}, &Burst::seconds).seconds > 0.7);
        QVERIFY(heardFrom(mixer).empty());
    }
};

BRICKLOOP_SUITE(SoundOutputTest)

} // namespace brickloop

#include "SoundOutputTest.moc"
