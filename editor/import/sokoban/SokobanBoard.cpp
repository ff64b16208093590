#include "editor/import/sokoban/SokobanBoard.h"

#include "editor/import/common/Job.h"

namespace brickloop {

namespace {

Cell afterMove(Cell cell, char move)
{
    return {cell.column + (move == 'r') - (move == 'l'), cell.row + (move == 'd') - (move == 'u')};
}

std::string placeOf(Cell cell)
{
    return localized("row {}, column {}", cell.row + 1, cell.column + 1);
}

bool isAmong(char letter, std::string_view letters)
{
    return letters.find(letter) != std::string_view::npos;
}

/// Without the floor that lies to the left of all rows, and to the right of each.
Result<std::vector<std::string_view>> trimmedRows(std::string_view text)
{
    constexpr std::string_view floor = " -_";
    std::vector<std::string_view> rows;
    std::size_t indent = text.size();
    for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
        end = std::min(text.find('|', start), text.size());
        const std::string_view row = text.substr(start, end - start);
        rows.push_back(row.substr(0, row.find_last_not_of(floor) + 1));
        indent = std::min(indent, row.find_first_not_of(floor));
        if (rows.size() > SokobanBoard::longestSide)
            return failure(SokobanBoard::tooLarge());
    }
    for (std::string_view& row : rows) {
        row.remove_prefix(std::min(indent, row.size()));
        if (row.size() > SokobanBoard::longestSide)
            return failure(SokobanBoard::tooLarge());
    }
    return rows;
}

Result<> fillSquares(SokobanBoard& board, const std::vector<std::string_view>& rows)
{
    int pushers = 0;
    int goals = 0;
    for (Cell cell; cell.row < board.height; ++cell.row) {
        for (cell.column = 0; cell.column < std::ssize(rows[cell.row]); ++cell.column) {
            const char letter = rows[cell.row][cell.column];
            if (!isAmong(letter, "#@+pP$*bB. -_"))
                return failure("“{}” in {} is no part of a board", letter, placeOf(cell));
            const auto square = board.at(cell) = {letter == '#', isAmong(letter, ".*B+P"), isAmong(letter, "$*bB")};
            goals += square.isGoal ? 1 : 0;
            board.boxes += square.hasBox ? 1 : 0;
            board.boxesOffGoals += square.hasBox && !square.isGoal ? 1 : 0;
            if (isAmong(letter, "@+pP")) {
                board.pusher = cell;
                ++pushers;
            }
        }
    }
    if (pushers != 1)
        return pushers == 0 ? failure("it has no pusher (@)")
                            : failure("it has {} pushers (@), and needs one", pushers);
    if (board.boxes == 0)
        return failure("it has no box ($)");
    if (board.boxes != goals)
        return failure("it has {} ($) but {} (.)", counted(board.boxes, Countable::Box),
                       counted(goals, Countable::Goal));
    if (board.boxes > SokobanBoard::mostBoxes)
        return failure("it has {} boxes, and the limit is {}", board.boxes, SokobanBoard::mostBoxes);
    return {};
}

/// Breadth first, so that a fault names the gap that is nearest to the pusher.
Result<> markInside(SokobanBoard& board)
{
    const CellRect inner = CellRect{0, 0, board.width, board.height}.grown(-1);
    std::vector<Cell> reached{board.pusher};
    board.at(board.pusher).isInside = true;
    for (std::size_t next = 0; next < reached.size(); ++next) {
        const Cell from = reached[next];
        if (!inner.contains(from))
            return failure("its walls have a gap, which leads out at {}", placeOf(from));
        for (const char move : {'l', 'r', 'u', 'd'})
            if (const Cell cell = afterMove(from, move);
                !board.at(cell).isWall && !std::exchange(board.at(cell).isInside, true))
                reached.push_back(cell);
    }
    // A box on a goal may stand anywhere, as an ornament.
    for (Cell cell; cell.row < board.height; ++cell.row)
        for (cell.column = 0; cell.column < board.width; ++cell.column)
            if (const auto square = board.at(cell); !square.isInside && square.hasBox != square.isGoal)
                return square.hasBox ? failure("the box in {} is walled off from the pusher", placeOf(cell))
                                     : failure("the goal in {} is walled off from the pusher", placeOf(cell));
    return {};
}

} // namespace

std::string SokobanBoard::tooLarge()
{
    return localized("it is larger than the limit of {0} by {0} squares", longestSide);
}

Result<SokobanBoard> SokobanBoard::read(std::string_view text, std::size_t& spent)
{
    return trimmedRows(text).and_then([&](const std::vector<std::string_view>& rows) {
        SokobanBoard board{.height = static_cast<int>(rows.size())};
        for (const std::string_view row : rows)
            board.width = std::max(board.width, static_cast<int>(row.size()));
        board.squares.resize(rows.size() * board.width);
        spent += board.squares.size();
        return fillSquares(board, rows).and_then([&] { return markInside(board); }).map([&] {
            return std::move(board);
        });
    });
}

std::string_view SokobanBoard::solvingPart(std::string_view moves) const
{
    // The pushes are kept apart, so that a short try costs little on a large board.
    std::map<Cell, bool> changed;
    const auto hasBox = [&](Cell cell) {
        const auto found = changed.find(cell);
        return found == changed.end() ? at(cell).hasBox : found->second;
    };
    Cell place = pusher;
    int offGoals = boxesOffGoals;
    for (std::size_t index = 0; index < moves.size(); ++index) {
        place = afterMove(place, moves[index]);
        if (at(place).isWall)
            return {};
        if (!hasBox(place))
            continue;
        const Cell beyond = afterMove(place, moves[index]);
        if (at(beyond).isWall || hasBox(beyond))
            return {};
        changed[place] = false;
        changed[beyond] = true;
        offGoals += (at(place).isGoal ? 1 : 0) - (at(beyond).isGoal ? 1 : 0);
        if (offGoals == 0)
            return moves.substr(0, index + 1);
    }
    return {};
}

} // namespace brickloop
