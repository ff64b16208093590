#pragma once

#include "editor/document/Document.h"

#include <QThreadPool>
#include <QTimer>

namespace brickloop {

/// Runs the checks that are too slow to wait for, on another thread, soon after each change of the game.
class GameChecker : public QObject {
    Q_OBJECT
public:
    explicit GameChecker(Document& document);
    ~GameChecker() override;

    /// The document's own problems, and then the latest that were found here.
    Diagnostics problems() const;
    /// Whether a replay passes in the game as it is now. Nothing while that is unknown, or the game cannot be played.
    std::optional<Result<>> verdictOn(int replay) const;

Q_SIGNALS:
    void checked();
    /// The game has just gone past a limit, so that it cannot be saved or played.
    void limitPassed(const QString& message);

private:
    void follow();
    void start();
    void check(const Game& game, int round);
    /// Runs `take` on the checker's own thread, unless the game has changed since that round.
    void report(int round, const std::function<void()>& take);

    Document& m_document;
    Game m_checked;
    /// Goes up with each change, which ends the check that is under way.
    std::atomic<int> m_round = 0;
    Diagnostics m_faults;
    bool m_isPastLimit = false;
    Diagnostics m_staleReplays;
    std::vector<Result<>> m_verdicts;
    QTimer m_delay;
    QThreadPool m_worker;
};

} // namespace brickloop
