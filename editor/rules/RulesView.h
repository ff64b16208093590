#pragma once

#include "editor/rules/RuleList.h"
#include "editor/widgets/WorkspaceView.h"

class QComboBox;

namespace brickloop {

/// The behaviours and rules of a sprite type, a level or the game.
class RulesView : public WorkspaceView {
    Q_OBJECT
public:
    explicit RulesView(Document& document);

    void copy() override;
    void paste() override;
    void duplicate() override;
    void remove() override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void addCommands();
    void refresh();
    void pickOwner(int choice);
    void activate(int row, const std::string& field);
    void offerBlocks(Role role, const Location& after);
    void addCopy(const QString& label, const std::function<SpriteType(Game&)>& source);

    QComboBox* m_owners;
    RuleList* m_list;
    /// Whose lines show. It stays a type while one of the game's rules among them is selected.
    Location m_owner;
    QAction* m_addBehaviour = nullptr;
    QAction* m_addAction = nullptr;
    QAction* m_enabled = nullptr;
    QList<QAction*> m_blockCommands;
    bool m_isRefreshing = false;
};

} // namespace brickloop
