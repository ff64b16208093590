#include "editor/marksheet/MarkingWindow.h"

#include "editor/marking/MarkReports.h"
#include "editor/widgets/Commands.h"
#include "editor/widgets/Dialogs.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/storage/Files.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QPainter>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QSettings>
#include <QSplitter>
#include <QStatusBar>
#include <QTreeWidget>

namespace brickloop {

namespace {

constexpr auto markedFolderKey = "studio/markedFolder";
constexpr QSize rowPictureSize{64, 48};

/// Empty when the user cancels.
QString askForMarkedFolder(QWidget* parent)
{
    QFileDialog dialog(parent, QObject::tr("Choose a Folder of Games"),
                       QSettings().value(markedFolderKey, QDir::homePath()).toString());
    dialog.setFileMode(QFileDialog::Directory);
    if (dialog.exec() != QDialog::Accepted)
        return {};
    QString folder = dialog.selectedFiles().value(0);
    QSettings().setValue(markedFolderKey, QFileInfo(folder).path());
    return folder;
}

/// Every row gets a picture of the same size, so that the names line up.
QIcon rowPicture(const QImage& thumbnail)
{
    QPixmap picture(markThumbnailSize);
    picture.fill(Qt::transparent);
    QPainter(&picture).drawImage(picture.rect().center() - thumbnail.rect().center(), thumbnail);
    QIcon icon;
    for (const QIcon::Mode mode : {QIcon::Normal, QIcon::Selected})
        icon.addPixmap(picture, mode);
    return icon;
}

/// The item's type() holds its index in the sheet, by which the first column sorts.
class MarkRow : public QTreeWidgetItem {
public:
    explicit MarkRow(int index) : QTreeWidgetItem(UserType + index) {}

    static int indexOf(const QTreeWidgetItem& row) { return row.type() - UserType; }

    bool operator<(const QTreeWidgetItem& other) const override
    {
        const int column = treeWidget()->sortColumn();
        if (column == 0)
            return type() < other.type();
        if (markColumns()[column].isNumber)
            return text(column).toInt() < other.text(column).toInt();
        return text(column).compare(other.text(column), Qt::CaseInsensitive) < 0;
    }
};

int columnTitled(std::string_view title)
{
    return static_cast<int>(std::ranges::find(markColumns(), title, &MarkColumn::title) - markColumns().begin());
}

QPlainTextEdit* makeTextPane(const QString& name)
{
    auto* pane = new QPlainTextEdit;
    pane->setReadOnly(true);
    pane->setAccessibleName(name);
    pane->setPlaceholderText(name);
    return pane;
}

QString listText(const QString& title, const Names& lines)
{
    return lines.empty() ? QString() : title + "\n  • " + toQt(join(lines, "\n  • ")) + "\n\n";
}

} // namespace

MarkingWindow::MarkingWindow(QWidget* studio, QString folder, GameOpener open)
    : QMainWindow(studio),
      m_folder(std::move(folder)),
      m_open(std::move(open)),
      m_table(new QTreeWidget),
      m_details(makeTextPane(tr("Problems, replays and differences"))),
      m_rules(makeTextPane(tr("Behaviours and rules"))),
      m_status(makePlainLabel()),
      m_progress(new QProgressBar),
      m_cancel(new QPushButton(tr("Cancel"))),
      m_autopilot(new QCheckBox(tr("Let the autopilot try games that no replay wins")))
{
    setWindowTitle(tr("Marking", "grading games"));
    setAccessibleName(tr("Marking", "grading games"));
    setContextMenuPolicy(Qt::NoContextMenu);
    resizeWithinScreen(*this, {1280, 700});
    m_worker.setMaxThreadCount(1);
    addCommands();

    QStringList titles;
    for (const MarkColumn& column : markColumns())
        titles.append(toQt(localized(column.title)));
    m_table->setAccessibleName(tr("Games"));
    m_table->setHeaderLabels(titles);
    m_table->setRootIsDecorated(false);
    m_table->setAlternatingRowColors(true);
    m_table->setWordWrap(true);
    m_table->setIconSize(rowPictureSize);
    m_table->setSortingEnabled(true);
    m_table->sortByColumn(0, Qt::AscendingOrder);
    int column = 0;
    for (const int width : {210, 110, 120, 60, 78, 70, 190, 110, 60, 54, 86}) {
        const int widthOfTitle = m_table->fontMetrics().horizontalAdvance(titles[column]) + 14;
        m_table->setColumnWidth(column++, std::max(width, widthOfTitle));
    }
    connect(m_table, &QTreeWidget::currentItemChanged, this, [this] { showDetails(); });
    // Not on activation, which some desktops make a single click.
    connect(m_table, &QTreeWidget::itemDoubleClicked, this, [this](const QTreeWidgetItem* row) { openGame(row); });

    auto* panes = new QSplitter;
    panes->addWidget(m_details);
    panes->addWidget(m_rules);
    auto* whole = new QSplitter(Qt::Vertical);
    whole->addWidget(m_table);
    whole->addWidget(panes);
    whole->setSizes({700, 300});
    setCentralWidget(whole);

    m_status->setWordWrap(false);
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_status->setAccessibleName(tr("Marking status"));
    m_progress->setFormat(tr("%v of %m"));
    m_progress->setFixedWidth(220);
    statusBar()->addWidget(m_status, 1);
    statusBar()->addPermanentWidget(m_progress);
    statusBar()->addPermanentWidget(m_cancel);
    connect(m_cancel, &QPushButton::clicked, this, [this] { cancel(); });
    m_autopilot->setAccessibleName(tr("Autopilot"));
    m_autopilot->setToolTip(tr("It takes up to %1 seconds for each.").arg(Effort().seconds));
    statusBar()->addPermanentWidget(m_autopilot);
    connect(m_autopilot, &QCheckBox::toggled, this, [this] { start(); });
    m_table->setFocus();
    start();
}

MarkingWindow::~MarkingWindow()
{
    m_table->disconnect(this);
    ++m_generation;
    m_worker.waitForDone();
}

void MarkingWindow::addCommands()
{
    QToolBar* bar = makeToolBar(tr("Marking commands"));
    addToolBar(bar);
    const auto add = [&](const CommandText& text, const std::function<void()>& run) {
        QAction* action = addCommand(this, text, run);
        action->setIconText(text.text);
        addLabelled(bar, action);
        return action;
    };
    add({tr("Choose Folder…"), "open", QKeySequence::Open}, [this] {
        if (const QString folder = askForMarkedFolder(this); !folder.isEmpty()) {
            m_folder = folder;
            start();
        }
    });
    add({tr("Mark Again"), "loop", Qt::Key_F5}, [this] { start(); });
    bar->addSeparator();
    m_openGame = add({tr("Open Game"), "game", Qt::Key_Return}, [this] { openGame(m_table->currentItem()); });
    bar->addSeparator();
    m_saves = {
        add({tr("Save as Web Page…"), "export", QKeySequence::Save}, [this] { saveReport(".html", htmlReport); }),
        add({tr("Save as CSV…"), "grid"}, [this] { saveReport(".csv", csvReport); })};
}

void MarkingWindow::start()
{
    const bool usesAutopilot = m_autopilot->isChecked();
    m_table->setColumnHidden(columnTitled("Autopilot"), !usesAutopilot);
    m_table->clear();
    m_sheet = {};
    m_progress->setRange(0, 0);
    showState(State::Marking, tr("Marking…", "grading games"));
    m_worker.clear();
    m_worker.start([this, folder = m_folder, usesAutopilot, generation = ++m_generation] {
        markInBackground(folder, usesAutopilot, generation);
    });
}

void MarkingWindow::cancel()
{
    ++m_generation;
    showState(State::Stopped, tr("Cancelled, so games are missing. Mark again to save a report."));
}

void MarkingWindow::markInBackground(const QString& folder, bool usesAutopilot, int generation)
{
    const auto report = [&](const std::function<void()>& take) {
        QMetaObject::invokeMethod(this, [this, generation, take] {
            if (generation == m_generation)
                take();
        });
    };
    MarkingOptions options;
    if (usesAutopilot)
        options.autopilot = Effort();
    options.isCancelled = [&] { return generation != m_generation; };
    options.marked = [&](const Mark& mark) { report([this, mark] { addRow(mark); }); };
    options.progressed = [&](int done, int total) {
        report([this, done, total] {
            m_progress->setMaximum(total > 1 ? total : 0);
            m_progress->setValue(done);
        });
    };
    report([this, sheet = markFolder(folder, options)] {
        if (!sheet) {
            showState(State::Stopped, tr("It cannot be marked."));
            m_details->setPlainText(toQt(sheet.error()));
            return;
        }
        m_sheet = *sheet;
        showState(State::Done, toQt(markTotals(m_sheet)) +
                                   (m_sheet.skipped.empty()
                                        ? QString()
                                        : ' ' + tr("Files and folders with no game: %1.").arg(m_sheet.skipped.size())));
        if (!m_sheet.skipped.empty()) {
            const QString skipped = tr("No game was found in") + '\n' + shortList(m_sheet.skipped);
            m_status->setToolTip(literalTip(skipped));
        }
    });
}

void MarkingWindow::addRow(const Mark& mark)
{
    auto* row = new MarkRow(static_cast<int>(m_sheet.marks.size()));
    m_sheet.marks.push_back(mark);
    row->setIcon(0, rowPicture(mark.thumbnail));
    for (int index = 0; index < std::ssize(markColumns()); ++index) {
        const QString text = toQt(markColumns()[index].text(mark));
        row->setText(index, text);
        row->setToolTip(index, literalTip(text));
        row->setSizeHint(index, rowPictureSize + QSize(0, 6));
    }
    for (const auto& [title, isBad] : {std::pair("Opens", !mark.opens),
                                       {"Problems", mark.problemCount > 0},
                                       {"Won", mark.won != Mark::Won::Yes},
                                       {"Autopilot", mark.autopilot != Verdict::Won}})
        if (isBad)
            row->setForeground(columnTitled(title), palette().brightText());
    m_table->addTopLevelItem(row);
}

void MarkingWindow::showState(State state, const QString& text)
{
    m_status->setText(toQt(sanitizedLine(fromQt(QDir(m_folder).dirName()), 60)) + ": " + text);
    m_status->setToolTip({});
    m_progress->setVisible(state == State::Marking);
    m_cancel->setVisible(state == State::Marking);
    for (QAction* save : m_saves)
        save->setEnabled(state == State::Done && !m_sheet.marks.empty());
    showDetails();
}

void MarkingWindow::showDetails()
{
    const QTreeWidgetItem* row = m_table->currentItem();
    m_openGame->setEnabled(row != nullptr);
    QString text;
    if (row) {
        const Mark& mark = m_sheet.marks[MarkRow::indexOf(*row)];
        for (const MarkSection& section : markSections(mark))
            text += listText(toQt(localized(section.title)), section.lines);
    }
    m_details->setPlainText(row ? text.trimmed() : listText(tr("No game was found in"), m_sheet.skipped).trimmed());
    m_rules->setPlainText(row ? toQt(join(m_sheet.marks[MarkRow::indexOf(*row)].rules, "\n")) : QString());
}

void MarkingWindow::openGame(const QTreeWidgetItem* row)
{
    // A copy, since rows go on arriving while a dialog is open.
    const Mark mark = m_sheet.marks[MarkRow::indexOf(*row)];
    if (!mark.opens) {
        showError(this, tr("The game cannot be opened."), join(mark.problems, "\n"));
    } else if (mark.submission.file.isEmpty()) {
        showMessage(this, tr("Unpack the zip to open this game."), {sanitizedLine(mark.submission.path)});
    } else if (m_open(mark.submission.file)) {
        parentWidget()->raise();
        parentWidget()->activateWindow();
    }
}

void MarkingWindow::saveReport(const QString& suffix, std::string (*write)(const MarkSheet&))
{
    const QString title = tr("Save the Report");
    const QString path = askForNewPath(this, title, toQt(localized("Marks for {}", m_sheet.folder)), suffix);
    if (path.isEmpty() || !mayReplace(this, path))
        return;
    if (const Result<> written = writeFile(path, write(m_sheet)); !written)
        showError(this, tr("The report was not saved."), written.error());
    else
        statusBar()->showMessage(tr("Saved %1").arg(QDir::toNativeSeparators(path)), 5000);
}

void askToMarkFolder(QWidget* studio, const GameOpener& open)
{
    const QString folder = askForMarkedFolder(studio);
    if (folder.isEmpty())
        return;
    auto* window = new MarkingWindow(studio, folder, open);
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->show();
}

} // namespace brickloop
