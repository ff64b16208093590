#pragma once

#include "gamecore/format/GameJson.h"
#include "tests/support/Suite.h"

#include <numeric>

namespace brickloop {

/// Reads a game.json as if every file that it names were missing.
inline Result<Game> readWithoutAssets(const std::string& text)
{
    return readGameJson(text, [](const std::string&) { return nullptr; });
}

/// The game after a round trip through its JSON. It must have no asset files.
inline Game savedAndRead(const Game& game)
{
    return must(readWithoutAssets(writeGameJson(game)));
}

inline QStringList jsonLinesOf(const Game& game)
{
    return QString::fromStdString(writeGameJson(game)).split('\n');
}

/// The number of positions at which two lists of the same length differ.
inline int countDifferences(const QStringList& one, const QStringList& another)
{
    return std::transform_reduce(one.begin(), one.end(), another.begin(), 0, std::plus(), std::not_equal_to());
}

} // namespace brickloop
