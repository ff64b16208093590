#pragma once

#include "editor/import/tiled/SolidShapes.h"
#include "editor/import/tiled/TiledRoutes.h"
#include "editor/import/tiled/TiledTypes.h"

namespace brickloop {

/// Turns the objects of a map into placements and routes, and makes their sprite types.
class TiledObjects {
public:
    /// In the layer's coordinates.
    struct Placed {
        /// In the order of drawing. Each has its object's id, which may be 0 or repeated.
        std::vector<Placement> sprites;
        std::vector<SolidShape> solids;
        std::vector<Route> routes;
    };

    TiledObjects(ImportJob& job, const Element& map, TiledTilesets& tilesets, TiledProperties& properties);

    /// Call it for every layer before placing any. Here and below, `collision` is what the layer and its groups say.
    void findRoutes(const Element& layer, std::optional<Tile::Collision> collision);
    Placed place(const Element& layer, Color tint, std::optional<Tile::Collision> collision);
    /// The id of the object where the player seems to begin, or 0.
    int startId() const { return m_startId; }

private:
    /// An object with what its template, its tile and its class add.
    struct Whole {
        Element object;
        std::optional<TiledTilesets::Found> tile;
        QString className;
        /// What the object and its template set, and what it has otherwise.
        PropertyMap own;
        PropertyMap defaults;
    };
    /// Before its rotation, and from the point that it turns about.
    struct Form {
        SpriteType type;
        Rect box;
        Vec2 flip{1, 1};
    };

    Whole complete(const Element& object);
    /// Whether it is a shape, and stands for no type that the game had.
    bool isBareShape(const Whole& whole) const;
    /// Whether the game had a type of that name with rules or behaviours, which may move or remove its sprites.
    bool acts(const std::string& type) const;
    /// Of a tile object, where it lies.
    std::vector<Outline> outlinesOf(const Whole& whole, const Form& form) const;
    Form tileForm(const Whole& whole, Color tint);
    Form textForm(const Element& object, const Element& text);
    Form shapeForm(const Element& object);
    /// Of the sprite that a route with a class or properties stands for too. Nothing for a mere route.
    std::optional<Form> routeForm(const Whole& whole);
    Placement placeForm(const Whole& whole, Form form, bool isSolid, bool isRoute);

    ImportJob& m_job;
    const Element& m_map;
    TiledTilesets& m_tilesets;
    TiledProperties& m_properties;
    TileTypes m_tileTypes;
    TiledRoutes m_routes{m_map, m_properties};
    const Names m_typesBefore;
    std::map<QString, Element> m_templates;
    int m_startId = 0;
};

} // namespace brickloop
