#include "gamecore/playback/TimeMachine.h"

#include "gamecore/model/Buttons.h"
#include "gamecore/playback/Renumbering.h"
#include "gamecore/playback/Replaying.h"

namespace brickloop {

TimeMachine::TimeMachine(std::unique_ptr<Moment> first, const Start& start, Events events, std::size_t mostBytes)
    : m_program(first->program),
      m_start(start),
      m_mostBytes(mostBytes),
      m_history(*m_program, first->world, first->trace, mostBytes),
      m_historyEndsGame(first->world.isOver()),
      m_shown(std::move(first)),
      m_startEvents(std::move(events))
{
}

Result<TimeMachine> TimeMachine::begin(std::shared_ptr<const Program> program, const Start& start,
                                       std::size_t mostBytes)
{
    auto first = std::make_unique<Moment>();
    Events events;
    Result<World> world = startWorld(*program, start, &events, &first->trace);
    if (!world)
        return failure(world.error());
    first->program = std::move(program);
    first->world = std::move(*world);
    return TimeMachine(std::move(first), start, std::move(events), mostBytes);
}

Result<TimeMachine> TimeMachine::fromReplay(std::shared_ptr<const Program> program, const Replay& replay,
                                            std::size_t mostBytes)
{
    Result<TimeMachine> machine = begin(std::move(program), replay.start, mostBytes);
    if (machine)
        for (ReplayReader reader(machine->program().game, replay);
             !reader.atEnd() && std::ssize(machine->m_inputs) < limits::replayTicks;)
            machine->m_inputs.push_back(reader.next());
    return machine;
}

std::optional<TickPhase> TimeMachine::nextPhase() const
{
    return m_shown->stepper ? m_shown->stepper->nextPhase() : std::nullopt;
}

Events TimeMachine::advance(const Input& live, const std::function<void(TickPhase)>& afterPhase)
{
    Events events;
    for (bool runs = isReady() && !isFinished(); runs; runs = nextPhase().has_value()) {
        const TickPhase phase = nextPhase().value_or(TickPhase::Input);
        events = stepPhase(live);
        if (afterPhase)
            afterPhase(phase);
    }
    return events;
}

Events TimeMachine::stepPhase(const Input& live)
{
    if (!isReady() || isFinished())
        return {};
    Moment& now = *m_shown;
    if (!now.stepper) {
        m_wanted = tick();
        now.trace = {};
        const Input input = m_wanted < std::ssize(m_inputs) ? m_inputs[m_wanted] : live;
        now.stepper.emplace(*m_program, now.world, input, tickSeconds, &now.trace);
    }
    now.stepper->runPhase();
    if (now.stepper->nextPhase())
        return {};

    Events events = now.stepper->takeEvents();
    now.stepper.reset();
    // Recorded only now, so that a tick which is abandoned half way leaves nothing behind.
    if (m_wanted == std::ssize(m_inputs)) {
        if (m_trail)
            m_trail->forgetAfter(m_wanted, m_history);
        if (m_workWorld && m_workWorld->ticks > m_wanted)
            m_workWorld.reset();
        m_inputs.push_back(now.world.input);
    }
    if (m_wanted++ == 0)
        events.sounds.insert(events.sounds.end(), m_startEvents.sounds.begin(), m_startEvents.sounds.end());
    remember(now.world, now.trace);
    return events;
}

bool TimeMachine::isFinished() const
{
    return !m_shown->stepper && (world().isOver() || (tick() == m_history.lastTick() && m_history.isFull()));
}

void TimeMachine::resume()
{
    const int last = std::min(m_wanted, lastTick());
    m_wanted = last;
    RuleTallies tallies = talliesAt(last);
    m_inputs.resize(last);
    m_historyEndsGame = m_historyEndsGame && last >= m_history.lastTick();
    m_history.forgetAfter(last, std::move(tallies));
    if (m_trail)
        m_trail->forgetAfter(last, m_history);
    m_workWorld.reset();
}

int TimeMachine::lastTick() const
{
    return isHistoryBehind() ? static_cast<int>(m_inputs.size()) : m_history.lastTick();
}

void TimeMachine::seek(int tick)
{
    m_wanted = std::clamp(tick, 0, lastTick());
    if (m_shown->stepper && m_wanted > m_history.lastTick())
        m_shown = momentAt(this->tick());
    showWanted();
}

Marks TimeMachine::marksAt(int tick) const
{
    return tick >= 0 && tick <= m_history.lastTick() ? m_history.marksAt(tick) : Marks();
}

Result<> TimeMachine::setProgram(std::shared_ptr<const Program> changed)
{
    if (changed == m_program)
        return {};
    Trace trace;
    Events events;
    const Result<World> first = startWorld(*changed, m_start, &events, &trace);
    if (!first)
        return failure(first.error());
    if (m_shown->stepper)
        seek(m_wanted);

    const Game& before = m_program->game;
    renumberInputs(m_inputs, buttonNames(before), buttonNames(changed->game));
    if (m_trail) {
        SpriteKey key = m_trail->key();
        key.type = indexAfterEdit(key.type, namesOf(before.types), namesOf(changed->game.types));
        m_trail.emplace(key);
    }
    m_program = std::move(changed);
    m_startEvents = std::move(events);
    m_history = History(*m_program, *first, trace, m_mostBytes);
    m_historyEndsGame = first->isOver();
    m_workWorld.reset();
    m_isShownStale = true;
    remember(*first, trace);
    showWanted();
    return {};
}

bool TimeMachine::isReady() const
{
    return !m_isShownStale && tick() == std::min(m_wanted, lastTick());
}

bool TimeMachine::hasWork() const
{
    return isHistoryBehind() || trailWork();
}

void TimeMachine::work(const std::function<bool()>& hasTime)
{
    while (hasWork()) {
        // The trail goes first, so that after an edit one pass serves both.
        const int nextNew = m_history.lastTick() + 1;
        const int goal = trailWork().value_or(nextNew);
        workToward(isHistoryBehind() ? std::min(goal, nextNew) : goal);
        if (!isReady())
            showWanted();
        if (!hasTime())
            return;
    }
}

void TimeMachine::follow(SpriteId sprite)
{
    if (sprite == 0) {
        m_trail.reset();
    } else if (isReady() && sprite <= m_history.lastSprite() && sprite != followed()) {
        m_trail.emplace(SpriteKey::of(sprite, m_history));
        m_trail->search(m_history);
    }
}

SpriteId TimeMachine::followed() const
{
    return m_trail && isReady() ? m_trail->sprite() : 0;
}

std::span<const Trail::Point> TimeMachine::trail() const
{
    return m_trail ? std::span(m_trail->points()) : std::span<const Trail::Point>();
}

std::int64_t TimeMachine::retrace(int first, int last, const Trace::Detail& detail,
                                  const std::function<void(const World&, const Trace&)>& visit) const
{
    // Moving is not charged to a tick's budget.
    constexpr std::int64_t stepsOfASprite = 20;
    std::int64_t steps = 0;
    World past = m_history.checkpoint(std::max(0, first - 1));
    if (first == 0) {
        Trace trace{detail};
        visit(*startWorld(*m_program, m_start, nullptr, &trace), trace);
    }
    for (int at = past.ticks + 1; at <= last; ++at) {
        const bool isUnderWay = m_shown->stepper && at == world().ticks;
        Trace trace{detail};
        Stepper stepper(*m_program, past, isUnderWay ? world().input : m_inputs[at - 1], tickSeconds,
                        at >= first ? &trace : nullptr);
        while (stepper.nextPhase() && !(isUnderWay && stepper.nextPhase() == nextPhase()))
            stepper.runPhase();
        steps += stepper.takeEvents().steps + stepsOfASprite * past.spriteCount();
        if (at >= first)
            visit(past, trace);
    }
    return steps;
}

RuleTallies TimeMachine::talliesAt(int tick) const
{
    if (tick >= m_history.lastTick())
        return m_history.tallies();
    RuleTallies tallies = m_history.checkpointTallies(tick);
    retrace(m_history.checkpoint(tick).ticks + 1, tick, {},
            [&](const World& past, const Trace& trace) { addToTallies(tallies, past.ticks, trace); });
    return tallies;
}

int TimeMachine::typeOf(SpriteId sprite) const
{
    if (const int index = world().indexOf(sprite); index >= 0)
        return world().sprites[index].type;
    if (sprite == 0 || sprite > m_history.lastSprite())
        return -1;
    return life(sprite).gone <= tick() ? life(sprite).lastType : life(sprite).firstType;
}

std::vector<SpriteId> TimeMachine::vanished() const
{
    std::vector<SpriteId> gone;
    if (!isReady())
        return gone;
    for (SpriteId sprite = m_history.firstOfLevelAt(tick()); sprite <= m_history.lastSprite(); ++sprite)
        if (life(sprite).gone <= tick())
            gone.push_back(sprite);
    std::ranges::stable_sort(gone, std::greater(), [&](SpriteId sprite) { return life(sprite).gone; });
    return gone;
}

Replay TimeMachine::toReplay(const std::string& name)
{
    work([this] { return isHistoryBehind(); });
    Replay replay{.name = name, .outcome = momentAt(lastTick())->world.outcome, .start = m_start};
    for (int at = 0; at < lastTick(); ++at)
        record(replay, m_program->game, m_inputs[at]);
    return replay;
}

Input TimeMachine::inputOf(int tick) const
{
    return m_inputs.empty() ? Input() : m_inputs[std::min<std::size_t>(tick, m_inputs.size() - 1)];
}

std::unique_ptr<TimeMachine::Moment> TimeMachine::momentAt(int tick, const World* known) const
{
    auto moment = std::make_unique<Moment>();
    moment->program = m_program;
    if (tick == 0) {
        moment->world = *startWorld(*m_program, m_start, nullptr, &moment->trace);
        return moment;
    }
    // The last step is always run, for its trace.
    const World& kept = m_history.checkpoint(tick - 1);
    World& world = moment->world = known && known->ticks < tick && known->ticks > kept.ticks ? *known : kept;
    while (world.ticks < tick)
        step(*m_program, world, m_inputs[world.ticks], tickSeconds, world.ticks + 1 == tick ? &moment->trace : nullptr);
    return moment;
}

void TimeMachine::remember(const World& world, const Trace& trace)
{
    if (world.ticks == m_history.lastTick() + 1 && world.ticks <= std::ssize(m_inputs)) {
        m_history.add(world, trace);
        m_historyEndsGame = world.isOver();
    }
    if (m_trail) {
        m_trail->search(m_history);
        m_trail->take(world);
    }
}

void TimeMachine::showWanted()
{
    const int goal = std::min(m_wanted, lastTick());
    const bool isWhole = !m_isShownStale && !m_shown->stepper;
    if (goal > m_history.lastTick() || (isWhole && goal == tick()))
        return;
    m_shown = momentAt(goal, isWhole ? &world() : nullptr);
    m_isShownStale = false;
}

bool TimeMachine::isHistoryBehind() const
{
    return m_history.lastTick() < std::ssize(m_inputs) && !m_historyEndsGame && !m_history.isFull();
}

std::optional<int> TimeMachine::trailWork() const
{
    const std::optional<int> wanted = m_trail ? m_trail->wantedTick() : std::nullopt;
    const int horizon = lastTick() + (m_historyEndsGame || m_history.isFull() ? 0 : foreseenTicks);
    return wanted && *wanted <= horizon ? wanted : std::nullopt;
}

void TimeMachine::workToward(int tick)
{
    const World& kept = m_history.checkpoint(tick);
    Trace trace;
    if (!m_workWorld || m_workWorld->ticks >= tick || m_workWorld->ticks + 1 < kept.ticks)
        m_workWorld = kept;
    else
        step(*m_program, *m_workWorld, inputOf(m_workWorld->ticks), tickSeconds, &trace);
    remember(*m_workWorld, trace);
}

} // namespace brickloop
