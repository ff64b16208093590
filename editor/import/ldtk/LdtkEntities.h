#pragma once

#include "editor/import/ldtk/LdtkLooks.h"

namespace brickloop {

/// The sprite types of a project, and their placements.
class LdtkEntities {
public:
    /// Adds a sprite type to the game for each entity definition, and one for the levels' fields.
    LdtkEntities(ImportJob& job, LdtkFields& fields, LdtkTilesets& tilesets, const LdtkNode& definitions);

    /// `grid` is that of the entity's layer. `ids` holds the placement ids in use in the level, and gets the new one.
    std::optional<Placement> place(const LdtkNode& entity, const Lattice& grid, std::set<int>& ids);
    /// A sprite that holds a level's fields, if the project has any.
    std::optional<Placement> placeFieldsOf(const LdtkNode& level, const Lattice& grid, std::set<int>& ids);

private:
    /// A sprite type that shows an entity with one tile and size.
    struct Look {
        EntityTile tile;
        QSize size;
        std::string type;
    };
    struct Kind {
        LdtkNode definition;
        LdtkFields::Declared fields;
        /// The variable that references look for, if the project has any.
        std::string iid;
        /// The first is the definition's own. The types of the others are based on its type.
        std::vector<Look> looks;
        /// Set if the entity uses a type that the game had already: that type's frame.
        std::optional<Rect> ownFrame;
    };

    Kind addKind(const LdtkNode& definition, bool isReferredTo);
    std::string addType(SpriteType type, const LdtkNode& definition, const EntityTile& tile, QSize size);
    const Look& lookOf(Kind& kind, const LdtkNode& entity, QSize size);

    ImportJob& m_job;
    LdtkFields& m_fields;
    LdtkTilesets& m_tilesets;
    /// By uid.
    std::map<int, Kind> m_kinds;
    LdtkFields::Declared m_levelFields;
    std::string m_levelType;
};

} // namespace brickloop
