#include "player/runtime/Mixer.h"

#include "gamecore/base/Hash.h"
#include "gamecore/model/Game.h"
#include "gamecore/storage/Files.h"
#include "gamecore/storage/Media.h"

#include <QAudioDevice>
#include <QElapsedTimer>
#include <QMediaDevices>
#include <QSoundEffect>

namespace brickloop {

namespace {

constexpr std::size_t mostVoices = 24;
/// QSoundEffect loses the last eighth of a second, which is all of a short blip.
constexpr double paddingSeconds = 0.3;
/// About how long a play takes to begin.
constexpr double latencySeconds = 0.1;
constexpr int peaksPerSecond = 20;
/// Below full scale, because resampling overshoots.
constexpr double ceilingOfMix = 0.9;
constexpr double ceilingOfMusic = 0.5;

} // namespace

struct Mixer::Voice {
    std::optional<QSoundEffect> effect;
    QTimer end;
    std::vector<float> peaks;
    double gain = 1;
    QElapsedTimer age;

    /// The highest sample that is still to be played, before the gain.
    double peak() const
    {
        const double played = std::max(0.0, static_cast<double>(age.elapsed()) / 1000 - latencySeconds);
        const auto step = static_cast<std::size_t>(played * peaksPerSecond);
        return step < peaks.size() ? peaks[step] : 0;
    }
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

Mixer::DecodedSound Mixer::decode(const Sound& sound)
{
    Result<Samples> samples = samplesOf(sound);
    if (!samples)
        return {};
    samples->values.resize(samples->values.size() +
                           static_cast<std::size_t>(paddingSeconds * samples->rate) * samples->channels);
    const std::size_t stride = std::max(1, samples->rate * samples->channels / peaksPerSecond);
    std::vector<float> peaks(samples->values.size() / stride + 1);
    float peak = 0;
    for (std::size_t index = samples->values.size(); index-- > 0;)
        peaks[index / stride] = peak = std::clamp(std::abs(samples->values[index]), peak, 1.0F);
    return {samples->seconds(), encodeWav(*samples), peaks};
}

void Mixer::prepare(Loaded& loaded)
{
    if (std::exchange(loaded.isPrepared, true))
        return;
    const DecodedSound decoded =
        loaded.decoding.valid() ? std::exchange(loaded.decoding, {}).get() : decode(loaded.sound);
    loaded.seconds = decoded.seconds;
    loaded.peaks = decoded.peaks;
    // With no sound card, Qt would print a warning for every play.
    if (decoded.seconds == 0 || QMediaDevices::audioOutputs().isEmpty())
        return;
    loaded.resident = std::make_shared<QSoundEffect>();
    loaded.resident->setSource(writeTemporary(decoded.wav));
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

void Mixer::load(const std::vector<Sound>& sounds)
{
    std::vector<Loaded> all;
    for (const Sound& sound : sounds) {
        const auto known = std::ranges::find(m_sounds, sound, &Loaded::sound);
        all.push_back(known == m_sounds.end() ? Loaded{sound} : *known);
    }
    m_sounds = std::move(all);
    // Decoding waits until the first frame has been shown.
    constexpr int headStartMilliseconds = 50;
    if (!m_preparing.isActive())
        m_preparing.start(headStartMilliseconds);
}

void Mixer::play(int sound)
{
    if (sound < 0 || sound >= std::ssize(m_sounds) || m_effectsVolume == 0)
        return;
    Loaded& loaded = m_sounds[sound];
    prepare(loaded);
    startMusic();
    if (loaded.seconds == 0)
        return;
    if (m_voices.size() == mostVoices)
        m_voices.pop_front();
    const double gain = gainForNewVoice(loaded.peaks.front());
    Voice* voice = m_voices.emplace_back(std::make_unique<Voice>()).get();
    voice->peaks = loaded.peaks;
    voice->gain = gain;
    voice->age.start();
    if (loaded.resident) {
        // A reused QSoundEffect garbles after a few plays. One whose sample is still loading starts when that is done.
        QSoundEffect& effect = voice->effect.emplace();
        effect.setSource(loaded.resident->source());
        effect.setVolume(static_cast<float>(gain * m_effectsVolume));
        effect.play();
    }
    // The end is timed, because an effect whose device has gone plays for ever.
    voice->end.setSingleShot(true);
    voice->end.start(qRound((loaded.seconds + paddingSeconds) * 1000));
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
    m_musicPeak = found->peaks.front();
    m_musicGain = ceilingOfMusic / std::max(m_musicPeak, ceilingOfMusic);
    m_music = std::make_unique<QSoundEffect>();
    if (found->loop.isEmpty())
        found->loop = writeTemporary(encodeWav(*samplesOf(found->sound)));
    m_music->setSource(found->loop);
    m_music->setLoopCount(QSoundEffect::Infinite);
    makeHeadroom(0);
    m_music->setVolume(static_cast<float>(m_musicGain * m_musicVolume));
    m_music->play();
}

void Mixer::stopAll()
{
    setMusic("");
    m_voices.clear();
}

void Mixer::setVolumes(double effects, double music)
{
    if (effects == m_effectsVolume && music == m_musicVolume)
        return;
    m_effectsVolume = effects;
    m_musicVolume = music;
    for (const auto& voice : m_voices)
        if (voice->effect)
            voice->effect->setVolume(static_cast<float>(voice->gain * effects));
    if (m_music)
        m_music->setVolume(static_cast<float>(m_musicGain * music));
}

double Mixer::headroom() const
{
    double left = ceilingOfMix - (m_music ? m_musicPeak * m_musicGain : 0);
    for (const auto& voice : m_voices)
        left -= voice->peak() * voice->gain;
    return left;
}

void Mixer::makeHeadroom(double peak)
{
    for (auto voice = m_voices.begin(); voice != m_voices.end() && headroom() < peak;)
        voice = (*voice)->peak() > 0 ? m_voices.erase(voice) : std::next(voice);
}

double Mixer::gainForNewVoice(double peak)
{
    constexpr double leastGain = 0.2;
    // The rest is left for later voices.
    constexpr double shareOfHeadroom = 0.65;
    makeHeadroom(leastGain * peak);
    double wanted = peak;
    for (const auto& voice : m_voices)
        wanted += voice->peak();
    // At most the gain that all voices would get if turned down alike. A louder one would stand out.
    const double gain =
        std::min(shareOfHeadroom * headroom() / std::max(peak, 1e-6), ceilingOfMix / std::max(wanted, 1e-6));
    return std::clamp(gain, leastGain, 1.0);
}

} // namespace brickloop
