#include "tests/studio/RulePage.h"

#include "editor/fields/RowWidget.h"
#include "editor/rules/ValueEditor.h"

namespace brickloop {

RulePage::RulePage(Studio& studio) : m_studio(studio)
{
    studio.press(Qt::CTRL | Qt::Key_3);
}

QString RulePage::text() const
{
    QStringList all;
    for (const RuleLine& each : list().lines())
        if (each.kind == RuleLine::Kind::Block || each.kind == RuleLine::Kind::Otherwise)
            all.append(QString(qsizetype{2} * each.depth, ' ') + each.text());
    return all.join('\n');
}

QString RulePage::allText() const
{
    QStringList all;
    for (const RuleLine& each : list().lines())
        all.append(each.text());
    return all.join('\n');
}

QString RulePage::fieldInPlace() const
{
    if (const auto* editor = m_studio.find<ValueEditor>())
        for (const RowWidget* row : editor->rows())
            if (row->isAncestorOf(QApplication::focusWidget()))
                return row->objectName();
    return {};
}

int RulePage::rowOf(const QString& text) const
{
    const auto found = std::ranges::find(list().lines(), text, &RuleLine::text);
    if (found == list().lines().end())
        qFatal("No line reads “%s” among:\n%s", qPrintable(text), qPrintable(allText()));
    return static_cast<int>(found - list().lines().begin());
}

void RulePage::add(Qt::Key key, const QString& search) const
{
    m_studio.press(key);
    m_studio.enter(search);
}

void RulePage::clickIn(int row, const QRect& box) const
{
    list().scrollToItem(list().item(row));
    m_studio.click(list().viewport(), list().inViewport(row, box).center());
}

void RulePage::clickValue(const QString& text, const std::string& field) const
{
    clickIn(rowOf(text), list().layoutOf(rowOf(text)).valueBox(field));
}

void RulePage::clickFold(const QString& text) const
{
    clickIn(rowOf(text), list().layoutOf(rowOf(text)).foldButton());
}

void RulePage::clickGutter(const QString& text) const
{
    clickIn(rowOf(text), list().layoutOf(rowOf(text)).gutter());
}

void RulePage::drag(const QString& text, const QString& before, int rowsBelow) const
{
    const auto topOf = [&](int row) {
        return QPointF(list().inViewport(row, list().layoutOf(row).sentence()).topLeft() + QPoint(8, 5));
    };
    const QPointF start = topOf(rowOf(text));
    m_studio.drag(list().viewport(), {start, start + QPointF(30, 0), topOf(rowOf(before) + rowsBelow)});
}

Game gameWithWallRules(const std::vector<Rule>& rules)
{
    Game game = templateGame("blank");
    game.types[0].edit().rules = rules;
    return game;
}

} // namespace brickloop
