#include "gamecore/model/Rule.h"

namespace brickloop {

const Value& Block::get(const Field& field) const
{
    const auto found = arguments.find(field.name);
    return found == arguments.end() ? field.initial : found->second;
}

void Block::set(const Field& field, const Value& value)
{
    if (value == field.initial)
        arguments.erase(field.name);
    else
        arguments[field.name] = value;
}

std::string Block::text(const std::string& name) const
{
    const auto found = arguments.find(name);
    const auto* value = found == arguments.end() ? nullptr : std::get_if<std::string>(&found->second);
    return value ? *value : "";
}

const Schema<Rule>& Rule::schema()
{
    static const Schema<Rule> fields{
        field("note", &Rule::note, "What the rule is for. It has no effect."),
        field("for", &Rule::subject, "The sprites that the rule applies to, each as self.",
              {.refers = RefKind::Selector, .optional = true}),
        field("if", &Rule::condition, "The actions run only if this holds.",
              {.yields = ValueType::Truth, .optional = true}),
        field("enabled", &Rule::enabled, "A disabled rule is kept, but neither checked nor run."),
    };
    return fields;
}

} // namespace brickloop
