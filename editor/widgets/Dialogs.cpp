#include "editor/widgets/Dialogs.h"

#include "editor/document/Translate.h"
#include "gamecore/format/GameJson.h"
#include "gamecore/paint/QtTypes.h"

#include <QApplication>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFutureWatcher>
#include <QLineEdit>
#include <QMessageBox>
#include <QProgressDialog>
#include <QPushButton>
#include <QScreen>
#include <QSettings>
#include <QTimer>
#include <QtConcurrentRun>

namespace brickloop {

namespace {

constexpr auto lastFolderKey = "studio/lastFolder";

int runMessageBox(QWidget* parent, QMessageBox::Icon icon, const QString& headline, const QString& details,
                  const QStringList& answers, const QString& fullText = {}, int defaultAnswer = 0)
{
    QMessageBox box(icon, "Brickloop", details.isEmpty() ? headline : headline + "\n\n" + details,
                    QMessageBox::NoButton, parent);
    box.setTextFormat(Qt::PlainText);
    if (!fullText.isEmpty() && fullText != details)
        box.setDetailedText(fullText);
    QList<QPushButton*> buttons;
    for (const QString& answer : answers)
        buttons.append(box.addButton(answer, QMessageBox::ActionRole));
    box.setDefaultButton(buttons.at(defaultAnswer));
    box.setEscapeButton(buttons.last());
    box.exec();
    const qsizetype index = buttons.indexOf(box.clickedButton());
    return static_cast<int>(index < 0 ? buttons.size() - 1 : index);
}

QStringList runFileDialog(QFileDialog& dialog)
{
    if (dialog.exec() != QDialog::Accepted)
        return {};
    QSettings().setValue(lastFolderKey, QFileInfo(dialog.selectedFiles().value(0)).path());
    return dialog.selectedFiles();
}

QString lastFolder()
{
    return QSettings().value(lastFolderKey, QDir::homePath()).toString();
}

/// Opening a game's game.json leaves the last folder inside that game, where copies and exports do not belong.
QString folderForNewFiles()
{
    QDir folder(lastFolder());
    while (folder.exists(gameFileName))
        if (!folder.cdUp())
            break;
    return folder.path();
}

} // namespace

QLabel* makePlainLabel(const QString& text)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

QDialogButtonBox* makeDialogButtons(QDialog& dialog, const QString& verb)
{
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, &dialog);
    buttons->button(QDialogButtonBox::Ok)->setText(verb);
    buttons->button(QDialogButtonBox::Ok)->setDefault(true);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return buttons;
}

void resizeWithinScreen(QWidget& window, QSize size)
{
    constexpr QSize titleBar(0, 40);
    window.resize(size.boundedTo(window.screen()->availableSize() - titleBar));
}

void showMessage(QWidget* parent, const QString& headline, const Names& lines)
{
    runMessageBox(parent, QMessageBox::Information, headline, shortList(lines), {tr("OK")}, toQt(join(lines, "\n")));
}

void showError(QWidget* parent, const QString& headline, const std::string& cause)
{
    Names lines;
    for (const QString& line : toQt(cause).split('\n'))
        lines.push_back(fromQt(line));
    runMessageBox(parent, QMessageBox::Warning, headline, shortList(lines), {tr("OK")}, toQt(cause));
}

int ask(QWidget* parent, const QString& question, const QString& details, const QStringList& answers, int defaultAnswer)
{
    return runMessageBox(parent, QMessageBox::Question, question, details, answers, {}, defaultAnswer);
}

QString shortList(const Names& lines)
{
    constexpr std::ptrdiff_t most = 14;
    if (std::ssize(lines) <= most)
        return toQt(join(lines, "\n"));
    return toQt(join({lines.begin(), lines.begin() + most}, "\n")) + "\n" +
           tr("…and %1 more.").arg(lines.size() - most);
}

QStringList askForFiles(QWidget* parent, const QString& title, const QStringList& filters, bool allowsSeveral)
{
    QFileDialog dialog(parent, title, lastFolder());
    dialog.setNameFilters(filters);
    dialog.setFileMode(allowsSeveral ? QFileDialog::ExistingFiles : QFileDialog::ExistingFile);
    return runFileDialog(dialog);
}

QString askForNewPath(QWidget* parent, const QString& title, const QString& suggestedName, const QString& suffix)
{
    QFileDialog dialog(parent, title, folderForNewFiles());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    dialog.selectFile(QString(suggestedName).replace('/', ' ').trimmed() + suffix);
    const QString path = runFileDialog(dialog).value(0);
    return path.isEmpty() || path.endsWith(suffix, Qt::CaseInsensitive) ? path : path + suffix;
}

bool mayReplace(QWidget* parent, const QString& path)
{
    return !QFileInfo::exists(path) ||
           ask(parent, tr("“%1” exists already.").arg(QDir::toNativeSeparators(path)),
               tr("Replacing it cannot be undone."), {tr("Replace"), tr("Keep It")}, 1) == 0;
}

bool runInBackground(QWidget* parent, const QString& title, const std::function<void(const Progress&)>& job,
                     bool canCancel)
{
    std::atomic<int> done = 0;
    std::atomic<int> total = 0;
    std::atomic<bool> isCancelled = false;
    QFutureWatcher<void> watcher;
    QEventLoop loop;
    QObject::connect(&watcher, &QFutureWatcherBase::finished, &loop, &QEventLoop::quit);
    watcher.setFuture(QtConcurrent::run([&] {
        job([&](int nowDone, int nowTotal) {
            done = nowDone;
            total = nowTotal;
            return !isCancelled;
        });
    }));
    // Input waits until the dialog can block it, so that the game cannot change under the job.
    QTimer::singleShot(300, &loop, &QEventLoop::quit);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    if (watcher.isFinished())
        return true;
    QProgressDialog dialog(title, canCancel ? tr("Cancel") : QString(), 0, 0, parent);
    dialog.setWindowTitle("Brickloop");
    dialog.setWindowModality(Qt::ApplicationModal);
    dialog.setAutoReset(false);
    dialog.setAutoClose(false);
    QObject::connect(&dialog, &QProgressDialog::canceled, &loop, [&] {
        isCancelled = true;
        loop.quit();
    });
    QTimer polling;
    QObject::connect(&polling, &QTimer::timeout, &dialog, [&] {
        dialog.setMaximum(total > 1 ? total.load() : 0);
        dialog.setValue(done);
    });
    polling.start(100);
    dialog.show();
    while (!watcher.isFinished())
        loop.exec(isCancelled ? QEventLoop::ExcludeUserInputEvents : QEventLoop::AllEvents);
    return !isCancelled;
}

void commitTyping()
{
    if (auto* line = qobject_cast<QLineEdit*>(QApplication::focusWidget()); line && line->isModified())
        Q_EMIT line->editingFinished();
}

} // namespace brickloop
