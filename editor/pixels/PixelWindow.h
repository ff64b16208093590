#pragma once

#include "editor/pixels/MarqueeTool.h"
#include "editor/pixels/StrokeTool.h"
#include "editor/widgets/Commands.h"

#include <list>

class QActionGroup;
class QDoubleSpinBox;
class QLabel;
class QMenuBar;
class QPushButton;

namespace brickloop {

class FramePreview;
class PalettePanel;
class SheetView;

/// The pixel editor. It floats over the studio, which shows each stroke, and switches to whatever sprite or tile is
/// selected there.
class PixelWindow : public QWidget {
    Q_OBJECT
public:
    PixelWindow(QWidget* studio, Document& document);
    ~PixelWindow() override;

    void open(const PixelTarget& target);
    const PixelSession& session() const { return m_session; }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    // PixelWindow.cpp
    void buildLayout();
    void followSelection();
    void refresh();
    void showNotice();
    void showPosition();
    void showTiles(const std::vector<int>& numbers);
    void pickTileBlock(int cell, bool isFirst);
    void stepTile(QPoint direction);

    // PixelCommands.cpp
    void addEditCommands(QMenu* menu);
    QAction* addTool(QMenu* menu, const CommandText& text, const QString& hint, Tool* tool);
    void addTools(QMenu* menu);
    void addBrushCommands(QMenu* menu);
    void addFrameCommands(QMenu* menu);
    void addViewCommands(QMenu* menu);
    void askForFrameSize();
    void nudge(Vec2 direction, bool isFar);

    Document& m_document;
    PixelSession m_session;
    PixelCanvas* m_canvas;
    MarqueeTool m_marquee;
    std::list<StrokeTool> m_strokeTools;
    /// The sprite or tile that the studio last had selected.
    std::optional<PixelTarget> m_selected;
    int m_dragStartTile = 0;

    QMenuBar* m_menus;
    QToolBar* m_toolBar;
    QToolBar* m_frameBar;
    PalettePanel* m_palette;
    FramePreview* m_preview;
    SheetView* m_tiles;
    QDoubleSpinBox* m_rate;
    QLabel* m_notice;
    QPushButton* m_fixButton;
    /// What the button beside the notice does.
    Attempt m_noticeFix;
    QLabel* m_hint;
    QLabel* m_position;

    QActionGroup* m_tools;
    QAction* m_pencil = nullptr;
    QAction* m_eraser = nullptr;
    QAction* m_select = nullptr;
    QAction* m_play = nullptr;
    /// Disabled while there is no frame.
    QList<QAction*> m_pictureCommands;
    /// Hidden while a tile is edited.
    QList<QAction*> m_spriteCommands;
};

} // namespace brickloop
