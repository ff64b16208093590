#include "editor/app/ProblemsPanel.h"

#include "editor/widgets/Commands.h"
#include "editor/widgets/Icons.h"
#include "editor/widgets/ItemDialogs.h"
#include "gamecore/paint/QtTypes.h"

#include <QHeaderView>
#include <QPushButton>
#include <QStyledItemDelegate>

namespace brickloop {

namespace {

/// A tree wraps its text, but gives a row the height of one line.
class WrappingDelegate : public QStyledItemDelegate {
public:
    explicit WrappingDelegate(QTreeView* tree) : QStyledItemDelegate(tree), m_tree(tree) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyleOptionViewItem inColumn = option;
        inColumn.rect = {0, 0, m_tree->columnWidth(index.column()), 1};
        return QStyledItemDelegate::sizeHint(inColumn, index);
    }

private:
    const QTreeView* m_tree;
};

} // namespace

ProblemsPanel::ProblemsPanel(Document& document, const GameChecker& checker, const LevelTester& tester)
    : m_document(document), m_checker(checker), m_tester(tester)
{
    setAccessibleName(tr("Problems"));
    setColumnCount(3);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setFrameShape(NoFrame);
    setWordWrap(true);
    setItemDelegateForColumn(0, new WrappingDelegate(this));
    connect(header(), &QHeaderView::sectionResized, this, [this] { scheduleDelayedItemsLayout(); });
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_refreshDelay.setSingleShot(true);
    m_refreshDelay.setInterval(300);
    connect(&m_refreshDelay, &QTimer::timeout, this, &ProblemsPanel::refresh);
    connect(&document, &Document::changed, &m_refreshDelay, qOverload<>(&QTimer::start));
    const auto refreshUnlessDue = [this] {
        if (!m_refreshDelay.isActive())
            refresh();
    };
    connect(&checker, &GameChecker::checked, this, refreshUnlessDue);
    // Queued, so that an edit has started the delay before this runs.
    connect(&tester, &LevelTester::changed, this, refreshUnlessDue, Qt::QueuedConnection);
    const auto go = [this](QTreeWidgetItem* item) {
        // The list may be a moment behind the game.
        const Diagnostic problem = m_shown.at(indexOfTopLevelItem(item));
        if (std::ranges::count(problems(), problem) > 0)
            m_document.reveal(problem.location);
    };
    connect(this, &QTreeWidget::itemClicked, this, go);
    connect(this, &QTreeWidget::itemActivated, this, go);
}

Diagnostics ProblemsPanel::problems() const
{
    Diagnostics all = m_checker.problems();
    for (const PlayFault& fault : m_tester.faults())
        all.push_back(fault.diagnostic);
    return all;
}

void ProblemsPanel::addButton(QTreeWidgetItem* item, const QString& text, const std::function<void()>& run)
{
    auto* button = new QPushButton(text);
    setItemWidget(item, 2, button);
    connect(button, &QPushButton::clicked, this, run, Qt::QueuedConnection);
}

void ProblemsPanel::watchFault(const Diagnostic& problem)
{
    const std::vector<PlayFault> faults = m_tester.faults();
    if (const auto found = std::ranges::find(faults, problem, &PlayFault::diagnostic); found != faults.end())
        Q_EMIT replayAsked(found->replay);
}

void ProblemsPanel::refresh()
{
    if (std::exchange(m_shown, problems()) == m_shown)
        return;
    clear();
    const std::vector<PlayFault> faults = m_tester.faults();
    for (const Diagnostic& problem : m_shown) {
        const Location& place = problem.location;
        auto* item = new QTreeWidgetItem(this, {toQt(problem.message), toQt(place.describe())});
        item->setIcon(0, symbol("problem"));
        item->setToolTip(0, literalTip(item->text(0)));
        item->setForeground(1, palette().placeholderText());
        if (std::ranges::count(faults, problem, &PlayFault::diagnostic) > 0)
            addButton(item, tr("Watch It Fail"), [this, problem] { watchFault(problem); });
        else if (place.field == "file")
            addButton(item, tr("Locate…"), [this, place] { locateAsset(this, m_document, place.owner, place.name); });
    }
    Q_EMIT countChanged(static_cast<int>(m_shown.size()));
}

} // namespace brickloop
