#include "gamecore/catalog/Describe.h"

namespace brickloop {

namespace {

struct PlaySound : Action {
    Ref<RefKind::Sound> sound;

    void run(Tick& tick, const Context&) const override { tick.playSound(sound.index); }

    static BlockInfo describe()
    {
        return describeBlock<PlaySound>(
            {"play-sound", "Play a sound", "play sound {sound}", "Plays overlap. Several in one tick count as one."},
            {argument("sound", &PlaySound::sound, "One of the game's sounds.")});
    }
};

/// Leaves an effect behind, which plays on after the sprite is gone.
struct PlayEffect : Action {
    Ref<RefKind::Drawing> effect;
    Targets at;
    Expression scale;
    Expression rotation;

    void check(Linker& linker) const
    {
        if (effect.index >= 0 && linker.program().game.drawings[effect.index]->storyboards.empty())
            linker.report("effect", "This drawing has no storyboard to play.");
    }

    void run(Tick& tick, const Context& context) const override
    {
        for (const int index : at.find(context)) {
            const Sprite& sprite = tick.sprite(index);
            const double size = bounded(scale(context.withTarget(index)));
            tick.addEffect({effect.index, sprite.layer, sprite.position,
                            rotation.valueOr(context.withTarget(index), sprite.rotation), sprite.scale * size,
                            tick.program.game.types[sprite.type]->tint, tick.world.time});
        }
    }

    static BlockInfo describe()
    {
        return describeBlock<PlayEffect>(
            {"play-effect", "Play an effect or explosion",
             "play effect {effect} at {at}[ scaled by {scale}][ facing {rotation}]",
             "Plays a drawing's first storyboard once, with the sprite's pose and tint. It outlives the sprite, and "
             "hits nothing."},
            {argument("effect", &PlayEffect::effect, "The drawing whose storyboard plays."),
             argument("at", &PlayEffect::at, "The sprite whose place it takes."),
             argument("scale", &PlayEffect::scale, "Enlarges it.", {.preset = "1", .perTarget = true}),
             argument("rotation", &PlayEffect::rotation, "Empty takes the sprite's.",
                      {.unit = "°", .optional = true, .perTarget = true})});
    }
};

struct PlayStoryboard : Action {
    Ref<RefKind::Storyboard> storyboard;
    Targets target;

    void run(Tick& tick, const Context& context) const override
    {
        for (const int index : target.find(context)) {
            Sprite& sprite = tick.sprite(index);
            if (sprite.drawing < 0)
                continue;
            const int found = indexByName(tick.program.game.drawings[sprite.drawing]->storyboards,
                                          tick.program.texts[storyboard.index]);
            if (found >= 0) {
                sprite.storyboard = found;
                sprite.storyboardStart = tick.world.time;
            }
        }
    }

    static BlockInfo describe()
    {
        return describeBlock<PlayStoryboard>(
            {"play-storyboard", "Play a storyboard", "play storyboard {storyboard} on {target}",
             "From its start, over the type's own storyboard, and in place of the last one played. Only the look "
             "changes, never the shape."},
            {argument("storyboard", &PlayStoryboard::storyboard, "A sprite whose drawing lacks it is left alone."),
             argument("target", &PlayStoryboard::target, "Who plays it.")});
    }
};

struct ShakeCamera : Action {
    Expression strength;
    Expression seconds;

    void run(Tick& tick, const Context& context) const override
    {
        Camera& camera = tick.world.camera;
        camera.shakeStrength = bounded(strength(context));
        camera.shakeStart = tick.world.time;
        camera.shakeEnd = tick.world.time + bounded(seconds(context));
    }

    static BlockInfo describe()
    {
        return describeBlock<ShakeCamera>(
            {"shake-camera", "Shake the camera", "shake the camera by {strength} px for {seconds} s",
             "It dies away evenly. The HUD stays still."},
            {argument("strength", &ShakeCamera::strength, "How far at first.", {.unit = "px", .preset = "6"}),
             argument("seconds", &ShakeCamera::seconds, "How long.", {.unit = "s", .preset = "0.3"})});
    }
};

} // namespace

void addShowActions(Catalog& catalog)
{
    addBlocks<PlaySound, PlayEffect, PlayStoryboard, ShakeCamera>(catalog);
}

} // namespace brickloop
