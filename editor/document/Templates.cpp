#include "editor/document/Templates.h"

#include "gamecore/storage/Files.h"
#include "gamecore/storage/GameStore.h"

#include <QFileInfo>
#include <QRandomGenerator>

namespace brickloop {

namespace {

Game blankGame()
{
    Game game{.title = "Untitled", .scoreVariable = "score", .variables = {{"score", 0}}};
    game.inputs = {{"left", {"Left", "A", "Pad Left"}},
                   {"right", {"Right", "D", "Pad Right"}},
                   {"up", {"Up", "W", "Pad Up"}},
                   {"down", {"Down", "S", "Pad Down"}},
                   {"fire", {"Space", "Mouse Left", "Pad A"}}};
    const Paint shading{Paint::Kind::Linear, {}, {{0, {}}, {1, {170, 170, 170}}}, {0, 0, 0, 1}};
    game.drawings.emplace_back(Drawing{.name = "Block",
                                       .parts = {{.name = "Face",
                                                  .kind = Part::Kind::Rectangle,
                                                  .width = 31,
                                                  .height = 31,
                                                  .fill = shading,
                                                  .tinted = true,
                                                  .cornerRadius = 4}}});
    game.types.emplace_back(SpriteType{
        .name = "Wall", .drawing = "Block", .tint = {120, 150, 210}, .tags = {"solid"}, .shape = {Shape::Kind::Box}});
    game.levels.emplace_back(blankLevel(game));
    return game;
}

} // namespace

QStringList templateNames()
{
    return QStringList{"blank"} + exampleNames();
}

std::string newLevelName(const Game& game)
{
    std::string name = "New level";
    for (char letter = 'B'; letter <= 'Z' && indexByName(game.levels, name) >= 0; ++letter)
        name = fmt::format("New level {}", letter);
    return unusedNameIn(game.levels, name);
}

Level blankLevel(const Game& game)
{
    return {.name = newLevelName(game),
            .width = game.viewSize().x,
            .height = game.viewSize().y,
            .layers = {{"Sprites"}, {"HUD", Layer::Kind::Hud}}};
}

Result<Game> gameFromTemplate(const QString& name)
{
    if (!templateNames().contains(name))
        return failure("There is no template “{}”. Choose from: {}.", name.toStdString(),
                       templateNames().join(", ").toStdString());
    Result<Game> game = name == "blank" ? blankGame() : loadGame(examplePath(name));
    if (game) {
        game->replays.clear();
        game->origin = name.toStdString();
        game->id = fmt::format("{:016x}", QRandomGenerator::global()->generate64());
    }
    return game;
}

Result<> checkFreeForNewGame(const QString& path)
{
    if (QFileInfo::exists(mainFileOf(path)))
        return fileFailure(path, isArchivePath(path) ? localized("This file exists already.")
                                                     : localized("There is a game in this folder already."));
    return {};
}

} // namespace brickloop
