#include "editor/export/AppExport.h"

#include "editor/export/GameIcon.h"
#include "gamecore/base/Hash.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/storage/Files.h"
#include "gamecore/storage/GameStore.h"
#include "gamecore/storage/ImageFormat.h"

#include <QDir>
#include <QTemporaryDir>

namespace brickloop {

namespace {

namespace fs = std::filesystem;

constexpr std::array appPrograms{"play", "add-to-menu", "bin/brickloop-player", "bin/brickloop-svg"};
constexpr auto appGameFile = "game.brickloop";

/// All of a menu entry but the lines that add-to-menu appends, which name the folder.
std::string menuEntry(const Game& game)
{
    const auto value = [](const std::string& text) { return fromQt(toQt(text).simplified().replace('\\', "\\\\")); };
    Hash name;
    name.add(game.title);
    return fmt::format("[Desktop Entry]\nType=Application\nName={}\nComment={}\nCategories=Game;ArcadeGame;\n"
                       "StartupWMClass=brickloop-game-{}\n",
                       isBlank(game.title) ? "Game" : value(game.title), value(game.description), name.hex());
}

/// The runtime keeps what draws SVG in a folder of its own, since most games can do without.
FileTree runtimeFor(const Game& game, const FileTree& runtime)
{
    constexpr std::string_view svgFolder = "svg/";
    const bool hasSvg = std::ranges::any_of(game.images, [](const Image& image) {
        return image.file.bytes && formatOf(*image.file.bytes) == ImageFormat::Svg;
    });
    FileTree files;
    for (const auto& [name, bytes] : runtime) {
        if (name.ends_with('/'))
            continue;
        if (!name.starts_with(svgFolder))
            files.try_emplace(name, bytes);
        else if (hasSvg)
            files[name.substr(svgFolder.size())] = bytes;
    }
    return files;
}

bool holdsOnlyAnApp(const QDir& folder, const FileTree& files)
{
    const auto isOfAnApp = [&](const QString& entry) {
        const auto inside = files.lower_bound(fromQt(entry) + '/');
        return files.contains(fromQt(entry)) ||
               (inside != files.end() && inside->first.starts_with(fromQt(entry) + '/'));
    };
    const QStringList entries = folder.entryList(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot);
    return entries.isEmpty() ||
           (folder.exists("play") && folder.exists(appGameFile) && std::ranges::all_of(entries, isOfAnApp));
}

Result<> fillAppFolder(const FileTree& files, const QDir& folder)
{
    for (const auto& [name, bytes] : files) {
        const QString path = folder.filePath(toQt(name));
        folder.mkpath(QFileInfo(path).path());
        if (Result<> written = writeFile(path, *bytes); !written)
            return written;
    }
    // A file system without permissions, as on a memory stick, refuses this and needs none.
    for (const char* program : appPrograms) {
        QFile file(folder.filePath(program));
        file.setPermissions(file.permissions() | QFile::ExeOwner | QFile::ExeGroup | QFile::ExeOther);
    }
    return {};
}

} // namespace

Result<FileTree> appFiles(const Game& game, const QString& runtime)
{
    constexpr int iconSide = 256;
    Result<FileTree> files = readFile(runtime).and_then([&](const std::string& archive) {
        return unzip(archive).map_error([&](const std::string& cause) { return fileFailure(runtime, cause).value(); });
    });
    if (!files)
        return files;
    files = runtimeFor(game, *files);
    const std::string readMe =
        fmt::format("{}\n\n{}\n\nStart the game with ./play. To list it in your desktop's menu, "
                    "run ./add-to-menu.\nIt was made with Brickloop, which also opens {} for "
                    "remixing. The player's\nlicence and those of its libraries are in licences/.\n",
                    game.title, game.description, appGameFile);
    const std::map<std::string, Result<std::string>> own{{appGameFile, packGame(game)},
                                                         {"icon.png", gameIcon(game, iconSide)},
                                                         {"bin/menu-entry", menuEntry(game)},
                                                         {"README.txt", readMe}};
    for (const auto& [name, content] : own) {
        if (!content)
            return failure(content.error());
        (*files)[name] = std::make_shared<const std::string>(*content);
    }
    return files;
}

Result<> writeApp(const FileTree& files, const QString& path)
{
    const QFileInfo target(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    if (target.isDir() && !holdsOnlyAnApp(QDir(target.filePath()), files))
        return fileFailure(path, localized("This folder holds more than an exported app, so it is not replaced."));

    // Beside the target, so that moving is renaming. What was there before is deleted with it.
    const QTemporaryDir staging(target.dir().filePath(".brickloop-XXXXXX"));
    if (!staging.isValid())
        return fileFailure(path, fromQt(staging.errorString()));
    if (Result<> filled = fillAppFolder(files, QDir(staging.filePath("new"))); !filled)
        return fileFailure(path, filled.error());

    const fs::path place = target.filesystemFilePath();
    const fs::path aside = QFileInfo(staging.path()).filesystemFilePath();
    std::error_code error;
    if (target.exists() || target.isSymLink())
        fs::rename(place, aside / "old", error);
    if (!error)
        fs::rename(aside / "new", place, error);
    if (!error)
        return {};
    const std::string cause = error.message();
    fs::rename(aside / "old", place, error);
    return fileFailure(path, cause);
}

Result<std::string> zipApp(const FileTree& files, const QString& folder)
{
    // A name of only dots would unpack to somewhere else.
    const std::string prefix = (folder.count('.') == folder.size() ? "game" : fromQt(folder)) + '/';
    FileTree inFolder;
    for (const auto& [name, bytes] : files)
        inFolder[prefix + name] = bytes;
    ZipOptions options{.isQuick = true};
    for (const char* program : appPrograms)
        options.programs.insert(prefix + program);
    return zipFiles(inFolder, options);
}

} // namespace brickloop
