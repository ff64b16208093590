#include "editor/assets/SoundList.h"

#include "editor/document/ListEdits.h"
#include "editor/widgets/Icons.h"
#include "editor/widgets/ItemDialogs.h"

namespace brickloop {

SoundList::SoundList(Document& document) : ItemList(document, tr("Sounds"))
{
    m_list->setIconSize({20, 24});
    addItemCommand(
        {tr("Add Sound"), "add"},
        [this] {
            m_document.edit(tr("Add sound"), [](Game& game, Selection& selection) {
                selection.pickSound(unusedNameIn(game.sounds, "Sound"));
                game.sounds.push_back({.name = selection.sound, .recipe = recipePresets().front().recipe});
            });
            Q_EMIT m_document.revealed({.field = "name"});
        },
        false);
    addItemCommand({tr("Duplicate Sound"), "duplicate", Qt::CTRL | Qt::Key_D}, [this] {
        m_document.edit(tr("Duplicate sound"), [](Game& game, Selection& selection) {
            const int index = indexByName(game.sounds, selection.sound);
            Sound copy = game.sounds[index];
            selection.sound = copy.name = unusedNameIn(game.sounds, copy.name);
            insertAfter(game.sounds, index, copy);
        });
    });
    addRenameCommand();
    addItemCommand({tr("Delete Sound"), "remove", QKeySequence::Delete},
                   [this] { askToDelete(this, m_document, RefKind::Sound, {m_document.selection().sound}); });
    connect(&document, &Document::changed, this, &SoundList::fill);
}

void SoundList::fill()
{
    std::vector<Entry> entries;
    for (const Sound& sound : m_document.game().sounds)
        entries.push_back({sound.name});
    if (setEntries(entries))
        for (int row = 0; row < m_list->count(); ++row)
            m_list->item(row)->setIcon(symbol("sound"));
    setSelectedRows({indexByName(m_document.game().sounds, m_document.selection().sound)});
}

void SoundList::pick(const std::vector<int>& rows)
{
    m_document.select([&](Selection& selection) { selection.pickSound(m_document.game().sounds[rows.front()].name); });
}

void SoundList::rename(int row, const std::string& name)
{
    renameEverywhere(RefKind::Sound, std::string(m_document.game().sounds[row].name), name);
}

} // namespace brickloop
