#include "editor/app/ExportDialog.h"

#include "editor/document/Translate.h"
#include "editor/export/Export.h"
#include "editor/widgets/Dialogs.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/storage/GameStore.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QDir>
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace brickloop {

namespace {

/// Each form has a button of its own, so that choosing one is also accepting. Enter makes a .brickloop file.
class ExportDialog : public QDialog {
public:
    ExportDialog(QWidget* parent, const Game& game, int currentLevel) : QDialog(parent)
    {
        setWindowTitle(tr("Export"));
        auto* forms = new QGridLayout;
        forms->setColumnStretch(2, 1);
        forms->setVerticalSpacing(12);
        addForm(*forms, ExportForm::File, tr("Game &File…"), archiveSuffix, {},
                tr("One .brickloop file. The player runs it, and the studio opens it for remixing."));
        addForm(*forms, ExportForm::Web, tr("&Web Page…"), ".html", tr("Page as &Zip…"),
                tr("One HTML file that plays in a browser, with no network. Zipped, it suits itch.io."));
        addForm(*forms, ExportForm::App, tr("Linux &App…"), {}, tr("App as Z&ip…"),
                tr("A folder that starts with ./play, on a computer without Brickloop or Qt."));

        m_levels->setAccessibleName(tr("Levels to export"));
        for (int index = 0; index < std::ssize(game.levels); ++index)
            m_levels->addItem(QString("%1  %2").arg(index + 1).arg(toQt(game.levels[index]->name)));
        tickOnly({});

        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(buttons->addButton(tr("All Levels"), QDialogButtonBox::ResetRole), &QPushButton::clicked, this,
                [this] { tickOnly({}); });
        connect(buttons->addButton(tr("Only the Current Level"), QDialogButtonBox::ResetRole), &QPushButton::clicked,
                this, [this, currentLevel] { tickOnly(currentLevel); });
        for (QPushButton* button : buttons->findChildren<QPushButton*>())
            button->setAutoDefault(false);

        auto* layout = new QVBoxLayout(this);
        layout->addLayout(forms);
        layout->addSpacing(8);
        layout->addWidget(makePlainLabel(tr("Levels")));
        layout->addWidget(m_levels);
        layout->addWidget(buttons);
        auto* first = static_cast<QPushButton*>(forms->itemAtPosition(0, 0)->widget());
        first->setDefault(true);
        first->setFocus();
        resizeWithinScreen(*this, {620, 420});
    }

    ExportForm form() const { return m_form; }
    const QString& suffix() const { return m_suffix; }

    std::vector<int> tickedLevels() const
    {
        std::vector<int> levels;
        for (int row = 0; row < m_levels->count(); ++row)
            if (m_levels->item(row)->checkState() == Qt::Checked)
                levels.push_back(row);
        return levels;
    }

private:
    void addForm(QGridLayout& grid, ExportForm form, const QString& label, const QString& suffix,
                 const QString& zipLabel, const QString& about)
    {
        const int row = grid.isEmpty() ? 0 : grid.rowCount();
        const Result<> available = checkRuntime(form);
        const auto addButton = [&](const QString& text, const QString& ending, int column) {
            auto* button = new QPushButton(text, this);
            button->setEnabled(available.has_value());
            connect(button, &QPushButton::clicked, this, [this, form, ending] {
                m_form = form;
                m_suffix = ending;
                accept();
            });
            grid.addWidget(button, row, column);
        };
        addButton(label, suffix, 0);
        if (!zipLabel.isEmpty())
            addButton(zipLabel, ".zip", 1);
        grid.addWidget(makePlainLabel(available ? about : toQt(available.error())), row, 2);
    }

    void tickOnly(std::optional<int> only)
    {
        for (int row = 0; row < m_levels->count(); ++row)
            m_levels->item(row)->setCheckState(only.value_or(row) == row ? Qt::Checked : Qt::Unchecked);
    }

    QListWidget* m_levels = new QListWidget;
    ExportForm m_form = ExportForm::File;
    QString m_suffix;
};

/// Nothing when the user cancels, or when the game has a problem, which is then shown.
std::optional<Game> checkedForExport(QWidget* parent, const Game& game, const std::vector<int>& levels, Names& notes)
{
    notes.clear();
    Result<Game> exported = failure("No level is ticked.");
    if (!levels.empty() && !runInBackground(parent, tr("Checking the game…"), [&](const Progress& progress) {
            exported = gameForExport(game, levels, notes, [&] { return !progress(0, 0); });
        }))
        return std::nullopt;
    if (!exported)
        showError(parent, tr("The game cannot be exported yet."), exported.error());
    return exported ? std::optional(std::move(*exported)) : std::nullopt;
}

/// Empty when the user cancels.
QString askForExportPath(QWidget* parent, const Game& game, const ExportDialog& choice, const QString& gamePath)
{
    // An app is a folder, and the game's own folder often has the plain title.
    const QString name = choice.form() == ExportForm::App ? tr("%1 for Linux").arg(toQt(game.title)) : toQt(game.title);
    const QString path = askForNewPath(parent, tr("Export"), name, choice.suffix());
    if (!path.isEmpty() && !gamePath.isEmpty() && QFileInfo(path) == QFileInfo(gamePath)) {
        showError(parent, tr("The game was not exported."),
                  fromQt(tr("That is the game that you are editing. Choose another name.")));
        return {};
    }
    return !path.isEmpty() && mayReplace(parent, path) ? path : QString();
}

} // namespace

void askToExport(QWidget* parent, Document& document, FileCommands& files)
{
    commitTyping();
    ExportDialog dialog(parent, document.game(), document.selection().level);
    if (dialog.exec() != QDialog::Accepted)
        return;
    files.syncFromDisk();
    const Game checked = document.game();
    Names notes;
    std::optional<Game> game = checkedForExport(parent, checked, dialog.tickedLevels(), notes);
    const QString path = game ? askForExportPath(parent, *game, dialog, files.path()) : QString();
    if (path.isEmpty())
        return;
    // A paint program may have saved while the dialogs were open.
    files.syncFromDisk();
    if (document.game() != checked)
        game = checkedForExport(parent, Game(document.game()), dialog.tickedLevels(), notes);
    if (!game)
        return;
    std::ranges::copy(exportWarnings(*game, dialog.form()), std::back_inserter(notes));
    Result<> result;
    runInBackground(
        parent, tr("Exporting…"), [&](const Progress&) { result = exportAs(*game, dialog.form(), path); }, false);
    const QString done = tr("Exported %1").arg(QDir::toNativeSeparators(path));
    if (!result)
        showError(parent, tr("The game was not exported."), result.error());
    else if (!notes.empty())
        showMessage(parent, done, notes);
    else
        Q_EMIT document.remarked(done);
}

} // namespace brickloop
