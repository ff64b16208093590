#pragma once

#include "editor/document/Document.h"
#include "gamecore/playback/Pacer.h"
#include "gamecore/playback/Why.h"
#include "gamecore/playback/WhyNot.h"
#include "player/runtime/FrameClock.h"
#include "player/runtime/Mixer.h"

#include <deque>

namespace brickloop {

/// A recorded play of the document's game. It follows edits, and never changes the game itself. It pauses at the
/// document's breakpoints, and while paused gives the document the status of each rule.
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

    /// Plays the selected level live, or watches a replay.
    Result<> start(const Replay* replay = nullptr);
    void stop();
    /// When this is empty, each play-test gets a new seed.
    std::optional<int> keptSeed;
    /// Null while nothing is being tested.
    const TimeMachine* machine() const { return m_machine ? &*m_machine : nullptr; }

    Mode mode() const { return m_mode; }
    void setMode(Mode mode);
    /// Seconds of game time for each real one.
    double speed = 1;
    std::function<Input(const Game&)> readInput;

    // Each of these pauses.
    void seek(int tick);
    void stepBack();
    void stepTick();
    void stepPhase();
    /// These two answer “Why?”: they go to the tick of the cause and select its rule, or say that there is none.
    void explainValue(const std::string& name, SpriteId sprite);
    void explainDestruction(SpriteId sprite);
    /// Selects a rule or an action of the game being played, describes it in the notice, and follows the sprite if any.
    void showRule(const Location& place, SpriteId sprite);

    /// Follows the sprite, and selects its placement or else its type.
    void followSprite(SpriteId sprite);
    /// Plays the recording again with the document's game. This happens by itself after each change while
    /// `followsEdits` is set or the rule editor shows.
    void applyEdits();
    bool followsEdits = false;
    /// The run so far. There must be a play-test.
    Replay recording(const std::string& name) { return m_machine->toReplay(name); }

    /// How far the moment to draw lies between the last two ticks.
    double blend() const { return m_mode == Mode::Paused || m_machine->isFinished() ? 1 : m_pacer.blend(); }
    /// Drawing goes on after the game has ended, so that the last explosions play out.
    double secondsSinceEnd() const { return m_secondsSinceEnd; }
    const std::deque<FrameTimes>& frames() const { return m_frames; }
    /// The answer to “Why?”, which outlasts single steps; or else why the last edit could not be applied.
    const QString& notice() const { return m_answer.isEmpty() ? m_editError : m_answer; }
    /// True from a step through the rules phase, or a breakpoint, until play goes on.
    bool showsEvents() const { return m_showsEvents; }
    /// True during a `moved` that reports only progress on the trail or the future: the moment shown is the same.
    bool isBackgroundUpdate() const { return m_isBackgroundUpdate; }

Q_SIGNALS:
    /// There is something new to draw.
    void moved();
    /// It started, stopped, paused or went on.
    void modeChanged();
    /// It stopped within a tick or at a breakpoint, where the loop and the tick's events tell what happens.
    void pausedWithinTick();
    /// It is about to stop, and `recording` can still be called.
    void stopping();

private:
    void runFrame(double seconds);
    /// Afterwards it starts any background work that `act` has left, and reports the change.
    void pauseAndRun(const std::function<void(TimeMachine&)>& act);
    /// Gives the time machine a slice of time to replay the past or to work out the trail.
    void doBackgroundWork();
    void playSounds(const Events& events);
    /// Pauses if a rule with a breakpoint fired in the tick shown.
    bool stopAtBreakpoint();
    void explain(const Cause& cause, const QString& what);
    /// Makes the heading and the block at that place the notice, and selects the block.
    void showAnswer(const QString& heading, const Location& place);
    /// Whether places in the game being played are those of the document.
    bool matchesDocument() const { return m_editError.isEmpty() && m_appliedGame == m_document.game(); }
    /// Call it whenever the moment shown, the game or the mode has changed.
    void publishStatus();
    QString statusOf(const Location& rule);

    Document& m_document;
    std::optional<TimeMachine> m_machine;
    /// The game as `applyEdits` last saw it. The machine still plays an older one if `m_editError` is set.
    Game m_appliedGame;
    Mode m_mode = Mode::Paused;
    Pacer m_pacer;
    FrameClock m_clock;
    QTimer m_workTimer;
    Mixer m_mixer;
    double m_secondsSinceEnd = 0;
    std::deque<FrameTimes> m_frames;
    QString m_answer;
    QString m_editError;
    bool m_showsEvents = false;
    bool m_isBackgroundUpdate = false;
    /// For the moment shown. It is made when a rule's status is first asked for.
    std::optional<RuleReport> m_report;
};

} // namespace brickloop
