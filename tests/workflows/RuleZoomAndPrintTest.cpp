#include "editor/fields/FieldEditor.h"
#include "editor/rules/Printing.h"
#include "editor/rules/ValueEditor.h"
#include "gamecore/storage/GameStore.h"
#include "tests/studio/RulePage.h"
#include "tests/support/Suite.h"
#include "tests/workflows/CommonSteps.h"

#include <QLineEdit>
#include <QPrintDialog>
#include <QPrinter>
#include <QProcess>
#include <QSettings>

namespace brickloop {

class RuleZoomAndPrintTest : public QObject {
    Q_OBJECT

    static Game smallGame()
    {
        Game game = gameWithWallRules({{.trigger = {"tick"}, .actions = {addToScore("2"), addToScore("3")}}});
        game.rules = {{.trigger = {"tick"}, .actions = {addToScore("77")}}};
        return game;
    }

    static int rowHeight(const RulePage& page) { return page.list().visualItemRect(page.list().item(0)).height(); }

    /// The text that lies within each page of a PDF.
    static QStringList pagesOf(const QString& path)
    {
        QProcess reader;
        reader.start("pdftotext", {"-layout", path, "-"});
        if (!reader.waitForFinished(-1) || reader.exitCode() != 0)
            qFatal("pdftotext could not read %s", qPrintable(path));
        return QString::fromUtf8(reader.readAllStandardOutput()).split('\f', Qt::SkipEmptyParts);
    }

    static QStringList printed(Studio& studio)
    {
        QPrinter printer(QPrinter::HighResolution);
        printer.setOutputFileName(studio.scratch("rules.pdf"));
        printRules(studio.document(), {}, printer);
        if (const QString folder = qEnvironmentVariable("BRICKLOOP_SCREENSHOTS"); !folder.isEmpty())
            QFile::copy(printer.outputFileName(), folder + '/' + QTest::currentTestFunction() + ".pdf");
        return pagesOf(printer.outputFileName());
    }

    /// The pages' text without page numbers, and without spaces, which wrapping changes.
    static QString lettersOf(const QStringList& pages)
    {
        QString letters;
        for (const QString& page : pages)
            letters += page.simplified().section(' ', 0, -2).remove(' ');
        return letters;
    }

    static void expectPrinting(Studio& studio, const QString& path)
    {
        studio.expect([&studio, path](QDialog& dialog) {
            QVERIFY(qobject_cast<QPrintDialog*>(&dialog));
            studio.click(dialog.findChild<QLineEdit*>("filename"));
            studio.enter(path);
        });
    }

private Q_SLOTS:
    void cleanup() { QSettings().clear(); }

    void theZoomKeysEnlargeTheRulesAndTheSizeIsKept()
    {
        int actual = 0;
        {
            Studio studio(smallGame());
            const double canvasZoom = studio.canvas().zoom();
            const RulePage page(studio);
            actual = rowHeight(page);
            studio.press(Qt::CTRL | Qt::Key_Minus);
            QVERIFY(rowHeight(page) < actual);
            for (int step = 0; step < 20; ++step)
                studio.press(Qt::CTRL | Qt::Key_Plus);
            QCOMPARE(rowHeight(page), 3 * actual);
            studio.press(Qt::CTRL | Qt::Key_Minus);
            studio.press(Qt::CTRL | Qt::Key_Minus);
            studio.press(Qt::CTRL | Qt::Key_1);
            QCOMPARE(studio.canvas().zoom(), canvasZoom);
            QVERIFY(!studio.document().isModified());
        }
        Studio studio(smallGame());
        const RulePage page(studio);
        QCOMPARE(rowHeight(page), 2 * actual);
        studio.press(Qt::CTRL | Qt::Key_0);
        QCOMPARE(rowHeight(page), actual);
        QWheelEvent wheel({50, 50}, {}, {}, {0, 240}, {}, Qt::ControlModifier, Qt::NoScrollPhase, false);
        QApplication::sendEvent(page.list().viewport(), &wheel);
        QCOMPARE(page.list().zoom(), 1.5);
    }

    void aDamagedSettingGivesTheActualSize()
    {
        for (const char* setting : {"0", "-3", "1e9", "nan", "large"}) {
            QSettings().setValue("studio/rulesZoom", setting);
            QCOMPARE(RuleList().zoom(), 1);
        }
    }

    void enlargedRulesAreEditedAsUsual()
    {
        Studio studio(smallGame());
        const RulePage page(studio);
        page.list().setZoom(2);
        page.clickValue("add 3 to score", "value");
        QCOMPARE(page.fieldInPlace(), "value");
        QCOMPARE(QApplication::focusWidget()->fontInfo().pixelSize(), 2 * page.list().fontInfo().pixelSize());
        studio.screenshot("rules-large-value");
        studio.enter("5");
        page.drag("add 5 to score", "add 2 to score");
        QCOMPARE(page.text(), "When a tick passes:\n  add 5 to score\n  add 2 to score");
        page.clickGutter("When a tick passes:");
        QCOMPARE(studio.document().view().breakpoints.size(), 1U);
        page.clickFold("When a tick passes:");
        QCOMPARE(page.text(), "When a tick passes:  2 actions");
    }

    void enlargedRulesWrapEvenWithoutSpaces()
    {
        const QString sum = QString("+score").repeated(30).mid(1);
        Studio studio(gameWithWallRules({{.trigger = {"tick"}, .actions = {addToScore(fromQt(sum))}}}));
        const RulePage page(studio);
        page.list().setZoom(3);
        const int row = page.list().rowOf(page.line("add " + sum + " to score").location);
        const QRect value = page.list().inViewport(row, page.list().layoutOf(row).valueBox("value"));
        QVERIFY(value.width() > 100 && value.right() < page.list().viewport()->width());
    }

    void controlEqualsEnlargesTheRulesOfAnExample()
    {
        Studio studio;
        studio.clickItem("Sprite types", "Ball");
        const RulePage page(studio);
        for (int step = 0; step < 3; ++step)
            studio.press(Qt::CTRL | Qt::Key_Equal);
        QCOMPARE(page.list().zoom(), 1.75);
        studio.screenshot("rules-large");
    }

    void everyRuleOfAnExampleIsPrintedOnNumberedPages()
    {
        Studio studio;
        const Game& game = studio.game();
        studio.document().changeView([](ViewState& view) { view.folded = {{.rule = 0}}; });
        const QStringList pages = printed(studio);
        QVERIFY(pages.size() > 1);
        for (int page = 0; page < pages.size(); ++page)
            QCOMPARE(pages[page].simplified().section(' ', -1), QString::number(page + 1));
        const QString letters = lettersOf(pages);
        qsizetype reached = 0;
        for (const QString& line : rulesAsText(game)) {
            reached = letters.indexOf(QString(line).remove("Note: ").remove(' '), reached);
            QVERIFY2(reached >= 0, qPrintable(line));
        }
        QVERIFY(!letters.contains("Addaction"));
        const auto column = [&](const QString& words) {
            return pages[0].split('\n').filter(words).value(0).indexOf(words);
        };
        QVERIFY(column("if self.hits") >= column("When #breakable") + 2);
        QVERIFY(column("destroy self") >= column("if self.hits") + 2);
    }

    void longAndDeepLinesWrapAndTextStaysText()
    {
        const std::string words = fromQt(QString(" + score").repeated(900).mid(3));
        const std::string unbroken = fromQt(QString("+1").repeated(200).mid(1));
        Block deep = addToScore(unbroken);
        for (int depth = 0; depth < 25; ++depth)
            deep = {"if", {{"condition", "score > 0"}}, {deep}};
        Game game = gameWithWallRules({{.trigger = {"tick"}, .actions = {addToScore(words), deep}}});
        game.types[0].edit().rules[0].note = game.title = "<b>A&B</b>";
        game.types[0].edit().rules[0].enabled = false;
        Studio studio(game);
        const QString letters = lettersOf(printed(studio));
        VERIFY_CONTAINS(letters, toQt(words).remove(' '));
        VERIFY_CONTAINS(letters, toQt(unbroken));
        VERIFY_CONTAINS(letters, "(disabled)");
        QCOMPARE(letters.count("<b>A&B</b>"), 2);
    }

    void theCommandPrintsThisPageOrAll()
    {
        Studio studio(smallGame());
        expectPrinting(studio, studio.scratch("all.pdf"));
        studio.press(Qt::CTRL | Qt::Key_P);
        const QString all = lettersOf(pagesOf(studio.scratch("all.pdf")));
        QVERIFY2(all.contains("add77toscore") && all.contains("add2toscore"), qPrintable(all));

        const RulePage page(studio);
        studio.expectQuestion("Cancel");
        studio.press(Qt::CTRL | Qt::Key_P);
        studio.expectQuestion("This Page");
        expectPrinting(studio, studio.scratch("page.pdf"));
        studio.press(Qt::CTRL | Qt::Key_P);
        const QString one = lettersOf(pagesOf(studio.scratch("page.pdf")));
        QVERIFY2(!one.contains("add77toscore") && one.contains("add2toscore"), qPrintable(one));
    }
};

BRICKLOOP_SUITE(RuleZoomAndPrintTest)

} // namespace brickloop

#include "RuleZoomAndPrintTest.moc"
