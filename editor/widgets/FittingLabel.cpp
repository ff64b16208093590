#include "editor/widgets/FittingLabel.h"

namespace brickloop {

FittingLabel::FittingLabel()
{
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    setMinimumWidth(1);
}

void FittingLabel::setAlternatives(const QStringList& texts)
{
    m_alternatives = texts;
    showFitting();
}

void FittingLabel::resizeEvent(QResizeEvent* event)
{
    QLabel::resizeEvent(event);
    showFitting();
}

void FittingLabel::showFitting()
{
    const auto fitting = std::ranges::find_if(m_alternatives, [this](const QString& text) {
        return fontMetrics().horizontalAdvance(text) <= contentsRect().width();
    });
    setText(fitting == m_alternatives.end() ? QString() : *fitting);
}

} // namespace brickloop
