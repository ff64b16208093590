#include "gamecore/playback/Replaying.h"

#include "gamecore/model/Buttons.h"

namespace brickloop {

Input ReplayReader::next()
{
    if (atEnd())
        return {};
    const Replay::Run& run = m_replay->runs[m_run];
    Input input{0, run.pointer, run.pointerDown, run.joined, run.sticks};
    for (const std::string& name : run.held)
        input.hold(buttonNamed(*m_game, name));
    if (++m_ticksUsed == run.ticks) {
        ++m_run;
        m_ticksUsed = 0;
    }
    return input;
}

void record(Replay& replay, const Game& game, const Input& input)
{
    Replay::Run run{1, {}, input.pointer, input.pointerDown, input.joined, input.sticks};
    for (int button = 0; button < buttonCount(game); ++button)
        if (input.holds(button))
            run.held.push_back(nameOfButton(game, button));
    if (!replay.runs.empty()) {
        Replay::Run& last = replay.runs.back();
        if (std::tie(last.held, last.pointer, last.pointerDown, last.joined, last.sticks) ==
            std::tie(run.held, run.pointer, run.pointerDown, run.joined, run.sticks)) {
            ++last.ticks;
            return;
        }
    }
    replay.runs.push_back(std::move(run));
}

Result<World> playReplay(const Program& program, const Replay& replay, int mostTicks, const IsCancelled& isCancelled)
{
    Result<World> world = startWorld(program, replay.start);
    ReplayReader reader(program.game, replay);
    while (world && !world->isOver() && !reader.atEnd() && world->ticks < mostTicks && !(isCancelled && isCancelled()))
        step(program, *world, reader.next());
    return world;
}

Result<> verifyReplay(const Program& program, const Replay& replay, const IsCancelled& isCancelled)
{
    const Result<World> world = playReplay(program, replay, limits::replayTicks, isCancelled);
    if (!world || !world->fault.empty())
        return failure("Replay “{}”: {}", replay.name, world ? world->fault : world.error());
    if (world->outcome != replay.outcome)
        return failure("Replay “{}” was recorded as {}, and now ends as {} after {} ticks.", replay.name,
                       Field::choiceLabel(outcomeName(replay.outcome)), Field::choiceLabel(outcomeName(world->outcome)),
                       world->ticks);
    return {};
}

Result<Shared<Replay>> findReplay(const Game& game, const std::string& name)
{
    if (const int index = indexByName(game.replays, name); index >= 0)
        return game.replays[index];
    if (game.replays.empty())
        return failure("There is no replay “{}”. The game has none.", name);
    return failure("There is no replay “{}”. The game has {}.", name, join(namesOf(game.replays), ", "));
}

} // namespace brickloop
