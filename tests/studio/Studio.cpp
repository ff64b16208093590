#include "tests/studio/Studio.h"

#include "editor/app/Preferences.h"
#include "editor/document/Templates.h"
#include "editor/fields/RowWidget.h"
#include "gamecore/format/GameJson.h"
#include "gamecore/storage/GameStore.h"
#include "tests/support/Suite.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QDropEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QPainter>
#include <QProgressDialog>
#include <QScrollArea>
#include <QSettings>
#include <QWindow>

namespace brickloop {

namespace {

[[noreturn]] void failToFind(const QString& what)
{
    qFatal("Nothing on the screen is “%s”.", qPrintable(what));
}

template <class T> T* required(T* found, const QString& what)
{
    if (!found)
        failToFind(what);
    return found;
}

void scrollTo(QWidget* widget)
{
    for (QWidget* parent = widget->parentWidget(); parent; parent = parent->parentWidget())
        if (auto* area = qobject_cast<QScrollArea*>(parent))
            area->ensureWidgetVisible(widget, 0, 0);
}

QPoint inWindow(QWidget* widget, QPointF place)
{
    return widget->mapTo(widget->window(), place).toPoint();
}

} // namespace

Game templateGame(const QString& name)
{
    Game game = must(gameFromTemplate(name));
    // Each new game gets a random id, so two would not compare equal.
    game.id = "fixed";
    return game;
}

Studio::Studio(const QString& path, const std::vector<Answer>& answers) : m_answers(answers.begin(), answers.end())
{
    begin(path);
}

Studio::Studio(const Game& game)
{
    must(saveGame(game, scratch("game")));
    begin(scratch("game"));
}

void Studio::begin(const QString& path)
{
    applySavedTheme();
    QObject::connect(&m_polling, &QTimer::timeout, [this] { answerDialog(); });
    m_polling.start(10);
    m_window.playTest().keptSeed = 1;
    m_window.tester().workPerSecond = 2000;
    m_window.setWindowState(Qt::WindowNoState);
    m_window.resize(1366, 740);
    m_window.show();
    if (!QTest::qWaitForWindowActive(&m_window))
        qFatal("The window did not open.");
    m_window.start(path);
    settle();
}

Studio::~Studio()
{
    if (!m_answers.empty() && !QTest::currentTestFailed())
        QTest::qFail("An expected dialog never opened.", __FILE__, __LINE__);
    // Leaves no unsaved work for the next studio to offer.
    document().history().setClean();
}

bool Studio::isOurs(const QWidget* widget) const
{
    while (widget && widget != &m_window)
        widget = widget->parentWidget();
    return widget != nullptr;
}

void Studio::answerDialog()
{
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (!dialog || !isOurs(dialog) || qobject_cast<QProgressDialog*>(dialog))
        return;
    if (const auto* box = qobject_cast<QMessageBox*>(dialog))
        lastMessage = box->text();
    if (m_answers.empty() && !otherwise)
        qFatal("An unexpected dialog opened: %s %s", qPrintable(dialog->windowTitle()), qPrintable(lastMessage));
    const Answer answer = m_answers.empty() ? otherwise : m_answers.front();
    if (!m_answers.empty())
        m_answers.pop_front();
    settle();
    answer(*dialog);
}

void Studio::expectQuestion(const QString& button)
{
    expect([this, button](QDialog&) { clickButton(button); });
}

void Studio::expectPath(const QString& path)
{
    expect([this, path](QDialog&) { enter(path); });
}

void Studio::settle()
{
    // With no window manager, nothing else gives the focus back when a dialog has closed.
    QWidget* front = frontWindow();
    if (!QApplication::activePopupWidget() && QApplication::activeWindow() != front)
        front->activateWindow();
    for (int round = 0; round < 2; ++round)
        QCoreApplication::processEvents();
    if (!QApplication::activeModalWidget())
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

std::string Studio::json()
{
    return writeGameJson(game());
}

std::vector<Placement> Studio::placements(const std::string& type)
{
    std::vector<Placement> found;
    for (const Layer& layer : document().level().layers)
        for (const Placement& placement : layer.placements)
            if (type.empty() ? &layer == &document().layer() : placement.type == type)
                found.push_back(placement);
    std::ranges::sort(found, {}, [](const Placement& placement) { return std::pair(placement.y, placement.x); });
    return found;
}

Canvas& Studio::canvas()
{
    if (selection().workspace == Workspace::Tiles)
        return *required(find<Canvas>("Tileset canvas"), "a canvas");
    return *required(find<Canvas>(selection().workspace == Workspace::Drawing ? "Drawing canvas" : "Level canvas"),
                     "a canvas");
}

QWidget* Studio::field(const QString& name)
{
    QWidget* top = frontWindow();
    for (RowWidget* row : top->findChildren<RowWidget*>(name)) {
        if (row->isVisible()) {
            scrollTo(row);
            return row->findChild<FieldEditor*>()->focusProxy();
        }
    }
    failToFind(name);
}

QString Studio::labels(QWidget* within)
{
    QStringList texts;
    for (const QLabel* label : (within ? within : &m_window)->findChildren<QLabel*>())
        if (label->isVisible())
            texts.append(label->text());
    return texts.join('\n');
}

void Studio::moveMouse(QWidget* widget, QPointF place, Qt::KeyboardModifiers modifiers)
{
    QTest::mouseEvent(QTest::MouseMove, widget->window()->windowHandle(), Qt::NoButton, modifiers,
                      inWindow(widget, place));
}

void Studio::setButton(QWidget* widget, QPointF place, Qt::MouseButton button, bool isDown,
                       Qt::KeyboardModifiers modifiers)
{
    QTest::mouseEvent(isDown ? QTest::MousePress : QTest::MouseRelease, widget->window()->windowHandle(), button,
                      modifiers, inWindow(widget, place));
}

void Studio::drag(QWidget* widget, const QList<QPointF>& places, Qt::MouseButton button,
                  Qt::KeyboardModifiers modifiers)
{
    ++steps;
    settle();
    // The widget may go before the button is let go, so places are kept in its window.
    const QPointer<QWidget> top = widget->window();
    const QPointF corner = widget->mapTo(top, QPointF());
    moveMouse(top, corner + places.first(), modifiers);
    setButton(top, corner + places.first(), button, true, modifiers);
    for (const QPointF& place : places.mid(1))
        moveMouse(top, corner + place, modifiers);
    setButton(top ? top.data() : &m_window, corner + places.last(), button, false, modifiers);
    settle();
}

void Studio::click(QWidget* widget, std::optional<QPointF> place, Qt::MouseButton button,
                   Qt::KeyboardModifiers modifiers)
{
    // A form that has just changed must be laid out before it can scroll to the widget.
    settle();
    scrollTo(widget);
    drag(widget, {place.value_or(widget->rect().center())}, button, modifiers);
}

void Studio::doubleClick(QWidget* widget, QPointF place)
{
    ++steps;
    moveMouse(widget, place);
    QTest::mouseDClick(widget->window()->windowHandle(), Qt::LeftButton, {}, inWindow(widget, place));
    settle();
}

void Studio::clickAt(Vec2 point, Qt::MouseButton button, Qt::KeyboardModifiers modifiers)
{
    drag(&canvas(), {canvas().toPixel(point)}, button, modifiers);
}

void Studio::dragFrom(Vec2 from, Vec2 to, Qt::MouseButton button, Qt::KeyboardModifiers modifiers)
{
    drag(&canvas(), {canvas().toPixel(from), canvas().toPixel(to)}, button, modifiers);
}

QWidget* Studio::frontWindow()
{
    return QApplication::activeModalWidget() ? QApplication::activeModalWidget() : &m_window;
}

void Studio::press(QKeyCombination keys)
{
    ++steps;
    settle();
    QTest::keyClick(frontWindow()->windowHandle(), keys.key(), keys.keyboardModifiers());
    settle();
}

void Studio::type(const QString& text)
{
    for (const QChar letter : text)
        QTest::sendKeyEvent(QTest::Click, frontWindow()->windowHandle(),
                            letter.unicode() < 128 ? QTest::asciiToKey(letter.toLatin1()) : Qt::Key_unknown,
                            QString(letter), {});
}

void Studio::enter(const QString& text)
{
    const int before = steps;
    press(Qt::CTRL | Qt::Key_A);
    if (text.isEmpty())
        press(Qt::Key_Backspace);
    type(text);
    press(Qt::Key_Return);
    steps = before + 1;
}

void Studio::fill(const QString& name, const QString& text)
{
    click(field(name), QPointF(8, 8));
    --steps;
    enter(text);
}

void Studio::rename(const QString& name, const QString& wanted)
{
    click(required(field(name)->parentWidget()->parentWidget()->findChild<QLineEdit*>({}, Qt::FindDirectChildrenOnly),
                   name));
    --steps;
    enter(wanted);
}

void Studio::choose(const QString& name, const QString& choice)
{
    auto* box = required(qobject_cast<QComboBox*>(field(name)), name);
    click(box, QPointF(box->width() - 8, 8));
    const QModelIndex index = box->model()->index(box->findText(choice), 0);
    if (!index.isValid())
        failToFind(choice);
    box->view()->scrollTo(index);
    // A list ignores a click that comes as soon after it opened as this one, but not the keys.
    moveMouse(box->view()->viewport(), box->view()->visualRect(index).center());
    press(Qt::Key_Return);
}

void Studio::clickButton(const QString& text)
{
    QWidget* top = frontWindow();
    const auto buttons = top->findChildren<QAbstractButton*>();
    const auto found = std::ranges::find_if(buttons, [&](const QAbstractButton* button) {
        return button->isVisible() && button->text().remove('&').remove("…") == text;
    });
    click(required(found == buttons.end() ? nullptr : *found, text));
}

void Studio::clickItem(const QString& list, const QString& text, Qt::MouseButton button,
                       Qt::KeyboardModifiers modifiers)
{
    auto* view = required(find<QAbstractItemView>(list), list);
    for (const Qt::MatchFlag how : {Qt::MatchFixedString, Qt::MatchEndsWith}) {
        const QModelIndex index =
            view->model()
                ->match(view->model()->index(0, 0), Qt::DisplayRole, text, 1, how | Qt::MatchRecursive)
                .value(0);
        if (!index.isValid())
            continue;
        view->scrollTo(index);
        const QRect area = view->visualRect(index) & view->viewport()->rect();
        click(view->viewport(), QPointF(area.right() - 14, area.center().y()), button, modifiers);
        if (button == Qt::RightButton && !QApplication::activePopupWidget())
            failToFind("a context menu");
        return;
    }
    failToFind(text);
}

void Studio::clickMenu(const QString& text)
{
    auto* menu = required(qobject_cast<QMenu*>(QApplication::activePopupWidget()), "a menu");
    const QList<QAction*> actions = menu->actions();
    const auto found =
        std::ranges::find_if(actions, [&](const QAction* action) { return action->text().remove("…") == text; });
    const QPoint place = menu->actionGeometry(required(found == actions.end() ? nullptr : *found, text)).center();
    // A menu heeds the mouse only once it has moved a few times.
    for (int shift = 8; shift > 0; --shift)
        moveMouse(menu, place - QPoint(shift, 0));
    click(menu, place);
}

void Studio::command(const QString& name)
{
    press(Qt::CTRL | Qt::SHIFT | Qt::Key_P);
    enter(name);
}

void Studio::drop(const QStringList& paths)
{
    ++steps;
    QMimeData data;
    QList<QUrl> urls;
    for (const QString& path : paths)
        urls.append(QUrl::fromLocalFile(path));
    data.setUrls(urls);
    const QPoint place = m_window.rect().center();
    QDragEnterEvent entering(place, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent dropping(place, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(m_window.windowHandle(), &entering);
    QApplication::sendEvent(m_window.windowHandle(), &dropping);
    settle();
}

void Studio::screenshot(const QString& name, QWidget* front)
{
    if (qEnvironmentVariableIsEmpty("BRICKLOOP_SCREENSHOTS"))
        return;
    QTest::qWait(600);
    QPixmap picture = m_window.grab();
    if (front)
        QPainter(&picture).fillRect(picture.rect(), QColor(0, 0, 0, 90));
    for (QWidget* over : {front, QApplication::activePopupWidget()})
        if (over)
            QPainter(&picture).drawPixmap(m_window.mapFromGlobal(over->pos()), over->grab());
    picture.save(qEnvironmentVariable("BRICKLOOP_SCREENSHOTS") + '/' + name + ".png");
}

} // namespace brickloop
