#include "tests/bots/SokobanSolver.h"

#include <bitset>
#include <unordered_map>

namespace brickloop {

namespace {

constexpr int boardSide = 16;
using BoardCells = std::bitset<std::size_t{boardSide} * boardSide>;

struct SokobanBoard {
    explicit SokobanBoard(const Play& play)
    {
        const Level& level = play.level();
        const TileGrid& tiles = level.layers[indexByName(level.layers, "Board")].cells;
        for (int cell = 0; cell < boardSide * boardSide; ++cell) {
            const Tile& tile =
                play.program->game.tilesets[0]->tile(tiles.at({cell % boardSide, cell / boardSide}).tile());
            walls[cell] = tile.matches("#solid");
            spots[cell] = tile.matches("#spot");
        }
        const auto cellOf = [&](const Sprite* sprite) {
            const Cell cell = level.grid().cellAt(sprite->position);
            return cell.row * boardSide + cell.column;
        };
        for (const Sprite* crate : play.sprites("Puzzle crate"))
            crates.set(cellOf(crate));
        porter = cellOf(play.first("Porter"));
    }

    bool isDeadCorner(int cell) const
    {
        return !spots[cell] && (walls[cell - 1] || walls[cell + 1]) &&
               (walls[cell - boardSide] || walls[cell + boardSide]);
    }

    BoardCells walls;
    BoardCells spots;
    BoardCells crates;
    int porter = 0;
};

} // namespace

// Breadth first over the board alone: a World for each of some 100,000 positions would take a hundred times as long.
std::string fewestMoves(const Play& play)
{
    struct Node {
        BoardCells crates;
        int porter;
        std::size_t parent;
        char move;
    };
    const SokobanBoard board(play);
    std::vector<Node> nodes{{board.crates, board.porter, 0, ' '}};
    std::unordered_map<BoardCells, BoardCells> visited;
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        if (nodes[index].crates == board.spots) {
            std::string moves;
            for (std::size_t back = index; back > 0; back = nodes[back].parent)
                moves.insert(moves.begin(), nodes[back].move);
            return moves;
        }
        for (const auto& [move, way] : {std::pair('l', -1), {'r', 1}, {'u', -boardSide}, {'d', boardSide}}) {
            Node next{nodes[index].crates, nodes[index].porter + way, index, move};
            const int beyond = next.porter + way;
            if (board.walls[next.porter])
                continue;
            if (next.crates[next.porter]) {
                if (board.walls[beyond] || next.crates[beyond] || board.isDeadCorner(beyond))
                    continue;
                next.crates.reset(next.porter).set(beyond);
            }
            if (BoardCells& stood = visited[next.crates]; !stood[next.porter]) {
                stood.set(next.porter);
                nodes.push_back(next);
            }
        }
    }
    return {};
}

Input inputOfMove(const Play& play, char move)
{
    return play.holding({move == 'l' ? "left" : move == 'r' ? "right" : move == 'u' ? "up" : "down"});
}

} // namespace brickloop
