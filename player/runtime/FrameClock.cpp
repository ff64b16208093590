#include "player/runtime/FrameClock.h"

#include <QGuiApplication>
#include <QScreen>

#include <utility>

namespace brickloop {

FrameClock::FrameClock()
{
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &FrameClock::fire);
}

void FrameClock::start(double periodSeconds)
{
    m_period = periodSeconds;
    m_deadline = m_last = 0;
    m_time.start();
    m_timer.start(0);
}

void FrameClock::fire()
{
    // QTimer counts whole milliseconds, and 16 of them make 62.5 frames a second. Aiming at deadlines evens that out.
    const double time = now();
    m_deadline = std::max(m_deadline + m_period, time);
    m_timer.start(qRound((m_deadline - time) * 1000));
    Q_EMIT frame(time - std::exchange(m_last, time));
}

double screenRate()
{
    const double rate = QGuiApplication::primaryScreen()->refreshRate();
    return rate >= 24 ? rate : 60;
}

} // namespace brickloop
