#include "editor/import/aerial/AerialTiles.h"

#include "gamecore/storage/Media.h"

#include <QMimeDatabase>

#include <cmath>
#include <map>
#include <numbers>

namespace brickloop {

TileBlock TileBlock::around(const AerialOptions& options)
{
    const int across = 1 << options.zoom;
    const double x = (options.longitude + 180) / 360 * across;
    const double y =
        (1 - std::asinh(std::tan(options.latitude * std::numbers::pi / 180)) / std::numbers::pi) / 2 * across;
    const QSize size = QSize(options.columns, options.rows).boundedTo({across, across});
    const auto first = [](double middle, int count) {
        return static_cast<int>(std::floor(middle - (count - 1) / 2.0));
    };
    const int left = size.width() == across ? 0 : first(x, size.width());
    return {options.zoom, {{left, std::clamp(first(y, size.height()), 0, across - size.height())}, size}};
}

std::vector<QPoint> TileBlock::numbers() const
{
    const int across = 1 << zoom;
    std::vector<QPoint> all;
    for (int y = tiles.top(); y <= tiles.bottom(); ++y)
        for (int x = tiles.left(); x <= tiles.right(); ++x)
            all.emplace_back((x + across) % across, y);
    return all;
}

AerialMap assembleTiles(ImportJob& job, const TileBlock& block, std::vector<TileFile> files)
{
    AerialMap map{block.tiles.size() * AerialOptions::tileSide};
    const std::vector<QPoint> numbers = block.numbers();
    std::map<std::string, Names> missing;
    for (int index = 0; index < std::ssize(files); ++index) {
        job.advance(index, static_cast<int>(files.size()));
        TileFile& file = files[index];
        const Result<QImage> pixels = file.and_then(decodeImage);
        if (!pixels) {
            missing[file ? localized("not an image") : file.error()].push_back(
                fmt::format("{}/{}/{}", block.zoom, numbers[index].x(), numbers[index].y()));
            continue;
        }
        const QMimeType kind = QMimeDatabase().mimeTypeForData(QByteArray::fromStdString(*file));
        map.tiles.push_back({.place = {index % block.tiles.width(), index / block.tiles.width()},
                             .size = pixels->size(),
                             .extension = kind.preferredSuffix().toStdString(),
                             .content = std::move(*file)});
    }
    if (map.tiles.empty())
        Origin{job.path}.fail(localized("There are no tiles for this place and zoom. For example {}: {}.",
                                        missing.begin()->second.front(), missing.begin()->first));
    for (const auto& [cause, names] : missing)
        job.note({},
                 localized("Missing {} ({}): {}.", counted(names.size(), Countable::Tile), cause, join(names, ", ")));
    return map;
}

} // namespace brickloop
