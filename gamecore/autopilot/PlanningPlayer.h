#pragma once

#include "gamecore/autopilot/HumanLimits.h"
#include "gamecore/autopilot/SearchWorker.h"

namespace brickloop {

/// Simulates one play of a level within a person's limits. Plans are made in a believed World: what was seen a reaction
/// time ago, carried forward by the inputs that were intended since.
class PlanningPlayer {
public:
    PlanningPlayer(SearchWorker& worker, std::uint64_t seed);

    /// `moves` are played first, just as they are. Nothing when the worker is stopped, or `mostWork` is spent.
    std::optional<HumanPlay> play(std::span<const Input> moves, std::int64_t mostWork);

private:
    struct Plan {
        std::vector<Input> inputs;
        PlayStyle style;
        double worth = std::numeric_limits<double>::lowest();
        bool isSafe = false;
    };

    Plan simulate(RolloutRequest request);
    double worthWithHumanError(const Plan& plan, const SnapshotPtr& belief);
    std::vector<Plan> inventPlans(const Plan& model, const SnapshotPtr& belief, int ticks, int count);
    Plan planMoves(const SnapshotPtr& belief, int ticks);
    Plan planBuilding(const SnapshotPtr& belief);
    void adopt(Plan plan);
    bool stillSeemsSafe(const SnapshotPtr& belief);
    void decide();
    Rollout::End act(std::span<const Input> inputs);
    void updateEvaluation();

    SearchWorker& m_worker;
    Random m_random;
    HumanPlay m_result;

    World m_world;
    Evaluation m_evaluation;
    /// Where the leader was last seen.
    Vec2 m_place;
    double m_record = std::numeric_limits<double>::lowest();
    int m_recordTick = 0;

    /// The World at the last decision, and the inputs that were meant to follow it.
    World m_seen;
    std::vector<Input> m_intended;
    /// What is left of the plan, and the same inputs with human error.
    Plan m_plan;
    std::vector<Input> m_actual;
};

} // namespace brickloop
