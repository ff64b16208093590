#include "editor/import/BrickSet.h"
#include "gamecore/references/References.h"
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

struct LeftOut {
    int bonuses = 0;
    int growing = 0;
    int unknown = 0;
};

Level levelFor(const BrickSet::Board& board, Level level, const std::map<std::string, std::string>& typeNames,
               LeftOut& leftOut)
{
    level.name = board.name;
    level.author = board.author;
    Layer& layer = *std::ranges::find(level.layers, "Bricks", &Layer::name);
    int id = level.unusedPlacementId();
    for (int row = 0; row < BrickSet::rows; ++row) {
        for (int column = 0; column < BrickSet::columns; ++column) {
            const char letter = board.bricks[row][column];
            const std::string type = brickTypeFor(letter);
            const auto isEmpty = [](char cell) { return cell == '.' || cell == ' '; };
            leftOut.unknown += type.empty() && !isEmpty(letter) ? 1 : 0;
            if (type.empty())
                continue;
            // The grid starts one cell in, behind the walls.
            layer.placements.append(
                {id++, typeNames.at(type), (column + 1.5) * level.gridWidth, (row + 1.5) * level.gridHeight});
            leftOut.bonuses += isEmpty(board.bonuses[row][column]) ? 0 : 1;
            leftOut.growing += letter == '!' ? 1 : 0;
        }
    }
    return level;
}

} // namespace

Result<> addBrickSet(Game& game, const BrickSet& set, Names& notes)
{
    const Result<Game> kit = loadGame(kitPath);
    if (!kit)
        return failure(kit.error());
    if (game.levels.empty()) {
        game.title = set.name;
        game.description = kit->description;
        game.scoreVariable = kit->scoreVariable;
    }
    const std::map<std::string, std::string> typeNames = bringTypes(game, *kit, namesOf(kit->types));
    Level frame = *kit->levels.front();
    for (Layer& layer : frame.layers)
        layer.placements.editIf([](const Placement&) { return true; },
                                [&](Placement& placement) { placement.type = typeNames.at(placement.type); });

    LeftOut leftOut;
    for (const BrickSet::Board& board : set.boards)
        game.levels.emplace_back(levelFor(board, frame, typeNames, leftOut));

    notes.push_back(fmt::format("Added the levels of “{}”: {}.", set.name, set.boards.size()));
    notes.insert(notes.end(), set.notes.begin(), set.notes.end());
    for (const auto& [count, what] :
         {std::pair(leftOut.bonuses, "bonuses under bricks"),
          std::pair(leftOut.growing, "the growth of growing bricks, which play as plain ones"),
          std::pair(leftOut.unknown, "cells with a letter that is no brick")})
        if (count > 0)
            notes.push_back(fmt::format("Left out {}: {}.", what, count));
    return {};
}

} // namespace brickloop
