#pragma once

#include <QLabel>

namespace brickloop {

/// A line of plain text that takes the room that is left, and says less where that is little.
class FittingLabel : public QLabel {
public:
    FittingLabel();
    /// Shows the first of them that fits, or nothing.
    void setAlternatives(const QStringList& texts);

    QSize sizeHint() const override { return {1, fontMetrics().height()}; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showFitting();

    QStringList m_alternatives;
};

} // namespace brickloop
