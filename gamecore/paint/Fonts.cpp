#include "gamecore/paint/Fonts.h"

#include <QFontDatabase>

namespace brickloop {

QFont bundledFont(int pixelSize, bool bold)
{
    static const QStringList families = [] {
        QFontDatabase::addApplicationFont(":/fonts/Inter-Bold.otf");
        return QFontDatabase::applicationFontFamilies(QFontDatabase::addApplicationFont(":/fonts/Inter-Regular.otf"));
    }();
    QFont font(families);
    font.setPixelSize(pixelSize);
    font.setBold(bold);
    return font;
}

} // namespace brickloop
