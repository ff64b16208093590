#pragma once

#include <string_view>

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
    Local,       ///< a parameter, or what a loop calls its item
    Timer,
    Message,
    Tween,
};

/// "sprite type", "game variable"...
constexpr std::string_view noun(RefKind kind)
{
    switch (kind) {
    case RefKind::None:
    case RefKind::Local: return "name";
    case RefKind::Game: return "game";
    case RefKind::Input: return "input";
    case RefKind::Image: return "image";
    case RefKind::Sound: return "sound";
    case RefKind::Font: return "font";
    case RefKind::Drawing: return "drawing";
    case RefKind::Tileset: return "tileset";
    case RefKind::CustomAction: return "custom action";
    case RefKind::CustomBehaviour: return "custom behaviour";
    case RefKind::Type: return "sprite type";
    case RefKind::Level: return "level";
    case RefKind::Replay: return "replay";
    case RefKind::Tag: return "tag";
    case RefKind::Selector: return "sprite type or tag";
    case RefKind::Storyboard: return "storyboard";
    case RefKind::Terrain: return "terrain";
    case RefKind::Layer: return "tile layer";
    case RefKind::Route: return "route";
    case RefKind::Key: return "key";
    case RefKind::Side: return "side";
    case RefKind::GameVariable: return "game variable";
    case RefKind::SpriteValue: return "sprite variable";
    case RefKind::Timer: return "timer";
    case RefKind::Message: return "message";
    case RefKind::Tween: return "tween";
    }
    return {};
}

/// Whether such names have no declaration, and exist by being used.
constexpr bool isDeclaredByUse(RefKind kind)
{
    return kind == RefKind::Timer || kind == RefKind::Message || kind == RefKind::Tween || kind == RefKind::Local;
}

} // namespace brickloop
