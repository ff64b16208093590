#include "gamecore/catalog/Describe.h"
#include "gamecore/catalog/actions/Tweening.h"

namespace brickloop {
namespace {

struct CameraAction : TweenAction {
    /// Starts the tweens or, for a constant duration of 0, cuts to the goals without interpolation.
    void change(Tick& tick, const Context& context, std::initializer_list<std::pair<int, double>> goals) const
    {
        if (!seconds.isConstant() || seconds(context) > 0) {
            start(tick, context, -1, goals);
            return;
        }
        for (const auto& [value, goal] : goals) {
            tick.world.tweens.erase({0, value});
            Address{-1, value}.write(tick, goal);
        }
        // A small step is a rule that leads the camera tick by tick, which should look smooth.
        constexpr double longestStep = 32;
        Camera& camera = tick.world.camera;
        if ((camera.position - camera.previousPosition).length() > longestStep)
            camera.previousPosition = camera.position;
    }
};

struct MoveCamera : CameraAction {
    Expression x;
    Expression y;

    void run(Tick& tick, const Context& context) const override
    {
        change(tick, context, {{Address::cameraX, x(context)}, {Address::cameraY, y(context)}});
    }

    static BlockInfo describe()
    {
        return describeTween<MoveCamera>(
            {.kind = "move-camera",
             .title = localized("Move the camera"),
             .sentence =
                 localized("point the camera at {x}, {y} in {seconds} s[, easing {easing} {mode}][, as {name}]"),
             .help = localized("The view never leaves the level. A sprite that the camera follows pulls it back."),
             .keywords = localized("scroll pan view look")},
            {argument("x", &MoveCamera::x, "The middle of the view, from the left.", {.unit = "px", .preset = "0"}),
             argument("y", &MoveCamera::y, "The middle of the view, from the top.", {.unit = "px", .preset = "0"})},
            "0");
    }
};

struct ZoomCamera : CameraAction {
    Expression zoom;

    void run(Tick& tick, const Context& context) const override
    {
        change(tick, context, {{Address::cameraZoom, zoom(context)}});
    }

    static BlockInfo describe()
    {
        return describeTween<ZoomCamera>(
            {.kind = "zoom-camera",
             .title = localized("Zoom the camera"),
             .sentence = localized("zoom the camera to {zoom} in {seconds} s[, easing {easing} {mode}][, as {name}]"),
             .help = localized("About the middle of the view. The HUD keeps its size, and each level starts at 1."),
             .keywords = localized("view scale magnify")},
            {argument("zoom", &ZoomCamera::zoom, "2 shows everything twice as large. From 0.1 to 20.",
                      {.preset = "2"})},
            "0");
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
            {.kind = "shake-camera",
             .title = localized("Shake the camera"),
             .sentence = localized("shake the camera by {strength} px for {seconds} s"),
             .help = localized("It dies away evenly. The HUD stays still."),
             .keywords = localized("screen rumble")},
            {argument("strength", &ShakeCamera::strength, "How far at first.", {.unit = "px", .preset = "6"}),
             argument("seconds", &ShakeCamera::seconds, "How long.", {.unit = "s", .preset = "0.3"})});
    }
};

} // namespace

void addCameraActions(Catalog& catalog)
{
    addBlocks<MoveCamera, ZoomCamera, ShakeCamera>(catalog);
}

} // namespace brickloop
