#include "editor/import/xaml/XamlPathData.h"

#include "gamecore/paint/QtTypes.h"

#include <charconv>

namespace brickloop {

namespace {

class PathDataReader {
public:
    explicit PathDataReader(const XamlValue& value) : m_text(fromQt(value.text)), m_origin(value.origin) {}

    QPainterPath read()
    {
        char command = 0;
        while (skipGaps()) {
            if (std::string_view("FMLHVCSQTAZfmlhvcsqtaz").find(m_text[m_position]) != std::string_view::npos)
                command = m_text[m_position++];
            else if (command == 'M' || command == 'm')
                command = command == 'M' ? 'L' : 'l';
            else if (command == 0 || std::string_view("FfZz").find(command) != std::string_view::npos)
                fail(localized("a command"));
            run(command);
        }
        return m_path;
    }

private:
    /// Returns whether anything follows.
    bool skipGaps()
    {
        m_position = std::min(m_text.find_first_not_of(" ,\t\r\n", m_position), m_text.size());
        return m_position < m_text.size();
    }

    [[noreturn]] void fail(std::string_view wanted) const
    {
        m_origin.fail(localized("The path data needs {} at character {}.", wanted, m_position + 1));
    }

    double number()
    {
        if (skipGaps() && m_text[m_position] == '+')
            ++m_position;
        double value = 0;
        const auto [stop, error] = std::from_chars(m_text.data() + m_position, m_text.data() + m_text.size(), value);
        if (error != std::errc() || !std::isfinite(value) || std::abs(value) > limits::magnitude)
            fail(localized("a number"));
        m_position = stop - m_text.data();
        return value;
    }

    /// One digit, which the next number may follow with no gap.
    bool flag()
    {
        if (!skipGaps() || (m_text[m_position] != '0' && m_text[m_position] != '1'))
            fail(localized("0 or 1"));
        return m_text[m_position++] == '1';
    }

    void run(char command)
    {
        const bool isRelative = command >= 'a';
        const char kind = isRelative ? static_cast<char>(command - 'a' + 'A') : command;
        const QPointF from = m_path.currentPosition();
        const QPointF base = isRelative ? from : QPointF();
        const auto point = [&] { return base + QPointF{number(), number()}; };
        const auto mirrored = [&](char full, char smooth) {
            return m_previous == full || m_previous == smooth ? 2 * from - m_control : from;
        };
        switch (kind) {
        case 'F': m_path.setFillRule(flag() ? Qt::WindingFill : Qt::OddEvenFill); break;
        case 'M': m_path.moveTo(point()); break;
        case 'L': m_path.lineTo(point()); break;
        case 'H': m_path.lineTo(base.x() + number(), from.y()); break;
        case 'V': m_path.lineTo(from.x(), base.y() + number()); break;
        case 'C':
        case 'S': {
            const QPointF first = kind == 'C' ? point() : mirrored('C', 'S');
            m_control = point();
            m_path.cubicTo(first, m_control, point());
            break;
        }
        case 'Q':
        case 'T':
            m_control = kind == 'Q' ? point() : mirrored('Q', 'T');
            m_path.quadTo(m_control, point());
            break;
        case 'A': addArc(m_path, {QPointF{number(), number()}, number(), flag(), flag(), point()}); break;
        default: m_path.closeSubpath(); break;
        }
        m_previous = kind;
    }

    std::string m_text;
    Origin m_origin;
    std::size_t m_position = 0;
    QPainterPath m_path;
    QPointF m_control;
    char m_previous = 0;
};

} // namespace

QPainterPath parsePathData(const XamlValue& value)
{
    return PathDataReader(value).read();
}

void addArc(QPainterPath& path, const EllipticArc& arc)
{
    if (qFuzzyIsNull(arc.radii.x()) || qFuzzyIsNull(arc.radii.y()) || arc.end == path.currentPosition()) {
        path.lineTo(arc.end);
        return;
    }
    // Worked out where the ellipse is a circle.
    const Transform stretch = Transform::pose({}, arc.rotation, {std::abs(arc.radii.x()), std::abs(arc.radii.y())});
    const Transform round = stretch.inverse().value_or(Transform());
    const Vec2 start = round.map(fromQt(path.currentPosition()));
    const Vec2 chord = round.map(fromQt(arc.end)) - start;
    const double radius = std::max(1.0, chord.length() / 2);
    const double rise = std::sqrt(std::max(0.0, radius * radius - chord.dot(chord) / 4));
    const Vec2 center = start + chord / 2 + chord.unit().rotated(arc.isLarge == arc.isClockwise ? -90 : 90) * rise;
    const double first = (start - center).angle();
    double sweep = std::fmod((start + chord - center).angle() - first + 720, 360);
    sweep -= arc.isClockwise ? 0 : 360;

    const int pieces = std::max(1, static_cast<int>(std::ceil(std::abs(sweep) / 90 - 1e-6)));
    const double step = sweep / pieces;
    const double handle = 4.0 / 3 * sinDegrees(step / 4) / cosDegrees(step / 4);
    const auto at = [&](double angle, double along) {
        return toQt(stretch.map(center + Vec2{1, along}.rotated(angle) * radius));
    };
    for (int piece = 1; piece <= pieces; ++piece) {
        const double angle = first + piece * step;
        path.cubicTo(at(angle - step, handle), at(angle, -handle), piece == pieces ? arc.end : at(angle, 0));
    }
}

} // namespace brickloop
