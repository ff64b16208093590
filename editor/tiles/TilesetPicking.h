#pragma once

#include "editor/tiles/TilesetCanvas.h"

namespace brickloop {

/// Selects a tile, or a box of them. Shift adds to the selection, and Ctrl adds or takes away.
class TilesetSelectTool : public Tool {
public:
    /// `onDoubleClick` is called after a double click has selected a tile.
    TilesetSelectTool(TilesetCanvas& canvas, std::function<void()> onDoubleClick)
        : m_canvas(canvas), m_onDoubleClick(std::move(onDoubleClick))
    {
    }

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void doubleClick(const Pointer& pointer) override;

private:
    TilesetCanvas& m_canvas;
    std::function<void()> m_onDoubleClick;
    std::vector<int> m_selectionAtPress;
    bool m_deselects = false;
};

/// Adds each tile that is clicked to the selected tile's animation. With none selected, or the right button, it
/// selects.
class TileFrameTool : public Tool {
public:
    explicit TileFrameTool(TilesetCanvas& canvas) : m_canvas(canvas) {}

    void press(const Pointer& pointer) override;

private:
    TilesetCanvas& m_canvas;
};

} // namespace brickloop
