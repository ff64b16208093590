#pragma once

#include "editor/document/Document.h"
#include "editor/document/LevelReports.h"

#include <QElapsedTimer>
#include <QThreadPool>
#include <QTimer>

#include <deque>
#include <future>

namespace brickloop {

/// Runs the autopilot on the document's levels, one after another on another thread, and then estimates the difficulty
/// of those that are won. An edit that can change play cancels it.
class LevelTester : public QObject {
    Q_OBJECT
public:
    static constexpr int usualSeconds = 20;
    static constexpr int mostSeconds = 3600;

    struct Activity {
        int level = 0;
        bool isEstimating = false;
        /// Of the searches or the estimates, from 0 to 1.
        double shareDone = 0;
    };

    explicit LevelTester(Document& document);
    ~LevelTester() override;

    /// These replace whatever was under way. A level that is known to be won or impossible is not searched again,
    /// but an estimate that ran out of time is made again if more is now allowed.
    void test(const std::vector<int>& levels);
    void testAll();
    /// Searches for `longerSeconds(level)`.
    void testLonger(int level);
    double longerSeconds(int level) const;
    void cancel();

    /// Nothing while it is idle.
    std::optional<Activity> activity() const;
    /// Whether the level's search is under way or queued.
    bool isDue(int level) const;
    /// Null unless the level was tested as it is now.
    std::shared_ptr<const LevelReport> reportOn(int level) const { return m_reports.of(level); }
    /// Of all reports, the first for each place in the game.
    std::vector<PlayFault> faults() const;

    // These two settings are the user's, and are remembered.
    int seconds() const { return m_seconds; }
    void setSeconds(int seconds);
    /// Whether each pause in editing tests the selected level, and those that lost their verdicts.
    bool retests() const { return m_retests; }
    void setRetests(bool retests);
    /// Limits a search by ticks played in place of time, so that its answer is the same on any machine.
    std::optional<std::int64_t> workPerSecond;

Q_SIGNALS:
    /// A report or the activity has changed.
    void changed();

private:
    struct Job {
        int level = 0;
        double seconds = 0;
        bool isEstimate = false;
    };

    void follow();
    void retest();
    void start(std::deque<Job> jobs);
    void queueEstimates();
    /// Starts the first job. When none is left, the run is over.
    void runNext();
    Effort effortFor(double seconds) const;

    Document& m_document;
    LevelReports m_reports;
    int m_seconds;
    bool m_retests;
    /// The first is under way.
    std::deque<Job> m_jobs;
    int m_jobsDone = 0;
    QElapsedTimer m_jobAge;
    /// Compiled by the first job of a run.
    std::shared_future<Result<std::shared_ptr<const Program>>> m_program;
    /// Goes up to end the job that is under way.
    std::atomic<int> m_round = 0;
    QTimer m_pause;
    QThreadPool m_worker;
};

} // namespace brickloop
