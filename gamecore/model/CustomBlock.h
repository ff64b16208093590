#pragma once

#include "gamecore/model/Rule.h"
#include "gamecore/model/Variable.h"

namespace brickloop {

struct CustomParameter {
    /// The first eight are those of ValueType. The rest are names, which the rules inside read as texts.
    enum class Kind {
        Number,
        Truth,
        Text,
        Sprite,
        Numbers,
        Truths,
        Texts,
        Sprites,
        Type,
        Selector,
        Drawing,
        Storyboard,
        Sound,
        Level,
        Input,
        Timer
    };

    std::string name;
    Kind kind = Kind::Number;
    /// The default argument: an expression or a name.
    std::string preset;
    std::string help;

    ValueType type() const { return kind < Kind::Type ? static_cast<ValueType>(kind) : ValueType::Text; }
    RefKind refers() const;
    /// The field through which a block passes this argument.
    Field asField() const;

    static const Schema<CustomParameter>& schema();
    bool operator==(const CustomParameter&) const = default;
};

/// An action that a game makes from other actions.
struct CustomAction {
    std::string name;
    std::string help;
    bool hasSelf = true;
    std::vector<CustomParameter> parameters;
    std::vector<Block> actions;

    static const Schema<CustomAction>& schema();
    bool operator==(const CustomAction&) const = default;
};

/// A behaviour that a game makes from variables, built-in behaviours and rules. A type that has it gets all three.
struct CustomBehaviour {
    std::string name;
    std::string help;
    std::vector<CustomParameter> parameters;
    Variables variables;
    std::vector<Block> behaviours;
    std::vector<Rule> rules;

    static const Schema<CustomBehaviour>& schema();
    bool operator==(const CustomBehaviour&) const = default;
};

/// The argument of a custom action that says whom it runs for. No parameter can have this name.
constexpr auto customTargetField = "self";

/// The kind of a block that uses a custom action or behaviour. It can never be that of a built-in one.
std::string customKind(std::string_view name);
/// Nothing for a built-in kind.
std::optional<std::string> customName(std::string_view kind);

} // namespace brickloop
