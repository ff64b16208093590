#pragma once

#include "gamecore/autopilot/SearchWorker.h"

namespace brickloop {

/// A level seen as a board game: the player makes a move, and all comes to rest.
class Turns {
public:
    struct Played {
        Rollout::End end = Rollout::End::Open;
        int ticks = 0;
        /// A hash of the position, if it has come to rest.
        std::optional<std::uint64_t> key;
    };

    explicit Turns(const LevelAnalysis& analysis);

    /// Whether inputs only act in steps, and nothing happens without them.
    bool suitsLevel(SearchWorker& worker) const;
    /// The moves that a player can make, each as one tick of input.
    std::vector<Input> movesAt(const World& world, const Controls& controls) const;
    /// Makes the move, and waits for rest. The inputs are added to `record` if there is one.
    Played play(SearchWorker& worker, World& world, const Input& move, std::vector<Input>* record = nullptr) const;

private:
    /// Leaves out what cannot bear on the ending, and which of two alike sprites is which.
    std::uint64_t keyOf(const World& world) const;

    const LevelAnalysis& m_analysis;
    std::vector<int> m_gameVariables;
    /// By type: the slots of its relevant variables, or nothing when the type is only for show.
    std::vector<std::optional<std::vector<int>>> m_slots;
    bool m_readsFacing = false;
};

} // namespace brickloop
