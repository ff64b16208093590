#include "editor/import/tiled/TiledFormat.h"

#include "editor/import/tiled/TiledFile.h"
#include "editor/import/tiled/TiledMap.h"

namespace brickloop {

namespace {

bool isPartOfAMap(ImportSource& source)
{
    if (source.isJson() || source.suffix == "tmj")
        return source.json().contains("tilewidth") && !source.json().contains("layers");
    if (source.isXml())
        return source.xml().name == "tileset" || source.xml().name == "template";
    return QStringList{"tsx", "tsj", "tx", "tj"}.contains(source.suffix);
}

bool isTiledFile(ImportSource& source)
{
    return (source.isJson() && source.json().contains("layers")) || (source.isXml() && source.xml().name == "map") ||
           isPartOfAMap(source);
}

void importTiledFile(ImportSource& source)
{
    ImportJob& job = source.job;
    if (isPartOfAMap(source))
        Origin{job.path}.fail("This is a tileset or a template. Import a map that uses it.");
    if (source.isXml() || source.suffix == "tmx")
        importTiledMap(job, source.xml());
    else if (source.json().contains("layers"))
        importTiledMap(job, tiledElements(job, source.json(), job.path, "map"));
    else
        Origin{job.path}.fail("This is not a Tiled map.");
}

} // namespace

ImportFormat tiledFormat()
{
    return {"Tiled maps", {"tmx", "tmj", "json"}, importTiledFile, isTiledFile};
}

} // namespace brickloop
