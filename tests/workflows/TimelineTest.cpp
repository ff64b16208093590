#include "editor/document/KeyEdits.h"
#include "editor/document/PartEdits.h"
#include "editor/explode/Explosion.h"
#include "editor/timeline/DopeSheet.h"
#include "editor/timeline/EasingWidgets.h"
#include "gamecore/paint/Stills.h"
#include "gamecore/storage/Files.h"
#include "tests/studio/Studio.h"
#include "tests/support/CommandLine.h"
#include "tests/support/Play.h"
#include "tests/support/Suite.h"
#include "tests/workflows/CommonSteps.h"

#include <QImageReader>

namespace brickloop {

namespace {

/// Breakout whose bricks explode into three pieces that have no keyframes yet.
Game breakoutWithStillPieces()
{
    Game game = templateGame("breakout");
    Drawing& explosion = game.drawings[indexByName(game.drawings, "Brick explosion")].edit();
    explosion.parts.clear();
    explosion.explosion.reset();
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
        playUntilABrickBreaks(studio);
        QVERIFY(!QTest::currentTestFailed());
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
    void aHandMadeExplosionTakesTheBricksTint()
    {
        Studio studio;
        studio.press(Qt::CTRL | Qt::Key_2);
        studio.clickButton("Add Drawing");
        studio.enter("Crumble");
        for (const double left : {-18.0, -6.0, 6.0}) {
            studio.canvas().setFocus();
            studio.press(Qt::Key_R);
            studio.dragFrom({left, -8}, {left + 12, 8});
        }
        studio.press(Qt::CTRL | Qt::Key_A);
        studio.fill("fill.color", "white");
        toggleField(studio, "tinted");
        const double zoom = studio.canvas().zoom();
        studio.clickButton("Record");
        QCOMPARE(studio.canvas().zoom(), zoom);
        scrubTo(studio, 0.5);
        studio.clickAt({-28, 28});
        studio.dragFrom({-12, 0}, {-30, -14});
        studio.dragFrom({0, 0}, {0, 22});
        studio.dragFrom({12, 0}, {30, -14});
        studio.press(Qt::CTRL | Qt::Key_A);
        studio.fill("opacity", "0");
        QCOMPARE(pieceAt(studio, 1, 0.5).x, -30);
        QCOMPARE(pieceAt(studio, 2, 0.5).x, 0);
        QCOMPARE(pieceAt(studio, 3, 0.5).y, -14);
        studio.clickItem("Drawings", "Crumble");
        studio.clickButton("Use as the Explosion of");
        studio.enter("Blue brick");
        const SpriteType& brick = *studio.game().type("Blue brick");
        QCOMPARE(brick.explosion, "Crumble");
        QCOMPARE(Stills()
                     .drawing(studio.game(), studio.document().drawing(), 0, 0, Rect().grown(4), 1, brick.tint)
                     .pixelColor(4, 4),
                 toQt(brick.tint));
        QVERIFY(studio.document().isRecording());
        studio.clickItem("Drawings", "Sparks");
        QVERIFY(studio.document().storyboard() && !studio.document().isRecording());
    }

    void anExplosionOpensWithEveryShardInView()
    {
        Game game = templateGame("breakout");
        regenerateExplosion(game, "Blue brick", presetExplosion(Explosion::Preset::Shatter));
        turnIntoKeyframes(game, "Blue brick");
        Studio studio(game);
        openExplosion(studio);
        const auto labels = [&] {
            QStringList all;
            for (const DopeSheet::Lane& lane : sheet(studio).lanes())
                all.append(lane.label);
            return all;
        };
        QCOMPARE(labels().size(), 12);
        QCOMPARE(labels().filter("Shard").size(), 10);
        studio.clickItem("Parts", "Shard 3");
        const Rect box = extentOf(*findPart(studio.document().drawing()->parts, "Shard 3"));
        QVERIFY(box.width() * box.height() < 40 * 20 / 3.0);
        scrubTo(studio, 0.2);
        studio.screenshot("shards");
        studio.clickButton("Collapse All");
        QCOMPARE(labels().filter("Rotation").size(), 10);
        QVERIFY(labels().filter("of shard").isEmpty());
        studio.clickButton("Animated Only");
        QVERIFY(labels().contains("Face of shard 1"));
    }

    void partsPastedIntoAnotherExplosionKeepMoving()
    {
        Studio studio(breakoutWithStillPieces());
        keyOnePiece(studio);
        studio.canvas().setFocus();
        studio.press(Qt::CTRL | Qt::Key_C);
        studio.document().edit({}, [](Game& game, Selection&) {
            game.drawings[indexByName(game.drawings, "Sparks")].edit().storyboards[0].name = "Other";
        });
        studio.clickItem("Drawings", "Sparks");
        studio.canvas().setFocus();
        studio.press(Qt::CTRL | Qt::Key_V);
        QCOMPARE(studio.document().drawing()->storyboards.size(), 1U);
        QCOMPARE(posedParts(studio.game(), studio.selection(), 0.6).back().x, 53);
    }

    void keysPastedAtTheStartKeepTheirTimes()
    {
        Studio studio(breakoutWithStillPieces());
        keyOnePiece(studio);
        QWidget* lanes = sheet(studio).viewport();
        studio.click(lanes, QPointF(80, keyPlace(studio, "Piece 3", "X", 0).y()));
        studio.press(Qt::CTRL | Qt::Key_C);
        studio.click(lanes, QPointF(80, keyPlace(studio, "Piece 2", "Piece 2", 0).y()));
        scrubTo(studio, 0);
        studio.press(Qt::CTRL | Qt::Key_V);
        QCOMPARE(pieceAt(studio, 2, 0).x, 0);
        QCOMPARE(pieceAt(studio, 2, 0.2).x, 23);
        QCOMPARE(pieceAt(studio, 2, 0.6).x, 53);
    }

    void onionSkinsAreRedBeforeAndGreenAfter()
    {
        Studio studio(breakoutWithStillPieces());
        keyOnePiece(studio);
        scrubTo(studio, 0.4);
        studio.clickButton("Onion Skins");
        auto* spacing = studio.find<QWidget>("Onion skin spacing");
        studio.click(spacing);
        studio.press(Qt::Key_Down);
        studio.press(Qt::Key_Return);
        studio.canvas().fit();
        const QImage shown = studio.canvas().grab().toImage();
        const QColor before = shown.pixelColor(studio.canvas().toPixel({25, 5}).toPoint());
        const QColor after = shown.pixelColor(studio.canvas().toPixel({54, 5}).toPoint());
        QVERIFY(before.red() > before.green() + 30 && after.green() > after.red() + 30);
    }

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
        toggleField(studio, "visible");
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
        toggleField(studio, "reverse");
        QCOMPARE(studio.document().storyboard()->playingSeconds(), 2.4);
        studio.clickButton("Add Sound or Cue");
        studio.enter("Blast");
        QVERIFY(studio.document().storyboard()->cues == (std::vector<Cue>{{0.6, "Blast"}}));
    }

    void previewingAndOnionSkinsLeaveTheGameUnchanged()
    {
        Studio studio(templateGame("breakout"));
        const std::string original = must(readFile(studio.scratch("game/game.json")));
        studio.clickItem("Sprite types", "Gold brick", Qt::RightButton);
        studio.clickMenu("Edit Explosion");
        studio.clickButton("Onion Skins");
        studio.clickButton("Play Storyboard");
        QTRY_COMPARE(studio.document().view().playhead,
                     roundToThousandths(shownLength(*studio.document().drawing(), *studio.document().storyboard())));
        scrubTo(studio, 0.2);
        const QImage skinned = studio.canvas().grab().toImage();
        studio.clickButton("Onion Skins");
        QVERIFY(studio.canvas().grab().toImage() != skinned);
        studio.press(Qt::CTRL | Qt::Key_S);
        QVERIFY(must(readFile(studio.scratch("game/game.json"))) == original);
    }

    void thePreviewTheRenderCommandAndThePlayerDrawAlike()
    {
        Game game = templateGame("blank");
        Explosion steady = presetExplosion(Explosion::Preset::Debris);
        steady.shake = 0;
        Drawing burst = generateExplosion(game, *game.types[0], steady);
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

        const CommandOutput render =
            runBrickloop({"render", studio.scratch("game"), "-o", studio.scratch("out.png"), "--drawing", "Burst",
                          "--storyboard", toQt(burst.storyboards[0].name), "--time", "0.2", "--area=-60,-60,120,120"});
        QCOMPARE(render.status, 0);
        const QImage rendered(studio.scratch("out.png"));
        Play play(game);
        play.run(12);
        const QImage played = Stills().world(*play.program, play.world).copy(140, 140, 120, 120);
        // The three have different backgrounds, and the preview has guides, so only opaque pixels count.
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

    void exportsAStoryboardAndAStretchOfPlayAsGifs()
    {
        Studio studio;
        openExplosion(studio);
        studio.expect([&](QDialog&) { studio.enter("0.5"); });
        studio.expectPath(studio.scratch("boom"));
        studio.clickButton("Export GIF");
        QCOMPARE(QImageReader(studio.scratch("boom.gif")).imageCount(), 15);

        studio.press(Qt::Key_F5);
        studio.press(Qt::Key_F6);
        while (studio.machine()->tick() < 12)
            studio.press(Qt::Key_F8);
        const int ticks = studio.machine()->tick();
        studio.expect([&](QDialog&) { studio.press(Qt::Key_Return); });
        studio.expectPath(studio.scratch("play"));
        studio.command("Export as GIF");
        QImageReader played(studio.scratch("play.gif"));
        QCOMPARE(played.size(), QSize(640, 480));
        QVERIFY(std::abs(played.imageCount() - std::min(150, ticks / 2)) <= 1);
    }

    void recordingKeysAnOutlineAndLeavesItsRestPose()
    {
        Game game = templateGame("blank");
        game.drawings[0].edit().parts = {{.name = "Wing",
                                          .kind = Part::Kind::Path,
                                          .fill = Paint::solid({}),
                                          .path = must(Path::parse("M-10 -10 L10 -10 L0 10 Z"))}};
        game.drawings[0].edit().storyboards = {{"Flap"}};
        Studio studio(game);
        studio.document().select([](Selection& selection) { selection.pickDrawing("Block", 0); });
        studio.clickAt({0, -4});
        studio.press(Qt::SHIFT | Qt::Key_R);
        studio.press(Qt::Key_N);
        studio.dragFrom({0, 10}, {5, 14});
        studio.screenshot("recording-nodes");
        QVERIFY(studio.game().drawings[0]->parts == game.drawings[0]->parts);
        QCOMPARE(posedParts(studio.game(), studio.selection(), 0)[0].path.corners().at(2), (Vec2{5, 14}));
        studio.press(Qt::CTRL | Qt::Key_Z);
        VERIFY_CONTAINS(studio.labels(), "These set no keyframe");
        studio.press(Qt::SHIFT | Qt::Key_R);
        studio.dragFrom({0, 10}, {5, 14});
        QCOMPARE(studio.game().drawings[0]->parts[0].path.corners().at(2), (Vec2{5, 14}));
    }
};

BRICKLOOP_SUITE(TimelineTest)

} // namespace brickloop

#include "TimelineTest.moc"
