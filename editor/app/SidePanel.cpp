#include "editor/app/SidePanel.h"

#include "editor/app/HelpPanel.h"
#include "editor/guide/TutorialPanel.h"
#include "editor/guide/TutorialWriter.h"
#include "editor/tutorial/Library.h"

#include <QCloseEvent>
#include <QLayout>
#include <QStackedWidget>

namespace brickloop {

namespace {

PlayAccess::State stateOfPlay(const PlayTest& test, bool isShown)
{
    const TimeMachine* machine = test.machine();
    if (!machine)
        return {};
    const Program& program = machine->program();
    const int score = indexByName(program.gameVariables, program.game.scoreVariable);
    const bool hasScore = score >= 0 && program.gameVariables[score].type == ValueType::Number;
    return {.exists = true,
            .isShown = isShown,
            .isPaused = test.mode() == PlayTest::Mode::Paused,
            .isOver = machine->isFinished(),
            .isWon = machine->world().outcome == Outcome::Won,
            .seconds = machine->tick() * tickSeconds,
            .score = hasScore ? machine->world().variables[score].number() : 0};
}

/// Nothing unless the game's author is recording a step or trying the tutorial.
std::optional<int> draftStepOf(const Game& game)
{
    const Result<Tutorial> tutorial = tutorialOf(game);
    return tutorial && tutorial->draft ? std::optional(tutorial->draft->step) : std::nullopt;
}

} // namespace

SidePanel::SidePanel(QMainWindow& window, QDockWidget& neighbour, Document& document, PlayTest& playTest, Host host)
    : QDockWidget(&window),
      m_window(window),
      m_neighbour(neighbour),
      m_document(document),
      m_playTest(playTest),
      m_host(std::move(host)),
      m_pages(new QStackedWidget)
{
    setObjectName("side panel");
    setFeatures(DockWidgetClosable);
    toggleViewAction()->setVisible(false);
    m_pages->setMinimumWidth(200);
    setWidget(m_pages);
    hide();
    connect(&document, &Document::changed, this, [this] {
        const bool isOtherGame = std::exchange(m_knownGame, m_document.identity()) != m_document.identity();
        const bool isOtherTutorial =
            std::exchange(m_knownTutorial, m_document.game().tutorial) != m_document.game().tutorial;
        if (!isOtherGame && isOtherTutorial)
            followEditedTutorial();
    });
    connect(&document, &Document::wasReset, this, &SidePanel::followOpenedGame);
}

TutorialPanel& SidePanel::tutorial()
{
    if (m_tutorial)
        return *m_tutorial;
    const auto leave = [this] {
        if (m_playTest.machine())
            m_playTest.setMode(PlayTest::Mode::Paused);
        m_host.showWorkspace();
    };
    m_tutorial = new TutorialPanel(
        m_document, m_window, {[this] { return stateOfPlay(m_playTest, m_host.showsPlay()); }, m_host.play, leave});
    m_pages->addWidget(m_tutorial);
    connect(m_tutorial, &TutorialPanel::finished, this, &SidePanel::dismiss);
    connect(m_tutorial, &TutorialPanel::writingAsked, this, &SidePanel::showWriter);
    return *m_tutorial;
}

TutorialWriter& SidePanel::writer()
{
    if (!m_writer) {
        m_writer = new TutorialWriter(m_document);
        m_pages->addWidget(m_writer);
    }
    return *m_writer;
}

void SidePanel::showHelp(const QString& page)
{
    if (!m_help) {
        m_help = new HelpPanel;
        m_pages->addWidget(m_help);
        connect(m_help, &HelpPanel::returnAsked, this, &QWidget::close);
    }
    m_help->showReturnButton(m_tutorialPage != nullptr);
    showPage(m_help);
    m_help->showPage(page);
}

void SidePanel::showTutorial()
{
    if (draftStepOf(m_document.game()).value_or(TutorialDraft::trying) != TutorialDraft::trying) {
        showPage(&writer());
        return;
    }
    if (m_tutorialPage != &tutorial())
        tutorial().load();
    showPage(&tutorial());
}

void SidePanel::showWriter()
{
    m_playTest.stop();
    showPage(&writer());
    writer().begin();
}

void SidePanel::showPage(QWidget* page)
{
    const bool wasHelp = m_pages->currentWidget() == m_help;
    if (page != m_help)
        m_tutorialPage = page;
    setWindowTitle(page == m_help ? tr("Help") : page == m_writer ? tr("Write a Tutorial") : tr("Tutorial"));
    m_pages->setCurrentWidget(page);
    if (isHidden())
        m_neighbourWidth = m_neighbour.width();
    else if (wasHelp == (page == m_help))
        return;
    show();
    rejoinLayout();
}

void SidePanel::rejoinLayout()
{
    if (isHidden())
        return;
    m_window.removeDockWidget(this);
    m_window.addDockWidget(Qt::RightDockWidgetArea, this, Qt::Horizontal);
    show();
    const int letters = m_pages->currentWidget() == m_help ? 47 : 35;
    m_window.resizeDocks({&m_neighbour, this},
                         {m_neighbour.minimumSizeHint().width(), letters * fontMetrics().averageCharWidth()},
                         Qt::Horizontal);
    m_window.layout()->activate();
}

void SidePanel::dismiss()
{
    m_tutorialPage = nullptr;
    if (isHidden())
        return;
    // Qt saves with the layout whether a dock showed as it was removed.
    hide();
    m_window.removeDockWidget(this);
    m_window.resizeDocks({&m_neighbour}, {m_neighbourWidth}, Qt::Horizontal);
    m_window.layout()->activate();
}

void SidePanel::closeEvent(QCloseEvent* event)
{
    event->ignore();
    if (m_pages->currentWidget() == m_help && m_tutorialPage)
        showPage(m_tutorialPage);
    else
        dismiss();
}

void SidePanel::closeTutorial()
{
    if (m_pages->currentWidget() != m_help)
        dismiss();
    else if (m_help)
        m_help->showReturnButton(false);
    m_tutorialPage = nullptr;
}

void SidePanel::followOpenedGame()
{
    const Game& game = m_document.game();
    if (game.tutorial->empty() || (!draftStepOf(game) && !tutorial().load())) {
        closeTutorial();
        return;
    }
    m_tutorialPage = nullptr;
    showTutorial();
}

// Undo and redo come here too.
void SidePanel::followEditedTutorial()
{
    const Game& game = m_document.game();
    const std::optional<int> draft = draftStepOf(game);
    if (game.tutorial->empty() || hasBuiltInTutorial(game)) {
        closeTutorial();
    } else if (draft == TutorialDraft::trying) {
        m_tutorialPage = nullptr;
        showTutorial();
    } else if (m_writer || draft) {
        showPage(&writer());
    } else if (m_tutorialPage) {
        tutorial().load();
    }
}

} // namespace brickloop
