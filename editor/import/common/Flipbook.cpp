#include "editor/import/common/Flipbook.h"

#include <QPainter>

#include <cmath>

namespace brickloop {

namespace {

/// Frames of one box that fit into one image.
struct Page {
    QRect box;
    std::vector<int> frames;
};

int cellsThatFit(int length)
{
    constexpr int side = 4096;
    constexpr int mostCells = 1024;
    return std::clamp(side / length, 1, mostCells);
}

std::vector<Page> paginate(const ImportJob& job, const Flipbook& book)
{
    std::vector<Page> pages;
    for (int index = 0; index < std::ssize(book.frames); ++index) {
        job.checkCancelled();
        const QRect box = book.frames[index].box;
        const int capacity = cellsThatFit(box.width()) * cellsThatFit(box.height());
        const auto open = std::ranges::find_if(
            pages, [&](const Page& page) { return page.box == box && std::ssize(page.frames) < capacity; });
        (open == pages.end() ? pages.emplace_back(Page{box}) : *open).frames.push_back(index);
    }
    return pages;
}

Part drawPage(ImportJob& job, const std::string& name, const Flipbook& book, const Page& page)
{
    const QSize cell = page.box.size();
    const auto count = static_cast<int>(page.frames.size());
    const int columns = std::min(count, cellsThatFit(cell.width()));
    const int rows = (count + columns - 1) / columns;
    QImage grid(columns * cell.width(), rows * cell.height(), QImage::Format_ARGB32_Premultiplied);
    grid.fill(Qt::transparent);
    {
        QPainter painter(&grid);
        for (int index = 0; index < count; ++index) {
            job.checkCancelled();
            const Flipbook::Frame& frame = book.frames[page.frames[index]];
            const QPoint corner(index % columns * cell.width(), index / columns * cell.height());
            painter.setClipRect(QRect(corner, cell));
            painter.drawImage(corner + frame.inset, frame.pixels);
        }
    }
    Part part = drawImage(job.addImage(name, grid), cell).parts.front();
    part.columns = columns;
    part.rows = rows;
    return part;
}

/// Adds a step unless the track has that value already.
void addStep(Track& track, double time, const Value& value)
{
    if (track.keys.empty() || track.keys.back().value != value)
        track.keys.push_back({.time = time, .easing = Easing::Discrete, .value = value});
}

Storyboard playSequence(const ImportJob& job, const Flipbook::Sequence& sequence, const std::vector<Page>& pages,
                        const std::vector<Part>& parts)
{
    Storyboard storyboard{sequence.name,
                          {.repeat = std::max(1.0, 1.0 * sequence.plays), .forever = sequence.plays == 0}};
    for (std::size_t number = 0; number < pages.size(); ++number) {
        job.checkCancelled();
        Track frame{parts[number].name, "frame"};
        Track visible{parts[number].name, "visible"};
        const std::vector<int>& frames = pages[number].frames;
        double time = 0;
        for (const Flipbook::Step& step : sequence.steps) {
            const auto found = std::ranges::lower_bound(frames, step.frame);
            const bool isHere = found != frames.end() && *found == step.frame;
            addStep(visible, time, isHere);
            if (isHere)
                addStep(frame, time, static_cast<double>(found - frames.begin()));
            // Rounded, so that sums of milliseconds stay readable.
            time = std::round((time + step.seconds) * 1e6) / 1e6;
        }
        storyboard.timing.duration = time;
        if (!frame.keys.empty() && (frames.size() > 1 || pages.size() == 1))
            storyboard.tracks.push_back(std::move(frame));
        if (visible.keys.size() > 1 || visible.keys.front().value != Value(parts[number].visible))
            storyboard.tracks.push_back(std::move(visible));
    }
    return storyboard;
}

} // namespace

Result<> checkFramePixels(qint64 pixels)
{
    if (pixels > Flipbook::mostPixels)
        return failure("The frames have more than {} million pixels in all.", Flipbook::mostPixels / 1'000'000);
    return {};
}

Drawing drawFlipbook(ImportJob& job, const std::string& name, const Flipbook& book)
{
    QRect all;
    qint64 pixels = 0;
    for (const Flipbook::Frame& frame : book.frames) {
        all |= frame.box;
        pixels += pixelsIn(frame.box.size());
    }
    Origin{job.path}.require(checkFramePixels(pixels));

    Drawing drawing{.width = 1.0 * all.width(), .height = 1.0 * all.height()};
    const std::vector<Page> pages = paginate(job, book);
    for (const Page& page : pages) {
        Part part = drawPage(job, name, book, page);
        const QPointF place = QRectF(page.box).center() - QRectF(all).center();
        part.name = unusedNameIn(drawing.parts, part.name);
        part.x = place.x();
        part.y = place.y();
        part.visible = drawing.parts.empty();
        drawing.parts.push_back(std::move(part));
    }
    for (const Flipbook::Sequence& sequence : book.sequences) {
        Storyboard storyboard = playSequence(job, sequence, pages, drawing.parts);
        storyboard.name = unusedNameIn(drawing.storyboards, storyboard.name);
        drawing.storyboards.push_back(std::move(storyboard));
    }
    return drawing;
}

Drawing drawImage(const std::string& image, QSizeF size)
{
    const Part part{
        .name = "Image", .kind = Part::Kind::Image, .width = size.width(), .height = size.height(), .image = image};
    return {.width = size.width(), .height = size.height(), .parts = {part}};
}

} // namespace brickloop
