#include "gamecore/storage/AssetFiles.h"

#include "gamecore/storage/Files.h"

namespace brickloop {

namespace {

std::string hashInPath(const std::string& path)
{
    const std::string stem = path.substr(0, path.rfind('.'));
    return stem.substr(stem.find_last_of("-/") + 1);
}

} // namespace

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

bool isLinkOut(const QDir& folder, const QString& name)
{
    const QFileInfo file(folder.filePath(name));
    return (file.exists() || file.isSymLink()) && !file.canonicalFilePath().startsWith(folder.canonicalPath() + '/');
}

Bytes readAssetFile(const QDir& folder, const std::string& path)
{
    const QString name = QString::fromStdString(path);
    if (isLinkOut(folder, name))
        return nullptr;
    Result<std::string> content = readFile(folder.filePath(name));
    return content ? std::make_shared<const std::string>(std::move(*content)) : nullptr;
}

bool isContentAddressed(const AssetFile& file)
{
    const auto isPortable = [](char letter) {
        return letter == '-' || (letter >= '0' && letter <= '9') || (letter >= 'a' && letter <= 'z');
    };
    const std::size_t start = file.path.find('/') + 1;
    // The stems are not compared, because naming it anew may shorten a long one.
    return file.bytes && AssetFile::hasContentHash(file.path) &&
           std::ranges::all_of(file.path.substr(start, file.path.rfind('.') - start), isPortable) &&
           hashInPath(file.namedAfterContent().path) == hashInPath(file.path);
}

StaleAssets::StaleAssets(std::string_view oldText, const FileTree& kept)
{
    constexpr std::string_view mark = "\"assets/";
    for (auto at = oldText.find(mark); at != std::string_view::npos; at = oldText.find(mark, at + 1))
        m_hashes.insert(hashInPath(*m_named.emplace(oldText.substr(at + 1, oldText.find('"', at + 1) - at - 1)).first));
    for (const auto& [path, content] : kept) {
        m_hashes.insert(hashInPath(path));
        m_isAnyMissing = m_isAnyMissing || !content;
    }
}

bool StaleAssets::isLeftover(const std::string& path) const
{
    return wasNamed(path) || (!m_isAnyMissing && !m_hashes.contains(hashInPath(path)));
}

void removeStaleAssets(const QDir& folder, std::string_view oldText, const FileTree& kept, const FileTree& seen)
{
    const StaleAssets stale(oldText, kept);
    for (const QString& name : QDir(folder.filePath("assets")).entryList(QDir::Files | QDir::NoSymLinks)) {
        const std::string path = "assets/" + name.toStdString();
        if (kept.contains(path) || !AssetFile::hasContentHash(path) || !stale.isLeftover(path))
            continue;
        const AssetFile file{path, readAssetFile(folder, path)};
        const auto known = seen.find(path);
        if (file.bytes && ((known != seen.end() && file == AssetFile{path, known->second}) || isContentAddressed(file)))
            QFile::remove(folder.filePath("assets/" + name));
    }
}

} // namespace brickloop
