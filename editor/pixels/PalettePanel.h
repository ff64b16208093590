#pragma once

#include "editor/pixels/ColorWidgets.h"

class QLineEdit;

namespace brickloop {

/// The ways to choose a colour: by its code, by mixing, from a standard set, and from those in the image.
class PalettePanel : public QWidget {
    Q_OBJECT
public:
    PalettePanel();

    /// Shows the colour in every control, and emits `chosen`.
    void choose(QRgb color);
    /// Offers the colours of an ARGB32 image, or as many of the commonest as fit.
    void showColorsOf(const QImage& image);

Q_SIGNALS:
    void chosen(QRgb color);

private:
    QLineEdit* m_code;
    ColorBars* m_bars;
    Swatches* m_standard;
    Swatches* m_used;
    QRgb m_color = 0;
    qint64 m_imageKey = 0;
};

} // namespace brickloop
