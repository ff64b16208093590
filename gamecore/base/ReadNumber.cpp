#include "gamecore/base/ReadNumber.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <memory>
#include <sstream>

namespace brickloop {

std::size_t readNumber(std::string_view text, double& number)
{
#ifdef __cpp_lib_to_chars
    const char* const start = std::to_address(text.begin());
    const auto [stop, error] = std::from_chars(start, start + text.size(), number);
    return error == std::errc() && std::isfinite(number) ? stop - start : 0;
#else
    // libc++, as on the web, has no from_chars for fractions. This takes the same texts.
    const auto afterDigits = [&](std::size_t at) {
        return std::min(text.find_first_not_of("0123456789", at), text.size());
    };
    const auto afterOneOf = [&](std::string_view signs, std::size_t at) {
        return at < text.size() && signs.find(text[at]) != std::string_view::npos ? at + 1 : at;
    };
    std::size_t length = afterDigits(afterOneOf(".", afterDigits(afterOneOf("-", 0))));
    if (const std::size_t power = afterOneOf("eE", length); power > length)
        if (const std::size_t digits = afterOneOf("+-", power); afterDigits(digits) > digits)
            length = afterDigits(digits);
    std::istringstream stream{std::string(text.substr(0, length))};
    stream.imbue(std::locale::classic());
    // A stream refuses the tiniest numbers, though it has read them.
    return stream >> number || std::fpclassify(number) == FP_SUBNORMAL ? length : 0;
#endif
}

} // namespace brickloop
