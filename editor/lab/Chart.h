#pragma once

#include <QWidget>

#include <optional>
#include <vector>

namespace brickloop {

/// A quantity against real time, with a line for each copy.
struct Plot {
    struct Line {
        int copy = 0;
        /// In order of time. Points before `from` are allowed.
        std::vector<QPointF> points;
    };

    QString title;
    /// Seconds.
    double from = 0;
    double to = 1;
    double bottom = 0;
    double top = 1;
    std::vector<Line> lines;
    /// A dashed line to compare with, and its name.
    std::optional<QLineF> guide;
    QString guideName;
    /// Shades the area under each line.
    bool isFilled = false;
};

/// Paints a Plot, in the widget's font and palette.
class Chart : public QWidget {
    Q_OBJECT

public:
    explicit Chart(QWidget* parent = nullptr);

    void setPlot(Plot plot);
    const Plot& plot() const { return m_plot; }
    /// The labelled values of the vertical axis: at least two, however low the chart is.
    std::vector<double> valueMarks() const;
    QSize minimumSizeHint() const override { return {200, 6 * fontMetrics().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QRectF plotArea() const;
    QPointF toPixel(QPointF point, const QRectF& area) const;
    void paintAxes(QPainter& painter, const QRectF& area) const;
    void paintGuide(QPainter& painter, const QRectF& area) const;
    void paintLines(QPainter& painter, const QRectF& area) const;
    void paintCopyLetters(QPainter& painter, const QRectF& area) const;

    Plot m_plot;
};

} // namespace brickloop
