#pragma once

#include "editor/rules/RuleList.h"
#include "editor/widgets/WorkspaceView.h"

namespace brickloop {

class ValueEditor;

/// The page of a sprite type, a level, the game, or a custom action or behaviour, with the commands that edit it.
class RulesView : public WorkspaceView {
    Q_OBJECT
public:
    explicit RulesView(Document& document);

    void zoomBy(int steps) override { m_list->zoomBy(steps); }
    void showActualSize() override { m_list->setZoom(1); }
    void copy() override;
    void paste() override;
    void duplicate() override;
    void remove() override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    using Condition = std::function<bool(const Selection&)>;

    void addInsertCommands();
    void addBlockCommands();
    void addCustomCommands();
    /// The command is enabled only while the selection meets the condition.
    QAction* enableIf(QAction* command, Condition condition);
    void refresh();
    void pickRow(int row);
    void enterRow(int row);
    void toggleFold(const Location& place);
    void toggleBreakpoint(Location rule);
    void offerBlocks(const Location& gap);
    /// Adds a new block of that kind, or else `readyRule`, whose trigger is of that kind.
    void add(const Location& gap, const BlockInfo& kind, const std::optional<Rule>& readyRule = {});
    /// Opens the first value that the selected block, which is of that kind, still needs.
    void startTyping(const BlockInfo& kind);

    RuleList* m_list;
    ValueEditor* m_valueEditor;
    QAction* m_enabled = nullptr;
    std::vector<std::pair<QAction*, Condition>> m_conditionalCommands;
    /// The selected block when the list was last filled.
    Location m_shownBlock;
    bool m_isRefreshing = false;
};

} // namespace brickloop
