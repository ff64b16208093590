#include "gamecore/base/RefKind.h"

#include "gamecore/base/Localized.h"

namespace brickloop {

namespace {

struct Nouns {
    const char* one = "";
    const char* many = "";
};

Nouns nounsOf(RefKind kind)
{
    switch (kind) {
    case RefKind::None:
    case RefKind::Local: return {translatable("name"), translatable("names")};
    case RefKind::Game: return {translatable("game"), translatable("games")};
    case RefKind::Input: return {translatable("input"), translatable("inputs")};
    case RefKind::Image: return {translatable("image"), translatable("images")};
    case RefKind::Sound: return {translatable("sound"), translatable("sounds")};
    case RefKind::Font: return {translatable("font"), translatable("fonts")};
    case RefKind::Drawing: return {translatable("drawing"), translatable("drawings")};
    case RefKind::Tileset: return {translatable("tileset"), translatable("tilesets")};
    case RefKind::CustomAction: return {translatable("custom action"), translatable("custom actions")};
    case RefKind::CustomBehaviour: return {translatable("custom behaviour"), translatable("custom behaviours")};
    case RefKind::Type: return {translatable("sprite type"), translatable("sprite types")};
    case RefKind::Level: return {translatable("level"), translatable("levels")};
    case RefKind::Replay: return {translatable("replay"), translatable("replays")};
    case RefKind::Tag: return {translatable("tag"), translatable("tags")};
    case RefKind::Selector: return {translatable("sprite type or tag"), translatable("sprite types or tags")};
    case RefKind::Storyboard: return {translatable("storyboard"), translatable("storyboards")};
    case RefKind::Terrain: return {translatable("terrain"), translatable("terrains")};
    case RefKind::Layer: return {translatable("tile layer"), translatable("tile layers")};
    case RefKind::Route: return {translatable("route"), translatable("routes")};
    case RefKind::Key: return {translatable("key"), translatable("keys")};
    case RefKind::Side: return {translatable("side"), translatable("sides")};
    case RefKind::GameVariable: return {translatable("game variable"), translatable("game variables")};
    case RefKind::SpriteValue: return {translatable("sprite variable"), translatable("sprite variables")};
    case RefKind::Timer: return {translatable("timer"), translatable("timers")};
    case RefKind::Message: return {translatable("message"), translatable("messages")};
    case RefKind::Tween: return {translatable("tween"), translatable("tweens")};
    }
    return {};
}

} // namespace

std::string_view englishNoun(RefKind kind)
{
    return nounsOf(kind).one;
}

std::string noun(RefKind kind)
{
    return localized(nounsOf(kind).one);
}

std::string pluralNoun(RefKind kind)
{
    return localized(nounsOf(kind).many);
}

} // namespace brickloop
