#pragma once

#include "editor/document/Document.h"
#include "editor/widgets/Canvas.h"
#include "gamecore/paint/Stills.h"

#include <QTimer>

namespace brickloop {

/// The whole level in the canvas's corner, for as long as a large level does not fit. A click goes there.
class Minimap : public QWidget {
    Q_OBJECT
public:
    Minimap(Document& document, Canvas& canvas);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void place();
    double scale() const;

    Document& m_document;
    Canvas& m_canvas;
    Stills m_stills{Waiting::Briefly};
    QImage m_picture;
    Game m_shown;
    int m_level = -1;
    /// Drawing a whole large level is too slow to do at each step of a gesture.
    QTimer m_refreshDelay;
};

} // namespace brickloop
