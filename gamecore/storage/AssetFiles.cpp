#include "gamecore/storage/AssetFiles.h"

#include "gamecore/storage/Files.h"

namespace brickloop {

FileTree assetsOf(const Game& game)
{
    FileTree files;
    forEachAssetFile(game, [&](const AssetFile& file) { files[file.path] = file.bytes; });
    return files;
}

void assignAssetPaths(Game& game, const std::function<bool(const AssetFile&)>& isUsable)
{
    std::map<std::string, AssetFile> taken;
    forEachAssetFile(game, [&](const AssetFile& file) {
        if (!file.bytes)
            taken[file.path] = file;
    });
    const auto fits = [&](const AssetFile& file) {
        const auto other = taken.find(file.path);
        return other != taken.end() ? other->second == file : !isUsable || isUsable(file);
    };
    forEachAssetFile(game, [&](AssetFile& file) {
        const AssetFile wanted = file;
        for (int attempt = 1; !fits(file); ++attempt)
            file = wanted.namedAfterContent(attempt);
        taken[file.path] = file;
    });
}

bool leadsOut(const QDir& folder, const QString& name)
{
    const QFileInfo file(folder.filePath(name));
    return (file.exists() || file.isSymLink()) && !file.canonicalFilePath().startsWith(folder.canonicalPath() + '/');
}

Bytes readAssetFile(const QDir& folder, const std::string& path)
{
    const QString name = QString::fromStdString(path);
    if (leadsOut(folder, name))
        return nullptr;
    Result<std::string> content = readFile(folder.filePath(name));
    return content ? std::make_shared<const std::string>(std::move(*content)) : nullptr;
}

bool isAsWritten(const AssetFile& file)
{
    if (!file.bytes || !AssetFile::hasContentHash(file.path))
        return false;
    const std::string named = file.namedAfterContent().path;
    // Only the hash counts: naming it anew may shorten a long stem.
    const auto hashIn = [](const std::string& path) {
        const std::string stem = path.substr(0, path.rfind('.'));
        return stem.substr(stem.find_last_of("-/") + 1);
    };
    return hashIn(named) == hashIn(file.path);
}

void removeStaleAssets(const QDir& folder, const FileTree& kept, const FileTree& seen)
{
    for (const QString& name : QDir(folder.filePath("assets")).entryList(QDir::Files | QDir::NoSymLinks)) {
        const std::string path = "assets/" + name.toStdString();
        if (kept.contains(path) || !AssetFile::hasContentHash(path))
            continue;
        const AssetFile file{path, readAssetFile(folder, path)};
        const auto known = seen.find(path);
        if (file.bytes && ((known != seen.end() && file == AssetFile{path, known->second}) || isAsWritten(file)))
            QFile::remove(folder.filePath("assets/" + name));
    }
}

} // namespace brickloop
