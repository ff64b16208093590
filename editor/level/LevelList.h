#pragma once

#include "editor/document/LevelTester.h"
#include "editor/widgets/ItemList.h"

#include <QTimer>

namespace brickloop {

class LevelList : public ItemList {
    Q_OBJECT
public:
    /// The commands for testing go into its context menu.
    LevelList(Document& document, const LevelTester& tester, const QList<QAction*>& testCommands);

    void pickLevel(int index) { pick({index}); }

Q_SIGNALS:
    void playAsked();

private:
    void fill();
    Entry entryOf(int level) const;
    void showThumbnails();
    void pick(const std::vector<int>& rows) override;
    void rename(int row, const std::string& name) override;
    void move(int from, int to) override;

    const LevelTester& m_tester;
    /// The game that the thumbnails show.
    Game m_pictured;
    QTimer m_refreshDelay;
};

} // namespace brickloop
