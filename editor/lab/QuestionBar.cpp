#include "editor/lab/QuestionBar.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace brickloop {

QuestionBar::QuestionBar(QWidget* parent)
    : QWidget(parent), m_question(new QLabel), m_answer(new QLabel), m_reveal(new QPushButton(tr("Re&veal")))
{
    for (QLabel* label : {m_question, m_answer}) {
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
    }
    QFont bold;
    bold.setBold(true);
    m_question->setFont(bold);
    m_reveal->setCheckable(true);
    m_reveal->setToolTip(tr("Show the answer, and play the run if it has not begun"));
    connect(m_reveal, &QPushButton::clicked, this, [this](bool isOn) {
        m_answer->setVisible(isOn);
        if (isOn)
            Q_EMIT revealed();
    });

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setVerticalSpacing(2);
    layout->setColumnStretch(0, 1);
    layout->addWidget(m_question, 0, 0);
    layout->addWidget(m_reveal, 0, 1, Qt::AlignTop);
    layout->addWidget(m_answer, 1, 0, 1, 2);
}

void QuestionBar::ask(const QString& question, const QString& answer)
{
    m_question->setText(question);
    m_answer->setText(answer);
    m_answer->hide();
    m_reveal->setChecked(false);
    m_reveal->show();
}

void QuestionBar::tell(const QString& headline, const QString& details)
{
    ask(headline, details);
    m_answer->show();
    m_reveal->hide();
}

} // namespace brickloop
