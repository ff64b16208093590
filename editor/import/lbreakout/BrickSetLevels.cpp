#include "editor/import/common/Kit.h"
#include "editor/import/lbreakout/BrickSet.h"
#include "gamecore/storage/GameStore.h"

namespace brickloop {

namespace {

constexpr auto kitPath = ":/kits/lbreakout";

/// The kit's sprite type for a letter of the brick grid, or nothing.
std::string brickTypeFor(char letter)
{
    static const std::map<char, std::string> types{
        {'E', "LB wall"},      {'#', "LB stone"},     {'@', "LB chaos"},     {'a', "LB strong 1"},
        {'b', "LB strong 2"},  {'c', "LB strong 3"},  {'v', "LB invisible"}, {'x', "LB healing 1"},
        {'y', "LB healing 2"}, {'z', "LB healing 3"}, {'d', "LB red"},       {'e', "LB orange"},
        {'f', "LB yellow"},    {'g', "LB green"},     {'h', "LB teal"},      {'i', "LB blue"},
        {'j', "LB violet"},    {'k', "LB pink"},      {'*', "LB explosive"}, {'!', "LB growing"}};
    // F to K mark grown bricks, which play as f to k.
    const auto found = types.find(letter >= 'F' && letter <= 'K' ? static_cast<char>(letter - 'A' + 'a') : letter);
    return found == types.end() ? "" : found->second;
}

/// The kit's sprite type for a letter of the bonus grid, or nothing.
std::string bonusTypeFor(char letter)
{
    static const std::map<char, std::string> names{{'0', "200 points"},
                                                   {'1', "500 points"},
                                                   {'2', "1000 points"},
                                                   {'3', "2000 points"},
                                                   {'4', "5000 points"},
                                                   {'5', "10000 points"},
                                                   {'g', "gold shower"},
                                                   {'+', "longer paddle"},
                                                   {'-', "shorter paddle"},
                                                   {'l', "extra life"},
                                                   {'b', "extra ball"},
                                                   {'s', "sticky paddle"},
                                                   {'m', "energy ball"},
                                                   {'*', "explosive ball"},
                                                   {'W', "weak ball"},
                                                   {'w', "floor"},
                                                   {'p', "gun"},
                                                   {'f', "frozen paddle"},
                                                   {'>', "top speed"},
                                                   {'<', "lowest speed"},
                                                   {'d', "darkness"},
                                                   {'c', "random bounces"},
                                                   {'~', "ghost paddle"},
                                                   {'}', "bonus magnet"},
                                                   {'{', "penalty magnet"},
                                                   {'&', "more time"},
                                                   {'!', "end of effects"},
                                                   {'?', "surprise"},
                                                   {'j', "joker"}};
    const auto found = names.find(letter);
    return found == names.end() ? "" : "LB bonus: " + found->second;
}

/// The cells of one kind that an import left out.
struct LeftOutCells {
    std::string what;
    int count = 0;
    std::string first;

    void add(const std::string& place)
    {
        if (count++ == 0)
            first = place;
    }
};

struct BoardLosses {
    LeftOutCells unknownBricks{localized("letters that are no brick")};
    LeftOutCells unknownBonuses{localized("letters that are no bonus")};
    LeftOutCells strayBonuses{localized("bonuses on empty cells, which never fall")};
};

Level levelFor(const BrickSet::Board& board, int number, Level level, BoardLosses& losses)
{
    level.name = board.name;
    level.author = board.author;
    int id = level.unusedPlacementId();
    for (int row = 0; row < BrickSet::rows; ++row) {
        for (int column = 0; column < BrickSet::columns; ++column) {
            const auto place = [&](std::string_view layer, const std::string& type) {
                // The grid starts one cell in, behind the walls.
                std::ranges::find(level.layers, layer, &Layer::name)
                    ->placements.append({id++, type, (column + 1.5) * level.gridWidth, (row + 1.5) * level.gridHeight});
            };
            const auto leaveOut = [&](char letter, LeftOutCells& cells) {
                if (letter != '.' && letter != ' ')
                    cells.add(localized("level {}, row {}, column {}", number, row + 1, column + 1));
            };
            const std::string brick = brickTypeFor(board.bricks[row][column]);
            const std::string bonus = bonusTypeFor(board.bonuses[row][column]);
            if (brick.empty())
                leaveOut(board.bricks[row][column], losses.unknownBricks);
            else
                place("Bricks", brick);
            if (brick.empty() || bonus.empty())
                leaveOut(board.bonuses[row][column], bonus.empty() ? losses.unknownBonuses : losses.strayBonuses);
            else
                place("Bonuses", bonus);
        }
    }
    return level;
}

} // namespace

Result<> addBrickSet(Game& game, const BrickSet& set, Names& notes, const CancelCheck& checkCancelled)
{
    const Result<Level> empty =
        loadGame(kitPath).and_then([&](const Game& kit) { return addKit(game, kit, set.name); });
    if (!empty)
        return failure(empty.error());

    BoardLosses losses;
    int number = 0;
    for (const BrickSet::Board& board : set.boards) {
        checkCancelled();
        game.levels.emplace_back(levelFor(board, ++number, *empty, losses));
    }

    notes.push_back(localized("Added the levels of “{}”: {}.", set.name, set.boards.size()));
    notes.insert(notes.end(), set.notes.begin(), set.notes.end());
    for (const LeftOutCells& cells : {losses.unknownBricks, losses.unknownBonuses, losses.strayBonuses})
        if (cells.count > 0)
            notes.push_back(localized("Left out {}: {}. The first is in {}.", cells.what, cells.count, cells.first));
    return {};
}

} // namespace brickloop
