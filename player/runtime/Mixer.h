#pragma once

#include "gamecore/model/Asset.h"

#include <QObject>
#include <QTemporaryDir>
#include <QUrl>

#include <deque>
#include <map>
class QSoundEffect;

namespace brickloop {

/// Plays a game's sounds through QSoundEffect. Plays overlap. With no sound card it stays silent and works on.
class Mixer : public QObject {
    Q_OBJECT

public:
    Mixer();
    ~Mixer() override;

    /// Returns when the sounds are ready to play at once. Cheap for those that it holds already. One that cannot be
    /// decoded stays silent.
    void load(const std::vector<Sound>& sounds);
    /// By index into what was loaded.
    void play(int sound);
    /// Loops the named sound, or goes on looping it; an empty name is silence.
    void setMusic(const std::string& sound);
    void stopAll();
    /// From 0 to 1.
    void setVolume(double volume);
    int voiceCount() const { return static_cast<int>(m_voices.size()); }

private:
    struct Loaded {
        Sound sound;
        double seconds = 0;
        /// Keeps the sample in Qt's cache.
        std::shared_ptr<QSoundEffect> resident;
    };

    Loaded prepare(const Sound& sound);
    /// Empty when the file cannot be written.
    QUrl writeTemporary(const std::string& wav);

    QTemporaryDir m_folder;
    std::vector<Loaded> m_sounds;
    std::deque<std::unique_ptr<QSoundEffect>> m_voices;
    std::unique_ptr<QSoundEffect> m_music;
    std::string m_musicName;
    float m_volume = 1;
};

} // namespace brickloop
