#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace brickloop {

using Names = std::vector<std::string>;

/// The whole text as a finite number, whatever the locale.
std::optional<double> parseNumber(std::string_view text);

/// For people: at most `decimals` places, with no trailing zeros.
std::string formatNumber(double number, int decimals = 2);

/// " Did you mean “x”?" for the closest candidate, or nothing when none is close.
std::string didYouMean(std::string_view typed, const Names& candidates);

/// `wanted`, or the first of "wanted 2", "wanted 3"... that is not taken.
std::string unusedName(const std::string& wanted, const std::function<bool(const std::string&)>& isTaken,
                       std::string_view separator = " ");

std::string join(const Names& names, std::string_view separator);
bool contains(const Names& names, std::string_view name);
/// -1 when absent.
int indexOf(const Names& names, std::string_view name);
bool isOneOf(std::string_view word, std::initializer_list<std::string_view> words);
bool isBlank(std::string_view text);

/// Whether a byte of UTF-8 belongs to the character before it.
constexpr bool continuesCharacter(char byte)
{
    return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80U;
}

} // namespace brickloop
