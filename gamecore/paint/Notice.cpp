#include "gamecore/paint/Notice.h"

#include "gamecore/paint/Fonts.h"

#include <QPainter>

namespace brickloop {

void paintNotice(QPainter& painter, const QRect& view, const QString& text)
{
    if (text.isEmpty())
        return;
    constexpr int flags = int{Qt::AlignLeft | Qt::AlignTop} | Qt::TextWordWrap;
    const QMargins padding(10, 6, 10, 6);
    painter.save();
    painter.resetTransform();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(bundledFont(13));
    const QRect room = view.adjusted(8, 8, -8, -view.height() / 2) - padding;
    const QRect words = painter.boundingRect(room, flags, text) & room;
    painter.setPen(QColor(120, 80, 0));
    painter.setBrush(QColor(255, 214, 102));
    painter.drawRoundedRect(words + padding, 4, 4);
    painter.setPen(QColor(40, 28, 0));
    painter.drawText(words, flags, text);
    painter.restore();
}

} // namespace brickloop
