// The functions that the WebAssembly module offers. Those that can fail answer with JSON: {"value"} or {"error"}.
#include "player/web/core/WebGame.h"
#include "player/web/core/WebLanguage.h"

namespace brickloop {

namespace {

std::optional<WebGame> loadedGame;

/// The text lasts until the next call.
const char* answer(const std::function<nlohmann::json()>& work)
{
    static std::string text;
    nlohmann::json reply;
    try {
        reply["value"] = work();
    } catch (const std::exception& error) {
        reply = {{"error", error.what()}};
    }
    text = reply.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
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

[[gnu::used]] const char* gameSpeak(const char* languages)
{
    return answer([&] { return installWebLanguage(nlohmann::json::parse(languages)); });
}

[[gnu::used]] const char* gameLoad(const char* gameJson)
{
    return answer([&] { return loadedGame.emplace(gameJson).describe(); });
}

[[gnu::used]] const char* gameObey(const char* command)
{
    return answer([&] { return loadedGame.value().obey(nlohmann::json::parse(command)); });
}

[[gnu::used]] const char* gameVerify(const char* replay, int tick)
{
    return answer([&] { return loadedGame.value().verify(replay, tick); });
}

[[gnu::used]] const char* gameDraw(bool isPicture, int picture)
{
    return answer([&] {
        nlohmann::json frame = loadedGame.value().draw(isPicture ? std::optional(picture) : std::nullopt);
        frame["address"] = addressOf(loadedGame->items());
        return frame;
    });
}

[[gnu::used]] const char* gameSynthesize(int sound)
{
    return answer([&]() -> nlohmann::json {
        const std::vector<float>& samples = loadedGame.value().synthesize(sound);
        return {{"address", addressOf(samples.data())}, {"count", samples.size()}};
    });
}
}

} // namespace brickloop
