#pragma once

#include "gamecore/base/Result.h"

#include <QString>

#include <functional>
#include <stdexcept>

namespace brickloop {

/// Ends an import. The message names the file, the line where there is one, and the cause.
struct ImportFault : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Ends an import that the user has cancelled. It is no ImportFault, since importers note some of those and go on.
struct ImportCancelled {};

/// Runs an import, and returns an ImportFault or ImportCancelled as an error.
Result<> catchImportFaults(const std::function<void()>& import);

/// A place in the files being imported. Line 0 is the file as a whole.
struct Origin {
    QString file;
    int line = 0;

    /// Throws an ImportFault.
    [[noreturn]] void fail(std::string_view cause) const;

    /// The result's value. An error fails at this place.
    template <class T> T require(Result<T> result) const
    {
        if (!result)
            fail(result.error());
        if constexpr (!std::is_void_v<T>)
            return std::move(*result);
    }
};

/// The value of a result whose error names its file already. An error is thrown as an ImportFault.
template <class T> T orFault(Result<T> result)
{
    if (!result)
        throw ImportFault(result.error());
    return std::move(*result);
}

} // namespace brickloop
