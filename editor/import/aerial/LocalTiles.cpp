#include "editor/import/aerial/AerialTiles.h"
#include "editor/import/images/Pictures.h"
#include "gamecore/storage/Files.h"

#include <QBuffer>
#include <QDir>
#include <QImageReader>

#include <map>

namespace brickloop {

namespace {

qint64 tilesFor(QSize size)
{
    constexpr int side = AerialOptions::tileSide;
    return (qint64{size.width()} + side - 1) / side * ((qint64{size.height()} + side - 1) / side);
}

/// The entries of a folder whose names, without extension, are whole numbers.
std::map<int, QString> numberedEntries(const QString& folder, QDir::Filter kind)
{
    static const QStringList suffixes = rasterSuffixes() << "";
    std::map<int, QString> entries;
    for (const QFileInfo& entry : QDir(folder).entryInfoList(kind | QDir::NoDotAndDotDot)) {
        bool isNumber = false;
        const int number = entry.baseName().section('@', 0, 0).toInt(&isNumber);
        if (isNumber && number >= 0 && suffixes.contains(entry.suffix().toLower()))
            entries.try_emplace(number, entry.filePath());
    }
    return entries;
}

} // namespace

AerialMap cutPhoto(ImportJob& job)
{
    constexpr int side = AerialOptions::tileSide;
    constexpr int megabytes = 520;
    const Origin origin{job.path};
    QByteArray content = QByteArray::fromStdString(orFault(readFile(job.path)));
    QBuffer buffer(&content);
    // Not decodeImage: a photo may be longer than an image of the game.
    QImageReader reader(&buffer);
    const QByteArray format = reader.format();
    if (!QByteArrayList{"png", "jpeg", "gif", "bmp", "webp", "tiff"}.contains(format))
        origin.fail(localized("This is not a PNG, JPEG, GIF, BMP, WebP or TIFF photo."));
    QSize size = reader.size();
    while (tilesFor(size) > AerialOptions::mostTiles)
        size = (QSizeF(size) * 0.99).toSize().expandedTo({1, 1});
    if (size != reader.size()) {
        reader.setScaledSize(size);
        job.note(localized("The photo was scaled down to {} × {} pixels, to fit into {} tiles.", size.width(),
                           size.height(), AerialOptions::mostTiles));
    }
    QImageReader::setAllocationLimit(megabytes);
    reader.setAutoTransform(true);
    const QImage photo = reader.read();
    if (photo.isNull())
        origin.fail(localized("The photo is damaged or too large: {}.", reader.errorString().toStdString()));

    AerialMap map{.size = photo.size(), .fit = Tileset::Fit::OwnSize};
    const bool isLossy = format == "jpeg" || (format == "webp" && !photo.hasAlphaChannel());
    // A tile stands on the bottom left corner of its cell, so the short row is the first.
    map.top = -((side - photo.height() % side) % side);
    for (int y = map.top; y < photo.height(); y += side) {
        for (int x = 0; x < photo.width(); x += side) {
            job.advance(static_cast<int>(map.tiles.size()), static_cast<int>(tilesFor(size)));
            const QImage tile = photo.copy(QRect(x, y, side, side) & photo.rect());
            QBuffer file;
            tile.save(&file, isLossy ? "jpg" : "png", isLossy ? 92 : -1);
            map.tiles.push_back(
                {{x / side, (y - map.top) / side}, tile.size(), isLossy ? "jpg" : "png", file.data().toStdString()});
        }
    }
    return map;
}

AerialMap readTileFolder(ImportJob& job, const AerialOptions& options)
{
    constexpr int deepestZoom = 30;
    const Origin origin{job.path};
    // gdal2tiles counts rows from the south, and leaves this file.
    const bool isSouthUp = QDir(job.path).exists("tilemapresource.xml");
    const std::map<int, QString> zooms = numberedEntries(job.path, QDir::Dirs);
    for (auto zoom = zooms.rbegin(); zoom != zooms.rend(); ++zoom) {
        if (zoom->first > deepestZoom || (!options.everything && zoom->first != options.zoom))
            continue;
        const int across = 1 << zoom->first;
        std::map<std::pair<int, int>, QString> paths;
        QRect all;
        for (const auto& [x, column] : numberedEntries(zoom->second, QDir::Dirs)) {
            job.checkCancelled();
            for (const auto& [number, path] : numberedEntries(column, QDir::Files)) {
                if (x >= across || number >= across) {
                    job.note(localized("Files whose numbers lie outside the world at their zoom were left out."));
                    continue;
                }
                const int y = isSouthUp ? across - 1 - number : number;
                paths[{x, y}] = path;
                all |= QRect(x, y, 1, 1);
            }
        }
        const TileBlock block = options.everything ? TileBlock{zoom->first, all} : TileBlock::around(options);
        if (paths.empty())
            continue;
        if (qint64{block.tiles.width()} * block.tiles.height() > AerialOptions::mostTiles) {
            job.note(
                localized("Zoom {} spans more than {} tiles and was left out.", zoom->first, AerialOptions::mostTiles));
            continue;
        }
        std::vector<TileFile> files;
        for (const QPoint number : block.numbers()) {
            job.checkCancelled();
            const auto path = paths.find({number.x(), number.y()});
            files.push_back(path == paths.end() ? failure("no such file") : readFile(path->second));
        }
        return assembleTiles(job, block, std::move(files));
    }
    origin.fail(options.everything
                    ? localized("The folder holds no z/x/y map of up to {} tiles, such as 15/17600/10745.png. From "
                                "a larger one, choose a place, zoom and size.",
                                AerialOptions::mostTiles)
                    : localized("The folder has no tiles of zoom {}.", options.zoom));
}

} // namespace brickloop
