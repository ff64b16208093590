#include "gamecore/draw/Artist.h"
#include "gamecore/draw/Grouping.h"
#include "gamecore/draw/MessageBox.h"
#include "gamecore/sim/Effects.h"
#include "gamecore/sim/Step.h"

#include <numbers>

namespace brickloop {

namespace {

Vec2 shakeAt(const Camera& camera, double time)
{
    return Vec2{sinDegrees(time * 6100), cosDegrees(time * 4700)} * camera.shakeAt(time);
}

/// `Transform::pose` to eight digits, at a tenth of the cost, for a rotation within a few turns. Right angles are
/// exact.
Transform quickPose(Vec2 position, double rotation, Vec2 scale)
{
    if (rotation == 0)
        return {{scale.x, 0}, {0, scale.y}, position};
    constexpr int quartersBelowZero = 64;
    // NOLINTNEXTLINE(bugprone-incorrect-roundings): the sum is positive, and lround is a slow call.
    const int quarters = static_cast<int>(rotation * (1.0 / 90) + quartersBelowZero + 0.5) - quartersBelowZero;
    const double rest = (rotation - 90 * quarters) * (std::numbers::pi / 180);
    const double square = rest * rest;
    const auto series = [&](double second, double third, double fourth, double fifth) {
        return 1 + square * (-1 / second + square * (1 / third + square * (-1 / fourth + square * (1 / fifth))));
    };
    static constexpr std::array<Vec2, 4> rightAngles{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
    const Vec2 nearest = rightAngles[static_cast<unsigned>(quarters) % 4];
    const Vec2 turn =
        nearest * series(2, 24, 720, 40320) + Vec2{-nearest.y, nearest.x} * (rest * series(6, 120, 5040, 362880));
    return {turn * scale.x, Vec2{-turn.y, turn.x} * scale.y, position};
}

void magnify(std::span<DrawItem> items, Vec2 center, double zoom, const Camera& camera)
{
    const Transform lens = Transform::pose(center * (1 - zoom), 0, {zoom, zoom});
    for (DrawItem& item : items) {
        item.transform = lens * item.transform;
        if (camera.zoom != camera.previousZoom)
            item.fit = DrawItem::Fit::Changing;
    }
}

} // namespace

const Artist::LiveLook& Artist::liveLookOf(const Program& program, int type)
{
    std::optional<LiveLook>& look = m_liveLooks[type];
    if (look)
        return *look;
    const CompiledType& compiled = program.types[type];
    look = {.depth = program.game.types[type]->depth};
    if (compiled.drawing >= 0 && compiled.storyboard < 0) {
        const Shared<Drawing>& drawing = program.game.drawings[compiled.drawing];
        look->drawing = compiled.drawing;
        look->centering = {-drawing->centerX, -drawing->centerY};
        look->still = rig(drawing, {-1, -1}, {program.game.types[type]->tint}, Liveness::Live).onlyPicture();
    }
    return *look;
}

void Artist::findInView(const Program& program, const World& world, std::span<const Vec2> offsets, const Rect& area,
                        double blend)
{
    m_inView.clear();
    for (int index = 0; index < world.spriteCount(); ++index) {
        const Sprite& sprite = world.sprites[index];
        if (sprite.drawing < 0)
            continue;
        const Vec2 position = brickloop::blend(sprite.previousPosition, sprite.position, blend) + offsets[sprite.layer];
        const Rect near = area.grown(scaledReach(reachOfDrawing(sprite.drawing), sprite.scale));
        const auto trailsIntoView = [&] {
            const auto poseHistory = world.poseHistories.find(sprite.id);
            return poseHistory != world.poseHistories.end() &&
                   poseHistory->second.bounds().moved(offsets[sprite.layer]).meets(near);
        };
        if (near.contains(position) || (!world.poseHistories.empty() && trailsIntoView()))
            m_inView.push_back({position, {sprite.layer, liveLookOf(program, sprite.type).depth}, index});
    }
    if (!std::ranges::is_sorted(m_inView, {}, &InView::rank))
        std::ranges::stable_sort(m_inView, {}, &InView::rank);
}

void Artist::steadyFollowers(const World& world, const Level& level, Vec2 camera, std::span<const Vec2> offsets)
{
    // Rounding a sprite's place and the camera's apart makes it jitter in the view; rounding their difference makes
    // it jitter against the ground. So along each axis it is drawn where it is when the camera is at its rounded place.
    // One that far outruns the camera keeps to the ground.
    const auto shareOf = [](double ownStep, double cameraStep) {
        const double ratio = cameraStep == 0 ? 0 : ownStep / cameraStep;
        return ratio > 2 ? 0 : std::clamp(ratio, 0.0, 1.0);
    };
    for (InView& shown : m_inView) {
        const Sprite& sprite = world.sprites[shown.sprite];
        const Layer& layer = level.layers[sprite.layer];
        const Vec2 step = sprite.position - sprite.previousPosition;
        const Vec2 scrolled = layer.scroll(world.camera.position) - layer.scroll(world.camera.previousPosition);
        const Vec2 roundedOff = -layer.scroll(camera) - offsets[sprite.layer];
        shown.position += {roundedOff.x * shareOf(step.x, scrolled.x), roundedOff.y * shareOf(step.y, scrolled.y)};
    }
}

DrawList Artist::drawWorld(const Program& program, const World& world, double blend, double extraSeconds)
{
    const Game& game = program.game;
    const double ticks =
        world.transitionFrom ? world.ticks - world.transitionFrom->ticks - (1 - blend) + extraSeconds / tickSeconds : 0;
    if (!world.transitionFrom || isTransitionOver(game, ticks))
        return drawLevel(program, world, blend, extraSeconds);

    // The old level is covered in the first half, and the new one uncovered in the second.
    const double seconds = std::max(0.0, ticks) * tickSeconds;
    const double half = 2 * seconds / game.transitionSeconds - 1;
    DrawList list = half < 0 ? drawLevel(program, *world.transitionFrom, 1, seconds)
                             : drawLevel(program, world, blend, extraSeconds);
    if (const Rect cover = list.area.grown(1); !m_curtain || m_curtain->bounds != cover) {
        const Part black{.kind = Part::Kind::Rectangle,
                         .x = cover.center().x,
                         .y = cover.center().y,
                         .width = cover.width(),
                         .height = cover.height(),
                         .fill = Paint::solid({0, 0, 0})};
        m_curtain = flatten({&black, 1}, {}, {});
    }
    if (game.transition == Game::Transition::Fade)
        list.add(m_curtain, {}, 1 - std::abs(half));
    else
        list.add(m_curtain, Transform::translation(nearestPixel({half * m_curtain->bounds.width(), 0})));
    return list;
}

DrawList Artist::drawLevel(const Program& program, const World& world, double blend, double extraSeconds)
{
    const Game& game = program.game;
    const Level& level = *game.levels[world.level];
    dropStaleCaches(game);
    dropUnusedChunks();
    // A message stops the level's clock, so there is nothing to interpolate.
    blend = world.dialogue ? 1 : blend;
    DrawList list{Rect::ofSize(game.viewSize()), level.background};
    if (!m_isPixelArt)
        m_isPixelArt = isPixelArtGame(game, m_detector);
    list.isPixelArt = *m_isPixelArt;
    list.closesSeams = true;
    const auto snapped = [&](Vec2 offset) { return list.isPixelArt ? nearestPixel(offset) : offset; };
    const double time = world.time - (1 - blend) * tickSeconds + extraSeconds;
    const Vec2 camera = brickloop::blend(world.camera.previousPosition, world.camera.position, blend) +
                        shakeAt(world.camera, time) * intensity;
    std::vector<Vec2> offsets;
    offsets.reserve(level.layers.size());
    for (const Layer& layer : level.layers)
        offsets.push_back(snapped(-layer.scroll(camera)));
    const Rect view = list.area;
    const double zoom = world.camera.previousZoom + (world.camera.zoom - world.camera.previousZoom) * blend;
    const Rect zoomedView = Rect::around(view.center(), view.size() / zoom);
    findInView(program, world, offsets, view.united(zoomedView), blend);
    if (list.isPixelArt)
        steadyFollowers(world, level, camera, offsets);
    list.makeRoomFor(m_inView.size());

    const bool noneFlashesOrFades = world.flashes.empty() && world.crossfades.empty();
    auto next = m_inView.begin();
    for (int number = 0; number < std::ssize(level.layers); ++number) {
        const Layer& layer = level.layers[number];
        const bool isZoomed = zoom != 1 && layer.kind != Layer::Kind::Hud;
        const std::size_t firstItem = list.items.size();
        const std::size_t firstUpcoming = list.upcoming.size();
        list.area = isZoomed ? zoomedView : view;
        const Vec2 drifted = snapped(Vec2{layer.driftX, layer.driftY} * time - layer.scroll(camera));
        addCells(list, layer, world.cellsOf(number, layer.cells), drifted, true, time);
        if (layer.kind == Layer::Kind::Tiles)
            addLayer(list, layer, drifted, false, time);
        for (; next != m_inView.end() && next->rank.first == number; ++next) {
            const Sprite& sprite = world.sprites[next->sprite];
            const double turnLeft =
                blend == 1 ? 0 : wrapDegrees(sprite.rotation - sprite.previousRotation) * (1 - blend);
            const Transform pose = quickPose(next->position, wrapDegrees(sprite.rotation - turnLeft), sprite.scale);
            const double opacity = sprite.opacity * layer.opacity;
            const LiveLook& look = *m_liveLooks[sprite.type];
            if (look.still && sprite.drawing == look.drawing && sprite.playback.storyboard < 0 && !sprite.isTinted &&
                (noneFlashesOrFades || (!world.flashes.contains(sprite.id) && !world.crossfades.contains(sprite.id))))
                list.add(look.still, {pose.xAxis, pose.yAxis, pose.map(look.centering)}, opacity);
            else
                addLiveSprite(list, {program, world, nullptr, next->sprite}, {pose, opacity}, time, offsets[number]);
        }
        addEffects(list, {program, world}, number, time, offsets[number]);
        for (const auto& [broken, start] : world.shatters)
            if (broken.layer == number)
                addShatter(
                    list, game, game.tilesets[indexByName(game.tilesets, layer.cells.tilesets[broken.tile.slot()])],
                    broken.tile, layer.lattice().areaOf(broken.cell).moved(drifted), std::max(0.0, time - start),
                    static_cast<std::uint32_t>(broken.cell.row) * 31 + broken.cell.column, layer.opacity, layer.tint);
        if (list.isPixelArt)
            snapToPixelGrid(list, std::span(list.items).subspan(firstItem));
        if (isZoomed) {
            magnify(std::span(list.items).subspan(firstItem), view.center(), zoom, world.camera);
            magnify(std::span(list.upcoming).subspan(firstUpcoming), view.center(), zoom, world.camera);
        }
    }
    list.area = view;
    if (world.dialogue) {
        const auto [drawing, playing, transform] = addMessageBox(list, game, *world.dialogue);
        const std::size_t firstItem = list.items.size();
        if (drawing >= 0)
            addLive(list, {program, world}, drawing, {}, {{playing, {-1, 0}, {-1, 0}}},
                    {.transform = transform, .age = playing.second});
        if (list.isPixelArt)
            snapToPixelGrid(list, std::span(list.items).subspan(firstItem));
    }
    if (std::ssize(world.effects) >= limits::liveEffects)
        list.leftOut.addForDrawing(
            game.drawings[world.effects.back().drawing]->name,
            localized("Further effects are left out, past the limit of {} effects at once.", limits::liveEffects));
    return list;
}

} // namespace brickloop
