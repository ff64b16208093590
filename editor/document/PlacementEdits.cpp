#include "editor/document/PlacementEdits.h"

#include "gamecore/model/Inheritance.h"
#include "gamecore/model/SharedLayers.h"

namespace brickloop {

namespace {

double& along(Placement& placement, int axis)
{
    return axis == 0 ? placement.x : placement.y;
}
double edgeOf(const Rect& rect, int axis, double side)
{
    return axis == 0 ? std::lerp(rect.left, rect.right, side) : std::lerp(rect.top, rect.bottom, side);
}

void shiftPlacements(Game& game, Selection& selection, int axis, const std::map<int, double>& shifts)
{
    changePlacements(game, selection, [&](Placement& placement) {
        along(placement, axis) = roundToThousandths(along(placement, axis) + shifts.at(placement.id));
    });
}

} // namespace

std::vector<PlacementInLevel> selectedPlacements(const Game& game, const Selection& selection)
{
    std::vector<PlacementInLevel> found;
    const Level& level = levelOf(game, selection);
    for (int layer = 0; layer < std::ssize(level.layers) && !selection.placements.empty(); ++layer)
        level.layers[layer].placements.forEachOf(selection.placements, [&](const Placement& placement) {
            found.push_back({&placement, layer, level.originOf(level.layers[layer])});
        });
    return found;
}

TypeFrames::TypeFrames(const Game& game) : m_reach(Game().frameOf({}).reach())
{
    for (const auto& type : game.types)
        m_reach = std::max(m_reach, m_frames.try_emplace(type->name, game.frameOf(*type)).first->second.reach());
}

Rect TypeFrames::of(const std::string& type) const
{
    if (!m_last || m_last->first != type) {
        const auto found = m_frames.find(type);
        m_last.emplace(type, found == m_frames.end() ? Game().frameOf({}) : found->second);
    }
    return m_last->second;
}

Rect TypeFrames::boundsOf(const std::vector<PlacementInLevel>& all) const
{
    Rect bounds = boundsOf(all.front());
    for (const PlacementInLevel& placed : all)
        bounds = bounds.united(boundsOf(placed));
    return bounds;
}

bool TypeFrames::covers(const Placement& placement, Vec2 point) const
{
    const std::optional<Transform> toLocal = placement.transform().inverse();
    return toLocal && of(placement.type).contains(toLocal->map(point));
}

void changePlacements(Game& game, Selection& selection, const std::function<void(Placement&)>& change)
{
    if (selection.placements.empty())
        return;
    for (Layer& layer : editLevel(game, selection).layers)
        layer.placements.editEachOf(selection.placements, change);
}

void editPlacementsIf(Game& game, const std::function<bool(const Placement&)>& matches,
                      const std::function<void(Placement&)>& change)
{
    editLayersIf(
        game, [&](const Layer& layer) { return std::ranges::any_of(layer.placements, matches); },
        [&](Layer& layer) { layer.placements.editIf(matches, change); });
}

void retypePlacements(Game& game, Selection& selection, const std::string& type)
{
    const SpriteType* const found = game.type(type);
    const Variables declared = found ? variablesOf(game, *found) : Variables();
    changePlacements(game, selection, [&](Placement& placement) {
        placement.type = type;
        std::erase_if(placement.variables,
                      [&](const auto& variable) { return found && !declared.contains(variable.first); });
    });
}

void removePlacements(Game& game, Selection& selection)
{
    if (selection.placements.empty())
        return;
    for (Layer& layer : editLevel(game, selection).layers)
        layer.placements.eraseEachOf(selection.placements);
}

void addPlacements(Game& game, Selection& selection, std::vector<Placement> placements)
{
    if (placements.empty())
        return;
    int id = game.unusedPlacementId();
    Layer& layer = editLayer(game, selection);
    std::vector<int> ids;
    for (Placement& placement : placements) {
        ids.push_back(placement.id = id++);
        layer.placements.append(std::move(placement));
    }
    selection.pickPlacements(ids);
}

Vec2 offsetWithinLevel(const Game& game, const Selection& selection, Vec2 wanted)
{
    const Level& level = levelOf(game, selection);
    std::optional<Rect> spread;
    for (const PlacementInLevel& placed : selectedPlacements(game, selection)) {
        const Rect spot = Rect::at(placed.placement->position() + placed.origin);
        if (level.layers[placed.layer].kind == Layer::Kind::Sprites)
            spread = spot.united(spread.value_or(spot));
    }
    if (!spread)
        return wanted;
    const auto within = [](double offset, double low, double high, double length, double cell) {
        const double least = std::ceil(-low / cell) * cell;
        const double most = std::floor((length - high) / cell) * cell;
        return least <= most ? std::clamp(offset, least, most) : offset;
    };
    return {within(wanted.x, spread->left, spread->right, level.width, level.gridWidth),
            within(wanted.y, spread->top, spread->bottom, level.height, level.gridHeight)};
}

void duplicatePlacements(Game& game, Selection& selection, Vec2 offset)
{
    const Game before = game;
    int id = game.unusedPlacementId();
    const Vec2 forward = offsetWithinLevel(game, selection, offset);
    const Vec2 back = offsetWithinLevel(game, selection, -offset);
    offset = {forward.x != 0 ? forward.x : back.x, forward.y != 0 ? forward.y : back.y};
    std::vector<int> ids;
    for (const PlacementInLevel& placed : selectedPlacements(before, selection)) {
        Placement copy = *placed.placement;
        ids.push_back(copy.id = id++);
        copy.x = roundToThousandths(copy.x + offset.x);
        copy.y = roundToThousandths(copy.y + offset.y);
        editLevel(game, selection).layers[placed.layer].placements.append(copy);
    }
    selection.pickPlacements(ids);
}

void reshapePlacements(Game& game, Selection& selection, const Reshape& reshape)
{
    if (selection.placements.empty())
        return;
    const double largestScale = findField<Placement>("scaleX")->max;
    const auto within = [](double number, double most) { return roundToThousandths(std::clamp(number, -most, most)); };
    Level& level = editLevel(game, selection);
    for (Layer& layer : level.layers) {
        const Vec2 origin = level.originOf(layer);
        layer.placements.editEachOf(selection.placements, [&](Placement& placement) {
            const Vec2 position = reshape.map.map(placement.position() + origin) - origin;
            placement.x = within(position.x, limits::magnitude);
            placement.y = within(position.y, limits::magnitude);
            if (reshape.scale == Vec2{1, 1} && reshape.turn == 0)
                return;
            const Vec2 scale = reshape.scaleFor(placement.rotation);
            placement.scaleX = within(placement.scaleX * scale.x, largestScale);
            placement.scaleY = within(placement.scaleY * scale.y, largestScale);
            placement.rotation = roundToThousandths(wrapDegrees(reshape.rotationFor(placement.rotation)));
        });
    }
}

void orderPlacements(Game& game, Selection& selection, Order order)
{
    const auto isSelected = [&](const Placement& placement) { return selection.holds(placement.id); };
    if (selection.placements.empty())
        return;
    for (Layer& layer : editLevel(game, selection).layers) {
        if (std::ranges::none_of(layer.placements, isSelected))
            continue;
        std::vector<Placement> all(layer.placements.begin(), layer.placements.end());
        reorder(all, order, isSelected);
        layer.placements = {};
        for (Placement& placement : all)
            layer.placements.append(std::move(placement));
    }
}

void movePlacementsToLayer(Game& game, Selection& selection)
{
    const Game before = game;
    const Vec2 origin = levelOf(game, selection).originOf(layerOf(game, selection));
    removePlacements(game, selection);
    std::vector<Placement> all;
    for (const PlacementInLevel& placed : selectedPlacements(before, selection)) {
        Placement& moved = all.emplace_back(*placed.placement);
        moved.x += placed.origin.x - origin.x;
        moved.y += placed.origin.y - origin.y;
    }
    addPlacements(game, selection, std::move(all));
}

void alignPlacements(Game& game, Selection& selection, int axis, double side)
{
    const std::vector<PlacementInLevel> all = selectedPlacements(game, selection);
    if (all.empty())
        return;
    const TypeFrames frames(game);
    const double line = edgeOf(all.size() == 1 ? levelOf(game, selection).bounds() : frames.boundsOf(all), axis, side);
    std::map<int, double> shifts;
    for (const PlacementInLevel& placed : all)
        shifts[placed.placement->id] = line - edgeOf(frames.boundsOf(placed), axis, side);
    shiftPlacements(game, selection, axis, shifts);
}

void distributePlacements(Game& game, Selection& selection, int axis)
{
    const TypeFrames frames(game);
    std::vector<std::pair<double, int>> centres;
    for (const PlacementInLevel& placed : selectedPlacements(game, selection))
        centres.emplace_back(edgeOf(frames.boundsOf(placed), axis, 0.5), placed.placement->id);
    if (centres.size() < 3)
        return;
    std::ranges::sort(centres);
    std::map<int, double> shifts;
    for (std::size_t index = 0; index < centres.size(); ++index)
        shifts[centres[index].second] =
            std::lerp(centres.front().first, centres.back().first,
                      static_cast<double>(index) / static_cast<double>(centres.size() - 1)) -
            centres[index].first;
    shiftPlacements(game, selection, axis, shifts);
}

} // namespace brickloop
