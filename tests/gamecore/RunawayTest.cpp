#include "tests/gamecore/RuleGame.h"

namespace brickloop {

/// Rules that never end or that compute nonsense stop the game with a fault that names them.
class RunawayTest : public QObject {
    Q_OBJECT

    static QString faultOf(const Game& game)
    {
        Play play(game);
        play.run(2000);
        return QString::fromStdString(play.world.fault);
    }

private Q_SLOTS:
    void faultNamesTheRuleAndTheCause_data()
    {
        QTest::addColumn<QString>("trigger");
        QTest::addColumn<QString>("action");
        QTest::addColumn<QString>("cause");
        const QString tick = R""("tick")"";
        QTest::newRow("spawning itself") << R""("created")"" << R""("spawn", "type": "Hero")"" << "sprites at once";
        QTest::newRow("doubling") << tick << R""("spawn", "type": "Hero")"" << "sprites at once";
        QTest::newRow("huge count") << tick << R""("spawn", "type": "Shot", "count": 1e18)"" << "sprites at once";
        QTest::newRow("echo") << R""("message", "message": "m")"" << R""("send-message", "message": "m")""
                              << "set each other off";
        QTest::newRow("division") << tick << R""("set", "variable": "a", "value": "1 / b")"" << "Division by zero";
        QTest::newRow("remainder") << tick << R""("set", "variable": "a", "value": "1 % b")"" << "Division by zero";
        QTest::newRow("no number") << tick << R""("set", "variable": "a", "value": "sqrt(-1)")"" << "no number";
        QTest::newRow("overflow") << tick << R""("add", "variable": "a", "value": "a + 1")"" << "too large";
        QTest::newRow("far away") << tick << R""("move-to", "x": "self.x * 2")"" << "went beyond";
    }

    void faultNamesTheRuleAndTheCause()
    {
        QFETCH(const QString, trigger);
        QFETCH(const QString, action);
        QFETCH(const QString, cause);
        const QString rule = R""({"when": {"kind": %1}, "do": [{"kind": %2}]})"";
        const QString fault = faultOf(
            ruleGame(R""({"when": {"kind": "level-start"}, "do": [{"kind": "send-message", "message": "m"}]},)"" +
                     rule.arg(trigger, action).toStdString()));
        VERIFY_CONTAINS(fault, "Sprite type “Hero”, rule 2, action 1: ");
        VERIFY_CONTAINS(fault, cause);
    }

    void faultyConditionNamesItsRule()
    {
        QCOMPARE(faultOf(ruleGame(R""({"when": {"kind": "tick"}, "if": "1 / a > 0"})"")),
                 "Sprite type “Hero”, rule 1: Division by zero.");
    }

    void levelThatRestartsAtItsStartNamesTheRule()
    {
        const QString fault = faultOf(ruleGame(atStart(R""({"kind": "restart-level"})"")));
        VERIFY_CONTAINS(fault, "Sprite type “Hero”, rule 1, action 1: ");
        VERIFY_CONTAINS(fault, "again and again");
    }

    void stoppedGameStaysAsItIs()
    {
        Play play(
            ruleGame(R""({"when": {"kind": "tick"}, "do": [{"kind": "set", "variable": "a", "value": "1 / b"}]})""));
        play.run(1);
        const std::string stopped = play.world.hash();
        step(*play.program, play.world, {});
        QCOMPARE(play.world.hash(), stopped);
        QCOMPARE(play.variable("a"), 0);
    }
};

BRICKLOOP_SUITE(RunawayTest)

} // namespace brickloop

#include "RunawayTest.moc"
