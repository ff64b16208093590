#include "editor/lab/Lessons.h"

#include "gamecore/storage/GameStore.h"
#include "tests/support/Suite.h"

#include <algorithm>
#include <set>

namespace brickloop {

/// Each lesson's effect in numbers, and its absence under the default loop.
class LessonsTest : public QObject {
    Q_OBJECT

    enum { Speed, Drift, Tunnelling, Spiral, Interpolation, Jump };

    static Lab finished(const Lesson& lesson)
    {
        Lab lab = must(beginLesson(lesson));
        lab.advance(lesson.setup.seconds);
        return lab;
    }

    static double greatest(const LabCopy& copy, double LabFrame::* value)
    {
        return std::ranges::max(copy.frames(), {}, value).*value;
    }

    /// The longest motion in a frame over the shortest, once the moon is under way.
    static double unevenness(const LabCopy& copy)
    {
        const auto [least, most] =
            std::ranges::minmax_element(copy.frames().begin() + 3, copy.frames().end(), {}, &LabFrame::stride);
        return most->stride / least->stride;
    }

    static int binOf(const LabCopy& copy) { return 1 + static_cast<int>(copy.lastFrame().traced.at(0).x / 50); }

    static double kilometres(const LabCopy& copy) { return copy.lastFrame().height / 15; }
    static int score(const LabCopy& copy) { return qRound(copy.world().variables.at(0).number()); }

private Q_SLOTS:
    void flatOutRunsAtTheSpeedOfTheMachine()
    {
        const Lab lab = finished(lessons()[Speed]);
        const std::array expected{3, 6, 18, 6};
        for (std::size_t index = 0; index < expected.size(); ++index) {
            QVERIFY(std::abs(lab.copies()[index].lastFrame().gameSeconds - expected.at(index)) < 0.05);
            QCOMPARE(qRound(kilometres(lab.copies()[index])), expected.at(index));
        }
    }

    void variableStepsEndInOtherBins()
    {
        const Lab lab = finished(lessons()[Drift]);
        const std::vector<LabCopy>& copies = lab.copies();
        for (const LabCopy& copy : copies)
            QVERIFY(copy.lastFrame().traced.at(0).y > 300);
        QCOMPARE(binOf(copies[2]), binOf(copies[3]));
        QCOMPARE((std::set{binOf(copies[0]), binOf(copies[1]), binOf(copies[2])}.size()), 3U);
        QVERIFY(copies[0].lastFrame().drift > 40 && copies[1].lastFrame().drift > 40);
    }

    void aVariableCopyReachesTheRightBinOnlyByLuckAndAnotherWay()
    {
        Lesson lesson = lessons()[Drift];
        QStringList lucky;
        for (int jitter = 0; jitter <= 50; ++jitter) {
            lesson.setup.jitter = jitter / 1000.0;
            const Lab lab = finished(lesson);
            QCOMPARE(score(lab.copies()[2]), 6);
            QCOMPARE(score(lab.copies()[3]), 6);
            for (const int index : {0, 1}) {
                const LabCopy& copy = lab.copies()[index];
                if (binOf(copy) != 6)
                    continue;
                lucky.append(QString("%1%2").arg("AB"[index]).arg(jitter));
                // With no jitter, each of A's steps is one tick long.
                const double drift = greatest(copy, &LabFrame::drift);
                QVERIFY(jitter == 0 ? drift < 0.01 : drift > 95);
            }
        }
        QCOMPARE(lucky.join(' '), "A0 A6 A7 A9 B18 A24 B25 A30 B41 A47 B48 B49 B50");
    }

    void overlapTestsLetFastBallsThrough()
    {
        const Lab lab = finished(lessons()[Tunnelling]);
        const auto through = [&](int copy) { return lab.copies()[copy].world().variables.at(0).number(); };
        QVERIFY(through(0) > through(1));
        QCOMPARE(through(1), 3);
        QCOMPARE(through(2), 0);
        // Overlap tests do work for the balls that land on the wall.
        for (const Vec2 ball : std::span(lab.copies()[1].lastFrame().traced).first(3))
            QVERIFY(ball.x < 262);
    }

    void framesGrowWithoutEndUnlessCatchingUpIsLimited()
    {
        const Lab lab = finished(lessons()[Spiral]);
        const LabCopy& unlimited = lab.copies()[0];
        QVERIFY(std::ranges::adjacent_find(unlimited.frames(), std::greater_equal(), &LabFrame::elapsed) ==
                unlimited.frames().end());
        QVERIFY(unlimited.lastFrame().elapsed > 2);
        QVERIFY(greatest(lab.copies()[1], &LabFrame::elapsed) < 0.4);
        QVERIFY(lab.copies()[1].lastFrame().gameSeconds < 0.75 * lab.now());
    }

    void theRocketThatSpiralsFallsBehindWheneverTheRunEnds()
    {
        const Lab ended = finished(lessons()[Spiral]);
        const std::array expected{5, 11, 17};
        for (std::size_t index = 0; index < expected.size(); ++index)
            QCOMPARE(qRound(kilometres(ended.copies()[index])), expected.at(index));
        QVERIFY(ended.copies()[0].lastFrame().gameSeconds < ended.copies()[1].lastFrame().gameSeconds);

        Lesson lesson = lessons()[Spiral];
        lesson.setup.seconds = 28;
        for (const double stall : {0.0, 0.5}) {
            Lab lab = must(beginLesson(lesson));
            lab.advance(1);
            lab.stall(stall);
            for (lab.advance(5); !lab.isFinished(); lab.advance(0.05))
                QVERIFY(kilometres(lab.copies()[0]) < kilometres(lab.copies()[1]));
        }
    }

    void theSameJumpReachesOtherHeightsOnlyUnderAVariableStep()
    {
        Lesson lesson = lessons()[Jump];
        const Lab lab = finished(lesson);
        const std::array highest{237, 192, 232, 232};
        const std::array landing{212, 0, 212, 212};
        for (std::size_t index = 0; index < highest.size(); ++index) {
            QCOMPARE(score(lab.copies()[index]), highest.at(index));
            QCOMPARE(qRound(lab.copies()[index].lastFrame().height), landing.at(index));
        }
        lesson.setup.copies[0].loop.maxFps = 30;
        lesson.setup.copies[1].loop.maxFps = 24;
        const Lab tried = finished(lesson);
        QCOMPARE(score(tried.copies()[0]), 224);
        QCOMPARE(score(tried.copies()[1]), 220);
        QCOMPARE(qRound(tried.copies()[1].lastFrame().height), 212);
    }

    void machinesJustPastTheBorderDoNotSpiral()
    {
        Lesson lesson = lessons()[Spiral];
        lesson.setup.copies = {{{.limitsCatchUp = false}, 0.25}, {{.limitsCatchUp = false}, 0.3}};
        lesson.setup.seconds = 200;
        Lab lab = must(beginLesson(lesson));
        lab.stall(0.5);
        lab.advance(200);
        QVERIFY(std::abs(lab.copies()[0].lastFrame().elapsed - 1.3) < 0.1);
        QVERIFY(std::abs(lab.copies()[1].lastFrame().elapsed - 0.2) < 0.05);
    }

    void interpolationEvensOutTheMotionAndChangesNoTick()
    {
        const Lab lab = finished(lessons()[Interpolation]);
        QVERIFY(unevenness(lab.copies()[0]) > 1.95);
        QVERIFY(unevenness(lab.copies()[1]) < 1.01);
        QCOMPARE(lab.copies()[0].world().hash(), lab.copies()[1].world().hash());
    }

    void defaultLoopShowsNoneOfTheEffects()
    {
        for (Lesson lesson : lessons()) {
            lesson.setup.copies = {{{}, 0.5}, {{}, 1}, {{}, 3}, {{.maxFps = 144}, 8}};
            const auto program = must(loadProgram(lesson.gamePath));
            const Lab lab = finished(lesson);
            for (const LabCopy& copy : lab.copies()) {
                QVERIFY(std::abs(copy.lastFrame().gameSeconds - lab.now()) < 0.15);
                QVERIFY(greatest(copy, &LabFrame::elapsed) < 0.07);
                QCOMPARE(greatest(copy, &LabFrame::drift), 0);
                // A pilot's taps come with the pictures, so there only the sprites' places are the same.
                const Replay idle{.runs = {{.ticks = copy.world().ticks}}};
                if (!lesson.setup.simulatesPlayer)
                    QCOMPARE(copy.world().hash(), must(playReplay(*program, idle)).hash());
            }
        }
    }

    void aLessonRepeatsExactlyAtAnyPace()
    {
        for (const Lesson& lesson : lessons()) {
            const Lab atOnce = finished(lesson);
            Lab watched = atOnce;
            watched.restart();
            for (Random random(3); !watched.isFinished();)
                watched.advance(random.between(0, 0.05));
            for (std::size_t index = 0; index < atOnce.copies().size(); ++index) {
                QCOMPARE(watched.copies()[index].world().hash(), atOnce.copies()[index].world().hash());
                QCOMPARE(watched.copies()[index].frames().size(), atOnce.copies()[index].frames().size());
            }
        }
    }
};

BRICKLOOP_SUITE(LessonsTest)

} // namespace brickloop

#include "LessonsTest.moc"
