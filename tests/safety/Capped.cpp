#include "tests/safety/Capped.h"

#include <QProcess>

#include <sys/resource.h>

namespace brickloop {

namespace {

double secondsOfChildren()
{
    rusage used{};
    getrusage(RUSAGE_CHILDREN, &used);
    return static_cast<double>(used.ru_utime.tv_sec + used.ru_stime.tv_sec) +
           static_cast<double>(used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1e6;
}

} // namespace

CappedResult runCapped(const QStringList& arguments)
{
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.setChildProcessModifier([] {
        for (const auto& [resource, most] :
             {std::pair<decltype(RLIMIT_AS), rlim_t>(RLIMIT_AS, 1U << 30U), {RLIMIT_CPU, 5}, {RLIMIT_CORE, 0}}) {
            const rlimit cap{most, most};
            setrlimit(resource, &cap);
        }
    });
    // Each thread's own heap reserves 64 MB of addresses, and the number of threads depends on the machine.
    qputenv("MALLOC_ARENA_MAX", "1");
    const double before = secondsOfChildren();
    process.start(BRICKLOOP_PROGRAM, arguments);
    const bool hasEnded = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    qInfo("It took %.2f s.", secondsOfChildren() - before);
    return {hasEnded ? process.exitCode() : -1, process.readAll()};
}

} // namespace brickloop
