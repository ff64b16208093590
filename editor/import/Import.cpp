#include "editor/import/Import.h"

#include "editor/import/Aerial.h"
#include "editor/import/BrickSet.h"
#include "editor/import/Fonts.h"
#include "editor/import/Images.h"
#include "editor/import/Sounds.h"
#include "editor/import/art/Pictures.h"
#include "editor/import/aseprite/Aseprite.h"
#include "editor/import/ldtk/Ldtk.h"
#include "editor/import/sheets/FrameFiles.h"
#include "editor/import/sheets/Sheets.h"
#include "editor/import/sokoban/Sokoban.h"
#include "editor/import/tiled/TiledFormat.h"
#include "editor/import/update/Update.h"
#include "editor/import/xaml/Xaml.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/storage/Files.h"
#include "gamecore/storage/Media.h"

#include <QFileInfo>

namespace brickloop {

namespace {

void importLevels(ImportJob& job)
{
    // All sets share one kit of types and rules.
    job.isUpdatable = false;
    const Origin origin{job.path};
    const BoardStep step = [&] { job.checkCancelled(); };
    BrickSet set = origin.need(parseBrickSet(orFault(readFile(job.path, limits::textBytes)), step));
    set.name = fromQt(QFileInfo(job.path).fileName());
    job.noteLevel(static_cast<int>(job.game.levels.size()));
    if (const Result<> added = addBrickSet(job.game, set, job.imported.notes, step); !added)
        origin.fail(added.error());
}

void importFolder(ImportJob& job)
{
    job.isUpdatable = false;
    const Progress progress = [&](int done, int total) { return job.report(done, total); };
    const Imported map =
        orFault(importAerial(job.game, {.source = AerialOptions::Source::Folder, .path = fromQt(job.path)}, progress));
    job.imported.notes.insert(job.imported.notes.end(), map.notes.begin(), map.notes.end());
    job.noteLevel(map.firstLevel);
}

/// In the order in which they are tried.
std::vector<ImportFormat> importFormats()
{
    return {
        xamlFormat(),    asepriteFormat(), ldtkFormat(),  sheetFormat(), tiledFormat(),
        sokobanFormat(), imageFormat(),    soundFormat(), fontFormat(),
    };
}

ImportFormat formatOfFile(ImportSource& source)
{
    if (QFileInfo(source.job.path).isDir())
        return {.import = [](ImportSource& folder) { importFolder(folder.job); }};
    for (const ImportFormat& format : importFormats())
        if (format.takes(source))
            return format;
    if (source.isJson() || source.isXml())
        Origin{source.job.path}.fail(localized("This is neither a Tiled map nor a sprite sheet or atlas."));
    // LBreakout sets have no extension.
    return {.import = [](ImportSource& set) { importLevels(set.job); }};
}

/// A fault is left to the file that names it, which may not need it.
void importLinked(Game& game, const ImportFormat& format, const ImportRequest& request, Imported& imported)
{
    Game changed = game;
    try {
        importOrUpdate(changed, request, imported, [&](ImportJob& job) {
            ImportSource source(job);
            format.import(source);
        });
    } catch (const ImportFault&) {
        return;
    }
    game = std::move(changed);
}

void importFile(Game& game, ImportRequest request, FrameFiles& frames, Imported& imported)
{
    ImportJob look(game, request.path, imported, request.progress);
    look.checkCancelled();
    request.series = request.options.grid ? QString() : frames.seriesOf(look);
    if (!request.series.isEmpty()) {
        if (frames.isFirstOfSeries(request.path))
            importOrUpdate(game, request, imported, [&](ImportJob& job) { frames.import(job); });
        return;
    }
    ImportSource parsed(look);
    const ImportFormat format = formatOfFile(parsed);
    if (request.options.grid && !format.cutsTiles)
        Origin{request.path}.fail(localized("Only an image can be cut into tiles of a given size."));
    if (!request.options.grid)
        request.options.grid = gridOfEarlierImport(game, request.path, request.options);
    for (const QString& linked : format.linkedFiles ? format.linkedFiles(parsed) : QStringList())
        importLinked(game, format, {linked, {request.options.gamePath}, request.progress, true}, imported);
    importOrUpdate(game, request, imported, [&](ImportJob& job) {
        ImportSource source(job, parsed);
        format.import(source);
    });
}

} // namespace

Result<AssetFile> readAsset(const QString& path, RefKind kind)
{
    if (kind != RefKind::Image)
        return kind == RefKind::Font ? readFontFile(path) : readSoundFile(path);
    Result<std::string> content = readFile(path);
    if (!content)
        return failure(content.error());
    Result<ImageFile> image = imageFileForGame({std::move(*content), fromQt(QFileInfo(path).suffix())});
    if (const Result<QImage> valid = image.and_then([](const ImageFile& file) { return decodeImage(file.content); });
        !valid)
        return fileFailure(path, valid.error());
    return AssetFile::fromContent(nameAfterFile(path), image->suffix, std::move(image->content));
}

QStringList importNameFilters()
{
    QStringList filters{toQt(localized("All files")) + " (*)"};
    for (const ImportFormat& format : importFormats())
        filters.append(QString("%1 (*.%2)").arg(toQt(format.title), format.suffixes.join(" *.")));
    return filters;
}

Result<Imported> importFiles(Game& game, const QStringList& paths, const Progress& progress,
                             const ImportOptions& options)
{
    constexpr int stepsPerFile = 100;
    Imported imported;
    forgetDeletedImports(game);
    FrameFiles frames(paths, options);
    for (int index = 0; index < paths.size(); ++index) {
        const Progress withinFile = [&](int done, int total) {
            return !progress || progress(index * stepsPerFile + done * stepsPerFile / total,
                                         static_cast<int>(paths.size()) * stepsPerFile);
        };
        const Result<> added =
            catchImportFaults([&] { importFile(game, {paths[index], options, withinFile}, frames, imported); });
        if (!added)
            return failure(added.error());
    }
    return imported;
}

} // namespace brickloop
