#pragma once

#include "editor/playtest/PlayTest.h"

#include <QWidget>

namespace brickloop {

class EventList;

/// The loop as pseudocode with the next line lit, over a graph of where each frame's time goes. While rules are
/// stepped through, the tick's events take the graph's place.
class LoopPanel : public QWidget {
    Q_OBJECT
public:
    explicit LoopPanel(PlayTest& test);

    /// It counts toward the window's least height even while hidden, which must suit a small screen at 125%.
    QSize minimumSizeHint() const override { return {200, 260}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// The font's size in pixels. It grows with the panel, for a projector.
    int codeSize() const { return std::clamp(std::min(width() / 22, height() / 26), 10, 26); }
    int lineHeight() const { return codeSize() * 17 / 10; }
    /// Returns the height that it took.
    int paintCode(QPainter& painter) const;
    void paintRates(QPainter& painter, const QRect& area) const;
    /// A bar for each frame, which stacks the first `workKinds` of its times. The title has %1 for the scale.
    void paintGraph(QPainter& painter, const QRect& area, std::size_t workKinds, const QString& title) const;

    PlayTest& m_test;
    EventList* m_events;
    QElapsedTimer m_sincePainted;
};

} // namespace brickloop
