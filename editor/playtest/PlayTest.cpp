#include "editor/playtest/PlayTest.h"

#include "editor/document/RuleEdits.h"
#include "gamecore/base/Limits.h"
#include "gamecore/catalog/Sentence.h"
#include "gamecore/compile/Compile.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/sim/SpriteValues.h"
#include "gamecore/storage/GameStore.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>

namespace brickloop {

namespace {

constexpr std::size_t keptFrames = 240;
constexpr double afterglowSeconds = 2;

std::string sentenceAt(const Game& game, const Location& location)
{
    const Block& block = blockAt(game, location);
    return sentence(*standardCatalog().find(roleAt(location), block.kind), block);
}

/// The behaviour, or the action with the rule round it.
QString causeInWords(const Game& game, const Location& location)
{
    if (location.rule < 0)
        return location.behaviour < 0 ? QString() : toQt(sentenceAt(game, location));
    Location trigger = location;
    trigger.action.clear();
    const Rule& rule = rulesOf(game, location)[location.rule];
    const bool namesSprite = standardCatalog().find(Role::Trigger, rule.trigger.kind)->needsSelf;
    const std::string subject =
        !namesSprite ? "" : (location.owner == Location::Owner::Type ? location.name : rule.subject) + " ";
    const QString condition = isBlank(rule.condition) ? QString() : PlayTest::tr(" if %1").arg(toQt(rule.condition));
    return PlayTest::tr("When %1%2: %3")
        .arg(toQt(subject + sentenceAt(game, trigger)), condition, toQt(sentenceAt(game, location)));
}

} // namespace

PlayTest::PlayTest(Document& document) : m_document(document)
{
    connect(&m_clock, &FrameClock::frame, this, &PlayTest::runFrame);
    connect(&m_working, &QTimer::timeout, this, &PlayTest::work);
    connect(&document, &Document::wasReset, this, &PlayTest::stop);
    connect(&document, &Document::changed, this, [this] {
        if (followsEdits)
            takeEdits();
    });
}

Result<> PlayTest::start(const Replay* replay)
{
    Result<TimeMachine> machine =
        prepareToPlay(m_document.game()).and_then([&](const std::shared_ptr<const Program>& program) {
            return replay ? TimeMachine::fromReplay(program, *replay)
                          : TimeMachine::begin(program, {m_document.selection().level});
        });
    if (!machine)
        return failure(machine.error());
    m_machine = std::move(*machine);
    m_taken = m_document.game();
    m_mixer.stopAll();
    m_mixer.load(m_taken.sounds);
    m_frames.clear();
    m_refusal.clear();
    m_mode = Mode::Paused;
    setMode(replay ? Mode::Watching : Mode::Live);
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
        m_secondsSinceEnd = 0;
        m_pacer = {};
        m_mixer.load(m_machine->program().game.sounds);
        if (mode == Mode::Watching && m_machine->tick() >= m_machine->lastTick())
            m_machine->seek(0);
        m_clock.start(1 / screenRate());
    }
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
    if (hasEnded() && (!m_machine->isFinished() || m_secondsSinceEnd > afterglowSeconds))
        setMode(Mode::Paused);
}

void PlayTest::work()
{
    constexpr int sliceMilliseconds = 12;
    if (!m_machine->hasWork() || (m_mode != Mode::Paused && m_machine->isReady())) {
        m_working.stop();
        return;
    }
    const QDeadlineTimer deadline(sliceMilliseconds, Qt::PreciseTimer);
    m_machine->work([&] { return !deadline.hasExpired(); });
    Q_EMIT moved();
}

void PlayTest::whilePaused(const std::function<void(TimeMachine&)>& act)
{
    if (!m_machine)
        return;
    setMode(Mode::Paused);
    m_secondsSinceEnd = 0;
    act(*m_machine);
    m_working.start(0);
    if (m_machine->hasWork())
        work();
    else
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
    whilePaused([&](TimeMachine& machine) { sound(machine.stepPhase(readInput(machine.program().game))); });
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
    if (!m_machine->isReady())
        return;
    m_answer.clear();
    whilePaused([&](TimeMachine& machine) { machine.follow(sprite); });
    if (sprite == 0)
        return;
    const Life life = m_machine->life(sprite);
    const int index = m_machine->world().indexOf(sprite);
    const std::string type =
        m_machine->program().game.types[index < 0 ? life.lastType : m_machine->world().sprites[index].type]->name;
    m_document.select([&](Selection& selection) {
        selection.pickLevel(life.level);
        selection.pickType(m_document.game(), type);
        selection.workspace = Workspace::Level;
        if (life.placement > 0)
            selection.pickPlacements({life.placement});
    });
}

void PlayTest::explain(const std::optional<Cause>& cause, const QString& what, const QString& otherwise)
{
    m_answer =
        !cause ? otherwise
               : tr("Tick %1: %2\n%3 (%4)")
                     .arg(QString::number(cause->tick), what, causeInWords(m_machine->program().game, cause->location),
                          toQt(cause->location.describe()));
    // A game that does not compile may have lost the place.
    if (cause && m_machine->program().game == m_document.game())
        m_document.select([&](Selection& selection) { selection.goTo(m_document.game(), cause->location); });
    whilePaused([&](TimeMachine& machine) { machine.seek(cause ? cause->tick : machine.tick()); });
}

void PlayTest::explainValue(const std::string& name, SpriteId sprite)
{
    const std::optional<Cause> cause = m_machine->whyValue(name, sprite);
    explain(cause,
            cause ? tr("%1 went from %2 to %3.")
                        .arg(toQt(name), toQt(formatNumber(cause->before.number())),
                             toQt(formatNumber(cause->after.number())))
                  : QString(),
            (sprite != 0 && contains(spritePropertyNames(), name)
                 ? tr("No rule has set “%1” up to this tick. It comes from the sprite's start, motion and behaviours.")
                 : tr("No rule has set “%1” up to this tick."))
                .arg(toQt(name)));
}

void PlayTest::explainLoss(SpriteId sprite)
{
    const std::optional<Cause> cause = m_machine->whyGone(sprite);
    const QString name = toQt(m_machine->program().game.types[m_machine->life(sprite).lastType]->name);
    if (cause)
        m_machine->follow(sprite);
    explain(cause, (cause && cause->wentWithLevel ? tr("%1 went with its level.") : tr("%1 was destroyed.")).arg(name),
            tr("It is still there."));
}

} // namespace brickloop
