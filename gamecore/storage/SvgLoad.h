#pragma once

#include "gamecore/base/Result.h"

#include <QStringList>

#include <map>
#include <vector>

namespace brickloop {

/// Counts the work that an SVG will be for QtSvg, which nothing can interrupt. It hears of the elements in their order.
/// `written` is how many bytes of the SVG lie before that point.
class SvgLoad {
public:
    void open(const QString& name, const QString& id, QStringView classes, qsizetype written);
    /// The open element is a <use>, or a gradient that takes the stops of another.
    void refer(const QString& id);
    void addText(const QString& text);
    void close(qsizetype written);

    int depth() const { return static_cast<int>(m_open.size()); }
    bool isInStyleSheet() const { return m_openSheets > 0; }
    /// The work of trying each rule of the style sheets on each element.
    std::int64_t styleSteps() const { return m_sheetSteps * m_styledElements / stepsOfAnElement; }
    /// For when the last element is closed.
    Result<> checkLimits() const;

private:
    static constexpr int stepsOfAnElement = 6;

    struct Size {
        qsizetype bytes = 0;
        qsizetype elements = 0;
    };
    struct Stretch {
        Size start;
        Size end;
    };
    struct OpenElement {
        QString name;
        QString id;
        Size start;
        int stops = 0;
    };

    bool fits(const Stretch& stretch, Size& room, int depth = 0) const;

    std::vector<OpenElement> m_open;
    std::multimap<QString, Stretch> m_named;
    /// By the byte at which the element starts.
    std::map<qsizetype, QString> m_references;
    Size m_size;
    int m_mostStops = 0;
    int m_openSheets = 0;
    std::int64_t m_sheetSteps = 0;
    std::int64_t m_styledElements = 0;
};

} // namespace brickloop
