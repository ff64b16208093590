#pragma once

#include <QElapsedTimer>
#include <QTimer>

namespace brickloop {

/// Calls for frames at a steady rate.
class FrameClock : public QObject {
    Q_OBJECT

public:
    FrameClock();

    /// A period of 0 never waits.
    void start(double periodSeconds);
    void stop() { m_timer.stop(); }
    bool isRunning() const { return m_timer.isActive(); }
    /// Call it when a frame is ready to show. It waits until about as late in the period as recent frames were ready,
    /// at most half of it, so that frames of uneven work still show at an even pace.
    void waitToPresent();

Q_SIGNALS:
    void frame(double secondsSinceLast);

private:
    double now() const { return static_cast<double>(m_time.nsecsElapsed()) / 1e9; }
    void fire();

    QTimer m_timer;
    QElapsedTimer m_time;
    double m_period = 0;
    double m_deadline = 0;
    double m_last = 0;
    /// How long after it falls due a frame is shown, in seconds.
    double m_presentDelay = 0;
};

/// The refresh rate of the main screen.
double screenRate();

} // namespace brickloop
