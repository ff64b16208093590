#pragma once

#include "gamecore/draw/Artist.h"
#include "gamecore/screens/Devices.h"
#include "gamecore/screens/Menu.h"
#include "gamecore/screens/PlayerSettings.h"
#include "gamecore/screens/RecordKeeper.h"

namespace brickloop {

/// How to start playing, from a command line or a page's address.
struct PlayOptions {
    /// From 0.
    std::optional<int> level;
    std::optional<int> seed;
    std::string replay;
    Variables overrides;
    Loop loop;
    /// For measurements, which must repeat exactly: skips the title, and ignores the saved values and the speed
    /// setting.
    bool isBenchmark = false;
};

/// One game from its title screen through play, pause and options to its high scores. A shell gives it input and time,
/// and shows its frames and menus.
class Screens {
public:
    /// Fails when the options do not fit the game. The host and the devices must outlive it.
    static Result<std::unique_ptr<Screens>> open(std::shared_ptr<const Program> program, const PlayOptions& options,
                                                 ScreenHost& host, Devices& devices, PixelArtDetector detector = {});

    /// Lets real time pass. Returns the sounds to play.
    std::vector<int> advance(double seconds);
    /// A key or button has gone down. Besides the names of bindings there are "Escape", "Pause", "F11" and "Pad Start".
    /// `typed` is what it types under the layout, in capitals. False if it means nothing here, nor to the game.
    bool press(const std::string& key, const std::string& typed = {});
    /// Notes what the letter key `key` types under the current layout, so that menus show it by that name.
    void nameKey(const std::string& key, const std::string& typed);
    void pointAt(int item);
    /// Activates the item or, if `steps` is not 0, adjusts its setting.
    void choose(int item, int steps = 0);
    /// Releases all keys, and pauses and saves a live play. Also call it before the window closes.
    void loseFocus();
    /// Rebuilds the open menu. Call it after a change by the host, such as to full screen.
    void refresh();

    /// Nothing during play.
    const std::optional<Menu>& menu() const { return m_menu; }
    /// A short line to show in a corner; mostly empty.
    std::string notice() const;
    /// False while nothing would change without input.
    bool needsTime() const { return !m_menu || m_lockSeconds > 0 || m_noticeSeconds > 0; }
    const World& world() const { return m_session.world(); }
    DrawList draw();
    /// A `Menu::picture`, at the size of the view.
    DrawList drawPicture(int picture);
    /// A sound to loop, or -1.
    int music() const;
    /// From 0 to 1.
    double musicVolume() const { return loudness() * m_settings.music / 100; }
    double effectsVolume() const { return loudness() * m_settings.effects / 100; }

private:
    using Page = std::function<Menu()>;
    struct OpenPage {
        Page page;
        int current = 0;
    };

    Screens(Session session, std::shared_ptr<const Program> program, PlayOptions options, ScreenHost& host,
            Devices& devices, PixelArtDetector detector);

    const Game& game() const { return m_program->game; }
    double loudness() const { return m_settings.isMuted ? 0 : m_settings.volume / 100.0; }
    bool needsStickCursor() const;
    bool handleShortcut(const std::string& key, const std::string& typed);
    bool handleMenuKey(const std::string& key);
    void handleNewKey(const std::string& key);
    void pause();
    void resume();
    /// Starts a live play, as opposed to a replay.
    void play(Start start);
    void playFromStart() { play({.level = m_options.level.value_or(0)}); }
    void watchReplay();
    void showTitle();
    /// A session that starts with the record's saved variables.
    Session freshSession(Start start) const;
    void begin(Session session);
    void changeSettings(const std::function<void(PlayerSettings&)>& change);
    /// 0 steps toggles mute.
    void changeVolume(int steps);

    /// Replaces the whole stack of menus.
    void show(Menu (Screens::*page)());
    void push(Page page);
    /// Opens a `pagedMenu` on its first page.
    void pushList(Page page);
    void pop();

    // In ScreenMenus.cpp.
    Menu titleMenu();
    Menu pauseMenu();
    Menu endMenu();
    Menu levelsMenu();
    Menu optionsMenu();
    /// An item that asks `question` before its action discards a live play.
    Menu::Item confirmedItem(const std::string& label, const std::string& question,
                             const std::function<void()>& action);
    void addContinueItem(Menu& menu);
    void addHelpItems(Menu& menu);
    void addLeaveItem(Menu& menu);
    std::string endTitle() const;
    std::string replayTitle() const;
    void addScores(Menu& menu, int marked) const;
    /// Appends the current page of `items`, with a page turner if needed, and Back.
    Menu pagedMenu(Menu menu, std::vector<Menu::Item> items);
    std::string levelTitle(int level) const;

    // In ControlMenus.cpp.
    Menu controlsMenu();
    void addInputRows(Menu& menu) const;
    void addCommonRows(Menu& menu) const;
    Menu keysMenu(bool isOfPad);
    Menu newKeyMenu(int button, bool isOfPad);
    std::vector<int> usedButtons(bool isOfPad) const;
    std::string buttonTitle(int button, bool isOfPad) const;
    std::string keysTitle(int button, bool isOfPad) const;
    std::string localName(const std::string& key) const;

    std::shared_ptr<const Program> m_program;
    PlayOptions m_options;
    ScreenHost& m_host;
    Devices& m_devices;
    PlayerSettings m_settings;
    RecordKeeper m_keeper;
    Keymap m_keymap;
    Session m_session;
    Artist m_artist;
    std::vector<OpenPage> m_pages;
    std::optional<Menu> m_menu;
    /// The page that a `pagedMenu` shows, from 0.
    int m_listPage = 0;
    /// The button that waits for a new key, and whether that is to be a gamepad's.
    std::optional<std::pair<int, bool>> m_remapping;
    std::map<std::string, std::string> m_localNames;
    /// True from the start of a live play until the title screen shows again.
    bool m_isRematch = false;
    double m_lockSeconds = 0;
    double m_noticeSeconds = 0;
};

} // namespace brickloop
