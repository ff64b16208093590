#include "gamecore/playback/TimeMachine.h"

#include "gamecore/playback/Replaying.h"
#include "gamecore/sim/SpriteValues.h"

namespace brickloop {

namespace {

/// Where an item of a list is after an edit, or -1. A new name in the place of a lost one is taken for a rename.
int indexAfterEdit(int index, const Names& before, const Names& after)
{
    if (index < 0)
        return -1;
    if (const int kept = indexOf(after, before[index]); kept >= 0)
        return kept;
    return index < std::ssize(after) && !contains(before, after[index]) ? index : -1;
}

void renumberInputs(std::vector<Input>& inputs, const Names& before, const Names& after)
{
    if (before == after)
        return;
    std::vector<int> moved;
    moved.reserve(before.size());
    for (int index = 0; index < std::ssize(before); ++index)
        moved.push_back(indexAfterEdit(index, before, after));
    for (Input& input : inputs) {
        const Input old = input;
        input.held = 0;
        for (int index = 0; index < std::ssize(moved); ++index)
            if (old.holds(index))
                input.hold(moved[index]);
    }
}

} // namespace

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
        if (m_scout && m_scout->ticks > m_wanted)
            m_scout.reset();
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
    m_inputs.resize(last);
    m_historyEndsGame = m_historyEndsGame && last >= m_history.lastTick();
    m_history.forgetAfter(last);
    if (m_trail)
        m_trail->forgetAfter(last, m_history);
    m_scout.reset();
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
    renumberInputs(m_inputs, namesOf(before.inputs), namesOf(changed->game.inputs));
    if (m_trail) {
        SpriteKey key = m_trail->key();
        key.type = indexAfterEdit(key.type, namesOf(before.types), namesOf(changed->game.types));
        m_trail.emplace(key);
    }
    m_program = std::move(changed);
    m_startEvents = std::move(events);
    m_history = History(*m_program, *first, trace, m_mostBytes);
    m_historyEndsGame = first->isOver();
    m_scout.reset();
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
        scoutToward(isHistoryBehind() ? std::min(goal, nextNew) : goal);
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

std::optional<Cause> TimeMachine::whyValue(const std::string& name, SpriteId sprite) const
{
    if (!isReady() || sprite > m_history.lastSprite())
        return std::nullopt;
    const int variable =
        sprite == 0 ? indexByName(m_program->gameVariables, name) : spriteValueNumber(*m_program, name);
    const int earliest = sprite == 0 ? 0 : life(sprite).born;
    const int latest = sprite == 0 ? tick() : std::min(tick(), life(sprite).gone);

    for (int last = latest; variable >= 0 && last >= earliest; --last) {
        if (!m_history.mayHaveChanged(last, sprite, variable))
            continue;
        // One pass from a checkpoint serves every tick up to this one.
        const int first = last == 0 ? 0 : m_history.checkpoint(last - 1).ticks + 1;
        const std::unique_ptr<Moment> moment = momentAt(first);
        std::optional<Cause> cause;
        for (int at = first; at <= last; ++at) {
            for (const Trace::Change& change : std::exchange(moment->trace, {}).changes)
                if (change.sprite == sprite && change.variable == variable)
                    cause = {at, *change.cause, change.before, change.after};
            if (at < last)
                step(*m_program, moment->world, m_inputs[at], tickSeconds, &moment->trace);
        }
        if (cause)
            return cause;
        last = first;
    }
    return std::nullopt;
}

std::optional<Cause> TimeMachine::whyGone(SpriteId sprite) const
{
    if (!isReady() || sprite == 0 || sprite > m_history.lastSprite() || life(sprite).gone > tick())
        return std::nullopt;
    const std::unique_ptr<Moment> moment = momentAt(life(sprite).gone);
    const auto death = std::ranges::find(moment->trace.deaths, sprite, &Trace::Death::sprite);
    return Cause{.tick = life(sprite).gone, .location = *death->cause, .wentWithLevel = death->wentWithLevel};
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

void TimeMachine::scoutToward(int tick)
{
    const World& kept = m_history.checkpoint(tick);
    Trace trace;
    if (!m_scout || m_scout->ticks >= tick || m_scout->ticks + 1 < kept.ticks)
        m_scout = kept;
    else
        step(*m_program, *m_scout, inputOf(m_scout->ticks), tickSeconds, &trace);
    remember(*m_scout, trace);
}

} // namespace brickloop
