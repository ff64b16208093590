#include "gamecore/format/RunsJson.h"

#include "gamecore/base/Limits.h"
#include "gamecore/format/JsonNode.h"

namespace brickloop {

namespace {

Sticks readSticks(const JsonNode& list)
{
    Sticks sticks{};
    std::size_t count = 0;
    list.forEachItem([&](const JsonNode& stick) {
        std::vector<std::int8_t> tilt;
        stick.forEachItem([&](const JsonNode& item) {
            tilt.push_back(static_cast<std::int8_t>(item.integer(-Stick::full, Stick::full)));
        });
        if (tilt.size() != 2 || count == sticks.size())
            stick.fail(localized("Expected x and y, for up to four players."));
        sticks.at(count++) = {tilt[0], tilt[1]};
    });
    return sticks;
}

Replay::Run readRun(const JsonNode& node)
{
    constexpr int farthest = 1'000'000;
    Replay::Run run{.ticks = node.at("ticks").integer(1, limits::replayTicks)};
    node.forEachItemOf("held", [&](const JsonNode& item) { run.held.push_back(item.text()); });
    if (const auto pointer = node.find("pointer")) {
        std::vector<double> place;
        pointer->forEachItem([&](const JsonNode& item) { place.push_back(item.integer(-farthest, farthest)); });
        if (place.size() != 2)
            pointer->fail(localized("Expected x and y."));
        run.pointer = Vec2{place[0], place[1]};
    }
    if (const auto down = node.find("down"))
        run.pointerDown = down->flag();
    node.forEachItemOf("joined",
                       [&](const JsonNode& item) { run.joined |= Input::bitOf(item.integer(2, limits::players) - 1); });
    if (const auto sticks = node.find("sticks"))
        run.sticks = readSticks(*sticks);
    node.refuseUnknownKeys();
    return run;
}

Result<> checkHeldInputs(const std::vector<Replay::Run>& runs, const Names& inputs)
{
    for (std::size_t index = 0; index < runs.size(); ++index)
        for (const std::string& name : runs[index].held)
            if (!contains(inputs, name))
                return inputs.empty() ? failure("[{}].held: There is no input “{}”. The game has none.", index, name)
                                      : failure("[{}].held: There is no input “{}”. The game has {}.", index, name,
                                                join(inputs, ", "));
    return {};
}

} // namespace

std::vector<Replay::Run> readRuns(const JsonNode& list)
{
    std::vector<Replay::Run> runs;
    int ticks = 0;
    list.forEachItem([&](const JsonNode& item) {
        runs.push_back(readRun(item));
        ticks += runs.back().ticks;
        if (ticks > limits::replayTicks)
            list.fail(localized("A replay can have at most {} ticks.", limits::replayTicks));
    });
    return runs;
}

Json writeRuns(const std::vector<Replay::Run>& runs)
{
    Json list = Json::array();
    for (const Replay::Run& run : runs) {
        Json& json = list.emplace_back(Json{{"ticks", run.ticks}});
        if (!run.held.empty())
            json["held"] = run.held;
        if (run.pointer)
            json["pointer"] = {run.pointer->x, run.pointer->y};
        if (run.pointerDown)
            json["down"] = true;
        for (int player = 2; player <= limits::players; ++player)
            if (Input{run.joined}.holds(player - 1))
                json["joined"].push_back(player);
        std::span<const Stick> sticks(run.sticks);
        while (!sticks.empty() && sticks.back() == Stick())
            sticks = sticks.first(sticks.size() - 1);
        for (const Stick stick : sticks)
            json["sticks"].push_back({stick.x, stick.y});
    }
    return list;
}

Result<std::vector<Replay::Run>> readRunsJson(std::string_view text, const Names& inputs)
{
    const Result<Json> json = parseJson(text);
    if (!json)
        return failure(json.error());
    if (!json->is_array())
        return failure(R"(Expected a list of runs, such as [{"ticks": 30, "held": ["right"]}, {"ticks": 5}].)");
    try {
        std::vector<Replay::Run> runs = readRuns(JsonNode(*json));
        return checkHeldInputs(runs, inputs).map([&] { return std::move(runs); });
    } catch (const FormatError& error) {
        return failure(std::string(error.what()));
    }
}

} // namespace brickloop
