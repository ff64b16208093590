#include "editor/fields/ChoiceEditors.h"

#include "editor/fields/CodeLine.h"
#include "editor/widgets/DropDown.h"
#include "editor/widgets/Icons.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/references/References.h"
#include "gamecore/sim/SpriteValues.h"

#include <QCheckBox>
#include <QLineEdit>

namespace brickloop {

namespace {

class FlagEditor : public FieldEditor {
public:
    explicit FlagEditor(Document& document) : FieldEditor(document), m_box(new QCheckBox)
    {
        addWidget(m_box);
        connect(m_box, &QCheckBox::clicked, this,
                [this] { offer(row().isMixed || !std::get<bool>(row().value), Phase::Commit); });
    }

private:
    void display(bool) override
    {
        m_box->setCheckState(row().isMixed                 ? Qt::PartiallyChecked
                             : std::get<bool>(row().value) ? Qt::Checked
                                                           : Qt::Unchecked);
    }

    QCheckBox* m_box;
};

class ChoiceEditor : public FieldEditor {
public:
    ChoiceEditor(Document& document, bool isTypable) : FieldEditor(document), m_box(new DropDown)
    {
        addWidget(m_box, 1);
        ignoreWheelUnlessFocused(m_box);
        m_box->setMaxVisibleItems(18);
        m_box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        if (isTypable)
            m_box->setLineEdit(new CodeLine);
        m_box->setInsertPolicy(QComboBox::NoInsert);
        connect(m_box, &QComboBox::activated, this,
                [this](int index) { offer(std::string(m_names.at(index)), Phase::Commit); });
        connect(m_box, &DropDown::picked, this, &FieldEditor::finished);
        if (isTypable)
            connect(m_box->lineEdit(), &QLineEdit::editingFinished, this, [this] {
                if (m_box->lineEdit()->isModified())
                    offer(fromQt(m_box->currentText().trimmed()), Phase::Commit);
            });
    }

private:
    Names offered() const
    {
        const Field& field = row().field;
        if (field.kind == FieldKind::Choice)
            return field.choices;
        Names names = row().names ? *row().names : knownNames(m_document.game(), field.refers);
        if (field.refers == RefKind::SpriteValue)
            for (const SpriteProperty& property : spriteProperties())
                if (property.set)
                    names.emplace_back(property.name);
        if (field.optional)
            names.insert(names.begin(), "");
        // A name that no longer exists stays in view, beside its problem.
        if (const auto& current = std::get<std::string>(row().value); !current.empty() && !contains(names, current))
            names.push_back(current);
        return names;
    }

    void display(bool isNewValue) override
    {
        if (m_box->isEditable() && m_box->lineEdit()->isModified() && !isNewValue)
            return;
        if (const Names names = offered(); names != m_names || !sharesArt(m_pictured, m_document.game())) {
            m_names = names;
            m_pictured = m_document.game();
            m_pictured.levels.clear();
            const Thumbnails thumbnails(m_pictured);
            m_box->clear();
            for (const std::string& name : m_names)
                m_box->addItem(thumbnails.of(row().field.refers, name),
                               name.empty() && !m_box->isEditable() ? tr("(none)") : toQt(name));
        }
        m_box->setPlaceholderText(row().isMixed ? tr("Mixed") : tr("Choose…"));
        m_box->setCurrentIndex(row().isMixed ? -1 : indexOf(m_names, std::get<std::string>(row().value)));
        if (m_box->isEditable())
            m_box->lineEdit()->setModified(false);
    }

    DropDown* m_box;
    Names m_names;
    Game m_pictured;
};

} // namespace

FieldEditor* makeFlagEditor(Document& document)
{
    return new FlagEditor(document);
}
FieldEditor* makeChoiceEditor(Document& document)
{
    return new ChoiceEditor(document, false);
}
FieldEditor* makeReferenceEditor(Document& document, RefKind kind)
{
    return new ChoiceEditor(document, kind == RefKind::Timer || kind == RefKind::Message);
}

} // namespace brickloop
