#include "gamecore/sim/Dialogue.h"

#include "gamecore/catalog/Sentence.h"
#include "gamecore/compile/Compile.h"
#include "gamecore/playback/WhyNot.h"
#include "gamecore/references/References.h"
#include "tests/gamecore/RuleGame.h"
#include "tests/gamecore/TileGame.h"

namespace brickloop {
namespace {

/// A ruleGame in which pressing fire runs the actions.
Game runningOnFire(const std::string& actions, const std::string& moreRules = "")
{
    return ruleGame(R""({"when": {"kind": "pressed", "input": "fire"}, "do": [)"" + actions + "]}" + moreRules);
}

const char* const shopQuestion = R""({"kind": "show-message", "text": "Buy?", "speed": 0,
    "choices": "Sword\n{if(b > 0, \"Shield\", \"\")}\nNothing", "do": [{"kind": "set", "variable": "a", "value": "choice"}]})"";

void tapKey(Play& play, const std::string& input = "fire")
{
    play.tap(input, 2);
}

/// The page as far as it shows, with a bar between lines.
QString pageShown(const Play& play)
{
    if (!play.world.dialogue)
        return "(none)";
    const Dialogue& dialogue = *play.world.dialogue;
    Names lines;
    int letters = static_cast<int>(dialogue.letters);
    for (const TextLine& line : dialogue.shown().layout.pages[dialogue.page]) {
        lines.emplace_back(firstLetters(line.text, letters));
        letters -= line.letters;
    }
    return QString::fromStdString(join(lines, "|"));
}

} // namespace

/// The action show-message. MessageLayoutTest covers how a message looks.
class DialogueTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aMessageStopsGameTimeButNotTicks()
    {
        Play play(runningOnFire(R""({"kind": "set-motion", "speed": "60"}, {"kind": "wait", "seconds": "0.5", "do": [
            {"kind": "add", "variable": "b"}]}, {"kind": "show-message", "text": "Hi", "do": [{"kind": "add", "variable": "a"}]})""));
        play.run(1, play.holding({"fire"}));
        const double time = play.world.time;
        play.run(200);
        QCOMPARE(play.world.ticks, 201);
        QCOMPARE(play.world.time, time);
        QCOMPARE(play.first("Hero")->position, (Vec2{100, 100}));
        QCOMPARE(play.variable("a") + play.variable("b"), 0);
        tapKey(play);
        QCOMPARE(play.variable("a"), 1);
        play.run(30);
        QCOMPARE(play.variable("b"), 1);
        COMPARE_NEAR(play.first("Hero")->position.x, 130, 1e-6);
    }

    void lettersAppearOneByOneAndAPressShowsTheRest()
    {
        Play play(runningOnFire(R""({"kind": "show-message", "speed": 60, "sound": "Beep",
            "text": "You have {self.ammo} shots {{left}.\n\n\nTwo\nlines"})""));
        play.run(1, play.holding({"fire"}));
        QCOMPARE(play.run(6, play.holding({"fire"})), (Names{"Beep", "Beep"}));
        QVERIFY(pageShown(play) == "You ha" || pageShown(play) == "You h");
        play.run(1);
        tapKey(play);
        QCOMPARE(pageShown(play), "You have 7 shots {left}.");
        tapKey(play);
        play.run(60);
        QCOMPARE(pageShown(play), "Two|lines");
        tapKey(play);
        QCOMPARE(pageShown(play), "(none)");
    }

    void theKeyThatOpensOrClosesAMessageDoesNothingElse()
    {
        Play play(runningOnFire(
            R""({"kind": "show-message", "text": "One\n\nTwo", "speed": 0})"",
            R""(, {"when": {"kind": "held", "input": "fire"}, "do": [{"kind": "add", "variable": "a"}]})""));
        play.run(60, play.holding({"fire"}));
        QCOMPARE(pageShown(play), "One");
        for (int page = 0; page < 2; ++page) {
            play.run(1);
            play.run(30, play.holding({"fire"}));
        }
        play.run(30);
        QCOMPARE(pageShown(play), "(none)");
        QCOMPARE(play.variable("a"), 1);
    }

    void closingAMessageWithTheJumpKeyIsNoJump()
    {
        Game game = tileGame(
            {" ", " ", "@", "#"},
            R""({"when": {"kind": "created"}, "do": [{"kind": "wait", "do": [{"kind": "show-message", "text": "Hi"}]}]},
                               {"when": {"kind": "jumped"}, "do": [{"kind": "add", "variable": "a"}]})"",
            R""({"kind": "platformer", "jump": "jump"})"");
        game.inputs = {{"jump", {"Space"}}};
        Play play(game);
        play.run(90);
        QCOMPARE(pageShown(play), "Hi");
        tapKey(play, "jump");
        play.run(30);
        QCOMPARE(play.variable("a"), 0);
        tapKey(play, "jump");
        QCOMPARE(play.variable("a"), 1);
    }

    void aReleaseDuringMessagesFiresOnceAfterThem()
    {
        Play play(runningOnFire(
            R""({"kind": "show-message", "text": "A", "speed": 0}, {"kind": "show-message", "text": "B", "speed": 0})"",
            R""(, {"when": {"kind": "released", "input": "left"}, "do": [{"kind": "add", "variable": "a"}]})""));
        play.run(2, play.holding({"left", "fire"}));
        play.run(1);
        tapKey(play, "left");
        tapKey(play);
        QCOMPARE(play.variable("a"), 0);
        tapKey(play);
        play.run(5);
        QCOMPARE(play.variable("a"), 1);
    }

    void aMessageThatAReleaseOpenedDoesNotOpenAgain()
    {
        Play play(ruleGame(
            R""({"when": {"kind": "released", "input": "fire"}, "do": [{"kind": "show-message", "text": "A", "speed": 0}]})""));
        tapKey(play);
        QVERIFY(play.world.dialogue);
        tapKey(play);
        play.run(5);
        QVERIFY(!play.world.dialogue);
    }

    void aChoiceKeepsItsNumberWhenAnotherIsNotOffered()
    {
        Play play(runningOnFire(shopQuestion));
        for (const char* input : {"fire", "down", "fire"})
            tapKey(play, input);
        QCOMPARE(play.variable("a"), 3);
        play.world.variables[1] = 1;
        for (const char* input : {"fire", "up", "up", "fire"})
            tapKey(play, input);
        QCOMPARE(play.variable("a"), 2);
    }

    void aClickChoosesOnlyOnAChoiceButAPadsButtonAnywhere()
    {
        Play play(runningOnFire(shopQuestion));
        const auto click = [&](Vec2 place) {
            play.run(2, {.pointer = place, .pointerDown = true});
            play.run(1, {.pointer = place});
        };
        tapKey(play);
        click({5, 5});
        QCOMPARE(pageShown(play), "Buy?");
        click(play.world.dialogue->shown().layout.options[1].area.center());
        QCOMPARE(play.variable("a"), 3);

        const Vec2 resting = *play.world.input.pointer;
        play.run(1, {.held = play.holding({"fire"}).held, .pointer = resting});
        play.run(2, {.pointer = resting});
        click(resting);
        QCOMPARE(play.variable("a"), 1);
    }

    void messageKeysAreFoundAmongAnyGamesInputs()
    {
        const auto keys = [](std::vector<InputBinding> inputs, int confirm = -1) {
            const MessageKeys found = messageKeysOf({.inputs = std::move(inputs)}, confirm);
            return std::array{found.confirm, found.previous, found.next};
        };
        using Masks = std::array<std::uint32_t, 3>;
        QCOMPARE(keys({{"west", {"Left"}}, {"east", {"Right"}}, {"hop", {"Up", "Space"}}, {"use", {"E"}}}),
                 (Masks{12, 1, 2}));
        QCOMPARE(keys({{"left"}, {"right"}, {"up"}, {"down"}}), (Masks{2, 5, 8}));
        QCOMPARE(keys({{"left"}, {"right"}, {"up"}, {"fire"}}, 2), (Masks{4, 1, 2}));
    }

    void messagesQueueAndAnAnswerFollowsItsQuestion()
    {
        Play play(runningOnFire(R""({"kind": "show-message", "text": "A", "speed": 0, "choices": "x\ny", "do": [
            {"kind": "show-message", "text": "B{choice}", "speed": 0, "name": "inner", "do": [
                {"kind": "set-sprite-value", "variable": "ammo", "value": "10 * choice + inner"}]}]},
            {"kind": "show-message", "text": "C", "speed": 0})""));
        QStringList seen;
        for (int press = 0; press < 4; ++press) {
            tapKey(play);
            play.run(play.world.dialogue ? 1 : 0);
            seen.append(pageShown(play));
        }
        QCOMPARE(seen, (QStringList{"A", "B1", "C", "(none)"}));
        QCOMPARE(play.world.time, tickSeconds);
        QCOMPARE(play.variableOf(*play.first("Hero"), "ammo"), 10);
    }

    void aChangeOfLevelOrAWinWaitsForTheMessage()
    {
        Play leaving(runningOnFire(R""({"kind": "show-message", "text": "Bye", "speed": 0}, {"kind": "next-level"})""));
        tapKey(leaving);
        QCOMPARE(leaving.world.level, 0);
        tapKey(leaving);
        QCOMPARE(leaving.world.level, 1);

        Play winning(ruleGame(atStart(R""({"kind": "win"}, {"kind": "show-message", "text": "A", "speed": 0, "do": [
            {"kind": "show-message", "text": "B", "speed": 0}]})"")));
        // The key that started the game is still down.
        tapKey(winning);
        tapKey(winning);
        QVERIFY(!winning.world.isOver());
        tapKey(winning);
        QCOMPARE(winning.world.outcome, Outcome::Won);
    }

    void aMoveCanBeUndoneWithAMessageOrFromOne()
    {
        for (const char* actions :
             {R""({"kind": "show-message", "text": "Oops", "speed": 0, "do": [{"kind": "undo-move"}]})"",
              R""({"kind": "show-message", "text": "Oops", "speed": 0}, {"kind": "undo-move"})""}) {
            Play play(runningOnFire(actions, R""(, {"when": {"kind": "pressed", "input": "up"}, "do": [
                {"kind": "mark-move"}, {"kind": "add", "variable": "a"}]})""));
            for (const char* input : {"up", "up", "fire"})
                tapKey(play, input);
            QCOMPARE(pageShown(play), "Oops");
            tapKey(play);
            QCOMPARE(pageShown(play), "(none)");
            QCOMPARE(play.variable("a"), 1);
        }
    }

    void aMessageRewindsAndTheRuleReportMentionsIt()
    {
        const Game game = runningOnFire(shopQuestion, R""(, {"when": {"kind": "pressed", "input": "down"}})"");
        TimeMachine machine = must(TimeMachine::begin(must(compileShared(game)), {}));
        Names hashes{machine.world().hash()};
        for (int tick = 1; tick <= 200; ++tick) {
            machine.advance(Play(game).holding(tick == 10 || tick == 150 ? Names{"fire"}
                                               : tick == 90              ? Names{"down"}
                                                                         : Names()));
            hashes.push_back(machine.world().hash());
        }
        QCOMPARE(machine.world().variables[0].number(), 3);
        for (const int tick : {200, 151, 150, 9, 10, 89, 100}) {
            machine.seek(tick);
            machine.work();
            QCOMPARE(machine.world().hash(), hashes[tick]);
        }
        VERIFY_CONTAINS(RuleReport(machine).describe({.owner = RefKind::Type, .index = 0, .rule = 1}).c_str(),
                        "while a message shows");
    }

    void renamingReachesIntoAMessagesChoices()
    {
        Game game = runningOnFire(shopQuestion);
        rename(game, RefKind::GameVariable, "b", "gold");
        VERIFY_CONTAINS(game.types[0]->rules[0].actions[0].text("choices").c_str(), "{if(gold > 0");
    }

    void faultsNameTheirCause()
    {
        VERIFY_CONTAINS(faultOf(runningOnFire(R""({"kind": "show-message", "text": "Hi {scor}"})"")),
                        "no game variable “scor”");
        VERIFY_CONTAINS(faultOf(runningOnFire(
                            R""({"kind": "show-message", "text": "?", "choices": "1\n2\n3\n4\n5\n6\n7\n8\n9"})"")),
                        "at most 8 choices");
        VERIFY_CONTAINS(
            faultOf(ruleGame(
                atStart(R""({"kind": "repeat", "count": "1001", "do": [{"kind": "show-message", "text": "A"}]})""))),
            "At most 1000 messages");
        VERIFY_CONTAINS(
            faultOf(runningOnFire(withText(R""({"kind": "show-message", "text": "$"})"", std::string(10'001, 'a')))),
            "at most 10000 bytes");
    }

    void aLongMessagesSentenceIsOneShortLine()
    {
        const Block block{"show-message",
                          {{"text", "Hello.\n\n" + std::string(200, 'a')}, {"name", std::string("choice2")}}};
        QCOMPARE(QString::fromStdString(sentence(*standardCatalog().find(Role::Action, block.kind), block)),
                 "show message Hello. / " + QString(51, 'a') + "…, then");
    }
};

BRICKLOOP_SUITE(DialogueTest)

} // namespace brickloop

#include "DialogueTest.moc"
