#include "editor/import/common/Counted.h"

#include "gamecore/base/Localized.h"

namespace brickloop {

std::string counted(std::size_t count, Countable what)
{
    const auto either = [count](const char* one, const char* many) {
        return fmt::format(fmt::runtime(localized(count == 1 ? one : many)), count);
    };
    switch (what) {
    case Countable::Tile: return either(translatable("{} tile"), translatable("{} tiles"));
    case Countable::Tileset: return either(translatable("{} tileset"), translatable("{} tilesets"));
    case Countable::Terrain: return either(translatable("{} terrain"), translatable("{} terrains"));
    case Countable::Level: return either(translatable("{} level"), translatable("{} levels"));
    case Countable::Route: return either(translatable("{} route"), translatable("{} routes"));
    case Countable::Sprite: return either(translatable("{} sprite"), translatable("{} sprites"));
    case Countable::SpriteType: return either(translatable("{} sprite type"), translatable("{} sprite types"));
    case Countable::Storyboard: return either(translatable("{} storyboard"), translatable("{} storyboards"));
    case Countable::Frame: return either(translatable("{} frame"), translatable("{} frames"));
    case Countable::Box: return either(translatable("{} box"), translatable("{} boxes"));
    case Countable::Goal: return either(translatable("{} goal"), translatable("{} goals"));
    }
    return {};
}

} // namespace brickloop
