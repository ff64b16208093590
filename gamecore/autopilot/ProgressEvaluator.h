#pragma once

#include "gamecore/autopilot/WayMap.h"

namespace brickloop {

/// The heuristic value of a World.
struct Evaluation {
    /// Higher is nearer to winning and further from losing. A brick or a coin is worth about 1.
    double progress = 0;
    /// From 0 to 1: how near the player is to the next target or destination.
    double nearness = 0;
    /// The value of the game's score variable.
    double score = 0;
    /// The sum of the small counters that lose the game when they run out.
    double lives = 0;
    /// What targets that have appeared were worth, so that a new wave is no step back.
    double credit = 0;
    /// A hash that changes when progress, a switch or the number of obstacles does.
    std::uint64_t situation = 0;
    /// The index of the oldest striker, or else of the oldest avatar. -1 when there is neither.
    int leader = -1;
    bool hasAvatar = false;

    double value() const { return progress + nearness; }
    bool isAheadOf(const Evaluation& other) const
    {
        return std::pair(value(), score) > std::pair(other.value(), other.score);
    }
};

/// Measures Worlds against a level's goals. Each thread needs its own copy.
class ProgressEvaluator {
public:
    explicit ProgressEvaluator(const LevelAnalysis& analysis);

    /// `credit` and `lastId` are those of an earlier World of the same visit to the level.
    Evaluation measure(const World& world, double credit, SpriteId lastId);
    /// How far the conditions for winning are from holding.
    double shortfall(const World& world) const;

private:
    /// A comparison of variables that loses the game, such as `lives <= 0`.
    struct Reserve {
        const Goals::Condition* condition;
        const Expression::Node* comparison;
        bool holds;
        double atStart;
    };

    /// A part of a condition, and the way that it must come out.
    using Clause = std::pair<const Expression::Node*, bool>;

    void findSubjectClauses(const std::vector<Goals::Condition>& conditions);
    bool counts(const World& world, const Goals::Condition& condition, int sprite) const;
    void findReserves(const Goals::Condition& condition, const Expression::Node& node, bool holds);
    double gapOf(const World& world, const Goals::Condition& condition, const Expression::Node& node, bool holds) const;
    double gapOf(const World& world, const Goals::Condition& condition) const;
    double wearOf(const World& world, int sprite) const;
    double nearnessOf(const World& world, bool isShort);
    std::uint64_t situationOf(const World& world, double remaining) const;

    const LevelAnalysis& m_analysis;
    WayMap m_ways;
    /// The conditions for winning, each with the weight of its gap.
    std::vector<std::pair<const Goals::Condition*, double>> m_wins;
    std::vector<const Goals::Condition*> m_atCollision;
    std::vector<const Goals::Condition*> m_wear;
    std::vector<Reserve> m_reserves;
    /// By site: the clauses that no play can change, such as `self.player = 1`. They tell which sprites a condition is
    /// about.
    std::map<const ActionSite*, std::vector<Clause>> m_subjectClauses;
    std::vector<int> m_gameSwitches;
    std::vector<int> m_spriteSwitches;
    int m_scoreVariable;
};

} // namespace brickloop
