#include "gamecore/screens/Screens.h"

namespace brickloop {

namespace {

std::string bestInWords(const GameRecord::Best& best)
{
    if (best.ticks == 0)
        return "Not passed yet";
    const int tenths = static_cast<int>(best.ticks * tickSeconds * 10);
    const std::string time = fmt::format("Best: {}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10);
    return best.score > 0 ? fmt::format("{}, {} points", time, formatNumber(best.score)) : time;
}

} // namespace

std::string Screens::levelTitle(int level) const
{
    const std::string& name = game().levels[level]->name;
    return name.empty() ? fmt::format("Level {}", level + 1) : fmt::format("{} · {}", level + 1, name);
}

void Screens::addScores(Menu& menu, int marked) const
{
    for (const HighScore& entry : m_keeper.record().scores)
        menu.table.push_back({formatNumber(entry.score), entry.date, std::ssize(menu.table) == marked});
    menu.caption = menu.table.empty() ? "" : "High scores";
}

void Screens::addHelpItems(Menu& menu)
{
    menu.items.push_back({"Controls", [this] { push([this] { return controlsMenu(); }); }});
    menu.items.push_back({"Options", [this] { push([this] { return optionsMenu(); }); }});
}

Menu Screens::titleMenu()
{
    const GameRecord& record = m_keeper.record();
    Menu menu{game().title, game().author.empty() ? "" : "by " + game().author, Menu::cover, game().description};
    addScores(menu, 0);
    if (const std::optional<Start>& start = record.resumption)
        menu.items.push_back({"Continue", [this, start] { play(*start); }, {}, levelTitle(start->level)});
    menu.items.push_back({record.resumption ? "New game" : "Play", [this] { playFromStart(); }});
    if (game().levels.size() > 1 && !record.levels.empty())
        menu.items.push_back({"Levels", [this] {
                                  m_pageOfList = 0;
                                  push([this] { return levelsMenu(); });
                              }});
    addHelpItems(menu);
    if (!m_host.leaveLabel().empty())
        menu.items.push_back({m_host.leaveLabel(), [this] { m_host.leave(); }});
    return menu;
}

Menu::Item Screens::givingUp(const std::string& label, const std::function<void()>& action)
{
    if (m_session.isReplay())
        return {label, action};
    const auto question = [this, label, action] {
        const auto back = [this] { pop(); };
        return Menu{.title = label + "?",
                    .text = "What you have done in this level will be lost.",
                    .items = {{"No, go back", back}, {"Yes", action}},
                    .back = back};
    };
    return {label, [this, question] { push(question); }};
}

Menu Screens::pauseMenu()
{
    Menu menu{.title = "Paused", .items = {{"Resume", [this] { resume(); }}}, .back = [this] { resume(); }};
    menu.items.push_back(givingUp(m_session.isReplay() ? "Play" : "Start again", [this] { playFromStart(); }));
    addHelpItems(menu);
    menu.items.push_back(givingUp("Title screen", [this] { show(&Screens::titleMenu); }));
    if (!m_host.leaveLabel().empty())
        menu.items.push_back({m_host.leaveLabel(), [this] { m_host.leave(); }});
    return menu;
}

Menu Screens::endMenu()
{
    const auto toTitle = [this] { show(&Screens::titleMenu); };
    Menu menu{.title = !world().fault.empty()             ? "The game has a fault"
                       : world().outcome == Outcome::Won  ? "You win!"
                       : world().outcome == Outcome::Lost ? "Game over"
                                                          : "End of the replay",
              .byline = m_session.isReplay() ? fmt::format("Replay: {}", m_options.replay) : "",
              .text = world().fault,
              .back = toTitle};
    if (const int score = indexByName(m_program->gameVariables, game().scoreVariable); score >= 0 && menu.text.empty())
        menu.text = fmt::format("{}: {}", m_keeper.rank() == 0 ? "New high score" : "Score",
                                formatNumber(world().variables[score].number()));
    addScores(menu, m_keeper.rank());
    menu.items.push_back({m_session.isReplay() ? "Play" : "Play again", [this] { playFromStart(); }});
    if (m_session.isReplay())
        menu.items.push_back({"Watch again", [this] { watchReplay(); }});
    else if (const std::optional<Start>& start = m_keeper.record().resumption)
        menu.items.push_back({"Continue", [this, start] { play(*start); }, {}, levelTitle(start->level)});
    menu.items.push_back({"Title screen", toTitle});
    if (!m_host.leaveLabel().empty())
        menu.items.push_back({m_host.leaveLabel(), [this] { m_host.leave(); }});
    return menu;
}

Menu Screens::withPageOf(Menu menu, std::vector<Menu::Item> items)
{
    constexpr int perPage = 5;
    const int pages = (static_cast<int>(items.size()) + perPage - 1) / perPage;
    if (pages > 1) {
        const auto turn = [this, pages](int steps) { m_pageOfList = (m_pageOfList + pages + steps) % pages; };
        menu.items.push_back({fmt::format("Page {} of {}", m_pageOfList + 1, pages), [turn] { turn(1); }, turn});
    }
    for (int index = m_pageOfList * perPage; index < std::min<int>((m_pageOfList + 1) * perPage, std::ssize(items));
         ++index)
        menu.items.push_back(std::move(items[index]));
    menu.back = [this] { pop(); };
    menu.items.push_back({"Back", menu.back});
    return menu;
}

Menu Screens::levelsMenu()
{
    std::map<int, GameRecord::Best> reached = m_keeper.record().levels;
    reached.try_emplace(0);
    std::vector<Menu::Item> items;
    items.reserve(reached.size());
    for (const auto& [index, best] : reached)
        items.push_back({levelTitle(index), [this, level = index] { play({level}); }, {}, bestInWords(best), index});
    return withPageOf({"Levels"}, items);
}

Menu Screens::optionsMenu()
{
    const auto percent = [this](const char* name, int PlayerSettings::* member, int least) {
        const auto adjust = [this, member, least](int steps) {
            changeSettings([&](PlayerSettings& settings) {
                settings.*member = std::clamp(settings.*member + 10 * steps, least, 100);
            });
        };
        return Menu::Item{fmt::format("{}: {}%", name, m_settings.*member), {}, adjust};
    };
    const auto toggle = [this](const char* label, bool PlayerSettings::* member) {
        return Menu::Item{label, [this, member] {
                              changeSettings([&](PlayerSettings& settings) { settings.*member = !(settings.*member); });
                          }};
    };
    Menu menu{.title = "Options",
              .items = {percent("Volume", &PlayerSettings::volume, 0), percent("Music", &PlayerSettings::music, 0),
                        percent("Effects", &PlayerSettings::effects, 0),
                        toggle(m_settings.isMuted ? "Sound: muted" : "Sound: on", &PlayerSettings::isMuted),
                        percent("Game speed", &PlayerSettings::speed, PlayerSettings::leastSpeed),
                        toggle(m_settings.isCalm ? "Shake and flashes: less" : "Shake and flashes: full",
                               &PlayerSettings::isCalm)},
              .back = [this] { pop(); }};
    if (const bool isOfPad = m_devices.inHand == Devices::Kind::Pad;
        m_devices.inHand != Devices::Kind::Touch && !usedButtons(isOfPad).empty())
        menu.items.push_back({isOfPad ? "Change buttons" : "Change keys", [this, isOfPad] {
                                  m_pageOfList = 0;
                                  push([this, isOfPad] { return keysMenu(isOfPad); });
                              }});
    if (const std::optional<bool> isFull = m_host.isFullScreen())
        menu.items.push_back({*isFull ? "Full screen: on" : "Full screen: off", [this] { m_host.toggleFullScreen(); }});
    menu.items.push_back({"Back", menu.back});
    return menu;
}

} // namespace brickloop
