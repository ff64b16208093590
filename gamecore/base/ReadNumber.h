#pragma once

#include <string_view>

namespace brickloop {

/// Reads the finite number that the text begins with, whatever the locale. Returns its length; 0 when there is none.
std::size_t readNumber(std::string_view text, double& number);

} // namespace brickloop
