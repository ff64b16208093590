#include "tests/safety/Capped.h"

#include "gamecore/storage/Files.h"
#include "gamecore/storage/Media.h"
#include "tests/support/Suite.h"

#include <QDir>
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

std::string repeated(int count, const std::string& pattern, const std::string& separator)
{
    std::string text;
    for (int number = 1; number <= count; ++number) {
        text += number == 1 ? "" : separator;
        std::size_t done = 0;
        for (std::size_t at = pattern.find('@'); at != std::string::npos; at = pattern.find('@', done)) {
            text.append(pattern, done, at - done).append(std::to_string(number));
            done = at + 1;
        }
        text.append(pattern, done);
    }
    return text;
}

void writeGame(const QString& folder, const std::string& members, const std::map<std::string, std::string>& files)
{
    QDir().mkpath(folder + "/assets");
    must(writeFile(folder + "/game.json", "{\"format\": 1, " + members + "}"));
    for (const auto& [path, content] : files)
        must(writeFile(folder + '/' + QString::fromStdString(path), content));
}

std::string blankPng(int width, int height)
{
    QImage image(width, height, QImage::Format_Mono);
    image.fill(0);
    return encodePng(image);
}

} // namespace brickloop
