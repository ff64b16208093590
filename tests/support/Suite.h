#pragma once

#include "tests/support/Must.h"

#include <QTest>

#include <functional>
#include <map>

namespace brickloop {

using SuiteRunner = std::function<int(const QStringList& arguments)>;

/// By class name.
std::map<QString, SuiteRunner>& suites();

template <class T> bool addSuite() noexcept
{
    return suites()
        .emplace(QString(T::staticMetaObject.className()).section("::", -1),
                 [](const QStringList& arguments) {
                     T suite;
                     return QTest::qExec(&suite, arguments);
                 })
        .second;
}

/// The error, or a text that no check of an error would accept.
template <class T> QString errorOf(const Result<T>& result)
{
    return result ? "(no error)" : QString::fromStdString(result.error());
}

/// A file of the source tree, whose root is where tests run.
QString sourcePath(const QString& relative);

/// A file of the corpus of real files that BRICKLOOP_CORPUS names. Empty when that is not set.
QString corpusPath(const QString& relative);

} // namespace brickloop

/// Makes a QtTest class runnable by its name. Follow it with the file's moc include.
#define BRICKLOOP_SUITE(Class) const bool isAdded##Class = addSuite<Class>();

/// Shows the text when it lacks the part.
#define VERIFY_CONTAINS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(QString(text)))
