#pragma once

#include "editor/fields/FormContent.h"

#include <QScrollArea>

class QVBoxLayout;

namespace brickloop {

/// Shows a page, and keeps it in step with the document. A row keeps its widget, and so the focus, for as long as
/// the page has it.
class Form : public QScrollArea {
    Q_OBJECT
public:
    Form(Document& document, Page page);

    /// Does nothing while it is hidden, because showing it refreshes it.
    void refresh();
    void rebuild();
    /// Starts typing in the row of that field, if there is one.
    void focusField(const std::string& name, bool prefersName = true);

Q_SIGNALS:
    /// The user is done with a row.
    void finished();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeWidget(const FormContent::Item& item);

    Document& m_document;
    Page m_page;
    QVBoxLayout* m_layout;
    std::vector<std::pair<QString, QWidget*>> m_widgets;
    /// Hidden rows of earlier pages. Making one takes far longer than showing it again.
    std::vector<std::pair<QString, QWidget*>> m_spares;
};

/// Shows the page in a dialog. True when the user accepts it.
bool runFormDialog(QWidget* parent, Document& document, const QString& title, const QString& verb, const Page& page);

} // namespace brickloop
