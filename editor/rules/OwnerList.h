#pragma once

#include "editor/widgets/ItemList.h"

namespace brickloop {

/// What has rules besides the sprite types: the game, the selected level, and the custom actions and behaviours.
class OwnerList : public ItemList {
    Q_OBJECT
public:
    explicit OwnerList(Document& document);

protected:
    void pick(const std::vector<int>& rows) override;
    void rename(int row, const std::string& name) override;
    void showEvent(QShowEvent* event) override;

private:
    void fill();
    void offerCustoms();

    /// The owner that each row stands for.
    std::vector<Location> m_owners;
    QList<QAction*> m_customCommands;
};

} // namespace brickloop
