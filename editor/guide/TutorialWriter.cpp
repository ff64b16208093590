#include "editor/guide/TutorialWriter.h"

#include "editor/document/ListEdits.h"
#include "editor/tutorial/Controls.h"
#include "editor/tutorial/Drafting.h"
#include "editor/tutorial/Following.h"
#include "editor/tutorial/Library.h"
#include "editor/widgets/Commands.h"
#include "editor/widgets/Dialogs.h"
#include "editor/widgets/DropDown.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/storage/AssetFiles.h"
#include "gamecore/storage/Files.h"
#include "gamecore/storage/GameStore.h"

#include <QCheckBox>
#include <QDir>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QVBoxLayout>

namespace brickloop {

namespace {

/// The choices of "Also wait for", in its order.
const std::array<StudioState, 3>& offeredStates()
{
    static const std::array<StudioState, 3> states{
        {{}, {.play = StudioState::Play::Playing, .seconds = 2}, {.play = StudioState::Play::Won}}};
    return states;
}

QString labelWithKind(const Control& control)
{
    const QString label = control.shownLabel();
    switch (control.kind) {
    case Control::Kind::Tab: return TutorialWriter::tr("Workspace: %1").arg(label);
    case Control::Kind::Type: return TutorialWriter::tr("Sprite type: %1").arg(label);
    case Control::Kind::Drawing: return TutorialWriter::tr("Drawing: %1").arg(label);
    case Control::Kind::Rule: return TutorialWriter::tr("Rule: %1").arg(label);
    case Control::Kind::Field: return TutorialWriter::tr("Setting: %1").arg(label);
    case Control::Kind::Button:
    case Control::Kind::Area: break;
    }
    return control.shownLabel();
}

void addCaptioned(QVBoxLayout& layout, const QString& caption, QWidget* field, int stretch = 0)
{
    QLabel* label = makePlainLabel(caption);
    label->setForegroundRole(QPalette::PlaceholderText);
    field->setAccessibleName(caption);
    layout.addWidget(label);
    layout.addWidget(field, stretch);
}

QPushButton* addWriterButton(QBoxLayout& layout, const QString& text, const std::function<void()>& run)
{
    auto* button = new QPushButton(text);
    QObject::connect(button, &QPushButton::clicked, button, [run] {
        commitTyping();
        run();
    });
    layout.addWidget(button);
    return button;
}

} // namespace

TutorialWriter::TutorialWriter(Document& document)
    : m_document(document),
      m_fields(new QWidget),
      m_title(new QLineEdit),
      m_stepBar(makeToolBar(tr("Steps"), 16)),
      m_steps(new QListWidget),
      m_stepTitle(new QLineEdit),
      m_stepText(new QPlainTextEdit),
      m_point(new DropDown),
      m_until(new DropDown),
      m_recorderStatus(makePlainLabel()),
      m_fault(makePlainLabel()),
      m_exact(new QCheckBox(tr("Numbers must match")))
{
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    auto* fields = new QVBoxLayout(m_fields);
    fields->setContentsMargins({});
    fields->setSpacing(3);
    addCaptioned(*fields, tr("Title of the tutorial"), m_title);
    connect(m_title, &QLineEdit::textEdited, this, [this](const QString& text) {
        change(tr("Change the tutorial’s title"), [&](Tutorial& tutorial) { tutorial.title = fromQt(text); }, "title");
    });
    addStepList(*fields);
    addStepFields(*fields);
    addRecorder(*fields);
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(8, 4, 8, 4);
    layout->setSpacing(3);
    layout->addWidget(m_fields, 1);
    m_fault->setForegroundRole(QPalette::BrightText);
    m_fault->setMinimumWidth(1);
    layout->addWidget(m_fault);
    addTutorialButtons(*layout);
    setWidget(page);
    connect(&document, &Document::changed, this, [this] {
        if (!m_source.sharesWith(m_document.game().tutorial))
            fill();
    });
    connect(&document, &Document::wasReset, this, [this] { m_starterFiles.clear(); });
    fill();
}

void TutorialWriter::addStepList(QVBoxLayout& layout)
{
    QLabel* heading = makePlainLabel(tr("Steps"));
    heading->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    heading->setForegroundRole(QPalette::PlaceholderText);
    m_stepBar->addWidget(heading);
    addCommand(m_stepBar, {tr("Add Step"), "add"}, [this] {
        change(tr("Add step"),
               [&](Tutorial& tutorial) { m_step = insertAfter(tutorial.steps, m_step, TutorialStep()); });
        m_stepTitle->setFocus();
    });
    addCommand(m_stepBar, {tr("Move Step Up"), "up"}, [this] { moveStep(-1); });
    addCommand(m_stepBar, {tr("Move Step Down"), "down"}, [this] { moveStep(1); });
    addCommand(m_stepBar, {tr("Delete Step"), "remove"}, [this] {
        change(tr("Delete step"), [&](Tutorial& tutorial) {
            eraseAt(tutorial.steps, m_step);
            tutorial.steps.resize(std::max<std::size_t>(tutorial.steps.size(), 1));
        });
    });
    m_steps->setAccessibleName(tr("Steps"));
    m_steps->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_steps->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    m_steps->setMinimumHeight(64);
    connect(m_steps, &QListWidget::currentRowChanged, this, [this](int row) {
        if (m_isFilling || row < 0)
            return;
        m_step = row;
        fillStep();
    });
    layout.addWidget(m_stepBar);
    layout.addWidget(m_steps, 1);
}

void TutorialWriter::addStepFields(QVBoxLayout& layout)
{
    addCaptioned(layout, tr("Title of the step"), m_stepTitle);
    connect(m_stepTitle, &QLineEdit::textEdited, this, [this](const QString& text) {
        changeStep(tr("Change a step’s title"), [&](TutorialStep& step) { step.title = fromQt(text); }, "title");
    });
    addCaptioned(layout, tr("What to do"), m_stepText, 1);
    m_stepText->setPlaceholderText(tr("Write a control as **Add Rule**, and what to type as `score`."));
    m_stepText->setTabChangesFocus(true);
    m_stepText->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    m_stepText->setMinimumHeight(72);
    connect(m_stepText, &QPlainTextEdit::textChanged, this, [this] {
        const std::string text = fromQt(m_stepText->toPlainText());
        if (!m_isFilling)
            changeStep(tr("Change a step’s text"), [&](TutorialStep& step) { step.text = text; }, "text");
    });
    addCaptioned(layout, tr("Point at"), m_point);
    connect(m_point, &QComboBox::activated, this, [this] {
        const std::string name = fromQt(m_point->currentData().toString());
        changeStep(tr("Change what a step points at"), [&](TutorialStep& step) {
            // The type that a recording found still has to be chosen first.
            step.point.resize(name.empty() || step.point.empty() ? 0 : step.point.size() - 1);
            if (!name.empty())
                step.point.push_back(name);
        });
    });
    addCaptioned(layout, tr("Also wait for"), m_until);
    m_until->addItems({tr("Nothing else"), tr("A play-test"), tr("A play-test that is won")});
    m_until->setPlaceholderText(tr("What the file says"));
    connect(m_until, &QComboBox::activated, this, [this](int index) {
        changeStep(tr("Change what a step waits for"), [&](TutorialStep& step) {
            step.until = offeredStates().at(index);
            if (step.point.empty() && index > 0)
                step.point = {"play"};
        });
    });
    for (QComboBox* box : {m_point, m_until})
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void TutorialWriter::addRecorder(QVBoxLayout& layout)
{
    layout.addSpacing(4);
    layout.addWidget(m_recorderStatus);
    m_exact->setToolTip(tr("Otherwise any number will do, and half as many sprites or tiles."));
    layout.addWidget(m_exact);
    m_record = addWriterButton(layout, tr("Record the Edit"), [this] { startDraft(tr("Start recording"), m_step); });
    m_forget = addWriterButton(layout, tr("Forget the Edit"), [this] {
        changeStep(tr("Forget a step’s edit"), [](TutorialStep& step) { step.edits = step.check = Json::array(); });
    });
    m_keep = addWriterButton(layout, tr("Keep the Recording"), [this] {
        replaceGame(tr("Keep the recording"),
                    keepDraft(m_document.committedGame(), m_starterFiles, m_exact->isChecked()));
    });
    m_discard = addWriterButton(layout, tr("Discard the Recording"), [this] {
        replaceGame(tr("Discard the recording"), dropDraft(m_document.committedGame(), m_starterFiles));
    });
}

void TutorialWriter::addTutorialButtons(QVBoxLayout& layout)
{
    layout.addSpacing(8);
    auto* row = new QHBoxLayout;
    layout.addLayout(row);
    m_try = addWriterButton(*row, tr("Try It"), [this] { startDraft(tr("Try the tutorial"), TutorialDraft::trying); });
    m_handOut = addWriterButton(*row, tr("Hand Out…"), [this] { handOut(); });
    m_remove = addWriterButton(layout, tr("Delete the Tutorial"), [this] {
        m_document.edit(tr("Delete tutorial"), [](Game& game, Selection&) { game.tutorial = {}; });
    });
}

void TutorialWriter::begin()
{
    if (m_tutorial && m_tutorial->draft && m_tutorial->draft->step == TutorialDraft::trying)
        replaceGame(tr("Stop trying the tutorial"), dropDraft(m_document.game(), m_starterFiles));
}

bool TutorialWriter::isBlank() const
{
    return m_document.game().tutorial->empty() || hasBuiltInTutorial(m_document.game());
}

Game TutorialWriter::starter() const
{
    const Game game = m_document.committedGame();
    return isBlank() ? withTutorial(game, *m_tutorial).value() : game;
}

void TutorialWriter::fill()
{
    m_source = m_document.game().tutorial;
    m_tutorial = isBlank() ? Tutorial{.steps = {TutorialStep()}} : readTutorial(*m_source);
    const bool isDrafting = m_tutorial && m_tutorial->draft;
    m_fields->setEnabled(m_tutorial.has_value());
    for (QWidget* widget : std::initializer_list<QWidget*>{m_stepBar, m_steps, m_try, m_handOut})
        widget->setEnabled(m_tutorial && !isDrafting);
    m_remove->setEnabled(!isDrafting);
    showFault(m_tutorial ? "" : m_tutorial.error());
    if (!m_tutorial)
        return;
    const QScopedValueRollback filling(m_isFilling, true);
    if (m_title->text() != toQt(m_tutorial->title))
        m_title->setText(toQt(m_tutorial->title));
    m_steps->clear();
    for (const TutorialStep& step : m_tutorial->steps)
        m_steps->addItem(QString("%1  %2").arg(m_steps->count() + 1).arg(toQt(step.title)));
    m_step =
        isDrafting && m_tutorial->draft->step >= 0 ? m_tutorial->draft->step : std::min(m_step, m_steps->count() - 1);
    m_steps->setCurrentRow(m_step);
    fillStep();
}

void TutorialWriter::fillStep()
{
    const QScopedValueRollback filling(m_isFilling, true);
    const TutorialStep& step = m_tutorial->steps.at(m_step);
    // Setting a text that is being typed would move the cursor.
    if (m_stepTitle->text() != toQt(step.title))
        m_stepTitle->setText(toQt(step.title));
    if (m_stepText->toPlainText() != toQt(step.text))
        m_stepText->setPlainText(toQt(step.text));
    const auto* const state = std::ranges::find(offeredStates(), step.until);
    m_until->setCurrentIndex(state == offeredStates().end() ? -1 : static_cast<int>(state - offeredStates().begin()));
    fillPoint(step);
    fillRecorder(step);
}

void TutorialWriter::fillPoint(const TutorialStep& step)
{
    std::vector<Control> controls = listedControls();
    const std::string last = step.point.empty() ? "" : step.point.back();
    if (!last.empty() && indexByName(controls, last) < 0)
        controls.push_back(controlNamed(last).value());
    m_point->clear();
    m_point->addItem(tr("No control"), "");
    for (const Control& control : controls)
        m_point->addItem(labelWithKind(control), toQt(control.name));
    m_point->setCurrentIndex(m_point->findData(toQt(last)));
}

void TutorialWriter::fillRecorder(const TutorialStep& step)
{
    const bool isRecording = m_tutorial->draft.has_value();
    m_recorderStatus->setText(isRecording          ? tr("● Recording. Do what the pupils are to do in this step.")
                              : step.edits.empty() ? tr("This step has no edit yet.")
                                                   : tr("✓ This step’s edit is recorded."));
    m_recorderStatus->setForegroundRole(isRecording ? QPalette::BrightText : QPalette::WindowText);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_exact, m_keep, m_discard})
        widget->setVisible(isRecording);
    m_record->setVisible(!isRecording);
    m_forget->setVisible(!isRecording);
    m_forget->setEnabled(!step.edits.empty() || !step.check.empty());
}

void TutorialWriter::change(const QString& label, const std::function<void(Tutorial&)>& edit, const QString& mergeKey)
{
    if (!m_tutorial)
        return;
    Tutorial tutorial = *m_tutorial;
    const int step = m_step;
    edit(tutorial);
    const Result<Game> edited = withTutorial({}, tutorial);
    if (!edited) {
        m_step = step;
        showFault(edited.error());
        return;
    }
    m_document.edit(
        label, [&](Game& game, Selection&) { game.tutorial = edited->tutorial; },
        mergeKey.isEmpty() ? mergeKey : "tutorial " + mergeKey);
}

void TutorialWriter::changeStep(const QString& label, const std::function<void(TutorialStep&)>& edit,
                                const QString& mergeKey)
{
    change(
        label, [&](Tutorial& tutorial) { edit(tutorial.steps.at(m_step)); },
        mergeKey.isEmpty() ? mergeKey : mergeKey + QString::number(m_step));
}

void TutorialWriter::moveStep(int by)
{
    change(tr("Move step"), [&](Tutorial& tutorial) { m_step = moveItem(tutorial.steps, m_step, m_step + by); });
}

void TutorialWriter::startDraft(const QString& label, int step)
{
    Game game = starter();
    assignAssetPaths(game);
    m_starterFiles = assetsOf(game);
    replaceGame(label, beginDraft(game, step));
}

void TutorialWriter::replaceGame(const QString& label, const Result<Game>& game)
{
    if (game)
        m_document.replace(label, *game);
    else
        showFault(game.error());
}

void TutorialWriter::showFault(const std::string& cause)
{
    m_fault->setText(toQt(cause));
    m_fault->setVisible(!cause.empty());
}

void TutorialWriter::handOut()
{
    const Game game = starter();
    if (const Result<Game> end = gameAfterSteps(game, *m_tutorial, static_cast<int>(m_tutorial->steps.size())); !end) {
        showFault(end.error());
        return;
    }
    const QString path = askForNewPath(this, tr("Hand Out the Starter Game"), toQt(game.title), archiveSuffix);
    if (path.isEmpty() || !mayReplace(this, path))
        return;
    if (const Result<> saved = saveGame(game, path, true); !saved)
        showError(this, tr("The starter game cannot be written."), saved.error());
    else
        Q_EMIT m_document.remarked(
            tr("Wrote %1. The tutorial starts when it is opened.").arg(QDir::toNativeSeparators(path)));
}

} // namespace brickloop
