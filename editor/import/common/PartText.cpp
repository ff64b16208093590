#include "editor/import/common/PartText.h"

#include "gamecore/paint/Fonts.h"
#include "gamecore/paint/QtTypes.h"

#include <QFontMetricsF>

namespace brickloop {

void setPartText(Part& part, const QString& words, std::optional<double> wrapWidth)
{
    constexpr int measuredSize = 64;
    QFont font = bundledFont(measuredSize, part.bold);
    font.setHintingPreference(QFont::PreferNoHinting);
    const QFontMetricsF metrics(font);
    const double scale = part.fontSize / measuredSize;
    const auto widthOf = [&](const QString& line) { return metrics.horizontalAdvance(line) * scale; };

    QStringList lines;
    for (const QString& paragraph : words.split('\n')) {
        const QStringList pieces = wrapWidth ? paragraph.split(' ') : QStringList{paragraph};
        lines.append(pieces.front());
        for (const QString& word : pieces.mid(1)) {
            // The slack lets text fit into the width that it asked for.
            if (widthOf(lines.back() + ' ' + word) > *wrapWidth + 1e-6)
                lines.append(word);
            else
                lines.back() += ' ' + word;
        }
    }
    part.width = 0;
    for (const QString& line : lines)
        part.width = std::max(part.width, widthOf(line));
    part.height = static_cast<double>(lines.size()) * metrics.lineSpacing() * scale;
    // A single brace would open an expression.
    part.text = fromQt(lines.join('\n').replace("{", "{{"));
}

} // namespace brickloop
