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

/// The offsets along one axis at which something that covers `low` to `high` shows between `from` and `to`.
struct Repeats {
    Repeats(double distance, double low, double high, double from, double to) : step(distance)
    {
        if (distance < 1)
            return;
        first = std::ceil((from - high) / distance) * distance;
        count = static_cast<int>(std::clamp(std::floor((to - low - first) / distance) + 1, 0.0, 1e4));
    }

    double step;
    double first = 0;
    int count = 1;
};

template <class T> bool shareAll(const std::vector<Shared<T>>& first, const std::vector<Shared<T>>& second)
{
    return std::ranges::equal(first, second, &Shared<T>::sharesWith);
}

template <class T> std::unordered_map<std::string, Shared<T>> byName(const std::vector<Shared<T>>& items)
{
    std::unordered_map<std::string, Shared<T>> found;
    for (const Shared<T>& item : items)
        found.try_emplace(item->name, item);
    return found;
}

} // namespace

void Artist::dropStaleRigs(const Game& game)
{
    // Each edit of a drawing leaves its old rigs behind.
    const std::size_t mostRigs = 1500 + 3 * game.types.size();
    const bool areRigsStale = m_rigs.size() + m_outlines.size() > mostRigs || m_game.images != game.images;
    if (areRigsStale) {
        m_rigs.clear();
        m_outlines.clear();
        m_game.images = game.images;
        ImageFiles files;
        for (const Image& image : game.images)
            files.try_emplace(image.name, image.file.bytes);
        m_images = std::make_shared<ImageFiles>(std::move(files));
    }
    if (areRigsStale || !shareAll(m_game.drawings, game.drawings) || !shareAll(m_game.types, game.types)) {
        m_game.drawings = game.drawings;
        m_game.types = game.types;
        m_drawings = byName(game.drawings);
        m_types = byName(game.types);
        m_looks.clear();
    }
}

const Rig& Artist::rig(const Shared<Drawing>& drawing, std::array<int, 2> storyboards, Color tint, Liveness liveness)
{
    return m_rigs.try_emplace({&*drawing, storyboards, tint, liveness}, drawing, storyboards, tint, liveness, m_images)
        .first->second;
}

const Artist::Look& Artist::lookOf(const std::string& type)
{
    const auto [entry, isNew] = m_looks.try_emplace(type);
    Look& look = entry->second;
    if (!isNew)
        return look;
    const auto known = m_types.find(type);
    const Shared<SpriteType> found = known == m_types.end() ? Shared<SpriteType>() : known->second;
    look.depth = found->depth;
    const auto named = m_drawings.find(found->drawing);
    if (named == m_drawings.end()) {
        look.frame = m_game.frameOf({.shape = found->shape});
        return look;
    }
    const Shared<Drawing>& drawing = named->second;
    look.frame = Rect::around({}, {drawing->width, drawing->height});
    look.centering = centering(*drawing);
    look.rig = &rig(drawing, {-1, -1}, found->tint, Liveness::AtRest);
    if (const int idle = indexByName(drawing->storyboards, found->storyboard); idle >= 0) {
        look.idle = &drawing->storyboards[idle];
        look.idleRig = &rig(drawing, {idle, -1}, found->tint, Liveness::AtRest);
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

void Artist::addLayer(DrawList& list, const Layer& layer, Vec2 offset, bool showsUnseen, std::optional<double> time)
{
    std::vector<std::pair<const Look*, const Placement*>> order;
    for (const Placement& placement : layer.placements) {
        const bool isSameType = !order.empty() && order.back().second->type == placement.type;
        order.emplace_back(isSameType ? order.back().first : &lookOf(placement.type), &placement);
    }
    const auto depthOf = [](const auto& entry) { return entry.first->depth; };
    if (!std::ranges::is_sorted(order, {}, depthOf))
        std::ranges::stable_sort(order, {}, depthOf);

    const bool isTiles = layer.kind == Layer::Kind::Tiles;
    // A still of the layout has only what was placed; play and the editor have its copies too.
    const bool isRepeated = isTiles && (time || showsUnseen) && (layer.repeatWidth > 0 || layer.repeatHeight > 0);
    int copiesLeft = limits::liveSprites;
    for (const auto& [look, placement] : order) {
        const auto add = [&, look = look](const Transform& transform) {
            Pose pose{transform, layer.opacity, isTiles ? DrawItem::Fit::Seamless : DrawItem::Fit::Steady};
            const std::optional<double> played = time && look->idle ? look->idle->passTime(*time) : std::nullopt;
            pose.times[0] = played.value_or(0);
            addLook(list, played ? Look{look->idleRig, look->centering} : *look, pose, showsUnseen);
        };
        const Transform placed = Transform::translation(offset) * placement->transform();
        if (!isRepeated) {
            add(placed);
            continue;
        }
        const Rect box = placed.mapBounds(look->frame);
        const Repeats across(layer.repeatWidth, box.left, box.right, list.area.left, list.area.right);
        const Repeats down(layer.repeatHeight, box.top, box.bottom, list.area.top, list.area.bottom);
        for (int copy = 0; copy < across.count * down.count && copiesLeft > 0; ++copy, --copiesLeft) {
            const int row = copy / across.count;
            const int column = copy % across.count;
            add(Transform::translation({across.first + column * across.step, down.first + row * down.step}) * placed);
        }
    }
}

DrawList Artist::drawLayout(const Game& game, const Level& level, const LayoutOptions& options)
{
    dropStaleRigs(game);
    DrawList list{options.area, level.background};
    for (int index = 0; index < std::ssize(level.layers); ++index) {
        const Layer& layer = level.layers[index];
        if (!options.hiddenLayers.contains(index) && (options.showsHud || layer.kind != Layer::Kind::Hud))
            addLayer(list, layer, level.originOf(layer), options.showsUnseen);
    }
    return list;
}

void Artist::addSprite(DrawList& list, const Game& game, const std::string& type, const Pose& pose)
{
    dropStaleRigs(game);
    addLook(list, lookOf(type), pose, true);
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
        const Vec2 offset = -layer.scroll(camera);
        if (layer.kind == Layer::Kind::Tiles)
            addLayer(list, layer, offset + Vec2{layer.driftX, layer.driftY} * time, false, time);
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
