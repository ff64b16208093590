#include "player/runtime/FrameClock.h"

#include <QGuiApplication>
#include <QScreen>

#include <thread>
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
    m_presentDelay = 0;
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

void FrameClock::waitToPresent()
{
    constexpr double headroom = 1.25;
    constexpr double decay = 0.998;
    const double late = now() - (m_deadline - m_period);
    m_presentDelay = std::min(std::max(m_presentDelay * decay, late * headroom), m_period / 2);
    if (late < m_presentDelay && late > -m_period)
        std::this_thread::sleep_for(std::chrono::duration<double>(m_presentDelay - late));
}

double screenRate()
{
    const double rate = QGuiApplication::primaryScreen()->refreshRate();
    return rate >= 24 ? rate : 60;
}

} // namespace brickloop
