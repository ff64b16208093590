#pragma once

#include <cstddef>
#include <cstdint>

/// Bounds that keep a faulty or hostile game from exhausting the machine. docs/limits.md lists them.
namespace brickloop::limits {

// Past these a file does not open, and a game is not saved.
constexpr std::size_t gameBytes = std::size_t{512} << 20U;
constexpr int archiveEntries = 20'000;
/// The size of one JSON or XML text.
constexpr std::size_t textBytes = std::size_t{100} << 20U;
constexpr int jsonDepth = 100;
constexpr int jsonObjects = 1'200'000;
constexpr int jsonValues = 8'000'000;
constexpr int jsonKeys = 10'000;
constexpr int xmlDepth = 200;
constexpr int xmlElements = 1'000'000;
constexpr int parts = 200'000;
/// On shared layers, counted once for each level that has them.
constexpr std::size_t sharedPlacements = 5'000'000;
/// The columns, and the rows, of a layer's cells.
constexpr int gridSide = 65'536;
/// Non-empty chunks of 32 by 32 cells in all layers. Also the most chunks that play may change.
constexpr std::size_t tileChunks = 32'768;
constexpr int pathSegments = 100'000;
/// Of an emitter's curve or gradient.
constexpr std::size_t rampPoints = 16;
constexpr std::size_t explosionLayers = 16;
constexpr int replayTicks = 60 * 60 * 60 * 4;
/// Positions, speeds and scales stay within this, so that products of them stay finite.
constexpr double magnitude = 1e9;

// Past these a game does not play.
/// Each of sprite types, drawings, images, levels and the storyboards of a drawing.
constexpr int itemsOfAKind = 10'000;
/// Each of sounds, tilesets, game variables, tags, custom actions and custom behaviours.
constexpr int namesOfAKind = 1'000;
constexpr int spriteVariables = 256;
constexpr int layers = 256;
constexpr int behavioursOfAType = 100;
/// Applies twice: to those written, and to the copies compiled for bases, custom behaviours and default arguments.
constexpr int rulesAndActions = 100'000;
constexpr int nestedActions = 30;
constexpr int parameters = 32;
constexpr int basesOfAType = 20;
/// In bytes.
constexpr std::size_t nameOfABase = 200;
constexpr int partsOfADrawing = 10'000;
constexpr int tracksAndCues = 10'000;
constexpr int trackGroups = 100;
constexpr int players = 4;
/// Of all players together.
constexpr int inputs = 32;
/// In bytes: of an expression, the text of a part, and a text in play.
constexpr int textLength = 10'000;
constexpr int expressionDepth = 100;
/// Tiles in all tilesets, each counted up to its last tile that has settings or a terrain.
constexpr int describedTiles = 2'000'000;
/// The tile layers of all levels, times the tilesets that actions place.
constexpr std::size_t placeableSlots = 500'000;
constexpr int tileFrames = 1'000;
constexpr int outlinePoints = 64;
constexpr int routesOfALevel = 1'000;
/// In all routes, after their curves are flattened.
constexpr int routePoints = 2'000'000;
constexpr int imageSide = 8192;
constexpr std::int64_t gamePixels = 250'000'000;
constexpr std::size_t svgBytes = std::size_t{16} << 20U;
constexpr std::size_t fontBytes = std::size_t{32} << 20U;
constexpr int fonts = 100;
constexpr int soundSeconds = 600;
constexpr int sampleRate = 192'000;
constexpr std::int64_t soundSamples = 60'000'000;
constexpr std::int64_t gameSamples = 180'000'000;

// Past these play stops.
constexpr int liveSprites = 150'000;
/// The variables and behaviour state of all sprites.
constexpr std::size_t spriteSlots = 10'000'000;
constexpr int actionsPerTick = 1'000'000;
/// The nesting of running actions, including calls of custom actions.
constexpr int callDepth = 200;
constexpr int listLength = 10'000;
/// Of all texts and lists in variables.
constexpr std::int64_t storedBytes = std::int64_t{64} << 20U;
/// Each of waits and tweens under way, and of tiles with values of their own.
constexpr int pending = 300'000;
constexpr std::size_t triggerStates = 2'000'000;
constexpr int signalsPerTick = 500'000;
constexpr int contactsPerTick = 200'000;
/// The size of a level's pathfinding grid.
constexpr std::int64_t searchedCells = 4'194'304;
/// Each of the messages that wait to be shown, and the pages of one.
constexpr int dialoguePages = 1'000;
constexpr int dialogueChoices = 8;
/// A step is about as much work as looking at one sprite in a search. Counted, not timed, so that replays agree.
constexpr std::int64_t stepsPerTick = 100'000'000;

// Past these something is left out.
constexpr int liveEffects = 5'000;
/// Sprites that leave their particles behind. The particles of any further sprite move with it.
constexpr std::size_t trails = 1'000;
constexpr int particlesPerFrame = 500'000;
constexpr int shards = 64;
/// The undo history of play. Past either limit, the oldest moves are dropped.
constexpr int undoMoves = 1'000;
constexpr std::size_t undoBytes = std::size_t{32} << 20U;
constexpr std::int64_t stepsPerFrame = 100'000'000;
/// The work after which a frame stops running the ticks that are overdue.
constexpr std::int64_t catchUpSteps = 20'000'000;
/// Counted once for each tint and storyboard that a drawing shows with.
constexpr int partsShown = 500'000;
constexpr int dashesOfAnOutline = 20'000;
/// These two are processor time, and grow by a second for each `pixelsPerSecond` of the picture.
constexpr int paintSeconds = 2;
constexpr int svgSeconds = 4;
/// To decode and draw all the images of one still.
constexpr int imageSeconds = 30;
constexpr int pixelsPerSecond = 4'000'000;
constexpr std::size_t svgMemory = std::size_t{768} << 20U;
/// Compiling stops after this many diagnostics.
constexpr int faultsListed = 500;

} // namespace brickloop::limits
