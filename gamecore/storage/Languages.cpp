#include "gamecore/storage/Languages.h"

#include "gamecore/base/Localized.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QMutex>
#include <QSettings>
#include <QTranslator>

namespace brickloop {

namespace {

constexpr auto catalogueFolder = ":/translations";

QSettings sharedSettings()
{
    return QSettings("Brickloop", "Brickloop");
}

/// Makes threads take turns. Qt 6.11's own translator finds nothing while another thread is using it.
class WaitingTranslator : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char* owner, const char* text, const char* context, int count) const override
    {
        const QMutexLocker lock(&m_mutex);
        return QTranslator::translate(owner, text, context, count);
    }

private:
    mutable QMutex m_mutex;
};

/// A gettext catalogue has no classes, so a text has one translation whichever class asks.
class ClasslessTranslator : public WaitingTranslator {
public:
    using WaitingTranslator::WaitingTranslator;

    QString translate(const char*, const char* text, const char* context, int count) const override
    {
        return WaitingTranslator::translate("", text, context, count);
    }
};

} // namespace

QStringList languages()
{
    QStringList codes{"en"};
    for (const QFileInfo& catalogue : QDir(catalogueFolder).entryInfoList())
        codes.append(catalogue.baseName());
    return codes;
}

QString chosenLanguage()
{
    return sharedSettings().value("language").toString();
}

void chooseLanguage(const QString& code)
{
    sharedSettings().setValue("language", code);
}

QString bestLanguage(const QStringList& wanted)
{
    const QStringList known = languages();
    for (const QString& tag : wanted)
        if (const QString code = tag.section('-', 0, 0); known.contains(code))
            return code;
    return known.front();
}

void installLanguage()
{
    const QString code = bestLanguage(QStringList{chosenLanguage()} + QLocale::system().uiLanguages());
    auto* ours = new ClasslessTranslator(qApp);
    if (!ours->load(code, catalogueFolder))
        return;
    QCoreApplication::installTranslator(ours);
    // The system's own variety of the language knows better how its users write numbers.
    if (QLocale(code).language() != QLocale::system().language())
        QLocale::setDefault(QLocale(code));
    setTranslator([](const std::string& context, const std::string& english) {
        return QCoreApplication::translate("", english.c_str(), context.c_str()).toStdString();
    });
    // The later one is asked first.
    if (auto* qts = new WaitingTranslator(qApp);
        qts->load("qtbase_" + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(qts);
}

} // namespace brickloop
