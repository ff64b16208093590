#pragma once

#include "gamecore/base/Limits.h"
#include "gamecore/base/Result.h"
#include "gamecore/base/Value.h"

#include <functional>

namespace brickloop {

enum class FieldKind {
    Flag,
    Integer,
    Number,
    Text,
    Template,
    Choice,
    Color,
    Paint,
    List,
    Reference,
    Expression,
    Target,
    Path,
    Curve,
    Gradient
};

/// How an expression's type follows from the variable that an earlier field of its block names.
enum class Takes {
    OwnType,
    VariablesType,
    /// What can be added to the variable: a number, a text, or an item of its list.
    Addend,
    /// An item of the variable, which must be a list.
    Item,
    AnyList,
};

struct FieldOptions {
    std::string unit;
    double min = -limits::magnitude;
    double max = limits::magnitude;
    /// An enum's names, in the order of its values.
    Names choices;
    RefKind refers = RefKind::None;
    /// Makes a text member an expression of this type.
    std::optional<ValueType> yields;
    /// Makes a text member a text with {expressions} in it.
    bool isTemplate = false;
    /// The default of a block's member that is compiled (an Expression, a Ref or Targets), and so has no initialiser.
    std::optional<Value> preset;
    /// An empty reference, expression or target is no fault.
    bool optional = false;
    /// The selector picks sprite types to create, rather than existing sprites.
    bool picksTypes = false;
    bool animatable = false;
    /// An expression that is worked out for each target, `it`.
    bool perTarget = false;
    /// An expression that is worked out for each copy, `index`.
    bool perCopy = false;
    Takes takes = Takes::OwnType;
    /// An expression that names a variable to change: `queue` or `self.path`.
    bool isPlace = false;
    /// A reference whose ComputedName may vary in play. Other references accept only a custom behaviour's parameter.
    bool isComputable = false;
    /// A text that declares a local for the block's body, such as a loop variable.
    bool declaresLocal = false;
};

/// The one description of a setting. The inspector, the JSON, validation and the manual all read it.
struct Field : FieldOptions {
    std::string name;
    std::string help;
    /// Empty where the label follows from the name.
    std::string translatedLabel;
    FieldKind kind = FieldKind::Number;
    Value initial;
    /// Checks text that has a syntax of its own.
    Result<> (*checkSyntax)(const std::string&) = nullptr;

    /// Sets the name, and localizes the label and help. For built-in fields only: a designer's words are not localized.
    void declare(std::string_view englishName, std::string_view englishHelp);
    /// "strokeWidth" reads "Stroke width".
    std::string label() const;
    /// These two are localized.
    std::string unitLabel() const { return localizedIn("unit", unit); }
    static std::string choiceLabel(std::string_view choice) { return localizedIn("choice", choice); }
    /// Whether the value is of the field's kind and in its range.
    Result<> check(const Value& value) const;
};

/// Converts members of type M to and from Value. `describe` completes the field.
template <class M> struct FieldTraits {
    static void describe(Field& field)
    {
        if constexpr (std::is_same_v<M, bool>)
            field.kind = FieldKind::Flag;
        else if constexpr (std::is_same_v<M, int>)
            field.kind = FieldKind::Integer;
        else if constexpr (std::is_enum_v<M>)
            field.kind = FieldKind::Choice;
        else if constexpr (std::is_same_v<M, Color>)
            field.kind = FieldKind::Color;
        else if constexpr (std::is_same_v<M, Paint>)
            field.kind = FieldKind::Paint;
        else if constexpr (std::is_same_v<M, Names>)
            field.kind = FieldKind::List;
        else if constexpr (std::is_same_v<M, std::string>)
            field.kind = field.refers != RefKind::None ? FieldKind::Reference
                         : field.yields                ? FieldKind::Expression
                         : field.isTemplate            ? FieldKind::Template
                                                       : FieldKind::Text;
    }

    static Value toValue(const M& member, const Field& field)
    {
        if constexpr (std::is_same_v<M, int>)
            return static_cast<double>(member);
        else if constexpr (std::is_enum_v<M>)
            return field.choices.at(static_cast<std::size_t>(member));
        else
            return member;
    }

    static M fromValue(const Value& value, const Field& field)
    {
        if constexpr (std::is_same_v<M, int>)
            return static_cast<int>(std::get<double>(value));
        else if constexpr (std::is_enum_v<M>)
            return static_cast<M>(indexOf(field.choices, std::get<std::string>(value)));
        else
            return std::get<M>(value);
    }
};

/// A field tied to a member of T.
template <class T> struct BoundField : Field {
    Value get(const T& owner) const { return read(owner, *this); }
    /// The value must pass `check`.
    void set(T& owner, const Value& value) const { write(owner, value, *this); }
    bool appliesTo(const T& owner) const { return !relevant || relevant(owner); }

    /// Hides the field from the inspector where it has no effect.
    BoundField onlyIf(bool (*condition)(const T&)) &&
    {
        relevant = condition;
        return std::move(*this);
    }

    std::function<Value(const T&, const Field&)> read;
    std::function<void(T&, const Value&, const Field&)> write;
    std::function<bool(const T&)> relevant;
};

template <class T> using Schema = std::vector<BoundField<T>>;

template <class T, class M>
BoundField<T> field(std::string_view name, M T::* member, std::string_view help, FieldOptions options = {})
{
    BoundField<T> bound;
    static_cast<FieldOptions&>(bound) = std::move(options);
    bound.declare(name, help);
    FieldTraits<M>::describe(bound);
    bound.read = [member](const T& owner, const Field& self) { return FieldTraits<M>::toValue(owner.*member, self); };
    bound.write = [member](T& owner, const Value& value, const Field& self) {
        owner.*member = FieldTraits<M>::fromValue(value, self);
    };
    bound.initial = bound.get(T{});
    return bound;
}

/// Null when T has no such field.
template <class T> const BoundField<T>* findField(std::string_view name)
{
    for (const BoundField<T>& candidate : T::schema())
        if (candidate.name == name)
            return &candidate;
    return nullptr;
}

} // namespace brickloop
