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
        /// Answers “Why?”. Null for a heading and for a list's item, which take the whole row.
        std::function<void()> explain;
        bool isItem = false;
    };

    /// A list gets a line for each of its first items too.
    void addValue(std::vector<Line>& lines, const std::string& name, const Datum& value, ValueType type,
                  SpriteId sprite) const;
    void addSprite(std::vector<Line>& lines, int index) const;
    std::vector<Line> currentLines() const;
    void fill();

    PlayTest& m_test;
    std::vector<Line> m_lines;
    QElapsedTimer m_sinceFilled;
};

} // namespace brickloop
