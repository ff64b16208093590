#include "editor/playtest/TimeSlider.h"

#include "editor/widgets/Colors.h"

#include <QMouseEvent>
#include <QPainter>

namespace brickloop {

namespace {
constexpr int legendWidth = 76;
constexpr int sliderMargin = 12;
} // namespace

TimeSlider::TimeSlider(PlayTest& test) : m_test(test)
{
    setAccessibleName(tr("Time"));
    setOrientation(Qt::Horizontal);
    setFixedHeight(48);
    setFocusPolicy(Qt::StrongFocus);
    setPageStep(ticksPerSecond);
    setCursor(Qt::PointingHandCursor);
    connect(&test, &PlayTest::moved, this, [this] {
        const QSignalBlocker blocker(this);
        const TimeMachine& machine = *m_test.machine();
        setRange(0, machine.lastTick());
        setValue(machine.tick());
        // While playing, a few times a second is enough.
        if (m_test.mode() == PlayTest::Mode::Paused || machine.tick() % 6 == 0)
            update();
    });
    connect(this, &QAbstractSlider::valueChanged, &test, &PlayTest::seek);
}

double TimeSlider::xOf(int tick) const
{
    return legendWidth + (width() - legendWidth - sliderMargin) * static_cast<double>(tick) / std::max(1, maximum());
}

void TimeSlider::mouseMoveEvent(QMouseEvent* event)
{
    m_test.seek(std::clamp(qRound((event->position().x() - xOf(0)) / (xOf(1) - xOf(0))), 0, maximum()));
}

void TimeSlider::paintEvent(QPaintEvent*)
{
    const TimeMachine* machine = m_test.machine();
    if (!machine)
        return;
    const auto shade = [&](QRgb onDark, QRgb onLight) {
        return QColor(isDarkBackground(palette().color(QPalette::Base)) ? onDark : onLight);
    };
    const std::array<std::tuple<QString, QColor, bool Marks::*>, 3> kinds{
        {{tr("collisions"), shade(0x46a0f0, 0x0b66b8), &Marks::collision},
         {tr("score"), shade(0xe1aa28, 0x946200), &Marks::score},
         {tr("deaths"), shade(0xf0505a, 0xc62828), &Marks::death}}};
    QPainter painter(this);
    painter.fillRect(QRectF(QPointF(xOf(0), 4), QPointF(width() - sliderMargin, height() - 4)), palette().base());
    QFont small = font();
    small.setPixelSize(11);
    painter.setFont(small);
    int top = 6;
    for (const auto& [name, color, mark] : kinds) {
        painter.setPen(color);
        painter.drawText(QRect(0, top, legendWidth - 8, 12), Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip,
                         name);
        int lastX = -1;
        for (int tick = 0; tick <= machine->lastTick(); ++tick)
            if (const int x = static_cast<int>(xOf(tick)); machine->marksAt(tick).*mark && std::exchange(lastX, x) != x)
                painter.fillRect(lastX, top + 1, 2, 10, color);
        top += 12;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(hasFocus() ? palette().highlight() : palette().text());
    painter.drawRoundedRect(QRectF(xOf(value()) - 2, 0, 4, height()), 2, 2);
}

} // namespace brickloop
