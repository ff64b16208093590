#include "editor/document/ListEdits.h"
#include "editor/explode/Explosion.h"
#include "gamecore/base/Random.h"
#include "gamecore/draw/ParticleArt.h"
#include "gamecore/geometry/Shards.h"

namespace brickloop {

namespace {

/// Keeps the numbers short for whoever edits them.
double rounded(double number)
{
    return std::round(number * 100) / 100 + 0.0;
}

Color withAlpha(Color color, double share)
{
    color.alpha = static_cast<std::uint8_t>(std::lround(color.alpha * share));
    return color;
}

/// Each stop is an offset, a place in the colours, and a share of their opacity.
Paint radialPaint(const Gradient& colors, std::initializer_list<std::array<double, 3>> stops)
{
    Paint paint{.kind = Paint::Kind::Radial, .geometry = {0.5, 0.5, 0.5, 0.5}};
    for (const auto& [offset, place, opacity] : stops)
        paint.stops.push_back({roundToThousandths(offset), withAlpha(colors.at(place), opacity)});
    return paint;
}

class Generator {
public:
    Generator(const Game& game, const SpriteType& type, const Explosion& settings, bool keysShards)
        : m_settings(settings),
          m_source(game.drawing(type.drawing)),
          m_keysShards(keysShards),
          m_frame{std::clamp(game.frameOf(type).width(), 1.0, 100'000.0),
                  std::clamp(game.frameOf(type).height(), 1.0, 100'000.0)},
          m_size(std::sqrt(m_frame.x * m_frame.y)),
          m_random(settings.seed)
    {
    }

    Drawing generate()
    {
        m_result = {.width = m_frame.x, .height = m_frame.y, .storyboards = {{"Explode"}}};
        for (const ExplosionLayer& layer : m_settings.layers) {
            m_start = layer.delay * m_settings.time;
            m_seconds = (m_settings.time - m_start) * layer.length;
            m_reach = (m_size * 1.5 + 10) * m_settings.force * layer.reach;
            addLayer(layer);
        }
        if (const Cue cue{0, m_settings.sound, m_settings.shake, m_settings.freeze}; cue != Cue())
            storyboard().cues.push_back(cue);
        return m_result;
    }

private:
    Storyboard& storyboard() { return m_result.storyboards.front(); }

    void addLayer(const ExplosionLayer& layer)
    {
        using enum ExplosionLayer::Kind;
        switch (layer.kind) {
        case Flash: return addFlash(layer);
        case Fireball: return addEmitter(layer, fireball(layer));
        case Shards: return m_keysShards && m_source ? addKeyedShards(layer) : addEmitter(layer, shards(layer));
        case Sparks: return addEmitter(layer, sparks(layer));
        case Shockwave: return addShockwave(layer);
        case Smoke: return addEmitter(layer, smoke(layer));
        }
    }

    /// Adds the part under an unused name, with its numbers rounded and clamped to their ranges.
    void add(Part part, const ExplosionLayer& layer, const std::string& name = {})
    {
        const auto kind = std::get<std::string>(findField<ExplosionLayer>("kind")->get(layer));
        part.name = unusedNameIn(m_result.parts, name.empty() ? Field{.name = kind}.label() : name);
        part.blend = layer.glows ? BlendMode::Add : BlendMode::Normal;
        for (const BoundField<Part>& field : Part::schema())
            if (field.kind == FieldKind::Number)
                field.set(part,
                          std::clamp(roundToThousandths(std::get<double>(field.get(part))), field.min, field.max));
        m_result.parts.push_back(std::move(part));
    }

    /// Keys a property of the part added last. Times are fractions of the layer's.
    void key(const char* property, std::vector<Keyframe> keys)
    {
        for (Keyframe& each : keys) {
            each.time = roundToThousandths(each.time * m_seconds);
            if (auto* number = std::get_if<double>(&each.value))
                *number = rounded(*number);
        }
        storyboard().tracks.push_back(
            {m_result.parts.back().name, property, {.begin = roundToThousandths(m_start)}, std::move(keys)});
    }

    /// A disc that changes its size, and fades at the very end. It is unseen until its layer starts.
    void addBloom(const ExplosionLayer& layer, double size, Paint fill, double firstScale,
                  const std::vector<Keyframe>& scales)
    {
        add({.kind = Part::Kind::Ellipse,
             .width = size,
             .height = size,
             .scaleX = firstScale,
             .scaleY = firstScale,
             .opacity = m_start > 0 ? 0.0 : 1.0,
             .fill = std::move(fill)},
            layer);
        for (const char* axis : {"scaleX", "scaleY"})
            key(axis, scales);
        std::vector<Keyframe> fade{{.time = 1, .easing = Easing::Cubic, .mode = EasingMode::In, .value = 0.0}};
        if (m_start > 0)
            fade.insert(fade.begin(), {.value = 1.0});
        key("opacity", fade);
    }

    /// The flash shrinks away, since white that fades turns grey.
    void addFlash(const ExplosionLayer& layer)
    {
        addBloom(
            layer, (m_size * 2.8 + 10) * layer.size,
            radialPaint(layer.colors, {{0, 0, 1}, {0.2, 0.35, 0.95}, {0.42, 0.85, 0.55}, {0.7, 1, 0.16}, {1, 1, 0}}),
            0.6, {{.time = 0.25, .easing = Easing::Cubic, .value = 1.0}, {.time = 1, .value = 0.05}});
    }

    void addShockwave(const ExplosionLayer& layer)
    {
        const double width = std::clamp(0.04 * layer.size, 0.005, 0.14);
        addBloom(layer, m_size * 0.6 + 2 * m_reach,
                 radialPaint(layer.colors, {{0.99 - 6 * width, 1, 0},
                                            {0.98 - 2 * width, 1, 0.3},
                                            {0.98 - width, 0.7, 0.95},
                                            {0.975, 0.2, 1},
                                            {0.985, 0.9, 0.9},
                                            {1, 1, 0}}),
                 0.15, {{.time = 1, .easing = Easing::Quadratic, .value = 1.0}});
    }

    int countOf(const ExplosionLayer& layer) const
    {
        return std::max(1, static_cast<int>(std::lround(m_settings.pieces * layer.amount)));
    }

    /// The fastest get about as far as `reach` before the air has stopped them. `braking` is the drag over a life.
    Emitter baseEmitter(const ExplosionLayer& layer, double reach, double braking) const
    {
        const double drag = std::min(30.0, braking / m_seconds);
        return {.particle = layer.particle,
                .burst = countOf(layer),
                .shape = Emitter::Area::Ellipse,
                .speed = reach / DragMotion(drag, m_seconds).travel,
                .gravity = m_settings.gravity * layer.weight,
                .drag = drag,
                .spin = m_settings.spin,
                .life = m_seconds,
                .opacityCurve = {{{0, 1}}},
                .colors = layer.colors,
                .mixesColors = layer.mixesColors,
                .seed = m_settings.seed};
    }

    // Flames and smoke shrink away and stay opaque, since what is half clear turns muddy.
    Emitter fireball(const ExplosionLayer& layer) const
    {
        Emitter emitter = baseEmitter(layer, m_reach * 0.62, 4.5);
        emitter.shape = Emitter::Area::Box;
        emitter.speedVariation = 1;
        emitter.lifeVariation = 0.45;
        emitter.size = (m_size * 0.95 + 3) * layer.size;
        emitter.sizeVariation = 0.45;
        emitter.sizeCurve = {{{0, 0.55}, {0.2, 1}, {0.6, 0.75}, {1, 0}}};
        return emitter;
    }

    Emitter smoke(const ExplosionLayer& layer) const
    {
        Emitter emitter = fireball(layer);
        emitter.sizeCurve = {{{0, m_start > 0 ? 0.2 : 0.6}, {0.22, 1}, {0.55, 0.8}, {1, 0}}};
        return emitter;
    }

    Emitter sparks(const ExplosionLayer& layer) const
    {
        using enum Emitter::Look;
        const Emitter::Look look = layer.particle;
        Emitter emitter = baseEmitter(layer, m_reach, 3.5);
        emitter.speedVariation = look == Bolt ? 0.4 : 0.7;
        emitter.lifeVariation = 0.45;
        emitter.push = m_settings.push * 0.6;
        emitter.stretch = look == Disc || look == Glow ? 0.07 * m_seconds : look == Bolt ? 0.22 * m_seconds : 0;
        const double share = look == Disc ? 0.075 : look == Square || look == Pixel ? 0.13 : look == Bolt ? 0.5 : 0.36;
        emitter.size = (m_size * share + 1.2) * layer.size;
        emitter.sizeVariation = 0.4;
        emitter.sizeCurve = look == Star ? Curve{{{0, 0.4}, {0.2, 1}, {0.45, 0.6}, {0.65, 0.9}, {1, 0}}}
                                         : Curve{{{0, 1}, {0.65, 0.85}, {1, 0}}};
        return emitter;
    }

    Emitter shards(const ExplosionLayer& layer) const
    {
        Emitter emitter = baseEmitter(layer, m_reach, 1);
        emitter.particle = m_source ? Emitter::Look::Shards : Emitter::Look::Square;
        emitter.drawing = m_source ? m_source->name : "";
        emitter.burst = std::min(emitter.burst, limits::shards);
        emitter.shape = Emitter::Area::Box;
        // Pieces that will fall look better thrown upward first.
        emitter.spread = emitter.gravity > 0 ? 250 : 360;
        emitter.push = m_settings.push;
        emitter.lifeVariation = 0.25;
        emitter.size = m_size / std::sqrt(emitter.burst);
        emitter.sizeCurve = {{{0, 1}, {0.6, 0.95}, {1, 0.4}}};
        emitter.opacityCurve = {{{0, 1}, {0.75, 1}, {1, 0}}};
        return emitter;
    }

    void addEmitter(const ExplosionLayer& layer, Emitter emitter)
    {
        const bool isBody = layer.kind == ExplosionLayer::Kind::Shards;
        const Vec2 area = m_frame * (isBody ? 1 : 0.6);
        const double burst = m_start > 0 ? std::exchange(emitter.burst, 0) : 0;
        add({.kind = Part::Kind::Emitter,
             .width = area.x,
             .height = area.y,
             .tinted = isBody && !m_source,
             .emitter = std::move(emitter)},
            layer);
        if (burst > 0)
            storyboard().tracks.push_back(
                {m_result.parts.back().name,
                 "burst",
                 {},
                 {{.time = roundToThousandths(m_start), .easing = Easing::Discrete, .value = burst}}});
    }

    /// Without gravity a piece slows as if by drag. With it, the keys describe the true parabola.
    void keyFlight(Vec2 way, double time, double gravity)
    {
        const double fall = gravity * (time * m_seconds) * (time * m_seconds) / 2;
        const Easing drag = fall == 0 ? Easing::Cubic : Easing::Linear;
        key("x", {{.time = time, .easing = drag, .value = way.x}});
        const double end = way.y + fall;
        const double turn = fall == 0 ? 0 : -way.y / (2 * fall);
        if (fall == 0) {
            key("y", {{.time = time, .easing = drag, .value = end}});
        } else if (turn > 0.01 && turn < 0.99) {
            key("y", {{.time = time * turn, .easing = Easing::Quadratic, .value = way.y * turn / 2},
                      {.time = time, .easing = Easing::Quadratic, .mode = EasingMode::In, .value = end}});
        } else {
            const double start = way.y / end / 3;
            key("y",
                {{time, Easing::Spline, EasingMode::Out, 0.33, rounded(start), 0.67, rounded(start + 1.0 / 3), end}});
        }
    }

    void addKeyedShards(const ExplosionLayer& layer)
    {
        const Emitter flight = shards(layer);
        const Vec2 center = m_source->frame().center();
        storyboard().variation = 0.5;
        storyboard().push = roundToThousandths(m_settings.push / 2);
        for (const Shard& shard : cutIntoShards(m_frame, flight.burst, m_settings.seed)) {
            std::vector<Vec2> corners = shard.corners;
            for (Vec2& corner : corners)
                corner += center;
            const std::string name = unusedNameIn(m_result.parts, fmt::format("Shard {}", ++m_shards));
            Part piece{.originX = shard.center.x + center.x,
                       .originY = shard.center.y + center.y,
                       .clip = Path::polygon(corners),
                       .children = partsAsParticle(*m_source)};
            forEachPart(piece.children,
                        [&](Part& part) { part.name = fmt::format("{} of shard {}", part.name, m_shards); });
            add(std::move(piece), layer, name);
            const double outwards = Vec2{shard.center.x / m_frame.x, shard.center.y / m_frame.y}.angle();
            const double fan = wrapDegrees(outwards - flight.direction + m_random.between(-25, 25)) / 360;
            const double time = m_random.between(1 - flight.lifeVariation, 1);
            keyFlight(Vec2::fromAngle(flight.direction + flight.spread * fan) * (m_reach * m_random.between(0.5, 1)),
                      time, flight.gravity);
            if (m_settings.spin > 0)
                key("rotation",
                    {{.time = time, .value = m_settings.spin * m_seconds * time * m_random.between(-1, 1)}});
            key("opacity", {{.time = time, .easing = Easing::Quintic, .mode = EasingMode::In, .value = 0.0}});
        }
    }

    const Explosion& m_settings;
    const Drawing* m_source;
    bool m_keysShards;
    Vec2 m_frame;
    double m_size;
    Random m_random;
    Drawing m_result;
    int m_shards = 0;
    /// Of the layer that is being added.
    double m_start = 0;
    double m_seconds = 0;
    double m_reach = 0;
};

} // namespace

Drawing generateExplosion(const Game& game, const SpriteType& type, const Explosion& settings)
{
    Drawing drawing = Generator(game, type, settings, false).generate();
    drawing.explosion = settings;
    return drawing;
}

Drawing generateKeyframedExplosion(const Game& game, const SpriteType& type, const Explosion& settings)
{
    Drawing drawing = Generator(game, type, settings, true).generate();
    // Shards keep the coordinates of the type's drawing, so all else moves to its middle.
    if (const Drawing* source = game.drawing(type.drawing)) {
        drawing.centerX = source->centerX;
        drawing.centerY = source->centerY;
        for (Part& part : drawing.parts)
            if (part.kind != Part::Kind::Group)
                std::tie(part.x, part.y) = std::tie(source->centerX, source->centerY);
    }
    return drawing;
}

} // namespace brickloop
