#include "editor/import/aseprite/AsepriteFile.h"
#include "gamecore/storage/Inflate.h"

#include <QtEndian>

namespace brickloop {

namespace {

constexpr qint64 largestCel = qint64{limits::imageSide} * limits::imageSide;

Result<std::string> unpack(std::string_view data, bool isCompressed, qint64 bytes)
{
    Result<std::string> unpacked = isCompressed ? inflated(data, bytes) : std::string(data.substr(0, bytes));
    if (!unpacked || std::ssize(*unpacked) != bytes)
        return failure("The file is damaged: some of its pixels cannot be read.");
    return unpacked;
}

/// Refuses what would need too much memory or time.
Result<> checkEffort(const AsepriteFile& file, int count)
{
    constexpr qint64 mostWork = qint64{1} << 30;
    // Even a tiny frame, layer or cel has a cost.
    constexpr qint64 leastFrame = 4096;
    constexpr qint64 leastLayer = 16;
    constexpr qint64 leastCel = 256;
    const qint64 canvas = pixelsIn(file.size);
    const int canvases = count + (file.composesGroups ? file.groupDepth : 0);
    if (const Result<> fits = checkFramePixels(std::max(canvas, leastFrame) * canvases); !fits)
        return fits;
    double tilePixels = 0;
    for (const auto& [id, tileset] : file.tilesets)
        tilePixels += 1.0 * tileset.count * pixelsIn(tileset.tileSize);
    if (tilePixels > largestCel)
        return failure("Its tilesets have more than the limit of {} million pixels.", largestCel / 1'000'000);

    const qint64 groups =
        file.composesGroups ? std::ranges::count(file.layers, true, &AsepriteFile::Layer::isGroup) : 0;
    qint64 work = count * (groups * canvas + leastLayer * std::ssize(file.layers));
    for (const AsepriteFile::Frame& frame : std::span(file.frames).first(count)) {
        for (const auto& [index, cel] : frame.cels) {
            if (index >= std::ssize(file.layers) || !file.layers[index].isShown)
                continue;
            if (pixelsIn(cel.size) > largestCel)
                return failure("A cel has more than the limit of {} million pixels.", largestCel / 1'000'000);
            // These modes take several times as long.
            const int weight = file.layers[index].blend == AsepriteBlend::Normal ? 1 : 4;
            work += leastCel + std::ssize(cel.data) + weight * (pixelsIn(cel.size) + (cel.tileBytes > 0 ? canvas : 0));
        }
    }
    if (work > mostWork)
        return failure("Its layers have more than the limit of {} million pixels in all frames.", mostWork / 1'000'000);
    return {};
}

class FramePainter {
public:
    using Tiles = std::map<quint32, std::string>;

    /// `tiles` holds the unpacked pixels of each tileset.
    FramePainter(const AsepriteFile& file, const Tiles& tiles, const AsepriteFile::Frame& frame,
                 const CancelCheck& checkCancelled)
        : m_file(file), m_tiles(tiles), m_frame(frame), m_checkCancelled(checkCancelled)
    {
    }

    Result<QImage> draw(const std::vector<int>& layers) const
    {
        QImage canvas(m_file.size, QImage::Format_ARGB32);
        if (canvas.isNull())
            return failure("There is not enough memory for its frames.");
        canvas.fill(0);
        std::vector<Entry> entries;
        int order = 0;
        collect(layers, order, entries);
        std::ranges::stable_sort(entries, {}, [](const Entry& each) { return std::pair(each.order, each.zIndex); });
        for (const Entry& entry : entries) {
            m_checkCancelled();
            if (const Result<> drawn =
                    entry.cel ? drawCel(canvas, *entry.layer, *entry.cel) : drawGroup(canvas, *entry.layer);
                !drawn)
                return failure(drawn.error());
        }
        return canvas;
    }

private:
    using Layer = AsepriteFile::Layer;
    using Cel = AsepriteFile::Cel;

    /// A cel, or a group that is drawn by itself.
    struct Entry {
        const Layer* layer = nullptr;
        const Cel* cel = nullptr;
        int order = 0;
        int zIndex = 0;
    };

    /// A z-index counts layers, also groups and those that are hidden or have no cel.
    void collect(const std::vector<int>& layers, int& order, std::vector<Entry>& entries) const
    {
        for (const int index : layers) {
            const Layer& layer = m_file.layers[index];
            ++order;
            if (!layer.isShown)
                continue;
            if (layer.isGroup && m_file.composesGroups)
                entries.push_back({&layer, nullptr, order});
            else if (layer.isGroup)
                collect(layer.children, order, entries);
            else if (const auto cel = m_frame.cels.find(index); cel != m_frame.cels.end())
                entries.push_back({&layer, &cel->second, order + cel->second.zIndex, cel->second.zIndex});
        }
    }

    /// `colorAt` takes a place within the area.
    template <class Source>
    void blendArea(QImage& canvas, const QRect& area, AsepriteBlend mode, int opacity, const Source& colorAt) const
    {
        constexpr int rowsBetweenChecks = 64;
        const QRect shown = area & canvas.rect();
        for (int y = shown.top(); y <= shown.bottom(); ++y) {
            if (y % rowsBetweenChecks == rowsBetweenChecks - 1)
                m_checkCancelled();
            auto* row = reinterpret_cast<QRgb*>(canvas.scanLine(y));
            for (int x = shown.left(); x <= shown.right(); ++x)
                row[x] = blendPixel(row[x], colorAt(x - area.x(), y - area.y()), mode, opacity);
        }
    }

    QRgb colorIn(const std::string& pixels, qint64 place, const Layer& layer) const
    {
        const auto* bytes = reinterpret_cast<const uchar*>(pixels.data()) + place * m_file.pixelBytes;
        if (m_file.pixelBytes == 4)
            return qRgba(bytes[0], bytes[1], bytes[2], bytes[3]);
        if (m_file.pixelBytes == 2)
            return qRgba(bytes[0], bytes[0], bytes[0], bytes[1]);
        return bytes[0] == m_file.clearIndex && !layer.isBackground ? 0 : (*m_frame.palette)[bytes[0]];
    }

    Result<> drawGroup(QImage& canvas, const Layer& group) const
    {
        return draw(group.children).map([&](const QImage& whole) {
            blendArea(canvas, whole.rect(), group.blend, group.opacity,
                      [&](int x, int y) { return reinterpret_cast<const QRgb*>(whole.scanLine(y))[x]; });
        });
    }

    Result<> drawCel(QImage& canvas, const Layer& layer, const Cel& cel) const
    {
        const int opacity = timesByte(cel.opacity, layer.opacity);
        const qint64 bytes = pixelsIn(cel.size) * (cel.tileBytes > 0 ? cel.tileBytes : m_file.pixelBytes);
        return unpack(cel.data, cel.isCompressed, bytes).map([&](const std::string& data) {
            if (cel.tileBytes == 0)
                blendArea(canvas, {cel.position, cel.size}, layer.blend, opacity,
                          [&](int x, int y) { return colorIn(data, qint64{y} * cel.size.width() + x, layer); });
            else if (m_tiles.contains(layer.tileset))
                drawTileMap(canvas, layer, cel, data, opacity);
        });
    }

    void drawTileMap(QImage& canvas, const Layer& layer, const Cel& cel, const std::string& map, int opacity) const
    {
        const AsepriteFile::Tileset& tileset = m_file.tilesets.at(layer.tileset);
        const std::string& pixels = m_tiles.at(layer.tileset);
        const int width = tileset.tileSize.width();
        const int height = tileset.tileSize.height();
        // No canvas lies further from a cel's corner, and the product of two words would not fit an int.
        constexpr qint64 furthest = 1 << 16;
        const QSize size(static_cast<int>(std::min(qint64{cel.size.width()} * width, furthest)),
                         static_cast<int>(std::min(qint64{cel.size.height()} * height, furthest)));
        blendArea(canvas, {cel.position, size}, layer.blend, opacity, [&](int x, int y) -> QRgb {
            const char* place = &map[(qint64{y / height} * cel.size.width() + x / width) * cel.tileBytes];
            const quint32 entry = cel.tileBytes == 4   ? qFromLittleEndian<quint32>(place)
                                  : cel.tileBytes == 2 ? qFromLittleEndian<quint16>(place)
                                                       : qFromLittleEndian<quint8>(place);
            int column = (entry & cel.masks.across) != 0 ? width - 1 - x % width : x % width;
            int row = (entry & cel.masks.down) != 0 ? height - 1 - y % height : y % height;
            if ((entry & cel.masks.diagonal) != 0)
                std::swap(column, row);
            const qint64 tile = entry & cel.masks.number;
            if (tile >= tileset.count || column >= width || row >= height)
                return 0;
            return colorIn(pixels, (tile * height + row) * width + column, layer);
        });
    }

    const AsepriteFile& m_file;
    const Tiles& m_tiles;
    const AsepriteFile::Frame& m_frame;
    const CancelCheck& m_checkCancelled;
};

} // namespace

Result<std::vector<QImage>> drawAsepriteFrames(const AsepriteFile& file, int count, const CancelCheck& checkCancelled)
{
    if (const Result<> withinLimits = checkEffort(file, count); !withinLimits)
        return failure(withinLimits.error());
    FramePainter::Tiles tiles;
    for (const auto& [id, tileset] : file.tilesets) {
        checkCancelled();
        Result<std::string> pixels =
            unpack(tileset.data, true, tileset.count * pixelsIn(tileset.tileSize) * file.pixelBytes);
        if (!pixels)
            return failure(pixels.error());
        tiles[id] = std::move(*pixels);
    }
    std::vector<QImage> frames;
    for (const AsepriteFile::Frame& frame : std::span(file.frames).first(count)) {
        checkCancelled();
        Result<QImage> drawn = FramePainter(file, tiles, frame, checkCancelled).draw(file.topLayers);
        if (!drawn)
            return failure(drawn.error());
        frames.push_back(std::move(*drawn).convertToFormat(QImage::Format_ARGB32_Premultiplied));
    }
    return frames;
}

} // namespace brickloop
