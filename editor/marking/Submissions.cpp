#include "editor/marking/Submissions.h"

#include "gamecore/format/GameJson.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/storage/Files.h"
#include "gamecore/storage/GameStore.h"

#include <QDir>

#include <filesystem>

namespace brickloop {

namespace {

namespace fs = std::filesystem;

constexpr int deepestFolder = 4;
constexpr int mostEntriesOfAFolder = 5'000;
constexpr int mostGamesOfAZip = 200;

bool isJunkName(const QString& name)
{
    return name.startsWith("._") ||
           QStringList{"__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini", ".git"}.contains(name, Qt::CaseInsensitive);
}

bool isZipName(const QString& name)
{
    return name.endsWith(".zip", Qt::CaseInsensitive);
}

bool isPackedName(const QString& name)
{
    return isZipName(name) || name.endsWith(archiveSuffix, Qt::CaseInsensitive);
}

std::string lastPart(const std::string& path)
{
    return path.substr(path.rfind('/') + 1);
}

/// With the standard library, because QDir passes over names that are not UTF-8, and a pupil would go missing.
class FolderWalk {
public:
    FolderListing listing;

    std::error_code enter(const fs::path& folder, const std::string& prefix, int depth)
    {
        std::error_code error;
        for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
             entry.increment(error)) {
            // Counted anew for each pupil, so that one's heap of files hides no other's game.
            if (depth == 0)
                m_entries = 0;
            else if (++m_entries > mostEntriesOfAFolder)
                break;
            take(*entry, prefix, depth);
        }
        return error;
    }

private:
    void take(const fs::directory_entry& entry, const std::string& prefix, int depth)
    {
        const QFileInfo info(entry.path());
        const QString name = info.fileName();
        if (isJunkName(name))
            return;
        const Submission found{fromQt(name), prefix + fromQt(name), info.absoluteFilePath()};
        std::error_code ignored;
        const bool isFolder = entry.is_directory(ignored);
        if (isFolder ? fs::exists(fs::symlink_status(entry.path() / gameFileName, ignored)) : isPackedName(name)) {
            listing.submissions.push_back(found);
            if (isFolder && depth < deepestFolder && !entry.is_symlink(ignored))
                enterGame(entry.path(), found.path + '/', depth + 1);
            return;
        }
        const std::size_t gamesBefore = listing.submissions.size();
        const std::size_t skippedBefore = listing.skipped.size();
        // A folder that cannot be read may be a game, so it gets a row, which gives the cause.
        if (isFolder && depth < deepestFolder && !entry.is_symlink(ignored) &&
            enter(entry.path(), found.path + '/', depth + 1))
            listing.submissions.push_back(found);
        const bool isCutShort = m_entries > mostEntriesOfAFolder;
        if (listing.submissions.size() > gamesBefore && !isCutShort)
            return;
        listing.skipped.resize(skippedBefore);
        listing.skipped.push_back(isCutShort ? localized("{} (too many files to search)", found.path) : found.path);
    }

    /// A pupil may have saved a later version inside the game. The game's other files are not listed as skipped.
    void enterGame(const fs::path& folder, const std::string& prefix, int depth)
    {
        const std::size_t skippedBefore = listing.skipped.size();
        // If the folder cannot be read, the game's own row says so.
        std::ignore = enter(folder, prefix, depth);
        listing.skipped.resize(skippedBefore);
    }

    int m_entries = 0;
};

/// Puts "pupil 2" before "pupil 10". QCollator does so only with ICU, and not in the C locale.
QString sortKey(const std::string& path)
{
    constexpr int width = 20;
    QString key;
    QString digits;
    for (const QChar letter : toQt(path + '/').toCaseFolded().normalized(QString::NormalizationForm_D)) {
        if (letter.isDigit()) {
            digits += letter;
            continue;
        }
        if (!digits.isEmpty())
            key += std::exchange(digits, {}).rightJustified(width, '0');
        if (!letter.isMark())
            key += letter == '/' ? QChar(1) : letter;
    }
    return key + toQt(path);
}

class ZipWalk {
public:
    explicit ZipWalk(const GameVisitor& visit) : m_visit(visit) {}

    Names skipped;

    /// Returns whether to go on.
    bool enter(const Submission& zip, std::string_view content, bool isInner)
    {
        const Result<FileTree> files = unzip(content);
        if (!files)
            return m_visit(zip, failure(files.error()));
        const Names entries = gameEntries(*files, isInner);
        if (entries.empty()) {
            if (!isZipName(toQt(zip.name)))
                return m_visit(zip, failure("This is not a Brickloop game: it holds no game.json."));
            skipped.push_back(zip.path);
        }
        for (const std::string& entry : entries) {
            // A zip with one game was counted as an entry of the outer one.
            if ((!isInner || entries.size() > 1) && ++m_entries > mostGamesOfAZip) {
                m_visit(zip,
                        failure("It holds more than {} games and zips. Unpack it to mark the rest.", mostGamesOfAZip));
                return false;
            }
            if (!take(zip, *files, entry, entries.size() == 1))
                return false;
        }
        return true;
    }

private:
    static Names gameEntries(const FileTree& files, bool isInner)
    {
        Names entries;
        for (const auto& [path, bytes] : files)
            if ((lastPart(path) == gameFileName || (!isInner && isPackedName(toQt(path)))) &&
                std::ranges::none_of(toQt(path).split('/'), isJunkName))
                entries.push_back(path);
        return entries;
    }

    bool take(const Submission& zip, const FileTree& files, const std::string& entry, bool isAlone)
    {
        if (lastPart(entry) != gameFileName)
            return enter({lastPart(entry), zip.path + '/' + entry}, *files.at(entry), true);
        const std::string folder = entry.substr(0, entry.rfind('/') + 1);
        const std::string inside = folder.substr(0, folder.size() - 1);
        Submission game = isAlone || folder.empty() ? zip : Submission{lastPart(inside), zip.path + '/' + inside};
        if (std::ranges::count(folder, '/') > 1)
            game.file.clear();
        return m_visit(game, readGameJson(*files.at(entry), [&](const std::string& name) {
                           const auto found = files.find(folder + name);
                           return found == files.end() ? nullptr : found->second;
                       }));
    }

    const GameVisitor& m_visit;
    int m_entries = 0;
};

} // namespace

Result<FolderListing> listSubmissions(const QString& folder)
{
    const QFileInfo info(gamePath(folder));
    const Submission itself{fromQt(info.fileName()), fromQt(info.fileName()), info.absoluteFilePath()};
    if (folder.isEmpty() || !info.exists())
        return fileFailure(folder, localized("No such folder."));
    if (!info.isDir()) {
        if (!isPackedName(info.fileName()))
            return fileFailure(folder, localized("This is not a folder or a zip."));
        return FolderListing{{itself}};
    }
    FolderWalk walk;
    if (const std::error_code error = walk.enter(info.filesystemAbsoluteFilePath(), "", 0))
        return fileFailure(folder, error.message());
    FolderListing& listing = walk.listing;
    if (std::erase(listing.skipped, gameFileName) > 0) {
        std::erase(listing.skipped, "assets");
        listing.submissions.push_back(itself);
    }
    std::ranges::sort(listing.submissions, {}, [](const Submission& each) { return sortKey(each.path); });
    std::ranges::sort(listing.skipped);
    return std::move(listing);
}

Names forEachGameIn(const Submission& submission, const GameVisitor& visit)
{
    // The row names the game, and a report that is passed on should not show the teacher's own folders.
    const auto withoutPlace = [&](const std::string& error) {
        const std::string place = fromQt(QDir::toNativeSeparators(submission.file));
        if (!error.starts_with(place))
            return error;
        return error.substr(std::min(error.find_first_not_of(":/\\ ", place.size()), error.size()));
    };
    const QFileInfo info(submission.file);
    if (!info.exists() && submission.file.contains(QChar::ReplacementCharacter)) {
        visit(submission, failure("Its name, or its folder's, is not UTF-8. Rename it."));
        return {};
    }
    if (info.isDir()) {
        visit(submission, loadGame(submission.file).map_error(withoutPlace));
        return {};
    }
    const Result<std::string> content = readFile(submission.file);
    ZipWalk walk(visit);
    if (content)
        walk.enter(submission, *content, false);
    else
        visit(submission, failure(withoutPlace(content.error())));
    return walk.skipped;
}

} // namespace brickloop
