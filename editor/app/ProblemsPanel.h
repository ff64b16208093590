#pragma once

#include "editor/document/GameChecker.h"

#include <QTimer>
#include <QTreeWidget>

namespace brickloop {

/// Lists what keeps the game from being played or saved, and replays that end otherwise than they did. A click goes to
/// the place.
class ProblemsPanel : public QTreeWidget {
    Q_OBJECT
public:
    ProblemsPanel(Document& document, const GameChecker& checker);

    void refresh();

Q_SIGNALS:
    void countChanged(int count);

private:
    Document& m_document;
    const GameChecker& m_checker;
    Diagnostics m_shown;
    QTimer m_staleness;
};

} // namespace brickloop
