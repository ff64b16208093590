#include "editor/import/Import.h"

#include "editor/import/Aerial.h"
#include "editor/import/BrickSet.h"
#include "editor/import/art/Pictures.h"
#include "editor/import/art/Sheets.h"
#include "editor/import/tiled/TiledFile.h"
#include "editor/import/tiled/TiledMap.h"
#include "editor/import/xaml/Xaml.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/storage/Files.h"
#include "gamecore/storage/Media.h"

#include <QFileInfo>
#include <QMimeDatabase>

namespace brickloop {

namespace {

void importSound(ImportJob& job)
{
    std::string content = orFault(readFile(job.path));
    std::string extension = fromQt(QFileInfo(job.path).suffix());
    if (!decodeSound(content)) {
        content = encodeWav(Origin{job.path}.need(decodeSurroundSound(content)));
        extension = "wav";
        job.note("Its channels were mixed down to two.");
    }
    job.imported.sound = unusedNameIn(job.game.sounds, job.name);
    job.game.sounds.push_back({job.imported.sound, AssetFile::fromContent(job.name, extension, std::move(content))});
    job.finish(fmt::format("Added the sound “{}”.", job.imported.sound));
}

void importLevels(ImportJob& job)
{
    const Origin origin{job.path};
    BrickSet set = origin.need(parseBrickSet(orFault(readFile(job.path, limits::textBytes))));
    set.name = fromQt(QFileInfo(job.path).fileName());
    job.noteLevel(static_cast<int>(job.game.levels.size()));
    if (const Result<> added = addBrickSet(job.game, set, job.imported.notes); !added)
        origin.fail(added.error());
}

void importJson(ImportJob& job)
{
    const Json json = readJson(job.path);
    if (isSheet(json))
        importSheet(job, json);
    else if (json.contains("layers"))
        importTiledMap(job, tiledElements(json, job.path, "map"));
    else if (json.contains("tilewidth"))
        Origin{job.path}.fail("This is a tileset. Import a map that uses it.");
    else
        Origin{job.path}.fail("This is neither a Tiled map nor an Aseprite or TexturePacker sheet.");
}

void importFolder(ImportJob& job, const Progress& progress)
{
    const Imported map =
        orFault(importAerial(job.game, {.source = AerialOptions::Source::Folder, .path = fromQt(job.path)}, progress));
    job.imported.notes.insert(job.imported.notes.end(), map.notes.begin(), map.notes.end());
    job.noteLevel(map.firstLevel);
}

void importFile(ImportJob& job)
{
    const QString suffix = QFileInfo(job.path).suffix().toLower();
    const QString kind = QMimeDatabase().mimeTypeForFile(job.path).name();
    if (suffix == "xaml")
        importXaml(job);
    else if (suffix == "tmx" || suffix == "xml")
        importTiledMap(job, readXml(job.path));
    else if (suffix == "json" || suffix == "tmj")
        importJson(job);
    else if (QStringList{"tsx", "tsj", "tx", "tj"}.contains(suffix))
        Origin{job.path}.fail("This is a tileset or a template. Import a map that uses it.");
    else if (suffix == "ase" || suffix == "aseprite")
        Origin{job.path}.fail("Export it from Aseprite as a sprite sheet with JSON data, and import that.");
    else if (kind.startsWith("image/"))
        importPicture(job);
    else if (kind.startsWith("audio/") || kind.contains("/ogg"))
        importSound(job);
    else
        importLevels(job);
}

} // namespace

Result<AssetFile> readAsset(const QString& path, RefKind kind)
{
    Result<std::string> content = readFile(path);
    if (!content)
        return failure(content.error());
    const auto ignore = [](const auto&) {};
    if (const Result<> valid =
            kind == RefKind::Image ? decodeImage(*content).map(ignore) : decodeSound(*content).map(ignore);
        !valid)
        return fileFailure(path, valid.error());
    return AssetFile::fromContent(nameAfterFile(path), fromQt(QFileInfo(path).suffix()), std::move(*content));
}

Result<std::string> importImage(Game& game, const QString& path)
{
    return readAsset(path, RefKind::Image).map([&](const AssetFile& file) {
        return shareImage(game, nameAfterFile(path), file);
    });
}

QStringList importNameFilters()
{
    // LBreakout sets have no extension.
    return {"All files (*)",
            "Images (*.png *.jpg *.jpeg *.webp *.bmp *.gif *.svg *.svgz)",
            "Sounds (*.wav *.ogg *.oga *.opus *.flac *.mp3)",
            "XAML drawings (*.xaml)",
            "Tiled maps (*.tmx *.tmj *.json)",
            "Aseprite and TexturePacker sheets (*.json)"};
}

Result<Imported> importFiles(Game& game, const QStringList& paths, const Progress& progress)
{
    constexpr int stepsPerFile = 100;
    Imported imported;
    for (int index = 0; index < paths.size(); ++index) {
        const Progress withinFile = [&](int done, int total) {
            return !progress || progress(index * stepsPerFile + done * stepsPerFile / total,
                                         static_cast<int>(paths.size()) * stepsPerFile);
        };
        ImportJob job(game, paths[index], imported, withinFile);
        try {
            job.advance(0, 1);
            if (QFileInfo(job.path).isDir())
                importFolder(job, withinFile);
            else
                importFile(job);
        } catch (const ImportFault& fault) {
            return failure(std::string(fault.what()));
        }
    }
    return imported;
}

} // namespace brickloop
