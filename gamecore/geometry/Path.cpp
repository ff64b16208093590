#include "gamecore/geometry/Path.h"

#include "gamecore/base/ReadNumber.h"

namespace brickloop {

namespace {

class PathScanner {
public:
    explicit PathScanner(const std::string& text) : m_text(text) {}

    bool atEnd()
    {
        m_position = std::min(m_text.find_first_not_of(" ,\t\r\n", m_position), m_text.size());
        return m_position == m_text.size();
    }

    /// The next command, or `repeated` when numbers follow directly.
    char command(char repeated)
    {
        const char letter = m_text[m_position];
        if (std::string_view("MLHVQCZmlhvqcz").find(letter) == std::string_view::npos)
            return repeated;
        ++m_position;
        return letter;
    }

    double number()
    {
        double value = 0;
        if (atEnd() || m_failed) {
            m_failed = true;
            return 0;
        }
        const std::size_t length = readNumber(std::string_view(m_text).substr(m_position), value);
        m_failed = length == 0 || std::abs(value) > limits::magnitude;
        if (!m_failed)
            m_position += length;
        return value;
    }

    Vec2 point() { return {number(), number()}; }
    bool failed() const { return m_failed; }
    std::size_t position() const { return m_position; }

private:
    const std::string& m_text;
    std::size_t m_position = 0;
    bool m_failed = false;
};

Path::Segment readSegment(PathScanner& scanner, char command, Vec2 current, Vec2 start)
{
    using Kind = Path::Segment::Kind;
    const bool isRelative = command >= 'a';
    const Vec2 base = isRelative ? current : Vec2{};
    switch (isRelative ? command - 'a' + 'A' : command) {
    case 'M': return {Kind::Move, base + scanner.point()};
    case 'L': return {Kind::Line, base + scanner.point()};
    case 'H': return {Kind::Line, {base.x + scanner.number(), current.y}};
    case 'V': return {Kind::Line, {current.x, base.y + scanner.number()}};
    case 'Q': {
        const Vec2 control = base + scanner.point();
        const Vec2 end = base + scanner.point();
        return {Kind::Cubic, end, {blend(current, control, 2.0 / 3), blend(end, control, 2.0 / 3)}};
    }
    case 'C': {
        const std::array controls{base + scanner.point(), base + scanner.point()};
        return {Kind::Cubic, base + scanner.point(), controls};
    }
    default: return {Kind::Close, start};
    }
}

} // namespace

Result<Path> Path::parse(const std::string& text)
{
    Data data{.text = text};
    PathScanner scanner(text);
    Vec2 current;
    Vec2 start;
    char repeated = 0;
    while (!scanner.atEnd()) {
        const char command = scanner.command(repeated);
        if (data.segments.empty() && command != 'M' && command != 'm')
            return failure("Path data must begin with M.");
        if (command == 0)
            return failure("Path data needs a command at character {}.", scanner.position() + 1);
        const Segment segment = readSegment(scanner, command, current, start);
        if (scanner.failed())
            return failure("Path data needs a number or one of M, L, H, V, Q, C, Z at character {}.",
                           scanner.position() + 1);

        if (std::ssize(data.segments) == limits::pathSegments)
            return failure("Path data can have at most {} segments.", limits::pathSegments);
        current = segment.end;
        data.bounds = data.segments.empty() ? Rect::at(current) : data.bounds.united(Rect::at(current));
        repeated = segment.kind == Segment::Kind::Close ? '\0' : command;
        if (segment.kind == Segment::Kind::Move) {
            start = current;
            repeated = command == 'M' ? 'L' : 'l';
        }
        if (segment.kind == Segment::Kind::Cubic)
            for (const Vec2 control : segment.controls)
                data.bounds = data.bounds.united(Rect::at(control));
        data.segments.push_back(segment);
    }
    Path path;
    path.m_data = std::make_shared<Data>(std::move(data));
    return path;
}

Path Path::polygon(std::span<const Vec2> corners)
{
    std::string text;
    for (const Vec2 corner : corners)
        text += fmt::format("{}{},{} ", text.empty() ? "M" : "L", formatNumber(corner.x), formatNumber(corner.y));
    return parse(text + "Z").value_or(Path());
}

std::vector<Vec2> Path::corners() const
{
    std::vector<Vec2> points;
    for (const Segment& segment : segments())
        if (segment.kind != Segment::Kind::Close && (points.empty() || points.back() != segment.end))
            points.push_back(segment.end);
    if (points.size() > 1 && points.front() == points.back())
        points.pop_back();
    return points;
}

} // namespace brickloop
