#include "editor/app/ProblemsPanel.h"
#include "editor/assets/ShapeCanvas.h"
#include "gamecore/storage/GameStore.h"
#include "tests/studio/RulePage.h"
#include "tests/support/Suite.h"

#include <QLineEdit>
#include <QSlider>
#include <QStatusBar>

namespace brickloop {

class RuleEditorTest : public QObject {
    Q_OBJECT

    static QString sentences(Studio& studio) { return RulePage(studio).allText(); }

    static void add(Studio& studio, const QString& button, const QString& search)
    {
        studio.clickButton(button);
        studio.enter(search);
    }

private Q_SLOTS:
    void aNewTypeTakesTheTypedNameAndMovesWithKeys()
    {
        Studio studio(templateGame("blank"));
        add(studio, "Add Sprite Type", "Wasp");
        QCOMPARE(studio.game().type("Wasp")->drawing, "Wasp");
        studio.fill("tint", "blue");
        VERIFY_CONTAINS(studio.labels(), "this drawing has none");
        studio.press(Qt::CTRL | Qt::Key_3);
        add(studio, "Add Behaviour", "with keys");
        VERIFY_CONTAINS(sentences(studio), "sideways with left and right, up and down with up and down");
    }

    void aHudIsEditedAndMovedInTheLevel()
    {
        Studio studio(templateGame("blank"));
        studio.command("Add HUD Bar");
        studio.fill("bar", "score / 5");
        QCOMPARE(studio.game().drawing("HUD bar")->parts.back().bar, "score / 5");
        const Vec2 place = studio.placements("HUD bar").front().position();
        studio.dragFrom(place, place + Vec2{64, 64});
        QCOMPARE(studio.placements("HUD bar").size(), 1U);
        QCOMPARE(studio.placements("HUD bar").front().y, place.y + 64);
    }

    void showsSentencesAndEditsByClick()
    {
        Studio studio;
        studio.doubleClick(studio.find<QAbstractItemView>("Sprite types")->viewport(), {30, 20});
        VERIFY_CONTAINS(sentences(studio), "When #breakable is destroyed:\nadd self.points to score");
        studio.clickItem("Rules", "add self.points to score");
        studio.screenshot("rules");
        studio.press(Qt::Key_Return);
        QCOMPARE(RulePage(studio).fieldInPlace(), "value");
        // A rule of the game stays among the type's lines while it is edited.
        studio.fill("value", "2 * self.points");
        VERIFY_CONTAINS(sentences(studio), "Behaviours");
        VERIFY_CONTAINS(sentences(studio), "add 2 * self.points to score");
    }

    void reordersDisablesAndCopiesBetweenTypes()
    {
        Studio studio;
        studio.press(Qt::CTRL | Qt::Key_3);
        studio.clickItem("Sprite types", "Ball");
        const std::vector<Rule> before = studio.game().type("Ball")->rules;
        studio.clickItem("Rules", "When Ball hits Ceiling:");
        studio.press(Qt::ALT | Qt::Key_Up);
        QVERIFY(studio.game().type("Ball")->rules[1] == before[2]);
        studio.press(Qt::CTRL | Qt::Key_C);
        studio.press(Qt::Key_D);
        QVERIFY(!studio.game().type("Ball")->rules[1].enabled);
        studio.clickItem("Sprite types", "Laser");
        studio.press(Qt::CTRL | Qt::Key_V);
        QVERIFY(studio.game().type("Laser")->rules.back() == before[2]);
    }

    void completesAndUnderlinesExpressions()
    {
        Studio studio;
        studio.press(Qt::CTRL | Qt::Key_3);
        studio.clickItem("Rules", "add self.points to score");
        auto* line = static_cast<QLineEdit*>(studio.field("value"));
        studio.click(line);
        studio.press(Qt::CTRL | Qt::Key_A);
        studio.type("liv");
        studio.press(Qt::Key_Tab);
        studio.type(" * self.poi");
        studio.press(Qt::Key_Down);
        studio.press(Qt::Key_Return);
        QCOMPARE(line->text(), "lives * self.points");
        studio.type(" + scroe");
        VERIFY_CONTAINS(studio.labels(), "Did you mean “score”?");
        QVERIFY(!studio.document().isModified());
    }

    void aBrokenRuleSavesAndIsFoundAgain()
    {
        Studio studio(templateGame("breakout"));
        studio.press(Qt::CTRL | Qt::Key_3);
        studio.clickItem("Rules", "add self.points to score");
        studio.fill("value", "1 +");
        studio.press(Qt::CTRL | Qt::Key_S);
        QVERIFY(must(loadGame(studio.scratch("game"))) == studio.game());
        studio.press(Qt::CTRL | Qt::Key_1);
        studio.press(Qt::Key_F5);
        QVERIFY(!studio.machine());
        auto* problems = studio.find<ProblemsPanel>();
        QCOMPARE(problems->topLevelItemCount(), 1);
        studio.press(Qt::CTRL | Qt::Key_2);
        studio.clickItem("Problems", problems->topLevelItem(0)->text(0));
        QVERIFY(studio.field("value")->hasFocus());
        studio.enter("1");
        QTRY_COMPARE(problems->topLevelItemCount(), 0);
        QVERIFY(!problems->isVisible());
        QCOMPARE(studio.window().statusBar()->currentMessage(), "");
    }

    void renamesEverywhereAndListsUsesBeforeDeleting()
    {
        Studio studio;
        studio.clickItem("Sprite types", "Paddle");
        studio.fill("name", "Ball");
        VERIFY_CONTAINS(studio.labels(), "Another sprite type is called “Ball”");
        studio.fill("name", "Bat");
        studio.press(Qt::CTRL | Qt::Key_5);
        studio.rename("lives", "tries");
        QVERIFY(studio.game().variables.contains("tries"));
        studio.fill("tag", "block");
        VERIFY_CONTAINS(toQt(studio.json()), "\"block\"");
        QVERIFY(!toQt(studio.json()).contains("#brick\""));
        VERIFY_CONTAINS(toQt(studio.json()), "{tries}");
        QCOMPARE(describe(studio.document().problems()), "");

        studio.clickItem("Sprite types", "Bat");
        studio.expectQuestion("Cancel");
        studio.press(Qt::Key_Delete);
        VERIFY_CONTAINS(studio.lastMessage, "Sprite type “Ball”, rule 2");
        QVERIFY(studio.game().type("Bat"));
    }

    void editsShapesVariablesAndInputs()
    {
        Studio studio(templateGame("blank"));
        studio.clickItem("Sprite types", "Wall");
        studio.clickButton("Add Variable");
        studio.enter("strength");
        studio.enter("3");
        QCOMPARE(studio.game().type("Wall")->variables.at("strength"), 3);
        studio.choose("kind", "circle");
        auto* shape = studio.find<ShapeCanvas>();
        const double radius = studio.game().type("Wall")->shape.radius;
        studio.click(shape);
        studio.drag(shape, {shape->toPixel({radius, 0}), shape->toPixel({radius - 6, 0})});
        QVERIFY(std::abs(studio.game().type("Wall")->shape.radius - (radius - 6)) <= 0.5);

        studio.press(Qt::CTRL | Qt::Key_5);
        studio.clickButton("Add Input");
        studio.enter("jump");
        studio.enter("spcae");
        VERIFY_CONTAINS(studio.labels(), "There is no key “spcae”");
        studio.enter("space, pad a");
        QVERIFY(studio.game().inputs.back() == (InputBinding{"jump", {"Space", "Pad A"}}));
    }

    void makesSounds()
    {
        Studio studio(templateGame("blank"));
        studio.press(Qt::CTRL | Qt::Key_4);
        studio.clickButton("Laser");
        const Recipe laser = *studio.game().sounds.at(0).recipe;
        studio.clickButton("Randomise");
        QVERIFY(studio.game().sounds[0].recipe != laser);
        auto* slider = studio.find<QSlider>("Volume");
        const double thumb = 7 + (slider->width() - 14.0) * slider->value() / slider->maximum();
        studio.drag(slider, {{thumb, 8}, {thumb + 20, 8}, {slider->width() + 20.0, 8}});
        QCOMPARE(studio.game().sounds[0].recipe->volume, 1);
        QCOMPARE(studio.document().history().count(), 3);
        studio.clickItem("Levels", "New level");
        studio.choose("music", "Laser");
        QCOMPARE(studio.document().level().music, "Laser");
    }
};

BRICKLOOP_SUITE(RuleEditorTest)

} // namespace brickloop

#include "RuleEditorTest.moc"
