#include "editor/import/aseprite/Aseprite.h"

#include "editor/import/aseprite/AsepriteFile.h"
#include "editor/import/common/Format.h"
#include "editor/import/sheets/Sheets.h"
#include "gamecore/storage/Files.h"

namespace brickloop {

namespace {

/// Adds the file as a sprite type, with a storyboard for each tag.
void importAseprite(ImportSource& source)
{
    ImportJob& job = source.job;
    const Origin origin{job.path};
    const CancelCheck checkCancelled = job.cancelCheck();
    const std::string content = orFault(readFile(job.path));
    const AsepriteFile file = origin.require(parseAseprite(content, checkCancelled));
    const auto count = static_cast<int>(file.frames.size());
    Sheet sheet{.tags = file.tags};
    // Aseprite itself ends a tag at the last frame.
    for (Sheet::Tag& tag : sheet.tags)
        tag.to = std::min(tag.to, count - 1);
    for (const QImage& pixels : origin.require(drawAsepriteFrames(file, count, checkCancelled))) {
        const int milliseconds = file.frames[sheet.frames.size()].milliseconds;
        sheet.frames.push_back(
            {{}, {pixels, pixels.rect()}, milliseconds > 0 ? milliseconds / 1000.0 : Flipbook::usualSeconds});
    }
    for (const std::string& omission : file.omissions)
        job.note(omission);
    addTaggedSprite(job, sheet);
}

const ImportFormatRegistration asepriteFormat({
    .title = translatable("Aseprite files"),
    .suffixes = {"aseprite", "ase"},
    .import = importAseprite,
});

} // namespace

Result<QImage> decodeAseprite(std::string_view content)
{
    const CancelCheck neverCancel = [] {};
    return parseAseprite(content, neverCancel)
        .and_then([&](const AsepriteFile& file) { return drawAsepriteFrames(file, 1, neverCancel); })
        .map([](const std::vector<QImage>& frames) { return frames.front(); });
}

} // namespace brickloop
