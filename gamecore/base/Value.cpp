#include "gamecore/base/Value.h"

namespace brickloop {

std::string_view noun(RefKind kind)
{
    switch (kind) {
    case RefKind::None: return "name";
    case RefKind::Type: return "sprite type";
    case RefKind::Tag: return "tag";
    case RefKind::Selector: return "sprite type or tag";
    case RefKind::Drawing: return "drawing";
    case RefKind::Storyboard: return "storyboard";
    case RefKind::Image: return "image";
    case RefKind::Sound: return "sound";
    case RefKind::Level: return "level";
    case RefKind::Input: return "input";
    case RefKind::Key: return "key";
    case RefKind::GameVariable: return "game variable";
    case RefKind::SpriteValue: return "sprite variable";
    case RefKind::Timer: return "timer";
    case RefKind::Message: return "message";
    }
    return {};
}

} // namespace brickloop
