#include "editor/tutorial/Drafting.h"

#include "editor/tutorial/Following.h"
#include "editor/tutorial/Recording.h"
#include "gamecore/storage/AssetFiles.h"

namespace brickloop {

namespace {

/// Saving may have given a file another path.
template <class Asset> void fillMissingFiles(std::vector<Asset>& assets, const std::vector<Asset>& known)
{
    for (Asset& asset : assets)
        if (const int index = indexByName(known, asset.name);
            !asset.file.bytes && !asset.file.path.empty() && index >= 0)
            asset.file.bytes = known[index].file.bytes;
}

/// Takes the draft out of the tutorial.
Game starterInDraft(Tutorial& tutorial, const Game& game, FileTree files)
{
    if (!tutorial.draft)
        throw FormatError(localized("Nothing is being recorded."));
    files.merge(assetsOf(game));
    Game starter = valueOrThrow(GameAsJson{std::exchange(tutorial.draft, {})->starter, std::move(files)}.toGame());
    fillMissingFiles(starter.images, game.images);
    fillMissingFiles(starter.sounds, game.sounds);
    fillMissingFiles(starter.fonts, game.fonts);
    return starter;
}

} // namespace

Result<Game> withTutorial(Game game, Tutorial tutorial)
{
    std::string edits;
    for (const TutorialStep& step : tutorial.steps)
        edits += tutorial.files.empty() ? "" : step.edits.dump();
    std::erase_if(tutorial.files, [&](const auto& file) { return edits.find(Json(file.first).dump()) == edits.npos; });
    return writeTutorial(tutorial).map([&](const std::string& text) {
        game.tutorial = text;
        return std::move(game);
    });
}

Result<Game> beginDraft(const Game& starter, int step)
{
    return catchingFormatError([&] {
        Tutorial tutorial = valueOrThrow(readTutorial(*starter.tutorial));
        tutorial.draft = {step, valueOrThrow(GameAsJson::of(starter)).json};
        return valueOrThrow(withTutorial(valueOrThrow(gameAfterSteps(starter, tutorial, std::max(step, 0))), tutorial));
    });
}

Result<Game> keepDraft(const Game& game, const FileTree& starterFiles, bool isExact)
{
    return catchingFormatError([&] {
        Tutorial tutorial = valueOrThrow(readTutorial(*game.tutorial));
        const int index = tutorial.draft ? tutorial.draft->step : TutorialDraft::trying;
        const Game starter = starterInDraft(tutorial, game, starterFiles);
        if (index == TutorialDraft::trying)
            throw FormatError(localized("Nothing is being recorded."));
        RecordedStep recorded =
            valueOrThrow(recordStep(valueOrThrow(gameAfterSteps(starter, tutorial, index)), game, isExact));
        if (recorded.edits.empty())
            throw FormatError(localized("The game has not changed yet. Do what the pupils are to do in this step."));
        TutorialStep& step = tutorial.steps[index];
        step.edits = recorded.edits;
        step.check = recorded.check;
        if (step.point.empty())
            step.point = recorded.point;
        tutorial.files.merge(recorded.files);
        return valueOrThrow(withTutorial(starter, tutorial));
    });
}

Result<Game> dropDraft(const Game& game, const FileTree& starterFiles)
{
    return catchingFormatError([&] {
        Tutorial tutorial = valueOrThrow(readTutorial(*game.tutorial));
        const Game starter = starterInDraft(tutorial, game, starterFiles);
        return valueOrThrow(withTutorial(starter, tutorial));
    });
}

} // namespace brickloop
