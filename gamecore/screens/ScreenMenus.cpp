#include "gamecore/screens/Screens.h"

namespace brickloop {

namespace {

std::string bestInWords(const GameRecord::Best& best)
{
    if (best.ticks == 0)
        return localized("Not passed yet");
    const int tenths = static_cast<int>(best.ticks * tickSeconds * 10);
    const std::string time = fmt::format("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10);
    return best.score > 0 ? localized("Best: {}, {} points", time, formatNumber(best.score))
                          : localized("Best: {}", time);
}

} // namespace

std::string Screens::levelTitle(int level) const
{
    const std::string& name = game().levels[level]->name;
    return name.empty() ? localized("Level {}", level + 1) : fmt::format("{} · {}", level + 1, name);
}

std::string Screens::replayTitle() const
{
    return localized("Replay: {}", m_options.replay);
}

void Screens::addScores(Menu& menu, int marked) const
{
    for (const HighScore& entry : m_keeper.record().scores)
        menu.table.push_back({formatNumber(entry.score), {entry.date}, std::ssize(menu.table) == marked});
    menu.caption = menu.table.empty() ? "" : localized("High scores");
}

void Screens::addContinueItem(Menu& menu)
{
    if (const std::optional<Start>& start = m_keeper.record().continueFrom)
        menu.items.push_back(
            {localizedIn("player", "Continue"), [this, start] { play(*start); }, {}, levelTitle(start->level)});
}

void Screens::addHelpItems(Menu& menu)
{
    menu.items.push_back({localized("Controls"), [this] { push([this] { return controlsMenu(); }); }});
    menu.items.push_back({localized("Options"), [this] { push([this] { return optionsMenu(); }); }});
}

void Screens::addLeaveItem(Menu& menu)
{
    if (!m_host.leaveLabel().empty())
        menu.items.push_back({m_host.leaveLabel(), [this] { m_host.leave(); }});
}

Menu Screens::titleMenu()
{
    const GameRecord& record = m_keeper.record();
    Menu menu{game().title, game().author.empty() ? "" : localized("by {}", game().author), Menu::cover,
              game().description};
    addScores(menu, 0);
    addContinueItem(menu);
    menu.items.push_back(
        {record.continueFrom ? localized("New game") : localizedIn("player", "Play"), [this] { playFromStart(); }});
    if (game().levels.size() > 1 && !record.levels.empty())
        menu.items.push_back({localized("Levels"), [this] { pushList([this] { return levelsMenu(); }); }});
    addHelpItems(menu);
    addLeaveItem(menu);
    return menu;
}

Menu::Item Screens::confirmedItem(const std::string& label, const std::string& question,
                                  const std::function<void()>& action)
{
    if (m_session.isReplay())
        return {label, action};
    const auto page = [this, question, action] {
        const auto back = [this] { pop(); };
        return Menu{.title = question,
                    .text = localized("What you have done in this level will be lost."),
                    .items = {{localized("No, go back"), back}, {localized("Yes"), action}},
                    .back = back};
    };
    return {label, [this, page] { push(page); }};
}

Menu Screens::pauseMenu()
{
    Menu menu{.title = localized("Paused"), .back = [this] { resume(); }};
    menu.items = {{localized("Resume"), menu.back},
                  confirmedItem(m_session.isReplay() ? localizedIn("player", "Play") : localized("Start again"),
                                localized("Start again?"), [this] { playFromStart(); })};
    addHelpItems(menu);
    menu.items.push_back(
        confirmedItem(localized("Title screen"), localized("Leave this game?"), [this] { showTitle(); }));
    addLeaveItem(menu);
    return menu;
}

std::string Screens::endTitle() const
{
    return !world().fault.empty()             ? localized("The game has a fault")
           : world().outcome == Outcome::Won  ? localized("You win!")
           : world().outcome == Outcome::Lost ? localized("Game over")
                                              : localized("End of the replay");
}

Menu Screens::endMenu()
{
    Menu menu{.title = endTitle(), .text = world().fault, .back = [this] { showTitle(); }};
    if (const int index = indexByName(m_program->gameVariables, game().scoreVariable);
        index >= 0 && menu.text.empty()) {
        const std::string score = formatNumber(world().variables[index].number());
        menu.text = m_keeper.rank() == 0 ? localized("New high score: {}", score) : localized("Score: {}", score);
    }
    addScores(menu, m_keeper.rank());
    if (m_session.isReplay()) {
        menu.byline = replayTitle();
        menu.items = {{localizedIn("player", "Play"), [this] { playFromStart(); }},
                      {localized("Watch again"), [this] { watchReplay(); }}};
    } else {
        menu.items = {{localized("Play again"), [this] { playFromStart(); }}};
        addContinueItem(menu);
    }
    menu.items.push_back({localized("Title screen"), menu.back});
    addLeaveItem(menu);
    return menu;
}

Menu Screens::pagedMenu(Menu menu, std::vector<Menu::Item> items)
{
    constexpr int perPage = 5;
    const int pages = (static_cast<int>(items.size()) + perPage - 1) / perPage;
    if (pages > 1) {
        const auto turn = [this, pages](int steps) { m_listPage = (m_listPage + pages + steps) % pages; };
        menu.items.push_back({localized("Page {} of {}", m_listPage + 1, pages), [turn] { turn(1); }, turn});
    }
    for (int index = m_listPage * perPage; index < std::min<int>((m_listPage + 1) * perPage, std::ssize(items));
         ++index)
        menu.items.push_back(std::move(items[index]));
    menu.back = [this] { pop(); };
    menu.items.push_back({localizedIn("player", "Back"), menu.back});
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
    return pagedMenu({localized("Levels")}, items);
}

Menu Screens::optionsMenu()
{
    const auto percent = [this](const std::string& label, int PlayerSettings::* member, int least) {
        const auto adjust = [this, member, least](int steps) {
            changeSettings([&](PlayerSettings& settings) {
                settings.*member = std::clamp(settings.*member + 10 * steps, least, 100);
            });
        };
        return Menu::Item{label, {}, adjust};
    };
    const auto toggle = [this](const std::string& label, bool PlayerSettings::* member) {
        return Menu::Item{label, [this, member] {
                              changeSettings([&](PlayerSettings& settings) { settings.*member = !(settings.*member); });
                          }};
    };
    Menu menu{.title = localized("Options"),
              .items = {percent(localized("Volume: {}%", m_settings.volume), &PlayerSettings::volume, 0),
                        percent(localized("Music: {}%", m_settings.music), &PlayerSettings::music, 0),
                        percent(localized("Effects: {}%", m_settings.effects), &PlayerSettings::effects, 0),
                        toggle(m_settings.isMuted ? localized("Sound: muted") : localized("Sound: on"),
                               &PlayerSettings::isMuted),
                        percent(localized("Game speed: {}%", m_settings.speed), &PlayerSettings::speed,
                                PlayerSettings::leastSpeed),
                        toggle(m_settings.reducesMotion ? localized("Shake and flashes: less")
                                                        : localized("Shake and flashes: full"),
                               &PlayerSettings::reducesMotion)},
              .back = [this] { pop(); }};
    if (const bool isOfPad = m_devices.lastUsedKind == Devices::Kind::Pad;
        m_devices.lastUsedKind != Devices::Kind::Touch && !usedButtons(isOfPad).empty())
        menu.items.push_back({isOfPad ? localized("Change buttons") : localized("Change keys"),
                              [this, isOfPad] { pushList([this, isOfPad] { return keysMenu(isOfPad); }); }});
    if (const std::optional<bool> isFull = m_host.isFullScreen())
        menu.items.push_back({*isFull ? localized("Full screen: on") : localized("Full screen: off"),
                              [this] { m_host.toggleFullScreen(); }});
    menu.items.push_back({localizedIn("player", "Back"), menu.back});
    return menu;
}

} // namespace brickloop
