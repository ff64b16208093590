#pragma once

#include "editor/document/LevelTester.h"

#include <QWidget>

namespace brickloop {

/// A bar for each level's estimated share of wins. A click selects the level.
class DifficultyChart : public QWidget {
    Q_OBJECT
public:
    DifficultyChart(Document& document, const LevelTester& tester);

    /// The share of plays won, from 0 to 1. Nothing for a level that has no estimate.
    std::optional<double> shareOf(int level) const;
    QRectF columnOf(int level) const;

Q_SIGNALS:
    void levelClicked(int level);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    int levelCount() const { return static_cast<int>(m_document.game().levels.size()); }
    QRectF plotArea() const;
    /// -1 beside the columns.
    int levelAt(QPointF pixel) const;
    QString describeColumn(int level) const;

    const Document& m_document;
    const LevelTester& m_tester;
};

} // namespace brickloop
