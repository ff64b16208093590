#pragma once

#include "gamecore/sim/navigation/NodeGraph.h"

#include <queue>

namespace brickloop {

/// Lists nodes by their straight distance from one, through walls.
class NearestNodes {
public:
    NearestNodes(NodeGraph& graph, Cell center) : m_graph(graph), m_center(center) {}

    /// The next open nodes that are wanted, all equally near. A node that is not wanted must stay so. Empty at the end.
    std::vector<Cell> next(const std::function<bool(Cell)>& isWanted);

private:
    using Candidate = std::pair<double, Cell>;

    void addRing(const std::function<bool(Cell)>& isWanted);

    NodeGraph& m_graph;
    Cell m_center;
    int m_rings = 0;
    std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> m_candidates;
};

/// The length of the shortest way from each node to the nearest of some goals. Dijkstra's search spreads from the goals
/// only as far as it is asked, and goes on from there for the next who asks. No answer depends on what was asked
/// before.
///
/// A goal in a wall counts as the nearest open nodes. Each area that is cut off from all goals slopes down to its own
/// nodes that are nearest to the first goal.
class DistanceField {
public:
    /// The goals must lie in the layout. The field adds the pages that it allocates to `heldPages`.
    DistanceField(NodeGraph& graph, const std::vector<Cell>& goals, int& heldPages);

    /// The node must be open. In an area that is cut off, only differences have a meaning.
    double distanceAt(Cell node);
    /// Nothing where no way leads to a goal.
    std::optional<double> wayFrom(Cell node);
    /// Whether the step leads away from the goals, by a fair share of its length.
    bool leadsAway(Cell node, int direction);
    /// The greatest distance that steps which lead away get to from a node, up to a horizon that suits `origin`.
    double furthestFrom(Cell node, Cell origin);

private:
    static constexpr double unknown = std::numeric_limits<double>::infinity();
    using Page = std::array<double, 1024>;
    using Pages = NodePages<Page>;
    struct Entry {
        Cell node;
        double distance;
    };
    /// A ring that can be pushed to without a branch, which the processor would guess wrongly half of the time.
    struct Queue {
        bool isEmpty() const { return head == tail; }
        const Entry& front() const { return entries[head & mask]; }
        void pushIf(bool isWanted, const Entry& entry)
        {
            entries[tail & mask] = entry;
            tail += isWanted ? 1 : 0;
            if (tail - head > mask) [[unlikely]]
                grow();
        }
        void grow();

        unsigned mask = 15;
        unsigned head = 0;
        unsigned tail = 0;
        std::vector<Entry> entries = std::vector<Entry>(mask + 1);
    };

    double& valueIn(Pages& pages, Cell node)
    {
        std::unique_ptr<Page>& page = pages.pageOf(node);
        if (!page) [[unlikely]]
            page = blankPage();
        return (*page)[Pages::indexOf(node)];
    }
    std::unique_ptr<Page> blankPage();
    void seed(const std::vector<Cell>& nodes, double distance);
    /// Continues the search until the node's distance is final. False when the seeds do not lead to it.
    bool spreadTo(Cell node);
    double climb(Pages& known, Cell node, double horizon);

    NodeGraph& m_graph;
    int& m_heldPages;
    Pages m_distances;
    /// One for each length of step. Each is then in order by itself, which saves a heap.
    std::array<Queue, 3> m_queues;
    std::array<std::size_t, nodeSteps.size()> m_queueOf{};
    /// Distances up to this are final.
    double m_frontier = 0;
    /// Greater distances are of areas that are cut off.
    double m_longestWay = unknown;
    NearestNodes m_nearFirstGoal;
    /// By horizon.
    std::map<double, Pages> m_furthest;
};

} // namespace brickloop
