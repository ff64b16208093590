#include "editor/lab/Lessons.h"

#include "gamecore/storage/GameStore.h"

#include <QCoreApplication>

namespace brickloop {

namespace {

struct Syllabus {
    Q_DECLARE_TR_FUNCTIONS(Lessons)

public:
    static Lesson speed()
    {
        const Loop flatOut{Loop::Kind::FlatOut};
        return {tr("Too fast"),
                tr("The simplest loop takes one tick, draws, and starts again at once. Its speed is the machine's "
                   "speed, so a game tuned on one computer races on a faster one and crawls on a slower one. The fixed "
                   "loop reads the clock and takes only the ticks that are due."),
                tr("C and D run on the same fast machine. What does D do with the power that it has to spare?"),
                ":/lessons/rocket",
                {.copies = {{flatOut, 0.5}, {flatOut, 1}, {flatOut, 3}, {{}, 3}}, .traced = "Rocket", .seconds = 6},
                FrameMeasure::FrameTime};
    }

    static Lesson drift()
    {
        const Loop variable{Loop::Kind::Variable};
        return {tr("Drift"),
                tr("A variable step moves everything by the time that the last frame took, so the speed is right on "
                   "any machine. But steps of different lengths cut the corners of a curve differently, and every "
                   "bounce magnifies the difference. Fixed ticks do the same sums everywhere."),
                tr("Nothing in this game is random. Why can a replay be trusted on C and D, and not on A and B?"),
                ":/lessons/pegs",
                {.copies = {{variable, 1}, {variable, 0.5}, {{}, 1}, {{}, 0.5}},
                 .jitter = 0.008,
                 .traced = "Ball",
                 .seconds = 6}};
    }

    static Lesson tunnelling()
    {
        return {tr("Tunnelling"),
                tr("A sprite does not glide: it jumps from one dot to the next. An overlap test looks only where it "
                   "lands, so a ball that jumps far enough can miss a thin wall altogether, and longer steps make that "
                   "worse. A swept test checks the whole way between the dots."),
                tr("The ball is 12 pixels wide and the wall 4. At 60 ticks a second, how fast must it fly to miss the "
                   "wall?"),
                ":/lessons/wall",
                {.copies = {{{.kind = Loop::Kind::Variable, .interpolates = false}, 0.3, false},
                            {{.interpolates = false}, 1, false},
                            {{.interpolates = false}, 1, true}},
                 .traced = "Ball",
                 .seconds = 1.4},
                FrameMeasure::Drift,
                0.25};
    }

    static Lesson spiral()
    {
        return {tr("Spiral of death"),
                tr("On the slow machine a tick takes 20 ms to compute and is worth only 16.7 ms. Catching up makes the "
                   "frame longer, which leaves more to catch up, until the game all but freezes. A limit drops the "
                   "time that it cannot repay: the game is slow but alive."),
                tr("A and B are both too slow for this game. Which would you rather play, and what has it given up?"),
                ":/lessons/rocket",
                {.copies = {{{.limitsCatchUp = false}, 0.2}, {{}, 0.2}, {{}, 1}}, .traced = "Rocket", .seconds = 18},
                FrameMeasure::FrameTime};
    }

    static Lesson interpolation()
    {
        return {tr("Interpolation"),
                tr("At 45 frames and 60 ticks a second, every third frame holds two ticks, so a steady moon seems to "
                   "stumble. What is left in the accumulator says how far the clock is between two ticks. Drawing the "
                   "moon that far between its last two places evens out the dots."),
                tr("Both copies compute exactly the same ticks. What does B pay for looking smooth?"),
                ":/lessons/orbit",
                {.copies = {{{.maxFps = 45, .interpolates = false}, 2}, {{.maxFps = 45}, 2}},
                 .traced = "Moon",
                 .seconds = 0.97},
                FrameMeasure::Stride,
                0.25};
    }
};

} // namespace

std::vector<Lesson> lessons()
{
    return {Syllabus::speed(), Syllabus::drift(), Syllabus::tunnelling(), Syllabus::spiral(),
            Syllabus::interpolation()};
}

Result<Lab> beginLesson(const Lesson& lesson)
{
    return loadProgram(lesson.gamePath).and_then([&](const std::shared_ptr<const Program>& program) {
        return Lab::begin(program, {}, {}, lesson.setup);
    });
}

} // namespace brickloop
