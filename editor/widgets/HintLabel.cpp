#include "editor/widgets/HintLabel.h"

#include "editor/widgets/Commands.h"

#include <QEvent>

namespace brickloop {

HintLabel::HintLabel(int leastLines, int mostLines, const QMargins& margins)
{
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setWordWrap(true);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setForegroundRole(QPalette::PlaceholderText);
    setContentsMargins(margins);
    const auto heightOf = [&](int lines) {
        return fontMetrics().size(0, QStringList(lines, "x").join('\n')).height() + margins.top() + margins.bottom();
    };
    setMinimumHeight(heightOf(leastLines));
    setMaximumHeight(heightOf(mostLines));
}

bool HintLabel::event(QEvent* event)
{
    if (event->type() == QEvent::ToolTip)
        setToolTip(heightForWidth(width()) > height() ? literalTip(text()) : QString());
    return QLabel::event(event);
}

} // namespace brickloop
