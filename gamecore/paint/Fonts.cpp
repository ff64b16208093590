#include "gamecore/paint/Fonts.h"

#include "gamecore/storage/Media.h"

#include <QDataStream>
#include <QFontDatabase>
#include <QRawFont>
#include <QtEndian>

#include <map>
#include <mutex>

namespace brickloop {

namespace {

/// Qt finds a font by its family alone, so each gets a table of names of its own, at the end of the file.
QByteArray withFamily(QByteArray font, const QString& family)
{
    QByteArray names;
    QDataStream table(&names, QIODevice::WriteOnly);
    // One record: the family, in UTF-16 for Windows in English. Its text starts at byte 18.
    for (const qsizetype word : std::initializer_list<qsizetype>{0, 1, 18, 3, 1, 0x409, 1, 2 * family.size(), 0})
        table << static_cast<quint16>(word);
    for (const QChar letter : family)
        table << static_cast<quint16>(letter.unicode());
    font.append(3 - (font.size() + 3) % 4, '\0');
    const qsizetype endOfDirectory = std::min<qsizetype>(font.size(), 12 + 16 * qFromBigEndian<quint16>(&font[4]));
    for (qsizetype entry = 12; entry + 16 <= endOfDirectory; entry += 16) {
        if (font.mid(entry, 4) != "name")
            continue;
        qToBigEndian(static_cast<quint32>(font.size()), &font[entry + 8]);
        qToBigEndian(static_cast<quint32>(names.size()), &font[entry + 12]);
    }
    return font + names;
}

} // namespace

QFont bundledFont(int pixelSize, bool bold)
{
    static const QStringList families = [] {
        QFontDatabase::addApplicationFont(":/fonts/Inter-Bold.otf");
        return QFontDatabase::applicationFontFamilies(QFontDatabase::addApplicationFont(":/fonts/Inter-Regular.otf"));
    }();
    QFont font(families);
    font.setPixelSize(pixelSize);
    font.setBold(bold);
    return font;
}

std::optional<QFont> fontInFile(const Bytes& file, int pixelSize)
{
    struct ByContent {
        bool operator()(const Bytes& one, const Bytes& another) const { return one != another && *one < *another; }
    };
    // Qt keeps a font for good, so each is given to it once. These are its family and style.
    static std::map<Bytes, QStringList, ByContent> known;
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    const auto [entry, isNew] = known.try_emplace(file);
    if (isNew && checkFont(*file)) {
        const QByteArray content =
            withFamily(QByteArray::fromStdString(*file), QString("Brickloop game font %1").arg(known.size()));
        const QStringList families =
            QFontDatabase::applicationFontFamilies(QFontDatabase::addApplicationFontFromData(content));
        if (!families.isEmpty())
            entry->second = {families.front(), QFontDatabase::styles(families.front()).value(0)};
    }
    if (entry->second.isEmpty())
        return std::nullopt;
    QFont font = bundledFont(pixelSize);
    font.setFamilies(QStringList{entry->second.front()} + font.families());
    font.setStyleName(entry->second.back());
    return font;
}

} // namespace brickloop
