#include "gamecore/base/Text.h"

#include "gamecore/base/Localized.h"
#include "gamecore/base/ReadNumber.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace brickloop {

namespace {

char lowerAscii(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

std::size_t editDistance(std::string_view from, std::string_view to)
{
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t column = 1; column < row.size(); ++column) {
            const std::size_t replaced = diagonal + (lowerAscii(letter) == lowerAscii(to[column - 1]) ? 0 : 1);
            diagonal = row[column];
            row[column] = std::min({replaced, row[column] + 1, row[column - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

std::optional<double> parseNumber(std::string_view text)
{
    double number = 0;
    if (text.empty() || readNumber(text, number) != text.size())
        return std::nullopt;
    return number;
}

std::string formatNumber(double number, int decimals)
{
    std::string text = fmt::format("{:.{}f}", number, decimals);
    if (decimals > 0) {
        text.erase(text.find_last_not_of('0') + 1);
        if (text.back() == '.')
            text.pop_back();
    }
    return text == "-0" ? "0" : text;
}

std::string didYouMean(std::string_view typed, const Names& candidates)
{
    constexpr std::size_t longestCompared = 64;
    constexpr std::size_t mostCompared = 2000;
    if (typed.size() > longestCompared || candidates.size() > mostCompared)
        return {};
    const std::string* best = nullptr;
    std::size_t bestDistance = typed.size() < 4 ? 2 : 3;
    for (const std::string& candidate : candidates) {
        if (candidate.size() >= typed.size() + bestDistance)
            continue;
        const std::size_t distance = editDistance(typed, candidate);
        if (distance < bestDistance) {
            bestDistance = distance;
            best = &candidate;
        }
    }
    return best ? " " + localized("Did you mean “{}”?", *best) : "";
}

std::string unusedName(const std::string& wanted, const std::function<bool(const std::string&)>& isTaken,
                       std::string_view separator)
{
    std::string name = wanted;
    for (int number = 2; isTaken(name); ++number)
        name = fmt::format("{}{}{}", wanted, separator, number);
    return name;
}

std::string join(const Names& names, std::string_view separator)
{
    return fmt::format("{}", fmt::join(names, separator));
}

bool isOneOf(std::string_view word, std::initializer_list<std::string_view> words)
{
    return std::ranges::find(words, word) != words.end();
}

int indexOf(const Names& names, std::string_view name)
{
    const auto found = std::ranges::find(names, name);
    return found == names.end() ? -1 : static_cast<int>(found - names.begin());
}

bool contains(const Names& names, std::string_view name)
{
    return indexOf(names, name) >= 0;
}

bool isBlank(std::string_view text)
{
    return text.find_first_not_of(" \t\r\n") == std::string_view::npos;
}

} // namespace brickloop
