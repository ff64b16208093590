#include "gamecore/draw/Artist.h"

#include "gamecore/draw/Flatten.h"
#include "gamecore/sim/Step.h"

#include <numeric>

namespace brickloop {

namespace {

Transform centering(const Drawing& drawing)
{
    return Transform::translation({-drawing.centerX, -drawing.centerY});
}

Vec2 shakeAt(const Camera& camera, double time)
{
    if (time >= camera.shakeEnd || camera.shakeEnd <= camera.shakeStart)
        return {};
    const double left = std::min(1.0, (camera.shakeEnd - time) / (camera.shakeEnd - camera.shakeStart));
    return Vec2{sinDegrees(time * 6100), cosDegrees(time * 4700)} * (camera.shakeStrength * left);
}

} // namespace

void Artist::dropStaleRigs(const Game& game)
{
    // Each edit of a drawing leaves its old rigs behind.
    constexpr std::size_t mostRigs = 1500;
    if (m_rigs.size() + m_outlines.size() > mostRigs || m_images != game.images) {
        m_rigs.clear();
        m_outlines.clear();
        m_images = game.images;
    }
}

const Rig& Artist::rig(const Shared<Drawing>& drawing, std::array<int, 2> storyboards, Color tint, Liveness liveness)
{
    return m_rigs.try_emplace({&*drawing, storyboards, tint, liveness}, drawing, storyboards, tint, liveness, m_images)
        .first->second;
}

Artist::Look Artist::lookOf(const Game& game, const std::string& type)
{
    const SpriteType* found = game.type(type);
    if (!found)
        return {.frame = game.frameOf({})};
    Look look{.frame = game.frameOf(*found), .depth = found->depth};
    if (const int drawing = indexByName(game.drawings, found->drawing); drawing >= 0) {
        look.rig = &rig(game.drawings[drawing], {-1, -1}, found->tint, Liveness::AtRest);
        look.centering = centering(*game.drawings[drawing]);
    }
    return look;
}

void Artist::addLook(DrawList& list, const Look& look, Pose pose, bool showsUnseen)
{
    if (look.rig) {
        pose.transform = pose.transform * look.centering;
        look.rig->draw(pose, list);
    } else if (showsUnseen) {
        auto& outline = m_outlines[{look.frame.width(), look.frame.height()}];
        if (!outline) {
            const Part box{.kind = Part::Kind::Rectangle,
                           .width = look.frame.width(),
                           .height = look.frame.height(),
                           .fill = Paint::solid({120, 170, 255, 50}),
                           .stroke = Paint::solid({120, 170, 255, 200})};
            outline = flatten({&box, 1}, {}, {});
        }
        list.add({outline, pose.transform * Transform::translation(look.frame.center()), pose.opacity});
    }
}

void Artist::addLayer(DrawList& list, const Game& game, const Layer& layer, Vec2 offset, bool showsUnseen)
{
    std::map<std::string_view, Look> looks;
    std::vector<std::pair<const Look*, const Placement*>> order;
    for (const Placement& placement : layer.placements) {
        const auto [look, isNew] = looks.try_emplace(placement.type);
        if (isNew)
            look->second = lookOf(game, placement.type);
        order.emplace_back(&look->second, &placement);
    }
    const auto depthOf = [](const auto& entry) { return entry.first->depth; };
    if (!std::ranges::is_sorted(order, {}, depthOf))
        std::ranges::stable_sort(order, {}, depthOf);
    const DrawItem::Fit fit = layer.kind == Layer::Kind::Tiles ? DrawItem::Fit::Seamless : DrawItem::Fit::Steady;
    for (const auto& [look, placement] : order)
        addLook(list, *look, {Transform::translation(offset) * placement->transform(), layer.opacity, fit},
                showsUnseen);
}

DrawList Artist::drawLayout(const Game& game, const Level& level, const LayoutOptions& options)
{
    dropStaleRigs(game);
    DrawList list{options.area, level.background};
    for (int index = 0; index < std::ssize(level.layers); ++index) {
        const Layer& layer = level.layers[index];
        if (!options.hiddenLayers.contains(index) && (options.showsHud || layer.kind != Layer::Kind::Hud))
            addLayer(list, game, layer, level.originOf(layer), options.showsUnseen);
    }
    return list;
}

void Artist::addSprite(DrawList& list, const Game& game, const std::string& type, const Pose& pose)
{
    dropStaleRigs(game);
    addLook(list, lookOf(game, type), pose, true);
}

void Artist::addDrawing(DrawList& list, const Game& game, const Shared<Drawing>& drawing, int storyboard,
                        const Pose& pose, Color tint)
{
    dropStaleRigs(game);
    rig(drawing, {storyboard, -1}, tint, Liveness::AsAuthored).draw(pose, list);
}

void Artist::addLive(DrawList& list, const Context& context, int drawing, Color tint,
                     std::array<std::pair<int, double>, 2> playing, Pose pose)
{
    const Shared<Drawing>& shown = context.program.game.drawings[drawing];
    std::array storyboards{-1, -1};
    for (std::size_t slot = 0; slot < playing.size(); ++slot) {
        const auto [storyboard, age] = playing.at(slot);
        if (const auto time = storyboard < 0 ? std::nullopt : shown->storyboards[storyboard].passTime(age)) {
            storyboards.at(slot) = storyboard;
            pose.times.at(slot) = *time;
        }
    }
    pose.transform = pose.transform * centering(*shown);
    pose.context = &context;
    pose.liveParts = &context.program.liveParts[drawing];
    rig(shown, storyboards, tint, Liveness::Live).draw(pose, list);
}

DrawList Artist::drawWorld(const Program& program, const World& world, double blend, double extraSeconds)
{
    const Game& game = program.game;
    const Level& level = *game.levels[world.level];
    dropStaleRigs(game);
    DrawList list{Rect::around(game.viewSize() / 2, game.viewSize()), level.background};
    const double time = world.time - (1 - blend) * tickSeconds + extraSeconds;
    const Vec2 camera =
        brickloop::blend(world.camera.previousPosition, world.camera.position, blend) + shakeAt(world.camera, time);

    std::vector<int> order(world.sprites.size());
    std::iota(order.begin(), order.end(), 0);
    const auto rank = [&](int index) {
        return std::pair(world.sprites[index].layer, game.types[world.sprites[index].type]->depth);
    };
    if (!std::ranges::is_sorted(order, {}, rank))
        std::ranges::stable_sort(order, {}, rank);

    auto next = order.begin();
    for (int number = 0; number < std::ssize(level.layers); ++number) {
        const Layer& layer = level.layers[number];
        const Vec2 offset = -camera * layer.scrollFactor();
        if (layer.kind == Layer::Kind::Tiles)
            addLayer(list, game, layer, offset, false);
        for (; next != order.end() && world.sprites[*next].layer == number; ++next) {
            const Sprite& sprite = world.sprites[*next];
            if (sprite.drawing < 0)
                continue;
            const Vec2 position = brickloop::blend(sprite.previousPosition, sprite.position, blend) + offset;
            const double rotation =
                sprite.rotation - wrapDegrees(sprite.rotation - sprite.previousRotation) * (1 - blend);
            addLive(list, {program, world, nullptr, *next}, sprite.drawing, game.types[sprite.type]->tint,
                    {{{program.idleStoryboard(sprite.type, sprite.drawing), time - sprite.born},
                      {sprite.storyboard, time - sprite.storyboardStart}}},
                    {Transform::pose(position, rotation, sprite.scale), sprite.opacity * layer.opacity});
        }
        for (const Effect& effect : world.effects)
            if (effect.layer == number &&
                (extraSeconds == 0 ||
                 time - effect.start < game.drawings[effect.drawing]->storyboards.front().playingSeconds()))
                addLive(list, {program, world}, effect.drawing, effect.tint, {{{0, time - effect.start}, {-1, 0}}},
                        {Transform::pose(effect.position + offset, effect.rotation, effect.scale), layer.opacity});
    }
    return list;
}

} // namespace brickloop
