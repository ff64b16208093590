#include "gamecore/storage/GameStore.h"

#include "gamecore/compile/Compile.h"
#include "gamecore/format/GameJson.h"
#include "gamecore/storage/AssetFiles.h"
#include "gamecore/storage/Files.h"
#include "gamecore/storage/Media.h"
#include "gamecore/storage/SaveLimits.h"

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

struct GameArchive {
    FileTree files;
    /// Where game.json lies: "", or one folder with its slash, as when a file manager zips a game.
    std::string folder;
};

Result<GameArchive> readArchive(const QString& path)
{
    const Result<std::string> content = readFile(path);
    if (!content)
        return failure(content.error());
    Result<FileTree> files = unzip(*content);
    if (!files)
        return fileFailure(path, files.error());
    if (files->contains(gameFileName))
        return GameArchive{std::move(*files)};
    Names folders;
    for (const auto& [name, bytes] : *files)
        if (const std::string folder = name.substr(0, name.find('/') + 1); name == folder + gameFileName)
            folders.push_back(folder);
    if (folders.size() != 1)
        return fileFailure(path, folders.empty()
                                     ? localized("This is not a Brickloop game: it holds no game.json.")
                                     : localized("It holds several games. Unpack it, and open one of them."));
    return GameArchive{std::move(*files), folders.front()};
}

Result<Game> loadArchive(const QString& path)
{
    return readArchive(path).and_then([&](const GameArchive& archive) {
        const auto find = [&](const std::string& name) {
            const auto found = archive.files.find(archive.folder + name);
            return found == archive.files.end() ? nullptr : found->second;
        };
        return parseGame(path + ": " + gameFileName, *find(gameFileName), find);
    });
}

Result<> refuseLinkOut(const QDir& folder, const QString& name)
{
    if (isLinkOut(folder, name))
        return fileFailure(folder.filePath(name), localized("This is a link that leads out of the game."));
    return {};
}

Result<Game> loadFolder(const QDir& folder)
{
    const QString mainFile = folder.filePath(gameFileName);
    const Result<std::string> text =
        refuseLinkOut(folder, gameFileName).and_then([&] { return readFile(mainFile, limits::textBytes); });
    if (!text)
        return failure(text.error());
    FileTree assets;
    std::size_t size = text->size();
    Result<Game> game = parseGame(mainFile, *text, [&](const std::string& name) {
        const auto [entry, isNew] = assets.try_emplace(name);
        const QString inside = QString::fromStdString(name);
        if (!isNew || isLinkOut(folder, inside))
            return entry->second;
        size += QFileInfo(folder.filePath(inside)).size();
        if (size <= limits::gameBytes)
            entry->second = readAssetFile(folder, name);
        return entry->second;
    });
    if (size > limits::gameBytes)
        return fileFailure(folder.path(),
                           localized("The game is larger than the limit of {} MB.", limits::gameBytes >> 20U));
    return game;
}

/// Replaces the game in the archive, keeps its other files, and returns the zip file's bytes.
Result<std::string> packInto(GameArchive archive, Game game)
{
    FileTree& files = archive.files;
    const std::string mainFile = archive.folder + gameFileName;
    const auto old = files.extract(mainFile);
    const StaleAssets stale(old ? std::string_view(*old.mapped()) : std::string_view(), assetsOf(game));
    std::erase_if(files, [&](const auto& file) {
        const std::string& name = file.first;
        if (name.empty() || name.ends_with('/'))
            return true;
        const std::string path = name.starts_with(archive.folder + "assets/") ? name.substr(archive.folder.size()) : "";
        return stale.wasNamed(path) || (stale.isLeftover(path) && isContentAddressed({path, file.second}));
    });
    assignAssetPaths(game, [&](const AssetFile& file) { return !files.contains(archive.folder + file.path); });
    auto text = textToSave(game);
    if (!text)
        return failure(text.error().message);
    files[mainFile] = std::make_shared<const std::string>(std::move(*text));
    for (const auto& [path, bytes] : assetsOf(game))
        if (bytes)
            files[archive.folder + path] = bytes;
    std::size_t size = 0;
    for (const auto& [name, bytes] : files)
        size += bytes->size();
    if (size > limits::gameBytes || std::ssize(files) > limits::archiveEntries)
        return failure("With the other files in it, it would not open again: the limits are {} MB and {} files.",
                       limits::gameBytes >> 20U, limits::archiveEntries);
    return zipFiles(files);
}

Result<> makeFolder(const QString& path)
{
    std::error_code error;
    std::filesystem::create_directory(QFileInfo(path).filesystemAbsoluteFilePath(), error);
    if (error)
        return fileFailure(path, localized("The folder cannot be made: {}", error.message()));
    return {};
}

} // namespace

Result<FileTree> saveFolder(Game game, const QString& path, const FileTree& seen)
{
    const QDir folder(path);
    const auto isThere = [&](const std::string& name) {
        const QFileInfo file(folder.filePath(QString::fromStdString(name)));
        return file.exists() || file.isSymLink();
    };
    Result<> result;
    forEachAssetFile(game, [&](const AssetFile& file) {
        if (result && file.bytes)
            result = refuseLinkOut(folder, QString::fromStdString(file.path));
    });
    // No file is written over, so the old game is whole until game.json is replaced.
    assignAssetPaths(game, [&](const AssetFile& file) {
        return isThere(file.path) ? file == AssetFile{file.path, readAssetFile(folder, file.path)}
                                  : isContentAddressed(file);
    });
    const auto text = textToSave(game);
    if (!text)
        return fileFailure(folder.path(), text.error().message);
    const auto write = [&](const QString& name, std::string_view content) {
        return refuseLinkOut(folder, name).and_then([&] { return writeFile(folder.filePath(name), content); });
    };
    FileTree assets = assetsOf(game);
    const std::string oldText = readFile(folder.filePath(gameFileName), limits::textBytes).value_or("");
    result = result.and_then([&] { return makeFolder(folder.path()); });
    if (result && std::ranges::any_of(assets, [](const auto& file) { return file.second != nullptr; }))
        result = refuseLinkOut(folder, "assets").and_then([&] { return makeFolder(folder.filePath("assets")); });
    for (const auto& [name, bytes] : assets)
        if (result && bytes && !isThere(name))
            result = write(QString::fromStdString(name), *bytes);
    return result.and_then([&] { return write(gameFileName, *text); }).map([&] {
        removeStaleAssets(folder, oldText, assets, seen);
        return std::move(assets);
    });
}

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
        return fileFailure(path, localized("No such file or folder."));
    return isArchivePath(place) ? loadArchive(place) : loadFolder(QDir(place));
}

Result<> saveGame(const Game& game, const QString& path, bool isOtherGame)
{
    if (!isArchivePath(path))
        return saveFolder(game, path, {}).map([](const FileTree&) {});
    return packInto(isOtherGame ? GameArchive() : readArchive(path).value_or(GameArchive()), game)
        .and_then([&](const std::string& archive) { return writeFile(path, archive); });
}

Result<std::string> packGame(const Game& game)
{
    return packInto({}, game);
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
    // A benchmark, with nothing to play.
    names.removeAll("swarm");
    // The game that the studio opens with comes first.
    std::ranges::stable_partition(names, [](const QString& name) { return name == "breakout"; });
    return names;
}

QString examplePath(const QString& name)
{
    return ":/examples/" + name;
}

} // namespace brickloop
