#include "gamecore/autopilot/PushMap.h"

#include "gamecore/sim/Tick.h"
#include "gamecore/sim/grid/GridBoard.h"
#include "gamecore/sim/motion/Responses.h"

namespace brickloop {
namespace {

constexpr int unreachable = 1'000'000;

} // namespace

PushMap::PushMap(const LevelAnalysis& analysis, const ProgressEvaluator& evaluator) : m_analysis(analysis)
{
    constexpr std::int64_t mostTrials = 4'000'000;
    const World& start = analysis.start;
    const auto crate = std::ranges::find_if(start.sprites, [&](const Sprite& sprite) { return isPushed(sprite); });
    if (crate == start.sprites.end())
        return;
    const Context context = analysis.contextOf(start);
    const GridBoard board(context);
    if (board.cells().count() * start.spriteCount() > mostTrials)
        return;
    m_lattice = board.lattice();
    m_cells = board.cells();
    const Body& body = analysis.program.bodyOf(*crate);
    for (int row = m_cells.top; row < m_cells.bottom; ++row)
        for (int column = m_cells.left; column < m_cells.right; ++column)
            m_isOpen.push_back(!board.tileIn(body, {column, row}));
    for (const Sprite& sprite : start.sprites)
        if (const Cell cell = m_lattice.cellAt(sprite.position);
            m_cells.contains(cell) && context.collides(sprite) && responseTo(analysis.program, body, sprite.type) &&
            analysis.program.bodyOf(sprite).motionKind != MotionKind::Grid)
            m_isOpen[indexOf(cell)] = false;
    findHomes(evaluator, static_cast<int>(crate - start.sprites.begin()));
}

bool PushMap::isPushed(const Sprite& sprite) const
{
    return m_analysis.program.bodyOf(sprite).isOnlyPushed();
}

int PushMap::indexOf(Cell cell) const
{
    return (cell.row - m_cells.top) * m_cells.width() + cell.column - m_cells.left;
}

bool PushMap::isOpen(Cell cell) const
{
    return m_cells.contains(cell) && m_isOpen[indexOf(cell)];
}

void PushMap::findHomes(const ProgressEvaluator& evaluator, int sprite)
{
    constexpr std::size_t mostHomes = 64;
    World trial = m_analysis.start;
    std::map<double, std::vector<Cell>> byShortfall;
    for (int row = m_cells.top; row < m_cells.bottom; ++row) {
        for (int column = m_cells.left; column < m_cells.right; ++column) {
            trial.sprites[sprite].jumpTo(m_lattice.centerOf({column, row}));
            if (isOpen({column, row}))
                byShortfall[evaluator.shortfall(trial)].push_back({column, row});
        }
    }
    if (byShortfall.size() < 2 || byShortfall.begin()->second.size() > mostHomes)
        return;
    m_isHome.resize(m_isOpen.size());
    for (const Cell home : byShortfall.begin()->second) {
        m_isHome[indexOf(home)] = true;
        m_pushes.push_back(pushesTo(home));
    }
}

/// By cell, the fewest pushes that bring a crate home. It searches backwards, and the pusher needs a free cell behind
/// the crate.
std::vector<int> PushMap::pushesTo(Cell home) const
{
    std::vector<int> pushes(m_isOpen.size(), unreachable);
    pushes[indexOf(home)] = 0;
    std::vector<Cell> queue{home};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        for (const Way way : fourWays) {
            const Cell before = cellBeside(queue[next], way);
            if (isOpen(before) && isOpen(cellBeside(before, way)) && pushes[indexOf(before)] == unreachable) {
                pushes[indexOf(before)] = pushes[indexOf(queue[next])] + 1;
                queue.push_back(before);
            }
        }
    }
    return pushes;
}

/// Whether it is in a square of four cells that are all walls or crates.
bool PushMap::isJammed(Cell cell, const std::vector<Cell>& crates) const
{
    const auto isFull = [&](int across, int down) {
        const Cell other{cell.column + across, cell.row + down};
        return !isOpen(other) || std::ranges::find(crates, other) != crates.end();
    };
    for (const int across : {-1, 1})
        for (const int down : {-1, 1})
            if (isFull(across, 0) && isFull(0, down) && isFull(across, down))
                return true;
    return false;
}

std::optional<int> PushMap::pushesLeft(const World& world) const
{
    std::vector<Cell> crates;
    for (const Sprite& sprite : world.sprites)
        if (!m_pushes.empty() && isPushed(sprite) && m_cells.contains(m_lattice.cellAt(sprite.position)))
            crates.push_back(m_lattice.cellAt(sprite.position));
    const bool needsAll = crates.size() <= m_pushes.size();

    // Each home, in turn, takes the nearest crate that is left.
    std::vector<int> unclaimed;
    for (const Cell crate : crates) {
        const int cell = indexOf(crate);
        if (needsAll && !m_isHome[cell] &&
            (isJammed(crate, crates) || std::ranges::all_of(m_pushes, [&](const std::vector<int>& pushes) {
                 return pushes[cell] == unreachable;
             })))
            return std::nullopt;
        unclaimed.push_back(cell);
    }
    const std::vector<int> all = unclaimed;
    std::erase_if(unclaimed, [&](int cell) { return m_isHome[cell]; });
    int total = 0;
    for (const std::vector<int>& pushes : m_pushes) {
        const auto pushesFrom = [&](int cell) { return pushes[cell]; };
        const int least = all.empty() ? 0 : pushesFrom(std::ranges::min(all, {}, pushesFrom));
        if (least == unreachable && crates.size() >= m_pushes.size())
            return std::nullopt;
        if (least == 0 || least == unreachable || unclaimed.empty())
            continue;
        const auto nearest = std::ranges::min_element(unclaimed, {}, pushesFrom);
        // If none of those can get here, one that is at home has to move on.
        total += std::min(pushesFrom(*nearest), least + m_cells.width());
        unclaimed.erase(nearest);
    }
    return total;
}

} // namespace brickloop
