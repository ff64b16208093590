#include "gamecore/references/References.h"

#include "gamecore/compile/Compile.h"
#include "gamecore/playback/Replaying.h"
#include "gamecore/storage/GameStore.h"
#include "tests/gamecore/RuleGame.h"

namespace brickloop {

class ReferencesTest : public QObject {
    Q_OBJECT

    static Game shooting()
    {
        return ruleGame(R""({"when": {"kind": "pressed", "input": "fire"}, "if": "a < count('Foe') + self.ammo",
                         "do": [{"kind": "play-sound", "sound": "Beep"},
                                {"kind": "spawn", "type": "Foe", "at": {"nearest": "#enemy", "where": "it.hp > a"}}]})"");
    }

    /// Whether tiles, platformers or grid movers look for this tag or storyboard by its name.
    static bool hasBuiltInMeaning(const Game& game, RefKind kind, std::string name)
    {
        const bool hasWalkers = std::ranges::any_of(game.types, [](const Shared<SpriteType>& type) {
            return std::ranges::any_of(type->behaviours,
                                       [](const Block& each) { return contains({"platformer", "grid"}, each.kind); });
        });
        if (kind == RefKind::Tag)
            return (name == solidTag && !game.tilesets.empty()) ||
                   (hasWalkers && contains({"platform", "ladder"}, name));
        name = QString::fromStdString(name).toLower().toStdString();
        return kind == RefKind::Storyboard && hasWalkers &&
               contains({"idle", "stand", "run", "walk", "jump", "fall", "climb", "slide", "push"}, name);
    }

    /// Renaming does not reach a name that is a text in a list variable's starting value.
    static bool isKeptInAList(const Game& game, const std::string& name)
    {
        return std::ranges::any_of(game.variables, [&](const auto& variable) {
            return std::ranges::count(variable.second.start.items(), name, &Datum::text) > 0;
        });
    }

private Q_SLOTS:
    void renamingEverythingLeavesEachExamplePlayingTheSame()
    {
        for (const QString& example : exampleNames()) {
            const Game original = must(loadGame(examplePath(example)));
            Game game = original;
            // A common suffix keeps the order of variables, and so the hash.
            std::vector<std::pair<RefKind, std::string>> renamed;
            for (const RefKind kind :
                 {RefKind::Type, RefKind::Tag, RefKind::Drawing, RefKind::Storyboard, RefKind::Image, RefKind::Sound,
                  RefKind::Level, RefKind::Input, RefKind::GameVariable, RefKind::SpriteValue, RefKind::Timer,
                  RefKind::Message, RefKind::Tileset, RefKind::Terrain, RefKind::Layer})
                for (const std::string& name : knownNames(original, kind))
                    if (!hasBuiltInMeaning(original, kind, name) && !isKeptInAList(original, name))
                        rename(game, kind, renamed.emplace_back(kind, name).second, name + "000");
            // At that tick no sprite holds a level's name, as a banner does while a level begins.
            const auto play = [](const Game& played) {
                return must(playReplay(*must(compileShared(played)), *must(findReplay(played, "win")), 2100)).hash();
            };
            QVERIFY2(play(game) == play(original), qPrintable(example));
            for (const auto& [kind, name] : renamed)
                rename(game, kind, name + "000", name);
            QVERIFY(game == original);
        }
    }

    void renameEntersExpressionsAndLeavesNamesakesAlone()
    {
        Game game = shooting();
        std::string& condition = game.types[0].edit().rules[0].condition;
        condition = "a+self.a > count('a') and held('a') and abs(a";
        rename(game, RefKind::GameVariable, "a", "total");
        rename(game, RefKind::Type, "a", "Say \"hi\"");
        QCOMPARE(game.types[0]->rules[0].condition,
                 "total+self.a > count(\"Say \\\"hi\\\"\") and held('a') and abs(total");
    }

    void renameEntersTextsAndKeepsUntouchedThingsShared()
    {
        Game game = shooting();
        game.drawings[0].edit().parts = {{.name = "Label", .kind = Part::Kind::Text, .text = "a: {a} {{a} {a + b}"}};
        const Game before = game;
        rename(game, RefKind::GameVariable, "a", "total");
        QCOMPARE(game.drawings[0]->parts[0].text, "a: {total} {{a} {total + b}");
        QVERIFY(game.levels[0].sharesWith(before.levels[0]) && game.types[1].sharesWith(before.types[1]));
    }

    void usesAreFoundWithTheirPlaces()
    {
        Names places;
        for (const Location& use : findUses(shooting(), RefKind::Type, "Foe"))
            places.push_back(use.describe());
        QCOMPARE(places, (Names{"Sprite type “Hero”, rule 1, if", "Sprite type “Hero”, rule 1, action 2, type",
                                "Level 1 “One”, placement 2, type"}));
        QVERIFY(findUses(shooting(), RefKind::Type, "Shot").empty());
    }

    void broughtTypeComesWithAllThatItUses()
    {
        Game game = playableGame(R""("title": "Empty")"");
        copyItemsFrom(game, shooting(), RefKind::Type, {"Hero"});
        QCOMPARE(namesOf(game.types), (Names{"Hero", "Foe"}));
        QCOMPARE(namesOf(game.sounds), Names{"Beep"});
        QCOMPARE(namesOf(game.inputs), Names{"fire"});
        QCOMPARE(game.declared(RefKind::GameVariable), Names{"a"});
        QCOMPARE(errorOf(compileShared(game)), "(no error)");
    }

    void bringingRenamesAClashAndReusesAnEarlierCopy()
    {
        Game game = shooting();
        game.types[1].edit().variables["hp"] = 99;
        QCOMPARE(copyItemsFrom(game, shooting(), RefKind::Type, {"Hero"}).at("Hero"), "Hero 2");
        QCOMPARE(game.type("Hero 2")->rules[0].actions[1].text("type"), "Foe 2");
        QCOMPARE(game.type("Foe")->variables.at("hp"), 99);
        const Game once = game;
        QCOMPARE(copyItemsFrom(game, shooting(), RefKind::Type, {"Hero"}).at("Hero"), "Hero 2");
        QCOMPARE(copyItemsFrom(game, shooting(), RefKind::Drawing, {"Flash"}).at("Flash"), "Flash");
        QVERIFY(game == once);
    }
};

BRICKLOOP_SUITE(ReferencesTest)

} // namespace brickloop

#include "ReferencesTest.moc"
