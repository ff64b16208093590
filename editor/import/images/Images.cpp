#include "editor/import/common/Format.h"
#include "editor/import/images/Pictures.h"

namespace brickloop {

namespace {

void importAsTileset(ImportJob& job, const SheetGrid& grid)
{
    const auto [image, exactSize] = addLinkedImage(job, job.path);
    const QSize size = exactSize.toSize();
    Tileset tileset{
        unusedNameIn(job.game.tilesets, job.name), image, grid.tileWidth, grid.tileHeight, grid.margin, grid.spacing};
    job.fitToLimits(tileset);
    tileset.cut(size.width(), size.height());
    const int count = tileset.columns * tileset.rows;
    if (count == 0 || count > TileRef::mostTiles)
        Origin{job.path}.fail(localized("An image of {} × {} pixels gives {} of {} × {}. A tileset has from 1 to {}.",
                                        size.width(), size.height(), counted(count, Countable::Tile), tileset.tileWidth,
                                        tileset.tileHeight, TileRef::mostTiles));
    const Rect last = tileset.sourceOf(count - 1);
    if (std::max(size.width() - last.right, size.height() - last.bottom) > std::max(grid.margin, grid.spacing))
        job.note(localized("Its right or bottom edge is left over. Check the tile size, margin and spacing."));
    job.imported.tileset = tileset.name;
    job.game.tilesets.emplace_back(std::move(tileset));
    job.finish(localized("Added the tileset “{}”, with {}.", job.imported.tileset, counted(count, Countable::Tile)));
}

/// An image becomes a sprite type or, with a grid among the options, a tileset.
void importImage(ImportSource& source)
{
    if (source.job.options.grid)
        importAsTileset(source.job, *source.job.options.grid);
    else
        importPicture(source.job);
}

const ImportFormatRegistration imageFormat({
    .title = translatable("Images"),
    .suffixes = rasterSuffixes() + QStringList{"svg", "svgz"},
    .import = importImage,
    .recognizes = [](ImportSource& source) { return source.mimeType.startsWith("image/"); },
    .cutsTiles = true,
});

} // namespace

} // namespace brickloop
