#include "editor/import/sheets/FrameFiles.h"

#include "editor/import/images/Animations.h"
#include "editor/import/images/Pictures.h"
#include "editor/import/update/Matching.h"
#include "editor/import/update/Records.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/storage/Files.h"
#include "gamecore/storage/Media.h"

#include <QDir>

namespace brickloop {

namespace {

bool hasRasterSuffix(const QString& path)
{
    return rasterSuffixes().contains(QFileInfo(path).suffix().toLower());
}

/// Empty for an animation or a damaged file, which are imported by themselves.
QSize sizeOfStill(const QString& path)
{
    const std::string content = readFile(path).value_or("");
    int asked = 0;
    const Result<Animation> animation = readAnimation(content, [&](int, int) { return ++asked < 2; });
    return animation && animation->frames.size() < 2 ? imageSize(content).value_or(QSize()) : QSize();
}

QDir commonFolderOf(const QStringList& paths)
{
    QDir folder = QFileInfo(paths.front()).absoluteDir();
    for (const QString& path : paths)
        while (folder.relativeFilePath(QFileInfo(path).absoluteFilePath()).startsWith("../") && folder.cdUp()) {
        }
    return folder;
}

/// Numbers that repeat or lie far apart, as in icon16 and icon32, are no frame numbers.
bool hasFrameNumbers(const Sheet& sheet, const SheetClip& clip)
{
    constexpr int widestGap = 10;
    const auto isGap = [&](int frame, int next) {
        const int gap = FrameName(sheet.frames[next].name).number.value_or(0) -
                        FrameName(sheet.frames[frame].name).number.value_or(0);
        return gap < 1 || gap > widestGap;
    };
    return std::ranges::adjacent_find(clip.frames, isGap) == clip.frames.end();
}

/// Ends the path of a series, so that it differs from the path of any file.
constexpr QChar seriesMark = u'…';

/// The files in a folder that are frames of a series which the game has.
QStringList framesOfRecord(const ImportRecord& record, const QDir& folder)
{
    QStringList frames;
    for (const ImportedName& each : record.names) {
        if (each.refKind() != RefKind::Type)
            continue;
        const Digests digests(each.digests);
        for (const QString& file : folder.entryList(QDir::Files))
            if (digests.contains(digestOfKey(fromQt(file))))
                frames.append(folder.filePath(file));
    }
    return frames;
}

} // namespace

QString FrameFiles::seriesOf(const ImportJob& job)
{
    if (!std::exchange(m_isGrouped, true))
        groupFiles(job);
    const auto found = m_subjectOfFile.find(job.path);
    return found == m_subjectOfFile.end() ? QString() : m_series.at(static_cast<qsizetype>(found->second));
}

bool FrameFiles::isFirstOfSeries(const QString& path) const
{
    return path == *std::ranges::find_if(m_chosen, [&](const QString& each) {
               return m_subjectOfFile.contains(each) && m_subjectOfFile.at(each) == m_subjectOfFile.at(path);
           });
}

void FrameFiles::followEarlierImports(const ImportJob& job)
{
    const auto recordOf = [&](const QString& path) {
        return findRecord(job.game, recordFor(path, m_options.gamePath));
    };
    m_paths.removeIf([&](const QString& path) { return recordOf(path) >= 0; });
    std::set<QString> present;
    std::set<std::pair<QString, QString>> foldersAndSeries;
    for (const QString& path : std::as_const(m_paths)) {
        job.checkCancelled();
        const QFileInfo file(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
        present.insert(file.filePath());
        // A series is named after its folder, or as its files begin.
        foldersAndSeries.emplace(file.path(), file.path() + seriesMark);
        for (const Shared<ImportRecord>& record : job.game.imports)
            if (const QString name = toQt(record->file);
                name.endsWith(seriesMark) && file.fileName().startsWith(name.chopped(1)))
                foldersAndSeries.emplace(file.path(), file.dir().filePath(name));
    }
    for (const auto& [folder, series] : foldersAndSeries)
        if (const int record = recordOf(series); record >= 0)
            for (const QString& frame : framesOfRecord(*job.game.imports[record], folder))
                if (present.insert(frame).second)
                    m_paths.append(frame);
}

void FrameFiles::groupFiles(const ImportJob& job)
{
    m_paths.removeDuplicates();
    m_paths.removeIf(std::not_fn(hasRasterSuffix));
    if (!m_options.asNew && !job.game.imports.empty())
        followEarlierImports(job);
    const auto isNumbered = [](const QString& name) { return FrameName(name).number.has_value(); };
    if (std::ranges::count_if(m_paths, isNumbered) < 2)
        return;
    const QDir folder = commonFolderOf(m_paths);
    Sheet sheet;
    for (const QString& path : std::exchange(m_paths, {})) {
        job.checkCancelled();
        if (const QSize size = sizeOfStill(path); !size.isEmpty()) {
            m_paths.append(path);
            sheet.frames.push_back({folder.relativeFilePath(QFileInfo(path).absoluteFilePath()), {.box = {{}, size}}});
        }
    }
    for (SheetSubject& subject : groupByNames(job, sheet)) {
        // Beside its frames, "imp.png" is more likely a sheet or a portrait than one of them.
        std::erase_if(subject.clips, [&](const SheetClip& clip) {
            return (clip.name.isEmpty() && clip.frames.size() == 1) || !hasFrameNumbers(sheet, clip);
        });
        std::vector<int> frames;
        for (const SheetClip& clip : subject.clips)
            frames.insert(frames.end(), clip.frames.begin(), clip.frames.end());
        if (std::ranges::count_if(frames, [&](int frame) { return isNumbered(m_paths[frame]); }) < 2)
            continue;
        for (const int frame : frames)
            m_subjectOfFile[m_paths[frame]] = m_subjects.size();
        // By name, so that the order of the files does not matter.
        std::ranges::sort(subject.clips, {},
                          [](const SheetClip& clip) { return std::pair(!isRestingClip(clip.name), clip.name); });
        if (subject.name.isEmpty() && subject.clips.size() == 1)
            subject.name = subject.clips.front().name;
        m_series.append(QDir::cleanPath(folder.absoluteFilePath(subject.name)) + seriesMark);
        subject.name = subject.name.section('/', -1);
        if (subject.name.isEmpty())
            subject.name = folder.dirName();
        m_subjects.push_back(std::move(subject));
    }
}

void FrameFiles::import(ImportJob& job) const
{
    const SheetSubject& subject = m_subjects.at(m_subjectOfFile.at(job.path));
    Flipbook book;
    QSize largest;
    for (const SheetClip& clip : subject.clips) {
        book.sequences.push_back({usableName(clip.name, allFramesName)});
        for (const int frame : clip.frames) {
            job.checkCancelled();
            const Origin origin{m_paths[frame]};
            const ImageFile upright = origin.require(imageFileForGame({orFault(readFile(origin.file))}));
            book.sequences.back().steps.push_back({static_cast<int>(book.frames.size())});
            book.frames.push_back({origin.require(decodeImage(upright.content))});
            largest = largest.expandedTo(book.frames.back().pixels.size());
            origin.require(checkFramePixels(std::ssize(book.frames) * pixelsIn(largest)));
        }
    }
    for (Flipbook::Frame& frame : book.frames) {
        frame.box = {{}, largest};
        frame.inset = {(largest.width() - frame.pixels.width()) / 2, (largest.height() - frame.pixels.height()) / 2};
    }
    const std::string name = usableName(subject.name, job.name);
    job.addType(name, drawFlipbook(job, name, book), book.sequences.front().name);
    for (const SheetClip& clip : subject.clips)
        for (const int frame : clip.frames)
            job.identify(RefKind::Type, job.imported.type, fromQt(QFileInfo(m_paths[frame]).fileName()));
    job.finish(localized("Added the sprite type “{}”, with {} of {} in all.", job.imported.type,
                         counted(book.sequences.size(), Countable::Storyboard),
                         counted(book.frames.size(), Countable::Frame)));
}

} // namespace brickloop
