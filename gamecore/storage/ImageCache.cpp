#include "gamecore/storage/ImageCache.h"

#include "gamecore/storage/ImageFormat.h"
#include "gamecore/storage/Media.h"
#include "gamecore/storage/VectorImage.h"

#include <QCoreApplication>

namespace brickloop {

namespace {

constexpr std::int64_t mostPixelsOfSmallImage = std::int64_t{512} * 512;
constexpr int leastReducedSide = 64;

QSize halved(QSize size)
{
    return {size.width() / 2, size.height() / 2};
}

/// All of an SVG, or at a deep zoom the surroundings of the part in view, so that panning seldom needs a new raster.
QRect areaToDraw(QSizeF whole, const QRectF& part)
{
    constexpr std::int64_t mostWholePixels = 9'000'000;
    constexpr int grid = 256;
    const QRect all = pixelsOf(whole);
    if (pixelCount(all.size()) <= mostWholePixels && std::max(all.width(), all.height()) <= limits::imageSide)
        return all;
    const QRect needed = pixelsOfPart(part, whole);
    const auto line = [](int place, int cells) { return (place / grid + cells) * grid; };
    return QRect(QPoint(line(needed.left(), -1), line(needed.top(), -1)),
                 QPoint(line(needed.right(), 2) - 1, line(needed.bottom(), 2) - 1)) &
           all;
}

} // namespace

ImageCache::ImageCache()
{
    m_threads.setMaxThreadCount(std::clamp(QThread::idealThreadCount(), 2, 4));
    qAddPostRoutine([] {
        shared().m_isClosing = true;
        shared().m_threads.clear();
        shared().m_threads.waitForDone();
    });
}

ImageCache& ImageCache::shared()
{
    // Never destroyed, because static painters may outlive any other static.
    static auto* const cache = new ImageCache;
    return *cache;
}

QSize ImageCache::reducedSize(QSize size, QSize wanted)
{
    wanted = wanted.expandedTo({leastReducedSide, leastReducedSide});
    while (size.width() / 2 >= wanted.width() && size.height() / 2 >= wanted.height())
        size = halved(size);
    return size;
}

QSize ImageCache::sizeOf(const Bytes& file)
{
    const std::scoped_lock lock(m_mutex);
    return recordOf(file).size;
}

QSizeF ImageCache::naturalSizeOf(const Bytes& file)
{
    std::unique_lock lock(m_mutex);
    if (const Record& record = recordOf(file); !record.isVector || record.vectorSize)
        return record.vectorSize.value_or(record.size);
    lock.unlock();
    const QSizeF size =
        VectorImage::open(*file).and_then([](VectorImage vectors) { return vectors.size(); }).value_or(QSizeF());
    lock.lock();
    return *(recordOf(file).vectorSize = QSizeF(std::ceil(size.width()), std::ceil(size.height())));
}

ImageCache::Record& ImageCache::recordOf(const Bytes& file)
{
    Record& record = m_records[file];
    if (std::exchange(record.isKnown, true))
        return record;
    record.isVector = formatOf(*file) == ImageFormat::Svg;
    if (!record.isVector) {
        const Result<QSize> size = imageSize(*file);
        record.size = size.value_or(QSize(1, 1));
        record.fault = size ? "" : size.error();
    }
    return record;
}

ImageCache::Job ImageCache::jobFor(const Bytes& file, const Record& record, const Request& request)
{
    Job job{.file = file, .isVector = record.isVector, .part = request.part};
    if (record.isVector) {
        job.whole = request.size;
        job.area = areaToDraw(job.whole, job.part);
        return job;
    }
    job.isSmall = !request.isSheet && pixelCount(record.size) <= mostPixelsOfSmallImage;
    job.hasReducedCopies = !request.isSheet && !job.isSmall;
    // Twice the pixels keep the lines of drawn art crisp. A photo does not need them.
    job.whole = request.isSheet ? record.size
                                : reducedSize(record.size, request.size.toSize() * (isPhoto(record.size) ? 1 : 2));
    job.area = pixelsOf(job.whole);
    return job;
}

ImageCache::Answer ImageCache::run(const Job& job)
{
    Answer answer;
    const auto draw = [&](VectorImage vectors) {
        vectors.isCancelled = &m_isClosing;
        Result<QImage> drawn = vectors.draw(job.whole, job.area);
        answer.svgSeconds = vectors.seconds();
        return drawn;
    };
    const Result<QImage> pixels =
        job.isVector ? VectorImage::open(*job.file).and_then(draw) : decodeReducedImage(*job.file, job.area.size());
    std::vector<QImage> copies;
    for (QImage copy = pixels.value_or(QImage());
         job.hasReducedCopies && std::min(copy.width(), copy.height()) / 2 >= leastReducedSide;) {
        copy = copy.scaled(halved(copy.size()), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        copies.push_back(copy);
    }

    const std::scoped_lock lock(m_mutex);
    if (!pixels) {
        // An SVG that is too heavy for a large raster may do for a much smaller one. No other is tried again.
        constexpr std::int64_t largeRaster = 1'000'000;
        Record& record = recordOf(job.file);
        const std::int64_t tried = pixelCount(job.area.size());
        const std::int64_t from = job.isVector && tried > largeRaster ? tried / 2 : 0;
        record.faultyFrom = record.fault.empty() ? from : std::min(from, record.faultyFrom);
        answer.fault = record.fault = pixels.error();
        return answer;
    }
    for (const QImage& copy : copies)
        poolFor(job).add(job.file, {copy, copy.size(), {}}, {});
    answer.raster = {*pixels, job.whole, job.area.topLeft()};
    poolFor(job).add(job.file, *answer.raster, job.part);
    return answer;
}

void ImageCache::start(const Job& job, Record& record)
{
    record.isBusy = true;
    m_threads.start([this, job] {
        run(job);
        const std::scoped_lock lock(m_mutex);
        recordOf(job.file).isBusy = false;
        ++m_generation;
        m_jobEnded.notify_all();
    });
}

ImageCache::Answer ImageCache::lookUp(const Job& job, const Record& record)
{
    Answer answer{poolFor(job).nearest(job.file, job.whole, job.part)};
    if (answer.raster && answer.raster->whole == job.whole)
        return answer;
    if (!record.fault.empty() && pixelCount(job.area.size()) >= record.faultyFrom)
        answer.fault = record.fault;
    else
        answer.isPending = true;
    return answer;
}

ImageCache::Answer ImageCache::find(const Bytes& file, const Request& request)
{
    std::unique_lock lock(m_mutex);
    Record& record = recordOf(file);
    const Job job = jobFor(file, record, request);
    Answer answer = lookUp(job, record);
    if (!answer.isPending)
        return answer;
    const bool isSlow = job.isVector || (isPhoto(record.size) && answer.raster && !request.isSheet);
    if (!request.deadline || !(isSlow || request.isHurried)) {
        lock.unlock();
        return run(job);
    }
    // One job at a time for each file, so that zooming queues no sizes that are out of date before their turn.
    if (record.isBusy)
        return answer;
    start(job, record);
    // Most SVGs take a few milliseconds, which is better than a gap or a blur.
    if (job.isVector && (!answer.raster || 2 * answer.raster->whole.width() < job.whole.width()) &&
        m_jobEnded.wait_until(lock, *request.deadline, [&] { return !record.isBusy; }))
        return lookUp(job, record);
    return answer;
}

Result<> ImageCache::check(const Bytes& file)
{
    const Result<QSize> size = imageSize(*file);
    if (!size || !isPhoto(*size))
        return decodeImage(*file).map([](const QImage&) {});
    constexpr int side = 320;
    const Answer answer = find(file, {size->scaled(side, side, Qt::KeepAspectRatio)});
    return answer.fault.empty() ? Result<>() : failure(answer.fault);
}

} // namespace brickloop
