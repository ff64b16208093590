#pragma once

#include "editor/rules/RuleLines.h"

#include <QFont>
#include <QPalette>
#include <QRect>

class QPainter;

namespace brickloop {

/// Where the parts of a rule line go within its row, and how they are painted.
class LineLayout {
public:
    /// The line must outlive the layout.
    LineLayout(const RuleLine& line, const QFont& font, int width);

    int height() const { return m_card.bottom() + 1; }
    /// From the first word to the right edge.
    QRect sentence() const;
    /// Empty unless the line can be folded.
    QRect foldButton() const;
    /// Where a breakpoint shows. Empty unless the line starts a rule.
    QRect gutter() const;
    /// A field's value, or its first line if it wraps. Empty if the sentence does not show the field.
    QRect valueBox(const std::string& field) const;
    /// The field of the value or the problem at that point, or empty.
    std::string fieldAt(QPoint point) const;

    void hideProblem() { m_problem = {}; }
    void paint(QPainter& painter, const QPalette& palette, bool isSelected) const;

private:
    /// A piece of a word that fits on one line.
    struct Run {
        std::size_t word;
        QString text;
        QRect box;
        bool hasIcon;
    };

    QFont fontOf(const Word& word) const;
    QFont smallFont() const;
    int indentation(int depth) const;
    /// Returns where the next word would start.
    QPoint placeWords(QPoint cursor);
    void paintCard(QPainter& painter, const QPalette& palette, bool isSelected) const;
    void paintMarks(QPainter& painter, const QPalette& palette) const;
    void paintRun(QPainter& painter, const QPalette& palette, const Run& run) const;

    const RuleLine& m_line;
    QFont m_font;
    int m_width;
    QPoint m_start;
    std::vector<Run> m_runs;
    QRect m_card;
    QRect m_problem;
    QRect m_status;
};

} // namespace brickloop
