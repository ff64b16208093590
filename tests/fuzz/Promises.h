#pragma once

#include "gamecore/base/Result.h"

#include <QtGlobal>

namespace brickloop {

/// Aborts on a failure, which is how a fuzzer hears of one.
template <class T> T promised(Result<T> result)
{
    if (!result)
        qFatal("%s", result.error().c_str());
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

} // namespace brickloop
