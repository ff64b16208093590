#pragma once

#include "gamecore/base/Result.h"

namespace brickloop {

/// Writes out run lengths: "3#2(-$)" is "###-$-$". The error is a clause, and `tooLong` if the result would be longer
/// than `longest`. The work done, even on the way to an error, is added to `spent`.
Result<std::string> expandRunLengths(std::string_view text, std::size_t longest, const std::string& tooLong,
                                     std::size_t& spent);

} // namespace brickloop
