#include "gamecore/paint/OverviewPainter.h"

#include "gamecore/paint/QtTypes.h"
#include "gamecore/paint/Snapping.h"

#include <QPainter>

namespace brickloop {

namespace {

constexpr int mipLevels = 5;

/// Where the middle of a column or a row of pixels lies in the grid.
struct GridSample {
    /// -1 outside the grid.
    int cell = -1;
    /// In the tile's miniature.
    int texel = 0;
};

/// Along one axis, with all lengths in pixels.
struct GridAxis {
    double origin;
    double cellSize;
    double period;
    double periodStart;

    std::vector<GridSample> sample(int first, int count, int side) const
    {
        std::vector<GridSample> samples(count);
        for (int index = 0; index < count; ++index) {
            double place = first + index + pixelMiddle;
            if (period > 0)
                place -= std::floor((place - periodStart) / period) * period;
            if (const double cells = (place - origin) / cellSize; cells >= 0 && cells < limits::gridSide)
                samples[index] = {static_cast<int>(cells), static_cast<int>((cells - std::floor(cells)) * side)};
        }
        return samples;
    }
};

Pixel meanOfFour(const Pixel* upper, const Pixel* lower)
{
    constexpr Pixel mask = 0x00ff00ff;
    const auto mean = [&](unsigned shift) {
        const Pixel sum = (upper[0] >> shift & mask) + (upper[1] >> shift & mask) + (lower[0] >> shift & mask) +
                          (lower[1] >> shift & mask) + 0x00020002;
        return (sum >> 2U & mask) << shift;
    };
    return mean(0) | mean(8);
}

/// Where a level from 1 on begins in a mipmap.
int startOfMipLevel(int level)
{
    int start = 0;
    for (int before = 1; before < level; ++before)
        start += (TileChunk::side >> before) * (TileChunk::side >> before);
    return start;
}

/// Finds the chunks under the columns of pixels, anew only when a row lies in another row of chunks.
class ChunkRuns {
public:
    /// Columns that lie in one chunk.
    struct Run {
        const TileGrid::Entry* entry;
        std::size_t from;
        std::size_t to;
    };

    ChunkRuns(const TileGrid& grid, const std::vector<GridSample>& columns) : m_grid(grid), m_columns(columns) {}

    const std::vector<Run>& inRow(int row)
    {
        if (std::exchange(m_band, row / TileChunk::side) == row / TileChunk::side)
            return m_runs;
        m_runs.clear();
        const auto keyOf = [&](std::size_t x) {
            return m_columns[x].cell < 0 ? -1 : TileChunk::keyOf({m_columns[x].cell, row});
        };
        for (std::size_t from = 0, to = 0; from < m_columns.size(); from = to) {
            const int key = keyOf(from);
            while (to < m_columns.size() && keyOf(to) == key)
                ++to;
            if (const auto rest = m_grid.chunksFrom(key); !rest.empty() && rest.front().key == key)
                m_runs.push_back({&rest.front(), from, to});
        }
        return m_runs;
    }

private:
    const TileGrid& m_grid;
    const std::vector<GridSample>& m_columns;
    int m_band = -1;
    std::vector<Run> m_runs;
};

} // namespace

OverviewPainter::Miniatures& OverviewPainter::miniaturesFor(const CellOverview& overview, const std::string& layer,
                                                            int side)
{
    if (std::exchange(m_art, overview.art) != overview.art || std::ssize(m_layers) > limits::layers)
        m_layers.clear();
    Miniatures& found = m_layers[{layer, overview.cells.tilesets, overview.tint, overview.lattice.size.x,
                                  overview.lattice.size.y, side}];
    if (found.pixels.empty() || found.report.isPending)
        found = {.side = side, .pixels = std::vector<Pixel>(std::size_t{1} * side * side)};
    return found;
}

int OverviewPainter::addMiniature(const Job& job, TileRef tile)
{
    const auto& [overview, miniatures, figures] = job;
    const Names& names = overview.cells.tilesets;
    const int found = tile.slot() < std::ssize(names) ? indexByName(m_art->tilesets, names[tile.slot()]) : -1;
    if (found < 0 || !m_art->tilesets[found]->has(tile.tile()))
        return 0;
    const Shared<Tileset>& tileset = m_art->tilesets[found];
    const Rect cell = Rect::ofSize(overview.lattice.size);
    DrawList list{Rect().grown(limits::magnitude)};
    m_artist.addTile(list, *m_art, tileset, tile, cell);

    const Vec2 size = tileset->sizeOf(tile.tile());
    const Rect own = tileset->toCell(tile, cell.size()).mapBounds(Rect::ofSize(size));
    const Rect frame = cell.grown(1e-6).encloses(own) ? cell : own;
    const int side = miniatures.side;
    const Transform toPixels = Transform::pose({}, 0, {side / frame.width(), side / frame.height()}) *
                               Transform::translation(-frame.topLeft());
    const std::size_t start = miniatures.pixels.size();
    miniatures.pixels.resize(start + std::size_t{1} * side * side);
    QImage image(reinterpret_cast<uchar*>(&miniatures.pixels[start]), side, side, QImage::Format_ARGB32_Premultiplied);
    QPainter painter(&image);
    for (const DrawItem& item : list.items) {
        if (figures.clock.overtime() > 0) {
            FigurePainter::noteOutOfTime(miniatures.report.leftOut, *list.pictureOf(item));
            break;
        }
        painter.setTransform(toQt(toPixels * item.transform));
        painter.setOpacity(item.opacity);
        miniatures.report.add(figures.paint(painter, *list.pictureOf(item)));
    }
    painter.end();
    if (overview.tint != Color())
        applyTint(image, overview.tint);
    return static_cast<int>(start);
}

[[gnu::always_inline]] inline int OverviewPainter::startOf(const Job& job, TileRef tile)
{
    constexpr std::size_t flips = 8;
    if (tile.isEmpty())
        return 0;
    std::vector<int>& starts = job.miniatures.starts[tile.slot()];
    const std::size_t index = tile.tile() * flips + tile.flips();
    if (index >= starts.size())
        starts.resize(index + 1, -1);
    if (starts[index] < 0)
        starts[index] = addMiniature(job, tile);
    return starts[index];
}

const OverviewPainter::Mipmap& OverviewPainter::mipmapOf(const Job& job, const TileGrid::Entry& entry)
{
    auto found = job.miniatures.mipmaps.find(entry.key);
    if (found != job.miniatures.mipmaps.end() && found->second.chunk.sharesWith(entry.chunk))
        return found->second;
    std::array<Pixel, std::tuple_size_v<decltype(TileChunk::cells)>> colors{};
    std::ranges::transform(entry.chunk->cells, colors.begin(), [&](TileRef tile) {
        const int start = startOf(job, tile);
        return job.miniatures.pixels[start];
    });
    Mipmap made{entry.chunk, std::vector<Pixel>(startOfMipLevel(mipLevels + 1))};
    const Pixel* finer = colors.data();
    Pixel* next = made.levels.data();
    for (std::ptrdiff_t side = TileChunk::side; side > 1; side /= 2) {
        const Pixel* const level = next;
        for (std::ptrdiff_t row = 0; row < side; row += 2)
            for (std::ptrdiff_t column = 0; column < side; column += 2)
                *next++ = meanOfFour(finer + row * side + column, finer + (row + 1) * side + column);
        finer = level;
    }
    return job.miniatures.mipmaps.insert_or_assign(entry.key, std::move(made)).first->second;
}

PaintReport OverviewPainter::paint(QPainter& painter, const CellOverview& overview, const std::string& layer,
                                   const Transform& toDevice, const QRect& box, FigurePainter& figures)
{
    if (box.isEmpty())
        return {};
    const Vec2 origin = toDevice.map(overview.lattice.origin);
    const Vec2 cell = toDevice.mapVector(overview.lattice.size);
    const Vec2 period = toDevice.mapVector(overview.period);
    const Vec2 periodStart = toDevice.map(overview.periodStart);
    // A square of the level is about a pixel wide, so that hardly any is skipped.
    const int level =
        static_cast<int>(std::clamp<double>(std::ceil(std::log2(0.75 / std::max(cell.x, cell.y))), 0, mipLevels));
    const int side =
        static_cast<int>(std::clamp<double>(std::round(std::max(cell.x, cell.y)), 1, CellOverview::largestCell));
    const Job job{overview, miniaturesFor(overview, layer, side), figures};
    const auto columns = GridAxis{origin.x, cell.x, period.x, periodStart.x}.sample(box.left(), box.width(), side);
    const auto rows = GridAxis{origin.y, cell.y, period.y, periodStart.y}.sample(box.top(), box.height(), side);

    // A few rows at a time, which stay in the processor's cache until they are blended.
    constexpr int bandHeight = 32;
    const std::size_t width = columns.size();
    m_pixels.resize(width * bandHeight);
    std::vector<int> starts(width);
    ChunkRuns runs(overview.cells, columns);
    const auto fillFromMiniatures = [&](Pixel* line, GridSample row, bool isNewCell) {
        if (isNewCell) {
            std::ranges::fill(starts, 0);
            for (const auto [entry, from, to] : runs.inRow(row.cell)) {
                const TileRef* const tiles = &entry->chunk->at({0, row.cell});
                for (std::size_t x = from; x < to; ++x)
                    starts[x] = startOf(job, tiles[static_cast<unsigned>(columns[x].cell) % TileChunk::side]) +
                                columns[x].texel;
            }
        }
        const Pixel* const texels = &job.miniatures.pixels[std::size_t{1} * row.texel * side];
        std::ranges::transform(starts, line, [&](int start) { return texels[start]; });
    };
    const auto fillFromMipmaps = [&](Pixel* line, GridSample row) {
        const int start = startOfMipLevel(level) + (row.cell % TileChunk::side >> level) * (TileChunk::side >> level);
        std::fill_n(line, width, 0);
        for (const auto [entry, from, to] : runs.inRow(row.cell)) {
            const Pixel* const texels = &mipmapOf(job, *entry).levels[start];
            for (std::size_t x = from; x < to; ++x)
                line[x] = texels[static_cast<unsigned>(columns[x].cell) % TileChunk::side >> level];
        }
    };
    for (int top = 0; top < box.height(); top += bandHeight) {
        const int height = std::min(bandHeight, box.height() - top);
        for (int y = top; y < top + height; ++y) {
            Pixel* const line = &m_pixels[(y - top) * width];
            if (rows[y].cell < 0)
                std::fill_n(line, width, 0);
            else if (level > 0)
                fillFromMipmaps(line, rows[y]);
            else
                fillFromMiniatures(line, rows[y], y == 0 || rows[y].cell != rows[y - 1].cell);
        }
        painter.drawImage(box.left(), box.top() + top,
                          QImage(reinterpret_cast<const uchar*>(m_pixels.data()), box.width(), height,
                                 QImage::Format_ARGB32_Premultiplied));
    }
    return job.miniatures.report;
}

} // namespace brickloop
