#pragma once

#include <QWidget>

#include <array>
#include <vector>

namespace brickloop {

/// Colours to click, in rows. They shrink when there are many.
class Swatches : public QWidget {
    Q_OBJECT
public:
    static constexpr int usualSide = 20;
    static constexpr int usualColumns = 10;

    Swatches(const QString& name, int rows);

    /// How many colours fit.
    int capacity() const { return 4 * usualColumns * m_rows; }
    const std::vector<QRgb>& colors() const { return m_colors; }
    void setColors(std::vector<QRgb> colors);
    void setCurrent(QRgb color);
    QRect areaOf(int index) const;

Q_SIGNALS:
    void chosen(QRgb color);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    int m_rows;
    std::vector<QRgb> m_colors;
    QRgb m_current = 0;
};

/// Bars to drag along for hue, saturation, brightness and opacity, beside a sample of the colour.
class ColorBars : public QWidget {
    Q_OBJECT
public:
    ColorBars();

    void setCurrent(QRgb color);
    QRect areaOf(int bar) const;

Q_SIGNALS:
    void chosen(QRgb color);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    using Hsva = std::array<float, 4>;
    static QColor colorOf(const Hsva& hsva);

    /// Kept apart from the colour, which forgets its hue when it is grey.
    Hsva m_hsva{};
    int m_draggedBar = 0;
};

} // namespace brickloop
