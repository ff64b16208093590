#include "editor/lab/Lessons.h"

#include "editor/document/Translate.h"
#include "gamecore/storage/GameStore.h"

namespace brickloop {

namespace {

Lesson speedLesson()
{
    const Loop flatOut{Loop::Kind::FlatOut};
    return {.title = tr("Too fast"),
            .question =
                tr("The rocket should climb 1 km a second. A, B and C take one tick, draw, and start again at once. D "
                   "reads the clock. How high is each after 6 seconds?"),
            .answer = tr(
                "A loop that never waits runs at the machine's speed, so a game tuned on one computer races on a "
                "faster one and crawls on a slower one. D has the same machine as C, but takes only the ticks that are "
                "due, and then waits."),
            .gamePath = ":/lessons/rocket",
            .setup = {.copies = {{flatOut, 0.5}, {flatOut, 1}, {flatOut, 3}, {{}, 3}},
                      .traced = "Rocket",
                      .seconds = 6,
                      .simulatesPlayer = true},
            .measure = Measure::GameTime};
}

Lesson driftLesson()
{
    const Loop variable{Loop::Kind::Variable};
    return {.title = tr("Drift"),
            .question = tr("Nothing in this game is random. A and B move the ball by the time that each frame took, "
                           "and C and D in equal ticks. Which balls end in the same bin?"),
            .answer = tr("Steps of different lengths cut the corners of a curve differently, and every bounce "
                         "magnifies the difference. Fixed ticks do the same sums everywhere. A variable copy can reach "
                         "their bin by luck, but the chart shows that it took another way."),
            .gamePath = ":/lessons/pegs",
            .setup = {.copies = {{variable, 1}, {variable, 0.5}, {{}, 1}, {{}, 0.5}},
                      .jitter = 0.008,
                      .traced = "Ball",
                      .seconds = 6},
            .scoreFormat = tr("Bin %1")};
}

Lesson tunnellingLesson()
{
    return {
        .title = tr("Tunnelling"),
        .question =
            tr("A ball is 12 pixels wide and the wall 4. A and B look for the wall only where a step ends. At 60 ticks "
               "a second, how fast must a ball fly to miss it?"),
        .answer =
            tr("A sprite does not glide: it jumps from one dot to the next. Above 960 px/s it jumps more than 16 "
               "pixels, so an overlap test can miss the wall, and longer steps make that worse. A swept test checks "
               "the whole way between the dots."),
        .gamePath = ":/lessons/wall",
        .setup = {.copies = {{{.kind = Loop::Kind::Variable, .interpolates = false}, 0.3, false},
                             {{.interpolates = false}, 1, false},
                             {{.interpolates = false}, 1, true}},
                  .traced = "Ball",
                  .seconds = 1.4},
        .measure = Measure::Drift,
        .pace = 0.25,
        .scoreFormat = tr("%1 went through")};
}

Lesson spiralLesson()
{
    return {.title = tr("Spiral of death"),
            .question = tr(
                "Each new picture lets the pilot fire the engine for half a second. A and B are too slow for the game: "
                "A tries to catch up on all the lost time, and B does not. Which climbs higher?"),
            .answer =
                tr("Here a tick takes 20 ms to compute and is worth only 16.7 ms. Catching up makes A's frame longer, "
                   "which leaves more to catch up, until its pilot hardly gets a turn. B drops the time that it cannot "
                   "repay: it is slow, but it still answers."),
            .gamePath = ":/lessons/rocket",
            .setup = {.copies = {{{.limitsCatchUp = false}, 0.2}, {{}, 0.2}, {{}, 1}},
                      .traced = "Rocket",
                      .seconds = 17,
                      .simulatesPlayer = true},
            .measure = Measure::FrameTime};
}

Lesson interpolationLesson()
{
    return {
        .title = tr("Interpolation"),
        .question =
            tr("Both copies compute exactly the same ticks, 60 a second, and draw 45 frames a second. The moon's speed "
               "never changes. Will its dots be evenly spaced?"),
        .answer =
            tr("Every third frame holds two ticks, so A's moon stumbles. What is left in the accumulator says how far "
               "the clock is between two ticks, and B draws the moon that far between its last two places. It pays by "
               "being up to one tick late."),
        .gamePath = ":/lessons/orbit",
        .setup = {.copies = {{{.maxFps = 45, .interpolates = false}, 2}, {{.maxFps = 45}, 2}},
                  .traced = "Moon",
                  .seconds = 0.97},
        .measure = Measure::Stride,
        .pace = 0.25};
}

Lesson jumpLesson()
{
    return {.title = tr("Jump height"),
            .question = tr(
                "Every frog takes off at the same speed, under the same gravity. A and C draw 144 frames a second, and "
                "B and D only 10. Which frogs reach the ledge?"),
            .answer = tr(
                "Each step first takes gravity off the speed, and then moves at that lower speed for the whole step. "
                "The longer the steps, the more height is lost, so B's player cannot finish the level. Fixed ticks "
                "lose the same on every machine."),
            .gamePath = ":/lessons/jump",
            .setup = {.copies = {{{Loop::Kind::Variable, 144}, 3},
                                 {{Loop::Kind::Variable, 10}, 3},
                                 {{.maxFps = 144}, 3},
                                 {{.maxFps = 10}, 3}},
                      .traced = "Frog",
                      .seconds = 1.2},
            .measure = Measure::Height,
            .pace = 0.25,
            .scoreFormat = tr("%1 px high")};
}

} // namespace

std::vector<Lesson> lessons()
{
    return {speedLesson(), driftLesson(), tunnellingLesson(), spiralLesson(), interpolationLesson(), jumpLesson()};
}

Result<Lab> beginLesson(const Lesson& lesson)
{
    return loadProgram(lesson.gamePath).and_then([&](const std::shared_ptr<const Program>& program) {
        return Lab::begin(program, {}, {}, lesson.setup);
    });
}

} // namespace brickloop
