#pragma once

#include "gamecore/base/Color.h"
#include "gamecore/base/Text.h"

#include <variant>

namespace brickloop {

/// Which sprites an action or a behaviour means.
struct Target {
    enum class Who { None, Self, Other, Creator, Every, Nearest };

    Who who = Who::None;
    /// The rest applies to Every and Nearest. A type's name, or "#" and a tag.
    std::string selector;
    /// Greatest distance from `self`, centre to centre; 0 is any.
    double within = 0;
    /// A condition on the candidate, `it`; may be empty.
    std::string filter;

    bool searches() const { return who == Who::Every || who == Who::Nearest; }
    bool operator==(const Target&) const = default;
};

/// What any field can hold. Choices, references, expressions and path data are text.
using Value = std::variant<bool, double, std::string, Color, Paint, Names, Target>;

/// The types of the expression language.
enum class ValueType { Number, Truth, Text, Sprite };

/// What a name in a game can refer to.
enum class RefKind {
    None,
    Type,
    Tag,
    Selector, ///< a type, or "#" and a tag
    Drawing,
    Storyboard,
    Image,
    Sound,
    Level,
    Input,
    Key,
    GameVariable,
    SpriteValue, ///< a sprite variable, or a built-in property such as x
    Timer,
    Message,
};

/// "sprite type", "game variable"...
std::string_view noun(RefKind kind);

} // namespace brickloop
