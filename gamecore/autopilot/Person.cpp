#include "gamecore/autopilot/Person.h"

#include "gamecore/autopilot/HumanLimits.h"
#include "gamecore/autopilot/Strategy.h"

namespace brickloop {
namespace {

constexpr int shortestPlan = 96;
constexpr int longestPlan = 288;
/// The end of a plan only shows that the rest is safe, and is never carried out. A jump fits into it.
constexpr int tailTicks = 40;
constexpr double worthOfASquare = 0.1;
constexpr double costOfASetback = 5;
constexpr double worthOfAWin = 5;

} // namespace

Person::Person(Pilot& pilot, const KnownWay& way, std::uint64_t seed)
    : m_pilot(pilot), m_way(way), m_random(seed), m_world(pilot.briefing.start)
{
    m_world.random = Random(drawSeed(m_random));
    m_seen = m_world;
    m_standing = pilot.gauge.measure(m_world, 0, m_world.lastId);
    m_mark.situation = m_standing.situation;
    m_place = pilot.briefing.contextOf(m_world).level().bounds().center();
    m_plan.style = pilot.controls.inventStyle(m_world, m_random);
}

double Person::worthOf(const Standing& standing, const KnownWay::Mark& mark) const
{
    return m_way.isEmpty() ? standing.value() : standing.progress + worthOfASquare * mark.gain();
}

Person::Plan Person::imagine(Sortie sortie)
{
    constexpr double shareOfTheEnd = 0.25;
    sortie.seed = drawSeed(m_random);
    sortie.stride = m_way.isEmpty() ? sortie.ticks : 8;
    sortie.shortestMove = quickestMoveTicks;
    const Rollout rollout = m_pilot.play(sortie);
    m_result.work += rollout.ticks;

    Plan plan{rollout.trail.inputs(), sortie.style};
    const double now = worthOf(m_standing, m_mark);
    const double lateness = static_cast<double>(rollout.ticks) / sortie.ticks;
    if (rollout.end == Rollout::End::Won) {
        plan.worth = now + worthOfAWin * (1 + 1 / (1 + lateness));
        plan.isSafe = true;
        plan.inputs.resize(plan.inputs.size() + tailTicks, plan.inputs.back());
        return plan;
    }
    plan.isSafe = rollout.end == Rollout::End::Open && !rollout.waypoints.empty();
    if (!plan.isSafe) {
        plan.worth = now - costOfASetback * (1 + 1 / (1 + lateness));
        return plan;
    }
    // The least that the tail is worth, so that leaping at a ledge in vain gains nothing.
    KnownWay::Mark mark = m_mark;
    double least = std::numeric_limits<double>::max();
    double last = 0;
    for (const WaypointPtr& waypoint : rollout.waypoints) {
        mark = m_way.follow(mark, waypoint->world, waypoint->standing);
        last = worthOf(waypoint->standing, mark);
        if (waypoint->trail.ticks >= rollout.ticks - tailTicks)
            least = std::min(least, last);
    }
    plan.worth = std::lerp(least, last, shareOfTheEnd);
    return plan;
}

double Person::worthWhenFumbled(const Plan& plan, const WaypointPtr& belief)
{
    constexpr int trials = 2;
    double sum = plan.worth;
    for (int trial = 0; trial < trials; ++trial) {
        const std::vector<Input> inputs = fumbled(plan.inputs, m_world.input, m_random);
        sum +=
            imagine({.from = belief, .style = plan.style, .ticks = static_cast<int>(inputs.size()), .opening = inputs})
                .worth;
    }
    return sum / (trials + 1);
}

/// Thinks of ways to go on, some of which begin as the last plan did, and takes the one that best bears fumbling.
void Person::makePlan(const WaypointPtr& belief, int ticks)
{
    constexpr int waysInARound = 8;
    constexpr int mostRounds = 4;
    constexpr int finalists = 2;
    const double now = worthOf(m_standing, m_mark);
    // Where there is a way to follow, standing still is not enough.
    const double enough = m_way.isEmpty() ? now - costOfASetback / 4 : now + 2 * worthOfASquare;
    Plan best;
    for (int round = 0; round < mostRounds && best.worth < enough; ++round) {
        std::vector<Plan> plans;
        for (int index = 0; index < waysInARound; ++index) {
            const Plan& model = round > 0 && index % 2 == 0 ? best : m_plan;
            const auto known = static_cast<int>(model.inputs.size());
            const int kept = round + index == 0 ? known : index < waysInARound / 2 ? m_random.below(known) : 0;
            plans.push_back(imagine({.from = belief,
                                     .style = m_pilot.controls.varyStyle(model.style, belief->world, m_random),
                                     .ticks = ticks,
                                     .opening = std::span(model.inputs).first(kept)}));
        }
        std::ranges::stable_sort(plans, std::greater(), &Plan::worth);
        for (Plan& plan : std::span(plans).first(finalists)) {
            if (plan.isSafe && plan.worth > best.worth)
                plan.worth = worthWhenFumbled(plan, belief);
            if (plan.worth > best.worth)
                best = std::move(plan);
        }
    }
    m_plan = std::move(best);
    m_plan.inputs.resize(std::max<std::size_t>(m_plan.inputs.size(), reactionTicks), m_world.input);
    m_coming = fumbled(m_plan.inputs, m_world.input, m_random);
}

void Person::decide()
{
    constexpr int ticksChecked = 60;
    World believed = misjudged(m_pilot.briefing, std::exchange(m_seen, m_world), m_random);
    for (const Input& input : m_meant)
        m_pilot.advance(believed, input);
    m_result.work += std::ssize(m_meant);
    // One who expected the worst sees that it has not come. A message waits to be read.
    if (believed.isOver() || believed.level != m_world.level || believed.seed != m_world.seed || m_world.dialogue)
        believed = misjudged(m_pilot.briefing, m_world, m_random);
    const WaypointPtr belief = m_pilot.waypointAt(std::move(believed), m_standing.credit);

    const auto left = static_cast<int>(m_plan.inputs.size());
    if (left < tailTicks + reactionTicks ||
        !imagine(
             {.from = belief, .style = m_plan.style, .ticks = std::min(left, ticksChecked), .opening = m_plan.inputs})
             .isSafe) {
        // Looking further ahead helps with the last bricks.
        const int idle = m_way.isEmpty() ? m_world.ticks - m_recordTick : 0;
        makePlan(belief, std::clamp(idle / 2, shortestPlan, longestPlan));
    }
    m_meant.assign(m_plan.inputs.begin(), m_plan.inputs.begin() + reactionTicks);
    m_plan.inputs.erase(m_plan.inputs.begin(), m_plan.inputs.begin() + reactionTicks);
}

Rollout::End Person::act(std::span<const Input> inputs)
{
    for (const Input& input : inputs) {
        ++m_result.work;
        if (const Rollout::End end = m_pilot.advance(m_world, input); end != Rollout::End::Open)
            return end;
    }
    return Rollout::End::Open;
}

void Person::takeStock()
{
    const bool hasRestarted = m_world.seed != m_seen.seed;
    const double lives = m_standing.lives;
    m_standing = m_pilot.gauge.measure(m_world, hasRestarted ? 0 : m_standing.credit,
                                       hasRestarted ? m_world.lastId : m_seen.lastId);
    const bool hasFailed = m_standing.lives < lives || (hasRestarted && m_standing.hasAvatar && lives == 0);
    if (hasFailed)
        m_result.failures.push_back(m_place);
    m_mark = m_way.follow(m_mark, m_world, m_standing);
    if (m_standing.leader >= 0)
        m_place = m_world.sprites[m_standing.leader].position;

    const double worth = m_way.isEmpty() ? m_standing.progress : worthOf(m_standing, {m_mark.point});
    if (worth > m_record || m_standing.lives < lives) {
        m_record = worth;
        m_recordTick = m_world.ticks;
    }
}

bool Person::hasGivenUp() const
{
    const int patience = (m_way.isEmpty() ? 120 : 30) * ticksPerSecond;
    return m_world.ticks - m_recordTick > patience || m_world.ticks > longestPlay;
}

std::optional<Person::Result> Person::play(std::span<const Input> moves, std::int64_t mostWork)
{
    Rollout::End end = act(moves);
    for (m_seen = m_world; end == Rollout::End::Open;) {
        if (m_pilot.isStopped() || m_result.work > mostWork)
            return std::nullopt;
        takeStock();
        if (hasGivenUp())
            break;
        decide();
        end = act(m_world.dialogue ? std::span(m_meant) : std::span(m_coming).first(reactionTicks));
        m_coming.erase(m_coming.begin(), m_coming.begin() + reactionTicks);
    }
    if (m_pilot.isStopped())
        return std::nullopt;
    if (end == Rollout::End::Won)
        m_result.seconds = m_world.ticks * tickSeconds;
    else
        m_result.failures.push_back(m_place);
    return m_result;
}

} // namespace brickloop
