#include "gamecore/format/GameJson.h"
#include "gamecore/storage/GameStore.h"
#include "tests/gamecore/RuleGame.h"
#include "tests/gamecore/SavedJson.h"

namespace brickloop {

class FormatTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anyNumberAndNameComesBackExactly()
    {
        QVERIFY(rc::check([] {
            Game game = ruleGame("");
            const double number = anyNumber(-1, 1) / 3 * std::pow(10.0, anyInteger(-20, 9));
            game.variables["a"] = number;
            game.title = Names{"\"", "\\", "\n\t", "é漢🙂", "<b>", std::string(1, '\0')}.at(anyInteger(0, 5));
            put(game, {.type = game.title, .x = number, .variables = {{game.title, number}}});
            const std::string text = writeGameJson(game);
            RC_ASSERT(must(readWithoutAssets(text)) == game);
            RC_ASSERT(writeGameJson(must(readWithoutAssets(text))) == text);
        }));
    }

    void movingOneBrickChangesOneLine()
    {
        Game game = must(loadGame(examplePath("breakout")));
        const QStringList before = jsonLinesOf(game);
        for (Layer& layer : game.levels[0].edit().layers)
            layer.placements.editIf([](const Placement& each) { return each.id == 20; },
                                    [](Placement& each) { each.x += 40; });
        const QStringList after = jsonLinesOf(game);
        QCOMPARE(after.size(), before.size());
        QCOMPARE(countDifferences(before, after), 1);
    }

    void byteOrderMarkAndWindowsLineEndsAreRead()
    {
        const Game game = ruleGame(atStart(""));
        QVERIFY(must(readWithoutAssets("\xEF\xBB\xBF" + jsonLinesOf(game).join("\r\n").toStdString())) == game);
    }

    void markersAndBracketsInATextAreText()
    {
        const Game game{.title = "\\\"<<<<<<< " + std::string(200, '[')};
        QVERIFY(must(readWithoutAssets(writeGameJson(game))) == game);
    }

    void newerFormatIsRefusedBeforeAnythingElse()
    {
        VERIFY_CONTAINS(errorOf(readWithoutAssets(R""({"holograms": [], "format": 3})"")),
                        "format 3, from a newer Brickloop");
    }

    void damageIsNamedWithItsPlace()
    {
        const auto holding = [](const std::string& members) { return "{\"format\": 1, " + members + "}"; };
        const std::vector<std::pair<std::string, std::string>> cases{
            {"", "not valid JSON"},
            {"[]", "Expected an object"},
            {"{}", "“format” is missing"},
            {holding("\n\n\"title\": "), "line 3"},
            {holding("\"title\": \"\xff\""), "UTF-8"},
            {holding("\n“title”: \"a\""),
             "line 2: This is not valid JSON. Put texts and keys in straight double quotes"},
            {holding("\"title\": 'a'"), "straight double quotes"},
            {holding("\"title\": \"a\",\n"), "Delete the comma before }"},
            {holding("\"title\": \"a\" \"description\": \"b\""), "A comma is missing"},
            {holding("// Mine\n\"title\": \"a\""), "line 1: This is not valid JSON. It cannot hold comments"},
            {holding(R""("format": 1)""), "stands twice"},
            {holding(R""("types": [{}, {"name": "a", "name": "b"}])""), "types[1].name: The key “name” stands twice"},
            {holding("\n<<<<<<< HEAD\n\"title\": \"a\"\n=======\n"), "line 2: This is a git conflict marker"},
            {holding("\"title\": \"a\"\r\n>>>>>>> theirs\r\n"), "line 2: This is a git conflict marker"},
            {holding("\"title\": \"a\"\n\"description\": \"b\""), "line 2"},
            {holding("\n\"title\": \"a,\n\"description\": \"b\""), "LF"},
            {holding("\n\"viewWidth\": 1e999"), "line 2: "},
            {holding("\"title\": \"a\"") + '\0' + "More", "line 1: This is a zero byte"},
            {std::string("\xFF\xFE{\0}\0", 6), "UTF-16"},
            {holding(R""("sounds": [{"name": "s", "recipe": {}, "file": "assets/a"}])""),
             "sounds[0]: Unknown key “file”"},
            {holding(R""("titel": "")""), "Unknown key “titel”. Did you mean “title”?"},
            {holding(R""("viewWidth": "wide")""), "viewWidth: Expected a number"},
            {holding(R""("viewWidth": -5)""), "viewWidth: "},
            {holding(R""("variables": {"a": 1e999})""), "overflow"},
            {holding(R""("types": [{}, {"tint": "red"}])""), "types[1].tint: Expected a colour"},
            {holding(R""("rules": [{"when": {"kind": "tik"}}])""),
             "rules[0].when: There is no trigger “tik”. Did you mean “tick”?"},
            {holding(R""("levels": [{"layers": [{"placements": [{"id": 1}, {"id": 1}]}]}])""),
             "placements[1]: Another placement"},
            {holding(R""("images": [{"name": "i", "file": "assets/../game.json"}])""), "directly in the folder"},
            {holding(R""("replays": [{"level": 1, "seed": 1, "runs": [{"ticks": 0}]}])""),
             "runs[0].ticks: Expected a whole number"},
            {holding("\"rules\": " + std::string(100'000, '[')), "nested more than"},
        };
        for (const auto& [text, message] : cases)
            VERIFY_CONTAINS(errorOf(readWithoutAssets(text)), message.c_str());
    }

    void fileCutAnywhereIsRefused()
    {
        const std::string text = writeGameJson(ruleGame(atStart("")));
        for (std::size_t length = 0; length < text.size() - 1; ++length)
            VERIFY_CONTAINS(errorOf(readWithoutAssets(text.substr(0, length))), "not valid JSON");
    }
};

BRICKLOOP_SUITE(FormatTest)

} // namespace brickloop

#include "FormatTest.moc"
