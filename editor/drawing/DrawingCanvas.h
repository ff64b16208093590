#pragma once

#include "editor/document/PartEdits.h"
#include "editor/widgets/Canvas.h"
#include "gamecore/draw/Artist.h"
#include "gamecore/paint/Renderer.h"

#include <QElapsedTimer>

namespace brickloop {

/// From a part's own coordinates to those of the drawing that has `parts`.
Transform drawingTransform(const std::vector<Part>& parts, const Part& part);
/// The box round all of them.
Rect extentOfAll(std::vector<Part> parts);

/// The selected drawing, as it is at the playhead.
class DrawingCanvas : public Canvas {
    Q_OBJECT
public:
    explicit DrawingCanvas(Document& document);

    Document& document() const { return m_document; }
    bool editsNodes = false;
    /// In seconds; 0 shows no onion skins.
    double onionSpacing = 0;

    std::vector<Part> posed() const
    {
        return posedParts(m_document.game(), m_document.selection(), m_document.view().playhead);
    }
    /// The frontmost part there, or nothing. One that does not show at the moment is found only where no other is.
    std::string partAt(Vec2 point) const;
    /// To a whole unit, or finer when zoomed far in. Holding Ctrl leaves it as it is.
    Vec2 snapped(Vec2 point, const Pointer& pointer) const;

Q_SIGNALS:
    void menuAsked(QPoint place);
    /// A tool has made its part.
    void partAdded();
    /// By a double click on a path.
    void nodesAsked();

protected:
    Rect extent() const override;
    bool showsPixelArt() const override { return isPixelArtGame(m_document.game(), isPixelArt); }
    void paintScene(QPainter& painter) override;
    void paintOverlay(QPainter& painter) override;

private:
    void follow();
    /// At rest, a selected emitter runs by itself. This is for how long it has run, or nothing.
    std::optional<double> emitterPreviewAge() const;

    Document& m_document;
    Artist m_artist;
    Renderer m_renderer;
    std::pair<std::string, int> m_shownStoryboard;
    QTimer m_emitterPreviewTimer;
    QElapsedTimer m_emitterPreviewClock;
};

} // namespace brickloop
