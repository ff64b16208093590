#include "editor/marking/ReplayTrials.h"

#include <QDeadlineTimer>

namespace brickloop {

namespace {

void playTrial(ReplayTrial& trial, const Program& program, const Replay& replay, const IsCancelled& mustStop)
{
    bool isCutShort = false;
    const Result<World> world =
        playReplay(program, replay, limits::replayTicks, [&] { return isCutShort = mustStop(); });
    trial.fault = world ? world->fault : world.error();
    trial.end = !trial.fault.empty() ? ReplayTrial::End::Stopped
                : isCutShort         ? ReplayTrial::End::OutOfTime
                                     : ReplayTrial::End::Played;
    if (world) {
        trial.outcome = world->outcome;
        trial.ticks = world->ticks;
    }
}

} // namespace

bool isFromTheStart(const Start& start)
{
    return start.level == 0 && start.overrides.empty();
}

std::string variableText(const Variable& variable)
{
    const std::string shown = show(variable.start, variable.type);
    return isList(variable.type) ? "[" + shown + "]" : variable.type == ValueType::Text ? "“" + shown + "”" : shown;
}

std::string describeStart(const Start& start)
{
    Names settings;
    for (const auto& [name, variable] : start.overrides)
        settings.push_back(name + " = " + variableText(variable));
    return settings.empty() ? localized("starts on level {}, with no overrides", start.level + 1)
                            : localized("starts on level {}, and sets {}", start.level + 1, join(settings, ", "));
}

std::string ReplayTrial::describe() const
{
    const std::string opening = localized("Replay “{}” {}", name, describeStart(start));
    const std::string seconds = formatNumber(ticks * tickSeconds, 1);
    if (end == End::OutOfTime)
        return localized("{}: the time for marking ran out after {} s of play.", opening, seconds);
    if (end == End::Stopped)
        return localized("{}: the game stops after {} s. {}", opening, seconds, fault);
    std::string result = wins()                     ? localized("it wins after {} s", seconds)
                         : outcome == Outcome::Lost ? localized("it loses after {} s", seconds)
                                                    : localized("it ends undecided after {} s", seconds);
    if (outcome != claimed)
        result = localized("{}, but was recorded as {}", result, Field::choiceLabel(outcomeName(claimed)));
    return wins() && !provesAWin() ? localized("{}: {}. That is not a win from the start.", opening, result)
                                   : fmt::format("{}: {}.", opening, result);
}

std::vector<ReplayTrial> tryReplays(const Program& program, double seconds, const IsCancelled& isCancelled)
{
    const auto& replays = program.game.replays;
    std::vector<ReplayTrial> trials;
    std::vector<std::tuple<bool, std::int64_t, std::size_t>> playOrder;
    for (const auto& replay : replays) {
        playOrder.emplace_back(!isFromTheStart(replay->start), replay->ticks(), trials.size());
        trials.push_back({replay->name, replay->start, replay->outcome});
    }
    std::ranges::sort(playOrder);

    const QDeadlineTimer deadline(static_cast<qint64>(seconds * 1000));
    const IsCancelled mustStop = [&] { return deadline.hasExpired() || isCancelled(); };
    for (const auto& [hasHeadStart, ticks, index] : playOrder)
        if (!mustStop())
            playTrial(trials[index], program, *replays[index], mustStop);
    return trials;
}

} // namespace brickloop
