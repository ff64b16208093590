#pragma once

#include "editor/import/tiled/Tileset.h"

namespace brickloop {

/// Turns the objects of a map into placements, and makes their sprite types.
class TiledObjects {
public:
    TiledObjects(ImportJob& job, const Element& map, Tilesets& tilesets) : m_job(job), m_map(map), m_tilesets(tilesets)
    {
    }

    /// In the order of drawing and in the layer's coordinates. Each has its object's id, which may be 0 or repeated.
    std::vector<Placement> place(const Element& layer, Color tint);

private:
    /// An object with what its template adds.
    struct Whole {
        Element object;
        /// The map or template that its tile's number refers to.
        const Element* numbering = nullptr;
        Variables variables;
    };
    /// Before its rotation, and from the point that it turns about.
    struct Form {
        SpriteType type;
        Rect box;
        Vec2 flip{1, 1};
    };

    Whole complete(const Element& object);
    std::optional<Form> tileForm(const Whole& whole, Color tint);
    Form textForm(const Element& object, const Element& text);
    Form shapeForm(const Element& object);
    Placement placeForm(const Whole& whole, Form form);

    ImportJob& m_job;
    const Element& m_map;
    Tilesets& m_tilesets;
    std::map<QString, Element> m_templates;
};

} // namespace brickloop
