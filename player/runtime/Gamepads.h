#pragma once

#include <QElapsedTimer>
#include <QPointF>
#include <QTimer>

#include <set>

namespace brickloop {

/// All gamepads as one, with the button names of input bindings, and "Pad Start". Pads may come and go.
class Gamepads : public QObject {
    Q_OBJECT

public:
    /// The program's one instance, which lives as long as the application.
    static Gamepads& shared();
    ~Gamepads() override;

    /// Runs by itself; a test may call it to see a change at once.
    void poll();

Q_SIGNALS:
    void buttonChanged(const std::string& button, bool isDown);
    /// The left stick's tilt, from -1 to 1, times the seconds that it lasted.
    void stickMoved(QPointF travel);

private:
    explicit Gamepads(QObject* parent);

    QTimer m_timer;
    QElapsedTimer m_sincePoll;
    std::set<std::string> m_down;
    bool m_isStarted = false;
};

} // namespace brickloop
