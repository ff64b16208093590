#include "editor/import/tiled/TiledFile.h"

#include "gamecore/paint/QtTypes.h"

#include <QFileInfo>

namespace brickloop {

namespace {

QString scalarText(const Json& json)
{
    if (json.is_boolean())
        return json == true ? "1" : "0";
    return json.is_null() ? QString() : toQt(json.is_string() ? json.get<std::string>() : json.dump());
}

class TiledConverter {
public:
    TiledConverter(const ImportJob& job, const QString& path) : m_job(job), m_origin{path} {}

    Element convert(const QString& name, const Json& json) const
    {
        m_job.checkCancelled();
        if (!json.is_object())
            m_origin.fail(localized("Expected a {} in {{ }}.", fromQt(name)));
        Element element{name, m_origin};
        for (const auto& member : json.items())
            if (member.value().is_primitive() && member.key() != "data")
                element.attributes[toQt(member.key())] = scalarText(member.value());
        for (const auto& member : json.items())
            addMember(element, toQt(member.key()), member.value());
        if (json.contains("tileproperties"))
            addTileProperties(element, json["tileproperties"]);
        return element;
    }

private:
    void addMember(Element& element, const QString& key, const Json& value) const
    {
        static const std::map<QString, QString> lists{{"tilesets", "tileset"},
                                                      {"objects", "object"},
                                                      {"tiles", "tile"},
                                                      {"colors", "wangcolor"},
                                                      {"edgecolors", "wangedgecolor"},
                                                      {"cornercolors", "wangcornercolor"},
                                                      {"wangtiles", "wangtile"},
                                                      {"propertyTypes", "propertytype"},
                                                      {"objecttypes", "objecttype"}};
        /// These have an element of their own round them.
        static const std::map<QString, std::pair<QString, QString>> wrapped{{"wangsets", {"wangsets", "wangset"}},
                                                                            {"terrains", {"terraintypes", "terrain"}},
                                                                            {"animation", {"animation", "frame"}}};
        static const QStringList single{"tileoffset", "objectgroup", "text", "tileset", "object", "transformations"};
        std::vector<Element>& children = element.children;
        if (const auto list = lists.find(key); list != lists.end()) {
            for (const auto& item : value.items()) {
                children.push_back(convert(list->second, item.value()));
                // Before Tiled 1.2, tiles were an object with their ids as keys.
                if (value.is_object())
                    children.back().attributes["id"] = toQt(item.key());
            }
        } else if (const auto names = wrapped.find(key); names != wrapped.end()) {
            children.push_back({names->second.first, m_origin});
            for (const Json& item : value)
                children.back().children.push_back(convert(names->second.second, item));
        } else if (key == "layers") {
            for (const Json& layer : value) {
                const QString kind = layer.contains("type") ? scalarText(layer["type"]) : "layer";
                if (!QStringList{"layer", "tilelayer", "objectgroup", "imagelayer", "group"}.contains(kind))
                    m_origin.fail(localized("A layer has the unknown type “{}”.", fromQt(kind)));
                children.push_back(convert(kind == "tilelayer" ? "layer" : kind, layer));
                children.back().attributes.erase("type");
            }
        } else if (single.contains(key) && value.is_object()) {
            children.push_back(convert(key, value));
        } else if (key == "text" || (key == "data" && element.name == "chunk")) {
            children.push_back(characters(value));
        } else if (key == "data" || key == "chunks") {
            children.push_back(tileData(element, key, value));
        } else {
            addDetail(element, key, value);
        }
    }

    void addDetail(Element& element, const QString& key, const Json& value) const
    {
        std::vector<Element>& children = element.children;
        if (key == "properties" || key == "members") {
            children.push_back(properties(value));
        } else if (key == "values") {
            for (const Json& each : value)
                children.push_back({"value", m_origin, {}, {characters(each)}});
        } else if ((key == "wangid" || key == "terrain") && value.is_array()) {
            element.attributes[key] = characters(value).characters;
        } else if (key == "image") {
            children.push_back({key,
                                m_origin,
                                {{"source", scalarText(value)},
                                 {"trans", element.text("transparentcolor")},
                                 {"width", element.text("imagewidth")}}});
        } else if (key == "polygon" || key == "polyline") {
            QStringList points;
            for (const Json& each : value) {
                const Element point = convert("point", each);
                points.append(point.text("x") + ',' + point.text("y"));
            }
            children.push_back({key, m_origin, {{"points", points.join(' ')}}});
        } else if ((key == "ellipse" || key == "point" || key == "capsule") && value == true) {
            children.push_back({key, m_origin});
        }
    }

    /// A list of numbers becomes CSV.
    static Element characters(const Json& value)
    {
        return {.characters = value.is_array() ? toQt(value.dump()).mid(1).chopped(1) : scalarText(value)};
    }

    Element tileData(const Element& layer, const QString& key, const Json& value) const
    {
        Element data{"data",
                     m_origin,
                     {{"encoding", layer.text("encoding", "csv")}, {"compression", layer.text("compression")}}};
        if (key == "data")
            data.children.push_back(characters(value));
        else
            for (const Json& chunk : value)
                data.children.push_back(convert("chunk", chunk));
        return data;
    }

    /// A list of named values; or an object, as in old files and in the value of a class.
    Element properties(const Json& json) const
    {
        Element list{"properties", m_origin};
        for (const auto& item : json.items()) {
            Element property = json.is_object() ? Element{"property", m_origin, {{"name", toQt(item.key())}}}
                                                : convert("property", item.value());
            setValue(property, json.is_object() ? item.value() : item.value().value("value", Json()));
            list.children.push_back(std::move(property));
        }
        return list;
    }

    void setValue(Element& property, const Json& value) const
    {
        property.attributes.try_emplace("type", value.is_boolean()  ? "bool"
                                                : value.is_number() ? "float"
                                                : value.is_array()  ? "list"
                                                : value.is_object() ? "class"
                                                                    : "string");
        if (value.is_object()) {
            property.children.push_back(properties(value));
        } else if (value.is_array()) {
            for (const Json& each : value) {
                Element item = each.is_object() ? convert("item", each) : Element{"item", m_origin};
                setValue(item, each.is_object() ? each.value("value", Json()) : each);
                property.children.push_back(std::move(item));
            }
        } else {
            property.attributes["value"] = scalarText(value);
        }
    }

    /// Before Tiled 1.2, the properties of tiles stood apart, by id.
    void addTileProperties(Element& tileset, const Json& byId) const
    {
        std::map<QString, std::size_t> tiles;
        for (std::size_t index = 0; index < tileset.children.size(); ++index)
            if (tileset.children[index].name == "tile")
                tiles[tileset.children[index].text("id")] = index;
        for (const auto& item : byId.items()) {
            const auto [tile, isNew] = tiles.try_emplace(toQt(item.key()), tileset.children.size());
            if (isNew)
                tileset.children.push_back({"tile", m_origin, {{"id", tile->first}}});
            tileset.children[tile->second].children.push_back(properties(item.value()));
        }
    }

    const ImportJob& m_job;
    Origin m_origin;
};

} // namespace

Element tiledElements(const ImportJob& job, const Json& json, const QString& path, const QString& rootName)
{
    return TiledConverter(job, path).convert(rootName, json);
}

Element readTiledFile(const ImportJob& job, const QString& path, const QString& rootName)
{
    if (QStringList{"json", "tsj", "tj"}.contains(QFileInfo(path).suffix().toLower()))
        return tiledElements(job, readJson(path), path, rootName);
    Element root = readXml(job, path);
    if (root.name != rootName)
        root.origin.fail(localized("This is not a Tiled {}.", fromQt(rootName)));
    return root;
}

QString tiledClass(const Element& element)
{
    const bool hasType = element.name == "object" || element.name == "tile";
    return element.text("class").isEmpty() && hasType ? element.text("type") : element.text("class");
}

std::optional<Color> tiledColor(const Element& element, const QString& attribute)
{
    const QString text = element.text(attribute).trimmed();
    if (text.isEmpty())
        return std::nullopt;
    const QColor color = QColor::fromString(text.startsWith('#') ? text : '#' + text);
    if (!color.isValid())
        element.origin.fail(localized("“{}” is no colour.", fromQt(text)));
    return fromQt(color);
}

} // namespace brickloop
