#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace brickloop {

/// A question, with an answer that stays hidden until its button is pressed. Both are plain text.
class QuestionBar : public QWidget {
    Q_OBJECT

public:
    explicit QuestionBar(QWidget* parent = nullptr);

    void ask(const QString& question, const QString& answer);
    /// Shows both at once, with no button.
    void tell(const QString& headline, const QString& details);

Q_SIGNALS:
    void revealed();

private:
    QLabel* m_question;
    QLabel* m_answer;
    QPushButton* m_reveal;
};

} // namespace brickloop
