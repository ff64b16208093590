#pragma once

#include "editor/level/LevelCanvas.h"
#include "editor/widgets/SelectTool.h"

namespace brickloop {

/// Selects, moves, resizes and turns placements.
class PlacementTool : public SelectTool<int> {
public:
    explicit PlacementTool(LevelCanvas& canvas) : SelectTool(canvas, canvas.document()), m_canvas(canvas) {}

    void press(const Pointer& pointer) override;
    void doubleClick(const Pointer& pointer) override;
    bool hasGripAt(Vec2 point) const
    {
        const std::optional<Handles> shown = handles();
        return shown && shown->gripAt(point);
    }

private:
    const Ids& selected() const override { return m_document.selection().placements; }
    void select(const Ids& ids) override;
    std::optional<int> itemAt(Vec2 point) const override;
    void addItemsIn(const Rect& area, Ids& ids) const override;
    std::optional<Handles> handles() const override;
    Vec2 offsetOf(const Pointer& pointer) const override;
    Vec2 snapped(Vec2 point, const Pointer& pointer) const override;
    void preview(const Reshape& reshape) override;
    void showMenu(QPoint place) override { Q_EMIT m_canvas.menuAsked(place); }
    /// To whole cells, or whole pixels.
    Vec2 rounded(Vec2 offset, const Pointer& pointer) const;

    LevelCanvas& m_canvas;
};

/// Adds every placement that can be reached and has the type of a selected one.
void selectSameType(LevelCanvas& canvas);

} // namespace brickloop
