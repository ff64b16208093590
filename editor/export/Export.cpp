#include "editor/export/Export.h"

#include "editor/export/AppExport.h"
#include "editor/export/WebExport.h"
#include "gamecore/model/Buttons.h"
#include "gamecore/references/Unused.h"
#include "gamecore/storage/AssetFiles.h"
#include "gamecore/storage/Files.h"
#include "gamecore/storage/GameStore.h"
#include "gamecore/storage/Media.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>

namespace brickloop {

namespace {

void removeMetadata(Game& game)
{
    for (Image& image : game.images) {
        if (!image.file.bytes)
            continue;
        if (std::string clean = withoutMetadata(*image.file.bytes); clean != *image.file.bytes) {
            image.file.bytes = std::make_shared<const std::string>(std::move(clean));
            image.file = image.file.namedAfterContent();
        }
    }
}

} // namespace

Result<Game> gameForExport(const Game& game, const std::vector<int>& levels, Names& notes,
                           const IsCancelled& isCancelled)
{
    for (const int level : levels)
        if (const Result<> exists = checkLevelIndex(game, level); !exists)
            return failure(exists.error());

    Game chosen = game;
    chosen.levels.clear();
    chosen.replays.clear();
    chosen.imports.clear();
    chosen.tutorial = {};
    std::map<int, int> newIndexes;
    for (int level = 0; level < std::ssize(game.levels); ++level) {
        if (levels.empty() || std::ranges::count(levels, level) > 0) {
            newIndexes[level] = static_cast<int>(chosen.levels.size());
            chosen.levels.push_back(game.levels[level]);
        }
    }
    removeUnused(chosen, game);
    removeMetadata(chosen);
    assignAssetPaths(chosen);
    const auto program = prepareToPlay(chosen);
    if (!program)
        return chosen.levels.size() == game.levels.size()
                   ? failure("The game cannot be played:\n{}", program.error())
                   : failure("With only these levels, the game cannot be played:\n{}", program.error());

    for (Shared<Replay> replay : game.replays) {
        const auto start = newIndexes.find(replay->start.level);
        if (start != newIndexes.end())
            replay.edit().start.level = start->second;
        if (start != newIndexes.end() && verifyReplay(**program, *replay, isCancelled))
            chosen.replays.push_back(replay);
        else
            notes.push_back(localized("Left out the replay “{}”, which does not fit the exported game.", replay->name));
    }
    return chosen;
}

Names exportWarnings(const Game& game, ExportForm form)
{
    const Keymap keymap = keymapOf(game);
    Names warnings;
    for (const auto& [key, effect] : {std::pair("W", localized("closes the tab")),
                                      {"Q", localized("can close the browser")},
                                      {"T", localized("opens a tab")},
                                      {"N", localized("opens a window")},
                                      {"Tab", localized("goes to another tab")}})
        if (form == ExportForm::Web && isBound(keymap, "Ctrl") && isBound(keymap, key))
            warnings.push_back(localized("The game uses both Ctrl and {0}. Ctrl+{0} {1}, and a page cannot prevent "
                                         "that. Take one of the two off its input.",
                                         key, effect));
    return warnings;
}

const Names& exportFormNames()
{
    static const Names names{"file", "app", "web"};
    return names;
}

std::optional<ExportForm> exportFormOf(const QString& path)
{
    if (path.endsWith(".html", Qt::CaseInsensitive) || path.endsWith(".htm", Qt::CaseInsensitive))
        return ExportForm::Web;
    return path.endsWith(archiveSuffix, Qt::CaseInsensitive) ? std::optional(ExportForm::File) : std::nullopt;
}

QString runtimeFolder()
{
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../share/brickloop");
}

Result<> checkRuntime(ExportForm form, const QString& runtimes)
{
    if (form == ExportForm::Web && !QFileInfo::exists(runtimes + "/web/core.wasm"))
        return failure("This copy of Brickloop has no web runtime. Install a Brickloop package; or install Emscripten "
                       "(em++) or micromamba, and run ./dev build again.");
    if (form == ExportForm::App && !QFileInfo::exists(runtimes + "/app-runtime.zip"))
        return failure("This copy of Brickloop has no runtime for apps, which exists only for Linux. Install a "
                       "Brickloop package; or install patchelf, and run ./dev build again.");
    return {};
}

bool isPathInUse(const QString& path)
{
    const QFileInfo info(QDir::cleanPath(path));
    return info.exists() || info.isSymLink();
}

Result<> exportAs(const Game& game, ExportForm form, const QString& path, const QString& runtimes)
{
    const auto write = [&](const std::string& content) { return writeFile(path, content); };
    const bool isZipped = path.endsWith(".zip", Qt::CaseInsensitive);
    return checkRuntime(form, runtimes).and_then([&] {
        if (form == ExportForm::File)
            return packGame(game).and_then(write);
        if (form == ExportForm::App)
            return appFiles(game, runtimes + "/app-runtime.zip").and_then([&](const FileTree& files) {
                return isZipped ? zipApp(files, QFileInfo(path).completeBaseName()).and_then(write)
                                : writeApp(files, path);
            });
        return webPage(game, runtimes + "/web").and_then([&](const std::string& page) {
            return isZipped ? zipFiles({{"index.html", std::make_shared<const std::string>(page)}}).and_then(write)
                            : write(page);
        });
    });
}

} // namespace brickloop
