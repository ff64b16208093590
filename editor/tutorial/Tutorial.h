#pragma once

#include "gamecore/format/JsonText.h"
#include "gamecore/storage/Archive.h"

namespace brickloop {

/// docs/limits.md lists them.
namespace tutorialLimits {
constexpr std::size_t bytes = std::size_t{16} << 20U;
constexpr std::size_t steps = 200;
constexpr std::size_t titleBytes = 200;
constexpr std::size_t textBytes = 4'000;
constexpr std::size_t controls = 8;
/// Of one step.
constexpr std::size_t edits = 2'000;
/// Of a whole tutorial: the edits that copy from an example or make an explosion.
constexpr int costlyEdits = 50;
constexpr int playSeconds = 600;
/// About one for each value that is looked at, in one check or one "Do it for me".
constexpr std::int64_t work = 50'000'000;
} // namespace tutorialLimits

/// What the studio must have shown for a step to be done. Whatever is empty or 0 does not matter.
struct StudioState {
    enum class Play { Any, Playing, Paused, Won };

    /// The name of a workspace's control, such as "rules".
    std::string workspace;
    /// The selected sprite type.
    std::string type;
    Play play = Play::Any;
    /// The least that the play-test has reached.
    int seconds = 0;
    int score = 0;
    /// Whether the timeline records keyframes.
    std::optional<bool> isRecording;
    /// The least time that the timeline's playhead is at.
    double playhead = 0;

    bool operator==(const StudioState&) const = default;
};

struct TutorialStep {
    std::string title;
    std::string text;
    /// Controls, in the order of their use.
    Names point;
    /// Patterns that the game must all match.
    Json check = Json::array();
    StudioState until;
    /// What "Do it for me" changes.
    Json edits = Json::array();
    /// In the manual's images, without ".png".
    std::string picture;

    /// False for a step that is only read.
    bool asksForSomething() const { return !check.empty() || until != StudioState(); }
};

/// Keeps the starter game while its author records a step, or tries the tutorial.
struct TutorialDraft {
    static constexpr int trying = -1;

    int step = trying;
    Json starter;
};

/// docs/tutorials.md gives its JSON.
struct Tutorial {
    std::string title;
    std::string text;
    std::vector<TutorialStep> steps;
    /// The images, sounds and fonts that the steps' edits bring.
    FileTree files;
    std::optional<TutorialDraft> draft;

    // Only built-in ones use these. Another starts from the game that carries it.
    std::string startsFrom;
    Json setup = Json::array();
    /// Pages of the manual, without ".md".
    Names reading;
};

/// The message of a refusal gives the line or the path, and the cause.
Result<Tutorial> readTutorial(std::string_view text);
/// Fails with what reading it again would say.
Result<std::string> writeTutorial(const Tutorial& tutorial);

} // namespace brickloop
