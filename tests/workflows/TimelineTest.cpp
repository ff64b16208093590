#include "editor/cli/Command.h"
#include "editor/document/KeyEdits.h"
#include "editor/document/PartEdits.h"
#include "editor/explode/Explosion.h"
#include "editor/timeline/DopeSheet.h"
#include "editor/timeline/EasingWidgets.h"
#include "gamecore/paint/Stills.h"
#include "gamecore/storage/Files.h"
#include "tests/studio/Studio.h"
#include "tests/support/Play.h"
#include "tests/support/Suite.h"

#include <QSlider>

namespace brickloop {

namespace {

/// Breakout whose bricks explode into three pieces that have no keyframes yet.
Game breakoutWithStillPieces()
{
    Game game = templateGame("breakout");
    Drawing& explosion = game.drawings[indexByName(game.drawings, "Brick explosion")].edit();
    explosion.parts.clear();
    for (const double x : {-13.0, 0.0, 13.0})
        explosion.parts.push_back({.name = fmt::format("Piece {}", explosion.parts.size() + 1),
                                   .kind = Part::Kind::Rectangle,
                                   .x = x,
                                   .width = 12,
                                   .height = 18,
                                   .fill = Paint::solid({}),
                                   .tinted = true});
    explosion.storyboards.front().tracks.clear();
    return game;
}

} // namespace

class TimelineTest : public QObject {
    Q_OBJECT

    static DopeSheet& sheet(Studio& studio) { return *studio.find<DopeSheet>(); }
    static void scrubTo(Studio& studio, double time)
    {
        studio.click(sheet(studio).viewport(), QPointF(sheet(studio).xOf(time), 8));
    }
    static Part pieceAt(Studio& studio, int piece, double time)
    {
        return posedParts(studio.game(), studio.selection(), time).at(piece - 1);
    }

    static QPointF keyPlace(Studio& studio, const std::string& part, const QString& label, double time)
    {
        const auto& lanes = sheet(studio).lanes();
        const auto lane = std::ranges::find_if(
            lanes, [&](const DopeSheet::Lane& each) { return each.part == part && each.label == label; });
        return {sheet(studio).xOf(time), sheet(studio).yOf(static_cast<int>(lane - lanes.begin()))};
    }

    static void openExplosion(Studio& studio)
    {
        studio.clickItem("Sprite types", "Blue brick", Qt::RightButton);
        studio.clickMenu("Edit Explosion");
    }

    /// Piece 3 reaches x = 23 at 0.2 s and x = 53 at 0.6 s.
    static void keyOnePiece(Studio& studio)
    {
        openExplosion(studio);
        studio.clickItem("Parts", "Piece 3");
        for (const auto& [time, x] : {std::pair(0.2, "23"), {0.6, "53"}}) {
            scrubTo(studio, time);
            studio.fill("x", x);
        }
    }

    /// Serves, and pauses a little after the first brick has broken.
    static void breakABrick(Studio& studio)
    {
        studio.press(Qt::Key_F5);
        studio.press(Qt::Key_Space);
        QTRY_VERIFY_WITH_TIMEOUT(!studio.machine()->vanished().empty(), 30000);
        studio.press(Qt::Key_F6);
        const int broke = studio.machine()->life(studio.machine()->vanished().back()).gone;
        while (studio.machine()->tick() != broke + 15)
            studio.press(studio.machine()->tick() < broke + 15 ? Qt::Key_F8 : Qt::Key_F7);
    }

    static Names playingEffects(Studio& studio)
    {
        Names names;
        for (const Effect& effect : studio.machine()->world().effects)
            names.push_back(studio.machine()->program().game.drawings[effect.drawing]->name);
        return names;
    }

private Q_SLOTS:
    void explodesFromAPresetInThreeSteps()
    {
        Studio studio;
        studio.clickItem("Sprite types", "Blue brick", Qt::RightButton);
        studio.clickMenu("Explode");
        studio.clickButton("Shatter");
        QCOMPARE(studio.steps, 3);
        QCOMPARE(explosionOf(studio.game(), *studio.game().type("Blue brick")), "Blue brick explosion");
        QCOMPARE(explosionOf(studio.game(), *studio.game().type("Red brick")), "Brick explosion");
        studio.screenshot("explode");

        const std::size_t drawings = studio.game().drawings.size();
        studio.fill("pieces", "5");
        const Drawing five = *studio.game().drawing("Blue brick explosion");
        auto* slider = studio.find<QSlider>("Seed");
        studio.drag(slider, {{6, 8}, {20, 8}, {40, 8}});
        QVERIFY(*studio.game().drawing("Blue brick explosion") != five);
        QCOMPARE(studio.game().drawing("Blue brick explosion")->parts.size(), five.parts.size());
        QCOMPARE(studio.game().drawings.size(), drawings);
        studio.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(*studio.game().drawing("Blue brick explosion") == five);

        breakABrick(studio);
        QVERIFY(contains(playingEffects(studio), "Blue brick explosion"));
        QVERIFY(!contains(playingEffects(studio), "Brick explosion"));
    }

    void theSlidersOutliveTheStudioAndSpareHandEdits()
    {
        Game game = templateGame("breakout");
        Explosion settings = Explosion::of(Explosion::Preset::Shatter);
        settings.pieces = 5;
        regenerateExplosion(game, "Blue brick", settings);
        Studio studio(game);
        const auto openPresets = [&] {
            studio.press(Qt::CTRL | Qt::Key_1);
            studio.clickItem("Sprite types", "Blue brick", Qt::RightButton);
            studio.clickMenu("Explode");
        };
        openPresets();
        studio.fill("seed", "4");
        QCOMPARE(studio.game().drawings.size(), game.drawings.size());
        QCOMPARE(studio.game().drawing("Blue brick explosion")->storyboards[0].name, "Shatter, pieces 5, seed 4");

        studio.clickButton("Edit Keyframes");
        studio.clickItem("Parts", "Shard 1");
        studio.press(Qt::Key_Delete);
        const Drawing edited = *studio.game().drawing("Blue brick explosion");
        openPresets();
        VERIFY_CONTAINS(studio.labels(), "has been edited");
        studio.fill("pieces", "6");
        QVERIFY(*studio.game().drawing("Blue brick explosion") == edited);
        QCOMPARE(explosionSettingsOf(studio.game(), *studio.game().type("Blue brick"))->title(),
                 "Shatter, pieces 6, seed 4");
    }

    /// docs/tutorial-explosion.md follows this.
    void keysThreePiecesInEightSteps()
    {
        Studio studio(breakoutWithStillPieces());
        openExplosion(studio);
        scrubTo(studio, 0.5);
        studio.dragFrom({-13, 0}, {-43, -20});
        studio.dragFrom({0, 0}, {0, 25});
        studio.dragFrom({13, 0}, {43, -20});
        studio.press(Qt::CTRL | Qt::Key_A);
        studio.fill("opacity", "0");
        QCOMPARE(studio.steps, 8);
        QCOMPARE(pieceAt(studio, 1, 0).x, -13);
        QCOMPARE(pieceAt(studio, 1, 0.25).x, -28);
        QCOMPARE(pieceAt(studio, 2, 0.25).opacity, 0.5);
        scrubTo(studio, 0.2);
        studio.screenshot("timeline");

        breakABrick(studio);
        const TimeMachine& machine = *studio.machine();
        QVERIFY(contains(playingEffects(studio), "Brick explosion"));
        World without = machine.world();
        without.effects.clear();
        const QPoint middlePiece = toQt(machine.life(machine.vanished().back()).lastPosition + Vec2{0, 15}).toPoint();
        QVERIFY(Stills().world(machine.program(), machine.world()).pixelColor(middlePiece).blue() >
                Stills().world(machine.program(), without).pixelColor(middlePiece).blue() + 40);
    }

    void recordsEveryAnimatableProperty()
    {
        Game game = breakoutWithStillPieces();
        game.drawings[indexByName(game.drawings, "Brick explosion")].edit().parts[0].stroke = Paint::solid({});
        Studio studio(game);
        openExplosion(studio);
        scrubTo(studio, 0.4);
        studio.clickItem("Parts", "Piece 1");
        const std::vector<Part> atRest = studio.document().drawing()->parts;
        const Names numbers{"x", "y", "width", "height", "rotation", "scaleX", "scaleY", "skewX", "skewY", "opacity"};
        for (const std::string& name : numbers)
            studio.fill(toQt(name), "0.5");
        studio.fill("fill.color", "red");
        studio.fill("stroke.color", "blue");
        studio.click(studio.field("visible"), QPointF(6, 8));
        QCOMPARE(studio.document().storyboard()->tracks.size(), numbers.size() + 3);
        QVERIFY(studio.document().drawing()->parts == atRest);
        QCOMPARE(pieceAt(studio, 1, 0.2).fill.color, (Color{255, 128, 128}));
        QVERIFY(pieceAt(studio, 1, 0.39).visible && !pieceAt(studio, 1, 0.4).visible);

        studio.clickButton("Record");
        studio.fill("cornerRadius", "3");
        QCOMPARE(studio.document().drawing()->parts[0].cornerRadius, 3);
    }

    void movesStretchesReversesAndPastesKeys()
    {
        Studio studio(breakoutWithStillPieces());
        keyOnePiece(studio);
        const std::string keyed = studio.json();
        const int entries = studio.document().history().index();
        QWidget* lanes = sheet(studio).viewport();
        const auto place = [&](double time) { return keyPlace(studio, "Piece 3", "X", time); };
        const auto times = [&] {
            QList<double> all;
            for (const Keyframe& key : studio.document().storyboard()->tracks.front().keys)
                all.append(key.time);
            return all;
        };
        studio.drag(lanes, {place(0.2), place(0.3)});
        QCOMPARE(times(), (QList{0.3, 0.6}));
        studio.drag(lanes, {place(0.1), place(0.8)});
        QCOMPARE(studio.selection().keys.size(), 2U);
        studio.drag(lanes, {{place(0.6).x(), DopeSheet::stretchGripY}, {place(0.9).x(), DopeSheet::stretchGripY}});
        QCOMPARE(times(), (QList{0.3, 0.9}));

        studio.clickButton("cubic out");
        const double forward = pieceAt(studio, 3, 0.5).x;
        studio.clickButton("Reverse Keyframes");
        QVERIFY(std::abs(pieceAt(studio, 3, 0.4).x - forward) < 1e-9);
        QCOMPARE(pieceAt(studio, 3, 0.9).x, 13);

        studio.click(lanes, place(0));
        studio.press(Qt::CTRL | Qt::Key_C);
        studio.click(lanes, QPointF(80, keyPlace(studio, "Piece 2", "Piece 2", 0).y()));
        scrubTo(studio, 0.5);
        studio.press(Qt::CTRL | Qt::Key_V);
        QCOMPARE(pieceAt(studio, 2, 0.5).x, 53);
        studio.press(Qt::Key_Delete);
        QCOMPARE(studio.document().storyboard()->tracks.size(), 1U);

        QCOMPARE(studio.document().history().index(), entries + 6);
        for (int edit = 0; edit < 6; ++edit)
            studio.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(studio.json() == keyed);
    }

    void shapesSplinesMotionPathsAndTiming()
    {
        Studio studio(breakoutWithStillPieces());
        keyOnePiece(studio);
        studio.dragFrom({23, 0}, {23, -15});
        QCOMPARE(pieceAt(studio, 3, 0.2).y, -15);
        QCOMPARE(studio.document().view().playhead, 0.6);

        studio.click(sheet(studio).viewport(), keyPlace(studio, "Piece 3", "X", 0.6));
        auto* curve = studio.find<CurveEditor>();
        studio.drag(curve, {curve->toPixel({0.25, 0.1}), curve->toPixel({0, 1})});
        QVERIFY(firstSelectedKey(studio.document())->easing == Easing::Spline);
        QVERIFY(pieceAt(studio, 3, 0.3).x > 48);
        studio.screenshot("easing");

        studio.clickButton("Storyboard Settings");
        studio.fill("repeat", "2");
        studio.click(studio.field("reverse"), QPointF(6, 8));
        QCOMPARE(studio.document().storyboard()->playingSeconds(), 2.4);
        studio.clickButton("Add Sound Cue");
        studio.enter("Blast");
        QVERIFY(studio.document().storyboard()->cues == (std::vector<Cue>{{0.6, "Blast"}}));
    }

    void previewingChangesNothingAndMatchesTheOtherPictures()
    {
        Studio studio(templateGame("breakout"));
        const std::string original = must(readFile(studio.scratch("game/game.json")));
        studio.clickItem("Sprite types", "Gold brick", Qt::RightButton);
        studio.clickMenu("Edit Explosion");
        studio.clickButton("Onion Skins");
        studio.clickButton("Play Storyboard");
        QTRY_COMPARE(studio.document().view().playhead, tidy(studio.document().storyboard()->passLength()));
        scrubTo(studio, 0.2);
        const QImage skinned = studio.canvas().grab().toImage();
        studio.clickButton("Onion Skins");
        QVERIFY(studio.canvas().grab().toImage() != skinned);
        studio.press(Qt::CTRL | Qt::Key_S);
        QVERIFY(must(readFile(studio.scratch("game/game.json"))) == original);
    }

    void previewCommandAndPlayerAgree()
    {
        Game game = templateGame("blank");
        Drawing burst = generateExplosion(game, *game.types[0], Explosion::of(Explosion::Preset::Debris));
        burst.name = "Burst";
        forEachPart(burst.parts, [](Part& part) { part.tinted = false; });
        game.drawings.emplace_back(burst);
        game.types.emplace_back(
            SpriteType{.name = "Shown", .drawing = "Burst", .storyboard = burst.storyboards[0].name});
        game.levels[0].edit().layers[0].placements.append({.id = 1, .type = "Shown", .x = 200, .y = 200});
        Studio studio(game);
        studio.press(Qt::CTRL | Qt::Key_2);
        studio.clickItem("Drawings", "Burst");
        studio.click(studio.find<QWidget>("Storyboard"));
        studio.press(Qt::Key_Down);
        studio.press(Qt::Key_Return);
        scrubTo(studio, 0.2);
        QCOMPARE(studio.document().view().playhead, 0.2);
        studio.press(Qt::CTRL | Qt::Key_0);
        const QImage preview =
            studio.canvas().grab(QRect(studio.canvas().toPixel({-60, -60}).toPoint(), QSize(120, 120))).toImage();

        QString said;
        QTextStream out(&said);
        QCOMPARE(runCommandLine({"brickloop", "render", studio.scratch("game"), "-o", studio.scratch("out.png"),
                                 "--drawing", "Burst", "--storyboard", toQt(burst.storyboards[0].name), "--time", "0.2",
                                 "--area=-60,-60,120,120"},
                                out, out),
                 0);
        const QImage rendered(studio.scratch("out.png"));
        Play play(game);
        play.run(12);
        const QImage played = Stills().world(*play.program, play.world).copy(140, 140, 120, 120);
        // The three have different backgrounds, and the preview has guides, so what is compared is what is opaque.
        int solid = 0;
        int different = 0;
        for (int y = 0; y < 120; ++y) {
            for (int x = 0; x < 120; ++x) {
                const QColor wanted = rendered.pixelColor(x, y);
                const auto isNear = [&](const QColor& color) {
                    return std::abs(color.red() - wanted.red()) + std::abs(color.green() - wanted.green()) +
                               std::abs(color.blue() - wanted.blue()) <=
                           30;
                };
                if (wanted.alpha() < 245 || std::abs(std::max(std::abs(x - 60), std::abs(y - 60)) - 16) <= 1)
                    continue;
                ++solid;
                different += isNear(preview.pixelColor(x, y)) && isNear(played.pixelColor(x, y)) ? 0 : 1;
            }
        }
        QVERIFY2(solid > 100, qPrintable(QString::number(solid)));
        QCOMPARE(different, 0);
    }

    void exportsASpriteSheet()
    {
        Studio studio;
        openExplosion(studio);
        studio.expect([&](QDialog&) { studio.enter("10"); });
        studio.expectPath(studio.scratch("boom"));
        studio.clickButton("Export Sprite Sheet");
        QVERIFY(!QImage(studio.scratch("boom.png")).isNull());
        VERIFY_CONTAINS(toQt(must(readFile(studio.scratch("boom.json")))), "\"duration\": 100");
    }
};

BRICKLOOP_SUITE(TimelineTest)

} // namespace brickloop

#include "TimelineTest.moc"
