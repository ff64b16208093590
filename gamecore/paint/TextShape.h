#pragma once

#include "gamecore/animation/Part.h"
#include "gamecore/model/Asset.h"

#include <QPainterPath>
#include <QRawFont>

class QPainter;

namespace brickloop {

/// A text part, laid out in its own coordinates. The web's lettering.ts does the same.
class TextShape {
public:
    /// The limit on an outline's points. One letter of a game's own font can have tens of thousands.
    static constexpr qsizetype mostPoints = 1'000'000;

    /// With no file, or one that is damaged, it is in the built-in font.
    TextShape(const Part& part, const Bytes& fontFile);

    const QPainterPath& outline() const { return m_outline; }
    /// Whether lines are left out, because its outline would be past `mostPoints`.
    bool isCut() const { return m_isCut; }
    /// With the emoji.
    QRectF bounds() const;
    void paintEmoji(QPainter& painter) const;

private:
    /// A glyph that is a picture, and has no outline.
    struct Emoji {
        QRawFont font;
        quint32 glyph = 0;
        QPointF origin;
    };

    void addLine(const QString& line, const QFont& font, QPointF start);
    QRectF boxOf(const Emoji& emoji) const;

    QPainterPath m_outline;
    std::vector<Emoji> m_emoji;
    double m_scale;
    bool m_isCut = false;
};

} // namespace brickloop
