#include "editor/import/Import.h"

#include "editor/import/BrickSet.h"
#include "editor/import/FitShape.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/storage/Files.h"
#include "gamecore/storage/Media.h"

#include <QFileInfo>
#include <QMimeDatabase>

namespace brickloop {

namespace {

std::string stemOf(const QString& path)
{
    // A leading # would read as a tag.
    std::string stem = fromQt(QFileInfo(path).completeBaseName().trimmed());
    stem.erase(0, stem.find_first_not_of('#'));
    return isBlank(stem) ? "Imported" : stem;
}

Result<> importSprite(Game& game, const QString& path, Imported& imported)
{
    const Result<std::string> image = importImage(game, path);
    if (!image)
        return failure(image.error());
    const QSizeF size = decodeImage(*game.images[indexByName(game.images, *image)].file.bytes)->size();
    const Part picture{
        .name = "Image", .kind = Part::Kind::Image, .width = size.width(), .height = size.height(), .image = *image};
    game.drawings.emplace_back(Drawing{.name = unusedNameIn(game.drawings, stemOf(path)),
                                       .width = size.width(),
                                       .height = size.height(),
                                       .parts = {picture}});
    imported.drawing = game.drawings.back()->name;
    imported.type = unusedNameIn(game.types, stemOf(path));
    game.types.emplace_back(SpriteType{
        .name = imported.type, .drawing = game.drawings.back()->name, .shape = fitShape(game, game.drawings.back())});
    imported.notes.push_back(fmt::format("Added the sprite type “{}”.", imported.type));
    return {};
}

Result<> importSound(Game& game, const QString& path, Imported& imported)
{
    return readAsset(path, RefKind::Sound).map([&](const AssetFile& file) {
        imported.sound = unusedNameIn(game.sounds, stemOf(path));
        game.sounds.push_back({imported.sound, file});
        imported.notes.push_back(fmt::format("Added the sound “{}”.", imported.sound));
    });
}

Result<> importLevels(Game& game, const QString& path, Imported& imported)
{
    const Result<std::string> content = readFile(path);
    if (!content)
        return failure(content.error());
    if (imported.firstLevel < 0)
        imported.firstLevel = static_cast<int>(game.levels.size());
    const Result<> added = parseBrickSet(*content).and_then([&](BrickSet set) {
        set.name = fromQt(QFileInfo(path).fileName());
        return addBrickSet(game, set, imported.notes);
    });
    if (!added)
        return fileFailure(path, added.error());
    return {};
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
    return AssetFile::fromContent(stemOf(path), fromQt(QFileInfo(path).suffix()), std::move(*content));
}

Result<std::string> importImage(Game& game, const QString& path)
{
    return readAsset(path, RefKind::Image).map([&](const AssetFile& file) {
        if (const auto same = std::ranges::find(game.images, file, &Image::file); same != game.images.end())
            return same->name;
        game.images.push_back({unusedNameIn(game.images, stemOf(path)), file});
        return game.images.back().name;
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
    Imported imported;
    int done = 0;
    for (const QString& path : paths) {
        if (progress && !progress(done++, static_cast<int>(paths.size())))
            return failure("The import was cancelled.");
        const QString kind = QMimeDatabase().mimeTypeForFile(path).name();
        const Result<> result = kind.startsWith("image/") ? importSprite(game, path, imported)
                                : kind.startsWith("audio/") || kind.contains("/ogg")
                                    ? importSound(game, path, imported)
                                    : importLevels(game, path, imported);
        if (!result)
            return failure(result.error());
    }
    return imported;
}

} // namespace brickloop
