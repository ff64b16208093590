#include "gamecore/autopilot/Archive.h"

#include "gamecore/autopilot/Fingerprint.h"

#include <numeric>

namespace brickloop {

Archive::Archive(const Briefing& briefing, const WaypointPtr& start, Detail detail, std::size_t bytes)
    : m_briefing(briefing), m_detail(detail), m_bytes(bytes)
{
    offer(start, keyOf(*start));
}

std::uint64_t Archive::keyOf(const Waypoint& waypoint) const
{
    const World& world = waypoint.world;
    Fingerprint key;
    key.add(waypoint.standing.situation);
    const auto addSquare = [&](Vec2 position, double side) {
        // All that lies outside the level is little more than its rim.
        const Rect rim = m_briefing.program.game.levels[world.level]->bounds().grown(4 * side);
        key.addAll(std::floor(std::clamp(position.x, rim.left, rim.right) / side),
                   std::floor(std::clamp(position.y, rim.top, rim.bottom) / side));
    };
    if (waypoint.standing.leader >= 0) {
        const Sprite& leader = world.sprites[waypoint.standing.leader];
        const double fall = leader.velocity().y;
        key.add(leader.type);
        addSquare(leader.position, m_briefing.pace * (m_detail == Detail::Leader ? 1 : 3));
        if (m_detail == Detail::Leader)
            key.add(std::abs(fall) < m_briefing.pace ? 0 : fall < 0 ? 1 : 2);
    }
    if (m_detail == Detail::Surroundings) {
        for (const int count : world.tileCounts)
            key.add(count);
        for (const Sprite& sprite : world.sprites)
            if (const Body& body = m_briefing.program.types[sprite.type].body;
                body.isCrate || body.isClickable || (body.motionKind == MotionKind::Grid && !body.locomotion))
                addSquare(sprite.position, m_briefing.pace);
    }
    return key.value();
}

void Archive::offer(const WaypointPtr& waypoint, std::uint64_t key)
{
    constexpr int triesBeforeChange = 3;
    const auto [entry, isNew] = m_indexes.try_emplace(key, static_cast<int>(m_places.size()));
    Place& place = isNew ? m_places.emplace_back(Place{key}) : m_places[entry->second];
    ++place.visits;
    const double progress = waypoint->standing.progress;
    if (!isNew) {
        // One that has been tried gives way to any other, which meets lifts and enemies at another moment.
        const bool isPreferred =
            place.recentTries >= triesBeforeChange || waypoint->world.ticks < place.waypoint->world.ticks;
        if (progress < place.progress || (progress == place.progress && !isPreferred))
            return;
        m_bytesHeld -= place.waypoint->bytes;
    }
    m_bytesHeld += waypoint->bytes;
    place.waypoint = waypoint;
    place.value = waypoint->standing.value();
    place.progress = progress;
    place.recentTries = 0;
}

void Archive::learn(const Rollout& rollout)
{
    std::uint64_t last = 0;
    for (const WaypointPtr& waypoint : safeWaypoints(rollout))
        if (const std::uint64_t key = keyOf(*waypoint);
            std::exchange(last, key) != key && waypoint->world.ticks - m_briefing.start.ticks < longestPlay)
            offer(waypoint, key);
    makeRoom();
}

std::vector<double> Archive::chances(bool favoursValue) const
{
    const double record = std::ranges::max(m_places, {}, &Place::progress).progress;
    std::vector<double> weights;
    weights.reserve(m_places.size());
    for (const Place& place : m_places) {
        const double wear = 1 + place.tries + place.visits / 8.0;
        const double lag = 1 + std::min(record - place.progress, 30.0);
        weights.push_back(1 / (wear * wear * lag * lag * lag));
    }
    if (favoursValue) {
        std::vector<std::pair<double, int>> ranking;
        ranking.reserve(m_places.size());
        for (int index = 0; index < std::ssize(m_places); ++index)
            ranking.emplace_back(-m_places[index].value, index);
        std::ranges::sort(ranking);
        for (int rank = 0; rank < std::ssize(ranking); ++rank)
            weights[ranking[rank].second] /= (rank + 10.0) * (rank + 10.0);
    }
    std::partial_sum(weights.begin(), weights.end(), weights.begin());
    return weights;
}

/// Keeps the start, and the half of the places that is the most likely to be chosen.
void Archive::makeRoom()
{
    constexpr std::size_t mostPlaces = 30'000;
    if ((m_bytesHeld <= m_bytes / 2 && m_places.size() <= mostPlaces) || m_places.size() <= 2)
        return;
    std::vector<double> weights = chances(false);
    std::adjacent_difference(weights.begin(), weights.end(), weights.begin());
    std::vector<int> order(m_places.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin() + 1, order.end(),
                     [&](int first, int second) { return weights[first] > weights[second]; });
    order.resize((order.size() + 1) / 2);

    const std::vector<Place> all = std::exchange(m_places, {});
    m_indexes.clear();
    m_bytesHeld = 0;
    for (const int index : order) {
        m_indexes.emplace(all[index].key, static_cast<int>(m_places.size()));
        m_places.push_back(all[index]);
        m_bytesHeld += all[index].waypoint->bytes;
    }
}

std::vector<Rollout> Archive::playRound(Crew& crew, Random& random)
{
    constexpr int count = 16;
    constexpr int quickEnd = 32;
    const std::vector<double> sums = chances(++m_rounds % 2 == 0);
    std::vector<int> origins;
    std::vector<Sortie> sorties;
    for (int index = 0; index < count; ++index) {
        const auto chosen = std::ranges::lower_bound(sums, random.fraction() * sums.back()) - sums.begin();
        const WaypointPtr& from = m_places[chosen].waypoint;
        origins.push_back(static_cast<int>(chosen));
        // The longest first, so that the threads end together.
        sorties.push_back({.from = from,
                           .style = crew.captain().controls.varyStyle(from->style, from->world, random),
                           .seed = drawSeed(random),
                           .ticks = index == 0  ? 320
                                    : index < 4 ? 160
                                                : 72,
                           .stride = 8,
                           .isReckless = index == 1 && m_rounds % 4 == 0});
    }
    fitToMemory(sorties, m_bytes / 2);
    std::vector<Rollout> rollouts = crew.play(sorties);
    for (std::size_t index = 0; index < rollouts.size(); ++index) {
        const int tries = rollouts[index].end != Rollout::End::Open && rollouts[index].ticks <= quickEnd ? 2 : 1;
        m_places[origins[index]].tries += tries;
        m_places[origins[index]].recentTries += tries;
    }
    for (const Rollout& rollout : rollouts)
        learn(rollout);
    return rollouts;
}

} // namespace brickloop
