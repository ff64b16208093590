#include "editor/import/Import.h"

#include "editor/import/common/Format.h"
#include "editor/import/fonts/Fonts.h"
#include "editor/import/images/Pictures.h"
#include "editor/import/sheets/FrameFiles.h"
#include "editor/import/sounds/Sounds.h"
#include "editor/import/update/Records.h"
#include "editor/import/update/Update.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/storage/Files.h"
#include "gamecore/storage/Media.h"

#include <QFileInfo>

namespace brickloop {

namespace {

const ImportFormat& formatOfFile(ImportSource& source)
{
    const std::vector<const ImportFormat*> formats = formatsClaiming(source);
    if (formats.empty())
        Origin{source.job.path}.fail(localized("This is neither a Tiled map nor a sprite sheet or atlas."));
    return *formats.front();
}

/// The grid of the tileset that the file became, if it became one.
std::optional<SheetGrid> gridOfEarlierImport(const Game& game, const QString& path, const ImportOptions& options)
{
    const Tileset* earlier = options.asNew ? nullptr : tilesetFrom(game, path, options.gamePath);
    if (!earlier)
        return std::nullopt;
    return SheetGrid{earlier->tileWidth, earlier->tileHeight, earlier->margin, earlier->spacing};
}

/// Ignores a fault. The file that names this one reports it, if it needs this one at all.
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
    ImportJob probe(game, request.path, imported, request.progress);
    probe.checkCancelled();
    request.series = request.options.grid ? QString() : frames.seriesOf(probe);
    if (!request.series.isEmpty()) {
        if (frames.isFirstOfSeries(request.path))
            importOrUpdate(game, request, imported, [&](ImportJob& job) { frames.import(job); });
        return;
    }
    ImportSource parsed(probe);
    const ImportFormat& format = formatOfFile(parsed);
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
    QStringList filters;
    for (const ImportFormat& format : importFormats())
        if (!format.suffixes.isEmpty())
            filters.append(QString("%1 (*.%2)").arg(toQt(localized(format.title)), format.suffixes.join(" *.")));
    filters.sort(Qt::CaseInsensitive);
    filters.prepend(toQt(localized("All files")) + " (*)");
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
