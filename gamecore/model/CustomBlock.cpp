#include "gamecore/model/CustomBlock.h"

#include <array>

namespace brickloop {
namespace {

constexpr std::string_view customPrefix = "custom:";

} // namespace

RefKind CustomParameter::refers() const
{
    constexpr std::array named{RefKind::Type,  RefKind::Selector, RefKind::Drawing, RefKind::Storyboard,
                               RefKind::Sound, RefKind::Level,    RefKind::Input,   RefKind::Timer};
    return kind < Kind::Type ? RefKind::None
                             : named.at(static_cast<std::size_t>(kind) - static_cast<std::size_t>(Kind::Type));
}

Field CustomParameter::asField() const
{
    Field described;
    described.name = name;
    described.help = help;
    described.initial = preset;
    described.refers = refers();
    described.kind = described.refers == RefKind::None ? FieldKind::Expression : FieldKind::Reference;
    described.isComputable = described.refers != RefKind::None;
    described.picksTypes = described.refers == RefKind::Selector;
    if (described.refers == RefKind::None)
        described.yields = type();
    return described;
}

const Schema<CustomParameter>& CustomParameter::schema()
{
    static const Schema<CustomParameter> fields{
        field("name", &CustomParameter::name, "What the expressions inside call it."),
        field("kind", &CustomParameter::kind, "A value, a list, or the name of something in the game.",
              {.choices = {"number", "truth", "text", "sprite", "numbers", "truths", "texts", "sprites", "type",
                           "type-or-tag", "drawing", "storyboard", "sound", "level", "input", "timer"}}),
        field("default", &CustomParameter::preset, "What it is where a use gives nothing."),
        field("help", &CustomParameter::help, "Shown beside it where it is set."),
    };
    return fields;
}

const Schema<CustomAction>& CustomAction::schema()
{
    static const Schema<CustomAction> fields{
        field("name", &CustomAction::name, "What rules call it."),
        field("help", &CustomAction::help, "What it does, for the list of actions."),
        field("forSprites", &CustomAction::hasSelf, "It runs for each sprite that a use names, as self."),
    };
    return fields;
}

const Schema<CustomBehaviour>& CustomBehaviour::schema()
{
    static const Schema<CustomBehaviour> fields{
        field("name", &CustomBehaviour::name, "What sprite types call it."),
        field("help", &CustomBehaviour::help, "What it does, for the list of behaviours."),
    };
    return fields;
}

std::string customKind(std::string_view name)
{
    return std::string(customPrefix).append(name);
}

std::optional<std::string> customName(std::string_view kind)
{
    return kind.starts_with(customPrefix) ? std::optional(std::string(kind.substr(customPrefix.size()))) : std::nullopt;
}

} // namespace brickloop
