#include "player/web/core/FrameEncoder.h"

#include "player/web/core/PictureJson.h"

namespace brickloop {

namespace {

constexpr std::size_t numbersOfAnItem = 12;
/// They follow the values of DrawItem::Fit.
constexpr int particleFit = 3;
constexpr int groupFit = 4;

} // namespace

double FrameEncoder::numberOf(const std::shared_ptr<const Picture>& picture)
{
    Known& known = m_known[picture.get()];
    if (!known.picture) {
        known = {picture, ++m_lastNumber};
        m_added.push_back({known.number, pictureJson(*picture)});
    }
    return known.number;
}

void FrameEncoder::add(double picture, int fit, double opacity, const Transform& map, BlendMode blend, Color color)
{
    const auto& [xAxis, yAxis, offset] = map;
    const double packed = ((color.red * 256.0 + color.green) * 256 + color.blue) * 256 + color.alpha;
    m_items.insert(m_items.end(), {picture, static_cast<double>(fit), opacity, xAxis.x, xAxis.y, yAxis.x, yAxis.y,
                                   offset.x, offset.y, static_cast<double>(blend), packed, 0});
}

void FrameEncoder::add(const DrawList& list, const DrawItem& item, const Transform& outer)
{
    const Picture& picture = *list.pictureOf(item);
    const Transform map = outer * item.transform;
    for (const Particle& particle : picture.particles)
        add(numberOf(list.pictures[particle.picture]), particleFit, item.opacity, map * particle.transform(),
            item.blend, particle.color);
    if (!picture.figures.empty())
        add(numberOf(list.pictureOf(item)), static_cast<int>(item.fit), item.opacity, map, item.blend, {});
    if (picture.members.empty())
        return;
    const Rect box = map.mapBounds(picture.bounds);
    add(0, groupFit, item.opacity, Transform::pose(box.topLeft(), 0, box.size()), item.blend, picture.overlay);
    const std::size_t first = m_items.size();
    for (DrawItem member : picture.members) {
        member.fit = item.fit == DrawItem::Fit::Changing ? item.fit : member.fit;
        add(list, member, map);
    }
    const std::size_t members = (m_items.size() - first) / numbersOfAnItem;
    m_items[first - 1] = static_cast<double>(members);
}

Json FrameEncoder::encode(const DrawList& list)
{
    // A picture that nothing else holds can never show again.
    std::vector<double> gone;
    std::erase_if(m_known, [&](const auto& entry) {
        const bool isGone = entry.second.picture.use_count() == 1;
        if (isGone)
            gone.push_back(entry.second.number);
        return isGone;
    });

    m_added = Json::array();
    m_items.clear();
    for (const DrawItem& item : list.items)
        add(list, item, {});
    return {{"background", colorJson(list.background)},
            {"count", m_items.size() / numbersOfAnItem},
            {"added", std::move(m_added)},
            {"gone", gone}};
}

} // namespace brickloop
