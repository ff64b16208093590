#include "gamecore/draw/ParticleCollector.h"

#include "gamecore/base/Random.h"
#include "gamecore/draw/PixelGrid.h"

namespace brickloop {

namespace {

constexpr unsigned directionCount = 4096;
using Directions = std::array<std::array<float, 2>, directionCount>;

const Directions& directions()
{
    static const Directions all = [] {
        Directions made{};
        for (unsigned index = 0; index < directionCount; ++index) {
            const Vec2 way = Vec2::fromAngle(360.0 * index / directionCount);
            made.at(index) = {static_cast<float>(way.x), static_cast<float>(way.y)};
        }
        return made;
    }();
    return all;
}

/// To a tenth of a degree.
Vec2 directionOf(const Directions& table, double degrees)
{
    const auto step = static_cast<std::int64_t>(degrees * (directionCount / 360.0));
    const auto& [x, y] = table[static_cast<std::uint64_t>(step) % directionCount];
    return {x, y};
}

/// One of the five fractions, from 0 to 1, that 64 random bits hold.
double fractionIn(std::uint64_t bits, unsigned which)
{
    return static_cast<int>((bits >> (12U * which)) & 4095U) * (1.0 / 4096);
}

Vec2 startWithin(const ParticleBatch& batch, Vec2 way, std::uint64_t bits)
{
    const Vec2 rim{way.x * batch.area.x / 2, way.y * batch.area.y / 2};
    switch (batch.settings.shape) {
    case Emitter::Area::Point: break;
    case Emitter::Area::Ellipse: return rim * std::sqrt(fractionIn(bits, 0));
    case Emitter::Area::Ring: return rim;
    case Emitter::Area::Box:
        return {batch.area.x * (fractionIn(bits, 0) - 0.5), batch.area.y * (fractionIn(bits, 1) - 0.5)};
    }
    return {};
}

} // namespace

LifeTables::LifeTables(const Emitter& emitter, Color tint)
{
    for (int step = 0; step < steps; ++step) {
        const double share = step / (steps - 1.0);
        const auto alpha = static_cast<std::uint8_t>(std::lround(255 * emitter.opacityCurve.at(share)));
        sizes.at(step) = static_cast<float>(emitter.sizeCurve.at(share));
        colors.at(step) =
            multiply(emitter.mixesColors ? Color() : multiply(emitter.colors.at(share), tint), {255, 255, 255, alpha});
    }
    if (emitter.mixesColors)
        for (const Gradient::Point& point : emitter.colors.points)
            mixed.push_back(multiply(point.value, tint));
}

ParticleCollector::ParticleCollector(const LifeTables& tables, DrawList& list, const std::string& drawing)
    : m_tables(tables), m_list(list), m_picture(std::make_shared<Picture>())
{
    constexpr double far = std::numeric_limits<double>::max();
    m_picture->bounds = {far, far, -far, -far};
    m_picture->isWorthCaching = false;
    m_picture->drawing = drawing;
}

void ParticleCollector::reserve(double count)
{
    m_picture->particles.reserve(
        static_cast<std::size_t>(std::min<double>(count, limits::particlesPerFrame - m_list.particles)));
}

template <bool isPlain>
void ParticleCollector::addAll(const ParticleBatch& batch, const ParticleArt::Pictures& pictures, int count,
                               bool isStream, std::uint64_t seed)
{
    using enum Emitter::Look;
    const Emitter& settings = batch.settings;
    const Directions& table = directions();
    const Transform place = batch.place;
    const double scale = std::sqrt(std::abs(place.xAxis.cross(place.yAxis)));
    const double gravity = settings.gravity * scale;
    const Vec2 push = batch.hit * (settings.push * scale);
    const DragMotion oldest(settings.drag, batch.age);
    const DragMotion youngest(settings.drag, batch.age - sliceSeconds);
    const bool isCut = !isPlain && settings.particle == Shards;
    const bool isRound = settings.particle == Glow || settings.particle == Disc;
    const Vec2 fit{batch.area.x / pictures.size.x, batch.area.y / pictures.size.y};
    const double fullSize = isCut ? 1 : settings.size / std::max(pictures.size.x, pictures.size.y);
    const double share = 1.0 / count;
    const Rect area = m_list.area;
    Rect bounds = m_picture->bounds;
    Random random(seed);
    for (int index = 0; index < count; ++index) {
        const std::uint64_t bits = random.bits();
        const std::uint64_t moreBits = isPlain ? 0 : random.bits();
        const double birth = isStream ? (index + fractionIn(bits, 0)) * share : 0;
        const double age = batch.age - birth * sliceSeconds;
        const double life = settings.life * (1 - settings.lifeVariation * fractionIn(bits, 1));
        if (age >= life || birth * sliceSeconds > batch.lastBirth + 1e-7)
            continue;
        const double spent = std::max(0.0, age) / life;
        const int step = static_cast<int>(spent * (LifeTables::steps - 1));
        const std::size_t shown = isPlain ? 0
                                  : isCut ? (isStream ? moreBits >> 48U : index) % m_numbers.size()
                                          : static_cast<std::size_t>(spent * static_cast<double>(m_numbers.size()));
        if (m_numbers[shown] < 0)
            continue;

        // A burst is spread evenly, so that one of few particles is not lopsided.
        double fan = (isStream ? fractionIn(bits, 2) : (index + fractionIn(bits, 2)) * share) - 0.5;
        Vec2 start;
        if (isCut) {
            start = {pictures.starts[shown].x * fit.x, pictures.starts[shown].y * fit.y};
            const Vec2 outwards{pictures.starts[shown].x / pictures.size.x, pictures.starts[shown].y / pictures.size.y};
            fan = wrapDegrees(outwards.angle() - settings.direction + 50 * (fractionIn(bits, 2) - 0.5)) / 360;
        }
        const Vec2 way = directionOf(table, settings.direction + settings.spread * fan);
        if (!isPlain && !isCut)
            start = startWithin(batch, way, moreBits);
        const Vec2 velocity =
            (place.mapVector(way) + push) * (settings.speed * (1 - settings.speedVariation * fractionIn(bits, 3)));
        const double travel = oldest.travel + (youngest.travel - oldest.travel) * birth;
        Vec2 position = (isPlain ? place.offset : place.map(start)) + batch.drift * birth + velocity * travel;
        position.y += gravity * (oldest.fall + (youngest.fall - oldest.fall) * birth);

        const double size =
            fullSize * m_tables.sizes[step] * (isCut ? 1 : 1 - settings.sizeVariation * fractionIn(bits, 4));
        double longest = size * scale;
        Vec2 xAxis{longest, 0};
        Vec2 yAxis{0, longest};
        Color color = m_tables.colors[step];
        if constexpr (!isPlain) {
            if (settings.particle == Pixel) {
                const double side = std::floor(longest * pictures.size.x + 0.5);
                position = nearestPixel(position - Vec2{side, side} / 2) + Vec2{side, side} / 2;
                xAxis.x = yAxis.y = side / pictures.size.x;
            } else if (settings.stretch > 0 && !isCut) {
                const Vec2 motion = velocity * oldest.speed + Vec2{0, gravity * travel};
                const Vec2 along = motion.unit();
                const double length =
                    longest + motion.length() * settings.stretch * m_tables.sizes[step] / pictures.size.x;
                xAxis = along * length;
                yAxis = Vec2{-along.y, along.x} * longest;
                // The head is where the particle is.
                position -= along * ((length - longest) * pictures.size.x / 2);
            } else if (!isRound) {
                const double firstAngle = settings.spin > 0 && !isCut ? 360 * fractionIn(moreBits, 2) : 0;
                const Vec2 turn =
                    directionOf(table, firstAngle + settings.spin * (2 * fractionIn(moreBits, 3) - 1) * age);
                xAxis = place.mapVector(turn) * (isCut ? size * fit.x : size);
                yAxis = place.mapVector({-turn.y, turn.x}) * (isCut ? size * fit.y : size);
            }
            longest = std::sqrt(std::max(xAxis.dot(xAxis), yAxis.dot(yAxis)));
            if (!m_tables.mixed.empty()) {
                const Color own = m_tables.mixed[(moreBits >> 48U) % m_tables.mixed.size()];
                color = {own.red, own.green, own.blue, static_cast<std::uint8_t>(own.alpha * color.alpha / 255)};
            }
        }
        const Rect covered = Rect::at(position).grown(longest * pictures.reach);
        if (color.alpha == 0 || !(longest > 0) || !covered.meets(area))
            continue;
        bounds = bounds.united(covered);
        const auto single = [](double number) { return static_cast<float>(number); };
        // Field by field, because copying in a finished particle stalls the processor.
        Particle& particle = m_picture->particles.emplace_back();
        particle.x = single(position.x);
        particle.y = single(position.y);
        particle.axes = {single(xAxis.x), single(xAxis.y), single(yAxis.x), single(yAxis.y)};
        particle.color = color;
        particle.picture = m_numbers[shown];
    }
    m_picture->bounds = bounds;
}

void ParticleCollector::add(const ParticleBatch& batch, const ParticleArt::Pictures& pictures, int burst, int stream,
                            std::uint64_t seed)
{
    const Emitter& settings = batch.settings;
    if (pictures.all.empty() || batch.age >= settings.life + sliceSeconds)
        return;
    if (m_list.particles + burst + stream > limits::particlesPerFrame) {
        static const std::string note =
            localized("Particles are left out, past the limit of {} in a frame.", limits::particlesPerFrame);
        m_list.leftOut.addForDrawing(m_picture->drawing, note);
        return;
    }
    m_list.particles += burst + stream;
    m_list.steps += 4 * std::ssize(pictures.all);
    m_numbers.clear();
    for (const std::shared_ptr<const Picture>& picture : pictures.all)
        m_numbers.push_back(picture ? m_list.numberOf(picture) : -1);
    const bool isPlain = (settings.particle == Emitter::Look::Glow || settings.particle == Emitter::Look::Disc) &&
                         settings.shape == Emitter::Area::Point && settings.stretch == 0 && !settings.mixesColors;
    const auto addKind = isPlain ? &ParticleCollector::addAll<true> : &ParticleCollector::addAll<false>;
    if (burst > 0)
        (this->*addKind)(batch, pictures, burst, false, seed);
    if (stream > 0)
        (this->*addKind)(batch, pictures, stream, true, ~seed);
}

void ParticleCollector::finish()
{
    if (!m_picture->particles.empty())
        m_list.items.push_back({.picture = m_list.numberOf(m_picture)});
}

} // namespace brickloop
