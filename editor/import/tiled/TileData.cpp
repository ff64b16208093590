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
        holder.origin.fail(localized("The tile data is not valid base64."));
    std::string packed = decoded.decoded.toStdString();
    const QString compression = data.text("compression");
    if (compression.isEmpty())
        return packed;
    if (compression == "zlib" || compression == "gzip")
        return holder.origin.require(inflated(packed, size));
    if (compression != "zstd")
        data.origin.fail(localized("The compression “{}” is unknown.", fromQt(compression)));
    std::string bytes(size, '\0');
    const std::size_t written = ZSTD_decompress(bytes.data(), size, packed.data(), packed.size());
    if (ZSTD_isError(written) != 0)
        holder.origin.fail(localized("The compressed data is damaged: {}.", ZSTD_getErrorName(written)));
    bytes.resize(written);
    return bytes;
}

void readCsv(const Element& holder, std::vector<TileId>& tiles)
{
    const QString text = holder.content();
    const char16_t* const end = QStringView(text).utf16() + text.size();
    const auto endsItem = [&](const char16_t* at) { return at == end || *at == u',' || *at == u'\n'; };
    Origin origin = holder.origin;
    for (const char16_t* at = QStringView(text).utf16(); at != end;) {
        const char16_t* const start = at;
        // Nearly all items are plain digits, and there may be millions.
        quint64 bits = 0;
        for (; at != end && *at >= u'0' && *at <= u'9' && bits <= UINT32_MAX; ++at)
            bits = bits * 10 + (*at - u'0');
        if (at != start && endsItem(at) && bits <= UINT32_MAX) {
            tiles.push_back({static_cast<quint32>(bits)});
        } else {
            while (!endsItem(at))
                ++at;
            if (const QStringView item = QStringView(start, at).trimmed(); !item.isEmpty())
                tiles.push_back(TileId::parse(item, origin));
        }
        if (at == end)
            break;
        origin.line += *at == u'\n' && origin.line > 0 ? 1 : 0;
        ++at;
    }
}

/// `holder` is the data itself, or one of its chunks.
std::vector<TileId> decodeTiles(const Element& data, const Element& holder, std::size_t count)
{
    std::vector<TileId> tiles;
    tiles.reserve(count);
    const QString encoding = data.text("encoding");
    if (encoding.isEmpty()) {
        for (const Element* tile : holder.all("tile"))
            tiles.push_back(TileId::parse(tile->text("gid", "0"), tile->origin));
    } else if (encoding == "csv") {
        readCsv(holder, tiles);
    } else if (encoding == "base64") {
        const std::string bytes = unpackTiles(data, holder, count * sizeof(quint32));
        for (std::size_t at = 0; at + sizeof(quint32) <= bytes.size(); at += sizeof(quint32))
            tiles.push_back({qFromLittleEndian<quint32>(&bytes[at])});
    } else {
        data.origin.fail(localized("The encoding “{}” is unknown.", fromQt(encoding)));
    }
    return tiles;
}

} // namespace

TileId TileId::parse(QStringView text, const Origin& origin)
{
    bool isNumber = false;
    const quint32 bits = text.toUInt(&isNumber);
    if (!isNumber)
        origin.fail(localized("“{}” is no tile number.", fromQt(text.left(20).toString())));
    return {bits};
}

CellRect chunkedArea(const ImportJob& job, const Element& layer, qint64& budget)
{
    constexpr int side = 16;
    const auto floored = [](int cell) { return cell - (cell % side + side) % side; };
    const Element* data = layer.child("data");
    if (!data || !data->child("chunk"))
        return {};
    // The file's own chunks may be of any size.
    CellRect area;
    forEachTileRow(job, layer, budget, [&](Cell first, std::span<const TileId> tiles) {
        for (int column = 0; column < std::ssize(tiles); ++column)
            if (const Cell cell{first.column + column, first.row}; tiles[column].number() != 0 && !area.contains(cell))
                area = area.united(
                    {floored(cell.column), floored(cell.row), floored(cell.column) + side, floored(cell.row) + side});
    });
    return area;
}

void forEachTileRow(const ImportJob& job, const Element& layer, qint64& budget,
                    const std::function<void(Cell, std::span<const TileId>)>& visit)
{
    constexpr qint64 mostCells = qint64{1} << 24;
    const Element* data = layer.child("data");
    if (!data)
        return;
    const auto read = [&](const Element& holder, const Element& sized, Cell corner) {
        const int width = sized.integer("width");
        const int height = sized.integer("height");
        const qint64 count = qint64{width} * height;
        if (width < 0 || height < 0 || count > mostCells)
            sized.origin.fail(localized("The layer “{}” is too large: the limit is {} cells.",
                                        fromQt(layer.text("name")), mostCells));
        if (constexpr int farthest = 1'000'000; std::max(std::abs(corner.column), std::abs(corner.row)) > farthest)
            sized.origin.fail(localized("A chunk lies more than {} cells from the map's origin.", farthest));
        budget -= count;
        if (budget < 0)
            sized.origin.fail(localized("The layers have more than the limit of {} cells in all.", mostCellsOfAMap));
        const std::vector<TileId> tiles = decodeTiles(*data, holder, count);
        if (std::ssize(tiles) != count)
            holder.origin.fail(localized("The layer “{}” has {} where {} × {} are needed.", fromQt(layer.text("name")),
                                         counted(tiles.size(), Countable::Tile), width, height));
        for (int row = 0; row < height && width > 0; ++row) {
            job.checkCancelled();
            visit({corner.column, corner.row + row}, std::span(tiles).subspan(qint64{row} * width, width));
        }
    };
    for (const Element* chunk : data->all("chunk"))
        read(*chunk, *chunk, {chunk->integer("x"), chunk->integer("y")});
    // An empty layer of an infinite map has neither chunks nor data.
    if (data->child("tile") || !QStringView(data->content()).trimmed().isEmpty())
        read(*data, layer, {});
}

} // namespace brickloop
