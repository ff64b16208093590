#pragma once

#include <QRect>

class QPainter;

namespace brickloop {

/// A warning across the top of a view, whose pixels are `view`. Nothing for an empty text.
void paintNotice(QPainter& painter, const QRect& view, const QString& text);

} // namespace brickloop
