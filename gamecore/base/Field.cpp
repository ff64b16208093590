#include "gamecore/base/Field.h"

#include <cmath>

namespace brickloop {

void Field::declare(std::string_view englishName, std::string_view englishHelp)
{
    name = englishName;
    help = localized(englishHelp);
    if (std::string translation = localizedIn("setting", name); translation != name)
        translatedLabel = std::move(translation);
}

std::string Field::label() const
{
    if (!translatedLabel.empty())
        return translatedLabel;
    constexpr char toUpper = 'A' - 'a';
    std::string text;
    for (std::size_t index = 0; index < name.size(); ++index) {
        const char letter = name[index];
        const bool isUpper = letter >= 'A' && letter <= 'Z';
        const bool isAxis = index + 1 == name.size();
        if (index == 0 && letter >= 'a' && letter <= 'z')
            text += static_cast<char>(letter + toUpper);
        else if (index > 0 && isUpper)
            text += {' ', isAxis ? letter : static_cast<char>(letter - toUpper)};
        else
            text += letter;
    }
    return text;
}

Result<> Field::check(const Value& value) const
{
    if (kind == FieldKind::Reference && std::holds_alternative<ComputedName>(value))
        return {};
    if (value.index() != initial.index())
        return failure("“{}” cannot hold this kind of value.", name);
    if (const auto* number = std::get_if<double>(&value)) {
        if (std::isnan(*number) || *number < min || *number > max)
            return failure("{} is not between {} and {}.", *number, formatNumber(min, 4), formatNumber(max, 4));
        if (kind == FieldKind::Integer && *number != std::floor(*number))
            return failure("{} is not a whole number.", *number);
    }
    if (const auto* text = std::get_if<std::string>(&value)) {
        if (kind == FieldKind::Choice && !contains(choices, *text))
            return failure("“{}” is not one of: {}.", *text, join(choices, ", "));
        if (checkSyntax)
            return checkSyntax(*text);
    }
    return {};
}

} // namespace brickloop
