#include "player/runtime/Theme.h"

#include "gamecore/paint/Fonts.h"

#include <QApplication>
#include <QPainter>
#include <QPalette>
#include <QProxyStyle>
#include <QStyleOption>
#include <QToolTip>

namespace brickloop {

namespace {

/// Fusion outlines a check box in a darker shade of the window, which a dark theme cannot show.
class OutlinedStyle : public QProxyStyle {
public:
    OutlinedStyle() : QProxyStyle("fusion") { setObjectName("brickloop"); }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override
    {
        return hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_ScrollBar_ContextMenu
                   ? 0
                   : QProxyStyle::styleHint(hint, option, widget, result);
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element != PE_IndicatorCheckBox)
            return;
        painter->save();
        painter->setPen(
            option->palette.color(option->state.testFlag(State_HasFocus) ? QPalette::Link : QPalette::PlaceholderText));
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
        painter->restore();
    }
};

} // namespace

void applyTheme(Theme theme)
{
    const auto pick = [&](QRgb dark, QRgb light) { return QColor(theme == Theme::Dark ? dark : light); };
    const QColor text = pick(0xe4e7ee, 0x1d2129);
    const QColor faint = pick(0x8f97a8, 0x68707f);
    QPalette palette(pick(0x343945, 0xf4f5f8), pick(0x282c35, 0xe9ebf0));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, pick(0x687082, 0xa0a6b2));
    }
    palette.setColor(QPalette::Base, pick(0x1e2128, 0xffffff));
    palette.setColor(QPalette::AlternateBase, pick(0x252932, 0xf3f5f9));
    palette.setColor(QPalette::ToolTipBase, pick(0x3a4050, 0xffffff));
    palette.setColor(QPalette::PlaceholderText, faint);
    palette.setColor(QPalette::Mid, pick(0x434a59, 0xc5c9d3));
    palette.setColor(QPalette::Dark, pick(0x16181d, 0xcfd3dc));
    palette.setColor(QPalette::Highlight, pick(0x3572d6, 0x2c68d0));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, pick(0x7fb4ff, 0x1b56bd));
    // Faults are shown in this.
    palette.setColor(QPalette::BrightText, pick(0xff7b7b, 0xc62828));

    if (QApplication::style()->objectName() != "brickloop")
        QApplication::setStyle(new OutlinedStyle);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
    QApplication::setFont(bundledFont(13));
    QApplication::setWindowIcon(QIcon(":/icons/brickloop.png"));
}

} // namespace brickloop
