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

    /// On the selected level, or watching a replay.
    Result<> start(const Replay* replay = nullptr);
    void stop();
    /// Without one, each play-test gets a new seed.
    std::optional<int> keptSeed;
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
    /// Selects a rule or an action of the game being played, says it under the game, and follows the sprite if any.
    void showRule(const Location& place, SpriteId sprite);

    /// Follows the sprite, and selects its placement or else its type.
    void watch(SpriteId sprite);
    /// Catches up with the document. That happens with each change while `followsEdits` is set or rules are edited.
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
    /// From a step through the rules phase or a breakpoint, until play goes on.
    bool showsEvents() const { return m_showsEvents; }
    /// True while `moved` tells only of work on the trail or the future, with the moment shown as it was.
    bool isOnlyWorking() const { return m_isOnlyWorking; }

Q_SIGNALS:
    /// There is something new to draw.
    void moved();
    /// It started, stopped, paused or went on.
    void modeChanged();
    /// It stopped within a tick or at a breakpoint, where the loop and the tick's events tell what happens.
    void lookedIntoTick();
    /// The last moment to take the recording.
    void stopping();

private:
    void runFrame(double seconds);
    /// Pauses, does it, and starts any work that it leaves.
    void whilePaused(const std::function<void(TimeMachine&)>& act);
    void work();
    void sound(const Events& events);
    /// Pauses if a rule with a breakpoint fired in the tick shown.
    bool stopAtBreakpoint();
    void explain(const Cause& cause, const QString& what);
    /// Says the place under a heading, and selects it.
    void answer(const QString& heading, const Location& place);
    /// Whether places in the game being played are those of the document.
    bool playsDocument() const { return m_refusal.isEmpty() && m_taken == m_document.game(); }
    /// Call it whenever the moment shown, the game or the mode has changed.
    void publishStatus();
    QString statusOf(const Location& rule);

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
    bool m_showsEvents = false;
    bool m_isOnlyWorking = false;
    /// Of the moment shown, once a status was asked for.
    std::optional<RuleReport> m_report;
};

} // namespace brickloop
