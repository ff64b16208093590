#include "editor/tiles/TilesetPicking.h"

#include "editor/document/TilesetEdits.h"
#include "editor/document/Translate.h"

namespace brickloop {

void TilesetSelectTool::press(const Pointer& pointer)
{
    m_selectionAtPress =
        pointer.withShift() || pointer.withControl() ? m_canvas.document().selection().tiles : std::vector<int>();
    m_deselects = pointer.withControl() &&
                  std::ranges::binary_search(m_selectionAtPress, m_canvas.tileLayout().tileAt(pointer.at));
    drag(pointer);
}

void TilesetSelectTool::drag(const Pointer& pointer)
{
    const Lattice& lattice = m_canvas.tileLayout().lattice();
    const std::vector<int> boxed =
        m_canvas.tileLayout().tilesIn(cellsSpanning(lattice.cellAt(pointer.start), lattice.cellAt(pointer.at)));
    std::vector<int> wanted;
    if (m_deselects)
        std::ranges::set_difference(m_selectionAtPress, boxed, std::back_inserter(wanted));
    else
        std::ranges::set_union(m_selectionAtPress, boxed, std::back_inserter(wanted));
    m_canvas.document().select([&](Selection& selection) { selection.pickTiles(wanted); });
}

void TilesetSelectTool::doubleClick(const Pointer& pointer)
{
    press(pointer);
    if (m_canvas.selectedTile() >= 0 && pointer.modifiers == Qt::NoModifier)
        m_onDoubleClick();
}

void TileFrameTool::press(const Pointer& pointer)
{
    const int number = m_canvas.tileLayout().tileAt(pointer.at);
    if (number >= 0 && m_canvas.selectedTile() >= 0 && pointer.button == Qt::LeftButton)
        m_canvas.document().attempt(tr("Add frame"), [number](Game& game, Selection& selection) {
            return addTileFrame(game, selection, number);
        });
    else
        m_canvas.document().select([number](Selection& selection) {
            selection.pickTiles(number < 0 ? std::vector<int>() : std::vector{number});
        });
}

} // namespace brickloop
