#include "editor/import/tiled/TileData.h"

#include "gamecore/paint/QtTypes.h"
#include "gamecore/storage/Inflate.h"

#include <QtEndian>

#include <zstd.h>

namespace brickloop {

namespace {

std::string unpackTiles(const Element& data, const Element& holder, std::size_t size)
{
    const auto decoded = QByteArray::fromBase64Encoding(holder.content().simplified().remove(' ').toLatin1(),
                                                        QByteArray::AbortOnBase64DecodingErrors);
    if (!decoded)
        holder.origin.fail("The tile data is not valid base64.");
    std::string packed = decoded.decoded.toStdString();
    const QString compression = data.text("compression");
    if (compression.isEmpty())
        return packed;
    if (compression == "zlib" || compression == "gzip")
        return holder.origin.need(inflated(packed, size));
    if (compression != "zstd")
        data.origin.fail(fmt::format("The compression “{}” is unknown.", fromQt(compression)));
    std::string bytes(size, '\0');
    const std::size_t written = ZSTD_decompress(bytes.data(), size, packed.data(), packed.size());
    if (ZSTD_isError(written) != 0)
        holder.origin.fail(fmt::format("The compressed data is damaged: {}.", ZSTD_getErrorName(written)));
    bytes.resize(written);
    return bytes;
}

/// `holder` is the data itself, or one of its chunks.
std::vector<TileId> decodeTiles(const ImportJob& job, const Element& data, const Element& holder, std::size_t count)
{
    std::vector<TileId> tiles;
    const QString encoding = data.text("encoding");
    if (encoding.isEmpty()) {
        for (const Element* tile : holder.all("tile"))
            tiles.push_back(TileId::parse(tile->text("gid", "0"), tile->origin));
    } else if (encoding == "csv") {
        const QString text = holder.content();
        Origin origin = holder.origin;
        for (const QStringView row : QStringView(text).split(u'\n')) {
            job.checkCancelled();
            for (const QStringView item : row.trimmed().split(u',', Qt::SkipEmptyParts))
                tiles.push_back(TileId::parse(item, origin));
            origin.line += origin.line > 0 ? 1 : 0;
        }
    } else if (encoding == "base64") {
        const std::string bytes = unpackTiles(data, holder, count * sizeof(quint32));
        for (std::size_t at = 0; at + sizeof(quint32) <= bytes.size(); at += sizeof(quint32))
            tiles.push_back({qFromLittleEndian<quint32>(&bytes[at])});
    } else {
        data.origin.fail(fmt::format("The encoding “{}” is unknown.", fromQt(encoding)));
    }
    return tiles;
}

} // namespace

TileId TileId::parse(QStringView text, const Origin& origin)
{
    bool isNumber = false;
    const quint32 bits = text.toUInt(&isNumber);
    if (!isNumber)
        origin.fail(fmt::format("“{}” is no tile number.", fromQt(text.left(20).toString())));
    return {bits};
}

std::vector<TileCell> readTileCells(const ImportJob& job, const Element& layer, std::size_t most)
{
    constexpr qint64 mostCells = qint64{1} << 24;
    constexpr int farthest = 1'000'000;
    const Element* data = layer.child("data");
    if (!data)
        return {};
    std::vector<TileCell> cells;
    const auto add = [&](const Element& holder, const Element& sized, QPoint corner) {
        job.checkCancelled();
        const int width = sized.integer("width");
        const int height = sized.integer("height");
        const qint64 count = qint64{width} * height;
        if (width < 0 || height < 0 || count > mostCells || corner.manhattanLength() > farthest)
            sized.origin.fail(fmt::format("The layer “{}” is too large: the limit is {} cells.",
                                          fromQt(layer.text("name")), mostCells));
        const std::vector<TileId> tiles = decodeTiles(job, *data, holder, count);
        if (std::ssize(tiles) != count)
            holder.origin.fail(fmt::format("The layer “{}” has {} where {} × {} are needed.",
                                           fromQt(layer.text("name")), counted(tiles.size(), "tile"), width, height));
        for (int index = 0; index < count && cells.size() <= most; ++index)
            if (tiles[index].number() != 0)
                cells.push_back({corner + QPoint(index % width, index / width), tiles[index]});
        if (cells.size() > most)
            layer.origin.fail("The map has more tiles than a level can hold.");
    };
    for (const Element* chunk : data->all("chunk"))
        add(*chunk, *chunk, {chunk->integer("x"), chunk->integer("y")});
    // An empty layer of an infinite map has neither chunks nor data.
    if (data->child("tile") || !data->content().trimmed().isEmpty())
        add(*data, layer, {});
    return cells;
}

} // namespace brickloop
