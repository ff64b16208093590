#include "editor/fields/ChoiceEditors.h"

#include "editor/document/Arguments.h"
#include "editor/fields/CodeLine.h"
#include "editor/widgets/DropDown.h"
#include "editor/widgets/Icons.h"
#include "gamecore/paint/QtTypes.h"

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
        connect(m_box, &QComboBox::activated, this, &ChoiceEditor::choose);
        connect(m_box, &DropDown::picked, this, &FieldEditor::finished);
        if (isTypable)
            connect(m_box->lineEdit(), &QLineEdit::editingFinished, this, [this] {
                if (m_box->lineEdit()->isModified() && !m_extras.contains(m_box->currentText()))
                    offer(fromQt(m_box->currentText().trimmed()), Phase::Commit);
            });
    }

    int neededWidth() const override { return m_box->widthForCurrentText(); }

private:
    void choose(int index)
    {
        if (index < std::ssize(m_names)) {
            offer(std::string(m_names[index]), Phase::Commit);
        } else if (row().set) {
            // Copied, because running it shows a new row. Until then the list shows what it had.
            const std::function run = row().extras.at(index - m_names.size()).choose;
            display(true);
            run();
        }
    }

    Names offered() const
    {
        const Field& field = row().field;
        if (field.kind == FieldKind::Choice)
            return field.choices;
        Names names = row().names ? *row().names : choicesFor(m_document.game(), field);
        if (field.optional)
            names.insert(names.begin(), "");
        // A name that no longer exists stays in view, beside its problem.
        if (const auto& current = std::get<std::string>(row().value); !current.empty() && !contains(names, current))
            names.push_back(current);
        return names;
    }

    QString labelOf(const std::string& name) const
    {
        const bool isOurWord = row().field.kind == FieldKind::Choice && !contains(row().literalChoices, name);
        return toQt(isOurWord ? Field::choiceLabel(name) : name);
    }

    void display(bool isNewValue) override
    {
        if (m_box->isEditable() && m_box->lineEdit()->isModified() && !isNewValue)
            return;
        QStringList extras;
        for (const Row::Option& extra : row().extras)
            extras.append(extra.text);
        if (const Names names = offered();
            names != m_names || extras != m_extras || !sharesArt(m_pictured, m_document.game())) {
            m_names = names;
            m_extras = extras;
            m_pictured = withoutLevels(m_document.game());
            const Thumbnails thumbnails(m_pictured);
            const QString blank = row().field.refers == RefKind::Route  ? tr("(the nearest)")
                                  : row().field.refers == RefKind::Font ? tr("(built in)")
                                                                        : tr("(none)");
            m_box->clear();
            for (const std::string& name : m_names)
                m_box->addItem(thumbnails.of(row().field.refers, name),
                               name.empty() && !m_box->isEditable() ? blank : labelOf(name));
            m_box->addItems(m_extras);
        }
        const auto extra = std::ranges::find_if(row().extras, &Row::Option::isChosen);
        m_box->setPlaceholderText(row().isMixed ? tr("Mixed", "the values differ") : tr("Choose…"));
        m_box->setCurrentIndex(row().isMixed ? -1
                               : extra != row().extras.end()
                                   ? static_cast<int>(std::ssize(m_names) + (extra - row().extras.begin()))
                                   : indexOf(m_names, std::get<std::string>(row().value)));
        if (!m_box->isEditable())
            return;
        m_box->lineEdit()->setModified(false);
        m_box->lineEdit()->setPlaceholderText(row().isMixed          ? tr("Mixed", "the values differ")
                                              : row().field.optional ? QString()
                                                                     : tr("Type or choose…"));
    }

    DropDown* m_box;
    Names m_names;
    QStringList m_extras;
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
    return new ChoiceEditor(document, isDeclaredByUse(kind));
}

} // namespace brickloop
