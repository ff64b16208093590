#include "editor/playtest/WatchPanel.h"

#include "editor/widgets/Commands.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/playback/Narration.h"
#include "gamecore/sim/SpriteValues.h"

#include <QEvent>
#include <QHeaderView>

namespace brickloop {

WatchPanel::WatchPanel(PlayTest& test) : m_test(test)
{
    setAccessibleName(tr("Values"));
    setColumnCount(3);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setFrameShape(NoFrame);
    setUniformRowHeights(true);
    // Rows change their meaning as time moves, so a selection would mark the wrong one.
    setSelectionMode(NoSelection);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::Stretch);
    setColumnWidth(2, fontMetrics().horizontalAdvance(tr("Why?")) + 14);
    m_sinceFilled.start();
    connect(&test, &PlayTest::moved, this, [this] {
        if (m_test.mode() == PlayTest::Mode::Paused || m_sinceFilled.hasExpired(150))
            fill();
    });
    const auto ask = [this](QTreeWidgetItem* item) {
        if (const std::function<void()> explain = m_lines.at(indexOfTopLevelItem(item)).explain)
            explain();
    };
    connect(this, &QTreeWidget::itemActivated, this, [ask](QTreeWidgetItem* item) {
        if (QGuiApplication::mouseButtons() == Qt::NoButton)
            ask(item);
    });
    connect(this, &QTreeWidget::itemClicked, this, [ask](QTreeWidgetItem* item, int column) {
        if (column == 2)
            ask(item);
    });
}

void WatchPanel::addValue(std::vector<Line>& lines, const std::string& name, const Datum& value, ValueType type,
                          SpriteId sprite) const
{
    constexpr std::size_t mostItems = 20;
    const TimeMachine& machine = *m_test.machine();
    const std::span<const Datum> items = value.items();
    lines.push_back({toQt(name),
                     !isList(type)       ? toQt(describeDatum(machine, value, type))
                     : items.size() == 1 ? tr("1 item")
                                         : tr("%1 items").arg(items.size()),
                     [test = &m_test, name, sprite] { test->explainValue(name, sprite); }});
    const auto addItem = [&](const QString& text) { lines.push_back({.name = "    " + text, .isItem = true}); };
    for (std::size_t index = 0; index < std::min(items.size(), mostItems); ++index)
        addItem(QString("[%1]  ").arg(index) + toQt(describeDatum(machine, items[index], itemType(type))));
    if (items.size() > mostItems)
        addItem(tr("and %1 more").arg(items.size() - mostItems));
}

void WatchPanel::addSprite(std::vector<Line>& lines, int index) const
{
    const Context context{m_test.machine()->program(), m_test.machine()->world()};
    const Program& program = context.program;
    const Sprite& sprite = context.world.sprites[index];
    const auto add = [&](const std::string& name, int value) {
        addValue(lines, name, readSpriteValue(context, index, value), spriteValueType(program, value), sprite.id);
    };
    lines.push_back({toQt(program.game.types[sprite.type]->name)});
    // A variable of the same name hides a property.
    for (const char* name : {"x", "y", "speed", "direction", "rotation"})
        if (const int meant = resolveProperty(program, sprite, spriteValueNumber(program, name)); meant >= 0)
            add(name, meant);
    for (int variable = 0; variable < std::ssize(program.spriteVariables); ++variable)
        if (program.types[sprite.type].slotOf[variable] >= 0 ||
            context.world.undeclared.contains({sprite.id, variable}))
            add(program.spriteVariables[variable].name, property::count + variable);
}

std::vector<WatchPanel::Line> WatchPanel::currentLines() const
{
    constexpr std::size_t mostDestroyed = 30;
    const TimeMachine& machine = *m_test.machine();
    const Program& program = machine.program();
    const World& world = machine.world();
    std::vector<Line> lines;
    const auto addDestroyed = [&](SpriteId sprite) {
        const Life& life = machine.life(sprite);
        lines.push_back({toQt(program.game.types[life.lastType]->name), tr("tick %1").arg(life.gone),
                         [test = &m_test, sprite] { test->explainDestruction(sprite); }});
    };
    const SpriteId followed = machine.followed();
    if (const int index = world.indexOf(followed); index >= 0) {
        addSprite(lines, index);
    } else if (followed != 0 && machine.life(followed).gone <= machine.tick()) {
        lines.push_back({tr("This one has gone")});
        addDestroyed(followed);
    }
    lines.push_back({tr("Game")});
    for (std::size_t index = 0; index < program.gameVariables.size(); ++index)
        addValue(lines, program.gameVariables[index].name, world.variables[index], program.gameVariables[index].type,
                 0);
    const std::vector<SpriteId> destroyed = machine.vanished();
    if (!destroyed.empty())
        lines.push_back({tr("Gone")});
    std::for_each_n(destroyed.begin(), std::min(destroyed.size(), mostDestroyed), addDestroyed);
    return lines;
}

void WatchPanel::fill()
{
    m_sinceFilled.start();
    if (!m_test.machine()->isReady())
        return;
    m_lines = currentLines();
    while (topLevelItemCount() > std::ssize(m_lines))
        delete topLevelItem(topLevelItemCount() - 1);
    for (int row = 0; row < std::ssize(m_lines); ++row) {
        QTreeWidgetItem* item = row < topLevelItemCount() ? topLevelItem(row) : new QTreeWidgetItem(this);
        QFont style = font();
        style.setBold(!m_lines[row].explain && !m_lines[row].isItem);
        item->setFirstColumnSpanned(!m_lines[row].explain);
        item->setFont(0, style);
        item->setText(0, m_lines[row].name);
        item->setText(1, m_lines[row].value);
        item->setToolTip(0, literalTip(m_lines[row].name.trimmed()));
        item->setToolTip(1, m_lines[row].explain ? literalTip(m_lines[row].value) : QString());
        item->setText(2, m_lines[row].explain ? tr("Why?") : QString());
        item->setForeground(2, palette().link());
    }
}

void WatchPanel::changeEvent(QEvent* event)
{
    QTreeWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && m_test.machine())
        fill();
}

} // namespace brickloop
