#include "editor/playtest/PlayTest.h"

#include "gamecore/base/Limits.h"
#include "gamecore/compile/Compile.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/storage/GameStore.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QRandomGenerator>
#include <QScopedValueRollback>

namespace brickloop {

namespace {

constexpr std::size_t keptFrames = 240;
constexpr double secondsPlayedAfterEnd = 2;
/// Few enough digits to read out.
constexpr int seedCount = 1'000'000;

void workForASlice(TimeMachine& machine)
{
    constexpr int sliceMilliseconds = 12;
    const QDeadlineTimer deadline(sliceMilliseconds, Qt::PreciseTimer);
    machine.work([&] { return !deadline.hasExpired(); });
}

} // namespace

PlayTest::PlayTest(Document& document) : m_document(document)
{
    connect(&m_clock, &FrameClock::frame, this, &PlayTest::runFrame);
    connect(&m_workTimer, &QTimer::timeout, this, &PlayTest::doBackgroundWork);
    connect(&document, &Document::wasReset, this, &PlayTest::stop);
    connect(&document, &Document::changed, this, [this] {
        if (followsEdits || m_document.selection().workspace == Workspace::Rules)
            applyEdits();
    });
}

Result<> PlayTest::start(const Replay* replay)
{
    const int seed = keptSeed.value_or(QRandomGenerator::global()->bounded(seedCount));
    Result<TimeMachine> machine =
        prepareToPlay(m_document.game()).and_then([&](const std::shared_ptr<const Program>& program) {
            return replay ? TimeMachine::fromReplay(program, *replay)
                          : TimeMachine::begin(program, {m_document.selection().level, seed});
        });
    if (!machine)
        return failure(machine.error());
    m_report.reset();
    m_machine = std::move(*machine);
    m_appliedGame = m_document.game();
    m_mixer.stopAll();
    m_mixer.load(m_appliedGame.sounds);
    m_frames.clear();
    m_editError.clear();
    m_mode = Mode::Paused;
    setMode(replay ? Mode::Watching : Mode::Live);
    stopAtBreakpoint();
    return {};
}

void PlayTest::stop()
{
    if (m_machine && m_machine->isReady())
        Q_EMIT stopping();
    m_clock.stop();
    m_workTimer.stop();
    m_mixer.stopAll();
    m_mixer.setMusic("");
    m_machine.reset();
    m_mode = Mode::Paused;
    m_showsEvents = false;
    publishStatus();
    Q_EMIT modeChanged();
}

void PlayTest::setMode(Mode mode)
{
    if (!m_machine || mode == m_mode)
        return;
    m_mode = mode;
    if (mode == Mode::Paused) {
        m_clock.stop();
        m_mixer.setMusic("");
        m_workTimer.start(0);
    } else {
        m_answer.clear();
        m_showsEvents = false;
        m_secondsSinceEnd = 0;
        m_pacer = {};
        m_mixer.load(m_machine->program().game.sounds);
        if (mode == Mode::Watching && m_machine->tick() >= m_machine->lastTick())
            m_machine->seek(0);
        m_clock.start(1 / screenRate());
    }
    publishStatus();
    Q_EMIT modeChanged();
    Q_EMIT moved();
}

void PlayTest::playSounds(const Events& events)
{
    for (const int index : events.sounds)
        m_mixer.play(index);
}

void PlayTest::runFrame(double seconds)
{
    if (!m_machine->isReady()) {
        doBackgroundWork();
        return;
    }
    if (m_mode == Mode::Live && m_machine->tick() < m_machine->lastTick())
        m_machine->resume();
    FrameTimes times{seconds};
    QElapsedTimer stopwatch;
    const auto recordTime = [&](std::size_t workKind) {
        times.work.at(workKind) += static_cast<double>(stopwatch.nsecsElapsed()) / 1e9;
        stopwatch.start();
    };
    const auto hasEnded = [&] {
        return m_machine->isFinished() || (m_mode == Mode::Watching && m_machine->tick() >= m_machine->lastTick());
    };
    stopwatch.start();
    const int due = m_pacer.plan(seconds * speed).count;
    for (std::int64_t steps = 0; times.ticks < due && !hasEnded() && steps < limits::catchUpSteps; ++times.ticks) {
        const Events events = m_machine->advance(readInput(m_machine->program().game),
                                                 [&](TickPhase phase) { recordTime(static_cast<std::size_t>(phase)); });
        playSounds(events);
        m_pacer.freeze(events.freeze);
        if (stopAtBreakpoint())
            return;
        steps += events.steps;
        stopwatch.start();
    }
    m_mixer.setMusic(hasEnded() ? "" : m_machine->program().game.levels[m_machine->world().level]->music);
    m_secondsSinceEnd += m_machine->isFinished() ? seconds * speed : 0;
    Q_EMIT moved();
    recordTime(tickPhaseCount);
    // The frames after the end run no ticks, and would push the game's own out of the graph.
    if (m_secondsSinceEnd == 0)
        m_frames.push_back(times);
    if (m_frames.size() > keptFrames)
        m_frames.pop_front();
    const bool hasFault = !m_machine->world().fault.empty();
    if (hasFault || (hasEnded() && (!m_machine->isFinished() || m_secondsSinceEnd > secondsPlayedAfterEnd)))
        setMode(Mode::Paused);
    if (const Location* place = m_machine->trace().fault; hasFault && place && matchesDocument())
        m_document.select([&](Selection& selection) { selection.goTo(m_document.game(), *place); });
}

bool PlayTest::stopAtBreakpoint()
{
    const std::vector<Trace::Run>& runs = m_machine->trace().runs;
    const auto found = std::ranges::find_if(runs, [&](const Trace::Run& run) {
        return run.fired > 0 && m_document.hasBreakpoint(run.rule->trigger.where);
    });
    if (found == runs.end() || !matchesDocument())
        return false;
    const Trace::Run hit = *found;
    m_showsEvents = true;
    pauseAndRun([&](TimeMachine& machine) {
        if (hit.first.id != 0)
            machine.follow(hit.first.id);
        const QString tick = QString::number(machine.tick());
        showAnswer(hit.first.id == 0 ? tr("Tick %1: a rule with a breakpoint fired.").arg(tick)
                                     : tr("Tick %1: a rule with a breakpoint fired for %2.")
                                           .arg(tick, toQt(machine.program().game.types[hit.first.type]->name)),
                   hit.rule->trigger.where);
    });
    Q_EMIT pausedWithinTick();
    return true;
}

void PlayTest::doBackgroundWork()
{
    if (!m_machine->hasWork() || (m_mode != Mode::Paused && m_machine->isReady())) {
        m_workTimer.stop();
        return;
    }
    const QScopedValueRollback isBackgroundUpdate(m_isBackgroundUpdate, m_machine->isReady());
    workForASlice(*m_machine);
    if (!m_isBackgroundUpdate)
        publishStatus();
    Q_EMIT moved();
}

void PlayTest::pauseAndRun(const std::function<void(TimeMachine&)>& act)
{
    if (!m_machine)
        return;
    setMode(Mode::Paused);
    m_secondsSinceEnd = 0;
    m_report.reset();
    act(*m_machine);
    m_workTimer.start(0);
    if (m_machine->hasWork())
        workForASlice(*m_machine);
    publishStatus();
    Q_EMIT moved();
}

void PlayTest::seek(int tick)
{
    m_answer.clear();
    pauseAndRun([&](TimeMachine& machine) { machine.seek(tick); });
}

void PlayTest::stepBack()
{
    pauseAndRun(&TimeMachine::stepBack);
}

void PlayTest::stepTick()
{
    pauseAndRun([&](TimeMachine& machine) { playSounds(machine.advance(readInput(machine.program().game))); });
}

void PlayTest::stepPhase()
{
    pauseAndRun([&](TimeMachine& machine) {
        m_showsEvents = m_showsEvents || machine.nextPhase() == TickPhase::Rules;
        playSounds(machine.stepPhase(readInput(machine.program().game)));
        Q_EMIT pausedWithinTick();
    });
}

void PlayTest::applyEdits()
{
    if (!m_machine || m_appliedGame == m_document.game())
        return;
    m_appliedGame = m_document.game();
    m_answer.clear();
    pauseAndRun([&](TimeMachine& machine) {
        const Result<> applied =
            compileShared(m_appliedGame).and_then([&](const std::shared_ptr<const Program>& program) {
                return machine.setProgram(program);
            });
        m_editError =
            applied ? QString()
                    : tr("This is still the game before the edit. %1").arg(toQt(applied.error()).section('\n', 0, 0));
    });
}

void PlayTest::followSprite(SpriteId sprite)
{
    // A sprite that was created in the tick under way has no life in the history yet.
    if (!m_machine->isReady() || sprite > m_machine->history().lastSprite())
        return;
    m_answer.clear();
    pauseAndRun([&](TimeMachine& machine) { machine.follow(sprite); });
    if (sprite == 0)
        return;
    const Life life = m_machine->life(sprite);
    const std::string type = m_machine->program().game.types[m_machine->typeOf(sprite)]->name;
    m_document.select([&](Selection& selection) {
        selection.pickLevel(life.level);
        selection.pickType(m_document.game(), type);
        selection.workspace = Workspace::Level;
        if (life.placement > 0)
            selection.pickPlacements({life.placement});
    });
}

} // namespace brickloop
