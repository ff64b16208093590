#include "player/web/core/WebGame.h"

#include "gamecore/compile/Compile.h"
#include "gamecore/format/GameJson.h"

namespace brickloop {

namespace {

template <class T> T valueOrThrow(Result<T> result)
{
    if (!result)
        throw std::runtime_error(result.error());
    return std::move(*result);
}

nlohmann::json menuJson(const Menu& menu)
{
    const auto orNull = [](std::optional<int> picture) {
        return picture ? nlohmann::json(*picture) : nlohmann::json();
    };
    nlohmann::json json = nlohmann::json::object();
    for (const auto& [key, text] :
         {std::pair("title", &menu.title), {"byline", &menu.byline}, {"text", &menu.text}, {"caption", &menu.caption}})
        json[key] = *text;
    json["picture"] = orNull(menu.picture);
    json["isLocked"] = menu.isLocked;
    json["table"] = json["items"] = nlohmann::json::array();
    for (const Menu::Row& row : menu.table)
        json["table"].push_back({{"left", row.left}, {"right", row.right}, {"isMarked", row.isMarked}});
    for (const Menu::Item& item : menu.items)
        json["items"].push_back({{"label", item.label},
                                 {"detail", item.detail},
                                 {"picture", orNull(item.picture)},
                                 {"isSetting", item.adjust != nullptr}});
    return json;
}

} // namespace

WebGame::WebGame(std::string_view gameJson)
    : m_program(valueOrThrow(readGameJson(gameJson, [](const std::string& path) {
                                 return std::make_shared<const std::string>(path);
                             }).and_then(compileShared)))
{
}

nlohmann::json WebGame::describe() const
{
    const Game& game = m_program->game;
    nlohmann::json inputs = nlohmann::json::array();
    // A tap on the game does for one that has nothing but the left button.
    for (int index = 0; index < std::ssize(game.inputs); ++index)
        if (m_program->usedInputs.holds(index) && game.inputs[index].keys != Names{"Mouse Left"})
            inputs.push_back({{"name", game.inputs[index].name}, {"key", Devices::touchName(index)}});
    Names images;
    for (const Image& image : game.images)
        images.push_back(image.file.path);
    Names sounds;
    for (const Sound& sound : game.sounds)
        sounds.push_back(sound.recipe ? "" : sound.file.path);
    Names fonts;
    for (const Font& font : game.fonts)
        fonts.push_back(font.file.path);
    return {{"width", game.viewWidth},
            {"height", game.viewHeight},
            {"isPixelArt", isPixelArtGame(game, nullptr)},
            {"touchButtons", inputs},
            {"images", images},
            {"fonts", fonts},
            {"sounds", sounds},
            {"sampleRate", Recipe::sampleRate}};
}

nlohmann::json WebGame::obey(const nlohmann::json& command)
{
    const std::string kind = command.at("do");
    m_host.date = command.at("today");
    m_host.seed = command.at("seed");
    m_host.fullScreen =
        command.at("fullScreen").is_null() ? std::nullopt : std::optional(command["fullScreen"] == true);
    if (command.contains("stored"))
        for (const auto& [key, value] : command["stored"].items())
            m_host.stored[key] = value;
    if (command.contains("byTouch"))
        m_devices.inHand = command["byTouch"] == true ? Devices::Kind::Touch : Devices::Kind::Keyboard;

    std::vector<int> sounds;
    bool isTaken = false;
    if (kind == "open")
        m_screens = valueOrThrow(Screens::open(m_program, {.replay = command.at("replay")}, m_host, m_devices));
    else if (kind == "advance")
        sounds = m_screens->advance(command.at("seconds"));
    else if (kind == "choose")
        m_screens->choose(command.at("item"), command.at("steps"));
    else if (kind == "point-at")
        m_screens->pointAt(command.at("item"));
    else if (kind == "name-key")
        m_screens->nameKey(command.at("key"), command.at("typed"));
    else if (kind == "look-away")
        m_screens->lookAway();
    else if (kind == "refresh")
        m_screens->refresh();
    else
        isTaken = takeInput(kind, command);
    nlohmann::json answer = state();
    answer["sounds"] = sounds;
    answer["isTaken"] = isTaken;
    return answer;
}

bool WebGame::takeInput(const std::string& kind, const nlohmann::json& command)
{
    const auto place = [&] { return Vec2{command.at("x"), command.at("y")}; };
    if (kind == "press" || kind == "release")
        m_devices.set(command.at("key"), kind == "press");
    else if (kind == "move")
        m_devices.movePointer(place());
    else if (kind == "unplug")
        m_devices.removePad(command.at("pad"));
    else
        for (const std::string& button :
             m_devices.setPad(command.at("pad"), {command.at("down"), place()}, command.at("seconds")))
            m_screens->press(button);
    return kind == "press" && m_screens->press(command.at("key"), command.at("typed"));
}

nlohmann::json WebGame::state()
{
    const std::optional<Menu>& menu = m_screens->menu();
    const std::optional<Vec2> ring = m_devices.isStickThePointer() ? m_devices.pointer() : std::nullopt;
    return {{"menu", menu ? menuJson(*menu) : nlohmann::json()},
            {"current", menu ? menu->current : 0},
            {"notice", m_screens->notice()},
            {"music", m_screens->music()},
            {"musicVolume", m_screens->musicVolume()},
            {"effectsVolume", m_screens->effectsVolume()},
            {"usesTouch", m_devices.inHand == Devices::Kind::Touch},
            {"ring", ring ? nlohmann::json{ring->x, ring->y} : nlohmann::json()},
            {"written", std::exchange(m_host.written, {})},
            {"togglesFullScreen", std::exchange(m_host.togglesFullScreen, false)}};
}

nlohmann::json WebGame::verify(const std::string& replay, int tick)
{
    const World& world = m_verified.emplace(valueOrThrow(playReplay(
        *m_program, *valueOrThrow(findReplay(m_program->game, replay)), std::min(tick, limits::replayTicks))));
    return {{"outcome", outcomeName(world.outcome)},
            {"ticks", world.ticks},
            {"hash", world.hash()},
            {"fault", world.fault}};
}

nlohmann::json WebGame::draw(std::optional<int> picture)
{
    if (m_verified)
        return m_encoder.encode(m_artist.drawWorld(*m_program, *m_verified));
    return m_encoder.encode(picture ? m_screens->drawPicture(*picture) : m_screens->draw());
}

const std::vector<float>& WebGame::synthesize(int sound)
{
    m_samples = m_program->game.sounds.at(sound).recipe.value().synthesize();
    return m_samples;
}

} // namespace brickloop
