#pragma once

#include "editor/document/Document.h"
#include "editor/level/JumpTrial.h"
#include "editor/widgets/Canvas.h"

namespace brickloop {

/// Shows the hero's jump from the pointer, over the level's canvas.
class JumpOverlay {
public:
    JumpOverlay(const Document& document, const Canvas& canvas) : m_document(document), m_canvas(canvas) {}

    /// Null while a button is down, and where the hero cannot stand or the game has none.
    const JumpArcs* arcs();
    void paint(QPainter& painter);

private:
    /// With its middle at a pixel, as far as it then stays on the canvas.
    void paintLabel(QPainter& painter, QPointF middle, const QString& text) const;

    const Document& m_document;
    const Canvas& m_canvas;
    /// A cache, and what it was made from.
    std::optional<JumpTrial> m_trial;
    std::optional<JumpArcs> m_arcs;
    Game m_game;
    int m_level = -1;
    std::string m_hero;
    std::optional<Vec2> m_point;
};

} // namespace brickloop
