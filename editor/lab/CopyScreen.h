#pragma once

#include "gamecore/draw/Artist.h"
#include "gamecore/paint/Renderer.h"
#include "gamecore/playback/LabCopy.h"
#include "gamecore/storage/PixelArt.h"

#include <QWidget>

namespace brickloop {

/// What one copy's machine has on its screen, with a dot wherever a frame showed a traced sprite.
class CopyScreen : public QWidget {
    Q_OBJECT

public:
    explicit CopyScreen(int index, QWidget* parent = nullptr);

    /// Keeps no reference to the copy. `scoreFormat` is as in Lesson.
    void display(const LabCopy& copy, const QString& scoreFormat = {});
    QSize minimumSizeHint() const override { return {120, 90}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void collectDots(const LabCopy& copy);
    void paintDots(QPainter& painter, const QTransform& toScreen) const;
    void paintScore(QPainter& painter, const QRect& box) const;

    int m_index;
    Artist m_artist{isPixelArt};
    Renderer m_renderer;
    DrawList m_frame;
    /// In the coordinates of the game's view.
    std::vector<Vec2> m_dots;
    /// Why the copy has stopped, if it has.
    QString m_ending;
    QString m_score;
};

} // namespace brickloop
