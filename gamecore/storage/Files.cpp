#include "gamecore/storage/Files.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

namespace brickloop {

tl::unexpected<std::string> fileFailure(const QString& path, std::string_view cause)
{
    return failure("{}: {}", QDir::toNativeSeparators(path).toStdString(), cause);
}

Result<std::string> readFile(const QString& path, std::size_t mostBytes)
{
    const QFileInfo info(path);
    // A pipe or a device could be read for ever.
    if (info.exists() && !info.isFile())
        return fileFailure(path, localized("This is not a file."));
    if (std::cmp_greater(info.size(), mostBytes))
        return fileFailure(path, localized("The file is larger than the limit of {} MB.", mostBytes >> 20U));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return fileFailure(path, file.errorString().toStdString());
    std::string content(info.size(), '\0');
    const qint64 size = file.read(content.data(), static_cast<qsizetype>(content.size()));
    if (size < 0)
        return fileFailure(path, file.errorString().toStdString());
    content.resize(size);
    return content;
}

Result<> writeFile(const QString& path, std::string_view content)
{
    QSaveFile file(path);
    // On a full disk, commit() alone reports success and leaves an empty file. A write that only partly fits gives
    // no cause, so the rest is tried too, which a buffer would not do.
    bool isWhole = file.open(QIODevice::WriteOnly | QIODevice::Unbuffered);
    while (isWhole && !content.empty()) {
        const qint64 written = file.write(content.data(), static_cast<qsizetype>(content.size()));
        isWhole = written > 0;
        content.remove_prefix(isWhole ? written : 0);
    }
    if (isWhole && file.commit())
        return {};
    return fileFailure(path, file.errorString().toStdString());
}

} // namespace brickloop
