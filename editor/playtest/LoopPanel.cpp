#include "editor/playtest/LoopPanel.h"

#include "editor/playtest/EventList.h"
#include "gamecore/paint/QtTypes.h"

#include <QPainter>

namespace brickloop {

namespace {
/// For each phase, then for drawing.
constexpr std::array<QRgb, tickPhaseCount + 1> workColors{0xb48cff, 0x4fd1c5, 0x68d391, 0xf6c344,
                                                          0xf6934a, 0xf56585, 0xa0aec0, 0x4d8fe8};
constexpr int codeMargin = 4;
} // namespace

LoopPanel::LoopPanel(PlayTest& test) : m_test(test), m_events(new EventList(test, this))
{
    setAccessibleName(tr("The game loop"));
    m_sincePainted.start();
    connect(&test, &PlayTest::moved, this, [this] {
        if (m_test.mode() == PlayTest::Mode::Paused || m_sincePainted.hasExpired(100))
            update();
    });
}

int LoopPanel::paintCode(QPainter& painter) const
{
    const bool isPaused = m_test.mode() == PlayTest::Mode::Paused;
    const int next = isPaused ? static_cast<int>(m_test.machine()->nextPhase().value_or(TickPhase::Input)) : -1;
    QFont code = font();
    code.setPixelSize(codeSize());
    painter.setFont(code);
    int top = codeMargin;
    const auto line = [&](int depth, const QString& text, int workKind) {
        const QRect row(0, std::exchange(top, top + lineHeight()), width(), lineHeight());
        const bool isLit = workKind >= 0 && workKind == next;
        if (isLit)
            painter.fillRect(row, palette().highlight());
        if (workKind >= 0)
            painter.fillRect(QRect(4, row.top() + 3, 5, lineHeight() - 6), QColor(workColors.at(workKind)));
        painter.setPen(palette().color(isLit          ? QPalette::HighlightedText
                                       : workKind < 0 ? QPalette::PlaceholderText
                                                      : QPalette::Text));
        const QRect words = row.adjusted(14 + depth * code.pixelSize() * 3 / 4, 0, -2, 0);
        // A long translation is set smaller, since each phase has one line.
        QFont fitted = code;
        const int wanted = std::max(1, QFontMetrics(code).horizontalAdvance(text));
        fitted.setPixelSize(std::clamp(code.pixelSize() * words.width() / wanted, 8, code.pixelSize()));
        painter.setFont(fitted);
        painter.drawText(words, Qt::AlignVCenter, text);
        painter.setFont(code);
    };
    // The events need the room of the lines round the tick.
    const bool isWhole = !m_test.showsEvents();
    if (isWhole) {
        line(0, tr("each frame:"), -1);
        line(1, tr("while a tick of 1/60 s is due:"), -1);
    }
    for (int phase = 0; phase < tickPhaseCount; ++phase)
        line(isWhole ? 2 : 0, toQt(phaseCode(static_cast<TickPhase>(phase))), phase);
    if (isWhole)
        line(1, tr("draw the world"), tickPhaseCount);
    return top;
}

void LoopPanel::paintRates(QPainter& painter, const QRect& area) const
{
    const auto& frames = m_test.frames();
    double seconds = 0;
    int frameCount = 0;
    int tickCount = 0;
    for (auto frame = frames.rbegin(); frame != frames.rend() && seconds < 1; ++frame, ++frameCount) {
        seconds += frame->interval;
        tickCount += frame->ticks;
    }
    painter.setPen(palette().color(QPalette::Text));
    if (seconds > 0)
        painter.drawText(
            area, Qt::AlignTop,
            tr("%1 frames, %2 ticks a second").arg(qRound(frameCount / seconds)).arg(qRound(tickCount / seconds)));
}

void LoopPanel::paintGraph(QPainter& painter, const QRect& area, std::size_t workKinds, const QString& title) const
{
    const auto& frames = m_test.frames();
    painter.fillRect(area, palette().base());
    constexpr int barWidth = 3;
    const int count = std::min(static_cast<int>(frames.size()), area.width() / barWidth);
    double longest = 1e-5;
    for (auto frame = frames.end() - count; frame != frames.end(); ++frame)
        longest = std::max(longest, std::accumulate(frame->work.begin(),
                                                    frame->work.begin() + static_cast<std::ptrdiff_t>(workKinds), 0.0));
    const double fullMilliseconds = std::exp2(std::ceil(std::log2(longest * 1000)));
    // The title keeps a row to itself.
    const int fullHeight = std::max(0, area.height() - painter.fontMetrics().height() - 2);
    for (int index = 0; index < count; ++index) {
        double bottom = area.bottom() + 1;
        for (std::size_t workKind = 0; workKind < workKinds; ++workKind) {
            const double height =
                (frames.end() - count + index)->work.at(workKind) * 1000 / fullMilliseconds * fullHeight;
            bottom -= height;
            painter.fillRect(QRectF(area.right() - (count - index) * barWidth, bottom, barWidth, height),
                             QColor(workColors.at(workKind)));
        }
    }
    painter.drawText(area.adjusted(4, 2, 0, 0), Qt::AlignTop, title.arg(locale().toString(fullMilliseconds, 'g', 4)));
}

void LoopPanel::resizeEvent(QResizeEvent*)
{
    m_events->setGeometry(rect().adjusted(0, 2 * codeMargin + tickPhaseCount * lineHeight(), 0, 0));
}

void LoopPanel::paintEvent(QPaintEvent*)
{
    m_sincePainted.start();
    if (!m_test.machine())
        return;
    QPainter painter(this);
    const int top = paintCode(painter);
    if (m_test.showsEvents())
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    QRect rest = rect().adjusted(6, top + 6, -6, -4);
    paintRates(painter, rest);
    rest.setTop(rest.top() + painter.fontMetrics().height() + 2);
    // Drawing usually takes many times as long as the ticks, so those get a scale of their own too.
    paintGraph(painter, rest.adjusted(0, 0, 0, -rest.height() / 2 - 2), workColors.size(),
               tr("whole frame, up to %1 ms"));
    paintGraph(painter, rest.adjusted(0, rest.height() / 2 + 2, 0, 0), tickPhaseCount, tr("its ticks, up to %1 ms"));
}

} // namespace brickloop
