#include "gamecore/draw/Artist.h"
#include "gamecore/draw/Grouping.h"

namespace brickloop {

void Artist::addLive(DrawList& list, Context context, int drawing, Tint tint,
                     std::array<std::pair<int, double>, 3> playing, Pose pose)
{
    const Shared<Drawing>& shown = context.program.game.drawings[drawing];
    if (list.isOverBudget()) {
        list.cutShortAt(shown->name);
        return;
    }
    context.steps = &list.steps;
    std::array storyboards{-1, -1, -1};
    for (std::size_t slot = 0; slot < playing.size(); ++slot) {
        const auto [storyboard, age] = playing.at(slot);
        if (storyboard < 0)
            continue;
        list.steps += std::ssize(shown->storyboards[storyboard].tracks);
        if (const auto time = shown->storyboards[storyboard].passTime(age); time || pose.isOver()) {
            storyboards.at(slot) = storyboard;
            pose.times.at(slot) = time.value_or(0);
        }
    }
    pose.transform.offset = pose.transform.map({-shown->centerX, -shown->centerY});
    pose.context = &context;
    pose.liveParts = &context.program.drawings[drawing].liveParts;
    rig(shown, {storyboards[0], storyboards[1], storyboards[2]}, tint, Liveness::Live).draw(pose, list);
}

void Artist::addLiveSprite(DrawList& list, const Context& context, Pose pose, double time, Vec2 offset)
{
    const World& world = context.world;
    const Sprite& sprite = world.sprites[context.self];
    // The first sprite has the seed that the studio shows.
    pose.seed = sprite.id - 1;
    pose.age = time - sprite.born;
    pose.playedAge = sprite.playback.ageAt(time);
    pose.playedSpeed = sprite.playback.speed;
    if (const auto poseHistory = world.poseHistories.find(sprite.id);
        poseHistory != world.poseHistories.end() && poseHistory->second.drawing == sprite.drawing) {
        pose.poseHistory = &poseHistory->second;
        pose.wakeOffset = offset;
    }
    std::pair fading(-1, 0.0);
    if (const auto found = world.crossfades.find(sprite.id);
        found != world.crossfades.end() && found->second.drawing == sprite.drawing) {
        const Crossfade& crossfade = found->second;
        pose.fade = std::clamp(1 - (time - crossfade.start) / crossfade.seconds, 0.0, 1.0);
        fading = {crossfade.from.storyboard, crossfade.from.ageAt(time)};
    }
    const std::size_t first = list.items.size();
    addLive(list, context, sprite.drawing, {context.program.tintOf(sprite), sprite.isTinted},
            {{{context.program.idleStoryboard(sprite.type, sprite.drawing), *pose.age},
              {sprite.playback.storyboard, pose.playedAge},
              fading}},
            pose);
    if (const auto found = world.flashes.find(sprite.id); found != world.flashes.end() && found->second.seconds > 0) {
        auto [color, start, seconds] = found->second;
        color.alpha =
            static_cast<std::uint8_t>(color.alpha * intensity * std::clamp(2 - 2 * (time - start) / seconds, 0.0, 1.0));
        applyToWhole(list, first, 1, BlendMode::Normal, color);
    }
}

void Artist::addEffects(DrawList& list, const Context& context, int layer, double time, Vec2 offset)
{
    const World& world = context.world;
    const double opacity = context.level().layers[layer].opacity;
    for (const auto& [id, poseHistory] : world.poseHistories) {
        if (const int owner = poseHistory.layer == layer ? world.indexOf(id) : -1;
            poseHistory.layer != layer || (owner >= 0 && world.sprites[owner].drawing == poseHistory.drawing))
            continue;
        const PoseHistory::Point& last = poseHistory.points.back();
        const double age = std::max(time, last.time) - poseHistory.born;
        const double playedAge = poseHistory.playback.ageAt(poseHistory.born + age);
        addLive(list, context, poseHistory.drawing, {poseHistory.tint},
                {{{poseHistory.storyboard, age}, {poseHistory.playback.storyboard, playedAge}, {-1, 0}}},
                {.transform = Transform::pose(last.position + offset, last.rotation, last.scale),
                 .opacity = opacity * poseHistory.opacity,
                 .seed = id - 1,
                 .age = age,
                 .playedAge = playedAge,
                 .playedSpeed = poseHistory.playback.speed,
                 .end = last.time - poseHistory.born,
                 .poseHistory = &poseHistory,
                 .wakeOffset = offset});
    }
    for (const Effect& effect : world.effects) {
        const Vec2 position = effect.position + offset;
        const double age = std::max(0.0, time - effect.start);
        const CompiledDrawing& compiled = context.program.drawings[effect.drawing];
        if (effect.layer != layer || (time > world.time && age >= compiled.effectSeconds) ||
            !list.area.grown(scaledReach(reachOfDrawing(effect.drawing), effect.scale)).contains(position))
            continue;
        Pose pose{.transform = Transform::pose(position, effect.rotation, effect.scale),
                  .opacity = opacity,
                  .seed = effect.seed,
                  .hit = effect.hit,
                  .age = age};
        if (compiled.particleSeconds > 0)
            pose.end = context.program.game.drawings[effect.drawing]->storyboards.front().playingSeconds();
        addLive(list, context, effect.drawing, {effect.tint}, {{{0, age}, {-1, 0}, {-1, 0}}}, pose);
    }
}

} // namespace brickloop
