#pragma once

#include <QLabel>

namespace brickloop {

/// A faint line of plain text that wraps in whatever width it is given, and never widens its window. Its height stays
/// between two numbers of lines; text that still does not fit shows as a tooltip.
class HintLabel : public QLabel {
public:
    HintLabel(int leastLines, int mostLines, const QMargins& margins = {});

protected:
    bool event(QEvent* event) override;
};

} // namespace brickloop
