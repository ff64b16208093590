#include "editor/export/GameIcon.h"

#include "gamecore/paint/Stills.h"
#include "gamecore/storage/Media.h"

#include <QPainter>

namespace brickloop {

namespace {

/// The middle of the picture, with rounded corners.
QImage iconFrom(const QImage& picture, int side)
{
    QImage icon(side, side, QImage::Format_ARGB32_Premultiplied);
    icon.fill(Qt::transparent);
    QPainter painter(&icon);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::black);
    painter.drawRoundedRect(icon.rect(), side / 7.0, side / 7.0);
    painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
    painter.drawImage((side - picture.width()) / 2, (side - picture.height()) / 2, picture);
    return icon;
}

} // namespace

Result<std::string> gameIcon(const Game& game, int side)
{
    const double scale = static_cast<double>(side) / std::min(game.viewWidth, game.viewHeight);
    return Stills().opening(game, scale).map([&](const QImage& picture) { return encodePng(iconFrom(picture, side)); });
}

} // namespace brickloop
