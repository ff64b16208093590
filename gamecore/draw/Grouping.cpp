#include "gamecore/draw/Grouping.h"

#include "gamecore/draw/PixelGrid.h"

namespace brickloop {

void groupItems(DrawList& list, std::size_t first, double opacity, BlendMode blend, Color overlay)
{
    const std::span items = std::span(list.items).subspan(first);
    if (items.empty())
        return;
    if (items.size() == 1 && overlay.alpha == 0) {
        items.front().opacity *= opacity;
        items.front().blend = blend;
        return;
    }
    if (list.isPixelArt)
        snapToPixelGrid(list, items);
    const auto boundsOf = [&](const DrawItem& item) { return item.transform.mapBounds(list.pictureOf(item)->bounds); };
    auto group = std::make_shared<Picture>(Picture{.bounds = boundsOf(items.front()),
                                                   .isWorthCaching = false,
                                                   .drawing = list.pictureOf(items.front())->drawing,
                                                   .members = {items.begin(), items.end()},
                                                   .overlay = overlay});
    for (const DrawItem& item : items)
        group->bounds = group->bounds.united(boundsOf(item));
    list.items.resize(first);
    list.items.push_back({.opacity = opacity, .picture = list.numberOf(group), .blend = blend});
}

void applyToWhole(DrawList& list, std::size_t first, double opacity, BlendMode blend, Color overlay)
{
    if (opacity >= 1 && blend == BlendMode::Normal && overlay.alpha == 0)
        return;
    const auto standsAlone = [&](const DrawItem& item) {
        return item.blend != BlendMode::Normal || !list.pictureOf(item)->particles.empty();
    };
    const std::span items = std::span(list.items).subspan(first);
    if (std::ranges::none_of(items, standsAlone)) {
        groupItems(list, first, opacity, blend, overlay);
        return;
    }
    const std::vector<DrawItem> taken(items.begin(), items.end());
    list.items.resize(first);
    for (DrawItem item : taken) {
        if (!standsAlone(item)) {
            list.items.push_back(item);
            continue;
        }
        groupItems(list, first, opacity, blend, overlay);
        const BlendMode own = std::exchange(item.blend, BlendMode::Normal);
        list.items.push_back(item);
        groupItems(list, list.items.size() - 1, opacity, own == BlendMode::Normal ? blend : own,
                   list.pictureOf(item)->particles.empty() ? overlay : Color{0, 0, 0, 0});
        first = list.items.size();
    }
    groupItems(list, first, opacity, blend, overlay);
}

} // namespace brickloop
