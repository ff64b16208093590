#include "tests/bots/Pushing.h"

#include <bitset>
#include <unordered_map>

namespace brickloop {

namespace {

constexpr int quaySide = 16;
using QuayCells = std::bitset<std::size_t{quaySide} * quaySide>;

struct Quay {
    explicit Quay(const Play& play)
    {
        const Level& level = *play.program->game.levels[play.world.level];
        const TileGrid& board = level.layers[indexByName(level.layers, "Board")].cells;
        for (int cell = 0; cell < quaySide * quaySide; ++cell) {
            const Tile& tile =
                play.program->game.tilesets[0]->tile(board.at({cell % quaySide, cell / quaySide}).tile());
            walls[cell] = tile.matches("#solid");
            spots[cell] = tile.matches("#spot");
        }
        const auto cellOf = [&](const Sprite* sprite) {
            const Cell cell = level.grid().cellAt(sprite->position);
            return cell.row * quaySide + cell.column;
        };
        for (const Sprite* crate : play.sprites("Puzzle crate"))
            crates.set(cellOf(crate));
        porter = cellOf(play.first("Porter"));
    }

    bool isTrap(int cell) const
    {
        return !spots[cell] && (walls[cell - 1] || walls[cell + 1]) &&
               (walls[cell - quaySide] || walls[cell + quaySide]);
    }

    QuayCells walls;
    QuayCells spots;
    QuayCells crates;
    int porter = 0;
};

} // namespace

// Breadth first over the board alone: a World for each of some 100,000 positions would take a hundred times as long.
std::string shortestPushes(const Play& play)
{
    struct Node {
        QuayCells crates;
        int porter;
        std::size_t parent;
        char move;
    };
    const Quay quay(play);
    std::vector<Node> nodes{{quay.crates, quay.porter, 0, ' '}};
    std::unordered_map<QuayCells, QuayCells> visited;
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        if (nodes[index].crates == quay.spots) {
            std::string moves;
            for (std::size_t back = index; back > 0; back = nodes[back].parent)
                moves.insert(moves.begin(), nodes[back].move);
            return moves;
        }
        for (const auto& [move, way] : {std::pair('l', -1), {'r', 1}, {'u', -quaySide}, {'d', quaySide}}) {
            Node next{nodes[index].crates, nodes[index].porter + way, index, move};
            const int beyond = next.porter + way;
            if (quay.walls[next.porter])
                continue;
            if (next.crates[next.porter]) {
                if (quay.walls[beyond] || next.crates[beyond] || quay.isTrap(beyond))
                    continue;
                next.crates.reset(next.porter).set(beyond);
            }
            if (QuayCells& stood = visited[next.crates]; !stood[next.porter]) {
                stood.set(next.porter);
                nodes.push_back(next);
            }
        }
    }
    return {};
}

Input pressOf(const Play& play, char move)
{
    return play.holding({move == 'l' ? "left" : move == 'r' ? "right" : move == 'u' ? "up" : "down"});
}

} // namespace brickloop
