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
    using Applies = std::function<bool(const Selection&)>;

    void addAdders();
    void addBlockCommands();
    void addCustomCommands();
    /// The command is enabled only while it applies.
    QAction* enableIf(QAction* command, Applies applies);
    void refresh();
    void pickRow(int row);
    void enterRow(int row);
    void toggleFold(const Location& place);
    void toggleBreakpoint(Location rule);
    void offerBlocks(const Location& gap);
    /// `whole` is a rule whose trigger is of that kind.
    void add(const Location& gap, const BlockInfo& kind, const std::optional<Rule>& whole = {});
    void startTyping(const BlockInfo& kind);

    RuleList* m_list;
    ValueEditor* m_value;
    QAction* m_enabled = nullptr;
    std::vector<std::pair<QAction*, Applies>> m_restricted;
    /// The selection that the list last showed.
    Location m_shown;
    bool m_isRefreshing = false;
};

} // namespace brickloop
