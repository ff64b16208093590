#pragma once

#include "editor/rules/LineLayout.h"

#include <QListWidget>
#include <QTimer>

namespace brickloop {

/// Shows rule lines as wrapped sentences, and reports what the user does to them.
class RuleList : public QListWidget {
    Q_OBJECT
public:
    RuleList();

    void setLines(std::vector<RuleLine> lines);
    const std::vector<RuleLine>& lines() const { return m_lines; }
    /// -1 when no line shows that block.
    int rowOf(const Location& block) const;
    /// At actual size, whatever the zoom.
    LineLayout layoutOf(int row) const;
    /// A rectangle of a row's layout, in the viewport.
    QRect inViewport(int row, const QRect& box) const;
    /// While a value of the current line is being edited, its editor shows the problem instead.
    void setEditing(bool isEditing);

    double zoom() const { return m_zoom; }
    /// Saves the zoom in the settings too.
    void setZoom(double zoom);
    /// In by so many steps, or out below 0.
    void zoomBy(int steps);

Q_SIGNALS:
    /// The field is that of the value that was clicked, or empty.
    void lineClicked(int row, const std::string& field);
    void lineEntered(int row);
    void foldToggled(int row);
    void breakpointToggled(int row);
    /// The current line's block was dragged there.
    void dropped(const brickloop::Location& gap);
    void laidOut();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void updateGeometries() override;

private:
    class Delegate;

    struct Press {
        Location place;
        QPoint start;
        QPoint pointer;
        bool isDragging = false;
    };

    /// A point of the viewport, in a row's layout.
    QPoint inLayout(int row, QPoint point) const;
    /// The line that the dragged block would go before, or -1.
    int dropRow() const;
    void scrollWhileDragging();
    void endPress();

    std::vector<RuleLine> m_lines;
    std::optional<Press> m_press;
    QTimer m_autoScroll;
    bool m_isEditing = false;
    double m_zoom;
    /// What the wheel has turned towards the next step of zoom.
    int m_wheelAngle = 0;
};

} // namespace brickloop
