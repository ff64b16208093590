#pragma once

#include "editor/fields/Form.h"

namespace brickloop {

class RuleList;

/// Edits one value of the selected block where its sentence shows it, with the inspector's own rows for that field.
class ValueEditor : public Form {
    Q_OBJECT
public:
    ValueEditor(Document& document, RuleList& list);

    /// A field that the sentence does not show is edited in the inspector instead.
    void edit(const std::string& field);
    /// Opens the drop-down list, if that is how the value is edited.
    void showChoices();

protected:
    bool focusNextPrevChild(bool isNext) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void describe(FormContent& content) const;
    void followZoom();
    void updatePlacement();
    /// After Enter: goes on to whatever the block still lacks, or else closes.
    void finish();
    void dismiss();

    Document& m_document;
    RuleList& m_list;
    /// The block and the field that are being edited. The field is empty while the editor is closed.
    Location m_at;
    /// The game when the editor opened or last went on to another row, to tell whether anything was set.
    Game m_before;
};

} // namespace brickloop
