#include "gamecore/autopilot/PlanningPlayer.h"

#include "gamecore/autopilot/Strategy.h"

namespace brickloop {
namespace {

constexpr int shortestPlan = 96;
constexpr int longestPlan = 288;
/// The end of a plan only shows that the rest is safe, and is never carried out.
constexpr int tailTicks = 40;
constexpr double costOfASetback = 5;
constexpr double worthOfAWin = 5;

} // namespace

PlanningPlayer::PlanningPlayer(SearchWorker& worker, std::uint64_t seed)
    : m_worker(worker), m_random(seed), m_world(worker.analysis.start)
{
    m_world.random = Random(drawSeed(m_random));
    m_seen = m_world;
    m_evaluation = worker.evaluator.measure(m_world, 0, m_world.lastId);
    m_place = worker.analysis.contextOf(m_world).level().bounds().center();
    m_plan.style = worker.controls.inventStyle(m_world, m_random);
}

PlanningPlayer::Plan PlanningPlayer::simulate(RolloutRequest request)
{
    request.seed = drawSeed(m_random);
    request.stride = request.ticks;
    request.shortestMove = quickestMoveTicks;
    const Rollout rollout = m_worker.play(request);
    m_result.work += rollout.ticks;

    Plan plan{rollout.trail.inputs(), request.style};
    const double now = m_evaluation.value();
    const double lateness = static_cast<double>(rollout.ticks) / request.ticks;
    if (rollout.end == Rollout::End::Won) {
        plan.worth = now + worthOfAWin * (1 + 1 / (1 + lateness));
        plan.isSafe = true;
        plan.inputs.resize(plan.inputs.size() + tailTicks, plan.inputs.back());
        return plan;
    }
    plan.isSafe = rollout.end == Rollout::End::Open && !rollout.snapshots.empty();
    plan.worth =
        plan.isSafe ? rollout.snapshots.back()->evaluation.value() : now - costOfASetback * (1 + 1 / (1 + lateness));
    return plan;
}

double PlanningPlayer::worthWithHumanError(const Plan& plan, const SnapshotPtr& belief)
{
    constexpr int trials = 2;
    double sum = plan.worth;
    for (int trial = 0; trial < trials; ++trial) {
        const std::vector<Input> inputs = withHumanError(plan.inputs, m_world.input, m_random);
        sum +=
            simulate({.from = belief, .style = plan.style, .ticks = static_cast<int>(inputs.size()), .opening = inputs})
                .worth;
    }
    return sum / (trials + 1);
}

/// Returns plans, the best first. Some begin as `model` does.
std::vector<PlanningPlayer::Plan> PlanningPlayer::inventPlans(const Plan& model, const SnapshotPtr& belief, int ticks,
                                                              int count)
{
    std::vector<Plan> plans;
    for (int index = 0; index < count; ++index) {
        const auto known = static_cast<int>(model.inputs.size());
        const int kept = index == 0 ? known : index < count / 2 ? m_random.below(known) : 0;
        const PlayStyle style = m_worker.controls.varyStyle(model.style, belief->world, m_random);
        plans.push_back(
            simulate({.from = belief, .style = style, .ticks = ticks, .opening = std::span(model.inputs).first(kept)}));
    }
    std::ranges::stable_sort(plans, std::greater(), &Plan::worth);
    return plans;
}

/// Takes the first plan if it is good, and else looks for the one that best survives human error.
PlanningPlayer::Plan PlanningPlayer::planMoves(const SnapshotPtr& belief, int ticks)
{
    const double now = m_evaluation.value();
    const double good = now + 1;
    const double enough = now - costOfASetback / 4;
    Plan best;
    int round = 0;
    for (const int count : {2, 6, 8, 8, 8}) {
        std::vector<Plan> plans = inventPlans(round < 2 || round % 2 == 1 ? m_plan : best, belief, ticks, count);
        for (Plan& plan : std::span(plans).first(round == 0 ? 1 : 2)) {
            if (plan.isSafe && plan.worth > best.worth)
                plan.worth = worthWithHumanError(plan, belief);
            if (plan.worth > best.worth)
                best = std::move(plan);
        }
        if (best.worth >= (round++ == 0 ? good : enough))
            break;
    }
    return best;
}

/// Plans up to the next change of tiles.
PlanningPlayer::Plan PlanningPlayer::planBuilding(const SnapshotPtr& belief)
{
    constexpr int ideas = 96;
    Plan best;
    std::optional<Evaluation> bestEvaluation;
    for (int idea = 0; idea < ideas; ++idea) {
        const Rollout rollout = m_worker.play({.from = belief,
                                               .style = m_worker.controls.inventTapping(belief->world, m_random),
                                               .seed = drawSeed(m_random),
                                               .ticks = longestPlan,
                                               .stride = longestPlay,
                                               .endsAtTiles = true,
                                               .shortestMove = quickestMoveTicks});
        m_result.work += rollout.ticks;
        if (rollout.end == Rollout::End::Won)
            return {rollout.trail.inputs()};
        if (rollout.end == Rollout::End::Open && !rollout.snapshots.empty() &&
            (!bestEvaluation || rollout.snapshots.back()->evaluation.isAheadOf(*bestEvaluation))) {
            bestEvaluation = rollout.snapshots.back()->evaluation;
            best = {rollout.trail.inputs()};
        }
    }
    return best;
}

void PlanningPlayer::adopt(Plan plan)
{
    m_plan = std::move(plan);
    m_plan.inputs.resize(std::max<std::size_t>(m_plan.inputs.size(), reactionTicks), m_world.input);
    m_actual = withHumanError(m_plan.inputs, m_world.input, m_random);
}

/// Draws new errors each time, so that a plan with a narrow margin is dropped while there is time.
bool PlanningPlayer::stillSeemsSafe(const SnapshotPtr& belief)
{
    constexpr int ticksChecked = 60;
    const std::vector<Input> inputs = withHumanError(m_plan.inputs, m_world.input, m_random);
    const int ticks = std::min(static_cast<int>(inputs.size()), ticksChecked);
    return simulate({.from = belief, .style = m_plan.style, .ticks = ticks, .opening = inputs}).isSafe;
}

void PlanningPlayer::decide()
{
    World believed = asPerceived(m_worker.analysis, std::exchange(m_seen, m_world), m_random);
    for (const Input& input : m_intended)
        m_worker.advance(believed, input);
    m_result.work += std::ssize(m_intended);
    // Perceive afresh if the believed World has ended or restarted and the real one has not, or a message shows.
    if (believed.isOver() || believed.level != m_world.level || believed.seed != m_world.seed || m_world.dialogue)
        believed = asPerceived(m_worker.analysis, m_world, m_random);
    const SnapshotPtr belief = m_worker.snapshotOf(std::move(believed), m_evaluation.credit);

    const auto left = static_cast<int>(m_plan.inputs.size());
    if (m_worker.analysis.isAboutBuilding()) {
        if (left < reactionTicks) {
            Plan plan = planBuilding(belief);
            // A pause, to see what came of it.
            plan.inputs.resize(plan.inputs.size() + std::size_t{2} * reactionTicks, {.pointer = m_world.input.pointer});
            adopt(std::move(plan));
        }
    } else if (left < tailTicks + reactionTicks || !stillSeemsSafe(belief)) {
        // Looking further ahead helps with the last bricks.
        const int idle = m_world.ticks - m_recordTick;
        adopt(planMoves(belief, std::clamp(idle / 2, shortestPlan, longestPlan)));
    }
    m_intended.assign(m_plan.inputs.begin(), m_plan.inputs.begin() + reactionTicks);
    m_plan.inputs.erase(m_plan.inputs.begin(), m_plan.inputs.begin() + reactionTicks);
}

Rollout::End PlanningPlayer::act(std::span<const Input> inputs)
{
    for (const Input& input : inputs) {
        ++m_result.work;
        if (const Rollout::End end = m_worker.advance(m_world, input); end != Rollout::End::Open)
            return end;
    }
    return Rollout::End::Open;
}

void PlanningPlayer::updateEvaluation()
{
    const bool hasRestarted = m_world.seed != m_seen.seed;
    const double lives = m_evaluation.lives;
    m_evaluation = m_worker.evaluator.measure(m_world, hasRestarted ? 0 : m_evaluation.credit,
                                              hasRestarted ? m_world.lastId : m_seen.lastId);
    const bool hasFailed = m_evaluation.lives < lives || (hasRestarted && m_evaluation.hasAvatar && lives == 0);
    if (hasFailed)
        m_result.failures.push_back(m_place);
    if (m_evaluation.leader >= 0)
        m_place = m_world.sprites[m_evaluation.leader].position;

    if (m_evaluation.progress > m_record || m_evaluation.lives < lives) {
        m_record = m_evaluation.progress;
        m_recordTick = m_world.ticks;
    }
}

std::optional<HumanPlay> PlanningPlayer::play(std::span<const Input> moves, std::int64_t mostWork)
{
    constexpr int patience = 120 * ticksPerSecond;
    Rollout::End end = act(moves);
    for (m_seen = m_world; end == Rollout::End::Open;) {
        if (m_worker.isStopped() || m_result.work > mostWork)
            return std::nullopt;
        updateEvaluation();
        if (m_world.ticks - m_recordTick > patience || m_world.ticks > longestPlay)
            break;
        decide();
        end = act(m_world.dialogue ? std::span(m_intended) : std::span(m_actual).first(reactionTicks));
        m_actual.erase(m_actual.begin(), m_actual.begin() + reactionTicks);
    }
    if (m_worker.isStopped())
        return std::nullopt;
    if (end == Rollout::End::Won)
        m_result.seconds = m_world.ticks * tickSeconds;
    else
        m_result.failures.push_back(m_place);
    return m_result;
}

} // namespace brickloop
