#pragma once

#include "gamecore/sim/World.h"

#include <QByteArray>
#include <QElapsedTimer>

namespace brickloop {

/// What --stats prints.
class FrameStats {
public:
    void countFrame();
    /// Since the first frame.
    double seconds() const { return m_time.isValid() ? static_cast<double>(m_time.nsecsElapsed()) / 1e9 : 0; }
    QByteArray json(const World& world) const;

private:
    QElapsedTimer m_time;
    double m_lastFrame = 0;
    std::vector<float> m_milliseconds;
};

} // namespace brickloop
