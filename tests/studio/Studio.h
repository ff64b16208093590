#pragma once

#include "editor/app/StudioWindow.h"
#include "editor/document/Translate.h"
#include "editor/widgets/Canvas.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QDialog>

#include <deque>

namespace brickloop {

/// A studio window that is worked as a user works it, by mouse and key events sent to its window. What cannot be
/// found on the screen fails the test.
class Studio {
public:
    using Answer = std::function<void(QDialog&)>;

    /// `answers` are for questions that it asks as it starts.
    explicit Studio(const QString& path = {}, const std::vector<Answer>& answers = {});
    /// Saves the game to a folder of its own, and opens that.
    explicit Studio(const Game& game);
    ~Studio();

    StudioWindow& window() { return m_window; }
    Document& document() { return m_window.document(); }
    const Game& game() { return document().game(); }
    const Selection& selection() { return document().selection(); }
    const TimeMachine* machine() const { return m_window.playTest().machine(); }
    std::string json();
    /// In the selected level, ordered by row and then column. With no type, those of the active layer.
    std::vector<Placement> placements(const std::string& type = {});
    /// A path in a temporary folder that is deleted with this object.
    QString scratch(const QString& name) const { return m_folder.filePath(name); }

    /// Each click, drag, shortcut and filled field counts one.
    int steps = 0;

    // Finding what shows.
    template <class T> T* find(const QString& accessibleName = {})
    {
        for (QWidget* top : QApplication::topLevelWidgets())
            for (T* widget : top->findChildren<T*>())
                if (widget->isVisible() && isOurs(widget) &&
                    (accessibleName.isEmpty() || widget->accessibleName() == tr(qUtf8Printable(accessibleName))))
                    return widget;
        return nullptr;
    }
    Canvas& canvas();
    /// The editor of the form row for a field.
    QWidget* field(const QString& name);
    /// The text of every label that shows, one on each line.
    QString labels(QWidget* within = nullptr);

    // Steps.
    void click(QWidget* widget, std::optional<QPointF> place = {}, Qt::MouseButton button = Qt::LeftButton,
               Qt::KeyboardModifiers modifiers = {});
    void doubleClick(QWidget* widget, QPointF place);
    void drag(QWidget* widget, const QList<QPointF>& places, Qt::MouseButton button = Qt::LeftButton,
              Qt::KeyboardModifiers modifiers = {});
    /// These two take points of the canvas's scene.
    void clickAt(Vec2 point, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {});
    void dragFrom(Vec2 from, Vec2 to, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {});
    void press(QKeyCombination keys);
    void type(const QString& text);
    /// Types over what the focused field holds, and presses Enter.
    void enter(const QString& text);
    void fill(const QString& name, const QString& text);
    /// Types over the name of a row that has one to edit, such as a variable's.
    void rename(const QString& name, const QString& wanted);
    /// Opens a field's list, and picks from it: two steps.
    void choose(const QString& name, const QString& choice);
    void clickButton(const QString& text);
    /// In the list with that accessible name, the first row that has or ends with the text.
    void clickItem(const QString& list, const QString& text, Qt::MouseButton button = Qt::LeftButton,
                   Qt::KeyboardModifiers modifiers = {});
    /// In the menu that is open.
    void clickMenu(const QString& text);
    /// Through Ctrl+Shift+P: two steps.
    void command(const QString& name);
    void drop(const QStringList& paths);

    // The parts of steps.
    void moveMouse(QWidget* widget, QPointF place, Qt::KeyboardModifiers modifiers = {});
    void setButton(QWidget* widget, QPointF place, Qt::MouseButton button, bool isDown,
                   Qt::KeyboardModifiers modifiers = {});

    /// Call these before the step that opens the dialog. Any other dialog fails the test, unless `otherwise` is set.
    void expect(const Answer& answer) { m_answers.push_back(answer); }
    void expectQuestion(const QString& button);
    void expectPath(const QString& path);
    Answer otherwise;
    /// What the last message box said.
    QString lastMessage;

    /// Writes NAME.png into the folder that BRICKLOOP_SCREENSHOTS names, if it is set. `front` is another window to
    /// show.
    void screenshot(const QString& name, QWidget* front = nullptr);

private:
    void begin(const QString& path);
    void answerDialog();
    bool isOurs(const QWidget* widget) const;
    /// The open dialog, or else the studio's window.
    QWidget* frontWindow();
    void settle();

    QTemporaryDir m_folder;
    StudioWindow m_window;
    std::deque<Answer> m_answers;
    QTimer m_polling;
};

Game templateGame(const QString& name);

} // namespace brickloop
