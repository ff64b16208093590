#include "tests/support/Suite.h"

namespace brickloop {

std::map<QString, SuiteRunner>& suites()
{
    static std::map<QString, SuiteRunner> all;
    return all;
}

QString sourcePath(const QString& relative)
{
    return QDir::current().filePath(relative);
}

QString corpusPath(const QString& relative)
{
    const QString corpus = qEnvironmentVariable("BRICKLOOP_CORPUS");
    return corpus.isEmpty() ? corpus : corpus + '/' + relative;
}

} // namespace brickloop
