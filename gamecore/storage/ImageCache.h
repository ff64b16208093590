#pragma once

#include "gamecore/base/Result.h"
#include "gamecore/storage/BytesMap.h"
#include "gamecore/storage/RasterPool.h"

#include <QThreadPool>

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <mutex>

namespace brickloop {

/// The pixels of image files at the sizes in use, for all views and threads: large images as reduced copies, each
/// half the size of the last, and SVG as it was drawn for each size.
class ImageCache {
public:
    struct Request {
        /// The pixels that the whole image covers on the screen.
        QSizeF size;
        /// What is needed of it, in fractions of its width and height.
        QRectF part{0, 0, 1, 1};
        /// A sheet is never reduced, since that would blend its frames.
        bool isSheet = false;
        /// With none, `find` blocks until it has the pixels. Otherwise slow work runs on another thread, and `find`
        /// waits no longer than this.
        std::optional<std::chrono::steady_clock::time_point> deadline;
        /// With a deadline, makes all decoding count as slow.
        bool isHurried = false;
    };
    struct Answer {
        /// It may be a stand-in of another size, if the answer is pending or has a fault.
        std::optional<Raster> raster;
        std::string fault;
        /// Ask again when `generation` has changed.
        bool isPending = false;
        /// The processor time that brickloop-svg used for this call.
        double svgSeconds = 0;
    };

    static ImageCache& shared();

    Answer find(const Bytes& file, const Request& request);
    /// The size in pixels, from the file's header. Empty for an SVG.
    QSize sizeOf(const Bytes& file);
    /// As `sizeOf`, but also measures an SVG, which is slow the first time. Empty for a damaged SVG.
    QSizeF naturalSizeOf(const Bytes& file);
    /// The size of the smallest reduced copy of an image that is at least as large as wanted.
    static QSize reducedSize(QSize size, QSize wanted);
    /// Decodes a file that holds pixels, to see that it can be. Keeps a small copy of a photo.
    Result<> check(const Bytes& file);
    /// Grows whenever work on another thread has ended.
    std::uint64_t generation() const { return m_generation; }

private:
    struct Record {
        bool isKnown = false;
        bool isVector = false;
        /// Unset for an SVG.
        QSize size;
        std::optional<QSizeF> vectorSize;
        /// Why making a raster failed. It applies to rasters of at least `faultyFrom` pixels.
        std::string fault;
        std::int64_t faultyFrom = 0;
        bool isBusy = false;
    };
    /// One raster to make.
    struct Job {
        Bytes file;
        bool isVector = false;
        bool isSmall = false;
        bool hasReducedCopies = false;
        QSizeF whole;
        QRect area;
        QRectF part;
    };

    ImageCache();
    Record& recordOf(const Bytes& file);
    static Job jobFor(const Bytes& file, const Record& record, const Request& request);
    RasterPool& poolFor(const Job& job) { return job.isSmall ? m_small : m_large; }
    /// Call it without holding the mutex.
    Answer run(const Job& job);
    void start(const Job& job, Record& record);
    /// Pending unless the raster or its fault is known.
    Answer lookUp(const Job& job, const Record& record);

    std::mutex m_mutex;
    std::condition_variable m_jobEnded;
    BytesMap<Record> m_records;
    /// Small images are quick to decode again, and a map has thousands.
    RasterPool m_small{qsizetype{8} << 20};
    RasterPool m_large{qsizetype{256} << 20};
    std::atomic<std::uint64_t> m_generation = 0;
    std::atomic<bool> m_isClosing = false;
    QThreadPool m_threads;
};

} // namespace brickloop
