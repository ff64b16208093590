#include "gamecore/catalog/Sentence.h"

namespace brickloop {

namespace {

std::string describeSearch(const Target& target)
{
    std::string text = target.who == Target::Who::Nearest ? localized("the nearest {}", target.selector)
                                                          : localized("every {}", target.selector);
    if (target.within > 0)
        text = localized("{} within {} px", text, formatNumber(target.within));
    return isBlank(target.filter) ? text : localized("{} where {}", text, target.filter);
}

std::string describeTarget(const Target& target)
{
    switch (target.who) {
    case Target::Who::None: return {};
    case Target::Who::Self: return localizedIn("target", "self");
    case Target::Who::Other: return localizedIn("target", "other");
    case Target::Who::Creator: return localized("its creator");
    case Target::Who::Computed: return target.expression;
    default: return describeSearch(target);
    }
}

/// Shortens a text to one line, with " / " for its line breaks.
std::string abridged(std::string_view text)
{
    constexpr std::size_t longest = 60;
    std::string line;
    bool isAtBreak = false;
    for (const char byte : text) {
        if (byte == '\n' || byte == '\r') {
            isAtBreak = !line.empty();
            continue;
        }
        if (line.size() >= longest && !continuesCharacter(byte))
            return line + "…";
        line += std::exchange(isAtBreak, false) ? " / " : "";
        line += byte;
    }
    return line;
}

} // namespace

std::string describeValue(const Value& value)
{
    if (const auto* flag = std::get_if<bool>(&value))
        return *flag ? localized("yes") : localized("no");
    if (const auto* number = std::get_if<double>(&value))
        return formatNumber(*number, 3);
    if (const auto* color = std::get_if<Color>(&value))
        return formatColor(*color);
    if (const auto* paint = std::get_if<Paint>(&value))
        return paint->kind == Paint::Kind::None    ? localizedIn("paint", "none")
               : paint->kind == Paint::Kind::Solid ? formatColor(paint->color)
                                                   : localized("gradient");
    if (const auto* names = std::get_if<Names>(&value))
        return join(*names, ", ");
    if (const auto* computed = std::get_if<ComputedName>(&value))
        return "(" + computed->expression + ")";
    if (const auto* target = std::get_if<Target>(&value))
        return describeTarget(*target);
    return std::get<std::string>(value);
}

std::vector<Phrase> phrases(const BlockInfo& info, const Block& block)
{
    std::vector<Phrase> result;
    std::size_t optionalStart = 0;
    bool optionalIsUsed = false;
    for (std::string_view rest = info.sentence; !rest.empty();) {
        std::size_t length = 1;
        if (rest[0] == '[') {
            optionalStart = result.size();
            optionalIsUsed = false;
        } else if (rest[0] == ']') {
            if (!optionalIsUsed)
                result.resize(optionalStart);
        } else if (rest[0] == '\\') {
            length = 2;
            result.push_back({std::string(1, rest[1])});
        } else if (rest[0] == '{') {
            length = rest.find('}') + 1;
            const Field* field = info.field(rest.substr(1, length - 2));
            const std::string whole = describeValue(block.get(*field));
            const std::string text = field->kind == FieldKind::Template ? abridged(whole)
                                     : field->kind == FieldKind::Choice ? Field::choiceLabel(whole)
                                                                        : whole;
            result.push_back({isBlank(text) ? "…" : text, field});
            optionalIsUsed = optionalIsUsed || (!field->declaresLocal && block.get(*field) != field->initial);
        } else {
            length = std::min(rest.find_first_of("[]{\\"), rest.size());
            result.push_back({std::string(rest.substr(0, length))});
        }
        rest.remove_prefix(length);
    }
    return result;
}

std::string sentence(const BlockInfo& info, const Block& block)
{
    std::string text;
    for (const Phrase& phrase : phrases(info, block))
        text += phrase.text;
    return text;
}

} // namespace brickloop
