#pragma once

#include "gamecore/catalog/Entries.h"
#include "gamecore/sim/Address.h"
#include "gamecore/sim/Targets.h"

namespace brickloop {

/// A name, resolved to its index in the Program; -1 when an optional one was left empty.
template <RefKind Kind> struct Ref {
    static constexpr RefKind kind = Kind;
    int index = -1;
};

/// As Ref, but an expression may choose the name in play.
template <RefKind Kind> struct ComputableRef : CompiledRef {
    static constexpr RefKind kind = Kind;
};

/// A field tied to a member of a trigger, action or behaviour.
template <class T> struct Argument : Field {
    std::function<void(T&, const Value&, const Field&, Linker&)> assign;
};

/// Besides what `field` takes, the member may be an Expression (a number, unless `yields` or `isTemplate` says
/// otherwise), a Ref, a ComputableRef, a VariableRef or Targets. Their default is the `preset`.
template <class T, class M>
Argument<T> argument(std::string_view name, M T::* member, std::string_view help, FieldOptions options = {})
{
    Argument<T> result;
    static_cast<FieldOptions&>(result) = std::move(options);
    result.declare(name, help);
    if constexpr (std::is_same_v<M, Expression>) {
        result.kind = result.isTemplate ? FieldKind::Template : FieldKind::Expression;
        result.yields = result.yields.value_or(result.isTemplate ? ValueType::Text : ValueType::Number);
        result.initial = result.preset.value_or(std::string());
        result.assign = [member](T& block, const Value& value, const Field& field, Linker& linker) {
            block.*member = linker.expression(field, std::get<std::string>(value));
        };
    } else if constexpr (std::is_same_v<M, VariableRef>) {
        result.kind = FieldKind::Expression;
        result.yields = ValueType::Number;
        result.isPlace = true;
        result.initial = std::string();
        result.assign = [member](T& block, const Value& value, const Field& field, Linker& linker) {
            block.*member = linker.place(field, std::get<std::string>(value));
        };
    } else if constexpr (std::is_same_v<M, Targets>) {
        result.kind = FieldKind::Target;
        result.initial = result.preset.value_or(Target{result.optional ? Target::Who::None : Target::Who::Self});
        result.assign = [member](T& block, const Value& value, const Field& field, Linker& linker) {
            block.*member = linker.targets(field, std::get<Target>(value));
        };
    } else if constexpr (requires { M::kind; }) {
        result.kind = FieldKind::Reference;
        result.refers = M::kind;
        result.isComputable = std::is_base_of_v<CompiledRef, M>;
        result.initial = result.preset.value_or(std::string());
        result.assign = [member](T& block, const Value& value, const Field& field, Linker& linker) {
            if constexpr (std::is_base_of_v<CompiledRef, M>)
                block.*member = {linker.choice(field, value)};
            else
                (block.*member).index = linker.choice(field, value).fixed();
        };
    } else {
        FieldTraits<M>::describe(result);
        result.initial = FieldTraits<M>::toValue(T().*member, result);
        result.assign = [member](T& block, const Value& value, const Field& field, Linker&) {
            block.*member = FieldTraits<M>::fromValue(value, field);
        };
    }
    return result;
}

/// Converts a pointer to a base's member into one of T, so that `argument` deduces T.
template <class T, class M, class Base> M T::* inherited(M Base::* member)
{
    return member;
}

/// Describes T, which derives from Trigger, Action or Behaviour. If T has `link(const Block&, Linker&)`, that is
/// called last, to take the actions inside it or to report more faults.
template <class T> BlockInfo describeBlock(BlockText text, const std::vector<Argument<T>>& arguments = {})
{
    BlockInfo info;
    static_cast<BlockText&>(info) = std::move(text);
    info.role = std::is_base_of_v<Trigger, T>  ? Role::Trigger
                : std::is_base_of_v<Action, T> ? Role::Action
                                               : Role::Behaviour;
    info.fields.assign(arguments.begin(), arguments.end());
    info.build = [arguments](const Block& block, Linker& linker) {
        auto built = std::make_shared<T>();
        for (const Argument<T>& each : arguments)
            each.assign(*built, block.get(each), each, linker);
        if constexpr (requires { built->link(block, linker); })
            built->link(block, linker);
        if constexpr (std::is_base_of_v<Behaviour, T>) {
            built->actsBefore = !std::is_same_v<decltype(&T::beforeMovement), decltype(&Behaviour::beforeMovement)>;
            built->actsAfter = !std::is_same_v<decltype(&T::afterMovement), decltype(&Behaviour::afterMovement)>;
        }
        return built;
    };
    return info;
}

template <class... Blocks> void addBlocks(Catalog& catalog)
{
    (catalog.blocks.push_back(Blocks::describe()), ...);
}

/// The sprites meant, or -1 for the game when the target is empty.
inline std::vector<int> spritesOrGame(const Targets& targets, const Context& context)
{
    return targets.isSet() ? targets.find(context) : std::vector{-1};
}

/// The base of a trigger that listens for one kind of signal.
template <Signal::Kind Kind> struct TriggerOn : Trigger {
    Signal::Kind signal() const override { return Kind; }
};

} // namespace brickloop
