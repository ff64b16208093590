#pragma once

#include <QCoreApplication>

namespace brickloop {

/// For text outside a QObject.
inline QString tr(const char* text)
{
    return QCoreApplication::translate("brickloop", text);
}

} // namespace brickloop
