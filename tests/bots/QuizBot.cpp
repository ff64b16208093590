#include "tests/bots/Bot.h"

namespace brickloop {
namespace {

/// Looks up the right answer once a second.
struct QuizBot {
    Input operator()(const Play& play) const
    {
        const Datum& card = play.world.variables.at(indexByName(play.program->gameVariables, "card"));
        for (const Sprite* answer : play.sprites("Answer"))
            if (play.world.ticks % 60 == 59 && play.valueOf(*answer, "label") == card.items()[1])
                return {.pointer = answer->position, .pointerDown = true};
        return {};
    }
};

BRICKLOOP_BOT("quiz", QuizBot)

} // namespace

} // namespace brickloop
