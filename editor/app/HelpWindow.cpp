#include "editor/app/HelpWindow.h"

#include "editor/widgets/Commands.h"

#include <QImageReader>
#include <QLineEdit>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>
#include <QVBoxLayout>

namespace brickloop {

namespace {

constexpr int pageWidth = 860;

class ManualBrowser : public QTextBrowser {
public:
    ManualBrowser() { connect(this, &QTextBrowser::sourceChanged, this, &ManualBrowser::typeset); }

    QVariant loadResource(int type, const QUrl& name) override
    {
        QVariant content = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource)
            return content;
        // Screenshots are wider than the page.
        const QImage picture = QImage::fromData(content.toByteArray());
        return picture.width() > pageWidth - 80 ? picture.scaledToWidth(pageWidth - 80, Qt::SmoothTransformation)
                                                : picture;
    }

protected:
    /// A page keeps the colours that it was loaded in.
    void changeEvent(QEvent* event) override
    {
        QTextBrowser::changeEvent(event);
        if (event->type() == QEvent::PaletteChange && !source().isEmpty())
            reload();
    }

private:
    /// Qt sets Markdown with no space between its blocks, and gives headings no anchors.
    void typeset(const QUrl& page)
    {
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            QTextCursor cursor(block);
            QTextBlockFormat format = block.blockFormat();
            format.setTopMargin(cursor.currentTable() || format.hasProperty(QTextFormat::BlockCodeLanguage) ? 0
                                : format.headingLevel() > 0                                                 ? 22
                                : block.textList()                                                          ? 4
                                                                                                            : 10);
            cursor.setBlockFormat(format);
            if (format.headingLevel() == 0)
                continue;
            QTextCharFormat anchor;
            anchor.setAnchor(true);
            anchor.setAnchorNames({block.text().toLower().replace(' ', '-').remove(QRegularExpression(R"([^\w-])"))});
            cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
            cursor.mergeCharFormat(anchor);
        }
        for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
            if (auto* table = qobject_cast<QTextTable*>(frame)) {
                QTextTableFormat format = table->format();
                format.setCellPadding(5);
                format.setTopMargin(10);
                format.setBottomMargin(6);
                format.setBorderCollapse(true);
                format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
                format.setBorderBrush(palette().mid());
                table->setFormat(format);
            }
        }
        scrollToAnchor(page.fragment());
    }
};

} // namespace

HelpWindow::HelpWindow(QWidget* parent) : QWidget(parent, Qt::Window), m_browser(new ManualBrowser)
{
    setWindowTitle(tr("Brickloop Manual"));
    resize(pageWidth, 680);
    QToolBar* bar = makeToolBar(tr("Manual"));
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    addCommand(bar, {tr("Back"), "undo", QKeySequence::Back}, [this] { m_browser->backward(); });
    addCommand(bar, {tr("Contents"), "help"}, [this] { showPage("README.md"); });
    auto* search = new QLineEdit;
    search->setPlaceholderText(tr("Find on this page"));
    search->setAccessibleName(search->placeholderText());
    bar->addWidget(search);
    connect(search, &QLineEdit::returnPressed, this, [this, search] {
        if (m_browser->find(search->text()))
            return;
        m_browser->moveCursor(QTextCursor::Start);
        m_browser->find(search->text());
    });
    m_browser->setAccessibleName(tr("Manual"));
    m_browser->setOpenExternalLinks(true);
    m_browser->setFrameShape(QFrame::NoFrame);
    m_browser->document()->setDocumentMargin(20);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(bar);
    layout->addWidget(m_browser);
}

void HelpWindow::showPage(const QString& name)
{
    // Shown first, because where a heading lies depends on the width.
    show();
    m_browser->setSource(QUrl("qrc:/docs/" + name));
    raise();
    activateWindow();
}

} // namespace brickloop
