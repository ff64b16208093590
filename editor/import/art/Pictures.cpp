#include "editor/import/art/Pictures.h"

#include "editor/import/common/Flipbook.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/storage/Files.h"
#include "gamecore/storage/Media.h"
#include "gamecore/storage/VectorImage.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>

namespace brickloop {

namespace {

/// An animated PNG has a chunk for its animation before that of its pixels.
bool isAnimatedPng(std::string_view content)
{
    return content.starts_with("\x89PNG") && content.find("acTL") < content.find("IDAT");
}

/// Holds no frames for a still image.
Flipbook readAnimation(ImportJob& job, const std::string& content)
{
    QByteArray data = QByteArray::fromRawData(content.data(), std::ssize(content));
    QBuffer buffer(&data);
    QImageReader reader(&buffer);
    const int count = reader.supportsAnimation() ? reader.imageCount() : 0;
    if (count < 2)
        return {};
    if (qint64{reader.size().width()} * reader.size().height() * count > Flipbook::mostPixels)
        Origin{job.path}.fail(fmt::format("Its {} frames have more than {} million pixels in all.", count,
                                          Flipbook::mostPixels / 1'000'000));
    Flipbook book{.sequences = {{"Play"}}};
    for (int index = 0; index < count; ++index) {
        job.advance(index, count);
        const QImage pixels = reader.read();
        if (pixels.isNull()) {
            job.note(fmt::format("The frames from number {} on are damaged and were left out.", index + 1));
            break;
        }
        // Browsers slow down frames of 10 ms or less, and files are made to look right there.
        const int delay = reader.nextImageDelay();
        book.frames.push_back({pixels, pixels.rect()});
        book.sequences.front().steps.push_back({index, delay > 10 ? delay / 1000.0 : Flipbook::usualSeconds});
    }
    // Qt counts the repeats, and gives -1 for no end.
    book.sequences.front().plays = reader.loopCount() + 1;
    return book;
}

} // namespace

void importPicture(ImportJob& job)
{
    const std::string content = orFault(readFile(job.path));
    if (!VectorImage::recognizes(content) && decodeImage(content)) {
        if (const Flipbook book = readAnimation(job, content); !book.frames.empty()) {
            job.addSprite(drawFlipbook(job, job.name, book), book.sequences.front().name);
            return;
        }
    }
    const auto [image, size] = addLinkedImage(job, job.path);
    job.addSprite(drawImage(image, size));
}

std::pair<std::string, QSizeF> addLinkedImage(ImportJob& job, const QString& path)
{
    std::string content = orFault(readFile(path));
    const Origin origin{path};
    QSizeF size;
    if (VectorImage::recognizes(content)) {
        const VectorImage vectors = origin.need(VectorImage::parse(content));
        // Otherwise one that is too much to paint would come in, and never show.
        origin.need(vectors.toImage());
        for (const VectorImage::Omission& omission : vectors.omissions())
            job.leaveOut({path, omission.line}, omission.what);
        // Whole pixels, so that its edges are crisp.
        size = {std::ceil(vectors.size().width()), std::ceil(vectors.size().height())};
    } else {
        size = origin.need(decodeImage(content)).size();
    }
    if (isAnimatedPng(content))
        job.leaveOut(origin, "The animation of this PNG");
    return {job.addImage(nameAfterFile(path), fromQt(QFileInfo(path).suffix()), std::move(content)), size};
}

} // namespace brickloop
