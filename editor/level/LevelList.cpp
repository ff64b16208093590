#include "editor/level/LevelList.h"

#include "editor/document/LevelEdits.h"
#include "editor/document/ListEdits.h"
#include "editor/widgets/Icons.h"
#include "editor/widgets/ItemDialogs.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/references/References.h"

namespace brickloop {

LevelList::LevelList(Document& document, const LevelTester& tester, const QList<QAction*>& testCommands)
    : ItemList(document, tr("Levels")), m_tester(tester)
{
    m_list->setIconSize({48, 34});
    addCommand(contextMenu(), {tr("Play From This Level"), "play"}, [this] { Q_EMIT playAsked(); });
    contextMenu()->addActions(testCommands);
    contextMenu()->addSeparator();
    addItemCommand({tr("Add Level"), "add"}, [this] { m_document.edit(tr("Add level"), addLevel); }, false);
    addItemCommand({tr("Duplicate Level"), "duplicate", Qt::CTRL | Qt::Key_D},
                   [this] { m_document.edit(tr("Duplicate level"), duplicateLevel); });
    addRenameCommand();
    allowReordering();
    addItemCommand({tr("Delete Level"), "remove", QKeySequence::Delete}, [this] {
        if (confirmDeleting(this, m_document.game(), RefKind::Level, {m_document.level().name}))
            deleteWithScenery(this, m_document, tr("Delete level"), removeLevel);
    });
    m_refreshDelay.setSingleShot(true);
    m_refreshDelay.setInterval(500);
    connect(&m_refreshDelay, &QTimer::timeout, this, &LevelList::showThumbnails);
    connect(&document, &Document::changed, this, &LevelList::fill);
    connect(&tester, &LevelTester::changed, this, &LevelList::fill);
    connect(&document, &Document::wasReset, this, &LevelList::showThumbnails);
    connect(m_list, &QListWidget::itemDoubleClicked, m_list, &QListWidget::editItem);
}

void LevelList::fill()
{
    std::vector<Entry> entries;
    entries.reserve(m_document.game().levels.size());
    for (int level = 0; level < std::ssize(m_document.game().levels); ++level)
        entries.push_back(entryOf(level));
    if (setEntries(entries))
        showThumbnails();
    else
        m_refreshDelay.start();
    setSelectedRows({m_document.selection().level});
}

ItemList::Entry LevelList::entryOf(int level) const
{
    const std::string& name = m_document.game().levels[level]->name;
    Entry entry{name, QString("%1  %2").arg(level + 1).arg(toQt(name))};
    if (m_tester.isDue(level)) {
        entry.status = m_tester.activity()->level == level ? tr("Testing…") : tr("Waiting…");
    } else if (const auto report = m_tester.reportOn(level)) {
        const LevelTest& test = report->test;
        entry.status = verdictSign(test.verdict) + ' ' + verdictTitle(test.verdict) +
                       (test.reason.empty() ? QString() : ": " + toQt(test.reason));
        entry.statusColor = test.verdict == Verdict::Won ? QPalette::Link : QPalette::BrightText;
    }
    return entry;
}

void LevelList::showThumbnails()
{
    const Game& game = m_document.game();
    const Thumbnails thumbnails(game);
    const bool isSameArt = sharesArt(game, m_pictured) && game.levels.size() == m_pictured.levels.size();
    for (int row = 0; row < m_list->count(); ++row)
        if (!isSameArt || !game.levels[row].sharesWith(m_pictured.levels[row]))
            m_list->item(row)->setIcon(thumbnails.level(row));
    m_pictured = game;
}

void LevelList::pick(const std::vector<int>& rows)
{
    m_document.select([&](Selection& selection) {
        const std::string layerName = m_document.layer().name;
        const bool isOther = selection.level != rows.front();
        selection.pickLevel(rows.front());
        if (selection.workspace != Workspace::Rules)
            selection.workspace = Workspace::Level;
        const Level& level = levelOf(m_document.game(), selection);
        // Painting in another level must not change a shared layer unawares.
        if (const int namesake = indexByName(level.layers, layerName); isOther)
            selection.layer = namesake >= 0 && !level.layers[namesake].isShared ? namesake : layerToPaint(level);
    });
}

void LevelList::rename(int row, const std::string& name)
{
    m_document.edit(tr("Rename level"), [&](Game& game, Selection&) { renameLevel(game, row, name); });
}

void LevelList::move(int from, int to)
{
    m_document.edit(tr("Move level"), [&](Game& game, Selection& selection) { moveLevel(game, selection, from, to); });
    showThumbnails();
}

} // namespace brickloop
