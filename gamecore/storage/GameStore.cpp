#include "gamecore/storage/GameStore.h"

#include "gamecore/compile/Compile.h"
#include "gamecore/format/GameJson.h"
#include "gamecore/format/JsonLimits.h"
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
        return fileFailure(path, folders.empty() ? "This is not a Brickloop game: it holds no game.json."
                                                 : "It holds several games. Unpack it, and open one of them.");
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

/// Through a link, a stranger's game could copy any of the user's files into an export, or have a save replace one.
bool leadsOut(const QDir& folder, const QString& name)
{
    const QFileInfo file(folder.filePath(name));
    return (file.exists() || file.isSymLink()) && !file.canonicalFilePath().startsWith(folder.canonicalPath() + '/');
}

Result<> refuseLinkOut(const QDir& folder, const QString& name)
{
    if (leadsOut(folder, name))
        return fileFailure(folder.filePath(name), "This is a link that leads out of the game.");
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
        if (!isNew || leadsOut(folder, inside))
            return entry->second;
        size += QFileInfo(folder.filePath(inside)).size();
        if (size <= limits::gameBytes)
            if (Result<std::string> content = readFile(folder.filePath(inside)))
                entry->second = std::make_shared<const std::string>(std::move(*content));
        return entry->second;
    });
    if (size > limits::gameBytes)
        return fileFailure(folder.path(),
                           fmt::format("The game is larger than the limit of {} MB.", limits::gameBytes >> 20U));
    return game;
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

/// The text of game.json. Refuses a game that would not open again, so that it never replaces one that does.
Result<std::string> textWithinLimits(const Game& game, const FileTree& assets)
{
    std::string text = writeGameJson(game);
    std::size_t size = text.size();
    for (const auto& [name, bytes] : assets)
        size += bytes->size();
    int parts = 0;
    for (const Shared<Drawing>& drawing : game.drawings)
        forEachPart(drawing->parts, [&](const Part&) { ++parts; });
    if (size > limits::gameBytes || std::ssize(assets) >= limits::archiveEntries || parts > limits::parts)
        return failure("The game would not open again: the limits are {} MB, {} files and {} parts.",
                       limits::gameBytes >> 20U, limits::archiveEntries, limits::parts);
    if (const Result<> within = checkJsonLimits(text); !within)
        return failure("The game would not open again: {}", within.error());
    return text;
}

/// Puts the game in the place of the archive's own.
Result<std::string> packInto(GameArchive archive, const Game& game)
{
    const std::string mainFile = archive.folder + gameFileName;
    std::erase_if(archive.files, [&](const auto& file) {
        const std::string& name = file.first;
        return name.empty() || name == mainFile || name.starts_with(archive.folder + "assets/") || name.ends_with('/');
    });
    for (const auto& [name, bytes] : assetsOf(game))
        archive.files[archive.folder + name] = bytes;
    return textWithinLimits(game, archive.files).and_then([&](std::string text) {
        archive.files[mainFile] = std::make_shared<const std::string>(std::move(text));
        return zipFiles(archive.files);
    });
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
    const Result<std::string> text = textWithinLimits(game, assets);
    if (!text)
        return fileFailure(folder.path(), text.error());
    const auto write = [&](const QString& name, std::string_view content) {
        return refuseLinkOut(folder, name).and_then([&] { return writeFile(folder.filePath(name), content); });
    };
    Result<> result = makeFolder(folder.path());
    if (result && !assets.empty())
        result = refuseLinkOut(folder, "assets").and_then([&] { return makeFolder(folder.filePath("assets")); });
    // Assets come first, so that the one replacement of game.json is the save.
    for (const auto& [path, bytes] : assets)
        if (const QString name = QString::fromStdString(path); result && !folder.exists(name))
            result = write(name, *bytes);
    return result.and_then([&] { return write(gameFileName, *text); });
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
    return isArchivePath(place) ? loadArchive(place) : loadFolder(QDir(place));
}

Result<> saveGame(const Game& game, const QString& path, bool isOtherGame)
{
    if (!isArchivePath(path))
        return saveFolder(game, QDir(path));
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
