#include "player/web/core/FrameEncoder.h"

#include "player/web/core/PictureJson.h"

namespace brickloop {

nlohmann::json FrameEncoder::encode(const DrawList& list)
{
    // A picture that nothing else holds can never show again.
    std::vector<double> gone;
    std::erase_if(m_known, [&](const auto& entry) {
        const bool isGone = entry.second.picture.use_count() == 1;
        if (isGone)
            gone.push_back(entry.second.number);
        return isGone;
    });

    nlohmann::json added = nlohmann::json::array();
    m_items.clear();
    for (const DrawItem& item : list.items) {
        const std::shared_ptr<const Picture>& picture = list.pictureOf(item);
        Known& known = m_known[picture.get()];
        if (!known.picture) {
            known = {picture, ++m_lastNumber};
            added.push_back({known.number, pictureJson(*picture)});
        }
        const auto& [xAxis, yAxis, offset] = item.transform;
        m_items.insert(m_items.end(), {known.number, static_cast<double>(item.fit), item.opacity, xAxis.x, xAxis.y,
                                       yAxis.x, yAxis.y, offset.x, offset.y});
    }
    return {{"background", colorJson(list.background)}, {"count", list.items.size()}, {"added", added}, {"gone", gone}};
}

} // namespace brickloop
