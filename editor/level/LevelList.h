#pragma once

#include "editor/widgets/ItemList.h"

#include <QTimer>

namespace brickloop {

class LevelList : public ItemList {
    Q_OBJECT
public:
    explicit LevelList(Document& document);

Q_SIGNALS:
    void playAsked();

private:
    void fill();
    void showThumbnails();
    void pick(const std::vector<int>& rows) override;
    void rename(int row, const std::string& name) override;
    void move(int from, int to) override;

    /// The game that the thumbnails show.
    Game m_pictured;
    QTimer m_staleness;
};

} // namespace brickloop
