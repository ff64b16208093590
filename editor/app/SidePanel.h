#pragma once

#include "editor/playtest/PlayTest.h"

#include <QDockWidget>

class QMainWindow;
class QStackedWidget;

namespace brickloop {

class HelpPanel;
class TutorialPanel;
class TutorialWriter;

/// A column at the window's right for the manual, a tutorial or its writer. It is in the layout only while it shows.
class SidePanel : public QDockWidget {
    Q_OBJECT
public:
    /// What the panel needs from the main window.
    struct Host {
        std::function<bool()> showsPlay;
        std::function<void()> play;
        /// Shows the selected workspace in place of the play-test.
        std::function<void()> showWorkspace;
    };

    /// The dock `neighbour` narrows to make room. The panel opens by itself for a game with an unfinished tutorial.
    SidePanel(QMainWindow& window, QDockWidget& neighbour, Document& document, PlayTest& playTest, Host host);

    /// A tutorial or the writer comes back when the manual is closed.
    void showHelp(const QString& page);
    void showTutorial();
    void showWriter();
    void dismiss();
    /// Takes its place again after the other docks have been laid out anew.
    void rejoinLayout();

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    TutorialPanel& tutorial();
    TutorialWriter& writer();
    void showPage(QWidget* page);
    void closeTutorial();
    void followOpenedGame();
    void followEditedTutorial();

    QMainWindow& m_window;
    QDockWidget& m_neighbour;
    Document& m_document;
    PlayTest& m_playTest;
    Host m_host;
    QStackedWidget* m_pages;
    // Each is made when it is first needed.
    HelpPanel* m_help = nullptr;
    TutorialPanel* m_tutorial = nullptr;
    TutorialWriter* m_writer = nullptr;
    /// The tutorial or the writer, while either is open.
    QWidget* m_tutorialPage = nullptr;
    /// As of the last change, to tell an edited tutorial from another game.
    Shared<std::string> m_knownTutorial;
    QUuid m_knownGame;
    /// From before the panel opened, to be restored when it closes.
    int m_neighbourWidth = 0;
};

} // namespace brickloop
