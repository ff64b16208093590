#include "editor/rules/Printing.h"

#include "editor/document/Translate.h"
#include "editor/rules/RuleLines.h"
#include "editor/widgets/Dialogs.h"
#include "gamecore/paint/Fonts.h"
#include "gamecore/paint/QtTypes.h"

#include <QPrintDialog>
#include <QPrinter>
#include <QTextCursor>
#include <QTextDocument>

namespace brickloop {

namespace {

/// Sets rule lines as paragraphs, in black whatever the theme.
class RuleTypesetter {
public:
    RuleTypesetter(QTextDocument& text, const QString& title, int dotsPerInch)
        : m_cursor(&text), m_dotsPerPixel(dotsPerInch / 96.0)
    {
        m_cursor.insertText(title, textFormat(20, true));
    }

    void add(const RuleLine& line)
    {
        const bool isTitle = line.kind == RuleLine::Kind::Title;
        const bool isRule = line.kind == RuleLine::Kind::Block && line.depth == 0 && line.location.rule >= 0;
        int above = isTitle ? 20 : isRule || line.kind == RuleLine::Kind::Heading ? 8 : 1;
        if (!line.note.isEmpty()) {
            beginParagraph(line.depth, std::exchange(above, 1));
            write(line.note, noteFormat());
        }
        beginParagraph(line.depth, above);
        for (const Word& word : line.words)
            write(word.text, wordFormat(line, word));
        // A custom block's help. The status of a rule belongs to a play-test.
        if (isTitle && !line.status.isEmpty()) {
            beginParagraph(0, 1);
            write(line.status, noteFormat());
        }
    }

private:
    static constexpr double plainPoints = 10.5;

    static QTextCharFormat textFormat(double points, bool isBold)
    {
        QTextCharFormat format;
        format.setFontPointSize(points);
        format.setFontWeight(isBold ? QFont::Bold : QFont::Normal);
        format.setForeground(Qt::black);
        return format;
    }

    static QTextCharFormat noteFormat()
    {
        QTextCharFormat format = textFormat(plainPoints, false);
        format.setForeground(QColor(90, 90, 90));
        return format;
    }

    static QTextCharFormat wordFormat(const RuleLine& line, const Word& word)
    {
        QTextCharFormat format =
            textFormat(line.kind == RuleLine::Kind::Title ? 14 : plainPoints, word.style == Word::Style::Keyword);
        if (line.kind == RuleLine::Kind::Heading)
            format.setForeground(noteFormat().foreground());
        if (!word.field.empty())
            format.setBackground(QColor(232, 236, 244));
        return format;
    }

    void beginParagraph(int depth, int above)
    {
        // The deepest levels take less room, so that their sentences keep some.
        constexpr int roomyLevels = 8;
        // More than a level's, so that the rest of a long line does not look like an action inside it.
        constexpr int hanging = 36;
        QTextBlockFormat format;
        // Qt scales a paragraph's top margin to the printer, but not these two.
        format.setLeftMargin(m_dotsPerPixel *
                             (hanging + 20 * std::min(depth, roomyLevels) + 6 * std::max(0, depth - roomyLevels)));
        format.setTextIndent(-m_dotsPerPixel * hanging);
        format.setTopMargin(above);
        m_cursor.insertBlock(format);
    }

    void write(QString text, const QTextCharFormat& format)
    {
        m_cursor.insertText(text.replace('\n', QChar::LineSeparator), format);
    }

    QTextCursor m_cursor;
    double m_dotsPerPixel;
};

} // namespace

void printRules(const Document& document, const std::optional<Location>& page, QPagedPaintDevice& printer)
{
    QTextDocument text;
    // In points, since a printer's pixels are tiny.
    QFont font = bundledFont(13);
    font.setPointSize(10);
    // The font's other forms of signs such as + and < could not be searched for or copied in a PDF.
    font.setStyleStrategy(QFont::PreferNoShaping);
    text.setDefaultFont(font);
    RuleTypesetter typesetter(text, toQt(document.game().title), printer.logicalDpiX());
    for (const Location& owner : page ? std::vector{*page} : ownersIn(document.game())) {
        const std::vector<RuleLine> lines =
            ruleLines(document, owner, {.hasRelated = page.has_value(), .isForEditing = false});
        // A title alone tells something only where it names a base or parameters.
        const bool isDerived = owner.owner == RefKind::Type && !document.game().types[owner.index]->base.empty();
        if (page || lines.size() > 1 || isDerived || isCustom(owner))
            for (const RuleLine& line : lines)
                typesetter.add(line);
    }
    text.print(&printer);
}

void askToPrintRules(QWidget* parent, const Document& document)
{
    commitTyping();
    std::optional<Location> page;
    if (const Selection& selection = document.selection(); selection.workspace == Workspace::Rules) {
        const int answer =
            ask(parent, tr("Print only this page, or all the game's rules?"),
                ownerTitle(document.game(), selection.rulePage), {tr("This Page"), tr("All Rules"), tr("Cancel")});
        if (answer == 2)
            return;
        if (answer == 0)
            page = selection.rulePage;
    }
    QPrinter printer(QPrinter::HighResolution);
    printer.setDocName(toQt(document.game().title).replace('/', ' '));
    QPrintDialog dialog(&printer, parent);
    if (dialog.exec() != QDialog::Accepted)
        return;
    printRules(document, page, printer);
    if (printer.printerState() == QPrinter::Error)
        showError(parent, tr("The rules could not be printed."), fromQt(printer.outputFileName()));
}

} // namespace brickloop
