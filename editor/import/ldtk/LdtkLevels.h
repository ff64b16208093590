#pragma once

#include "editor/import/common/SharedHuds.h"
#include "editor/import/ldtk/LdtkEntities.h"

namespace brickloop {

/// Reads the levels of one project.
class LdtkLevels {
public:
    /// Adds the tilesets and sprite types that the project defines to the game.
    LdtkLevels(ImportJob& job, const LdtkNode& project);

    /// Layers with parallax are anchored as if the view had no size.
    Level read(const LdtkNode& source);

private:
    /// A layer instance, with its definition.
    struct Instance {
        LdtkNode node;
        LdtkNode definition;
        Lattice grid;
    };

    std::vector<Layer> readArt(const Instance& from);
    std::optional<Layer> readValues(const Instance& from);
    Layer readEntities(const Instance& from, std::set<int>& ids);
    std::optional<Layer> readBackground(const LdtkNode& source, const Level& level);
    /// Gives the layer what its instance says of opacity, offset and parallax, and adds it in front.
    void addLayer(Level& level, Layer layer, const Instance& from, const std::string& name);
    void setRow(TileGrid& cells, Cell first, std::span<const TileRef> tiles);

    ImportJob& m_job;
    LdtkNode m_project;
    LdtkFields m_fields;
    LdtkTilesets m_tilesets;
    LdtkEntities m_entities;
    SharedHuds m_huds{m_job.game};
    /// By uid.
    std::map<int, LdtkNode> m_layers;
    /// How many more chunks of tiles the game has room for.
    std::size_t m_chunksLeft = limits::tileChunks;
    int m_placements = 0;
};

} // namespace brickloop
