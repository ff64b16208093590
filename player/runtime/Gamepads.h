#pragma once

#include "gamecore/screens/Devices.h"

#include <QElapsedTimer>
#include <QTimer>

#include <set>

namespace brickloop {

/// Reports the gamepads, which may come and go.
class Gamepads : public QObject {
    Q_OBJECT

public:
    /// The program's one instance, which lives as long as the application.
    static Gamepads& shared();
    ~Gamepads() override;

    /// Runs by itself; a test may call it to see a change at once.
    void poll();

Q_SIGNALS:
    /// For each pad at each poll, with the time since the last.
    void polled(int id, const brickloop::PadState& state, double seconds);
    void removed(int id);

private:
    explicit Gamepads(QObject* parent);

    QTimer m_timer;
    QElapsedTimer m_sincePoll;
    std::set<int> m_present;
    bool m_isStarted = false;
};

} // namespace brickloop
