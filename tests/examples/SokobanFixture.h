#pragma once

#include "tests/bots/SokobanSolver.h"
#include "tests/support/Suite.h"
#include "tests/support/TextImport.h"

namespace brickloop {

/// Imports box-pushing sets and plays them, for the suites that derive from it.
struct SokobanFixture {
    static Result<Imported> importSet(Game& game, const QByteArray& text, const QString& fileName = "Ours.sok")
    {
        return importAsFile(game, fileName, text);
    }

    static Game gameOfSet(const QByteArray& text) { return gameImportedFrom("Ours.sok", text); }

    /// Presses each move for one tick, and then waits `gap`. Besides l, r, u and d, z undoes and x restarts.
    static void press(Play& play, std::string_view moves, int gap = 1)
    {
        for (const char move : moves) {
            play.run(1, move == 'z'   ? play.holding({"undo"})
                        : move == 'x' ? play.holding({"restart"})
                                      : inputOfMove(play, move));
            play.run(gap);
        }
    }

    /// The current board in Sokoban notation, with “|” between the rows.
    static QString boardOf(const Play& play)
    {
        const Level& level = play.level();
        const TileGrid& cells = level.layers[indexByName(level.layers, "Board")].cells;
        const auto holds = [&](const char* type, Cell cell) {
            return std::ranges::count(play.sprites(type), level.grid().centerOf(cell), &Sprite::position) > 0;
        };
        QStringList rows;
        for (Cell cell{0, cells.bounds().top}; cell.row < cells.bounds().bottom; ++cell.row) {
            QString& row = rows.emplace_back();
            for (cell.column = cells.bounds().left; cell.column < cells.bounds().right; ++cell.column) {
                const Tile& tile = play.program->game.tileset("Quay")->tile(cells.at(cell).tile());
                const int piece = holds("Porter", cell) ? 1 : holds("Puzzle crate", cell) ? 2 : 0;
                row += tile.matches("#solid") ? '#' : tile.matches("#spot") ? ".+*"[piece] : " @$"[piece];
            }
            while (row.endsWith(' '))
                row.chop(1);
        }
        return rows.join('|');
    }
};

} // namespace brickloop
