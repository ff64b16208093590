#pragma once

#include "gamecore/collision/Shape.h"
#include "gamecore/model/Rule.h"

namespace brickloop {

/// Starting values by name.
using Variables = std::map<std::string, double>;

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

    /// A selector is a type's name, or "#" and a tag.
    bool matches(std::string_view selector) const;

    static const Schema<SpriteType>& schema();
    bool operator==(const SpriteType&) const = default;
};

} // namespace brickloop
