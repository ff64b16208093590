#pragma once

#include "gamecore/draw/Artist.h"
#include "gamecore/screens/Devices.h"
#include "gamecore/screens/Menu.h"
#include "gamecore/screens/PlayerSettings.h"
#include "gamecore/screens/RecordKeeper.h"

namespace brickloop {

/// How a player was asked to start.
struct PlayOptions {
    /// From 0.
    std::optional<int> level;
    std::optional<int> seed;
    std::string replay;
    Variables overrides;
    Loop loop;
    /// A measurement, which must repeat exactly: nothing that the player has kept or chosen has a say in it.
    bool isTimed = false;
};

/// One game from its title screen through play, pause and options to its high scores. A shell gives it input and time,
/// and shows what it says.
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
    /// What the keyboard's layout has in the place of a letter.
    void nameKey(const std::string& key, const std::string& typed);
    void pointAt(int item);
    /// With steps, it adjusts a setting instead.
    void choose(int item, int steps = 0);
    /// The window has lost the focus, or is about to close.
    void lookAway();
    /// After a change that the host has made, such as to full screen.
    void refresh();

    /// Nothing during play.
    const std::optional<Menu>& menu() const { return m_menu; }
    /// A short line to show in a corner; mostly empty.
    std::string notice() const;
    /// False while nothing would change without input.
    bool needsTime() const { return !m_menu || m_lockSeconds > 0 || m_noticeSeconds > 0; }
    const World& world() const { return m_session.world(); }
    DrawList draw();
    /// One of a menu, at the size of the view.
    DrawList drawPicture(int picture);
    /// A sound to loop, or -1.
    int music() const;
    /// From 0 to 1.
    double musicVolume() const { return loudness() * m_settings.music / 100; }
    double effectsVolume() const { return loudness() * m_settings.effects / 100; }

private:
    using Page = std::function<Menu()>;
    struct Shown {
        Page page;
        int current = 0;
    };

    Screens(Session session, std::shared_ptr<const Program> program, PlayOptions options, ScreenHost& host,
            Devices& devices, PixelArtDetector detector);

    const Game& game() const { return m_program->game; }
    double loudness() const { return m_settings.isMuted ? 0 : m_settings.volume / 100.0; }
    bool isBound(const std::string& key) const;
    /// Whether to show where a stick has put the pointer.
    bool needsRing() const;
    bool takeShortcut(const std::string& key, const std::string& typed);
    bool takeMenuKey(const std::string& key);
    void takeNewKey(const std::string& key);
    void pause();
    void resume();
    /// With the player's own input.
    void play(Start start);
    void playFromStart() { play({.level = m_options.level.value_or(0)}); }
    void watchReplay();
    void showTitle();
    /// With the saved variables.
    Session freshSession(Start start) const;
    void begin(Session session);
    void changeSettings(const std::function<void(PlayerSettings&)>& change);
    void changeVolume(int steps);

    /// In place of all that show, and on top of them.
    void show(Menu (Screens::*page)());
    void push(Page page);
    void pop();

    // In ScreenMenus.cpp.
    Menu titleMenu();
    Menu pauseMenu();
    Menu endMenu();
    Menu levelsMenu();
    Menu optionsMenu();
    /// Asks before the play is thrown away.
    Menu::Item givingUp(const std::string& label, const std::string& question, const std::function<void()>& action);
    void addContinueItem(Menu& menu);
    void addHelpItems(Menu& menu);
    void addLeaveItem(Menu& menu);
    std::string endTitle() const;
    std::string replayTitle() const;
    void addScores(Menu& menu, int marked) const;
    /// Ends a menu with a page of the items, and a way back.
    Menu withPageOf(Menu menu, std::vector<Menu::Item> items);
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
    std::vector<Shown> m_pages;
    std::optional<Menu> m_menu;
    /// Of a list that is too long for one menu.
    int m_pageOfList = 0;
    /// The button that waits for a new key, and whether that is to be a gamepad's.
    std::optional<std::pair<int, bool>> m_remapping;
    std::map<std::string, std::string> m_localNames;
    /// The title has not shown since the last play of the players' own.
    bool m_isRematch = false;
    double m_lockSeconds = 0;
    double m_noticeSeconds = 0;
};

} // namespace brickloop
