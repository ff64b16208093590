#pragma once

#include "editor/level/PaintTool.h"
#include "editor/level/PlacementTool.h"
#include "editor/widgets/WorkspaceView.h"

class QActionGroup;
class QLabel;

namespace brickloop {

/// The level's canvas with its tools and commands.
class LevelView : public WorkspaceView {
    Q_OBJECT
public:
    explicit LevelView(Document& document);

    Canvas* canvas() const override { return m_canvas; }
    void copy() override;
    void paste() override;
    void duplicate() override;
    void remove() override;
    void selectAll() override;

private:
    void addTools();
    void addArrangeCommands();
    void addSelectionCommands();
    void showStatus();
    void hold(const std::optional<Stamp>& stamp);

    LevelCanvas* m_canvas;
    PlacementTool m_placementTool;
    PaintTool m_paintTool;
    QActionGroup* m_tools;
    QAction* m_select = nullptr;
    QAction* m_brush = nullptr;
    QAction* m_erase = nullptr;
    QMenu* m_contextMenu;
    QLabel* m_status;
};

} // namespace brickloop
