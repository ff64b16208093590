#include "gamecore/storage/XmlLimits.h"

#include <QStringDecoder>

#include <algorithm>

namespace brickloop {

namespace {

/// No value holds a "<", so what lies between two of them is one tag and the text after it.
bool hasTagWithMoreAttributes(QStringView text, int most)
{
    int attributes = 0;
    QChar previous;
    for (const QChar letter : text) {
        if (letter == '<')
            attributes = 0;
        else if (previous == '=' && (letter == '"' || letter == '\'') && ++attributes > most)
            return true;
        if (!letter.isSpace())
            previous = letter;
    }
    return false;
}

qsizetype lengthOfAttributeLists(QStringView text)
{
    qsizetype length = 0;
    for (const QStringView tag : text.tokenize(u'<'))
        length += tag.startsWith(u"!ATTLIST") ? tag.size() : 0;
    return length;
}

} // namespace

Result<> applyXmlLimits(QXmlStreamReader& reader, QByteArrayView content)
{
    constexpr int mostAttributes = 256;
    constexpr qsizetype longestAttributeLists = 200;
    constexpr qint64 mostLookups = 1'000'000'000;
    constexpr qsizetype mostFromEntities = 16'000'000;
    const QString text =
        QStringDecoder(QStringConverter::encodingForData(content, u'<').value_or(QStringConverter::Latin1))(content);
    // Qt compares each attribute with every other, and each element with every namespace and declared attribute.
    if (hasTagWithMoreAttributes(text, mostAttributes))
        return failure("An element has more than the limit of {} attributes.", mostAttributes);
    if (qint64{text.count("xmlns")} * text.count('<') > mostLookups)
        return failure("Its namespaces times its tags are more than the limit of {}.", mostLookups);
    if (lengthOfAttributeLists(text) > longestAttributeLists)
        return failure("Its <!ATTLIST> declarations are longer than the limit of {} letters.", longestAttributeLists);
    // Qt's limit holds for each reference by itself.
    reader.setEntityExpansionLimit(
        static_cast<int>(std::min<qsizetype>(reader.entityExpansionLimit(), mostFromEntities / (text.count('&') + 1))));
    return {};
}

} // namespace brickloop
