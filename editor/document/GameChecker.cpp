#include "editor/document/GameChecker.h"

#include "editor/document/PlayLimits.h"
#include "gamecore/compile/Compile.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/playback/Replaying.h"
#include "gamecore/storage/Media.h"
#include "gamecore/storage/SaveLimits.h"

namespace brickloop {

GameChecker::GameChecker(Document& document) : m_document(document)
{
    m_worker.setMaxThreadCount(1);
    m_worker.setThreadPriority(QThread::LowPriority);
    m_delay.setSingleShot(true);
    m_delay.setInterval(250);
    connect(&m_delay, &QTimer::timeout, this, &GameChecker::start);
    connect(&document, &Document::changed, this, &GameChecker::follow);
    connect(&document.history(), &QUndoStack::indexChanged, this, &GameChecker::follow);
    connect(&document, &Document::wasReset, this, [this] {
        m_faults.clear();
        m_staleReplays.clear();
        m_isPastLimit = false;
        start();
    });
}

GameChecker::~GameChecker()
{
    ++m_round;
    m_worker.waitForDone();
}

Diagnostics GameChecker::problems() const
{
    Diagnostics all = m_document.problems();
    all.insert(all.end(), m_faults.begin(), m_faults.end());
    all.insert(all.end(), m_staleReplays.begin(), m_staleReplays.end());
    return all;
}

std::optional<Result<>> GameChecker::verdictOn(int replay) const
{
    return replay < std::ssize(m_verdicts) ? std::optional(m_verdicts[replay]) : std::nullopt;
}

void GameChecker::follow()
{
    if (std::exchange(m_checked, m_document.committedGame()) == m_checked)
        return;
    ++m_round;
    // The timer is not restarted, so that a run of edits does not put the check off.
    if (!m_delay.isActive())
        m_delay.start();
    if (!std::exchange(m_verdicts, {}).empty())
        Q_EMIT checked();
}

void GameChecker::start()
{
    m_delay.stop();
    m_worker.clear();
    m_worker.start([this, game = m_checked, round = ++m_round] { check(game, round); });
}

void GameChecker::report(int round, const std::function<void()>& take)
{
    QMetaObject::invokeMethod(this, [this, round, take] {
        if (round != m_round)
            return;
        take();
        Q_EMIT checked();
    });
}

void GameChecker::check(const Game& game, int round)
{
    Diagnostics excess = checkPlayLimits(game);
    Diagnostics faults = findDamagedMedia(game);
    // As for a missing file, the list then offers to locate another.
    for (Diagnostic& fault : faults)
        fault.location.field = fault.location.owner == Location::Owner::Game ? "" : "file";
    if (const std::optional<Diagnostic> unsavable = checkSaveLimits(game)) {
        excess.insert(excess.begin(), *unsavable);
        faults.insert(faults.begin(), *unsavable);
    }
    report(round, [this, excess, faults] {
        m_faults = faults;
        if (!std::exchange(m_isPastLimit, !excess.empty()) && m_isPastLimit)
            Q_EMIT limitPassed(toQt(excess.front().describe()));
    });

    const auto isCancelled = [&] { return round != m_round; };
    std::vector<Result<>> verdicts;
    Diagnostics stale;
    if (const auto program = game.replays.empty() ? failure("") : compileShared(game)) {
        for (int index = 0; index < std::ssize(game.replays); ++index) {
            verdicts.push_back(verifyReplay(**program, *game.replays[index], isCancelled));
            if (!verdicts.back())
                stale.push_back(
                    {{Location::Owner::Replay, index, game.replays[index]->name},
                     localized("{} Exports leave it out. Keep a new one, or delete it.", verdicts.back().error())});
        }
    }
    report(round, [this, verdicts, stale] {
        m_verdicts = verdicts;
        m_staleReplays = stale;
    });
}

} // namespace brickloop
