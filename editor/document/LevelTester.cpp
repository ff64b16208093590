#include "editor/document/LevelTester.h"

#include "gamecore/compile/Compile.h"

#include <QSettings>

#include <numeric>

namespace brickloop {

namespace {
constexpr auto testSecondsKey = "autopilot/seconds";
constexpr auto retestsKey = "autopilot/retests";
} // namespace

LevelTester::LevelTester(Document& document)
    : m_document(document),
      m_seconds(std::clamp(QSettings().value(testSecondsKey, usualSeconds).toInt(), 1, mostSeconds)),
      m_retests(QSettings().value(retestsKey).toBool())
{
    m_worker.setMaxThreadCount(1);
    m_worker.setThreadPriority(QThread::LowPriority);
    m_pause.setSingleShot(true);
    m_pause.setInterval(1000);
    m_reports.follow(document.committedGame());
    connect(&m_pause, &QTimer::timeout, this, &LevelTester::retest);
    connect(&document, &Document::changed, this, &LevelTester::follow);
    connect(&document.history(), &QUndoStack::indexChanged, this, &LevelTester::follow);
    connect(&document, &Document::wasReset, this, [this] {
        m_reports = {};
        m_reports.follow(m_document.committedGame());
        cancel();
    });
}

LevelTester::~LevelTester()
{
    ++m_round;
    m_worker.waitForDone();
}

void LevelTester::setSeconds(int seconds)
{
    m_seconds = seconds;
    QSettings().setValue(testSecondsKey, seconds);
}

void LevelTester::setRetests(bool retests)
{
    m_retests = retests;
    QSettings().setValue(retestsKey, retests);
    m_pause.stop();
}

void LevelTester::follow()
{
    const bool isEdited = m_reports.follow(m_document.committedGame());
    if (isEdited)
        cancel();
    // A gesture under way puts the retest off too.
    if (m_retests && (isEdited || m_pause.isActive()))
        m_pause.start();
}

void LevelTester::retest()
{
    if (!m_document.problems().empty())
        return;
    const int selected = m_document.selection().level;
    std::vector<int> levels;
    for (int level = 0; level < std::ssize(m_document.committedGame().levels); ++level)
        if (!reportOn(level) && (level == selected || m_reports.wasTested(level)))
            levels.insert(level == selected ? levels.begin() : levels.end(), level);
    test(levels);
}

void LevelTester::test(const std::vector<int>& levels)
{
    std::deque<Job> jobs;
    for (const int level : levels) {
        const auto report = reportOn(level);
        if (!report || report->test.verdict == Verdict::Unknown)
            jobs.push_back({level, static_cast<double>(m_seconds)});
        else if (report->difficulty && report->difficulty->plays < usualPlays && report->estimateSeconds < m_seconds)
            jobs.push_back({level, static_cast<double>(m_seconds), true});
    }
    start(std::move(jobs));
}

void LevelTester::testAll()
{
    std::vector<int> levels(m_document.committedGame().levels.size());
    std::iota(levels.begin(), levels.end(), 0);
    test(levels);
}

double LevelTester::longerSeconds(int level) const
{
    const auto report = reportOn(level);
    return std::max<double>(m_seconds, report ? 3 * report->seconds : 0);
}

void LevelTester::testLonger(int level)
{
    start({{level, longerSeconds(level)}});
}

void LevelTester::cancel()
{
    ++m_round;
    m_pause.stop();
    m_jobs.clear();
    m_program = {};
    Q_EMIT changed();
}

void LevelTester::start(std::deque<Job> jobs)
{
    cancel();
    m_jobs = std::move(jobs);
    m_jobsDone = 0;
    m_program = std::async(std::launch::deferred, compileShared, m_document.committedGame());
    runNext();
}

void LevelTester::queueEstimates()
{
    m_jobsDone = 0;
    for (int level = 0; level < std::ssize(m_document.committedGame().levels); ++level)
        if (const auto report = reportOn(level); report && report->test.win && !report->difficulty)
            m_jobs.insert(level == m_document.selection().level ? m_jobs.begin() : m_jobs.end(),
                          {level, static_cast<double>(m_seconds), true});
}

Effort LevelTester::effortFor(double seconds) const
{
    constexpr double day = 24 * 60 * 60;
    Effort effort{.seconds = workPerSecond ? day : seconds,
                  .isCancelled = [this, round = m_round.load()] { return round != m_round; }};
    if (workPerSecond)
        effort.work = *workPerSecond * std::llround(seconds);
    return effort;
}

void LevelTester::runNext()
{
    if (m_jobs.empty())
        queueEstimates();
    if (m_jobs.empty()) {
        cancel();
        return;
    }
    const Job job = m_jobs.front();
    m_jobAge.start();
    m_worker.start([this, job, compiled = m_program, effort = effortFor(job.seconds), before = reportOn(job.level)] {
        if (effort.isCancelled())
            return;
        std::optional<LevelReport> report;
        if (const auto& program = compiled.get(); program && job.isEstimate) {
            report = *before;
            report->estimateSeconds = job.seconds;
            report->difficulty = estimateDifficulty(**program, *before->test.win, effort);
        } else if (program) {
            report = LevelReport{testLevel(**program, job.level, effort), job.seconds};
        }
        QMetaObject::invokeMethod(this, [this, isCancelled = effort.isCancelled, report = std::move(report)] {
            if (isCancelled())
                return;
            if (!report) {
                cancel();
                return;
            }
            m_reports.add(*report);
            m_jobs.pop_front();
            ++m_jobsDone;
            runNext();
        });
    });
    Q_EMIT changed();
}

std::optional<LevelTester::Activity> LevelTester::activity() const
{
    if (m_jobs.empty())
        return std::nullopt;
    const Job& job = m_jobs.front();
    const double share = std::min(1.0, static_cast<double>(m_jobAge.elapsed()) / 1000 / job.seconds);
    return Activity{job.level, job.isEstimate,
                    (m_jobsDone + share) / static_cast<double>(m_jobsDone + std::ssize(m_jobs))};
}

bool LevelTester::isDue(int level) const
{
    return std::ranges::any_of(m_jobs, [&](const Job& job) { return job.level == level && !job.isEstimate; });
}

std::vector<PlayFault> LevelTester::faults() const
{
    std::vector<PlayFault> all;
    const auto placeOf = [](const PlayFault& fault) -> const Location& { return fault.diagnostic.location; };
    for (int level = 0; level < std::ssize(m_document.committedGame().levels); ++level)
        if (const auto report = reportOn(level))
            for (const PlayFault& fault : report->test.faults)
                if (std::ranges::count(all, placeOf(fault), placeOf) == 0)
                    all.push_back(fault);
    return all;
}

} // namespace brickloop
