#include "gamecore/base/Diagnostic.h"

#include "gamecore/base/Text.h"

#include <fmt/core.h>

namespace brickloop {

std::string Location::describe() const
{
    std::string text(noun(owner));
    text[0] = static_cast<char>(text[0] - 'a' + 'A');
    if (owner == Owner::Level)
        text += fmt::format(" {}", index + 1);
    if (!name.empty())
        text += fmt::format(" “{}”", name);
    if (behaviour >= 0)
        text += fmt::format(", behaviour {}", behaviour + 1);
    if (rule >= 0)
        text += fmt::format(", rule {}", rule + 1);
    for (const ActionStep& step : action)
        text += fmt::format("{}{}",
                            &step == action.data() ? ", action "
                            : step.isOtherwise     ? ".else."
                                                   : ".",
                            step.index + 1);
    if (placement > 0)
        text += fmt::format(", placement {}", placement);
    if (!part.empty())
        text += fmt::format(", part “{}”", part);
    if (!field.empty())
        text += ", " + field;
    return text;
}

std::string describe(const Diagnostics& diagnostics)
{
    Names lines;
    for (const Diagnostic& diagnostic : diagnostics)
        lines.push_back(diagnostic.describe());
    return join(lines, "\n");
}

} // namespace brickloop
