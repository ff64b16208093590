#pragma once

#include "gamecore/model/Game.h"

#include <QListWidget>

namespace brickloop {

/// Games side by side, each with a picture of its opening moments.
class GameGallery : public QListWidget {
    Q_OBJECT

public:
    explicit GameGallery(QWidget* parent = nullptr);

    void addGame(const Game& game, const QString& label, const QString& key);
    QString currentKey() const;
};

} // namespace brickloop
