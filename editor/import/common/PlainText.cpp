#include "editor/import/common/PlainText.h"

#include <QStringDecoder>

namespace brickloop {

QString decodePlainText(std::string_view content)
{
    const QByteArrayView bytes(content);
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                           QStringDecoder::Flag::Stateless);
    QString text = decoder(bytes);
    if (decoder.hasError())
        text = QString::fromLatin1(bytes);
    return text.contains('\n') ? text.remove('\r') : text.replace('\r', '\n');
}

} // namespace brickloop
