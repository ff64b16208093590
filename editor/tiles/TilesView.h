#pragma once

#include "editor/widgets/WorkspaceView.h"

class QActionGroup;
class QStackedWidget;

namespace brickloop {

class TileCollisionBrush;
class TilesetCanvas;
class Tool;

/// The selected tileset's canvas, with its tools and commands. Copy, Paste and Delete act on collision.
class TilesView : public WorkspaceView {
public:
    explicit TilesView(Document& document);
    ~TilesView() override;

    /// A command for the selected tiles, in the menu and beside the Select tool.
    QAction* addTileCommand(const CommandText& text, const std::function<void()>& run);

    Canvas* canvas() const override;
    void copy() override;
    void paste() override;
    void remove() override;
    void selectAll() override;

private:
    struct Mode;

    Mode& addMode(const CommandText& text, const QString& hint, std::unique_ptr<Tool> tool);
    void addModes();
    void addCollisionOptions();
    void addTagOptions();
    void enter(Mode& mode);
    void followSelection();
    void moveSelection(Vec2 direction);

    TilesetCanvas* m_canvas;
    QActionGroup* m_tools;
    QStackedWidget* m_options;
    std::vector<std::unique_ptr<Mode>> m_modes;
    Mode* m_current = nullptr;
    Mode* m_select = nullptr;
    Mode* m_collision = nullptr;
    Mode* m_corners = nullptr;
    Mode* m_tag = nullptr;
    Mode* m_terrain = nullptr;
    TileCollisionBrush* m_collisionBrush = nullptr;
    int m_lastTerrain = 0;
    /// The tile whose collision was copied, and its size.
    std::optional<std::pair<Tile, Vec2>> m_copied;
};

} // namespace brickloop
