#pragma once

#include "editor/import/tiled/TiledProperties.h"

namespace brickloop {

/// Decides which objects of a map are routes, and names them. Properties may name an object that comes later, so all
/// are offered before any is placed.
class TiledRoutes {
public:
    TiledRoutes(const Element& map, TiledProperties& properties);

    /// `resolved` is the object with its template. `isWall` holds for one that would be cut into solid tiles.
    void offer(const Element& object, const Element& resolved, const QString& className, bool isWall);

    bool isRoute(const Element& object) const { return m_names.contains(&object); }
    /// In its layer's coordinates.
    Route routeOf(const Element& object, const Element& resolved) const;
    /// Whether a class says no more than that its objects are routes.
    static bool isRouteClass(const QString& className);

private:
    void collectReferences(const Element& element, const QString& property);

    TiledProperties& m_properties;
    /// By object id: the names of the properties that refer to it.
    std::map<int, std::set<QString>> m_references;
    std::map<const Element*, std::string> m_names;
    std::set<std::string> m_taken;
};

} // namespace brickloop
