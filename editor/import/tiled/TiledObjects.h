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
    struct ResolvedObject {
        Element object;
        std::optional<TiledTilesets::Found> tile;
        QString className;
        /// The properties that the object and its template set, and the defaults of its tile and class.
        PropertyMap own;
        PropertyMap defaults;
    };
    /// The sprite type for an object, and its box before rotation, measured from the point that it turns about.
    struct Form {
        SpriteType type;
        Rect box;
        Vec2 flip{1, 1};
    };

    ResolvedObject resolve(const Element& object);
    /// Whether it is a shape, and stands for no type that the game had.
    bool isBareShape(const ResolvedObject& resolved) const;
    /// Whether the game had a type of that name with rules or behaviours, which may move or remove its sprites.
    bool hasOwnLogic(const std::string& type) const;
    /// The collision outlines of a tile object, in its layer's coordinates.
    std::vector<Outline> outlinesOf(const ResolvedObject& resolved, const Form& form) const;
    Form tileForm(const ResolvedObject& resolved, Color tint);
    Form textForm(const Element& object, const Element& text);
    Form shapeForm(const Element& object);
    /// A route with a class or properties also becomes a sprite, of this form. Nothing for a plain route.
    std::optional<Form> routeForm(const ResolvedObject& resolved);
    Placement placeForm(const ResolvedObject& resolved, Form form, bool isSolid, bool isRoute);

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
