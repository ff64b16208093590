#include "editor/app/TilesetImport.h"

#include "editor/document/ItemEdits.h"
#include "editor/document/TileLayers.h"
#include "editor/document/TilesetGuess.h"
#include "editor/document/Translate.h"
#include "editor/import/common/Job.h"
#include "editor/import/update/Records.h"
#include "editor/palette/TilesetDialog.h"
#include "editor/widgets/Dialogs.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/storage/Media.h"

#include <QCollator>
#include <QFileInfo>
#include <QImageReader>

namespace brickloop {

namespace {

bool hasSuffixOf(const QString& path, const QStringList& suffixes)
{
    return suffixes.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive) && QFileInfo(path).isFile();
}

bool isImageFile(const QString& path)
{
    return hasSuffixOf(path, {"png", "jpg", "jpeg", "webp", "bmp", "gif", "svg", "svgz"});
}

/// Reads only the file's header. Photos and animations are never tilesets.
bool mayBeTileset(const QString& path)
{
    if (!hasSuffixOf(path, {"png", "webp", "bmp", "gif"}))
        return false;
    const QImageReader reader(path);
    const int longer = std::max(reader.size().width(), reader.size().height());
    return longer >= 24 && longer <= 4096 && reader.imageCount() <= 1;
}

bool wasImportedBefore(const Game& game, const QString& path, const ImportOptions& options)
{
    return !options.asNew && findRecord(game, recordFor(path, options.gamePath)) >= 0;
}

struct SheetFile {
    QString path;
    QImage image;
    TilesetGuess guess;
    TilesetAnswer answer;
};

Result<SheetFile> readSheetFile(const QString& path)
{
    return readAsset(path, RefKind::Image).and_then([&](const AssetFile& file) {
        return decodeImage(*file.bytes).map([&](const QImage& image) {
            return SheetFile{path, image, guessTileset(image, QFileInfo(path).completeBaseName())};
        });
    });
}

std::optional<Importer> askAboutSheets(QWidget* parent, const Game& game, std::vector<SheetFile> sheets,
                                       QStringList paths, const ImportOptions& options)
{
    for (SheetFile& sheet : sheets) {
        const std::optional<TilesetAnswer> answer =
            askHowToCut(parent, game, QFileInfo(sheet.path).fileName(), sheet.image, sheet.guess.tileset);
        if (!answer)
            return std::nullopt;
        sheet.answer = *answer;
        if (!answer->isSprite)
            paths.removeAll(sheet.path);
    }
    std::erase_if(sheets, [](const SheetFile& sheet) { return sheet.answer.isSprite; });
    return [sheets = std::move(sheets), paths = std::move(paths),
            options](Game& edited, const Progress& progress) -> Result<Imported> {
        Result<Imported> imported = importFiles(edited, paths, progress, options);
        for (std::size_t index = 0; index < sheets.size() && imported; ++index) {
            const TilesetAnswer& answer = sheets[index].answer;
            const Tileset& cut = answer.tileset;
            if (answer.view && edited.tilesets.empty())
                resizeView(edited, *answer.view);
            const SheetGrid grid{cut.tileWidth, cut.tileHeight, cut.margin, cut.spacing};
            Result<Imported> sheet =
                importFiles(edited, {sheets[index].path}, progress, {options.gamePath, options.asNew, grid});
            if (!sheet)
                return sheet;
            imported->tileset = sheet->tileset;
            // The dialog has shown what the other notes would tell of, such as an edge that is left over.
            imported->notes.push_back(sheet->notes.front());
        }
        return imported;
    };
}

Result<Imported> importSetOfPictures(Game& game, QStringList paths, const Progress& progress)
{
    // The C locale has no numeric order.
    QCollator order(QLocale::English);
    order.setNumericMode(true);
    std::ranges::sort(paths, order);
    Tileset tileset;
    std::map<std::pair<int, int>, int> sizes;
    for (int number = 0; number < paths.size(); ++number) {
        if (progress && !progress(number, static_cast<int>(paths.size())))
            return failure("The import was cancelled.");
        const Result<AssetFile> file = readAsset(paths[number], RefKind::Image);
        const Result<QImage> image = file.and_then([](const AssetFile& read) { return decodeImage(*read.bytes); });
        if (!image)
            return failure(image.error());
        ++sizes[{image->width(), image->height()}];
        tileset.tiles[number] = {.image = shareImage(game, nameAfterFile(paths[number]), *file),
                                 .width = 1.0 * image->width(),
                                 .height = 1.0 * image->height()};
    }
    std::tie(tileset.tileWidth, tileset.tileHeight) =
        std::ranges::max_element(sizes, {}, [](const auto& each) { return each.second; })->first;
    tileset.name = unusedNameIn(game.tilesets,
                                usableName(QFileInfo(QFileInfo(paths.front()).absolutePath()).fileName(), "Pictures"));
    game.tilesets.emplace_back(tileset);
    return Imported{.notes = {localized("Added the tileset “{}”, with {}.", tileset.name,
                                        counted(tileset.tiles.size(), Countable::Tile))},
                    .tileset = tileset.name};
}

} // namespace

std::optional<Importer> askAboutTilesets(QWidget* parent, const Game& game, const QStringList& paths,
                                         const ImportOptions& options)
{
    // An image that comes with a map or an atlas belongs to that, and many images at once are likely to be frames.
    constexpr int mostFiles = 8;
    std::vector<SheetFile> sheets;
    const auto findSheets = [&](const Progress&) {
        for (const QString& path : paths)
            if (mayBeTileset(path) && !wasImportedBefore(game, path, options))
                if (Result<SheetFile> sheet = readSheetFile(path); sheet && sheet->guess.isLikely)
                    sheets.push_back(std::move(*sheet));
    };
    const auto namesImages = [](const QString& path) {
        return hasSuffixOf(path, {"json", "xml", "tmx", "tmj", "tsx", "tsj", "ldtk"});
    };
    if (paths.size() <= mostFiles && std::ranges::none_of(paths, namesImages) &&
        std::ranges::any_of(paths, mayBeTileset) && !runInBackground(parent, tr("Importing…"), findSheets))
        return std::nullopt;
    return askAboutSheets(parent, game, std::move(sheets), paths, options);
}

std::optional<Importer> askAboutNewTileset(QWidget* parent, const Game& game, const QStringList& paths,
                                           const ImportOptions& options)
{
    if (!std::ranges::all_of(paths, isImageFile))
        return askAboutTilesets(parent, game, paths, options);
    if (paths.size() > 1)
        return [paths](Game& edited, const Progress& progress) { return importSetOfPictures(edited, paths, progress); };
    Result<SheetFile> sheet;
    if (!runInBackground(parent, tr("Importing…"), [&](const Progress&) { sheet = readSheetFile(paths.front()); }))
        return std::nullopt;
    if (!sheet) {
        showError(parent, tr("Nothing was imported."), sheet.error());
        return std::nullopt;
    }
    return askAboutSheets(parent, game, {*sheet}, paths,
                          {options.gamePath, wasImportedBefore(game, paths.front(), options)});
}

} // namespace brickloop
