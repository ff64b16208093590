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

/// In place of Qt's own, which are small bitmaps made for a light window.
QIcon messageIcon(const QColor& color, const QString& sign)
{
    QPixmap picture(128, 128);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawEllipse(QRect(12, 12, 104, 104));
    painter.setFont(bundledFont(70, true));
    painter.setPen(Qt::white);
    painter.drawText(picture.rect(), Qt::AlignCenter, sign);
    painter.end();
    return picture;
}

/// Fusion outlines controls and menus in a darker shade of the window, which a dark theme cannot show.
class OutlinedStyle : public QProxyStyle {
public:
    OutlinedStyle() : QProxyStyle("fusion") { setObjectName("brickloop"); }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override
    {
        return hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_ScrollBar_ContextMenu ||
                       hint == SH_EtchDisabledText
                   ? 0
                   : QProxyStyle::styleHint(hint, option, widget, result);
    }

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override
    {
        switch (metric) {
        case PM_MenuPanelWidth: return 1;
        case PM_MenuVMargin: return 3;
        case PM_ToolBarExtensionExtent: return 26;
        default: return QProxyStyle::pixelMetric(metric, option, widget);
        }
    }

    QIcon standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const override
    {
        switch (icon) {
        case SP_MessageBoxInformation: return messageIcon(0x3572d6, "i");
        case SP_MessageBoxQuestion: return messageIcon(0x3572d6, "?");
        case SP_MessageBoxWarning: return messageIcon(0xd9822b, "!");
        case SP_MessageBoxCritical: return messageIcon(0xe5484d, "!");
        case SP_ToolBarHorizontalExtensionButton: return messageIcon(0x3572d6, "»");
        default: return QProxyStyle::standardIcon(icon, option, widget);
        }
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        const bool hasFocus = option->state.testFlag(State_HasFocus);
        if (element == PE_IndicatorCheckBox)
            outline(*painter, *option, hasFocus ? QPalette::Link : QPalette::PlaceholderText, 0);
        else if (element == PE_PanelButtonCommand && option->state.testFlag(State_On) &&
                 qstyleoption_cast<const QStyleOptionButton*>(option))
            outline(*painter, *option, QPalette::Link, 2);
        else if (element == PE_FrameMenu || element == PE_Frame)
            outline(*painter, *option, QPalette::Mid, 0);
        else if (element == PE_FrameLineEdit && !hasFocus)
            outline(*painter, *option, QPalette::Mid, 2);
    }

private:
    static void outline(QPainter& painter, const QStyleOption& option, QPalette::ColorRole role, double radius)
    {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(option.palette.color(role));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
        painter.restore();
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
