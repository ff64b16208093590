#pragma once

#include "gamecore/base/Limits.h"
#include "gamecore/sim/Program.h"
#include "gamecore/sim/World.h"

#include <memory>

namespace brickloop {

class Navigation;

[[noreturn]] void throwStepLimit();

/// A sprite index that means `Context::tile`. It is negative, so code that ignores tiles takes it for no sprite.
constexpr int hitTile = -2;

/// What an expression sees. Sprites are indexes into the World, or -1.
struct Context {
    const Program& program;
    const World& world;
    /// Null while drawing, which may not change the World.
    Random* random = nullptr;
    int self = -1;
    int other = -1;
    /// The target that an action or a search is working on.
    int it = -1;
    /// Which of a spawn's copies is being made.
    int index = 0;
    /// The work done so far in this tick or frame, if that is counted.
    std::int64_t* steps = nullptr;

    /// In a rule about a contact: a unit vector from `other` to `self`.
    Vec2 normal;
    /// What searches measure from when there is no self, as when it has gone during a wait.
    Vec2 origin;
    /// The parameters of a custom action, then the current item of each loop around the action.
    std::span<const Datum> locals;
    /// In a rule about hitting a tile: that tile, which is `other` to the rule.
    PlacedTile tile;
    /// Points to Tick::navigation. Null outside a tick.
    std::shared_ptr<Navigation>* navigation = nullptr;

    /// Charges work to the tick's budget, and throws Fault past the limit. Any work that grows with the product of two
    /// of a game's sizes must be charged.
    void spend(std::int64_t count) const
    {
        if (!steps)
            return;
        *steps += count;
        if (*steps > limits::stepsPerTick)
            throwStepLimit();
    }

    Vec2 center() const { return self >= 0 ? world.sprites[self].position : origin; }

    /// Of a sprite, or of `hitTile`.
    Vec2 positionOf(int sprite) const
    {
        return sprite == hitTile ? level().layers[tile.layer].lattice().centerOf(tile.cell)
                                 : world.sprites[sprite].position;
    }

    Context withTarget(int sprite) const
    {
        Context result = *this;
        result.it = sprite;
        return result;
    }

    /// The number of living sprites in a selection.
    int countOf(int selection) const
    {
        spend(std::ssize(world.counts));
        int total = 0;
        for (int type = 0; type < std::ssize(world.counts); ++type)
            total += program.selects(selection, type) ? world.counts[type] : 0;
        return total;
    }

    const Level& level() const { return *program.game.levels[world.level]; }
    const Layer& layerOf(const Sprite& sprite) const { return level().layers[sprite.layer]; }
    Rect boundsOf(const Sprite& sprite) const
    {
        return sprite.transform().mapBounds(program.types[sprite.type].bounds);
    }
    /// The part of a layer that is in view.
    Rect viewOf(const Layer& layer) const
    {
        const Vec2 size = program.game.viewSize();
        return Rect::around(layer.scroll(world.camera.position) + size / 2, size / zoomOf(layer));
    }

    Rect viewOf(const Sprite& sprite) const { return viewOf(layerOf(sprite)); }

    /// The part of the level that is in view, as for a layer without parallax.
    Rect view() const
    {
        const Vec2 size = program.game.viewSize();
        return Rect::around(world.camera.position + size / 2, size / world.camera.zoom);
    }

    double zoomOf(const Layer& layer) const { return layer.kind == Layer::Kind::Hud ? 1 : world.camera.zoom; }

    /// Where a point of the view lies on the sprite's layer.
    Vec2 fromView(Vec2 point, const Sprite& sprite) const
    {
        return point / zoomOf(layerOf(sprite)) + viewOf(sprite).topLeft();
    }

    /// The top left corner of `view()`, without rounding when there is no zoom.
    Vec2 viewCorner() const { return world.camera.zoom == 1 ? world.camera.position : view().topLeft(); }

    /// In the level's coordinates.
    std::optional<Vec2> pointer() const
    {
        return world.input.pointer ? std::optional(*world.input.pointer / world.camera.zoom + viewCorner())
                                   : std::nullopt;
    }

    /// Whether a point lies on the sprite's shape, or within its bounds if it has no shape.
    bool covers(const Sprite& sprite, Vec2 point) const;

    /// Whether the sprite is alive and has a shape, on a layer where shapes count.
    bool collides(const Sprite& sprite) const
    {
        return sprite.alive && !program.types[sprite.type].pieces.empty() &&
               layerOf(sprite).kind == Layer::Kind::Sprites;
    }
    /// The sprite's shape, in the level's coordinates.
    std::vector<Convex> piecesOf(const Sprite& sprite) const
    {
        std::vector<Convex> pieces = program.types[sprite.type].pieces;
        const Transform transform = sprite.transform();
        for (Convex& piece : pieces)
            piece = piece.transformed(transform);
        return pieces;
    }
};

} // namespace brickloop
