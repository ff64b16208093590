#include "editor/import/fonts/Fonts.h"

#include "editor/import/common/Format.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/storage/Files.h"
#include "gamecore/storage/Media.h"

namespace brickloop {

namespace {

void importFont(ImportJob& job)
{
    const AssetFile file = orFault(readFontFile(job.path));
    job.game.fonts.push_back({unusedNameIn(job.game.fonts, job.name), file});
    job.note(localized("Exports hold the whole font. Check that its licence lets you pass it on."));
    job.finish(localized("Added the font “{}”. A text part can now have it.", job.game.fonts.back().name));
}

const ImportFormatRegistration fontFormat({
    .title = translatable("Fonts"),
    .suffixes = {"ttf", "otf"},
    .import = [](ImportSource& source) { importFont(source.job); },
    .recognizes = [](ImportSource& source) { return source.mimeType.startsWith("font/"); },
});

} // namespace

Result<AssetFile> readFontFile(const QString& path)
{
    return readFile(path, limits::fontBytes).and_then([&](std::string content) -> Result<AssetFile> {
        if (const Result<> valid = checkFont(content); !valid)
            return fileFailure(path, valid.error());
        const char* const suffix = content.starts_with("OTTO") ? "otf" : "ttf";
        return AssetFile::fromContent(nameAfterFile(path), suffix, std::move(content));
    });
}

} // namespace brickloop
