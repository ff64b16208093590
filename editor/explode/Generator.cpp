#include "editor/explode/Explosion.h"
#include "editor/explode/Shards.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/paint/Stills.h"

namespace brickloop {

namespace {

/// Keeps the numbers short for whoever edits them.
double tidy(double number)
{
    return std::round(number * 100) / 100;
}

Paint glow(Color core, Color rim)
{
    Color clear = rim;
    clear.alpha = 0;
    return {Paint::Kind::Radial, {}, {{0, core}, {0.55, rim}, {1, clear}}, {0.5, 0.5, 0.5, 0.5}};
}

class Generator {
public:
    Generator(const Game& game, const SpriteType& type, const Explosion& settings)
        : m_settings(settings), m_random(settings.seed)
    {
        const Rect frame = game.frameOf(type);
        const Part standIn{.name = "Body",
                           .kind = Part::Kind::Rectangle,
                           .width = frame.width(),
                           .height = frame.height(),
                           .fill = Paint::solid({}),
                           .tinted = true};
        const Drawing* own = game.drawing(type.drawing);
        m_source = own ? *own
                       : Drawing{.width = std::max(1.0, frame.width()),
                                 .height = std::max(1.0, frame.height()),
                                 .parts = {standIn}};
        dropPartsHiddenAtRest(m_source.parts);
        forEachPart(m_source.parts, [&](const Part& part) { m_isTinted = m_isTinted || part.tinted; });
        m_center = m_source.frame().center();
        m_size = std::sqrt(m_source.width * m_source.height);
        m_reach = (m_size * 1.1 + 22) * settings.force;
        sampleSpots(game);
    }

    Drawing generate()
    {
        m_result = {.width = m_source.width,
                    .height = m_source.height,
                    .centerX = m_center.x,
                    .centerY = m_center.y,
                    .storyboards = {{m_settings.title()}}};
        switch (m_settings.preset) {
        case Explosion::Preset::Shatter: shatter(); break;
        case Explosion::Preset::Debris: debris(); break;
        case Explosion::Preset::Burst: burst(); break;
        case Explosion::Preset::Shockwave: shockwave(); break;
        case Explosion::Preset::Sparks: sparks(); break;
        case Explosion::Preset::Smoke: smoke(); break;
        }
        return m_result;
    }

private:
    /// A point where the drawing shows, and its colour there.
    struct Spot {
        Vec2 place;
        Color color;
    };

    static void dropPartsHiddenAtRest(std::vector<Part>& parts)
    {
        std::erase_if(parts, [](const Part& part) {
            return !part.visible || !part.shownIf.empty() || part.text.find('{') != std::string::npos;
        });
        for (Part& part : parts) {
            part.bar.clear();
            dropPartsHiddenAtRest(part.children);
        }
    }

    void sampleSpots(const Game& game)
    {
        const double scale = scaleToFit(m_source.frame(), {48, 48});
        const QImage image = Stills().drawing(game, m_source, -1, 0, m_source.frame(), scale);
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                const Color color = fromQt(image.pixelColor(x, y));
                if (color.alpha > 127)
                    m_spots.push_back({m_source.frame().topLeft() + Vec2{x + 0.5, y + 0.5} / scale,
                                       {color.red, color.green, color.blue}});
            }
        }
        if (m_spots.empty())
            m_spots.push_back({m_center});
    }

    const Spot& anySpot() { return m_spots[m_random.below(static_cast<int>(m_spots.size()))]; }

    /// Spread evenly round the circle, but not regularly.
    Vec2 fanDirection(int piece)
    {
        return Vec2::fromAngle((piece + m_random.between(0.1, 0.9)) * 360 / m_settings.pieces);
    }

    /// By the golden angle, so that any run of pieces is spread round the circle.
    Vec2 swirlDirection(int piece) { return Vec2::fromAngle(piece * 137.5 + m_random.between(-20, 20)); }

    void add(Part part, std::string_view name, int number = 0)
    {
        part.name = number > 0 ? fmt::format("{} {}", name, number) : std::string(name);
        for (double* value : {&part.x, &part.y, &part.width, &part.height, &part.rotation, &part.originX, &part.originY,
                              &part.strokeWidth})
            *value = tidy(*value);
        m_result.parts.push_back(std::move(part));
    }

    /// Keys a property of the part added last. Times are fractions of the whole explosion.
    void key(const char* property, std::vector<Keyframe> keys)
    {
        for (Keyframe& each : keys) {
            each.time = std::round(each.time * m_settings.time * 1000) / 1000;
            if (auto* number = std::get_if<double>(&each.value))
                *number = tidy(*number);
        }
        m_result.storyboards.front().tracks.push_back({m_result.parts.back().name, property, {}, std::move(keys)});
    }

    void scaleTo(double time, double scale, Easing easing = Easing::Cubic, EasingMode mode = EasingMode::Out)
    {
        for (const char* axis : {"scaleX", "scaleY"})
            key(axis, {{.time = time, .easing = easing, .mode = mode, .value = scale}});
    }

    void fadeBy(double time)
    {
        key("opacity", {{.time = time, .easing = Easing::Cubic, .mode = EasingMode::In, .value = 0.0}});
    }

    /// Without gravity a piece slows as if by drag. With it, the keys describe the true parabola.
    void fly(Vec2 way, double time)
    {
        const Vec2 from{m_result.parts.back().x, m_result.parts.back().y};
        const double fall = m_settings.gravity * (time * m_settings.time) * (time * m_settings.time) / 2;
        const Easing drag = fall == 0 ? Easing::Cubic : Easing::Linear;
        key("x", {{.time = time, .easing = drag, .value = from.x + way.x}});
        const double end = from.y + way.y + fall;
        const double turn = fall == 0 ? 0 : -way.y / (2 * fall);
        if (fall == 0) {
            key("y", {{.time = time, .easing = drag, .value = end}});
        } else if (turn > 0 && turn < 1) {
            key("y", {{.time = time * turn, .easing = Easing::Quadratic, .value = from.y + way.y * turn / 2},
                      {.time = time, .easing = Easing::Quadratic, .mode = EasingMode::In, .value = end}});
        } else {
            const double start = way.y / (way.y + fall) / 3;
            key("y", {{time, Easing::Spline, EasingMode::Out, 0.33, tidy(start), 0.67, tidy(start + 1.0 / 3), end}});
        }
    }

    void tumble(double time)
    {
        const double turn = m_settings.spin * m_settings.time * time * m_random.between(0.4, 1.3);
        if (turn != 0)
            key("rotation",
                {{.time = time, .value = m_result.parts.back().rotation + (m_random.below(2) == 0 ? turn : -turn)}});
    }

    void flash(double size, double time, Color rim = {255, 236, 170, 170})
    {
        add({.kind = Part::Kind::Ellipse,
             .x = m_center.x,
             .y = m_center.y,
             .width = size,
             .height = size,
             .scaleX = 0.5,
             .scaleY = 0.5,
             .fill = glow({}, rim)},
            "Flash");
        scaleTo(time, 1);
        key("opacity", {{.time = time, .value = 0.0}});
    }

    static Path outline(std::vector<Vec2> corners)
    {
        for (Vec2& corner : corners)
            corner = {tidy(corner.x), tidy(corner.y)};
        return Path::polygon(corners);
    }

    /// Each seed is the loneliest of a few tries, which avoids slivers.
    std::vector<Vec2> scatteredSeeds()
    {
        std::vector<Vec2> seeds;
        for (int piece = 0; piece < m_settings.pieces; ++piece) {
            std::pair<double, Vec2> best{0, {}};
            for (int attempt = 0; attempt < 6; ++attempt) {
                const Vec2 place = anySpot().place;
                double room = limits::magnitude;
                for (const Vec2 seed : seeds)
                    room = std::min(room, (seed - place).length());
                best = room > best.first ? std::pair(room, place) : best;
            }
            if (best.first > 0)
                seeds.push_back(best.second);
        }
        return seeds;
    }

    void shatter()
    {
        const std::vector<Vec2> seeds = scatteredSeeds();
        const auto shards = cutIntoShards(m_source.frame().grown(m_size / 4), seeds);
        for (int piece = 0; piece < std::ssize(seeds); ++piece) {
            Part shard{.originX = seeds[piece].x,
                       .originY = seeds[piece].y,
                       .clip = outline(shards[piece]),
                       .children = m_source.parts};
            forEachPart(shard.children,
                        [&](Part& part) { part.name = fmt::format("{} of shard {}", part.name, piece + 1); });
            add(std::move(shard), "Shard", piece + 1);
            const Vec2 out = seeds[piece] - m_center;
            const Vec2 direction =
                Vec2{out.x / m_source.width, out.y / m_source.height}.unit().rotated(m_random.between(-25, 25));
            const double time = piece == 0 ? 1 : m_random.between(0.75, 1);
            fly(direction * (m_reach * m_random.between(0.45, 1)) + toss(), time);
            tumble(time);
            fadeBy(time);
        }
    }

    /// Pieces that will fall look better thrown upward first.
    Vec2 toss() const { return {0, -m_settings.gravity * m_settings.time * m_settings.time / 5}; }

    void debris()
    {
        const double chunk = m_size * 0.62 / std::sqrt(m_settings.pieces) + 1.5;
        for (int piece = 0; piece < m_settings.pieces; ++piece) {
            std::vector<Vec2> corners(3 + m_random.below(3));
            for (int corner = 0; corner < std::ssize(corners); ++corner)
                corners[corner] =
                    Vec2::fromAngle((corner + m_random.between(0, 0.6)) * 360 / static_cast<double>(corners.size())) *
                    (chunk * m_random.between(0.6, 1.15));
            const Vec2 direction = fanDirection(piece);
            const Vec2 from = m_center + Vec2{direction.x * m_source.width, direction.y * m_source.height} / 4;
            const Color color = anySpot().color;
            add({.kind = Part::Kind::Path,
                 .x = from.x,
                 .y = from.y,
                 .fill = {Paint::Kind::Linear,
                          {},
                          {{0, blend(color, {}, 0.35)}, {1, blend(color, {0, 0, 0}, 0.2)}},
                          {0, 0, 1, 1}},
                 .tinted = m_isTinted,
                 .path = outline(corners)},
                "Piece", piece + 1);
            const double time = piece == 0 ? 1 : m_random.between(0.7, 1);
            fly(direction * (m_reach * m_random.between(0.5, 1.1)) + toss(), time);
            tumble(time);
            fadeBy(time);
        }
        flash(m_size * 1.7, 0.2);
    }

    void burst()
    {
        const std::array fire{glow({255, 150, 40}, {200, 50, 20, 190}), glow({255, 220, 90}, {255, 110, 25, 210}),
                              glow({255, 252, 220}, {255, 190, 60, 220})};
        for (int piece = 0; piece < m_settings.pieces; ++piece) {
            // The dark flames lie behind and fly furthest; the bright ones stay at the core and die first.
            const int heat = piece * 3 / m_settings.pieces;
            const double size = (m_size * 0.9 + 12) * m_random.between(0.75, 1.15) * (1 - heat * 0.12);
            add({.kind = Part::Kind::Ellipse,
                 .x = m_center.x,
                 .y = m_center.y,
                 .width = size,
                 .height = size * 0.85,
                 .rotation = m_random.between(0, 180),
                 .scaleX = 0.35,
                 .scaleY = 0.35,
                 .fill = fire.at(heat)},
                "Flame", piece + 1);
            const double time = piece == 0 ? 1 : (1 - heat * 0.2) * m_random.between(0.8, 1);
            fly(swirlDirection(piece) * (m_reach * (0.55 - heat * 0.16) * m_random.between(0.7, 1.1)), time);
            tumble(time);
            for (const char* axis : {"scaleX", "scaleY"})
                key(axis, {{.time = time * 0.35, .easing = Easing::Cubic, .value = 1.0},
                           {.time = time, .easing = Easing::Quadratic, .mode = EasingMode::In, .value = 0.45}});
            key("opacity", {{.time = time, .easing = Easing::Quadratic, .mode = EasingMode::In, .value = 0.0}});
        }
        flash(m_size * 2 + 24, 0.25);
    }

    void shockwave()
    {
        flash(m_size * 2.2 + 16, 0.35, {170, 220, 255, 150});
        for (int ring = 0; ring < m_settings.pieces; ++ring) {
            const double lateness = static_cast<double>(ring) / m_settings.pieces;
            const Color color = blend({235, 248, 255}, {70, 160, 255}, lateness);
            const auto faint = [&](std::uint8_t alpha) { return Color{color.red, color.green, color.blue, alpha}; };
            const double size = tidy((m_size + m_reach * 1.7) * (1 - lateness * 0.6) * m_random.between(0.92, 1.08));
            add({.kind = Part::Kind::Ellipse,
                 .x = m_center.x,
                 .y = m_center.y,
                 .width = size,
                 .height = size,
                 .scaleX = 0.1,
                 .scaleY = 0.1,
                 .fill = {Paint::Kind::Radial,
                          {},
                          {{0.55, faint(0)}, {0.86, faint(70)}, {0.95, color}, {1, faint(0)}},
                          {0.5, 0.5, 0.5, 0.5}}},
                "Ring", ring + 1);
            scaleTo(1, 1, ring == 0 ? Easing::Quartic : Easing::Quadratic);
            key("opacity", {{.time = 1, .easing = Easing::Sine, .mode = EasingMode::In, .value = 0.0}});
            if (m_settings.gravity != 0)
                fly({}, 1);
        }
    }

    void sparks()
    {
        flash(m_size * 1.2 + 12, 0.3);
        for (int piece = 0; piece < m_settings.pieces; ++piece) {
            const Vec2 direction = fanDirection(piece);
            const double power = m_random.between(0.45, 1.25);
            const Color tail = blend({255, 120, 30, 0}, {255, 210, 80, 0}, m_random.fraction());
            add({.kind = Part::Kind::Rectangle,
                 .x = m_center.x,
                 .y = m_center.y,
                 .width = (m_size * 0.35 + 12) * power,
                 .height = 1.6 + m_size / 40,
                 .rotation = direction.angle(),
                 .fill = {Paint::Kind::Linear,
                          {},
                          {{0, tail}, {0.6, {255, 205, 90}}, {1, {255, 255, 235}}},
                          {0, 0.5, 1, 0.5}},
                 .cornerRadius = 2},
                "Spark", piece + 1);
            const double time = piece == 0 ? 1 : m_random.between(0.6, 1);
            fly(direction * (m_reach * power), time);
            tumble(time);
            key("scaleX", {{.time = time, .easing = Easing::Quadratic, .mode = EasingMode::In, .value = 0.15}});
            fadeBy(time);
        }
    }

    void smoke()
    {
        for (int piece = 0; piece < m_settings.pieces; ++piece) {
            const Color grey =
                blend({95, 98, 110, 220}, {205, 208, 216, 220}, (piece + m_random.fraction()) / m_settings.pieces);
            const Vec2 from = blend(m_center, anySpot().place, 0.7);
            const double size = (m_size * 0.95 + 14) * m_random.between(0.7, 1.15);
            add({.kind = Part::Kind::Ellipse,
                 .x = from.x,
                 .y = from.y,
                 .width = size,
                 .height = size * 0.85,
                 .rotation = m_random.between(0, 180),
                 .scaleX = 0.4,
                 .scaleY = 0.4,
                 .fill = glow(grey, {grey.red, grey.green, grey.blue, 150})},
                "Puff", piece + 1);
            const double time = piece == 0 ? 1 : m_random.between(0.65, 1);
            fly(swirlDirection(piece) * (m_reach * m_random.between(0.2, 0.5)), time);
            tumble(time);
            scaleTo(time, 1.2);
            key("opacity", {{.time = time, .easing = Easing::Sine, .mode = EasingMode::InOut, .value = 0.0}});
        }
    }

    const Explosion& m_settings;
    Random m_random;
    Drawing m_source;
    Drawing m_result;
    std::vector<Spot> m_spots;
    Vec2 m_center;
    double m_size = 0;
    double m_reach = 0;
    bool m_isTinted = false;
};

} // namespace

Drawing generateExplosion(const Game& game, const SpriteType& type, const Explosion& settings)
{
    return Generator(game, type, settings).generate();
}

} // namespace brickloop
