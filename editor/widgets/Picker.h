#pragma once

#include <QFrame>
#include <QIcon>

class QLineEdit;
class QListWidget;

namespace brickloop {

/// A pop-up list that typing searches. It deletes itself when it closes.
class Picker : public QFrame {
    Q_OBJECT
public:
    struct Entry {
        QString title;
        QString detail;
        QIcon icon;
        std::function<void()> choose;
        /// Other words that find it, the most telling first.
        QString keywords;
    };

    /// Makes one more entry, the last, of whatever is typed.
    using FromTyped = std::function<Entry(const QString&)>;

    /// Near the top of the parent's window.
    static void offer(QWidget* parent, const QString& prompt, std::vector<Entry> entries,
                      const FromTyped& fromTyped = {});

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Picker(QWidget* parent, const QString& prompt, std::vector<Entry> entries, FromTyped fromTyped);
    void filter();
    void chooseCurrent();

    std::vector<Entry> m_entries;
    FromTyped m_fromTyped;
    /// By row.
    std::vector<Entry> m_matches;
    QLineEdit* m_search;
    QListWidget* m_list;
};

} // namespace brickloop
