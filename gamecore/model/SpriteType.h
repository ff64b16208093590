#pragma once

#include "gamecore/collision/Shape.h"
#include "gamecore/model/Rule.h"
#include "gamecore/model/Variable.h"

namespace brickloop {

struct SpriteType {
    std::string name;
    std::string drawing;
    std::string storyboard;
    Color tint;
    Names tags;
    int depth = 0;
    Shape shape;
    Variables variables;
    std::vector<Block> behaviours;
    std::vector<Rule> rules;
    /// The type that it is based on; may be empty. See Inheritance.h.
    std::string base;
    /// Its base, that one's base and so on. Derived from `base`, and not saved.
    Names ancestors;
    /// A drawing; may be empty.
    std::string explosion;

    /// A selector is "#" and a tag, or a type's name, which means the types based on it too.
    bool matches(std::string_view selector) const;

    static const Schema<SpriteType>& schema();
    bool operator==(const SpriteType&) const = default;
};

} // namespace brickloop
