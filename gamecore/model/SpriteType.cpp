#include "gamecore/model/SpriteType.h"

namespace brickloop {

bool SpriteType::matches(std::string_view selector) const
{
    return selector.starts_with('#') ? contains(tags, selector.substr(1))
                                     : name == selector || contains(ancestors, selector);
}

const Schema<SpriteType>& SpriteType::schema()
{
    static const Schema<SpriteType> fields{
        field("name", &SpriteType::name, "What the palette and rules call it."),
        field("drawing", &SpriteType::drawing, "How it looks.", {.refers = RefKind::Drawing, .optional = true}),
        field("storyboard", &SpriteType::storyboard,
              "A storyboard of its drawing that plays from the moment it is created.",
              {.refers = RefKind::Storyboard, .optional = true}),
        field("explosion", &SpriteType::explosion, "A drawing that plays as an effect when it is destroyed.",
              {.refers = RefKind::Drawing, .optional = true})
            .onlyIf([](const SpriteType& type) { return !type.explosion.empty(); }),
        field("tint", &SpriteType::tint, "Colours the tinted parts of its drawing and of its effects."),
        field("tags", &SpriteType::tags, "Groups that it belongs to. Rules write a tag as #brick.",
              {.refers = RefKind::Tag}),
        field("depth", &SpriteType::depth, "Within a layer, higher numbers are drawn in front.",
              {.min = -1000, .max = 1000}),
        field("base", &SpriteType::base,
              "A type whose behaviours and rules it has too, and whose values it follows until they are changed here.",
              {.refers = RefKind::Type, .optional = true}),
    };
    return fields;
}

} // namespace brickloop
