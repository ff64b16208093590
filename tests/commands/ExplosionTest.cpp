#include "editor/explode/Explosion.h"

#include "gamecore/format/GameJson.h"
#include "gamecore/paint/Stills.h"
#include "gamecore/storage/GameStore.h"
#include "tests/support/Play.h"
#include "tests/support/Suite.h"

namespace brickloop {

class ExplosionTest : public QObject {
    Q_OBJECT

    /// The area that the picture covers, in wholly opaque pixels.
    static double ink(const QImage& image)
    {
        double sum = 0;
        for (int y = 0; y < image.height(); ++y)
            for (int x = 0; x < image.width(); ++x)
                sum += qAlpha(image.pixel(x, y)) / 255.0;
        return sum;
    }

    static Game breakout() { return must(loadGame(examplePath("breakout"))); }

private Q_SLOTS:
    void aTitleHoldsTheSettings()
    {
        Explosion settings = Explosion::of(Explosion::Preset::Smoke);
        QCOMPARE(settings.title(), "Smoke");
        settings.gravity = -12.345678;
        settings.seed = 3;
        QCOMPARE(settings.title(), "Smoke, gravity -12.345678, seed 3");
        QVERIFY(Explosion::titled(settings.title()) == settings);
        for (const char* other : {"", "Explode", "Smoke 2", "Smoke, pieces 9999", "Smoke, pieces", "Smoke, preset 7"})
            QVERIFY2(!Explosion::titled(other), other);
    }

    void everyPresetShowsSomethingAndLeavesNothing()
    {
        const Game game = breakout();
        for (int preset = 0; preset < Explosion::presetCount; ++preset) {
            Explosion settings = Explosion::of(static_cast<Explosion::Preset>(preset));
            const Drawing drawing = generateExplosion(game, *game.type("Red brick"), settings);
            const double seconds = drawing.storyboards.at(0).playingSeconds();
            const auto inkAt = [&](double time) {
                return ink(Stills().drawing(game, drawing, 0, time, Rect().grown(150)));
            };
            QVERIFY2(inkAt(seconds / 4) > 20 && inkAt(seconds) < 1, settings.presetName().c_str());
            QVERIFY(seconds <= settings.time + 0.01);

            QVERIFY(generateExplosion(game, *game.type("Red brick"), settings) == drawing);
            ++settings.seed;
            Drawing reseeded = generateExplosion(game, *game.type("Red brick"), settings);
            reseeded.storyboards[0].name = drawing.storyboards[0].name;
            QVERIFY(reseeded != drawing);

            Game saved = game;
            attachExplosion(saved, "Red brick", drawing);
            QVERIFY(must(readGameJson(writeGameJson(saved), {})) == saved);
            QCOMPARE(errorOf(prepareToPlay(saved)), "(no error)");
        }
    }

    void shardsBeginAsTheWholeSpriteAndFlyFurtherWithForce()
    {
        const Game game = breakout();
        const SpriteType& brick = *game.type("Red brick");
        Explosion settings = Explosion::of(Explosion::Preset::Shatter);
        const Drawing gentle = generateExplosion(game, brick, settings);
        const Rect frame = game.frameOf(brick);
        const double whole = ink(Stills().drawing(game, *game.drawing(brick.drawing), -1, 0, frame));
        QVERIFY(std::abs(ink(Stills().drawing(game, gentle, 0, 0, frame)) / whole - 1) < 0.1);
        settings.force *= 2;
        QVERIFY(Stills().reach(game, generateExplosion(game, brick, settings), 0).width() >
                1.4 * Stills().reach(game, gentle, 0).width());
    }

    void anExplosionThatSomethingElseUsesIsNotRegenerated()
    {
        Game game = breakout();
        regenerateExplosion(game, "Red brick", {});
        const Drawing first = *game.drawing(explosionOf(game, *game.type("Red brick")));
        QVERIFY(hasUntouchedExplosion(game, *game.type("Red brick")));
        game.types.emplace_back(SpriteType{.name = "Blast", .drawing = first.name});
        regenerateExplosion(game, "Red brick", {.pieces = 5});
        QVERIFY(*game.drawing(first.name) == first);
        QVERIFY(explosionOf(game, *game.type("Red brick")) != first.name);
    }

    void attachedExplosionReplacesTheSharedOneForItsTypeAlone()
    {
        Game game = breakout();
        const std::string shared = explosionOf(game, *game.type("Red brick"));
        const std::string own =
            attachExplosion(game, "Red brick", generateExplosion(game, *game.type("Red brick"), {}));
        QCOMPARE(explosionOf(game, *game.type("Red brick")), own);

        Layer layer;
        layer.placements.append({.id = 1, .type = "Red brick"});
        layer.placements.append({.id = 2, .type = "Blue brick"});
        game.levels = {Level{.layers = {layer},
                             .rules = {{.subject = "#brick", .trigger = {"created"}, .actions = {{"destroy"}}}}}};
        Names played;
        for (const Play play(game); const Effect& effect : play.world.effects)
            played.push_back(game.drawings[effect.drawing]->name);
        QCOMPARE(played, (Names{own, shared}));
    }
};

BRICKLOOP_SUITE(ExplosionTest)

} // namespace brickloop

#include "ExplosionTest.moc"
