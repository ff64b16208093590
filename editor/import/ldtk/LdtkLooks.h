#pragma once

#include "editor/import/ldtk/LdtkTilesets.h"

namespace brickloop {

/// The part of a tileset's image that an entity shows. With no source, it shows its colour.
struct EntityTile {
    const LdtkTilesets::Source* source = nullptr;
    QRect area;

    bool operator==(const EntityTile&) const = default;
};

/// Reads a tileset rectangle, of any version. It has no source if the tileset has no image here.
EntityTile readEntityTile(const LdtkTilesets& tilesets, const LdtkNode& rectangle);
/// The tile that an entity's definition gives.
EntityTile usualEntityTile(const LdtkTilesets& tilesets, const LdtkNode& definition);

/// Whether an entity of another size looks like its drawing, scaled.
bool looksScaled(const LdtkNode& definition, QSize usual, QSize size);

/// An entity as LDtk shows it at that size. Adds the image that it needs to the game.
Drawing drawEntity(ImportJob& job, LdtkTilesets& tilesets, const LdtkNode& definition, const std::string& name,
                   const EntityTile& tile, QSize size);

} // namespace brickloop
