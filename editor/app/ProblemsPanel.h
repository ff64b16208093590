#pragma once

#include "editor/document/Document.h"

#include <QTimer>
#include <QTreeWidget>

namespace brickloop {

/// Lists what keeps the game from playing. A click goes to the place.
class ProblemsPanel : public QTreeWidget {
    Q_OBJECT
public:
    explicit ProblemsPanel(Document& document);

    void refresh();

Q_SIGNALS:
    void countChanged(int count);

private:
    Document& m_document;
    Diagnostics m_shown;
    QTimer m_staleness;
};

} // namespace brickloop
