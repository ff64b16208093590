#pragma once

#include "editor/document/GameChecker.h"
#include "editor/document/LevelTester.h"

#include <QTimer>
#include <QTreeWidget>

namespace brickloop {

/// Lists what keeps the game from being played or saved, replays that end otherwise than they did, and rules that
/// failed under the autopilot. A click goes to the place.
class ProblemsPanel : public QTreeWidget {
    Q_OBJECT
public:
    ProblemsPanel(Document& document, const GameChecker& checker, const LevelTester& tester);

    void refresh();

Q_SIGNALS:
    void countChanged(int count);
    void replayAsked(const brickloop::Replay& replay);

private:
    Diagnostics problems() const;
    void addButton(QTreeWidgetItem* item, const QString& text, const std::function<void()>& run);
    void watchFault(const Diagnostic& problem);

    Document& m_document;
    const GameChecker& m_checker;
    const LevelTester& m_tester;
    Diagnostics m_shown;
    QTimer m_refreshDelay;
};

} // namespace brickloop
