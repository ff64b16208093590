#pragma once

#include "editor/rules/RuleList.h"
#include "tests/studio/Studio.h"

namespace brickloop {

/// Works the rule editor of a studio, which it opens. A line is named by its text, and the first such counts.
class RulePage {
public:
    explicit RulePage(Studio& studio);

    RuleList& list() const { return *m_studio.find<RuleList>(); }
    /// Without the title, the headings and the lines that add. Each level is indented by two spaces.
    QString text() const;
    /// Every line as it reads.
    QString allText() const;
    const RuleLine& line(const QString& text) const { return list().lines()[rowOf(text)]; }
    /// The field whose value is being edited in its sentence, or nothing.
    QString fieldInPlace() const;

    /// Presses R, A or B, and takes the best match.
    void add(Qt::Key key, const QString& search) const;
    void select(const QString& text) const { m_studio.clickItem("Rules", text); }
    void clickValue(const QString& text, const std::string& field) const;
    void clickFold(const QString& text) const;
    void clickGutter(const QString& text) const;
    /// To the top of another line, or of the one so many rows below that.
    void drag(const QString& text, const QString& before, int rowsBelow = 0) const;

private:
    int rowOf(const QString& text) const;
    void clickIn(int row, const QRect& box) const;

    Studio& m_studio;
};

/// The blank game, with these rules on its Wall.
Game gameWithWallRules(const std::vector<Rule>& rules);

} // namespace brickloop
