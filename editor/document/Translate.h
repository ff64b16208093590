#pragma once

#include <QCoreApplication>

namespace brickloop {

/// For text outside a QObject. The context tells apart two meanings of one English text.
inline QString tr(const char* text, const char* context = nullptr)
{
    return QCoreApplication::translate("brickloop", text, context);
}

inline QString capitalized(const QString& text)
{
    return text.left(1).toUpper() + text.mid(1);
}

} // namespace brickloop
