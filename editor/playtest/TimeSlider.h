#pragma once

#include "editor/playtest/PlayTest.h"

#include <QAbstractSlider>

namespace brickloop {

/// Goes to any tick of the recording. Marks show collisions, score changes and deaths.
class TimeSlider : public QAbstractSlider {
    Q_OBJECT
public:
    explicit TimeSlider(PlayTest& test);

    double xOf(int tick) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    PlayTest& m_test;
};

} // namespace brickloop
