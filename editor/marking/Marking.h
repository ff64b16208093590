#pragma once

#include "editor/marking/Differences.h"
#include "editor/marking/Submissions.h"
#include "gamecore/autopilot/Autopilot.h"

#include <QImage>

namespace brickloop {

constexpr QSize markThumbnailSize{240, 180};

/// What was found out about one game. Apart from the submission's, its texts have been through `sanitizedLine`.
struct Mark {
    /// Unknown when time ran out on a replay that might have won.
    enum class Won { No, Yes, Unknown };

    Submission submission;
    /// It loads, as in the studio. It may still have problems that keep it from playing.
    bool opens = false;
    std::string title;
    std::string author;
    /// May be null.
    QImage thumbnail;
    Names problems;
    /// The true number, since `problems` may be cut short.
    int problemCount = 0;
    Won won = Won::No;
    /// In a few words: the replay that wins, or why none counts.
    std::string reason;
    /// Nothing if the autopilot did not try the game.
    std::optional<Verdict> autopilot;
    /// In a few words: "won after 63 s", "not found: got to level 2".
    std::string autopilotNote;
    /// One sentence for each replay.
    Names replays;
    int levelCount = 0;
    int ruleCount = 0;
    /// The name of the template, or the title of the starter. May be empty.
    std::string origin;
    /// Nothing when there is no such template.
    std::optional<Differences> differences;
    /// As `rulesAsText` gives them.
    Names rules;
};

struct MarkSheet {
    /// The folder's name, without its path.
    std::string folder;
    std::vector<Mark> marks;
    Names skipped;
};

struct MarkingOptions {
    /// For playing the replays of one game.
    double seconds = 20;
    /// With this, the autopilot tries each game that plays and that no replay wins. Its `isCancelled` is not used.
    std::optional<Effort> autopilot;
    /// What all games are compared with, in place of their templates.
    std::optional<Game> starter;
    /// Asked often, from any thread. Once it says true, marking ends, and leaves out the game that it was at.
    IsCancelled isCancelled = [] { return false; };
    /// Told of each game as it is marked.
    std::function<void(const Mark&)> marked = [](const Mark&) {};
    /// Counts files and folders, since a zip's games are not known beforehand.
    std::function<void(int done, int total)> progressed = [](int, int) {};
};

/// Fails only if the folder cannot be read. Whatever is wrong with a game is in its mark. Nothing is written.
Result<MarkSheet> markFolder(const QString& folder, const MarkingOptions& options = {});

/// One line of bounded length, without control codes or bidirectional overrides.
std::string sanitizedLine(std::string_view text, int mostLetters = 1'000);

} // namespace brickloop
