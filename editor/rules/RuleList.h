#pragma once

#include "editor/rules/RuleLines.h"

#include <QListWidget>

namespace brickloop {

/// Shows rule lines as wrapped sentences with thumbnails.
class RuleList : public QListWidget {
    Q_OBJECT
public:
    RuleList();

    void setLines(std::vector<RuleLine> lines);
    const std::vector<RuleLine>& lines() const { return m_lines; }

Q_SIGNALS:
    /// By a click or Enter. The field is that of the value that was clicked, or empty.
    void lineActivated(int row, const std::string& field);

protected:
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Delegate;

    std::vector<RuleLine> m_lines;
};

} // namespace brickloop
