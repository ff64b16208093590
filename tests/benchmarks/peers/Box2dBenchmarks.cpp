#include "tests/benchmarks/MeasuredGame.h"
#include "tests/support/Play.h"

#include <benchmark/benchmark.h>
#include <box2d/box2d.h>

namespace brickloop {

namespace {

/// Box2D is tuned for bodies of about a metre. Much smaller ones would drown in the margins of its broad phase.
constexpr double pixelsPerMetre = 8;

b2Vec2 inMetres(Vec2 pixels)
{
    return {static_cast<float>(pixels.x / pixelsPerMetre), static_cast<float>(pixels.y / pixelsPerMetre)};
}

void addFixture(b2Body& body, const b2Shape& shape)
{
    b2FixtureDef fixture;
    fixture.shape = &shape;
    fixture.density = 1;
    fixture.friction = 0;
    fixture.restitution = 1;
    fixture.restitutionThreshold = 0;
    body.CreateFixture(&fixture);
}

/// A circle moves and bounces; any other shape is a fixed box.
void addBody(b2World& world, const Sprite& sprite, const CompiledType& type)
{
    const bool isCircle = type.pieces.size() == 1 && type.pieces[0].count == 1;
    b2BodyDef definition;
    definition.type = isCircle ? b2_dynamicBody : b2_staticBody;
    definition.position = inMetres(sprite.position);
    definition.linearVelocity = inMetres(sprite.velocity());
    definition.fixedRotation = true;
    b2Body& body = *world.CreateBody(&definition);
    const b2Vec2 half = inMetres(type.bounds.size() / 2);
    if (isCircle) {
        b2CircleShape circle;
        circle.m_radius = half.x;
        addFixture(body, circle);
    } else {
        b2PolygonShape box;
        box.SetAsBox(half.x, half.y);
        addFixture(body, box);
    }
}

/// The measured game's sprites, inside four walls.
void stepInBox2d(benchmark::State& state)
{
    const Play play(measuredGame());
    b2World world({0, 0});
    world.SetContinuousPhysics(false);
    for (const Sprite& sprite : play.world.sprites)
        addBody(world, sprite, play.program->types[sprite.type]);
    const b2BodyDef fixed;
    b2Body& walls = *world.CreateBody(&fixed);
    const Vec2 size = play.program->game.levels[0]->bounds().size();
    const std::array<Vec2, 5> corners{{{0, 0}, {size.x, 0}, size, {0, size.y}, {0, 0}}};
    for (std::size_t side = 0; side + 1 < corners.size(); ++side) {
        b2EdgeShape edge;
        edge.SetTwoSided(inMetres(corners.at(side)), inMetres(corners.at(side + 1)));
        addFixture(walls, edge);
    }
    // The iterations that its manual suggests. The first step, which finds every pair, is not timed.
    const auto advance = [&] { world.Step(1.0F / ticksPerSecond, 8, 3); };
    advance();
    while (state.KeepRunning())
        advance();
}

BENCHMARK(stepInBox2d)->Unit(benchmark::kMillisecond)->Iterations(measuredTicks);

} // namespace

} // namespace brickloop
