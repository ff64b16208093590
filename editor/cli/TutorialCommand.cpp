#include "editor/cli/Command.h"
#include "editor/tutorial/Library.h"
#include "editor/tutorial/Prose.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/storage/GameStore.h"

namespace brickloop {

namespace {

Result<> printTutorial(const Invocation& call)
{
    const Result<Tutorial> tutorial = call.has("built-in") ? builtInTutorial(fromQt(call.text("built-in")))
                                                           : loadGame(call.operand()).and_then(tutorialOf);
    return tutorial.map([&](const Tutorial& found) { call.sayPage(tutorialAsMarkdown(found)); });
}

} // namespace

Command tutorialCommand()
{
    return {"tutorial",
            "[GAME]",
            "Prints a game’s tutorial as Markdown.",
            {{"built-in", "Prints one of the studio’s own instead.", "NAME"}},
            printTutorial};
}

} // namespace brickloop
