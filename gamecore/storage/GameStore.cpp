#include "gamecore/storage/GameStore.h"

#include "gamecore/compile/Compile.h"
#include "gamecore/format/GameJson.h"
#include "gamecore/storage/Archive.h"
#include "gamecore/storage/Files.h"
#include "gamecore/storage/Media.h"

#include <QDir>
#include <QFileInfo>

namespace brickloop {

namespace {

Result<Game> parseGame(const QString& shownPath, std::string_view text, const AssetReader& assets)
{
    Result<Game> game = readGameJson(text, assets);
    if (!game)
        return fileFailure(shownPath, game.error());
    return game;
}

Result<Game> loadArchive(const QString& path, std::string_view content)
{
    const Result<FileTree> files = unzip(content);
    if (!files)
        return fileFailure(path, files.error());
    const auto find = [&](const std::string& name) { return files->contains(name) ? files->at(name) : nullptr; };
    const Bytes text = find(gameFileName);
    if (!text)
        return fileFailure(path, "This is not a Brickloop game: it holds no game.json.");
    return parseGame(path + ": " + gameFileName, *text, find);
}

Result<Game> loadFolder(const QDir& folder, std::string_view text)
{
    return parseGame(folder.filePath(gameFileName), text, [&](const std::string& name) -> Bytes {
        const QString path = folder.filePath(QString::fromStdString(name));
        // Through a link, a stranger's game could copy any of the user's files into an export.
        if (!QFileInfo(path).canonicalFilePath().startsWith(folder.canonicalPath() + '/'))
            return nullptr;
        Result<std::string> content = readFile(path);
        return content ? std::make_shared<const std::string>(std::move(*content)) : nullptr;
    });
}

FileTree assetsOf(const Game& game)
{
    FileTree files;
    const auto add = [&](const AssetFile& file) {
        if (file.bytes)
            files[file.path] = file.bytes;
    };
    std::ranges::for_each(game.images, add, &Image::file);
    std::ranges::for_each(game.sounds, add, &Sound::file);
    return files;
}

Result<> makeFolder(const QString& path)
{
    std::error_code error;
    std::filesystem::create_directory(QFileInfo(path).filesystemAbsoluteFilePath(), error);
    if (error)
        return fileFailure(path, "The folder cannot be made: " + error.message());
    return {};
}

Result<> saveFolder(const Game& game, const QDir& folder)
{
    const FileTree assets = assetsOf(game);
    Result<> result = makeFolder(folder.path());
    if (result && !assets.empty())
        result = makeFolder(folder.filePath("assets"));
    // Assets come first, so that the one replacement of game.json is the save.
    for (const auto& [name, bytes] : assets)
        if (const QString path = folder.filePath(QString::fromStdString(name)); result && !QFileInfo::exists(path))
            result = writeFile(path, *bytes);
    return result.and_then([&] { return writeFile(folder.filePath(gameFileName), writeGameJson(game)); });
}

} // namespace

QString gamePath(const QString& picked)
{
    const QFileInfo info(picked);
    return QDir::cleanPath(info.fileName() == gameFileName ? info.absolutePath() : info.absoluteFilePath());
}

bool isArchivePath(const QString& path)
{
    const QFileInfo info(path);
    return info.isFile() || (!info.isDir() && path.endsWith(archiveSuffix, Qt::CaseInsensitive));
}

QString mainFileOf(const QString& path)
{
    return isArchivePath(path) ? path : QDir(path).filePath(gameFileName);
}

Result<Game> loadGame(const QString& path)
{
    const QString place = gamePath(path);
    if (!QFileInfo::exists(place))
        return fileFailure(path, "No such file or folder.");
    return readFile(mainFileOf(place)).and_then([&](const std::string& content) {
        return isArchivePath(place) ? loadArchive(place, content) : loadFolder(QDir(place), content);
    });
}

Result<> saveGame(const Game& game, const QString& path)
{
    if (!isArchivePath(path))
        return saveFolder(game, QDir(path));
    return packGame(game).and_then([&](const std::string& archive) { return writeFile(path, archive); });
}

Result<std::string> packGame(const Game& game)
{
    FileTree files = assetsOf(game);
    files[gameFileName] = std::make_shared<const std::string>(writeGameJson(game));
    return zipFiles(files);
}

Result<std::shared_ptr<const Program>> prepareToPlay(const Game& game)
{
    if (const Diagnostics damaged = findDamagedMedia(game); !damaged.empty())
        return failure(describe(damaged));
    return compileShared(game);
}

Result<std::shared_ptr<const Program>> loadProgram(const QString& path)
{
    return loadGame(path).and_then([&](const Game& game) {
        return prepareToPlay(game).map_error(
            [&](const std::string& cause) { return fileFailure(path, cause).value(); });
    });
}

QStringList exampleNames()
{
    QStringList names = QDir(":/examples").entryList(QDir::Dirs, QDir::Name);
    // The game that the studio opens with comes first.
    std::ranges::stable_partition(names, [](const QString& name) { return name == "breakout"; });
    return names;
}

QString examplePath(const QString& name)
{
    return ":/examples/" + name;
}

} // namespace brickloop
