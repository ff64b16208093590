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

Json menuJson(const Menu& menu)
{
    const auto orNull = [](std::optional<int> picture) { return picture ? Json(*picture) : Json(); };
    Json json = Json::object();
    for (const auto& [key, text] :
         {std::pair("title", &menu.title), {"byline", &menu.byline}, {"text", &menu.text}, {"caption", &menu.caption}})
        json[key] = *text;
    json["picture"] = orNull(menu.picture);
    json["isLocked"] = menu.isLocked;
    json["table"] = Json::array();
    json["items"] = Json::array();
    for (const Menu::Row& row : menu.table)
        json["table"].push_back({{"heading", row.heading}, {"cells", row.cells}, {"isMarked", row.isMarked}});
    for (const Menu::Item& item : menu.items)
        json["items"].push_back({{"label", item.label},
                                 {"detail", item.detail},
                                 {"picture", orNull(item.picture)},
                                 {"isSetting", item.adjust != nullptr}});
    return json;
}

/// An input gets an arrow button if it is named after a direction. So does one with any other name whose first key is
/// an arrow key, provided another input has the opposite arrow first.
Json touchButtonsOf(const Program& program)
{
    const std::vector<InputBinding>& inputs = program.game.inputs;
    const auto find = [&](const char* key) {
        for (int index = 0; index < std::ssize(inputs); ++index)
            if (program.usedInputs.holds(index) && !inputs[index].keys.empty() && inputs[index].keys.front() == key)
                return index;
        return -1;
    };
    std::map<int, std::string> arrows;
    for (const auto& [key, opposite] :
         {std::pair("Left", "Right"), {"Right", "Left"}, {"Up", "Down"}, {"Down", "Up"}}) {
        std::string way = key;
        way.front() += 'a' - 'A';
        const int named = std::max(indexByName(inputs, way), indexByName(inputs, key));
        arrows[named >= 0 || find(opposite) < 0 ? named : find(key)] = way;
    }
    Json buttons = Json::array();
    for (int index = 0; index < std::ssize(inputs); ++index)
        if (program.usedInputs.holds(index) && !Devices::isTapEnough(inputs[index]))
            buttons.push_back(
                {{"name", inputs[index].name}, {"key", Devices::touchName(index)}, {"arrow", arrows[index]}});
    return buttons;
}

Vec2 placeIn(const Json& command)
{
    return {command.at("x"), command.at("y")};
}

} // namespace

WebGame::WebGame(std::string_view gameJson)
    : m_program(valueOrThrow(readGameJson(gameJson, [](const std::string& path) {
                                 return std::make_shared<const std::string>(path);
                             }).and_then(compileShared)))
{
}

Json WebGame::describe() const
{
    const Game& game = m_program->game;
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
            {"touchButtons", touchButtonsOf(*m_program)},
            {"images", images},
            {"fonts", fonts},
            {"sounds", sounds},
            {"sampleRate", Recipe::sampleRate}};
}

void WebGame::updateHost(const Json& command)
{
    m_host.date = command.at("today");
    m_host.seed = command.at("seed");
    m_host.fullScreen =
        command.at("fullScreen").is_null() ? std::nullopt : std::optional(command["fullScreen"] == true);
    if (command.contains("stored"))
        for (const auto& [key, value] : command["stored"].items())
            m_host.stored[key] = value;
    if (command.contains("byTouch"))
        m_devices.lastUsedKind = command["byTouch"] == true ? Devices::Kind::Touch : Devices::Kind::Keyboard;
}

Json WebGame::execute(const Json& command)
{
    updateHost(command);
    std::vector<int> sounds;
    bool isTaken = false;
    const std::map<std::string, std::function<void()>> actions{
        {"open",
         [&] {
             m_screens = valueOrThrow(Screens::open(m_program, {.replay = command.at("replay")}, m_host, m_devices));
         }},
        {"advance", [&] { sounds = m_screens->advance(command.at("seconds")); }},
        {"choose", [&] { m_screens->choose(command.at("item"), command.at("steps")); }},
        {"point-at", [&] { m_screens->pointAt(command.at("item")); }},
        {"name-key", [&] { m_screens->nameKey(command.at("key"), command.at("typed")); }},
        {"lose-focus", [&] { m_screens->loseFocus(); }},
        {"refresh", [&] { m_screens->refresh(); }},
        {"press", [&] { isTaken = press(command.at("key"), command.at("typed")); }},
        {"release", [&] { m_devices.set(command.at("key"), false); }},
        {"move", [&] { m_devices.movePointer(placeIn(command)); }},
        {"pad", [&] { handlePad(command); }},
        {"unplug", [&] { m_devices.removePad(command.at("pad")); }}};
    actions.at(command.at("do"))();
    Json answer = state();
    answer["sounds"] = sounds;
    answer["isTaken"] = isTaken;
    return answer;
}

bool WebGame::press(const std::string& key, const std::string& typed)
{
    m_devices.set(key, true);
    return m_screens->press(key, typed);
}

void WebGame::handlePad(const Json& command)
{
    for (const std::string& button :
         m_devices.setPad(command.at("pad"), {command.at("down"), placeIn(command)}, command.at("seconds")))
        m_screens->press(button);
}

Json WebGame::state()
{
    const std::optional<Menu>& menu = m_screens->menu();
    const std::optional<Vec2> stickCursor = m_devices.stickCursor();
    return {{"menu", menu ? menuJson(*menu) : Json()},
            {"current", menu ? menu->current : 0},
            {"notice", m_screens->notice()},
            {"music", m_screens->music()},
            {"musicVolume", m_screens->musicVolume()},
            {"effectsVolume", m_screens->effectsVolume()},
            {"usesTouch", m_devices.lastUsedKind == Devices::Kind::Touch},
            {"stickCursor", stickCursor ? Json{stickCursor->x, stickCursor->y} : Json()},
            {"written", std::exchange(m_host.written, {})},
            {"togglesFullScreen", std::exchange(m_host.togglesFullScreen, false)}};
}

Json WebGame::verify(const std::string& replay, const std::optional<std::string>& tick)
{
    if (tick && (tick->empty() || tick->find_first_not_of("0123456789") != std::string::npos))
        throw std::runtime_error(localized("The tick must be a whole number, not “{}”.", *tick));
    const double most = limits::replayTicks;
    const int ticks = static_cast<int>(std::min(parseNumber(tick.value_or("")).value_or(most), most));
    const World& world = m_verified.emplace(
        valueOrThrow(playReplay(*m_program, *valueOrThrow(findReplay(m_program->game, replay)), ticks)));
    // The values are as `brickloop run --json` prints them.
    return menuJson({.title = localized("Replay “{}”", replay),
                     .text = world.fault,
                     .table = {{localized("outcome"), {outcomeName(world.outcome)}},
                               {localized("ticks"), {std::to_string(world.ticks)}},
                               {localized("hash"), {world.hash()}}}});
}

Json WebGame::draw(std::optional<int> picture)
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
