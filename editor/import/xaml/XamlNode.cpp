#include "editor/import/xaml/XamlNode.h"

#include "gamecore/paint/QtTypes.h"

#include <QRegularExpression>

#include <cmath>

namespace brickloop {

namespace {

/// From linear light.
float toSrgb(double level)
{
    const double kept = std::clamp(level, 0.0, 1.0);
    return static_cast<float>(kept <= 0.0031308 ? kept * 12.92 : 1.055 * std::pow(kept, 1 / 2.4) - 0.055);
}

} // namespace

std::vector<double> XamlValue::numbers() const
{
    static const std::map<QString, double> units{{"px", 1}, {"in", 96}, {"cm", 96 / 2.54}, {"pt", 96 / 72.0}};
    std::vector<double> all;
    for (const QString& word : QString(text).replace(',', ' ').simplified().split(' ', Qt::SkipEmptyParts)) {
        const auto unit = units.find(word.right(2).toLower());
        bool isNumber = false;
        const double number =
            unit == units.end() ? word.toDouble(&isNumber) : word.chopped(2).toDouble(&isNumber) * unit->second;
        if (!isNumber || !std::isfinite(number) || std::abs(number) > limits::magnitude)
            origin.fail(localized("“{}” is no number, or too large.", fromQt(word.left(40))));
        all.push_back(number);
    }
    return all;
}

Color XamlValue::color() const
{
    QString written = text.trimmed();
    if (written.startsWith("sc#")) {
        std::vector<double> levels = XamlValue{origin, written.mid(3)}.numbers();
        if (levels.size() == 3)
            levels.insert(levels.begin(), 1);
        if (levels.size() == 4)
            return fromQt(QColor::fromRgbF(toSrgb(levels[1]), toSrgb(levels[2]), toSrgb(levels[3]),
                                           static_cast<float>(std::clamp(levels[0], 0.0, 1.0))));
    }
    // XAML's Transparent is a clear white, unlike Qt's. The difference shows in a gradient.
    if (written.compare("Transparent", Qt::CaseInsensitive) == 0)
        return {.alpha = 0};
    static const QRegularExpression digit("([0-9a-fA-F])");
    if (written.startsWith('#') && written.size() == 5)
        written.replace(digit, R"(\1\1)");
    const QColor parsed = QColor::fromString(written);
    if (!parsed.isValid())
        origin.fail(localized("“{}” is no colour.", fromQt(text)));
    return fromQt(parsed);
}

double XamlValue::seconds() const
{
    static const QRegularExpression form(R"(^(-?)(?:(\d+)(?:\.|$))?(?:(\d+):(\d+)(?::(\d*\.?\d*))?)?$)");
    const QRegularExpressionMatch match = form.match(text.trimmed());
    if (!match.hasMatch())
        origin.fail(localized("“{}” is no time. Write hours:minutes:seconds, such as 0:0:1.5.", fromQt(text)));
    const auto part = [&](int group) { return match.captured(group).toDouble(); };
    return (match.captured(1).isEmpty() ? 1 : -1) * (((part(2) * 24 + part(3)) * 60 + part(4)) * 60 + part(5));
}

const XamlValue* XamlNode::find(const QString& property) const
{
    isUsed = true;
    const auto found = members.find(property);
    if (found == members.end())
        return nullptr;
    const XamlValue& value = found->second;
    value.isRead = true;
    return value.text.isEmpty() && value.nodes.empty() ? nullptr : &value;
}

const XamlValue* XamlNode::inherited(const QString& property) const
{
    const XamlValue* own = find(property);
    return own || !parent ? own : parent->inherited(property);
}

QString XamlNode::text(const QString& property, const QString& fallback) const
{
    const XamlValue* value = find(property);
    return value ? value->text.trimmed() : fallback;
}

bool XamlNode::says(const QString& property, const char* word) const
{
    return text(property).compare(word, Qt::CaseInsensitive) == 0;
}

std::optional<double> XamlNode::length(const QString& property) const
{
    const XamlValue* value = find(property);
    if (!value || says(property, "Auto") || says(property, "NaN") || says(property, "Infinity"))
        return std::nullopt;
    const std::vector<double> all = value->numbers();
    if (all.size() != 1)
        value->origin.fail(localized("{} needs one number, not “{}”.", fromQt(property), fromQt(value->text)));
    return all.front();
}

Vec2 XamlNode::point(const QString& property, Vec2 fallback) const
{
    const XamlValue* value = find(property);
    if (!value)
        return fallback;
    const std::vector<double> all = value->numbers();
    if (all.size() != 2)
        value->origin.fail(localized("{} needs two numbers, not “{}”.", fromQt(property), fromQt(value->text)));
    return {all[0], all[1]};
}

Rect XamlNode::thickness(const QString& property) const
{
    const XamlValue* value = find(property);
    const std::vector<double> all = value ? value->numbers() : std::vector{0.0};
    if (all.empty() || all.size() == 3 || all.size() > 4)
        value->origin.fail(localized("{} needs one, two or four numbers.", fromQt(property)));
    return {all[0], all[1 % all.size()], all[2 % all.size()], all[3 % all.size()]};
}

XamlNode* XamlNode::object(const QString& property) const
{
    const XamlValue* value = find(property);
    return value && !value->nodes.empty() ? value->nodes.front() : nullptr;
}

std::vector<XamlNode*> XamlNode::items(const QString& property, bool withContent) const
{
    const XamlValue* value = find(property);
    std::vector<XamlNode*> written = value ? value->nodes : std::vector<XamlNode*>();
    if (withContent)
        written.insert(written.end(), content.begin(), content.end());
    std::vector<XamlNode*> all;
    for (XamlNode* each : written) {
        const std::vector<XamlNode*> inside = each->type.endsWith("Collection") ? each->content : std::vector{each};
        std::ranges::copy_if(inside, std::back_inserter(all),
                             [](const XamlNode* item) { return !item->type.isEmpty(); });
    }
    return all;
}

bool XamlNode::isVisual() const
{
    static const QRegularExpression other(
        "(Storyboard|Timeline|Animation|Using\\w+|KeyFrame|Ease|Brush|Style|Setter|Template|Transform|TransformGroup|"
        "Geometry|GeometryGroup|Figure|Segment|Collection|GradientStop|Trigger|Dictionary|Converter|Effect|"
        "VisualState\\w*)$|^(Color|Double|String|Int32|Point|Thickness|Matrix|Run|Span|Bold|Italic|Underline|"
        "Drawing\\w+|BitmapImage|)$");
    return !other.match(type).hasMatch();
}

bool XamlNode::liesIn(const QString& typeEnding) const
{
    return parent && (parent->type.endsWith(typeEnding) || parent->liesIn(typeEnding));
}

} // namespace brickloop
