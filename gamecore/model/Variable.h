#pragma once

#include "gamecore/base/Datum.h"
#include "gamecore/base/Result.h"

#include <map>

namespace brickloop {

/// A variable's declaration, or the value that overrides one.
struct Variable {
    Variable(double number = 0) : start(number) {}
    Variable(ValueType valueType, Datum value = {}) : type(valueType), start(std::move(value)) {}

    ValueType type = ValueType::Number;
    /// Blank for a sprite or a list of sprites, since there are none before play.
    Datum start;
    /// For a game variable: its value is kept from one play to the next.
    bool isSaved = false;

    /// Reads what a person types: 3, yes, any text, or a list's items with a line each. Numbers and truths may have
    /// commas between them instead.
    static Result<Variable> parse(ValueType type, std::string_view typed);
    /// The value as text that `parse` reads back.
    std::string typed() const;
    /// Whether it keeps to the limits on texts and lists.
    Result<> check() const;
    /// As another type, with as much of its value as fits. A blank one stays blank.
    Variable as(ValueType other) const
    {
        Variable changed = start == Datum() ? Variable(other) : parse(other, typed()).value_or(Variable(other));
        changed.isSaved = isSaved && itemType(other) != ValueType::Sprite;
        return changed;
    }

    bool operator==(const Variable&) const = default;
};

using Variables = std::map<std::string, Variable>;

} // namespace brickloop
