#pragma once

#include <QWidget>

class QTextBrowser;

namespace brickloop {

/// The manual, which is built into the studio.
class HelpWindow : public QWidget {
    Q_OBJECT
public:
    explicit HelpWindow(QWidget* parent);

    /// A file of docs/, such as "levels.md" or "studio.md#sounds".
    void showPage(const QString& name);

private:
    QTextBrowser* m_browser;
};

} // namespace brickloop
