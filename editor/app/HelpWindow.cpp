#include "editor/app/HelpWindow.h"

#include "editor/widgets/Commands.h"

#include <QImageReader>
#include <QLineEdit>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>
#include <QVBoxLayout>

namespace brickloop {

namespace {

constexpr int pageWidth = 860;

class ManualBrowser : public QTextBrowser {
public:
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
    connect(m_browser, &QTextBrowser::sourceChanged, this, [this] {
        // Qt sets Markdown with no space between its blocks.
        for (QTextBlock block = m_browser->document()->begin(); block.isValid(); block = block.next()) {
            QTextCursor cursor(block);
            QTextBlockFormat format = block.blockFormat();
            format.setTopMargin(cursor.currentTable() || format.hasProperty(QTextFormat::BlockCodeLanguage) ? 0
                                : format.headingLevel() > 0                                                 ? 22
                                : block.textList()                                                          ? 4
                                                                                                            : 10);
            cursor.setBlockFormat(format);
        }
        for (QTextFrame* frame : m_browser->document()->rootFrame()->childFrames()) {
            if (auto* table = qobject_cast<QTextTable*>(frame)) {
                QTextTableFormat format = table->format();
                format.setCellPadding(5);
                format.setTopMargin(10);
                format.setBottomMargin(6);
                format.setBorderCollapse(true);
                format.setBorderBrush(palette().mid());
                table->setFormat(format);
            }
        }
    });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(bar);
    layout->addWidget(m_browser);
}

void HelpWindow::showPage(const QString& name)
{
    m_browser->setSource(QUrl("qrc:/docs/" + name));
    show();
    raise();
    activateWindow();
}

} // namespace brickloop
