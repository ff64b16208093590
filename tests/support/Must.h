#pragma once

#include "gamecore/base/Result.h"

#include <QtGlobal>

namespace brickloop {

/// The value. An error aborts with its message, which fails a test and is a finding for a fuzzer.
template <class T> T must(Result<T> result)
{
    if (!result)
        qFatal("%s", result.error().c_str());
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

} // namespace brickloop
