#include "editor/document/Templates.h"
#include "editor/import/Import.h"
#include "gamecore/catalog/Catalog.h"
#include "gamecore/format/GameJson.h"
#include "tests/studio/RandomUse.h"
#include "tests/support/Suite.h"

#include <QAbstractButton>
#include <QMenuBar>
#include <QMutex>
#include <QSettings>
#include <QTranslator>

namespace brickloop {

constexpr auto translationMark = "‹";

/// Puts a mark before each text that the German catalogue has, and notes the texts outside Qt that it lacks.
class PseudoTranslator : public QTranslator {
public:
    QString translate(const char* owner, const char* text, const char* context, int) const override
    {
        const QMutexLocker lock(&m_mutex);
        if (!QTranslator::translate("", text, context).isEmpty())
            return translationMark + QString(text);
        static const QRegularExpression placeholder(R"(\{[^}]*\})");
        static const QRegularExpression letter("[A-Za-z]");
        if (owner[0] != 'Q' && QString(text).remove(placeholder).contains(letter))
            m_missing.insert(QString("%1 (%2)").arg(text, context));
        return {};
    }

    QString missing() const
    {
        const QMutexLocker lock(&m_mutex);
        return m_missing.values().join('\n');
    }

private:
    mutable QMutex m_mutex;
    mutable QSet<QString> m_missing;
};

namespace {

QString markedLinesOf(const Game& game)
{
    return QString::fromStdString(writeGameJson(game)).split('\n').filter(translationMark).join('\n');
}

void collectUnmarked(const QList<QAction*>& actions, QStringList& found)
{
    for (const QAction* action : actions) {
        if (!action->isSeparator() && action->text().contains(QRegularExpression("^[^‹]*[a-z][^‹]*$")))
            found.append(action->text());
        // Languages go by their own names.
        if (action->menu() && action->text() != tr("Language"))
            collectUnmarked(action->menu()->actions(), found);
    }
}

} // namespace

class PseudoTranslationTest : public QObject {
    Q_OBJECT

    PseudoTranslator m_translator;

private Q_SLOTS:
    void initTestCase()
    {
        QVERIFY(m_translator.load(":/translations/de"));
        QCoreApplication::installTranslator(&m_translator);
        setTranslator([](const std::string& context, const std::string& english) {
            return tr(english.c_str(), context.c_str()).toStdString();
        });
    }

    void cleanup()
    {
        QSettings().clear();
        QVERIFY2(m_translator.missing().isEmpty(), qPrintable(m_translator.missing()));
    }

    void theWholeCatalogIsTranslated()
    {
        const auto isMarked = [](const std::string& text) { return text.starts_with(translationMark); };
        for (const BlockInfo& block : standardCatalog().blocks) {
            QVERIFY2(isMarked(block.title) && isMarked(block.help), block.kind.c_str());
            for (const Field& field : block.fields) {
                QVERIFY2(isMarked(field.label()) && isMarked(field.help), (block.kind + " " + field.name).c_str());
                for (const std::string& choice : field.choices)
                    QVERIFY2(isMarked(Field::choiceLabel(choice)), choice.c_str());
            }
        }
        for (const Function& function : standardCatalog().functions)
            QVERIFY2(isMarked(function.help), function.name.c_str());
    }

    void everyMenuIsTranslated()
    {
        Studio studio;
        QStringList unmarked;
        collectUnmarked(studio.window().menuBar()->actions(), unmarked);
        QCOMPARE(unmarked.join('\n'), "");
    }

    void noTranslationEntersAGameThatIsEdited_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"blank", "clown", "burrow"})
            QTest::newRow(name) << name;
    }

    void noTranslationEntersAGameThatIsEdited()
    {
        QFETCH(QString, name);
        Studio studio(templateGame(name));
        studio.window().setUpdatesEnabled(false);
        studio.otherwise = agreeOrLeave(studio);
        Chooser choose(studio);
        for (int gesture = 0; gesture < 600; ++gesture) {
            const int before = studio.document().history().index();
            makeAGesture(studio, choose);
            if (studio.document().history().index() != before)
                QCOMPARE(markedLinesOf(studio.game()), "");
        }
        QVERIFY(studio.document().history().count() > 50);
    }

    void noTranslationEntersAGameThatIsImported()
    {
        const QTemporaryDir folder;
        QStringList paths{sourcePath("tests/import/tiled/slopes/m.tmx"), sourcePath("tests/import/pictures/opt.gif"),
                          sourcePath("tests/import/pictures/hsl.svg"),   sourcePath("tests/fuzz/seeds/aseprite.ase"),
                          sourcePath("tests/fuzz/seeds/sokoban.sok"),    sourcePath("tests/fuzz/seeds/lbreakout.txt")};
        paths.append(folder.filePath("world.ldtk"));
        QVERIFY(QFile::copy(sourcePath("tests/fuzz/seeds/ldtk.json"), paths.last()));
        for (const QString& path : paths) {
            Game game = must(gameFromTemplate("blank"));
            must(importFiles(game, {path}));
            QCOMPARE(markedLinesOf(game), "");
        }
    }
};

BRICKLOOP_SUITE(PseudoTranslationTest)

} // namespace brickloop

#include "PseudoTranslationTest.moc"
