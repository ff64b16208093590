#pragma once

#include "editor/document/Selection.h"
#include "editor/tutorial/GameAsJson.h"
#include "editor/tutorial/Pattern.h"
#include "gamecore/format/JsonNode.h"

namespace brickloop {

/// Throws FormatError unless it is one of the edits that docs/tutorials.md lists.
void checkStepEdit(const JsonNode& edit);

/// Makes the edits of steps in a copy of a game. Its calls throw FormatError.
class StepEditor {
public:
    /// `files` are those that edits may bring.
    StepEditor(const Game& game, const FileTree& files, Matcher& matcher);

    /// Each must have passed checkStepEdit. One whose place the game lacks is left out.
    void apply(const Json& edits);
    const Json& json() const { return m_game.json; }
    /// The edited game, with the tutorial that it had.
    Game game();
    /// Selects the place of the last edit, in the result of `game()`.
    void selectLastEdit(const Game& game, Selection& selection) const;

private:
    void load(const Game& game);
    void copyFromExample(const Json& edit);
    void explode(const Json& edit);
    /// These return whether the place was there. `depth` is an index in the edit's path.
    bool descend(Json& node, const Json& edit, std::size_t depth);
    bool descendByKey(Json& node, const Json& edit, std::size_t depth);
    bool descendByPattern(Json& node, const Json& edit, std::size_t depth);
    bool descendByIndex(Json& node, const Json& edit, std::size_t depth);
    bool changeValue(Json& node, const Json& edit);
    /// Gives a free id to each placement that has none, or shares one.
    void renumberPlacements();

    const FileTree& m_tutorialFiles;
    Matcher& m_matcher;
    Shared<std::string> m_tutorial;
    GameAsJson m_game;
    /// Of the last edit: the key in the game, the index in that list, and the key in that item.
    struct Place {
        std::string list;
        std::size_t index = 0;
        std::string member;
    } m_place;
};

template <class T> T valueOrThrow(Result<T> result)
{
    if (!result)
        throw FormatError(result.error());
    return std::move(*result);
}

/// What the job returns, or the message of the FormatError that it throws.
template <class Job> auto catchingFormatError(const Job& job) -> Result<decltype(job())>
{
    try {
        return job();
    } catch (const FormatError& error) {
        return failure(std::string(error.what()));
    }
}

} // namespace brickloop
