#include "gamecore/screens/Screens.h"

#include "gamecore/compile/Compile.h"
#include "gamecore/references/References.h"
#include "gamecore/screens/KeyTitles.h"
#include "tests/gamecore/SavedJson.h"
#include "tests/support/Play.h"
#include "tests/support/ProbeGame.h"
#include "tests/support/Suite.h"

#include <QRegularExpression>

#include <bit>

namespace brickloop {

/// The player's screens and its devices, without a window.
class ScreensTest : public QObject {
    Q_OBJECT

    struct Host : ScreenHost {
        std::string read(const std::string& key) const override { return store.contains(key) ? store.at(key) : ""; }
        void write(const std::string& key, const std::string& value) override { store[key] = value; }
        std::vector<HighScore> legacyScores(const std::string&) const override { return {}; }
        std::string today() const override { return "2027-01-02"; }
        int newSeed() override { return 7; }
        std::optional<bool> isFullScreen() const override { return std::nullopt; }
        void toggleFullScreen() override {}
        std::string leaveLabel() const override { return {}; }
        void leave() override {}

        std::map<std::string, std::string> store;
    };

    void open(const Game& game, const PlayOptions& options = {})
    {
        m_screens = must(Screens::open(must(compileShared(game)), options, m_host, m_devices));
    }

    void tap(const Names& keys)
    {
        for (const std::string& key : keys) {
            m_devices.set(key, true);
            m_screens->press(key, key.size() == 1 ? key : "");
            m_devices.set(key, false);
            m_screens->advance(2 * tickSeconds);
        }
    }

    void choose(const std::string& label, int steps = 0)
    {
        const std::vector<Menu::Item> items = m_screens->menu().value().items;
        const auto item =
            std::ranges::find_if(items, [&](const Menu::Item& each) { return each.label.starts_with(label); });
        QVERIFY2(item != items.end(), qPrintable(text()));
        m_screens->choose(static_cast<int>(item - items.begin()), steps);
    }

    /// Starts a play from the menu, scores `tens` times 10, presses the key `ending` and waits for the last menu.
    void playFor(int tens, const std::string& ending)
    {
        tap({"Enter"});
        tap(Names(tens, "Space"));
        tap({ending});
        m_screens->advance(2);
        m_screens->advance(1);
    }

    void tapPad(int id, const std::string& button)
    {
        for (const std::string& pressed : m_devices.setPad(id, {{button}}, 0))
            m_screens->press(pressed);
        m_devices.setPad(id, {}, 0);
        m_screens->advance(2 * tickSeconds);
    }

    /// The player whose button a pad holds.
    int seatOf(int id)
    {
        m_devices.setPad(id, {{"Pad Right"}}, 0);
        m_screens->advance(2 * tickSeconds);
        m_devices.setPad(id, {}, 0);
        return std::countr_zero(m_screens->world().input.held) / static_cast<int>(probeGame().inputs.size()) + 1;
    }

    std::string title() const { return m_screens->menu().value_or(Menu()).title; }
    QString text() const { return QString::fromStdString(textOf(m_screens->menu().value_or(Menu()))); }
    double score() const { return m_screens->world().variables.front().number(); }

    Host m_host;
    Devices m_devices;
    std::unique_ptr<Screens> m_screens;

private Q_SLOTS:
    void init()
    {
        m_host.store.clear();
        m_devices = {};
    }

    void cleanup() { setTranslator({}); }

    void theBestFiveScoresAreKeptByTheGamesId()
    {
        Game game = probeGame();
        game.id = "mine";
        open(game);
        playFor(3, "W");
        QCOMPARE(title(), "You win!");
        VERIFY_CONTAINS(text(), "New high score: 30");
        for (const int tens : {1, 6, 0, 2, 5, 4})
            playFor(tens, "L");
        QCOMPARE(title(), "Game over");
        QVERIFY(m_screens->menu().value().table.at(2).isMarked);
        game.levels.push_back(game.levels.front());
        open(game);
        VERIFY_CONTAINS(text(), "60: 2027-01-02\n50: 2027-01-02\n40: 2027-01-02\n30: 2027-01-02\n20: 2027-01-02\nPlay");
        game.id = "theirs";
        open(game);
        QVERIFY(!text().contains("High scores"));
    }

    void changedVariablesAndFaultsLeaveNoRecord()
    {
        open(probeGame(), {.overrides = {{"score", 500}}});
        playFor(1, "W");
        VERIFY_CONTAINS(text(), "Score: 510");
        Game game = probeGame();
        game.rules.front().condition = "1 / score > 0";
        open(game);
        playFor(1, "W");
        QCOMPARE(title(), "The game has a fault");
        VERIFY_CONTAINS(text().toLower(), "rule 1");
        QVERIFY(m_host.store.empty());
    }

    void aHammeredKeyDoesNotDismissTheEnd()
    {
        open(probeGame());
        tap({"Enter", "L"});
        tap(Names(100, "Space"));
        QCOMPARE(title(), "Game over");
        m_screens->advance(0.6);
        tap({"Space"});
        QCOMPARE(title(), "");
    }

    void progressIsKeptAndADamagedStoreStopsNothing()
    {
        Game game = probeGame();
        open(game);
        tap({"Enter", "Space", "N", "Space"});
        open(game);
        choose("Levels");
        VERIFY_CONTAINS(text(), "Level 1 / Best: 0:00.0, 10 points\nLevel 2 / Not passed yet");
        tap({"Escape"});
        choose("Continue");
        QCOMPARE(std::pair(m_screens->world().level, score()), std::pair(1, 10.0));

        game.variables.at("score").isSaved = true;
        QVERIFY(savedAndRead(game) == game);
        open(game);
        choose("New game");
        tap({"Space", "Space", "Space", "Escape"});
        open(game);
        QCOMPARE(score(), 30);
        choose("New game");
        QCOMPARE(score(), 30);
        for (const char* junk : {"{", "[]", R"({"saved": {"score": "x"}, "continue": {"level": 9}, "keys": 1})"}) {
            for (auto& [key, value] : m_host.store)
                value = junk;
            open(game);
            choose("Play");
            QCOMPARE(score(), 0);
        }
    }

    void aReplayShowsANoticeAndPlayThenStartsALiveGame()
    {
        Game game = probeGame();
        game.replays.emplace_back(Replay{.name = "demo", .runs = {{5, {"fire"}}}});
        open(game, {.replay = "demo"});
        QCOMPARE(m_screens->notice(), "Replay: demo");
        for (int frame = 0; frame < 3; ++frame)
            m_screens->advance(2);
        choose("Play");
        m_screens->advance(0.2);
        QCOMPARE(std::pair(score(), m_screens->notice()), std::pair(0.0, std::string()));
    }

    void controlsListWhatIsUsedForTheDeviceInHand()
    {
        open(probeGame());
        choose("Controls");
        VERIFY_CONTAINS(text(), "right: Right\nfire: Space\n");
        QVERIFY(!text().contains("spare"));
        m_devices.setPad(0, {{"Pad Y"}}, 0);
        m_screens->refresh();
        VERIFY_CONTAINS(text(), "right: Pad Right\nfire: Pad X\n");
    }

    void optionsAndKeysAreKept()
    {
        open(probeGame());
        choose("Options");
        for (int step = 0; step < 9; ++step)
            choose("Game speed", -1);
        choose("Music", -1);
        tap({"Enter"});
        choose("Change keys");
        choose("fire");
        tap({"P"});
        choose("right");
        tap({"W"});
        open(probeGame());
        QCOMPARE(std::pair(m_screens->musicVolume(), m_screens->effectsVolume()),
                 std::pair(0.8 * 90 / 100, 0.8 * 100 / 100));
        tap({"Enter", "Space", "P", "W"});
        QCOMPARE(std::pair(score(), m_screens->world().ticks), std::pair(10.0, 4));
        // The input that lost W has the key that it replaced.
        tap({"Right"});
        QCOMPARE(m_screens->world().outcome, Outcome::Won);
    }

    void eachSpriteObeysItsPlayerAndAReplayHasThemAll()
    {
        Game game = probeGame();
        game.players = 2;
        game.inputs[0].keys2 = {"D"};
        game.levels[0].edit().layers[0].placements.append({.id = 2, .type = "Box", .x = 300, .y = 300, .player = 2});
        Play play(game);
        Replay replay{.name = "two"};
        const auto run = [&] {
            for (int tick = 0; tick < 10; ++tick) {
                const Input input = m_devices.take(game, keymapOf(game));
                record(replay, game, input);
                step(*play.program, play.world, input);
            }
            return std::pair(qRound(play.world.sprites[0].position.x), qRound(play.world.sprites[1].position.x));
        };
        m_devices.set("D", true);
        QCOMPARE(run(), std::pair(100, 310));
        m_devices.set("D", false);
        m_devices.setPad(5, {{"Pad Y"}, {0.5, 0}}, 0);
        QCOMPARE(run(), std::pair(105, 310));
        QCOMPARE(play.world.input.joined, 2);

        game.replays.emplace_back(replay);
        rename(game, RefKind::Input, "right", "east");
        game = savedAndRead(game);
        QCOMPARE(game.replays[0]->runs[0].held, Names{"2:east"});
        QCOMPARE(must(playReplay(*must(compileShared(game)), *game.replays[0])).hash(), play.world.hash());
        game.inputs.resize(17);
        VERIFY_CONTAINS(errorOf(compileShared(game)), "at most 16 inputs");
    }

    void theCameraHoldsSeveralSprites()
    {
        Game game = probeGame();
        game.types[0].edit().behaviours = {{"camera-follow", {{"company", "Box"}}}};
        Level& level = game.levels[0].edit();
        level.width = level.height = 3000;
        level.layers[0].placements.append({.id = 2, .type = "Box", .x = 1140, .y = 300});
        Play play(game);
        play.run(60);
        QCOMPARE(qRound(100 * play.world.camera.zoom), 50);
        for (const Sprite& sprite : play.world.sprites)
            QVERIFY((Context{*play.program, play.world}.view().contains(sprite.position)));
    }

    void whoeverStartsIsPlayerOneAndARematchKeepsTheSeats()
    {
        Game game = probeGame();
        game.players = 3;
        open(game);
        tapPad(8, "Pad Y");
        tapPad(9, "Pad A");
        QCOMPARE(m_screens->world().input.joined, 0);
        QCOMPARE(seatOf(9), 1);
        QCOMPARE(seatOf(8), 2);
        tapPad(8, "Pad Start");
        choose("Start again");
        choose("Yes");
        QCOMPARE(seatOf(8), 2);
        tapPad(8, "Pad Start");
        choose("Title screen");
        choose("Yes");
        tapPad(8, "Pad A");
        QCOMPARE(m_screens->world().input.joined, 0);
        QCOMPARE(seatOf(8), 1);
    }

    void aStickFollowsChangedButtons()
    {
        open(probeGame());
        tapPad(0, "Pad Y");
        for (const char* label : {"Options", "Change buttons", "right"})
            choose(label);
        tapPad(0, "Pad Left");
        for (const char* button : {"Pad B", "Pad B", "Pad Up", "Pad Up", "Pad A"})
            tapPad(0, button);
        for (const auto& [tilt, x] : {std::pair(1.0, 100), {-1.0, 110}}) {
            m_devices.setPad(0, {{}, {tilt, 0}}, 0);
            for (int tick = 0; tick < 10; ++tick)
                m_screens->advance(tickSeconds);
            QCOMPARE(qRound(m_screens->world().sprites[0].position.x), x);
        }
    }

    void aStickThatOnlySteersShowsNoPointer()
    {
        Game game = probeGame();
        for (const bool isClickable : {true, false}) {
            open(game, {.level = 0});
            m_screens->advance(0.1);
            m_devices.setPad(0, {{}, {1, 0}}, 0.1);
            QCOMPARE(m_devices.stickCursor().has_value(), isClickable);
            tap({"Escape"});
            QVERIFY(!m_devices.stickCursor());
            game.types[0].edit().rules.clear();
        }
    }

    void aSavedVariableOverridesItsValueInContinue()
    {
        Game game = probeGame();
        open(game);
        tap({"Enter", "Space", "N"});
        game.variables.at("score").isSaved = true;
        open(game);
        choose("New game");
        tap({"Space", "Space", "Space", "Escape"});
        open(game);
        choose("Continue");
        QCOMPARE(score(), 30);
    }

    void controlsHaveAColumnForEachPlayer()
    {
        Game game = probeGame();
        game.players = 2;
        game.inputs[0].keys2 = {"D"};
        open(game);
        choose("Controls");
        VERIFY_CONTAINS(text(), ": Player 1 | Player 2\nright: Right | D\nfire: Space | none\n");
        QVERIFY(!text().contains("F11"));
    }

    void everyWordIsTranslatedAndNoneIsStored()
    {
        setTranslator([](const std::string&, const std::string& english) { return "«" + english + "»"; });
        for (const std::string& key : keyNames())
            QCOMPARE(titleOfKey(key), key.size() == 1 ? key : "«" + key + "»");
        QString seen;
        const auto walk = [&](const Names& labels) {
            for (const std::string& label : labels) {
                choose("«" + label);
                seen += QString::fromStdString(title()) + '\n' + text() + '\n';
            }
        };
        open(probeGame());
        walk({"Controls", "Back", "Options", "Change keys"});
        choose("fire");
        seen += text();
        tap({"Tab", "Escape", "Escape"});
        walk({"Play"});
        tap({"Tab", "N", "Escape"});
        walk({"Start again", "No", "Title screen", "Yes", "Levels", "Back", "Continue"});
        tap({"L"});
        m_screens->advance(2);
        seen += QString::fromStdString(title()) + text();
        VERIFY_CONTAINS(seen, "«New high score: 10»");
        while (seen.contains(QRegularExpression("«[^«»]*»")))
            seen.remove(QRegularExpression("«[^«»]*»"));
        // What is left is the game's own, and letters on keys.
        seen.remove(QRegularExpression(R"(Probe <i>|\b(right|fire|win|lose|next|[A-Z]\d*)\b|[^A-Za-z])"));
        QCOMPARE(seen, "");
        for (const auto& [key, value] : m_host.store)
            QVERIFY2(value.find("«") == std::string::npos, value.c_str());
    }
};

BRICKLOOP_SUITE(ScreensTest)

} // namespace brickloop

#include "ScreensTest.moc"
