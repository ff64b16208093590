#pragma once

#include <string>

namespace brickloop {

/// What a name in a game can refer to.
enum class RefKind {
    None,
    Game,
    // Items, which model/ItemKinds.h lists.
    Input,
    Image,
    Sound,
    Font,
    Drawing,
    Tileset,
    CustomAction,
    CustomBehaviour,
    Type,
    Level,
    Replay,
    // Other names.
    Tag,
    Selector, ///< a type, or "#" and a tag
    Storyboard,
    Terrain,
    Layer, ///< a tile layer
    Route,
    Key,
    Side,
    GameVariable,
    SpriteValue, ///< a sprite variable, or a built-in property such as x
    Local,       ///< a parameter or a loop variable
    Timer,
    Message,
    Tween,
};

/// "sprite type", "game variable"... In English, as import records store it.
std::string_view englishNoun(RefKind kind);
/// These two are localized.
std::string noun(RefKind kind);
std::string pluralNoun(RefKind kind);

/// Whether such names have no declaration, and exist by being used.
constexpr bool isDeclaredByUse(RefKind kind)
{
    return kind == RefKind::Timer || kind == RefKind::Message || kind == RefKind::Tween || kind == RefKind::Local;
}

} // namespace brickloop
