#pragma once

#include <cstddef>

/// Bounds that keep a faulty or hostile game from exhausting the machine. docs/file-format.md lists them.
namespace brickloop::limits {

constexpr int liveSprites = 150'000;
constexpr int liveEffects = 5'000;
constexpr int actionsPerTick = 1'000'000;
constexpr int signalsPerTick = 500'000;
constexpr int contactsPerTick = 200'000;
constexpr int inputs = 32;
constexpr int expressionDepth = 100;
constexpr int jsonDepth = 100;
constexpr int outlinePoints = 64;
constexpr int replayTicks = 60 * 60 * 60 * 4;
constexpr int archiveEntries = 20'000;
constexpr int imageSide = 8192;
constexpr int soundSeconds = 600;
constexpr int sampleRate = 192'000;
constexpr std::size_t gameBytes = std::size_t{512} << 20U;
/// Positions, speeds and scales stay within this, so that products of them stay finite.
constexpr double magnitude = 1e9;

} // namespace brickloop::limits
