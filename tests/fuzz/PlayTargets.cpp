#include "tests/fuzz/PlayTargets.h"

#include "gamecore/animation/Ramp.h"
#include "gamecore/base/TextWrap.h"
#include "gamecore/compile/Compile.h"
#include "gamecore/format/GameJson.h"
#include "gamecore/format/RunsJson.h"
#include "gamecore/playback/Overrides.h"
#include "gamecore/playback/Replaying.h"
#include "gamecore/screens/Screens.h"
#include "tests/support/Must.h"

#include <nlohmann/json.hpp>

namespace brickloop {

namespace {

/// For two players. Firing passes a level.
const std::shared_ptr<const Program>& twoLevelProgram()
{
    static const std::shared_ptr<const Program> program = [] {
        Game game = must(readGameJson(R"({"format": 2, "players": 2,
            "variables": {"score": 3, "coins": 1, "name": "Ada", "bag": ["key"], "times": [1], "seen": false},
            "inputs": [{"name": "fire"}, {"name": "right"}],
            "rules": [{"when": {"kind": "pressed", "input": "fire"},
                       "do": [{"kind": "add", "variable": "score", "value": "coins"}, {"kind": "next-level"}]}],
            "levels": [{"name": "One", "layers": [{}]}, {"name": "Two", "layers": [{}]}]})",
                                      [](const std::string&) { return Bytes(); }));
        game.scoreVariable = "score";
        game.inputs.front().keys = {"F"};
        for (const char* name : {"coins", "name", "bag"})
            game.variables.at(name).isSaved = true;
        return must(compileShared(game));
    }();
    return program;
}

/// Reads from a fuzzer's input: settings from its lines, and the game's record from the first brace on.
class FuzzedStore : public ScreenHost {
public:
    explicit FuzzedStore(const std::string& content) : m_content('\n' + content) {}

    std::map<std::string, std::string> written;

    std::string read(const std::string& key) const override
    {
        if (written.contains(key))
            return written.at(key);
        const std::size_t brace = std::min(m_content.find('{'), m_content.size());
        if (key.starts_with("game-"))
            return m_content.substr(brace);
        const std::size_t line = m_content.find('\n' + key + '=');
        const std::size_t start = line + key.size() + 2;
        return line < brace ? m_content.substr(start, m_content.find('\n', start) - start) : "";
    }
    void write(const std::string& key, const std::string& value) override { written[key] = value; }
    std::vector<HighScore> legacyScores(const std::string&) const override { return {}; }
    std::string today() const override { return "2027-01-31"; }
    int newSeed() override { return 1; }
    std::optional<bool> isFullScreen() const override { return false; }
    void toggleFullScreen() override {}
    std::string leaveLabel() const override { return {}; }
    void leave() override {}

private:
    std::string m_content;
};

/// What the store holds once it has been read and written.
std::map<std::string, std::string> rewritten(FuzzedStore& store)
{
    GameRecord::load(store, twoLevelProgram()->game).save(store, twoLevelProgram()->game);
    PlayerSettings::load(store).save(store);
    return store.written;
}

/// Chooses an item of the title screen, then makes random moves in menus and play. False if there is no such item.
bool randomWalkFrom(int item, const std::string& content)
{
    FuzzedStore store(content);
    Devices devices;
    const std::unique_ptr<Screens> screens = must(Screens::open(twoLevelProgram(), {}, store, devices));
    if (item >= std::ssize(screens->menu().value().items))
        return false;
    screens->choose(item);
    Random random(content.size());
    for (int move = 0; move < 12; ++move) {
        devices.set("F", move % 2 == 1);
        screens->advance(0.5);
        if (const std::optional<Menu>& menu = screens->menu())
            screens->choose(static_cast<int>(random.below(static_cast<int>(menu->items.size()))));
        if (random.below(4) == 0)
            screens->press(move % 2 == 0 ? "Escape" : "G");
    }
    return true;
}

template <class T> bool readsAsRamp(const std::string& content)
{
    const Result<Ramp<T>> ramp = Ramp<T>::parse(content);
    if (!ramp)
        return false;
    if (must(Ramp<T>::parse(ramp->text())) != *ramp)
        qFatal("A ramp changed when it was written and read again.");
    for (const auto& point : ramp->points) {
        for (const double place : {point.at / 2, point.at, (point.at + 1) / 2}) {
            [[maybe_unused]] const T value = ramp->at(place);
            if constexpr (std::is_same_v<T, double>)
                if (std::isnan(value) || value < 0 || value > 1)
                    qFatal("A curve leaves its range.");
        }
    }
    return true;
}

bool readsAsSetting(const std::string& content)
{
    for (const auto& [name, declared] : twoLevelProgram()->game.variables)
        if (const Result<Variable> value = Variable::parse(declared.type, content);
            value && must(Variable::parse(declared.type, value->typed())).type != declared.type)
            qFatal("A value changed its type when it was written and read again.");
    Start start;
    return addOverride(start.overrides, content) && startWorld(*twoLevelProgram(), start);
}

bool readsAsInput(const std::string& content)
{
    const Names buttons = buttonNames(twoLevelProgram()->game);
    const Result<std::vector<Replay::Run>> runs = readRunsJson(content, buttons);
    if (!runs)
        return false;
    if (must(readRunsJson(writeRuns(*runs).dump(), buttons)) != *runs)
        qFatal("The input changed when it was written and read again.");
    Replay replay;
    replay.runs = *runs;
    must(playReplay(*twoLevelProgram(), replay, 50));
    return true;
}

void wrapAsMessage(const std::string& content)
{
    constexpr int mostLines = 3;
    for (const double width : {0.1, 9.0}) {
        const std::vector<TextLine> lines = wrapText(content, width, mostLines);
        if (lines.empty() || lines.size() > mostLines)
            qFatal("A text has the wrong number of lines.");
        for (const TextLine& line : wrapText(content, width))
            std::ignore = firstLetters(line.text, line.letters / 2);
    }
}

} // namespace

bool fuzzStore(const std::string& content)
{
    for (int item = 0; randomWalkFrom(item, content);)
        ++item;
    FuzzedStore store(content);
    const auto kept = rewritten(store);
    if (rewritten(store) != kept)
        qFatal("The store changed when it was written and read again.");
    FuzzedStore empty("");
    return kept != rewritten(empty);
}

bool fuzzTyped(const std::string& content)
{
    wrapAsMessage(content);
    // A seed is a line of a file, with its end.
    const std::string text = content.substr(0, content.find_last_not_of('\n') + 1);
    const std::array accepted{readsAsRamp<double>(text), readsAsRamp<Color>(text), readsAsSetting(text),
                              readsAsInput(text)};
    return std::ranges::count(accepted, true) > 0;
}

} // namespace brickloop
