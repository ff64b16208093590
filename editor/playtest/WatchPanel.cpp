#include "editor/playtest/WatchPanel.h"

#include "gamecore/paint/QtTypes.h"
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
    setColumnWidth(1, 70);
    setColumnWidth(2, 48);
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

std::vector<WatchPanel::Line> WatchPanel::currentLines() const
{
    constexpr std::size_t mostLosses = 30;
    const TimeMachine& machine = *m_test.machine();
    const Program& program = machine.program();
    const World& world = machine.world();
    std::vector<Line> lines;
    const auto addValue = [&](const std::string& name, double value, SpriteId sprite) {
        lines.push_back({toQt(name), toQt(formatNumber(value)),
                         [test = &m_test, name, sprite] { test->explainValue(name, sprite); }});
    };
    const auto addLoss = [&](SpriteId sprite) {
        const Life& life = machine.life(sprite);
        lines.push_back({toQt(program.game.types[life.lastType]->name), tr("tick %1").arg(life.gone),
                         [test = &m_test, sprite] { test->explainLoss(sprite); }});
    };
    const SpriteId followed = machine.followed();
    if (const int index = world.indexOf(followed); index >= 0) {
        const SpriteType& type = *program.game.types[world.sprites[index].type];
        const Names properties = spritePropertyNames();
        lines.push_back({toQt(type.name)});
        for (const char* name : {"x", "y", "speed", "direction", "rotation"})
            addValue(name, readSpriteNumber({program, world}, index, indexOf(properties, name)), followed);
        for (const auto& [name, start] : type.variables)
            addValue(name,
                     readSpriteNumber({program, world}, index,
                                      static_cast<int>(properties.size()) + indexByName(program.spriteVariables, name)),
                     followed);
    } else if (followed != 0 && machine.life(followed).gone <= machine.tick()) {
        lines.push_back({tr("This one has gone")});
        addLoss(followed);
    }
    lines.push_back({tr("Game")});
    for (std::size_t index = 0; index < program.gameVariables.size(); ++index)
        addValue(program.gameVariables[index].name, world.variables[index].number(), 0);
    const std::vector<SpriteId> lost = machine.vanished();
    if (!lost.empty())
        lines.push_back({tr("Gone")});
    std::for_each_n(lost.begin(), std::min(lost.size(), mostLosses), addLoss);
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
        style.setBold(!m_lines[row].explain);
        item->setFont(0, style);
        item->setText(0, m_lines[row].name);
        item->setText(1, m_lines[row].value);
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
