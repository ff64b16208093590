#include "player/app/FrameStats.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace brickloop {

void FrameStats::countFrame()
{
    if (!m_time.isValid()) {
        m_time.start();
        return;
    }
    const double now = seconds();
    m_milliseconds.push_back(static_cast<float>((now - std::exchange(m_lastFrame, now)) * 1000));
}

QByteArray FrameStats::json(const World& world) const
{
    std::vector<float> sorted = m_milliseconds;
    std::ranges::sort(sorted);
    const auto percentile = [&](std::size_t percent) {
        return sorted.empty() ? 0 : std::round(sorted[(sorted.size() - 1) * percent / 100] * 1000.0) / 1000;
    };
    return QJsonDocument(QJsonObject{{"frames", static_cast<qint64>(sorted.size()) + (m_time.isValid() ? 1 : 0)},
                                     {"ticks", world.ticks},
                                     {"seconds", m_lastFrame},
                                     {"frame_ms_median", percentile(50)},
                                     {"frame_ms_p99", percentile(99)},
                                     {"outcome", QString::fromStdString(outcomeName(world.outcome))},
                                     {"hash", QString::fromStdString(world.hash())}})
               .toJson(QJsonDocument::Compact) +
           '\n';
}

} // namespace brickloop
