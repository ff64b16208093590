#include "gamecore/autopilot/GoExplore.h"

#include <numeric>

namespace brickloop {

GoExplore::GoExplore(const LevelAnalysis& analysis, const SnapshotPtr& start, PlaceDetail detail, std::size_t bytes)
    : m_analysis(analysis), m_detail(detail), m_bytes(bytes), m_travelTicks(analysis.squares.count(), longestPlay)
{
    m_travelTicks[squareOf(*start)] = 0;
    offer(start, placeKeyOf(analysis, *start, detail));
}

int GoExplore::ticksTo(const PlaySnapshot& snapshot) const
{
    return snapshot.world.ticks - m_analysis.start.ticks;
}

int GoExplore::squareOf(const PlaySnapshot& snapshot) const
{
    return m_analysis.squareAt(snapshot.place().value_or(Vec2()));
}

void GoExplore::offer(const SnapshotPtr& snapshot, std::uint64_t key)
{
    constexpr int triesBeforeChange = 3;
    const auto [entry, isNew] = m_indexes.try_emplace(key, static_cast<int>(m_places.size()));
    Place& place = isNew ? m_places.emplace_back(Place{key}) : m_places[entry->second];
    ++place.visits;
    place.soonest = std::min(place.soonest, ticksTo(*snapshot));
    const double progress = snapshot->evaluation.progress;
    if (!isNew) {
        const auto quality = [](const PlaySnapshot& each) {
            return std::pair(each.evaluation.nearness, -each.world.ticks);
        };
        // One that has been tried gives way to any other, which meets lifts and enemies at another moment.
        const bool isPreferred =
            place.recentTries >= triesBeforeChange || quality(*snapshot) > quality(*place.snapshot);
        if (progress < place.progress || (progress == place.progress && !isPreferred))
            return;
        m_bytesHeld -= place.snapshot->bytes;
    }
    m_bytesHeld += snapshot->bytes;
    place.snapshot = snapshot;
    place.value = snapshot->evaluation.value();
    place.progress = progress;
    place.situation = snapshot->evaluation.situation;
    place.square = squareOf(*snapshot);
    place.isAirborne = isAirborne(m_analysis, snapshot->world, snapshot->evaluation.leader);
    place.recentTries = 0;
}

void GoExplore::learn(const Rollout& rollout)
{
    const PlaySnapshot* before = rollout.from.get();
    std::uint64_t last = 0;
    for (const SnapshotPtr& snapshot : safeSnapshots(rollout)) {
        if (ticksTo(*snapshot) >= longestPlay)
            break;
        int& travel = m_travelTicks[squareOf(*snapshot)];
        travel = std::min(travel, m_travelTicks[squareOf(*before)] + ticksTo(*snapshot) - ticksTo(*before));
        before = snapshot.get();
        if (const std::uint64_t key = placeKeyOf(m_analysis, *snapshot, m_detail); std::exchange(last, key) != key)
            offer(snapshot, key);
    }
    makeRoom();
}

/// The way on is likeliest to begin far from the start, in a situation that took long to bring about. Taking a place's
/// own time instead would favour walking all the way back with a key.
std::vector<double> GoExplore::merits(Favour favour) const
{
    std::unordered_map<std::uint64_t, int> began;
    if (favour == Favour::Remoteness) {
        for (const Place& place : m_places) {
            int& soonest = began.try_emplace(place.situation, place.soonest).first->second;
            soonest = std::min(soonest, place.soonest);
        }
    }
    std::vector<double> all;
    all.reserve(m_places.size());
    for (const Place& place : m_places)
        all.push_back(favour == Favour::Promise ? place.value : m_travelTicks[place.square] + began[place.situation]);
    return all;
}

std::vector<double> GoExplore::chances(Favour favour) const
{
    constexpr double shareWhenAirborne = 0.04;
    const double record = std::ranges::max(m_places, {}, &Place::progress).progress;
    std::vector<double> weights;
    weights.reserve(m_places.size());
    for (const Place& place : m_places) {
        const double wear = 1 + place.tries + place.visits / 8.0;
        const double lag = 1 + std::min(record - place.progress, 30.0);
        weights.push_back((place.isAirborne ? shareWhenAirborne : 1) / (wear * wear * lag * lag * lag));
    }
    if (favour != Favour::None) {
        // About this many of the best-ranked places get half of the chances.
        const double breadth = favour == Favour::Promise ? 10 : 40;
        std::vector<std::pair<double, int>> ranking;
        ranking.reserve(m_places.size());
        for (const double merit : merits(favour))
            ranking.emplace_back(-merit, static_cast<int>(ranking.size()));
        std::ranges::sort(ranking);
        for (int rank = 0; rank < std::ssize(ranking); ++rank)
            weights[ranking[rank].second] /= (rank + breadth) * (rank + breadth);
    }
    std::partial_sum(weights.begin(), weights.end(), weights.begin());
    return weights;
}

/// Keeps the start, and the half of the places that is the most likely to be chosen.
void GoExplore::makeRoom()
{
    constexpr std::size_t mostPlaces = 30'000;
    if ((m_bytesHeld <= m_bytes / 2 && m_places.size() <= mostPlaces) || m_places.size() <= 2)
        return;
    std::vector<double> weights = chances(Favour::None);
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
        m_bytesHeld += all[index].snapshot->bytes;
    }
}

std::vector<Rollout> GoExplore::playRound(WorkerPool& pool, Random& random)
{
    constexpr int count = 16;
    constexpr int quickEnd = 32;
    using enum Favour;
    constexpr std::array travelling{Remoteness, Promise, Remoteness, Remoteness, None, Promise, Remoteness, Remoteness};
    const int round = ++m_rounds % static_cast<int>(travelling.size());
    const std::vector<double> sums = chances(!m_analysis.goals.destinations.empty() ? travelling.at(round)
                                             : round % 2 == 0                       ? Promise
                                                                                    : None);
    std::vector<int> origins;
    std::vector<RolloutRequest> requests;
    for (int index = 0; index < count; ++index) {
        const auto chosen = std::ranges::lower_bound(sums, random.fraction() * sums.back()) - sums.begin();
        const SnapshotPtr& from = m_places[chosen].snapshot;
        origins.push_back(static_cast<int>(chosen));
        // The longest first, so that the threads end together.
        requests.push_back({.from = from,
                            .style = pool.localWorker().controls.varyStyle(from->style, from->world, random),
                            .seed = drawSeed(random),
                            .ticks = index == 0  ? 320
                                     : index < 4 ? 160
                                                 : 72,
                            .stride = 8,
                            .ignoresSetbacks = index == 1 && round % 4 == 0});
    }
    fitToMemory(requests, m_bytes / 2);
    std::vector<Rollout> rollouts = pool.play(requests);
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
