#include "editor/tutorial/Following.h"

namespace brickloop {

namespace {

bool meetsCheck(Matcher& matcher, const Json& game, const TutorialStep& step)
{
    return std::ranges::all_of(step.check, [&](const Json& pattern) {
        matcher.shortfall.reset();
        return matcher.matches(pattern, game);
    });
}

/// The step after the last one before `end` whose check the game meets, or 0.
int afterLastMet(Matcher& matcher, const Json& game, const Tutorial& tutorial, int end)
{
    while (end > 0 && (tutorial.steps[end - 1].check.empty() || !meetsCheck(matcher, game, tutorial.steps[end - 1])))
        --end;
    return end;
}

/// The next step may be about that placement, which can be hard to click where it overlaps others.
void selectSoleChangedPlacement(const Game& before, const Game& game, Selection& selection)
{
    std::map<int, const Placement*> known;
    for (const Layer& layer : levelOf(before, selection).layers)
        for (const Placement& placement : layer.placements)
            known[placement.id] = &placement;
    std::vector<int> changed;
    for (const Layer& layer : levelOf(game, selection).layers)
        for (const Placement& placement : layer.placements)
            if (!known.contains(placement.id) || *known[placement.id] != placement)
                changed.push_back(placement.id);
    if (changed.size() == 1 && selection.subject == Subject::Level)
        selection.pickPlacements(changed);
}

} // namespace

Result<CheckResult> checkResultOf(const Game& game, const TutorialStep& step)
{
    if (step.check.empty())
        return CheckResult{true};
    return catchingFormatError([&] {
        Matcher matcher;
        const bool isMet = meetsCheck(matcher, valueOrThrow(GameAsJson::of(game)).json, step);
        return CheckResult{isMet, isMet ? std::nullopt : matcher.shortfall};
    });
}

int stepToResume(const Game& game, const Tutorial& tutorial)
{
    const auto find = [&] {
        Matcher matcher;
        const Json json = valueOrThrow(GameAsJson::of(game)).json;
        const auto hasCheck = [](const TutorialStep& step) { return !step.check.empty(); };
        // A late check may hold by chance, even in the starter, so only an unbroken run counts.
        int next = 0;
        for (int index = 0; const TutorialStep& step : tutorial.steps) {
            ++index;
            if (hasCheck(step) && !meetsCheck(matcher, json, step))
                break;
            next = hasCheck(step) ? index : next;
        }
        const auto last = std::find_if(tutorial.steps.rbegin(), tutorial.steps.rend(), hasCheck);
        return next > 0 && meetsCheck(matcher, json, *last) ? static_cast<int>(tutorial.steps.size()) : next;
    };
    return catchingFormatError(find).value_or(0);
}

Result<> doStep(const Tutorial& tutorial, int step, Game& game, Selection& selection)
{
    Matcher matcher;
    const auto tryFrom = [&](bool isFromStart) {
        StepEditor editor(game, tutorial.files, matcher);
        bool hasEdited = false;
        for (int index = isFromStart ? 0 : afterLastMet(matcher, editor.json(), tutorial, step); index <= step;
             ++index) {
            const TutorialStep& each = tutorial.steps[index];
            if (each.check.empty() ? index < step : meetsCheck(matcher, editor.json(), each))
                continue;
            editor.apply(each.edits);
            hasEdited = hasEdited || !each.edits.empty();
        }
        const Game edited = hasEdited ? editor.game() : game;
        // Of the game as it would be saved, since edits may spell out a default.
        if (!meetsCheck(matcher, valueOrThrow(GameAsJson::of(edited)).json, tutorial.steps[step]))
            return false;
        editor.selectLastEdit(edited, selection);
        selectSoleChangedPlacement(game, edited, selection);
        game = edited;
        return true;
    };
    // A later step may have changed what an earlier one made, so the earliest are done again only if need be.
    const Result<bool> isDone = catchingFormatError([&] { return tryFrom(false) || tryFrom(true); });
    if (isDone && !*isDone)
        return failure("This step does not fit the game as it is now.");
    return isDone.map([](bool) {});
}

Result<Game> gameAfterSteps(const Game& starter, const Tutorial& tutorial, int count)
{
    return catchingFormatError([&] {
        Matcher matcher;
        StepEditor editor(starter, tutorial.files, matcher);
        for (int index = 0; index < count; ++index) {
            editor.apply(tutorial.steps[index].edits);
            if (!meetsCheck(matcher, editor.json(), tutorial.steps[index]))
                throw FormatError(localized("Step {} no longer fits the game. Record it again.", index + 1));
        }
        return count == 0 ? starter : editor.game();
    });
}

} // namespace brickloop
