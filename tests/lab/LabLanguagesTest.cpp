#include "editor/lab/Chart.h"
#include "editor/lab/LabWindow.h"
#include "editor/lab/Lessons.h"
#include "gamecore/storage/Languages.h"
#include "player/runtime/Theme.h"
#include "tests/support/Suite.h"

#include <QLabel>
#include <QPushButton>

namespace brickloop {

/// The lab in each language that is built in. Each one that is installed hides those before it.
class LabLanguagesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyLessonFitsASmallScreenAtALargerScale_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("halfSpeed");
        for (const QString& code : languages())
            QTest::newRow(qPrintable(code)) << code << (code == "en" ? "0.5×" : QLocale(code).toString(0.5) + "×");
    }

    void everyLessonFitsASmallScreenAtALargerScale()
    {
        QFETCH(QString, language);
        QFETCH(QString, halfSpeed);
        QLocale::setDefault(QLocale::c());
        chooseLanguage(language);
        installLanguage();
        applyTheme(Theme::Dark);
        // 1366 x 768 at 125%, less a title bar.
        const QSize screen(1092, 590);
        LabWindow window;
        window.resize(screen);
        window.show();
        QVERIFY(std::ranges::any_of(window.findChildren<QLabel*>(),
                                    [&](const QLabel* label) { return label->text().contains(halfSpeed); }));
        const auto click = [&](const QString& text) {
            const auto buttons = window.findChildren<QPushButton*>();
            (*std::ranges::find_if(buttons, [&](const QPushButton* button) {
                return button->text().endsWith(text);
            }))->click();
        };
        for (int pass = 0; pass < 2; ++pass) {
            for (const Lesson& lesson : lessons()) {
                click(lesson.title);
                click(tr("Re&veal"));
                window.advance(lesson.setup.seconds / lesson.pace);
                QCoreApplication::processEvents();
                QCOMPARE(window.size(), screen);
            }
            click(tr("Prese&nt"));
        }
    }

    void theLowestChartStillHasAScale()
    {
        Chart chart;
        chart.resize(chart.minimumSizeHint());
        for (int top = 1; top < 10'000; top += 1 + top / 20) {
            for (const double bottom : {0.0, top * 0.37}) {
                chart.setPlot({.bottom = bottom, .top = 1.0 * top});
                QVERIFY2(chart.valueMarks().size() >= 2, qPrintable(QString("%1 to %2").arg(bottom).arg(top)));
            }
        }
    }
};

BRICKLOOP_SUITE(LabLanguagesTest)

} // namespace brickloop

#include "LabLanguagesTest.moc"
