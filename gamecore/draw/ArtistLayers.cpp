#include "gamecore/draw/Artist.h"
#include "gamecore/draw/Repeats.h"

#include <utility>

namespace brickloop {

const Artist::ChunkIndex& Artist::chunkIndexOf(const Shared<PlacementList::Chunk>& chunk)
{
    const auto [found, isNew] = m_chunks.try_emplace(&*chunk, chunk);
    ChunkIndex& index = found->second;
    index.lastUse = m_frameCount;
    if (!isNew)
        return index;
    index.spots.reserve(chunk->items.size());
    index.bounds = Rect::at(chunk->items.front().position());
    const std::string* type = nullptr;
    const Look* look = nullptr;
    for (const Placement& placement : chunk->items) {
        if (!look || *type != placement.type)
            look = &lookOf(placement.type);
        type = &placement.type;
        const Spot spot{placement.position(), scaledReach(look->reach, {placement.scaleX, placement.scaleY}), look};
        index.bounds = index.bounds.united(spot.bounds());
        index.spots.push_back(spot);
    }
    return index;
}

void Artist::dropUnusedChunks()
{
    // Each edit of a layer leaves its old chunks behind.
    ++m_frameCount;
    std::erase_if(m_chunks, [&](const auto& each) { return each.second.lastUse < m_frameCount - 2; });
}

void Artist::findNear(const Layer& layer, const Rect& area)
{
    m_near.clear();
    bool isInOrder = true;
    for (const auto& chunk : layer.placements.chunks()) {
        const ChunkIndex& index = chunkIndexOf(chunk);
        if (!index.bounds.meets(area))
            continue;
        const Placement* placement = chunk->items.data();
        for (const Spot& spot : index.spots) {
            if (spot.bounds().meets(area)) {
                isInOrder = isInOrder && (m_near.empty() || m_near.back().first->depth <= spot.look->depth);
                m_near.emplace_back(spot.look, placement);
            }
            ++placement;
        }
    }
    if (!isInOrder)
        std::ranges::stable_sort(m_near, {}, [](const auto& each) { return each.first->depth; });
}

void Artist::addLayer(DrawList& list, const Layer& layer, Vec2 offset, bool showsUnseen, std::optional<double> time)
{
    const bool isTiles = layer.kind == Layer::Kind::Tiles;
    // A still of the layout has only what was placed; play and the editor have its copies too.
    const bool isRepeated = isTiles && (time || showsUnseen) && (layer.repeatWidth > 0 || layer.repeatHeight > 0);
    const bool hasLargeTiles = time && std::ranges::any_of(layer.placements.chunks(), [&](const auto& chunk) {
                                   return chunkIndexOf(chunk).spots.front().reach >= leastUpcomingReach;
                               });
    DrawList upcoming{list.area.grown(hasLargeTiles ? upcomingMargin : 0)};
    findNear(layer, isRepeated ? Rect().grown(2 * limits::magnitude) : upcoming.area.moved(-offset));
    list.makeRoomFor(m_near.size());

    const auto fit = isTiles ? DrawItem::Fit::Seamless : DrawItem::Fit::Steady;
    int copiesLeft = limits::liveSprites;
    bool isShortOfCopies = false;
    for (const auto& [look, placement] : m_near) {
        if (list.isOverBudget()) {
            list.cutShortAt(look->rig ? look->rig->name() : placement->type);
            break;
        }
        const auto add = [&, look = look, placement = placement](const Transform& transform) {
            Pose pose{transform, layer.opacity, fit};
            list.steps += 5 + (look->idle ? std::ssize(look->idle->tracks) : 0);
            const std::optional<double> played = time && look->idle ? look->idle->passTime(*time) : std::nullopt;
            pose.times[0] = played.value_or(0);
            pose.age = time;
            pose.seed = static_cast<std::uint32_t>(placement->id);
            const std::size_t before = list.items.size();
            if (played)
                addLook(list, {look->idleRig, look->centering}, pose, showsUnseen);
            else
                addLook(list, *look, pose, showsUnseen);
            if (hasLargeTiles && list.items.size() == before && look->reach >= leastUpcomingReach)
                addLook(upcoming, *look, pose, false);
        };
        Transform placed = placement->transform();
        placed.offset += offset;
        if (look->still && !isRepeated && !hasLargeTiles) {
            placed.offset = placed.map(look->centering);
            list.add(look->still, placed, layer.opacity, fit);
            continue;
        }
        if (!isRepeated) {
            add(placed);
            continue;
        }
        const Rect box = placed.mapBounds(look->frame);
        const Repeats across(layer.repeatWidth, box.left, box.right, upcoming.area.left, upcoming.area.right);
        const Repeats down(layer.repeatHeight, box.top, box.bottom, upcoming.area.top, upcoming.area.bottom);
        const std::int64_t copies = std::int64_t{across.count} * down.count;
        if (copies > copiesLeft && look->rig && !std::exchange(isShortOfCopies, true))
            list.leftOut.addForDrawing(look->rig->name(),
                                       localized("Copies of it are left out. A layer that repeats shows more than "
                                                 "the limit of {} tiles at once.",
                                                 limits::liveSprites));
        for (int copy = 0; copy < copies && copiesLeft > 0 && !list.isOverBudget(); ++copy, --copiesLeft) {
            const int row = copy / across.count;
            const int column = copy % across.count;
            add(Transform::translation({across.first + column * across.step, down.first + row * down.step}) * placed);
        }
    }
    for (DrawItem item : upcoming.items) {
        item.picture = list.numberOf(upcoming.pictureOf(item));
        list.upcoming.push_back(item);
    }
}

DrawList Artist::drawLayout(const Game& game, const Level& level, const LayoutOptions& options)
{
    dropStaleCaches(game);
    dropUnusedChunks();
    DrawList list{options.area, level.background};
    list.closesSeams = true;
    for (int index = 0; index < std::ssize(level.layers); ++index) {
        const Layer& layer = level.layers[index];
        if (options.hiddenLayers.contains(index) || (!options.showsHud && layer.kind == Layer::Kind::Hud))
            continue;
        if (!addOverview(list, layer, level.originOf(layer), options.showsUnseen, options.scale))
            addCells(list, layer, layer.cells, level.originOf(layer), options.showsUnseen);
        addLayer(list, layer, level.originOf(layer), options.showsUnseen);
    }
    return list;
}

} // namespace brickloop
