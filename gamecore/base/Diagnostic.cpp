#include "gamecore/base/Diagnostic.h"

#include "gamecore/base/Localized.h"
#include "gamecore/base/Text.h"

#include <fmt/core.h>

namespace brickloop {

namespace {

/// Upper-cases the first letter if it is plain Latin, Greek or Cyrillic. The text must not be empty.
std::string capitalised(std::string text)
{
    constexpr unsigned toLower = 'a' - 'A';
    const unsigned first = static_cast<unsigned char>(text[0]);
    if (first >= 'a' && first <= 'z')
        text[0] = static_cast<char>(first - toLower);
    if (text.size() < 2 || (first & 0xe0U) != 0xc0U)
        return text;
    const unsigned letter = (first & 0x1fU) << 6U | (static_cast<unsigned char>(text[1]) & 0x3fU);
    for (const auto& [from, to] : {std::pair(U'à', U'þ'), std::pair(U'α', U'ω'), std::pair(U'а', U'я')}) {
        if (letter >= from && letter <= to) {
            text[0] = static_cast<char>(0xc0U | (letter - toLower) >> 6U);
            text[1] = static_cast<char>(0x80U | ((letter - toLower) & 0x3fU));
        }
    }
    return text;
}

/// "1.else.3"
std::string numberOfAction(const ActionPath& path)
{
    std::string number;
    for (const ActionStep& step : path)
        number += fmt::format("{}{}", number.empty() ? "" : step.isOtherwise ? ".else." : ".", step.index + 1);
    return number;
}

} // namespace

std::string Location::describe() const
{
    std::string item = capitalised(owner == Owner::Level ? localized("level {}", index + 1) : noun(owner));
    if (!name.empty())
        item = localized("{} “{}”", item, name);
    Names steps{item};
    if (behaviour >= 0)
        steps.push_back(localized("behaviour {}", behaviour + 1));
    if (rule >= 0)
        steps.push_back(localized("rule {}", rule + 1));
    if (!action.empty())
        steps.push_back(localized("action {}", numberOfAction(action)));
    if (placement > 0)
        steps.push_back(localized("placement {}", placement));
    if (!part.empty())
        steps.push_back(localized("part “{}”", part));
    if (!field.empty())
        steps.push_back(localizedIn("setting", field));
    return join(steps, ", ");
}

std::string describe(const Diagnostics& diagnostics)
{
    Names lines;
    for (const Diagnostic& diagnostic : diagnostics)
        lines.push_back(diagnostic.describe());
    return join(lines, "\n");
}

} // namespace brickloop
