#pragma once

#include "gamecore/model/Asset.h"

#include <QObject>
#include <QTemporaryDir>
#include <QTimer>
#include <QUrl>

#include <deque>
#include <future>
class QSoundEffect;

namespace brickloop {

/// Plays a game's sounds through QSoundEffect. Plays overlap. With no sound card it stays silent and works on.
class Mixer : public QObject {
    Q_OBJECT

public:
    Mixer();
    ~Mixer() override;

    /// Returns at once: the sounds are made ready one by one on another thread, or when they are first played.
    /// Cheap for those that it holds already. One that cannot be decoded stays silent.
    void load(const std::vector<Sound>& sounds);
    /// By index into what was loaded.
    void play(int sound);
    /// Loops the named sound, or goes on looping it; an empty name is silence.
    void setMusic(const std::string& sound);
    void stopAll();
    /// From 0 to 1.
    void setVolumes(double effects, double music);
    /// The plays that have not ended, whether or not there is a sound card.
    int voiceCount() const { return static_cast<int>(m_voices.size()); }
    const std::string& music() const { return m_musicName; }
    double effectsVolume() const { return m_effectsVolume; }

private:
    struct DecodedSound {
        double seconds = 0;
        std::string wav;
        std::vector<float> peaks;
    };
    struct Loaded {
        Sound sound;
        /// Valid while the other thread works on it.
        std::shared_future<DecodedSound> decoding;
        bool isPrepared = false;
        /// 0 when it cannot be decoded.
        double seconds = 0;
        /// For each twentieth of a second: the highest sample from there to the end.
        std::vector<float> peaks;
        /// Keeps the sample in Qt's cache. Null when there is no sound card.
        std::shared_ptr<QSoundEffect> resident;
        /// Without the padding, which would be a gap in a loop. Written when it first plays as music.
        QUrl loop;
    };
    struct Voice;

    static DecodedSound decode(const Sound& sound);
    void prepare(Loaded& loaded);
    void prepareNext();
    /// Does nothing until the music has been prepared.
    void startMusic();
    // Headroom is reckoned at full volume, so that the volume changes no sound's share. A play cannot be turned down
    // once it has begun, since Qt has handed it to the sound server by then.
    /// The amplitude that the voices and the music leave unused.
    double headroom() const;
    /// Ends the oldest audible voices until the headroom is at least `peak`.
    void makeHeadroom(double peak);
    /// May end older voices, if the new one would otherwise hardly be heard.
    double gainForNewVoice(double peak);
    /// Empty when the file cannot be written.
    QUrl writeTemporary(const std::string& wav);

    QTemporaryDir m_folder;
    std::vector<Loaded> m_sounds;
    QTimer m_preparing;
    std::deque<std::unique_ptr<Voice>> m_voices;
    std::unique_ptr<QSoundEffect> m_music;
    std::string m_musicName;
    double m_musicPeak = 0;
    double m_musicGain = 1;
    double m_effectsVolume = 1;
    double m_musicVolume = 1;
};

} // namespace brickloop
