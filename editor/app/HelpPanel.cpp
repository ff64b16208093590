#include "editor/app/HelpPanel.h"

#include "editor/widgets/Commands.h"

#include <QImageReader>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>
#include <QTimer>
#include <QVBoxLayout>

namespace brickloop {

namespace {

class ManualBrowser : public QTextBrowser {
public:
    ManualBrowser()
    {
        connect(this, &QTextBrowser::sourceChanged, this, &ManualBrowser::typeset);
        m_refitDelay.setSingleShot(true);
        m_refitDelay.setInterval(200);
        connect(&m_refitDelay, &QTimer::timeout, this, [this] {
            if (m_pictureWidth > 0 && m_pictureWidth != roomForPictures())
                reload();
        });
    }

    QVariant loadResource(int type, const QUrl& name) override
    {
        QVariant content = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource)
            return content;
        // Screenshots are wider than the page.
        const QImage picture = QImage::fromData(content.toByteArray());
        m_pictureWidth = roomForPictures();
        return picture.width() > m_pictureWidth ? picture.scaledToWidth(m_pictureWidth, Qt::SmoothTransformation)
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

    void resizeEvent(QResizeEvent* event) override
    {
        QTextBrowser::resizeEvent(event);
        m_refitDelay.start();
    }

private:
    int roomForPictures() const { return std::max(100, width() - 44); }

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

    QTimer m_refitDelay;
    /// The width that pictures were last scaled for.
    int m_pictureWidth = 0;
};

} // namespace

HelpPanel::HelpPanel() : m_browser(new ManualBrowser)
{
    auto* back = new QPushButton(tr("Back to the Tutorial"));
    connect(back, &QPushButton::clicked, this, &HelpPanel::returnAsked);
    m_returnButton = back;
    QToolBar* bar = makeToolBar(tr("Manual", "handbook"), 16);
    addCommand(bar, {tr("Back"), "undo", QKeySequence::Back}, [this] {
        m_browser->backward();
    })->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    // Elsewhere in the window, that key moves a rule's action.
    addActions(bar->actions());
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
    m_browser->setAccessibleName(tr("Manual", "handbook"));
    m_browser->setOpenExternalLinks(true);
    m_browser->setFrameShape(QFrame::NoFrame);
    m_browser->document()->setDocumentMargin(12);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_returnButton);
    layout->addWidget(bar);
    layout->addWidget(m_browser);
}

void HelpPanel::showPage(const QString& name)
{
    m_browser->setSource(QUrl("qrc:/docs/" + name));
}

void HelpPanel::showReturnButton(bool isShown)
{
    m_returnButton->setVisible(isShown);
}

} // namespace brickloop
