// The functions that the WebAssembly module offers. Those that can fail answer with JSON: {"value"} or {"error"}.
#include "player/web/core/WebGame.h"
#include "player/web/core/WebLanguage.h"

namespace brickloop {

namespace {

std::optional<WebGame> loadedGame;

/// Runs `work`, and returns its result or its error as JSON text, which lasts until the next call.
const char* answer(const std::function<Json()>& work)
{
    static std::string text;
    Json reply;
    try {
        reply["value"] = work();
    } catch (const std::exception& error) {
        reply = {{"error", error.what()}};
    }
    text = reply.dump(-1, ' ', false, Json::error_handler_t::replace);
    return text.c_str();
}

/// Where the shell finds numbers in the module's memory.
std::uintptr_t addressOf(const void* data)
{
    return reinterpret_cast<std::uintptr_t>(data);
}

} // namespace

// Emscripten exports what is marked as used.
extern "C" {

[[gnu::used]] const char* gameSetLanguage(const char* languages)
{
    return answer([&] { return installWebLanguage(Json::parse(languages)); });
}

/// The shell's own texts, translated. The shell fills in each {}.
[[gnu::used]] const char* shellWords()
{
    return answer([]() -> Json {
        return {{"game", localized("Game")},
                {"pause", localized("Pause")},
                {"rate", localized("{} fps", "{}")},
                {"unplayable", localized("This game cannot be played.")},
                {"damaged", localized("The page is damaged: it has no “{}”.", "{}")},
                {"noCanvas", localized("The browser cannot draw on a canvas.")}};
    });
}

[[gnu::used]] const char* gameLoad(const char* gameJson)
{
    return answer([&] { return loadedGame.emplace(gameJson).describe(); });
}

[[gnu::used]] const char* gameExecute(const char* command)
{
    return answer([&] { return loadedGame.value().execute(Json::parse(command)); });
}

[[gnu::used]] const char* gameVerify(const char* replay, bool hasTick, const char* tick)
{
    return answer(
        [&] { return loadedGame.value().verify(replay, hasTick ? std::optional<std::string>(tick) : std::nullopt); });
}

[[gnu::used]] const char* gameDraw(bool isPicture, int picture)
{
    return answer([&] {
        Json frame = loadedGame.value().draw(isPicture ? std::optional(picture) : std::nullopt);
        frame["address"] = addressOf(loadedGame->items());
        return frame;
    });
}

[[gnu::used]] const char* gameSynthesize(int sound)
{
    return answer([&]() -> Json {
        const std::vector<float>& samples = loadedGame.value().synthesize(sound);
        return {{"address", addressOf(samples.data())}, {"count", samples.size()}};
    });
}
}

} // namespace brickloop
