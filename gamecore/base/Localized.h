#pragma once

#include <fmt/core.h>

#include <functional>
#include <string>

namespace brickloop {

/// Gives a text in the user's language, or nothing where it has no translation. Any thread may call it.
using Translator = std::function<std::string(const std::string& context, const std::string& english)>;

/// Call this at start-up: the catalog and the schemas cache their translations on first use.
void setTranslator(Translator translator);

/// Words for people to read. They must never enter a game, a replay or a hash.
std::string localized(std::string_view english);
/// The context tells apart two meanings of one English text.
std::string localizedIn(std::string_view context, std::string_view english);

/// A translation can reorder the arguments, as in "{1} {0}".
template <class First, class... Rest>
std::string localized(fmt::format_string<First, Rest...> english, First&& first, Rest&&... rest)
{
    const fmt::string_view pattern = english;
    return fmt::vformat(localized(std::string_view(pattern.data(), pattern.size())),
                        fmt::make_format_args(first, rest...));
}

/// Marks a text for translators where it is stored in English, and `localized` only when it is shown.
constexpr const char* translatable(const char* english)
{
    return english;
}

} // namespace brickloop
