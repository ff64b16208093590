#pragma once

#include "editor/document/Document.h"
#include "gamecore/playback/Pacer.h"
#include "gamecore/playback/TimeMachine.h"
#include "player/runtime/FrameClock.h"
#include "player/runtime/Mixer.h"

#include <deque>

namespace brickloop {

/// A recorded play of the document's game. It follows edits, and never changes the document itself.
class PlayTest : public QObject {
    Q_OBJECT
public:
    enum class Mode {
        Paused,
        Live,
        /// Plays the recording, and pauses at its end.
        Watching,
    };

    struct FrameTimes {
        double interval = 0;
        int ticks = 0;
        /// In seconds: each phase of its ticks, then drawing.
        std::array<double, tickPhaseCount + 1> work{};
    };

    explicit PlayTest(Document& document);

    /// On the selected level, or watching a replay.
    Result<> start(const Replay* replay = nullptr);
    void stop();
    /// Null while nothing is being tested.
    const TimeMachine* machine() const { return m_machine ? &*m_machine : nullptr; }

    Mode mode() const { return m_mode; }
    void setMode(Mode mode);
    double speed = 1;
    std::function<Input(const Game&)> readInput;

    // Each of these pauses.
    void seek(int tick);
    void stepBack();
    void stepTick();
    void stepPhase();
    /// Goes to the tick and selects the rule, or says that there is none.
    void explainValue(const std::string& name, SpriteId sprite);
    void explainLoss(SpriteId sprite);

    /// Follows the sprite, and selects its placement or else its type.
    void watch(SpriteId sprite);
    /// Catches up with the document. While `followsEdits` is set, that happens with each change.
    void takeEdits();
    bool followsEdits = false;
    /// The run so far. There must be one.
    Replay recording(const std::string& name) { return m_machine->toReplay(name); }

    /// How far the moment to draw lies between the last two ticks.
    double blend() const { return m_mode == Mode::Paused || m_machine->isFinished() ? 1 : m_pacer.blend(); }
    /// Lets the last explosions play out.
    double secondsSinceEnd() const { return m_secondsSinceEnd; }
    const std::deque<FrameTimes>& frames() const { return m_frames; }
    /// The answer to “Why?”, which outlasts single steps; or else why the last edit could not be taken.
    const QString& notice() const { return m_answer.isEmpty() ? m_refusal : m_answer; }

Q_SIGNALS:
    /// There is something new to draw.
    void moved();
    /// It started, stopped, paused or went on.
    void modeChanged();
    /// The last moment to take the recording.
    void stopping();

private:
    void runFrame(double seconds);
    /// Pauses, does it, and starts any work that it leaves.
    void whilePaused(const std::function<void(TimeMachine&)>& act);
    void work();
    void sound(const Events& events);
    void explain(const std::optional<Cause>& cause, const QString& what, const QString& otherwise);

    Document& m_document;
    std::optional<TimeMachine> m_machine;
    /// The game that was last offered to the machine.
    Game m_taken;
    Mode m_mode = Mode::Paused;
    Pacer m_pacer;
    FrameClock m_clock;
    QTimer m_working;
    Mixer m_mixer;
    double m_secondsSinceEnd = 0;
    std::deque<FrameTimes> m_frames;
    QString m_answer;
    QString m_refusal;
};

} // namespace brickloop
