#pragma once

#include "editor/import/tiled/TiledFile.h"

namespace brickloop {

struct TiledProperty {
    Variable value;
    Origin origin;
};

/// By name. The members of a class are joined to its name with "_".
using PropertyMap = std::map<QString, TiledProperty>;

/// Reads custom properties, with the classes and enums of the project that the job's file belongs to.
class TiledProperties {
public:
    explicit TiledProperties(ImportJob& job);

    PropertyMap defaultsOf(const QString& className) const;
    /// Without the defaults of its class.
    PropertyMap setOn(const Element& owner) const;
    PropertyMap allOf(const Element& owner) const;

    /// Under names that a variable can have. A name has one type throughout a game, so a value is converted to that
    /// type where nothing is lost, and gets another name otherwise.
    Variables variables(const PropertyMap& properties, RefKind kind = RefKind::SpriteValue);
    /// From now on, a property that refers to the object gives the name. `properties` are those that do; where one of
    /// them refers to no object, it gives an empty text.
    void nameRoute(int object, const std::string& name, const std::set<QString>& properties);

private:
    void readProject(const QString& path, const Json& project);
    void readObjectTypes(const QString& path);
    void add(const Element* list, const QString& className, const QString& prefix, PropertyMap& all, int& budget) const;
    std::optional<Variable> valueOf(const Element& property, const QString& customType) const;

    struct Enum {
        QStringList values;
        bool isFlags = false;
    };

    ImportJob& m_job;
    /// Each holds the members as <property> elements.
    std::map<QString, Element> m_classes;
    std::map<QString, Enum> m_enums;
    std::map<double, std::string> m_routeNames;
    std::set<QString> m_routeProperties;
    std::map<RefKind, std::map<std::string, ValueType>> m_types;
};

/// What properties such as "solid", "collides" and "oneWay" say, or a class that is called so. They are taken out.
std::optional<Tile::Collision> takeCollision(PropertyMap& properties, const QString& className = {});

} // namespace brickloop
