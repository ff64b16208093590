#include "editor/import/images/Pictures.h"

#include "editor/import/aseprite/Aseprite.h"
#include "editor/import/common/Flipbook.h"
#include "editor/import/images/Animations.h"
#include "editor/import/images/Orientation.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/storage/Files.h"
#include "gamecore/storage/ImageFormat.h"
#include "gamecore/storage/Media.h"
#include "gamecore/storage/SvgText.h"
#include "gamecore/storage/VectorImage.h"

#include <QFileInfo>

namespace brickloop {

namespace {

bool isAnimatedPng(std::string_view content)
{
    return std::ranges::count(chunksOf(content), "acTL", &ImageChunk::type) > 0;
}

/// Holds no frames for a still image.
Flipbook readFlipbook(ImportJob& job, const std::string& content)
{
    const Animation animation = Origin{job.path}.require(readAnimation(content, [&](int done, int total) {
        job.advance(done, total);
        return true;
    }));
    if (animation.isCutShort && !animation.frames.empty())
        job.note(localized("The frames from number {} on are damaged and were left out.", animation.frames.size() + 1));
    if (animation.frames.size() < 2)
        return {};
    const int orientation = exifOrientation(content);
    Flipbook book{.sequences = {{.name = "Play", .plays = animation.plays}}};
    for (const auto& [pixels, delay] : animation.frames) {
        // Browsers slow down frames of 10 ms or less, and files are made to look right there.
        book.sequences.front().steps.push_back(
            {static_cast<int>(book.frames.size()), delay > 10 ? delay / 1000.0 : Flipbook::usualSeconds});
        const QImage upright = turnedUpright(pixels, orientation);
        book.frames.push_back({upright, upright.rect()});
    }
    return book;
}

QSizeF checkVectors(ImportJob& job, const Origin& origin, const std::string& content)
{
    const std::vector<SvgOmission> omissions = origin.require(unpackSvg(content).and_then(findSvgOmissions));
    VectorImage vectors = origin.require(VectorImage::open(content));
    // Drawn once, or an SVG that is too heavy to draw would be imported and never show.
    origin.require(vectors.toImage());
    for (const SvgOmission& omission : omissions)
        job.note({origin.file, omission.line}, localized("{} was left out.", omission.what));
    return origin.require(vectors.size());
}

} // namespace

Result<ImageFile> imageFileForGame(ImageFile file)
{
    if (isAseprite(file.content))
        return decodeAseprite(file.content).map([](const QImage& first) { return ImageFile{encodePng(first), "png"}; });
    const int orientation = exifOrientation(file.content);
    const Result<Animation> animation = readAnimation(file.content, [](int, int) { return false; });
    if (!animation)
        return failure(animation.error());
    if (!animation->frames.empty()) {
        // Qt fills what a first frame does not cover with the background colour.
        const QImage first = turnedUpright(animation->frames.front().pixels, orientation);
        return decodeImage(file.content) == first ? file : ImageFile{encodePng(first), "png"};
    }
    if (orientation == 1)
        return file;
    return uprightFile(file.content, orientation).map([&](std::string upright) {
        return ImageFile{std::move(upright), file.suffix};
    });
}

void importPicture(ImportJob& job)
{
    if (const Flipbook book = readFlipbook(job, orFault(readFile(job.path))); !book.frames.empty()) {
        job.addSprite(drawFlipbook(job, job.name, book), book.sequences.front().name);
        return;
    }
    const auto [image, size] = addLinkedImage(job, job.path);
    // An SVG's size may have a fraction. It starts at the corner of a frame of whole pixels, so that it is crisp.
    Drawing drawing = drawImage(image, {std::ceil(size.width()), std::ceil(size.height())});
    Part& part = drawing.parts.front();
    part.x -= (part.width - size.width()) / 2;
    part.y -= (part.height - size.height()) / 2;
    part.width = size.width();
    part.height = size.height();
    job.addSprite(std::move(drawing));
}

std::pair<std::string, QSizeF> addLinkedImage(ImportJob& job, const QString& path)
{
    const Origin origin{path};
    ImageFile file{orFault(readFile(path)), fromQt(QFileInfo(path).suffix())};
    if (isAnimatedPng(file.content))
        job.note(origin, localized("The animation of this PNG was left out."));
    file = origin.require(imageFileForGame(std::move(file)));
    const QSizeF size = formatOf(file.content) == ImageFormat::Svg ? checkVectors(job, origin, file.content)
                                                                   : origin.require(decodeImage(file.content)).size();
    return {job.addImage(nameAfterFile(path), file.suffix, std::move(file.content)), size};
}

} // namespace brickloop
