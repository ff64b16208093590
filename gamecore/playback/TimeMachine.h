#pragma once

#include "gamecore/playback/Trail.h"

#include <functional>

namespace brickloop {

/// A recorded play that can be rewound, stepped through, questioned, and played again under a changed game.
/// "Tick n" is the World after n fixed steps. It has no clock: let a Pacer say how often to call `advance`, and call
/// `work` between frames while `hasWork`.
class TimeMachine {
public:
    static constexpr std::size_t defaultBytes = std::size_t{128} << 20U;
    /// A trail goes this far beyond the recording, as if the last input were held.
    static constexpr int foreseenTicks = 3 * ticksPerSecond;

    /// At tick 0, with nothing recorded. `mostBytes` caps the history.
    static Result<TimeMachine> begin(std::shared_ptr<const Program> program, const Start& start,
                                     std::size_t mostBytes = defaultBytes);
    /// At tick 0, with the replay's input as the recording.
    static Result<TimeMachine> fromReplay(std::shared_ptr<const Program> program, const Replay& replay,
                                          std::size_t mostBytes = defaultBytes);

    // The moment shown.

    /// These two always belong together, so draw with them rather than with the Program last given.
    const Program& program() const { return *m_shown->program; }
    const World& world() const { return m_shown->world; }
    /// Of the tick that led to `world()`, as far as that has run.
    const Trace& trace() const { return m_shown->trace; }
    /// The last whole tick.
    int tick() const { return world().ticks - (m_shown->stepper ? 1 : 0); }
    /// Nothing between ticks, where the next is TickPhase::Input.
    std::optional<TickPhase> nextPhase() const;

    // Playing.

    /// Runs one tick, or the rest of one, and returns its sounds. Where the recording goes on, that supplies the
    /// input; at its end `live` does, and is recorded. `afterPhase` is called as each phase ends, so that it can
    /// time them. Does nothing while `isFinished` or not `isReady`.
    Events advance(const Input& live, const std::function<void(TickPhase)>& afterPhase = {});
    /// The same for one phase only. `live` counts only for a tick's first.
    Events stepPhase(const Input& live);
    /// The game is over at this moment, or the history has no room for another tick.
    bool isFinished() const;
    /// Forgets the recording after this moment, so that live input takes over.
    void resume();

    // Seeking.

    /// The recording's last tick. A changed game may end before the recorded input does; that input is kept.
    int lastTick() const;
    /// Goes to any tick from 0 to the last. A tick that `work` has not reached yet is shown once it has.
    void seek(int tick);
    /// One tick, or within a tick to its start.
    void stepBack() { seek(m_shown->stepper ? m_wanted : std::min(m_wanted, lastTick()) - 1); }
    /// None for a tick that `work` has not come to yet.
    Marks marksAt(int tick) const;

    // Changing the game.

    /// Starts to play the recorded input again under a changed game, which `work` carries on. The old game stays on
    /// show until the new one has come to the same tick. Fails, changing nothing, when the starting level or an
    /// overridden variable is gone.
    Result<> setProgram(std::shared_ptr<const Program> changed);
    /// Whether the moment shown is the one asked for, under the Program last given. While it is not, nothing plays,
    /// and questions get no answer.
    bool isReady() const;
    bool hasWork() const;
    /// Works on the recording and the trail tick by tick, until all is done or `hasTime` returns false.
    void work(const std::function<bool()>& hasTime = [] { return true; });

    // The trail.

    /// Follows a sprite of this run, through edits too; 0 follows none. The trail takes `work`.
    void follow(SpriteId sprite);
    /// The followed sprite's id, which an edit may change. 0 while not `isReady`, or when the run has no such sprite.
    SpriteId followed() const;
    /// Its past and future under the Program last given, as far as `work` has come.
    std::span<const Trail::Point> trail() const;

    // Looking back, for the questions in Why.h and WhyNot.h. None of it moves the moment shown.

    const Start& start() const { return m_start; }
    /// Under the Program last given.
    const History& history() const { return m_history; }
    /// Plays some ticks of the history again, and hands over the World and the trace of each. The last may be the
    /// one under way, which then runs as far as it has. Returns the work that it took, in steps of the tick's budget.
    std::int64_t retrace(int first, int last, const Trace::Detail& detail,
                         const std::function<void(const World&, const Trace&)>& visit) const;
    /// At a tick of the history.
    RuleTallies talliesAt(int tick) const;
    /// The type that a sprite has at the moment shown, or had when it went. -1 for one that the run never had.
    int typeOf(SpriteId sprite) const;
    /// The sprites that were destroyed since this level was entered, the latest first.
    std::vector<SpriteId> vanished() const;
    /// The sprite must be one that a call above named. Its life covers the whole recording, the future too.
    const Life& life(SpriteId sprite) const { return m_history.life(sprite); }

    /// The whole recording and its outcome. Finishes the `work` first.
    Replay toReplay(const std::string& name);
    /// The memory of the history and the recorded input.
    std::size_t bytes() const { return m_history.bytes() + m_inputs.capacity() * sizeof(Input); }

private:
    /// On the heap, because the stepper refers to the rest.
    struct Moment {
        std::shared_ptr<const Program> program;
        World world;
        Trace trace;
        std::optional<Stepper> stepper;
    };

    TimeMachine(std::unique_ptr<Moment> first, const Start& start, Events events, std::size_t mostBytes);

    Input inputOf(int tick) const;
    /// Plays up to a tick from the nearest checkpoint, or from `known` if that is nearer.
    std::unique_ptr<Moment> momentAt(int tick, const World* known = nullptr) const;
    void remember(const World& world, const Trace& trace);
    void showWanted();
    bool isHistoryBehind() const;
    /// The tick that the trail needs next, if any.
    std::optional<int> trailWork() const;
    /// Takes `m_workWorld` one step towards a tick.
    void workToward(int tick);

    std::shared_ptr<const Program> m_program;
    Start m_start;
    std::size_t m_mostBytes;
    /// The one at n leads from tick n to the next.
    std::vector<Input> m_inputs;
    History m_history;
    bool m_historyEndsGame = false;
    std::unique_ptr<Moment> m_shown;
    /// `m_shown` is from before the last change of Program.
    bool m_isShownStale = false;
    int m_wanted = 0;
    Events m_startEvents;
    std::optional<Trail> m_trail;
    /// The World that `work` steps, apart from the one shown.
    std::optional<World> m_workWorld;
};

} // namespace brickloop
