#include "player/runtime/Mixer.h"

#include "gamecore/base/Hash.h"
#include "gamecore/model/Game.h"
#include "gamecore/storage/Files.h"
#include "gamecore/storage/Media.h"

#include <QAudioDevice>
#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QMediaDevices>
#include <QSoundEffect>
#include <QThread>

namespace brickloop {

namespace {

constexpr std::size_t mostVoices = 24;
/// QSoundEffect loses the last eighth of a second, which is all of a short blip.
constexpr double paddingSeconds = 0.3;

} // namespace

struct Mixer::Voice {
    std::optional<QSoundEffect> effect;
    QTimer end;
};

Mixer::Mixer()
{
    connect(&m_preparing, &QTimer::timeout, this, &Mixer::prepareNext);
}

Mixer::~Mixer()
{
    stopAll();
}

QUrl Mixer::writeTemporary(const std::string& wav)
{
    // Qt caches samples by URL, so the name must change with the content.
    Hash hash;
    hash.add(wav);
    const QString path = m_folder.filePath(QString::fromStdString(hash.hex()) + ".wav");
    return m_folder.isValid() && (QFile::exists(path) || writeFile(path, wav)) ? QUrl::fromLocalFile(path) : QUrl();
}

Mixer::Padded Mixer::decode(const Sound& sound)
{
    Result<Samples> samples = samplesOf(sound);
    if (!samples)
        return {};
    samples->values.resize(samples->values.size() +
                           static_cast<std::size_t>(paddingSeconds * samples->rate) * samples->channels);
    return {samples->seconds(), encodeWav(*samples)};
}

void Mixer::prepare(Loaded& loaded)
{
    if (std::exchange(loaded.isPrepared, true))
        return;
    const Padded padded = loaded.decoding.valid() ? std::exchange(loaded.decoding, {}).get() : decode(loaded.sound);
    loaded.seconds = padded.seconds;
    // With no sound card, Qt would print a warning for every play.
    if (padded.seconds == 0 || QMediaDevices::audioOutputs().isEmpty())
        return;
    loaded.resident = std::make_shared<QSoundEffect>();
    loaded.resident->setSource(writeTemporary(padded.wav));
}

void Mixer::prepareNext()
{
    constexpr int pollMilliseconds = 10;
    m_preparing.start(pollMilliseconds);
    for (Loaded& loaded : m_sounds) {
        if (loaded.isPrepared)
            continue;
        if (!loaded.decoding.valid())
            loaded.decoding = std::async(std::launch::async, decode, loaded.sound);
        if (loaded.decoding.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
            return;
        prepare(loaded);
        startMusic();
    }
    m_preparing.stop();
}

void Mixer::makeReady(Loaded& loaded)
{
    prepare(loaded);
    startMusic();
    // Samples load on a thread of Qt's, which reports to the effects by posted events.
    const std::shared_ptr<QSoundEffect> resident = loaded.resident;
    for (const QDeadlineTimer patience(2000);
         resident && resident->status() == QSoundEffect::Loading && !patience.hasExpired();) {
        QThread::usleep(500);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::MetaCall);
    }
}

void Mixer::load(const std::vector<Sound>& sounds)
{
    std::vector<Loaded> all;
    for (const Sound& sound : sounds) {
        const auto known = std::ranges::find(m_sounds, sound, &Loaded::sound);
        all.push_back(known == m_sounds.end() ? Loaded{sound} : *known);
    }
    m_sounds = std::move(all);
    // The first frame goes first.
    constexpr int headStartMilliseconds = 50;
    if (!m_preparing.isActive())
        m_preparing.start(headStartMilliseconds);
}

void Mixer::play(int sound)
{
    if (sound < 0 || sound >= std::ssize(m_sounds) || m_volume == 0)
        return;
    makeReady(m_sounds[sound]);
    // Waiting delivers posted events, which may have loaded other sounds.
    if (sound >= std::ssize(m_sounds) || m_sounds[sound].seconds == 0)
        return;
    if (m_voices.size() == mostVoices)
        m_voices.pop_front();
    Voice* voice = m_voices.emplace_back(std::make_unique<Voice>()).get();
    if (const auto& resident = m_sounds[sound].resident) {
        // A reused QSoundEffect garbles after a few plays.
        QSoundEffect& effect = voice->effect.emplace();
        effect.setSource(resident->source());
        effect.setVolume(m_volume);
        effect.play();
    }
    // The end is timed, because an effect whose device has gone plays for ever.
    voice->end.setSingleShot(true);
    voice->end.start(qRound((m_sounds[sound].seconds + paddingSeconds) * 1000));
    connect(
        &voice->end, &QTimer::timeout, this,
        [this] { std::erase_if(m_voices, [](const auto& each) { return !each->end.isActive(); }); },
        Qt::QueuedConnection);
}

void Mixer::setMusic(const std::string& sound)
{
    if (std::exchange(m_musicName, sound) == sound)
        return;
    m_music.reset();
    startMusic();
}

void Mixer::startMusic()
{
    const auto found = std::ranges::find_if(
        m_sounds, [&](const Loaded& each) { return each.sound.name == m_musicName && each.resident; });
    if (m_music || found == m_sounds.end())
        return;
    m_music = std::make_unique<QSoundEffect>();
    if (found->loop.isEmpty())
        found->loop = writeTemporary(encodeWav(*samplesOf(found->sound)));
    m_music->setSource(found->loop);
    m_music->setLoopCount(QSoundEffect::Infinite);
    m_music->setVolume(m_volume);
    m_music->play();
}

void Mixer::stopAll()
{
    setMusic("");
    m_voices.clear();
}

void Mixer::setVolume(double volume)
{
    m_volume = static_cast<float>(volume);
    for (const auto& voice : m_voices)
        if (voice->effect)
            voice->effect->setVolume(m_volume);
    if (m_music)
        m_music->setVolume(m_volume);
}

} // namespace brickloop
