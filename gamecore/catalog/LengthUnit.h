#pragma once

#include "gamecore/catalog/Describe.h"
#include "gamecore/sim/motion/CharacterControl.h"

namespace brickloop {

/// The unit of a length or speed. Its field follows that of the number.
enum class LengthUnit { Tiles, Pixels };

constexpr auto lengthUnitHelp = translatable("A tile is a cell of the level's solid tiles or, with none, of its grid.");

inline FieldOptions lengthUnits()
{
    return {.choices = {"tiles", "pixels"}};
}

/// Never below 0.
inline double inPixels(const Expression& length, LengthUnit unit, const Context& context)
{
    return bounded(std::max(0.0, length(context)) * (unit == LengthUnit::Tiles ? tileSize(context) : 1));
}

} // namespace brickloop
