#pragma once

#include "editor/drawing/ShapeTools.h"
#include "editor/widgets/WorkspaceView.h"

class QActionGroup;
class QSplitter;

namespace brickloop {

/// The drawing's canvas with its tools and commands.
class DrawingView : public WorkspaceView {
    Q_OBJECT
public:
    explicit DrawingView(Document& document);

    /// Puts a panel, such as the timeline, under the canvas.
    void addBelow(QWidget* panel);

    Canvas* canvas() const override { return m_canvas; }
    void copy() override;
    void paste() override;
    void duplicate() override;
    void remove() override;
    void selectAll() override;

private:
    QAction* addTool(const CommandText& text, const QString& hint, Tool* tool);
    void addTools();
    void addPartCommands();
    void addOnionSkins();
    void addImage();

    DrawingCanvas* m_canvas;
    QSplitter* m_splitter;
    PartNodeTool m_nodeTool;
    std::vector<std::unique_ptr<Tool>> m_otherTools;
    QActionGroup* m_tools;
    QAction* m_select = nullptr;
    QAction* m_nodes = nullptr;
    QMenu* m_contextMenu;
};

} // namespace brickloop
