#include "editor/import/common/Format.h"
#include "editor/import/common/Kit.h"
#include "editor/import/common/Levels.h"
#include "editor/import/common/Variables.h"
#include "editor/import/sokoban/SokobanSet.h"
#include "gamecore/compile/Compile.h"
#include "gamecore/model/SharedLayers.h"
#include "gamecore/playback/Replaying.h"
#include "gamecore/storage/Files.h"
#include "gamecore/storage/GameStore.h"

namespace brickloop {

namespace {

// What the kit calls things.
constexpr auto puzzleKitPath = ":/kits/sokoban";
constexpr auto porterType = "Porter";
constexpr auto crateType = "Puzzle crate";
constexpr auto puzzleTag = "puzzle";
constexpr auto boardLayer = "Board";
constexpr auto piecesLayer = "Pieces";
enum BoardTile : std::uint8_t { WallTile, FloorTile, SpotTile, OtherWallTile, OtherFloorTile };

/// A set may have hundreds of levels, so the pause after each is shorter than the kit's own.
constexpr double secondsBetweenLevels = 0.2;
/// Of all replays in a game. Each move is two objects in its file.
constexpr std::size_t mostReplayRuns = 400'000;

/// The kit, with an empty pattern whose HUD fits the game's view.
Game kitFor(const Game& game, const Origin& origin)
{
    // Read once, since many sets come as a file for each level.
    static const Result<Game> builtIn = loadGame(puzzleKitPath);
    Game kit = origin.require(builtIn);
    for (const Shared<SpriteType>& type : kit.types)
        if (const SpriteType* own = game.type(type->name); own && !contains(own->tags, puzzleTag))
            origin.fail(
                localized("These levels need the name “{}” for a sprite type. Rename the game's own, and import again.",
                          type->name));
    kit.variables["pause"] = secondsBetweenLevels;
    const Vec2 view = game.viewSize();
    const Vec2 own = kit.viewSize();
    for (Layer& layer : kit.levels.front().edit().layers) {
        if (!layer.isShared) {
            layer.placements = {};
            const Names tilesets = std::exchange(layer.cells, {}).tilesets;
            layer.cells.tilesets = tilesets;
        } else if (layer.kind == Layer::Kind::Hud) {
            layer.placements.editIf([](const Placement&) { return true; },
                                    [&](Placement& placement) {
                                        const double scale = std::min(view.x / own.x, view.y / own.y);
                                        placement.x = view.x / 2 + (placement.x - own.x / 2) * scale;
                                        placement.y = placement.y < own.y / 2 ? placement.y * scale
                                                                              : view.y - (own.y - placement.y) * scale;
                                        placement.scaleX = placement.scaleY = scale;
                                    });
        }
    }
    return kit;
}

TileRef tileFor(const SokobanBoard::Square& square, Cell cell)
{
    if (square.isWall)
        return TileRef::of(0, (cell.column * 7 + cell.row * cell.row * 3) % 5 == 0 ? OtherWallTile : WallTile);
    if (square.isGoal)
        return TileRef::of(0, SpotTile);
    return square.isInside ? TileRef::of(0, (cell.column + cell.row) % 2 == 0 ? FloorTile : OtherFloorTile) : TileRef();
}

Variables porterVariables(const SokobanSet::Puzzle& puzzle)
{
    Variables variables;
    if (!puzzle.solution.empty())
        variables["par"] = static_cast<double>(puzzle.solution.size());
    for (const auto& [name, text] : {std::pair("remark", puzzle.comment), std::pair("credit", puzzle.author)})
        if (!text.empty())
            variables[name] = textVariable(text);
    return variables;
}

Level puzzleLevel(const SokobanSet::Puzzle& puzzle, Level level, Vec2 view)
{
    const SokobanBoard& board = puzzle.board;
    // A board that scrolls needs room to come out from under the HUD.
    const int margin = std::max(board.width, board.height) > 50 ? 3 : 1;
    level.name = puzzle.title;
    level.author = puzzle.author;
    level.width = (board.width + 2 * margin) * level.gridWidth;
    level.height = (board.height + 2 * margin) * level.gridHeight;
    // Play aims the camera itself. The editor shows the HUD in this frame, so it lies beside a board that it would
    // cover.
    level.cameraX = level.height > view.y ? -view.x : (level.width - view.x) / 2;
    level.cameraY = (level.height - view.y) / 2;

    TileGrid& cells = level.layers[indexByName(level.layers, boardLayer)].cells;
    int id = level.unusedPlacementId();
    const auto place = [&](const char* type, Cell cell, const Variables& variables = {}) {
        const Vec2 center = level.grid().centerOf({cell.column + margin, cell.row + margin});
        level.layers[indexByName(level.layers, piecesLayer)].placements.append(
            {.id = id++, .type = type, .x = center.x, .y = center.y, .variables = variables});
    };
    for (Cell cell; cell.row < board.height; ++cell.row) {
        std::vector<TileRef> row;
        for (cell.column = 0; cell.column < board.width; ++cell.column) {
            row.push_back(tileFor(board.at(cell), cell));
            if (board.at(cell).hasBox)
                place(crateType, cell);
        }
        cells.setRow({margin, cell.row + margin}, row);
    }
    place(porterType, board.pusher, porterVariables(puzzle));
    return level;
}

/// The replay ends before the next level starts, so that its outcome stays the same when levels are added or removed.
Replay solutionReplay(const std::string& moves, int level)
{
    constexpr int ticksBetweenPresses = 7;
    Replay replay{.name = fmt::format("solution {}", level + 1), .start = {.level = level}};
    for (const char move : moves) {
        replay.runs.push_back({1, {move == 'l' ? "left" : move == 'r' ? "right" : move == 'u' ? "up" : "down"}});
        replay.runs.push_back({ticksBetweenPresses});
    }
    return replay;
}

void addSolutions(ImportJob& job, const SokobanSet& set, int firstLevel)
{
    std::size_t runs = 0;
    std::set<std::string> taken;
    for (const Shared<Replay>& replay : job.game.replays) {
        runs += replay->runs.size();
        taken.insert(replay->name);
    }
    for (int index = 0; index < std::ssize(set.puzzles); ++index) {
        const std::string& moves = set.puzzles[index].solution;
        if (moves.empty())
            continue;
        if (runs + 2 * moves.size() > mostReplayRuns) {
            job.note(localized("Solutions past {} moves in all give a par, but no replay.", mostReplayRuns / 2));
            continue;
        }
        Replay replay = solutionReplay(moves, firstLevel + index);
        runs += replay.runs.size();
        replay.name = unusedName(replay.name, [&](const std::string& name) { return taken.contains(name); });
        job.game.replays.emplace_back(std::move(replay));
    }
}

/// Notes what keeps the puzzles from being played in a game that had levels or rules of its own.
void warnIfUnplayable(ImportJob& job, int firstLevel)
{
    if (firstLevel == 1 && isEmptyLevel(*job.game.levels.front()))
        job.note({}, localized("The game starts in level 1, which is empty. Delete it to start with the puzzles."));
    if (job.game.rules.empty())
        return;
    Replay idle;
    idle.start.level = firstLevel;
    idle.runs.push_back({5 * ticksPerSecond});
    const Result<World> world =
        compileShared(job.game).and_then([&](const auto& program) { return playReplay(*program, idle); });
    if (world && (world->isOver() || world->level != firstLevel))
        job.note(
            {},
            localized("A rule of the whole game ends these levels by itself. Give it the condition count(\"{}\") = 0.",
                      porterType));
}

void importSokoban(ImportJob& job)
{
    // All sets share one kit of types and rules.
    job.isUpdatable = false;
    const Origin origin{job.path};
    SokobanSet set = readSokobanSet(job, orFault(readFile(job.path, SokobanSet::mostBytes)));
    const std::string title = set.title.empty() ? job.name : set.title;
    Game& game = job.game;
    const int firstLevel = static_cast<int>(game.levels.size());
    const bool hadKit = game.type(porterType) != nullptr;
    const Level pattern = origin.require(addKit(game, kitFor(game, origin), title));

    std::string& firstComment = set.puzzles.front().comment;
    firstComment += (firstComment.empty() || set.comment.empty() ? "" : " ") + set.comment;
    for (SokobanSet::Puzzle& puzzle : set.puzzles) {
        job.checkCancelled();
        if (puzzle.title.empty())
            puzzle.title = set.puzzles.size() == 1 ? title : fmt::format("{} {}", title, puzzle.number);
        game.levels.emplace_back(puzzleLevel(puzzle, pattern, game.viewSize()));
    }
    addSolutions(job, set, firstLevel);
    if (!hadKit)
        warnIfUnplayable(job, firstLevel);
    job.noteLevel(firstLevel);
    job.finish(localized("Added the levels of “{}”: {}.", title, set.puzzles.size()));
}

/// Many sets are passed round as .txt. An LBreakout set has rows of “#” too.
bool isSokobanText(const ImportSource& source)
{
    const std::string content =
        source.suffix == "txt" ? readFile(source.job.path, SokobanSet::mostBytes).value_or("") : "";
    return content.find("Bricks:") == std::string::npos && holdsSokobanBoard(content);
}

const ImportFormatRegistration sokobanFormat({
    .title = translatable("Sokoban sets"),
    .suffixes = {"sok", "xsb"},
    .import = [](ImportSource& source) { importSokoban(source.job); },
    .recognizes = isSokobanText,
});

} // namespace

} // namespace brickloop
