#include "gamecore/model/Replay.h"

namespace brickloop {

std::int64_t Replay::ticks() const
{
    std::int64_t total = 0;
    for (const Run& run : runs)
        total += run.ticks;
    return total;
}

const Schema<Replay>& Replay::schema()
{
    static const Schema<Replay> fields{
        field("name", &Replay::name, "What --replay calls it."),
        field("outcome", &Replay::outcome, "How it ended when it was recorded.",
              {.choices = {"playing", "won", "lost"}}),
    };
    return fields;
}

std::string outcomeName(Outcome outcome)
{
    return findField<Replay>("outcome")->choices.at(static_cast<std::size_t>(outcome));
}

} // namespace brickloop
