#pragma once

#include "editor/document/Document.h"
#include "editor/widgets/Commands.h"

#include <QListWidget>

namespace brickloop {

/// A titled list of a game's items, with buttons and a context menu. The document stays the only truth: the list
/// reports what the user asks for, and is filled again when the document changes.
class ItemList : public QWidget {
    Q_OBJECT
public:
    /// The data of a drag out of a list is the item's name.
    static constexpr auto dragFormat = "application/x-brickloop-item";

protected:
    struct Entry {
        /// What renaming starts from.
        std::string name;
        /// Shown in place of the name, if given.
        QString label;
        /// A second line, if given.
        QString status;
        QPalette::ColorRole statusColor = QPalette::PlaceholderText;
    };

    ItemList(Document& document, const QString& title);

    /// Shows as a button too if it has an icon. Its shortcut works while the list has the focus.
    QAction* addItemCommand(const CommandText& text, const std::function<void()>& run, bool needsItem = true);
    void addRenameCommand();
    QMenu* contextMenu() const { return m_menu; }
    /// Thumbnails side by side, with their names beneath.
    void showAsTiles(QSize thumbnail);
    /// Lets rows be dragged to another place, which `move` is told.
    void allowReordering();
    /// True when the number of rows changed, so that the caller must set their icons again.
    bool setEntries(const std::vector<Entry>& entries);
    /// The game's types or drawings, with thumbnails.
    void setPicturedEntries(RefKind kind);
    void setSelectedRows(const std::vector<int>& rows);

    /// The user has selected these rows, which are in order and at least one.
    virtual void pick(const std::vector<int>& rows) = 0;
    virtual void rename(int row, const std::string& name) = 0;
    virtual void move(int /*from*/, int /*to*/) {}
    /// Renames through the game, or says why not.
    void renameEverywhere(RefKind kind, const std::string& from, const std::string& to);
    bool eventFilter(QObject* watched, QEvent* event) override;

    Document& m_document;
    QListWidget* m_list;

private:
    class View;
    class Delegate;

    void reportSelection();
    void hideUnmatched();

    QLineEdit* m_search;
    QToolBar* m_bar;
    QMenu* m_menu;
    QList<QAction*> m_itemCommands;
    /// The art that the thumbnails show.
    Game m_art;
    bool m_isFilling = false;
};

} // namespace brickloop
