#pragma once

#include "editor/level/CellSelectTool.h"
#include "editor/level/PaintTool.h"
#include "editor/level/RouteTools.h"
#include "editor/level/StampDialogs.h"
#include "editor/level/TileTool.h"
#include "editor/widgets/WorkspaceView.h"

class QActionGroup;

class QSplitter;

namespace brickloop {

class FittingLabel;

/// The level's canvas with its tools and commands.
class LevelView : public WorkspaceView {
    Q_OBJECT
public:
    explicit LevelView(Document& document);

    LevelCanvas* canvas() const override { return m_canvas; }
    void addBelow(QWidget* panel);
    void copy() override;
    void paste() override;
    void duplicate() override;
    void remove() override;
    void selectAll() override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    using StampChange = std::function<TileStamp(const TileStamp&)>;

    void addTools();
    void addArrangeCommands();
    void addSelectionCommands();
    void addTileCommands();
    void addRouteCommands();
    void addDuplicateAndDelete(QMenu* menu);
    /// The switches for routes and the jump arc.
    void addOverlayToggles();
    /// A button that shows only while `isWanted` holds, though its command stays in the menu.
    void addConditionalButton(QAction* command, QAction* before, const std::function<bool()>& isWanted);
    /// These three are false when no route is selected.
    bool reshapeSelectedRoute(const QString& label, Reshape (*about)(Vec2));
    bool nudgeRoute(Vec2 offset);
    bool removeRouteOrPoint();
    void pasteCopiedRoute();
    void showRouteHint();
    /// In whole cells, from where something was copied to where it is pasted.
    Vec2 pasteOffset(const Rect& bounds) const;
    void follow();
    /// Gives the canvas the tool that suits the checked action and what is in the brush.
    void updateTool();
    void switchToBrush();
    void showHint();
    void showStatus();
    bool hasSelectedCells() const { return !m_selectTool.area().isEmpty(); }
    /// Flips or turns the selected cells, or the tiles in the brush. False when neither is being worked with.
    bool reshapeTiles(const QString& label, const StampChange& change);
    void hold(const std::optional<AnyStamp>& stamp);

    LevelCanvas* m_canvas;
    QSplitter* m_splitter;
    PaintOptions m_options;
    CellSelectTool m_selectTool;
    PaintTool m_paintTool;
    TileTool m_tileTool;
    RouteSelectTool m_routeTool{*m_canvas, m_selectTool};
    RoutePen m_routePen{*m_canvas};
    QActionGroup* m_tools;
    QAction* m_select = nullptr;
    QAction* m_brush = nullptr;
    QAction* m_erase = nullptr;
    QAction* m_route = nullptr;
    QAction* m_showRoutes = nullptr;
    QAction* m_jumpArc = nullptr;
    QAction* m_random = nullptr;
    /// They show only in a game with a tileset.
    QList<QAction*> m_tileCommands;
    /// The flips and turns of Arrange.
    QList<QAction*> m_reshapes;
    /// Each tool's hint for sprites, and its hint for tiles.
    std::map<QAction*, std::pair<QString, QString>> m_hints;
    Tool* m_tool = nullptr;
    QMenu* m_contextMenu;
    QMenu* m_cellMenu;
    QMenu* m_routeMenu = nullptr;
    FittingLabel* m_status;
};

} // namespace brickloop
