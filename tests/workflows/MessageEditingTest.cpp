#include "gamecore/sim/Dialogue.h"
#include "tests/studio/RulePage.h"
#include "tests/support/Play.h"
#include "tests/support/Suite.h"

#include <QPlainTextEdit>

namespace brickloop {

class MessageEditingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void pagesAndChoicesAreTypedAsLines()
    {
        Studio studio(gameWithWallRules({}));
        const RulePage page(studio);
        const auto typeLines = [&](const QStringList& lines) {
            for (const QString& line : lines) {
                studio.type(line);
                studio.press(Qt::Key_Return);
            }
        };
        page.add(Qt::Key_R, "created");
        studio.press(Qt::Key_Escape);
        page.add(Qt::Key_A, "dialogue");
        QCOMPARE(page.fieldInPlace(), "text");
        const QWidget* editor = QApplication::focusWidget();
        const int height = editor->height();
        typeLines({"Score: {score}", "", "Two", "", "Three", "", "Go on?"});
        QVERIFY(editor->height() > height);
        studio.screenshot("rules-message");
        studio.press(Qt::Key_Escape);

        studio.click(studio.find<QPlainTextEdit>("Choices")->viewport());
        typeLines({"Yes, please", "No"});
        studio.press(Qt::Key_Tab);
        studio.enter("The wall");
        QCOMPARE(page.text(),
                 "When Wall is created:\n  show message Score: {score} / Two / Three / Go on? from The wall "
                 "and ask Yes, please / No for the choice, then:");

        Game game = studio.game();
        game.levels[0].edit().layers[0].placements.append({.id = game.unusedPlacementId(), .type = "Wall"});
        const Play play(game);
        const MessageLayout& layout = play.world.dialogue->shown().layout;
        QCOMPARE(layout.pages.size(), 4U);
        QCOMPARE(layout.pages[0][0].text, "Score: 0");
        QCOMPARE(layout.options.size(), 2U);
    }
};

BRICKLOOP_SUITE(MessageEditingTest)

} // namespace brickloop

#include "MessageEditingTest.moc"
