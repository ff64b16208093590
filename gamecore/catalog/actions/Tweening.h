#pragma once

#include "gamecore/animation/Storyboard.h"
#include "gamecore/catalog/Describe.h"
#include "gamecore/sim/Tweens.h"

namespace brickloop {

/// The base of the actions that start tweens.
struct TweenAction : Action {
    Expression seconds;
    Easing easing = Easing::Quadratic;
    EasingMode mode = EasingMode::InOut;
    Ref<RefKind::Tween> name;
    int place = 0;

    void link(const Block&, Linker& linker) { place = linker.addThisPlace(); }

    /// Starts a tween for each pair of a value's number and its goal. The sprite -1 is the game.
    void start(Tick& tick, const Context& context, int sprite,
               std::initializer_list<std::pair<int, double>> goals) const
    {
        const double duration = bounded(seconds(context));
        for (const auto& [value, goal] : goals)
            startTween(
                tick, {sprite, value},
                {.to = goal, .seconds = duration, .easing = easing, .mode = mode, .name = name.index, .cause = place});
    }

    /// Adds the fields that all tweens have.
    template <class T>
    static BlockInfo describeTween(BlockText text, std::vector<Argument<T>> arguments, const char* usualSeconds = "1")
    {
        text.keywords += " " + localized("tween ease animate smooth lerp interpolate");
        arguments.push_back(argument("seconds", inherited<T>(&T::seconds), "How long it takes.",
                                     {.unit = "s", .preset = usualSeconds}));
        for (Argument<T> each :
             {argument("easing", inherited<T>(&T::easing), "The curve, as for a keyframe.",
                       {.choices = findField<Keyframe>("easing")->choices}),
              argument("mode", inherited<T>(&T::mode), "Which end the curve shapes.",
                       {.choices = findField<Keyframe>("mode")->choices}),
              argument("name", inherited<T>(&T::name), "Any name, for a rule to hear of its end or to stop it.",
                       {.optional = true})})
            arguments.push_back(std::move(each));
        return describeBlock<T>(std::move(text), arguments);
    }
};

} // namespace brickloop
