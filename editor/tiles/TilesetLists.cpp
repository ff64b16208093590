#include "editor/tiles/TilesetLists.h"

#include "editor/document/ListEdits.h"
#include "editor/document/TilesetEdits.h"
#include "editor/document/TilesetTerrains.h"
#include "editor/tiles/TileMarkings.h"
#include "editor/tiles/TilesetArt.h"
#include "editor/widgets/Dialogs.h"
#include "editor/widgets/HintLabel.h"
#include "editor/widgets/Icons.h"
#include "editor/widgets/ItemDialogs.h"
#include "editor/widgets/ItemList.h"
#include "gamecore/paint/QtTypes.h"

#include <QLayout>
#include <QSplitter>

namespace brickloop {

namespace {

/// A list that is filled only while it shows.
class TilesPanelList : public ItemList {
protected:
    TilesPanelList(Document& document, const QString& title) : ItemList(document, title)
    {
        m_list->setIconSize({20, 24});
        connect(m_list, &QListWidget::itemDoubleClicked, m_list, &QListWidget::editItem);
        connect(&document, &Document::changed, this, [this] {
            if (isVisible())
                fill();
        });
    }

    virtual void fill() = 0;
    void showEvent(QShowEvent*) override { fill(); }
    const Shared<Tileset>& tileset() const { return tilesetOf(m_document.game(), m_document.selection()); }
};

class GameTilesetList : public TilesPanelList {
public:
    explicit GameTilesetList(Document& document) : TilesPanelList(document, tr("Tilesets"))
    {
        addItemCommand({tr("Duplicate Tileset"), "duplicate", Qt::CTRL | Qt::Key_D},
                       [this] { m_document.edit(tr("Duplicate tileset"), duplicateTileset); });
        addRenameCommand();
        addItemCommand({tr("Delete Tileset"), "remove", QKeySequence::Delete},
                       [this] { askToDelete(this, m_document, RefKind::Tileset, {tileset()->name}); });
    }

private:
    void fill() override
    {
        std::vector<Entry> entries;
        for (const Shared<Tileset>& each : m_document.game().tilesets)
            entries.push_back({each->name});
        if (setEntries(entries))
            for (int row = 0; row < m_list->count(); ++row)
                m_list->item(row)->setIcon(symbol("tiles"));
        setSelectedRows({indexByName(m_document.game().tilesets, tileset()->name)});
    }
    void pick(const std::vector<int>& rows) override
    {
        m_document.select(
            [&](Selection& selection) { selection.pickTileset(m_document.game().tilesets[rows.front()]->name); });
    }
    void rename(int row, const std::string& name) override
    {
        renameEverywhere(RefKind::Tileset, std::string(m_document.game().tilesets[row]->name), name);
    }
};

class TilesetTerrainList : public TilesPanelList {
public:
    explicit TilesetTerrainList(Document& document) : TilesPanelList(document, tr("Terrains"))
    {
        addItemCommand(
            {tr("Add Terrain"), "add"},
            [this] {
                if (m_document.attempt(tr("Add terrain"), addEmptyTerrain))
                    Q_EMIT m_document.revealed({.field = "name"});
            },
            false);
        addRenameCommand();
        m_delete = addItemCommand({tr("Delete Terrain"), "remove", QKeySequence::Delete}, [this] { askToRemove(); });
    }

private:
    void askToRemove()
    {
        const Game& game = m_document.game();
        const std::string name = tileset()->terrains.at(m_document.selection().terrain).name;
        const auto hasIt = [&](const Shared<Tileset>& each) { return indexByName(each->terrains, name) >= 0; };
        if (std::ranges::count_if(game.tilesets, hasIt) > 1 || confirmDeleting(this, game, RefKind::Terrain, {name}))
            m_document.edit(tr("Delete terrain"), removeSelectedTerrain);
    }
    void fill() override
    {
        std::vector<Entry> entries;
        for (const Terrain& terrain : tileset()->terrains)
            entries.push_back({terrain.name});
        if (setEntries(entries)) {
            for (int row = 0; row < m_list->count(); ++row) {
                QPixmap swatch(14, 14);
                swatch.fill(joinsColor(row));
                QIcon icon(swatch);
                icon.addPixmap(swatch, QIcon::Selected);
                m_list->item(row)->setIcon(icon);
            }
        }
        setSelectedRows({m_document.selection().terrain});
        m_delete->setEnabled(m_document.selection().terrain >= 0);
    }
    void pick(const std::vector<int>& rows) override
    {
        m_document.select([&](Selection& selection) { selection.pickTerrain(rows.front()); });
    }
    void rename(int row, const std::string& name) override
    {
        pick({row});
        if (const Result<> valid = checkTerrainName(m_document.game(), m_document.selection(), name); !valid)
            showError(this, tr("It keeps its name."), valid.error());
        else
            m_document.edit(tr("Rename terrain"),
                            [&](Game& game, Selection& selection) { renameSelectedTerrain(game, selection, name); });
    }

    QAction* m_delete = nullptr;
};

/// Renaming a row changes how long its frame shows.
class AnimationFrameList : public TilesPanelList {
public:
    explicit AnimationFrameList(Document& document)
        : TilesPanelList(document, tr("Frames")), m_hint(new HintLabel(1, 5, {6, 4, 6, 4}))
    {
        m_list->setIconSize(thumbnail);
        layout()->addWidget(m_hint);
        addItemCommand({tr("Change the Time"), {}, Qt::Key_F2}, [this] { m_list->editItem(m_list->currentItem()); });
        addItemCommand({tr("Duplicate Frame"), "duplicate", Qt::CTRL | Qt::Key_D}, [this] {
            change(tr("Duplicate frame"), m_list->currentRow(), [](Frames& frames, int row) {
                return frames.size() < limits::tileFrames ? insertAfter(frames, row, frames[row]) : row;
            });
        });
        allowReordering();
        addItemCommand({tr("Delete Frame"), "remove", QKeySequence::Delete}, [this] {
            change(tr("Delete frame"), m_list->currentRow(), [](Frames& frames, int row) {
                eraseAt(frames, row);
                return std::min(row, static_cast<int>(frames.size()) - 1);
            });
        });
    }

private:
    using Frames = std::vector<TileFrame>;
    static constexpr QSize thumbnail{28, 28};

    /// `edit` returns the row to select.
    void change(const QString& label, int row, const std::function<int(Frames&, int)>& edit)
    {
        if (row < 0 || row >= std::ssize(m_frames))
            return;
        m_document.edit(label, [&](Game& game, Selection& selection) {
            changeSelectedTiles(game, selection, [&](Tile& tile) { row = edit(tile.frames, row); });
        });
        setSelectedRows({row});
    }
    void fill() override
    {
        const std::vector<int>& tiles = m_document.selection().tiles;
        const Frames frames = tileset()->tile(tiles.size() == 1 ? tiles.front() : -1).frames;
        m_hint->setText(frames.empty() ? tr("To animate a tile, select its frames and choose Make Animation.")
                                       : tr("Double-click a frame to change its time."));
        const bool hasNewArt = !frames.empty() && m_art.follow(m_document.game(), tileset());
        if (std::exchange(m_frames, frames) == frames && !hasNewArt && !frames.empty())
            return;
        std::vector<Entry> entries;
        for (const TileFrame& frame : frames) {
            const std::string seconds = formatNumber(frame.seconds, 3);
            entries.push_back({seconds, tr("Tile %1 for %2 s").arg(frame.tile).arg(toQt(seconds))});
        }
        setEntries(entries);
        for (int row = 0; row < m_list->count(); ++row) {
            const QImage picture = m_art.pictureOf(frames[row].tile);
            m_list->item(row)->setIcon(
                picture.isNull() ? QPixmap() : QPixmap::fromImage(picture.scaled(thumbnail, Qt::KeepAspectRatio)));
        }
    }
    void pick(const std::vector<int>&) override {}
    void rename(int row, const std::string& name) override
    {
        const Field& field = *findField<TileFrame>("seconds");
        const std::optional<double> seconds = parseNumber(fromQt(toQt(name).remove('s').replace(',', '.').trimmed()));
        if (const Result<> valid = seconds ? field.check(*seconds) : failure("Type seconds, such as 0.25."); !valid)
            showError(this, tr("It keeps its time."), valid.error());
        else
            change(tr("Change frame's time"), row, [&](Frames& frames, int at) {
                frames[at].seconds = *seconds;
                return at;
            });
    }
    void move(int from, int to) override
    {
        change(tr("Move frame"), from, [to](Frames& frames, int row) { return moveItem(frames, row, to); });
    }

    QLabel* m_hint;
    TilesetArt m_art;
    Frames m_frames;
};

} // namespace

QWidget* makeTilesetLists(Document& document)
{
    auto* lists = new QSplitter(Qt::Vertical);
    lists->addWidget(new GameTilesetList(document));
    lists->addWidget(new TilesetTerrainList(document));
    return lists;
}

QWidget* makeTileFrameList(Document& document)
{
    return new AnimationFrameList(document);
}

} // namespace brickloop
