#include "player/runtime/GameGallery.h"

#include "gamecore/paint/QtTypes.h"
#include "gamecore/paint/Stills.h"

#include <QTextDocument>

namespace brickloop {

GameGallery::GameGallery(QWidget* parent) : QListWidget(parent)
{
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setIconSize({200, 150});
    setGridSize({220, 190});
    setFrameShape(NoFrame);
}

void GameGallery::addGame(const Game& game, const QString& label, const QString& key)
{
    const double scale = scaleToFit(Rect::around({}, game.viewSize()), iconSize() * devicePixelRatioF());
    const Result<QImage> picture = Stills().opening(game, scale);
    QIcon icon;
    // Given for both modes, so that selecting does not tint it.
    for (const QIcon::Mode mode : {QIcon::Normal, QIcon::Selected})
        icon.addPixmap(QPixmap::fromImage(picture.value_or(QImage())), mode);
    auto* item = new QListWidgetItem(icon, label, this);
    item->setData(Qt::UserRole, key);
    item->setToolTip(game.description.empty() ? ""
                                              : Qt::convertFromPlainText(toQt(game.description), Qt::WhiteSpaceNormal));
    if (count() == 1)
        setCurrentRow(0);
}

QString GameGallery::currentKey() const
{
    return currentItem() ? currentItem()->data(Qt::UserRole).toString() : QString();
}

} // namespace brickloop
