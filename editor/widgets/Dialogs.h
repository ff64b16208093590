#pragma once

#include "editor/import/Import.h"

#include <QLabel>

class QDialog;
class QDialogButtonBox;

namespace brickloop {

// All text here is shown as it is, never as markup.

QLabel* makePlainLabel(const QString& text = {});

/// Ok, labelled `verb`, and Cancel, which accept and reject the dialog. The caller puts them in a layout.
QDialogButtonBox* makeDialogButtons(QDialog& dialog, const QString& verb);
/// As near to that size as the screen allows, with room for a title bar.
void resizeWithinScreen(QWidget& window, QSize size);

/// Lines that do not fit are behind a button.
void showMessage(QWidget* parent, const QString& headline, const Names& lines);
void showError(QWidget* parent, const QString& headline, const std::string& cause);
/// Returns the index of the answer. The last is what closing the question means.
int ask(QWidget* parent, const QString& question, const QString& details, const QStringList& answers,
        int defaultAnswer = 0);
/// The first few lines, and then how many more there are.
QString shortList(const Names& lines);

/// File dialogs that start where the last one ended.
QStringList askForFiles(QWidget* parent, const QString& title, const QStringList& filters, bool allowsSeveral = false);
/// Does not ask about replacing: the caller knows what would be replaced. The suffix is added if it is missing.
QString askForNewPath(QWidget* parent, const QString& title, const QString& suggestedName, const QString& suffix = {});
/// True when nothing is there, or the user agrees.
bool mayReplace(QWidget* parent, const QString& path);

/// Runs the job on another thread and returns when it ends. If it takes long, a dialog shows its progress. False when
/// the user cancelled, which a job learns from its Progress.
bool runInBackground(QWidget* parent, const QString& title, const std::function<void(const Progress&)>& job,
                     bool canCancel = true);

/// Applies what is typed into the focused field, as Enter would.
void commitTyping();

} // namespace brickloop
