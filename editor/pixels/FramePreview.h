#pragma once

#include "editor/document/PixelAnimation.h"

#include <QTimer>
#include <QWidget>

namespace brickloop {

/// Shows one frame small, or several in turn.
class FramePreview : public QWidget {
    Q_OBJECT
public:
    explicit FramePreview(std::function<QImage(int frame)> pictureOf);

    /// Plays the steps in a loop. If they are the same as before, playing is not restarted.
    void play(const FrameSteps& steps);
    void setTiled(bool isTiled);
    /// -1 with no steps.
    int shownFrame() const { return m_steps.empty() ? -1 : m_steps[m_step].frame; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showStep(std::size_t step);

    std::function<QImage(int)> m_pictureOf;
    FrameSteps m_steps;
    std::size_t m_step = 0;
    bool m_isTiled = false;
    QTimer m_timer;
};

} // namespace brickloop
