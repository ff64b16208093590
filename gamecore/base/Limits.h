#pragma once

#include <cstddef>
#include <cstdint>

/// Bounds that keep a faulty or hostile game from exhausting the machine. docs/limits.md lists them.
namespace brickloop::limits {

// Past these a file does not open, and a game is not saved.
constexpr std::size_t gameBytes = std::size_t{512} << 20U;
constexpr int archiveEntries = 20'000;
/// Of JSON and XML.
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
/// Of all layers: the blocks of 32 by 32 cells that hold anything. Play may change as many.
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
/// As many again may be copies: what types get from bases and custom behaviours, and defaults of parameters.
constexpr int rulesAndActions = 100'000;
constexpr int nestedActions = 30;
constexpr int parameters = 32;
constexpr int basesOfAType = 20;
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
/// Of all tilesets, each counted up to its last tile that has settings or a terrain.
constexpr int describedTiles = 2'000'000;
/// The tile layers of all levels, times the tilesets that actions place.
constexpr std::size_t placeableSlots = 500'000;
constexpr int tileFrames = 1'000;
constexpr int outlinePoints = 64;
constexpr int routesOfALevel = 1'000;
/// Of all routes, with their curves cut into straight stretches.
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
constexpr std::size_t spriteSlots = 10'000'000;
constexpr int actionsPerTick = 1'000'000;
/// Actions within actions, through calls of custom actions too.
constexpr int callDepth = 200;
constexpr int listLength = 10'000;
/// Of all texts and lists in variables.
constexpr std::int64_t storedBytes = std::int64_t{64} << 20U;
/// Each of waits and tweens under way, and of tiles with values of their own.
constexpr int pending = 300'000;
constexpr std::size_t triggerStates = 2'000'000;
constexpr int signalsPerTick = 500'000;
constexpr int contactsPerTick = 200'000;
/// Of a level in which a way is searched for.
constexpr std::int64_t searchedCells = 4'194'304;
/// Each of the messages that wait to be shown, and the pages of one.
constexpr int dialoguePages = 1'000;
constexpr int dialogueChoices = 8;
/// A step is about as much work as looking at one sprite in a search. Counted, not timed, so that replays agree.
constexpr std::int64_t stepsPerTick = 100'000'000;

// Past these something is left out.
constexpr int liveEffects = 5'000;
/// The sprites whose particles stay behind. Those of further ones move with them.
constexpr std::size_t trails = 1'000;
constexpr int particlesPerFrame = 500'000;
constexpr int shards = 64;
/// Of the moves that can be undone. The oldest go first.
constexpr int undoMoves = 1'000;
constexpr std::size_t undoBytes = std::size_t{32} << 20U;
constexpr std::int64_t stepsPerFrame = 100'000'000;
/// Of the ticks that one frame catches up on.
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
/// Of compiling.
constexpr int faultsListed = 500;

} // namespace brickloop::limits
