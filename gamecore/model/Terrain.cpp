#include "gamecore/model/Terrain.h"

#include <bit>

namespace brickloop {

Joins Terrain::relevantJoins(Joins all) const
{
    const auto edges = static_cast<Joins>(all & joins::edges);
    switch (kind) {
    case Kind::Edges: return edges;
    case Kind::Corners: return all & joins::corners;
    case Kind::Blob: break;
    }
    return edges | (all & std::rotl(edges, 1) & std::rotr(edges, 1));
}

const Schema<Terrain>& Terrain::schema()
{
    static const Schema<Terrain> fields{
        field("name", &Terrain::name, "What the palette and rules call it."),
        field("kind", &Terrain::kind,
              "A blob fills cells, with up to 47 tiles. Edges make roads and pipes. Corners blend grounds into each "
              "other.",
              {.choices = {"blob", "edges", "corners"}}),
        field("flipsAcross", &Terrain::flipsAcross, "Where a tile is missing, another may be mirrored sideways."),
        field("flipsDown", &Terrain::flipsDown, "Where a tile is missing, another may be mirrored up and down."),
        field("turns", &Terrain::turns, "Where a tile is missing, another may be turned."),
    };
    return fields;
}

} // namespace brickloop
