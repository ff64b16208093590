#include "editor/import/common/Format.h"
#include "editor/import/tiled/TiledMap.h"
#include "editor/import/tiled/TiledTilesets.h"
#include "gamecore/paint/QtTypes.h"

namespace brickloop {

namespace {

bool isInXml(const ImportSource& source)
{
    return source.isXml() || QStringList{"tmx", "tsx", "tx"}.contains(source.suffix);
}

/// "map", "tileset" or "template", if it is a file of Tiled's.
QString rootNameOf(ImportSource& source)
{
    if (isInXml(source))
        return source.xml().name;
    const Json& json = source.json();
    return json.contains("layers")      ? "map"
           : json.contains("tilewidth") ? "tileset"
           : json.contains("object")    ? "template"
                                        : "";
}

/// A template is claimed only to say that it comes in with a map.
bool isTiledFile(ImportSource& source)
{
    if (source.isJson() || source.isXml())
        return QStringList{"map", "tileset", "template"}.contains(rootNameOf(source));
    return source.suffix == "tx" || source.suffix == "tj";
}

/// The files of a map's tilesets. Each gets an import record of its own, so that all maps that use it share it.
QStringList externalTilesets(ImportSource& source)
{
    if (rootNameOf(source) != "map")
        return {};
    QStringList files;
    if (isInXml(source)) {
        for (const Element* tileset : source.xml().all("tileset"))
            files.append(tileset->text("source"));
    } else if (source.json().contains("tilesets")) {
        for (const Json& tileset : source.json()["tilesets"])
            if (tileset.contains("source") && tileset["source"].is_string())
                files.append(toQt(tileset["source"].get<std::string>()));
    }
    files.resize(std::min<qsizetype>(files.size(), limits::namesOfAKind));
    for (QString& file : files)
        file = findLinked(source.job.path, file);
    files.removeAll(QString());
    files.removeDuplicates();
    return files;
}

void importTileset(ImportJob& job, const Element& source)
{
    TiledProperties properties(job);
    const Tileset& tileset = addTiledTileset(job, source, properties);
    const std::string tiles = counted(tileset.numbers().size(), Countable::Tile);
    job.finish(tileset.terrains.empty() ? localized("Added the tileset “{}”, with {}.", tileset.name, tiles)
                                        : localized("Added the tileset “{}”, with {} and {}.", tileset.name, tiles,
                                                    counted(tileset.terrains.size(), Countable::Terrain)));
}

void importTiledFile(ImportSource& source)
{
    ImportJob& job = source.job;
    const QString kind = rootNameOf(source);
    if (kind == "template")
        Origin{job.path}.fail(localized("This is a template. Import a map that uses it."));
    if (kind != "tileset" && (kind != "map" || job.isLinked))
        Origin{job.path}.fail(localized("This is neither a Tiled map nor a tileset."));
    const auto import = kind == "map" ? importTiledMap : importTileset;
    if (isInXml(source))
        import(job, source.xml());
    else
        import(job, tiledElements(job, source.json(), job.path, kind));
}

const ImportFormatRegistration tiledFormat({
    .title = translatable("Tiled maps and tilesets"),
    .suffixes = {"tmx", "tmj", "tsx", "tsj", "json"},
    .import = importTiledFile,
    .recognizes = isTiledFile,
    .linkedFiles = externalTilesets,
});

} // namespace

} // namespace brickloop
