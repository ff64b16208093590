#pragma once

#include "editor/document/Document.h"
#include "editor/widgets/Canvas.h"

namespace brickloop {

struct CompiledRoute;

/// Shows the level's routes over its canvas, and which of them the selected sprites will take.
class RouteOverlay {
public:
    RouteOverlay(const Document& document, const Canvas& canvas);
    ~RouteOverlay();

    /// Hidden routes cannot be picked.
    bool isShown = true;

    void paint(QPainter& painter) const;
    /// The route whose line is near a point of the level, and the one whose name is there. -1 for none.
    int lineAt(Vec2 point) const;
    int nameAt(Vec2 point) const;

private:
    const std::vector<CompiledRoute>& flattened() const;
    /// In pixels. Empty while the route looks too small to carry its name.
    QRectF labelOf(int route) const;
    /// Marks where selected followers begin and turn, and returns their routes.
    std::set<int> paintFollowers(QPainter& painter) const;

    const Document& m_document;
    const Canvas& m_canvas;
    /// A cache.
    mutable std::vector<Route> m_routes;
    mutable std::vector<CompiledRoute> m_flattened;
};

} // namespace brickloop
