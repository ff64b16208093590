#pragma once

#include "editor/import/tiled/TiledProperties.h"
#include "editor/import/tiled/TiledShapes.h"

namespace brickloop {

/// Adds a <tileset> and its images to the game.
const Tileset& addTiledTileset(ImportJob& job, const Element& source, TiledProperties& properties);

/// Adds an <image>, linked or embedded, with its transparent colour made clear. Returns its name and size.
std::pair<std::string, QSize> addTiledImage(ImportJob& job, const Element& image, const std::string& wanted);

/// The objects that give a <tile> its shape, without points and those that a property says are not solid.
std::vector<const Element*> collisionObjects(const Element& tile, const TiledProperties& properties);

/// A tileset of the game, with what only its file says.
struct TiledTileset {
    /// The tile's <tile> element, or an empty one.
    const Element& details(int number) const;

    Element source;
    std::map<int, const Element*> tiles;
    Shared<Tileset> inGame;
};

/// The tilesets of a map and its templates, each read once.
class TiledTilesets {
public:
    struct Found {
        /// Null when no tileset has the tile.
        const TiledTileset* set = nullptr;
        int number = 0;
    };

    TiledTilesets(ImportJob& job, TiledProperties& properties) : m_job(job), m_properties(properties) {}

    /// Adds every tileset that the map lists, used or not. A faulty one fails only when a tile of it is asked for.
    void addAllOf(const Element& map);
    /// `owner` is the map or template that numbers the tile. A number that leads nowhere is noted at `use`.
    Found find(const Element& owner, int gid, const Origin& use);

private:
    const TiledTileset& load(const Element& reference);

    ImportJob& m_job;
    TiledProperties& m_properties;
    /// By owner, and then by first gid.
    std::map<const Element*, std::map<int, const Element*>> m_references;
    std::map<const Element*, std::shared_ptr<TiledTileset>> m_byReference;
    std::map<QString, std::shared_ptr<TiledTileset>> m_byFile;
};

} // namespace brickloop
