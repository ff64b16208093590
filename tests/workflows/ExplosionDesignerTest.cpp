#include "editor/explode/Explosion.h"
#include "editor/timeline/DopeSheet.h"
#include "tests/studio/Studio.h"
#include "tests/support/Suite.h"
#include "tests/support/SystemFont.h"

#include <QAbstractButton>
#include <QColorDialog>
#include <QSlider>

namespace brickloop {

class ExplosionDesignerTest : public QObject {
    Q_OBJECT

    static void openDesigner(Studio& studio)
    {
        studio.clickItem("Sprite types", "Blue brick", Qt::RightButton);
        studio.clickMenu("Explode");
    }

    static Explosion settings(Studio& studio)
    {
        return explosionSettingsOf(studio.game(), *studio.game().type("Blue brick")).value();
    }

    static QStringList chosenPresets(Studio& studio)
    {
        QStringList chosen;
        for (const QAbstractButton* button : studio.window().findChildren<QAbstractButton*>())
            if (button->isVisible() && button->isChecked() && button->cursor() == Qt::PointingHandCursor)
                chosen.append(button->text());
        return chosen;
    }

    static void addDrawing(Studio& studio)
    {
        studio.press(Qt::CTRL | Qt::Key_2);
        studio.clickButton("Add Drawing");
        studio.enter("Torch");
        studio.canvas().setFocus();
    }

private Q_SLOTS:
    void explodesFromAPresetInThreeSteps()
    {
        Studio studio;
        openDesigner(studio);
        studio.clickButton("Fire");
        QCOMPARE(studio.steps, 3);
        QCOMPARE(explosionOf(studio.game(), *studio.game().type("Blue brick")), "Blue brick explosion");
        QCOMPARE(explosionOf(studio.game(), *studio.game().type("Red brick")), "Brick explosion");

        const std::size_t drawings = studio.game().drawings.size();
        studio.fill("pieces", "5");
        const Drawing five = *studio.game().drawing("Blue brick explosion");
        studio.drag(studio.find<QSlider>("Seed"), {{6, 8}, {20, 8}, {40, 8}});
        QVERIFY(*studio.game().drawing("Blue brick explosion") != five);
        QCOMPARE(studio.game().drawings.size(), drawings);
        studio.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(*studio.game().drawing("Blue brick explosion") == five);
        studio.clickButton("No Explosion");
        QCOMPARE(studio.game().drawings.size(), drawings - 1);
        QCOMPARE(explosionOf(studio.game(), *studio.game().type("Blue brick")), "Brick explosion");
    }

    void anotherPresetKeepsTheSlidersAndIsTheOnlyOneChosen()
    {
        Studio studio;
        openDesigner(studio);
        studio.clickButton("Glass");
        studio.fill("force", "2");
        studio.choose("sound", "Blast");
        studio.clickButton("Confetti");
        QCOMPARE(chosenPresets(studio), QStringList{"Confetti"});
        QCOMPARE(settings(studio).force, 2);
        QCOMPARE(settings(studio).sound, "Blast");
        studio.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(chosenPresets(studio), QStringList{"Glass"});
    }

    void layersAreAddedChangedMovedAndDeleted()
    {
        using enum ExplosionLayer::Kind;
        Studio studio;
        openDesigner(studio);
        studio.clickButton("Shatter");
        studio.clickButton("Add a Layer");
        studio.enter("Smoke");
        studio.fill("amount", "2");
        studio.clickButton("Down");
        studio.screenshot("explosion-layers");
        studio.clickItem("Layers of the explosion", "Flash");
        studio.clickButton("Delete");
        std::vector<ExplosionLayer::Kind> kinds;
        std::ranges::transform(settings(studio).layers, std::back_inserter(kinds), &ExplosionLayer::kind);
        QVERIFY(kinds == (std::vector{Shards, Smoke, Sparks}));
        QCOMPARE(settings(studio).layers[1].amount, 2);
        QCOMPARE(namesOf(studio.game().drawing("Blue brick explosion")->parts), (Names{"Shards", "Smoke", "Sparks"}));
    }

    void settingsAreReadFromTheGameAndSpareAnEditedDrawing()
    {
        Game game = templateGame("breakout");
        Explosion five = presetExplosion(Explosion::Preset::Shatter);
        five.pieces = 5;
        regenerateExplosion(game, "Blue brick", five);
        Studio studio(game);
        openDesigner(studio);
        studio.fill("seed", "4");
        QCOMPARE(studio.game().drawings.size(), game.drawings.size());
        studio.clickItem("Sprite types", "Blue brick", Qt::RightButton);
        studio.clickMenu("Edit Explosion");
        studio.clickItem("Parts", "Sparks");
        studio.press(Qt::Key_Delete);
        const Drawing edited = *studio.game().drawing("Blue brick explosion");
        studio.press(Qt::CTRL | Qt::Key_1);
        openDesigner(studio);
        VERIFY_CONTAINS(studio.labels(), "is not just what these settings make");
        studio.fill("pieces", "6");
        QVERIFY(*studio.game().drawing("Blue brick explosion") == edited);
        QCOMPARE(std::pair(settings(studio).pieces, settings(studio).seed), std::pair(6, 4));

        studio.clickButton("Turn into Keyframes");
        QVERIFY(!studio.document().drawing()->explosion && findPart(studio.document().drawing()->parts, "Shard 6"));
        studio.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(settings(studio).pieces, 6);
    }

    void anEmitterIsPlacedShapedAndKeyed()
    {
        Studio studio(templateGame("blank"));
        addDrawing(studio);
        studio.press(Qt::Key_M);
        studio.clickAt({0, 10});
        const auto emitter = [&] { return *studio.document().drawing()->parts.at(0).emitter; };
        studio.fill("spread", "30");
        QCOMPARE(emitter().spread, 30);
        studio.click(studio.field("colors"), QPointF(7, 20));
        studio.screenshot("emitter");

        const Emitter before = emitter();
        QWidget* curve = studio.field("sizeCurve");
        const QPointF middle(curve->width() / 2.0, curve->height() - 6);
        studio.drag(curve, {middle - QPointF(0, 4), middle});
        QCOMPARE(emitter().sizeCurve.points.size(), 3U);
        QCOMPARE(emitter().sizeCurve.at(0.5), 0);
        studio.press(Qt::Key_Up);
        QCOMPARE(emitter().sizeCurve.at(0.5), 0.05);
        studio.press(Qt::Key_Delete);
        QVERIFY(emitter() == before);
        studio.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(emitter().sizeCurve.points.size(), 3U);

        studio.expect([&](QDialog& dialog) {
            static_cast<QColorDialog&>(dialog).setCurrentColor(Qt::blue);
            dialog.accept();
        });
        studio.doubleClick(studio.field("colors"), {7, 20});
        QCOMPARE(emitter().colors.at(0), (Color{0, 0, 255}));

        studio.clickButton("Record");
        auto* sheet = studio.find<DopeSheet>();
        const auto pictureAt = [&](double time) {
            studio.click(sheet->viewport(), QPointF(sheet->xOf(time), 8));
            return studio.canvas().grab().toImage();
        };
        pictureAt(0.5);
        studio.fill("rate", "0");
        QCOMPARE(studio.document().storyboard()->tracks.at(0).property, "rate");
        const QImage early = pictureAt(0.2);
        QVERIFY(pictureAt(0.6) != early);
        QCOMPARE(pictureAt(0.2), early);
    }

    void aTextGetsAFontFromAFile()
    {
        Studio studio(templateGame("blank"));
        addDrawing(studio);
        studio.press(Qt::Key_T);
        studio.dragFrom({-25, -10}, {25, 10});
        studio.enter("Boom");
        studio.expectPath(systemFont("DejaVu Serif"));
        studio.choose("font", "Add a Font…");
        QCOMPARE(studio.document().drawing()->parts.at(0).font, "DejaVuSerif");
        QCOMPARE(studio.game().fonts.size(), 1U);
        studio.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(studio.game().fonts.empty());
    }
};

BRICKLOOP_SUITE(ExplosionDesignerTest)

} // namespace brickloop

#include "ExplosionDesignerTest.moc"
