#pragma once

#include <QStringList>

namespace brickloop {

struct CappedResult {
    /// -1 when the program crashed or was stopped at a cap.
    int status = -1;
    QString output;
};

/// Runs `brickloop` with 1 GB of address space and 5 s of processor time, which a busy machine does not use up.
CappedResult runCapped(const QStringList& arguments);

} // namespace brickloop
