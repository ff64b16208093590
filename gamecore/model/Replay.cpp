#include "gamecore/model/Replay.h"

namespace brickloop {

const Schema<Replay>& Replay::schema()
{
    static const Schema<Replay> fields{
        field("name", &Replay::name, "What --replay calls it."),
        field("outcome", &Replay::outcome, "How it ended when it was recorded.", {.choices = {"playing", "won", "lost"}}),
    };
    return fields;
}

std::string outcomeName(Outcome outcome)
{
    return findField<Replay>("outcome")->choices.at(static_cast<std::size_t>(outcome));
}

} // namespace brickloop
