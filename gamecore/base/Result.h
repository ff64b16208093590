#pragma once

#include <fmt/core.h>
#include <tl/expected.hpp>

#include <string>

namespace brickloop {

/// A value, or a sentence for the user that names what failed and why.
template <class T = void> using Result = tl::expected<T, std::string>;

template <class... Args>
[[nodiscard]] tl::unexpected<std::string> failure(fmt::format_string<Args...> message, Args&&... args)
{
    return tl::unexpected(fmt::format(message, std::forward<Args>(args)...));
}

[[nodiscard]] inline tl::unexpected<std::string> failure(std::string message)
{
    return tl::unexpected(std::move(message));
}

} // namespace brickloop
