#include "editor/import/sounds/Sounds.h"

#include "editor/import/common/Format.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/storage/Files.h"
#include "gamecore/storage/SoundFiles.h"

#include <QFileInfo>

namespace brickloop {

namespace {

struct SoundAsset {
    AssetFile file;
    bool isMixedDown = false;
};

Result<SoundAsset> readSound(const QString& path, const CancelCheck& checkCancelled = {})
{
    Result<std::string> content = readFile(path);
    if (!content)
        return failure(content.error());
    const Result<StereoSound> sound = decodeToStereo(*content, checkCancelled);
    if (!sound)
        return fileFailure(path, sound.error());
    if (sound->isMixedDown)
        return SoundAsset{AssetFile::fromContent(nameAfterFile(path), "wav", encodeWav(sound->samples)), true};
    return SoundAsset{
        AssetFile::fromContent(nameAfterFile(path), fromQt(QFileInfo(path).suffix()), std::move(*content))};
}

void importSound(ImportJob& job)
{
    const SoundAsset sound = orFault(readSound(job.path, job.cancelCheck()));
    if (sound.isMixedDown)
        job.note(localized("Its channels were mixed down to two."));
    job.imported.sound = unusedNameIn(job.game.sounds, job.name);
    job.game.sounds.push_back({job.imported.sound, sound.file});
    job.finish(localized("Added the sound “{}”.", job.imported.sound));
}

const ImportFormatRegistration soundFormat({
    .title = translatable("Sounds"),
    .suffixes = {"wav", "ogg", "oga", "opus", "flac", "mp3"},
    .import = [](ImportSource& source) { importSound(source.job); },
    .recognizes =
        [](ImportSource& source) { return source.mimeType.startsWith("audio/") || source.mimeType.contains("/ogg"); },
});

} // namespace

Result<AssetFile> readSoundFile(const QString& path)
{
    return readSound(path).map([](const SoundAsset& sound) { return sound.file; });
}

} // namespace brickloop
