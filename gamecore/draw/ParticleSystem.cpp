#include "gamecore/draw/ParticleSystem.h"

#include "gamecore/base/Hash.h"

#include <numbers>

namespace brickloop {

namespace {

constexpr double sliceSlack = 1e-6;

} // namespace

ParticleSystem::ParticleSystem(const Drawing& drawing, StoryboardSlots slots, std::vector<Link> lineage, Color tint)
    : m_drawing(&drawing),
      m_lineage(std::move(lineage)),
      m_tint(tint),
      m_longestLife(emitter().emitter->life),
      m_steps(10 + 5 * std::ssize(m_lineage))
{
    for (std::size_t slot = 0; slot < m_clocks.size(); ++slot)
        if (const int index = slots.all().at(slot); index >= 0)
            m_clocks.at(slot) = {&drawing.storyboards[index].timing, drawing.storyboards[index].contentLength()};
    Hash salt;
    salt.addAll(emitter().name, emitter().emitter->seed);
    m_salt = salt.value();
    for (const Link& link : m_lineage) {
        for (const Channel& channel : link.channels) {
            const Track& track = *channel.track;
            m_isKeyed = m_isKeyed || track.property != "burst";
            m_steps += (40 + 5 * std::ssize(track.groups) * std::ssize(track.groups)) *
                       (track.property == "burst" ? std::ssize(track.keys) : 1);
            m_hasKeyedRate = m_hasKeyedRate || track.property == "rate";
            if (track.property == "life")
                m_longestLife = Emitter::longestLife;
        }
    }
}

double ParticleSystem::ageOfSlot(std::size_t slot, const Pose& pose, double now, double age)
{
    return slot == 0 ? age : pose.playedAge - (now - age) * pose.playedSpeed;
}

ParticleSystem::State ParticleSystem::stateAt(const Pose& pose, double now, double age) const
{
    std::array<std::optional<double>, 3> times;
    for (std::size_t slot = 0; slot < m_clocks.size(); ++slot)
        if (const double own = ageOfSlot(slot, pose, now, age); m_clocks.at(slot).timing && own > -sliceSlack)
            times.at(slot) = m_clocks.at(slot).timing->passTime(std::max(0.0, own), m_clocks.at(slot).contentLength);
    m_posed.resize(m_lineage.size());
    Transform transform;
    const Part* last = nullptr;
    for (std::size_t depth = 0; depth < m_lineage.size(); ++depth) {
        const auto& [part, channels] = m_lineage[depth];
        last = part;
        if (m_isKeyed && !channels.empty()) {
            std::optional<Part>& posed = m_posed[depth];
            if (!posed)
                posed.emplace(*part).children = {};
            for (const Channel& channel : channels)
                if (channel.property->kind == FieldKind::Number)
                    channel.property->set(*posed, channel.property->get(*part));
            for (const Channel& channel : channels)
                if (channel.property->kind == FieldKind::Number && times.at(channel.slot))
                    channel.track->pose(*posed, *channel.property, *times.at(channel.slot));
            last = &*posed;
        }
        transform = transform * last->transform();
    }
    return {transform, {last->width, last->height}, last->emitter};
}

int ParticleSystem::burstIn(int slice, bool appears, const Pose& pose, double now) const
{
    double atStart = appears ? emitter().emitter->burst : 0;
    double keyed = 0;
    for (const auto& [track, property, slot] : m_lineage.back().channels) {
        if (property->kind != FieldKind::Integer || slot >= m_clocks.size())
            continue;
        Timing timing = *m_clocks.at(slot).timing;
        timing.hold = true;
        const double length = m_clocks.at(slot).contentLength;
        const double from = ageOfSlot(slot, pose, now, slice * sliceSeconds) - sliceSlack;
        const double to = ageOfSlot(slot, pose, now, (slice + 1) * sliceSeconds) - sliceSlack;
        const std::optional<double> before = from < 0 ? std::nullopt : timing.passTime(from, length);
        const std::optional<double> after = to < 0 ? std::nullopt : timing.passTime(to, length);
        const bool beginsAgain = before && timing.timesReached(0, to, length) > timing.timesReached(0, from, length);
        // When it turns round or begins again within the slice, it has been to the end of the pass.
        const bool ends = before && timing.timesReached(timing.passLength(length), to, length) >
                                        timing.timesReached(timing.passLength(length), from, length);
        for (const Keyframe& key : track->keys) {
            const auto times = [&, track = track](std::optional<double> passTime) {
                return passTime ? track->timesReached(key.time, *passTime) : 0;
            };
            if (times(ends ? timing.passLength(length) : after) > times(before) || (beginsAgain && times(after) > 0)) {
                keyed += std::get<double>(key.value);
                // A keyframe at the start takes the place of the value at rest.
                atStart = slot == 0 ? 0 : atStart;
            }
        }
    }
    return static_cast<int>(std::min<double>(atStart + keyed, limits::particlesPerFrame));
}

int ParticleSystem::streamIn(int slice, double rate) const
{
    const double perSlice = rate * sliceSeconds;
    // The fraction of a particle that is left over goes to the next slice. What a changing rate has left over is not
    // known without its whole past, so steps of the golden ratio stand in, which spread most evenly.
    const double steps = slice * (m_hasKeyedRate ? std::numbers::phi : perSlice) - sliceSlack;
    return static_cast<int>(std::ceil(steps + perSlice) - std::ceil(steps));
}

void ParticleSystem::draw(const Pose& pose, std::uint32_t gates, ParticleArt& art, DrawList& list) const
{
    constexpr double oldestAge = 1e7;
    const Emitter& atRest = *emitter().emitter;
    const double now = std::clamp(pose.age.value_or(atRest.rate > 0 ? atRest.life : atRest.life / 4), 0.0, oldestAge);
    const int first = static_cast<int>(std::max(0.0, now - m_longestLife) / sliceSeconds);
    const bool hasStream = m_hasKeyedRate || atRest.rate > 0;
    const bool onlyStarts = !hasStream && m_lineage.back().channels.empty() && !pose.poseHistory;
    const auto shows = [&](int slice) {
        return slice >= 0 &&
               (!pose.poseHistory || pose.poseHistory->wasShown(gates, pose.poseHistory->born + slice * sliceSeconds));
    };
    const int last = onlyStarts ? 0 : static_cast<int>(std::min(now, pose.end) / sliceSeconds + sliceSlack);
    list.steps += std::max(0, last - first + 1) * m_steps;
    if (first > last || list.isOverBudget())
        return;
    if (!m_tables)
        m_tables = std::make_unique<LifeTables>(atRest, emitter().tinted && !atRest.showsDrawing() ? m_tint : Color());

    const State present = stateAt(pose, now, now);
    const Transform centering = Transform::translation(-m_drawing->frame().center());
    ParticleCollector collector(*m_tables, list, m_drawing->name);
    collector.reserve(atRest.rate * std::min(now, atRest.life) + atRest.burst);
    for (int slice = first; slice <= last && !list.isOverBudget(); ++slice) {
        const double start = slice * sliceSeconds;
        if (!shows(slice))
            continue;
        const int burst = burstIn(slice, !shows(slice - 1), pose, now);
        if (burst == 0 && !hasStream)
            continue;
        const State born = m_isKeyed ? stateAt(pose, now, start) : present;
        const int stream = streamIn(slice, born.settings->rate);
        if (burst + stream == 0)
            continue;

        ParticleBatch batch{*born.settings, born.area, now - start, std::min(now, pose.end) - start, pose.hit};
        std::pair body(pose.transform, pose.transform);
        if (pose.poseHistory && !atRest.follows) {
            const auto [from, to] =
                pose.poseHistory->during(pose.poseHistory->born + start, pose.poseHistory->born + start + sliceSeconds);
            const Transform toList = Transform::translation(pose.wakeOffset);
            body = {toList * from * centering, toList * to * centering};
        }
        const Transform& within = atRest.follows ? present.transform : born.transform;
        const bool moves = m_isKeyed && !atRest.follows && stream > 0;
        batch.place = body.first * within;
        batch.drift = (body.second * (moves ? stateAt(pose, now, start + sliceSeconds).transform : within)).offset -
                      batch.place.offset;

        const std::uint64_t seed = Random(Random(m_salt + pose.seed).bits() + static_cast<std::uint64_t>(slice)).bits();
        const bool isCut = atRest.particle == Emitter::Look::Shards;
        const int shards = std::min(burst > 0 ? burst : 8, limits::shards);
        const ParticleArt::Pictures& pictures = art.of(atRest, m_tint, shards, seed >> 32U, list);
        collector.add(batch, pictures, isCut ? std::min(burst, shards) : burst, stream, seed);
    }
    collector.finish();
}

} // namespace brickloop
