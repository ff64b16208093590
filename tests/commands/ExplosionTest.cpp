#include "editor/explode/Explosion.h"

#include "gamecore/format/GameJson.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/paint/Stills.h"
#include "gamecore/references/References.h"
#include "gamecore/storage/GameStore.h"
#include "tests/gamecore/Pictures.h"
#include "tests/support/Play.h"
#include "tests/support/Suite.h"

namespace brickloop {

class ExplosionTest : public QObject {
    Q_OBJECT

    /// In pixels, each weighted by its opacity.
    static double coveredArea(const QImage& image)
    {
        double sum = 0;
        for (int y = 0; y < image.height(); ++y)
            for (int x = 0; x < image.width(); ++x)
                sum += qAlpha(image.pixel(x, y)) / 255.0;
        return sum;
    }

    static Game breakout() { return must(loadGame(examplePath("breakout"))); }

    static void destroyAtStart(Game& game, const Names& types)
    {
        Layer layer;
        for (const std::string& type : types)
            layer.placements.append({.id = layer.placements.highestId() + 1, .type = type});
        game.levels = {Level{.layers = {layer},
                             .rules = {{.subject = "#brick", .trigger = {"created"}, .actions = {{"destroy"}}}}}};
    }

    /// The names of their drawings, sorted.
    static Names effectsAtStart(const Game& game)
    {
        Names played;
        for (const Play play(game); const Effect& effect : play.world.effects)
            played.push_back(game.drawings[effect.drawing]->name);
        std::ranges::sort(played);
        return played;
    }

private Q_SLOTS:
    void settingsAndRulesOfFormatOneBecomeFields()
    {
        const Game game = must(readGameJson(R""({"format": 1, "variables": {"lives": 1},
          "drawings": [{"name": "Shared", "storyboards": [{"name": "Explode", "duration": 1}]},
            {"name": "Own", "storyboards": [{"name": "Smoke, gravity -12.5, seed 3", "duration": 1}]},
            {"name": "By hand", "storyboards": [{"name": "Smoke, pieces 9999", "duration": 1}]}],
          "types": [{"name": "Red", "tags": ["brick"]},
            {"name": "Blue 1", "tags": ["brick"], "rules": [{"when": {"kind": "destroyed"}, "do": [{"kind": "play-effect", "effect": "Own"}]}]},
            {"name": "Gold", "tags": ["brick"], "rules": [{"when": {"kind": "destroyed"}, "do": [{"kind": "play-effect", "effect": "By hand"}]}]}],
          "rules": [{"for": "#brick", "when": {"kind": "destroyed"}, "do": [{"kind": "play-effect", "effect": "Shared"}],
                     "if": "((lives > 0) and not is(self, \"Blue 1\")) and not is(self, \"Gold\")"},
                    {"for": "#brick", "when": {"kind": "created"}, "do": [{"kind": "destroy"}]}],
          "levels": [{"layers": [{"placements": [{"id": 1, "type": "Red"}, {"id": 2, "type": "Blue 1"}, {"id": 3, "type": "Gold"}]}]}]})"",
                                            {}));
        const Explosion settings = explosionSettingsOf(game, *game.types[1]).value();
        QCOMPARE(settings.presetName(), "smoke");
        QCOMPARE(std::tuple(settings.pieces, settings.gravity, settings.time, settings.seed),
                 std::tuple(9, -12.5, 1.2, 3));
        QVERIFY(settings.layers == presetExplosion(Explosion::Preset::Smoke).layers);
        QVERIFY(!game.drawing("By hand")->explosion && game.types[1]->rules.empty());
        QCOMPARE(game.types[2]->explosion, "By hand");
        QCOMPARE(game.rules[0].condition, "lives > 0");
        QCOMPARE(effectsAtStart(game), (Names{"By hand", "Own", "Shared"}));
    }

    void migratedExplosionsPlayTheSameEffectsAtTheSamePlace()
    {
        const Game game = must(readGameJson(R""({"format": 1,
          "drawings": [{"name": "Shared", "storyboards": [{"name": "Explode", "duration": 1}]},
            {"name": "Own", "storyboards": [{"name": "Smoke", "duration": 1}]}],
          "types": [{"name": "A", "tags": ["b"], "rules": [{"when": {"kind": "destroyed"}, "do": [{"kind": "play-effect", "effect": "Own"}]}]},
            {"name": "B", "tags": ["b"], "rules": [{"when": {"kind": "destroyed"}, "do": [{"kind": "play-effect", "effect": "Own"}]}]}],
          "rules": [{"for": "#b", "when": {"kind": "destroyed"}, "if": "not is(self, \"A\")", "do": [{"kind": "play-effect", "effect": "Shared"}]},
                    {"for": "#b", "when": {"kind": "created"}, "do": [{"kind": "destroy"}, {"kind": "set-sprite-value", "variable": "x", "value": "20"}]}],
          "levels": [{"layers": [{"placements": [{"id": 1, "type": "A"}, {"id": 2, "type": "B"}]}]}]})"",
                                            {}));
        QCOMPARE(effectsAtStart(game), (Names{"Own", "Own", "Shared"}));
        for (const Play play(game); const Effect& effect : play.world.effects)
            QCOMPARE(effect.position.x, 20);
    }

    void anEffectWithAConditionStaysBesideANewExplosion()
    {
        Game game = breakout();
        SpriteType& brick = game.types[indexByName(game.types, "Red brick")].edit();
        brick.explosion.clear();
        brick.rules = {{.trigger = {"destroyed"}, .actions = {{"play-effect", {{"effect", "Sparks"}}}}}};
        brick.rules[0].condition = "self.y > 400";
        const std::vector<Rule> rules = brick.rules;
        regenerateExplosion(game, "Red brick", presetExplosion(Explosion::Preset::Fire));
        QVERIFY(game.type("Red brick")->rules == rules);
    }

    void aStreamWithNoStoryboardShowsAsAnExplosion()
    {
        Game game = breakout();
        game.drawings.emplace_back(Drawing{
            .name = "Jet", .parts = {{.name = "E", .kind = Part::Kind::Emitter, .emitter = Emitter{.rate = 60}}}});
        useAsExplosion(game, "Red brick", "Jet");
        QVERIFY(coveredArea(Stills().drawing(game, game.drawings.back(), 0, 0.2, Rect().grown(50))) > 50);
    }

    void everyPresetShowsOnDarkAndLightGroundAndLeavesNothing()
    {
        const Game game = breakout();
        for (int preset = 0; preset < Explosion::presetCount; ++preset) {
            Explosion settings = presetExplosion(static_cast<Explosion::Preset>(preset));
            const Drawing drawing = generateExplosion(game, *game.type("Red brick"), settings);
            const double seconds = drawing.effectSeconds(drawing.storyboards.at(0));
            QVERIFY2(seconds <= settings.time + 0.01, settings.presetName().c_str());
            for (const Color ground : {Color{0, 0, 0}, Color()}) {
                Stills stills;
                stills.background = ground;
                const auto at = [&](double time, std::uint32_t seed = 1) {
                    return stills.drawing(game, drawing, 0, time, Rect().grown(100), 1, {255, 77, 94}, seed);
                };
                QImage bare = at(0);
                bare.fill(toQt(ground));
                QVERIFY2(largestDifference(at(seconds / 3), bare) > 120, settings.presetName().c_str());
                QVERIFY(at(seconds / 3) != at(seconds / 3, 2));
                QCOMPARE(at(seconds), bare);
            }
            Game saved = game;
            attachExplosion(saved, "Red brick", drawing);
            saved = must(readGameJson(writeGameJson(saved), {}));
            QVERIFY(hasUntouchedExplosion(saved, *saved.type("Red brick")));
            QCOMPARE(errorOf(prepareToPlay(saved)), "(no error)");
        }
    }

    void anySettingsGiveADrawingThatSavesAndPlays()
    {
        const Game game = breakout();
        Random random(1);
        const auto setToExtremes = [&]<class T>(T& owner) {
            for (const BoundField<T>& each : T::schema())
                if (each.kind == FieldKind::Number || each.kind == FieldKind::Integer)
                    each.set(owner, random.below(2) == 0 ? each.min : each.max);
        };
        for (int round = 0; round < 60; ++round) {
            Explosion settings = presetExplosion(static_cast<Explosion::Preset>(round % Explosion::presetCount));
            setToExtremes(settings);
            std::ranges::for_each(settings.layers, setToExtremes);
            Game saved = game;
            const SpriteType& type = *game.type(round % 2 == 0 ? "Red brick" : "Dusk sky");
            attachExplosion(saved, type.name,
                            (round % 3 == 0 ? generateKeyframedExplosion : generateExplosion)(game, type, settings));
            QVERIFY(must(readGameJson(writeGameJson(saved), {})) == saved);
            QCOMPARE(errorOf(prepareToPlay(saved)), "(no error)");
        }
    }

    void shardsBeginAsTheWholeSpriteAndFlyFurtherWithForce()
    {
        const Game game = breakout();
        const SpriteType& brick = *game.type("Red brick");
        const Rect frame = game.frameOf(brick);
        const double whole = coveredArea(Stills().drawing(game, *game.drawing(brick.drawing), -1, 0, frame));
        for (const auto generate : {generateExplosion, generateKeyframedExplosion}) {
            Explosion settings{.layers = {defaultExplosionLayer(ExplosionLayer::Kind::Shards)}};
            const Drawing gentle = generate(game, brick, settings);
            QVERIFY(std::abs(coveredArea(Stills().drawing(game, gentle, 0, 0, frame)) / whole - 1) < 0.1);
            settings.force *= 2;
            QVERIFY(Stills().reach(game, generate(game, brick, settings), 0).width() >
                    1.4 * Stills().reach(game, gentle, 0).width());
        }
    }

    void anotherPresetKeepsChangedSettings()
    {
        Explosion settings = presetExplosion(Explosion::Preset::Shatter);
        settings.force = 2;
        settings.sound = "Blast";
        Explosion wanted = presetExplosion(Explosion::Preset::Fire);
        wanted.force = 2;
        wanted.sound = "Blast";
        QVERIFY(withPreset(settings, Explosion::Preset::Fire) == wanted);
    }

    void anExplosionSoundsAndShakesAndFollowsRenaming()
    {
        Game game = breakout();
        Explosion settings = presetExplosion(Explosion::Preset::Glass);
        settings.sound = "Grow";
        settings.shake = 7;
        regenerateExplosion(game, "Red brick", settings);
        rename(game, RefKind::Sound, "Grow", "Tinkle");
        rename(game, RefKind::Drawing, "Brick", "Pane");
        QVERIFY(hasUntouchedExplosion(game, *game.type("Red brick")));
        destroyAtStart(game, {"Red brick"});
        Play play(game);
        QVERIFY(contains(play.run(1), "Tinkle"));
        QCOMPARE(play.world.camera.shakeStrength, 7);
    }

    void anExplosionThatSomethingElseUsesIsNotRegenerated()
    {
        Game game = breakout();
        regenerateExplosion(game, "Red brick", presetExplosion(Explosion::Preset::Dust));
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

        QCOMPARE(game.rules.size(), breakout().rules.size());
        destroyAtStart(game, {"Red brick", "Blue brick"});
        QCOMPARE(effectsAtStart(game), (Names{shared, own}));
        removeExplosion(game, "Red brick");
        QCOMPARE(effectsAtStart(game), (Names{shared, shared}));
    }
};

BRICKLOOP_SUITE(ExplosionTest)

} // namespace brickloop

#include "ExplosionTest.moc"
