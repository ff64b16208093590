#pragma once

#include "editor/playtest/PlayTest.h"

#include <QTreeWidget>

namespace brickloop {

/// The game's variables, the followed sprite's values, and the sprites that have gone. Each can be asked “Why?”.
class WatchPanel : public QTreeWidget {
    Q_OBJECT
public:
    explicit WatchPanel(PlayTest& test);

protected:
    void changeEvent(QEvent* event) override;

private:
    struct Line {
        QString name;
        QString value;
        /// A heading has none.
        std::function<void()> explain;
    };

    std::vector<Line> currentLines() const;
    void fill();

    PlayTest& m_test;
    std::vector<Line> m_lines;
    QElapsedTimer m_sinceFilled;
};

} // namespace brickloop
