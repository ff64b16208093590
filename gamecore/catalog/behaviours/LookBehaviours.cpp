#include "gamecore/catalog/Describe.h"
#include "gamecore/sim/Storyboards.h"

namespace brickloop {
namespace {

struct AnimationState : Behaviour {
    ComputableRef<RefKind::Storyboard> storyboard;
    Expression condition;
    Expression speed;
    bool repeats = true;

    void afterMovement(Tick& tick, const Context& context) const override
    {
        if (condition.holds(context))
            askForStoryboard(tick, context.self, {storyboard(context), speed(context), true, repeats});
    }

    static BlockInfo describe()
    {
        return describeBlock<AnimationState>(
            {.kind = "animate",
             .title = localized("Play a storyboard while…"),
             .sentence = localized("Plays {storyboard}[ while {while}][ at speed {speed}]"),
             .help = localized(
                 "Add one for each state: the first whose condition holds plays. A storyboard that a rule starts "
                 "plays to its end first."),
             .inheritMode = InheritMode::GoesFirst,
             .keywords = localized("animation state run walk idle frames")},
            {argument("storyboard", &AnimationState::storyboard, "A storyboard of its drawing."),
             argument("while", &AnimationState::condition, "Such as moving; empty is always.",
                      {.yields = ValueType::Truth, .optional = true}),
             argument("speed", &AnimationState::speed, "Such as self.speed / 100.", {.preset = "1"}),
             argument("repeats", &AnimationState::repeats,
                      "It starts again when it ends. Otherwise it stays at its end.")});
    }
};

struct FaceMotion : Behaviour {
    enum class By { Turning, Mirroring };

    By by = By::Turning;

    void afterMovement(Tick& tick, const Context& context) const override
    {
        constexpr double leastMove = 1e-3;
        Sprite& sprite = tick.sprite(context.self);
        const Vec2 moved = sprite.position - sprite.previousPosition;
        // After a bounce, the velocity already points where it goes next.
        const Vec2 way = sprite.speed > 0 ? sprite.velocity() : moved;
        if (by == By::Turning && way.length() > leastMove)
            sprite.rotation = way.angle();
        const double sideways = std::abs(way.x) > leastMove ? way.x : moved.x;
        if (by == By::Mirroring && std::abs(sideways) > leastMove)
            sprite.scale.x = std::copysign(sprite.scale.x, sideways);
    }

    static BlockInfo describe()
    {
        return describeBlock<FaceMotion>(
            {.kind = "face-motion",
             .title = localized("Face the way that it moves"),
             .sentence = localized("Faces the way that it moves, by {by}"),
             .help = localized("Draw it facing right. Standing still, it keeps its last way."),
             .keywords = localized("flip mirror rotate direction look")},
            {argument("by", &FaceMotion::by, "Turning suits a view from above, and mirroring one from the side.",
                      {.choices = {"turning", "mirroring"}})});
    }
};

} // namespace

void addLookBehaviours(Catalog& catalog)
{
    addBlocks<AnimationState, FaceMotion>(catalog);
}

} // namespace brickloop
