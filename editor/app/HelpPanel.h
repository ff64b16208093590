#pragma once

#include <QWidget>

class QTextBrowser;

namespace brickloop {

/// The manual, which is built into the studio.
class HelpPanel : public QWidget {
    Q_OBJECT
public:
    HelpPanel();

    /// A file of docs/, such as "levels.md" or "studio.md#sounds". Where a heading lies depends on the width, so show
    /// the panel first.
    void showPage(const QString& name);
    /// Shows the button that leads back to a tutorial.
    void showReturnButton(bool isShown);

Q_SIGNALS:
    void returnAsked();

private:
    QTextBrowser* m_browser;
    QWidget* m_returnButton;
};

} // namespace brickloop
