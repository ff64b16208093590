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
constexpr double afterglowSeconds = 2;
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
    connect(&m_working, &QTimer::timeout, this, &PlayTest::work);
    connect(&document, &Document::wasReset, this, &PlayTest::stop);
    connect(&document, &Document::changed, this, [this] {
        if (followsEdits || m_document.selection().workspace == Workspace::Rules)
            takeEdits();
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
    m_taken = m_document.game();
    m_mixer.stopAll();
    m_mixer.load(m_taken.sounds);
    m_frames.clear();
    m_refusal.clear();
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
    m_working.stop();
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
        m_working.start(0);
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

void PlayTest::sound(const Events& events)
{
    for (const int index : events.sounds)
        m_mixer.play(index);
}

void PlayTest::runFrame(double seconds)
{
    if (!m_machine->isReady()) {
        work();
        return;
    }
    if (m_mode == Mode::Live && m_machine->tick() < m_machine->lastTick())
        m_machine->resume();
    FrameTimes times{seconds};
    QElapsedTimer watch;
    const auto charge = [&](std::size_t slot) {
        times.work.at(slot) += static_cast<double>(watch.nsecsElapsed()) / 1e9;
        watch.start();
    };
    const auto hasEnded = [&] {
        return m_machine->isFinished() || (m_mode == Mode::Watching && m_machine->tick() >= m_machine->lastTick());
    };
    watch.start();
    const int due = m_pacer.plan(seconds * speed).count;
    for (std::int64_t steps = 0; times.ticks < due && !hasEnded() && steps < limits::catchUpSteps; ++times.ticks) {
        const Events events = m_machine->advance(readInput(m_machine->program().game),
                                                 [&](TickPhase phase) { charge(static_cast<std::size_t>(phase)); });
        sound(events);
        m_pacer.freeze(events.freeze);
        if (stopAtBreakpoint())
            return;
        steps += events.steps;
        watch.start();
    }
    m_mixer.setMusic(hasEnded() ? "" : m_machine->program().game.levels[m_machine->world().level]->music);
    m_secondsSinceEnd += m_machine->isFinished() ? seconds * speed : 0;
    Q_EMIT moved();
    charge(tickPhaseCount);
    // The frames after the end run no ticks, and would push the game's own out of the graph.
    if (m_secondsSinceEnd == 0)
        m_frames.push_back(times);
    if (m_frames.size() > keptFrames)
        m_frames.pop_front();
    const bool hasFault = !m_machine->world().fault.empty();
    if (hasFault || (hasEnded() && (!m_machine->isFinished() || m_secondsSinceEnd > afterglowSeconds)))
        setMode(Mode::Paused);
    if (const Location* place = m_machine->trace().fault; hasFault && place && playsDocument())
        m_document.select([&](Selection& selection) { selection.goTo(m_document.game(), *place); });
}

bool PlayTest::stopAtBreakpoint()
{
    const std::vector<Trace::Run>& runs = m_machine->trace().runs;
    const auto found = std::ranges::find_if(runs, [&](const Trace::Run& run) {
        return run.fired > 0 && m_document.hasBreakpoint(run.rule->trigger.where);
    });
    if (found == runs.end() || !playsDocument())
        return false;
    const Trace::Run hit = *found;
    m_showsEvents = true;
    whilePaused([&](TimeMachine& machine) {
        if (hit.first.id != 0)
            machine.follow(hit.first.id);
        const QString tick = QString::number(machine.tick());
        answer(hit.first.id == 0 ? tr("Tick %1: a rule with a breakpoint fired.").arg(tick)
                                 : tr("Tick %1: a rule with a breakpoint fired for %2.")
                                       .arg(tick, toQt(machine.program().game.types[hit.first.type]->name)),
               hit.rule->trigger.where);
    });
    Q_EMIT lookedIntoTick();
    return true;
}

void PlayTest::work()
{
    if (!m_machine->hasWork() || (m_mode != Mode::Paused && m_machine->isReady())) {
        m_working.stop();
        return;
    }
    const QScopedValueRollback isOnlyWorking(m_isOnlyWorking, m_machine->isReady());
    workForASlice(*m_machine);
    if (!m_isOnlyWorking)
        publishStatus();
    Q_EMIT moved();
}

void PlayTest::whilePaused(const std::function<void(TimeMachine&)>& act)
{
    if (!m_machine)
        return;
    setMode(Mode::Paused);
    m_secondsSinceEnd = 0;
    m_report.reset();
    act(*m_machine);
    m_working.start(0);
    if (m_machine->hasWork())
        workForASlice(*m_machine);
    publishStatus();
    Q_EMIT moved();
}

void PlayTest::seek(int tick)
{
    m_answer.clear();
    whilePaused([&](TimeMachine& machine) { machine.seek(tick); });
}

void PlayTest::stepBack()
{
    whilePaused(&TimeMachine::stepBack);
}

void PlayTest::stepTick()
{
    whilePaused([&](TimeMachine& machine) { sound(machine.advance(readInput(machine.program().game))); });
}

void PlayTest::stepPhase()
{
    whilePaused([&](TimeMachine& machine) {
        m_showsEvents = m_showsEvents || machine.nextPhase() == TickPhase::Rules;
        sound(machine.stepPhase(readInput(machine.program().game)));
        Q_EMIT lookedIntoTick();
    });
}

void PlayTest::takeEdits()
{
    if (!m_machine || m_taken == m_document.game())
        return;
    m_taken = m_document.game();
    m_answer.clear();
    whilePaused([&](TimeMachine& machine) {
        const Result<> taken = compileShared(m_taken).and_then(
            [&](const std::shared_ptr<const Program>& program) { return machine.setProgram(program); });
        m_refusal = taken
                        ? QString()
                        : tr("This is still the game before the edit. %1").arg(toQt(taken.error()).section('\n', 0, 0));
    });
}

void PlayTest::watch(SpriteId sprite)
{
    // One that was created in the tick under way has no life in the history yet.
    if (!m_machine->isReady() || sprite > m_machine->history().lastSprite())
        return;
    m_answer.clear();
    whilePaused([&](TimeMachine& machine) { machine.follow(sprite); });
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
