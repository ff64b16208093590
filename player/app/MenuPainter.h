#pragma once

#include "gamecore/screens/Menu.h"

#include <QImage>

namespace brickloop {

// `view` is the game's view. A menu is scaled to fit it.

void paintMenu(QPainter& painter, const Menu& menu, const QRectF& view, const std::function<QImage(int)>& pictureOf);
QRectF menuItemArea(const Menu& menu, int item, const QRectF& view);

struct MenuHit {
    int item = -1;
    /// -1 or 1 at the ends of a setting.
    int steps = 0;
};
MenuHit menuHitAt(const Menu& menu, QPointF place, const QRectF& view);

} // namespace brickloop
