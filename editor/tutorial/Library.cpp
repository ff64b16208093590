#include "editor/tutorial/Library.h"

#include "editor/document/Templates.h"
#include "editor/tutorial/StepEdits.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/storage/Files.h"

namespace brickloop {

namespace {

std::string referenceToTutorial(const std::string& name)
{
    return Json::object({{"builtIn", name}}).dump();
}

Names::const_iterator tutorialNamedBy(const Game& game)
{
    return std::ranges::find(builtInTutorialNames(), *game.tutorial, referenceToTutorial);
}

void localizeProse(std::string& title, std::string& text)
{
    title = localized(title);
    text = localized(text);
}

} // namespace

const Names& builtInTutorialNames()
{
    static const Names names{"breakout", "clown", "explosion", "platformer", "bug-hunt"};
    return names;
}

Result<Tutorial> builtInTutorial(const std::string& name)
{
    if (!contains(builtInTutorialNames(), name))
        return failure("There is no tutorial “{}”. Choose from: {}.", name, join(builtInTutorialNames(), ", "));
    Result<Tutorial> tutorial = readFile(":/tutorials/" + toQt(name) + ".json").and_then(readTutorial);
    if (tutorial) {
        localizeProse(tutorial->title, tutorial->text);
        for (TutorialStep& step : tutorial->steps)
            localizeProse(step.title, step.text);
    }
    return tutorial;
}

Result<Game> starterOf(const std::string& name)
{
    return catchingFormatError([&] {
        const Tutorial tutorial = valueOrThrow(builtInTutorial(name));
        Matcher matcher;
        StepEditor editor(valueOrThrow(gameFromTemplate(toQt(tutorial.startsFrom))), tutorial.files, matcher);
        editor.apply(tutorial.setup);
        Game game = editor.game();
        game.tutorial = referenceToTutorial(name);
        return game;
    });
}

bool hasBuiltInTutorial(const Game& game)
{
    return tutorialNamedBy(game) != builtInTutorialNames().end();
}

Result<Tutorial> tutorialOf(const Game& game)
{
    if (game.tutorial->empty())
        return failure("This game has no tutorial.");
    return hasBuiltInTutorial(game) ? builtInTutorial(*tutorialNamedBy(game)) : readTutorial(*game.tutorial);
}

} // namespace brickloop
