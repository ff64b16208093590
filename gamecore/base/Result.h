#pragma once

#include "gamecore/base/Localized.h"

#include <tl/expected.hpp>

#include <string>

namespace brickloop {

/// A value, or a sentence for the user that names what failed and why.
template <class T = void> using Result = tl::expected<T, std::string>;

/// An error for a Result. A literal message is localized; a std::string is passed on as it is.
template <class First, class... Rest>
[[nodiscard]] tl::unexpected<std::string> failure(fmt::format_string<First, Rest...> message, First&& first,
                                                  Rest&&... rest)
{
    return tl::unexpected(localized(message, std::forward<First>(first), std::forward<Rest>(rest)...));
}

[[nodiscard]] inline tl::unexpected<std::string> failure(const char* message)
{
    return tl::unexpected(localized(message));
}

[[nodiscard]] inline tl::unexpected<std::string> failure(std::string message)
{
    return tl::unexpected(std::move(message));
}

} // namespace brickloop
