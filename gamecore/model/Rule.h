#pragma once

#include "gamecore/base/Field.h"

#include <map>

namespace brickloop {

/// One use of a trigger, an action or a behaviour from the catalog.
struct Block {
    std::string kind;
    /// Only those that differ from the default.
    std::map<std::string, Value> arguments;

    const Value& get(const Field& field) const;
    void set(const Field& field, const Value& value);
    /// The argument when it is text and set, else nothing.
    std::string text(const std::string& name) const;

    bool operator==(const Block&) const = default;
};

struct Rule {
    /// For a rule of the game or a level: the sprites that it applies to, each as `self`. May be empty.
    std::string subject;
    Block trigger;
    std::string condition;
    std::vector<Block> actions;
    bool enabled = true;
    std::string note;

    static const Schema<Rule>& schema();
    bool operator==(const Rule&) const = default;
};

} // namespace brickloop
