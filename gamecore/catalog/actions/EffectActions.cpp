#include "gamecore/catalog/Describe.h"
#include "gamecore/catalog/actions/EffectDrawing.h"
#include "gamecore/sim/Effects.h"

namespace brickloop {

namespace {

struct PlaySound : Action {
    ComputableRef<RefKind::Sound> sound;

    void run(Tick& tick, const Context& context) const override { tick.playSound(sound(context)); }

    static BlockInfo describe()
    {
        return describeBlock<PlaySound>({.kind = "play-sound",
                                         .title = localized("Play a sound"),
                                         .sentence = localized("play sound {sound}"),
                                         .help = localized("Plays overlap. Several in one tick count as one."),
                                         .keywords = localized("audio sfx beep noise music")},
                                        {argument("sound", &PlaySound::sound, "One of the game's sounds.")});
    }
};

/// Leaves an effect behind, which plays on after the sprite is gone.
struct PlayEffect : Action {
    enum class Unless { Never, HasOwn };

    ComputableRef<RefKind::Drawing> effect;
    Targets at;
    Expression scale;
    Expression rotation;
    Unless unless = Unless::Never;

    void link(const Block&, Linker& linker) const
    {
        if (effect.fixed() >= 0 && linker.program().game.drawings[effect.fixed()]->storyboards.empty())
            linker.report("effect", localized("This drawing has no storyboard to play."));
    }

    void run(Tick& tick, const Context& context) const override
    {
        for (const int index : at.findWithTile(context)) {
            if (unless == Unless::HasOwn && index >= 0 && tick.program.types[tick.sprite(index).type].explosion >= 0)
                continue;
            const Context each = context.withTarget(index);
            const double size = bounded(scale(each));
            const int drawing = effect(each);
            checkEffectDrawing(tick.program.game, drawing);
            Effect played = index == hitTile ? Effect{.drawing = drawing,
                                                      .layer = context.tile.layer,
                                                      .position = context.positionOf(index),
                                                      .hit = -context.normal}
                                             : effectAt(tick, index, drawing);
            played.rotation = rotation.valueOr(each, played.rotation);
            played.scale = played.scale * size;
            startEffect(tick, played);
        }
    }

    static BlockInfo describe()
    {
        return describeBlock<PlayEffect>(
            {.kind = "play-effect",
             .title = localized("Play an effect or explosion"),
             .sentence =
                 localized("play effect {effect} at {at}[ scaled by {scale}][ facing {rotation}][, unless {unless}]"),
             .help = localized("Plays a drawing's first storyboard once, with the sprite's pose and tint. It outlives "
                               "the sprite, and hits nothing."),
             .keywords = localized("particles explode animation burst")},
            {argument("effect", &PlayEffect::effect, "The drawing whose storyboard plays.", {.perTarget = true}),
             argument("at", &PlayEffect::at, "The sprite whose place it takes."),
             argument("scale", &PlayEffect::scale, "Enlarges it.", {.preset = "1", .perTarget = true}),
             argument("rotation", &PlayEffect::rotation, "Empty takes the sprite's.",
                      {.unit = "°", .optional = true, .perTarget = true}),
             argument("unless", &PlayEffect::unless,
                      "Lets a rule for many types leave out those that explode in their own way.",
                      {.choices = {"never", "it has its own explosion"}})});
    }
};

struct FlashSprite : Action {
    Targets target;
    Color color;
    Expression seconds;

    void run(Tick& tick, const Context& context) const override
    {
        for (const int index : target.find(context)) {
            const double length = bounded(seconds(context.withTarget(index)));
            if (std::ssize(tick.world.flashes) < limits::liveEffects)
                tick.world.flashes[tick.sprite(index).id] = {color, tick.world.time, length};
        }
    }

    static BlockInfo describe()
    {
        return describeBlock<FlashSprite>(
            {.kind = "flash",
             .title = localized("Flash a sprite"),
             .sentence = localized("flash {target}[ {color}][ for {seconds} s]"),
             .help = localized("Its whole shape turns white for a moment, to show a hit."),
             .keywords = localized("blink hurt damage white")},
            {argument("target", &FlashSprite::target, "Who flashes."),
             argument("color", &FlashSprite::color, "What it turns."),
             argument("seconds", &FlashSprite::seconds, "The colour fades in the second half.",
                      {.unit = "s", .preset = "0.12", .perTarget = true})});
    }
};

struct SetTint : Action {
    Color color{255, 80, 80};
    Targets target;

    void run(Tick& tick, const Context& context) const override
    {
        for (const int index : target.find(context)) {
            tick.sprite(index).tint = color;
            tick.sprite(index).isTinted = true;
        }
    }

    static BlockInfo describe()
    {
        return describeBlock<SetTint>(
            {.kind = "tint",
             .title = localized("Tint a sprite"),
             .sentence = localized("tint {target} {color}"),
             .help = localized(
                 "In place of its type's tint. If its drawing has no tinted part, the colour multiplies all of it."),
             .keywords = localized("colour color")},
            {argument("color", &SetTint::color, "White leaves the drawing as it is."),
             argument("target", &SetTint::target, "Who is tinted.")});
    }
};

struct RemoveTint : Action {
    Targets target;

    void run(Tick& tick, const Context& context) const override
    {
        for (const int index : target.find(context))
            tick.sprite(index).isTinted = false;
    }

    static BlockInfo describe()
    {
        return describeBlock<RemoveTint>({.kind = "remove-tint",
                                          .title = localized("Take a tint away"),
                                          .sentence = localized("take the tint off {target}"),
                                          .help = localized("It has its type's tint again."),
                                          .keywords = localized("colour color reset")},
                                         {argument("target", &RemoveTint::target, "Who loses it.")});
    }
};

} // namespace

void addEffectActions(Catalog& catalog)
{
    addBlocks<PlaySound, PlayEffect, FlashSprite, SetTint, RemoveTint>(catalog);
}

} // namespace brickloop
