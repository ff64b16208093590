#include "gamecore/format/ValueJson.h"

namespace brickloop {

namespace {

/// In the order of Target::Who.
const Names& targetWords()
{
    static const Names words{"none", "self", "other", "creator", "every", "nearest", "expression"};
    return words;
}

/// In the order of Paint::Spread.
const Names& spreadWords()
{
    static const Names words{"pad", "reflect", "repeat"};
    return words;
}

template <std::size_t Size> void readNumbers(const JsonNode& node, std::array<double, Size>& numbers)
{
    if (node.json().size() != Size)
        node.fail(Size == 2 ? localized("Expected two numbers.") : localized("Expected four numbers."));
    std::size_t count = 0;
    node.forEachItem([&](const JsonNode& item) { numbers.at(count++) = item.number(); });
}

Color readColor(const JsonNode& node)
{
    const std::optional<Color> color = parseColor(node.text());
    if (!color)
        node.fail(localized("Expected a colour such as \"#ff8800\" or \"#ff880080\"."));
    return *color;
}

Paint readPaint(const JsonNode& node)
{
    if (!node.json().is_object())
        return node.text() == "none" ? Paint() : Paint::solid(readColor(node));
    const bool isRadial = node.find("radial").has_value();
    Paint paint{isRadial ? Paint::Kind::Radial : Paint::Kind::Linear};
    readNumbers(node.at(isRadial ? "radial" : "linear"), paint.geometry);
    if (const auto spread = node.find("spread")) {
        if (!contains(spreadWords(), spread->text()))
            spread->fail(localized(R"(Expected "pad", "reflect" or "repeat".)"));
        paint.spread = static_cast<Paint::Spread>(indexOf(spreadWords(), spread->text()));
    }
    if (const auto focus = node.find("focus"))
        readNumbers(*focus, paint.focus);
    if (const auto angle = node.find("angle"))
        paint.angle = angle->number();
    node.at("stops").forEachItem([&](const JsonNode& stop) {
        std::vector<JsonNode> pair;
        stop.forEachItem([&](const JsonNode& item) { pair.push_back(item); });
        if (pair.size() != 2 || pair[0].number() < 0 || pair[0].number() > 1)
            stop.fail(localized("Expected an offset from 0 to 1 and a colour."));
        paint.stops.push_back({pair[0].number(), readColor(pair[1])});
    });
    if (paint.stops.empty())
        node.fail(localized("A gradient needs a stop."));
    node.refuseUnknownKeys();
    return paint;
}

std::string readComputed(const JsonNode& node)
{
    std::string expression = node.at("expression").text();
    node.refuseUnknownKeys();
    return expression;
}

Target readTarget(const JsonNode& node)
{
    if (!node.json().is_object()) {
        const int word = indexOf(targetWords(), node.text());
        if (word < 0 || word >= static_cast<int>(Target::Who::Every))
            node.fail(localized(
                R"(Expected "self", "other", "creator", "none", {"every": …}, {"nearest": …} or {"expression": …}.)"));
        return {static_cast<Target::Who>(word)};
    }
    if (node.json().contains("expression"))
        return {.who = Target::Who::Computed, .expression = readComputed(node)};
    const bool isNearest = node.find("nearest").has_value();
    Target target{isNearest ? Target::Who::Nearest : Target::Who::Every,
                  node.at(isNearest ? "nearest" : "every").text()};
    if (const auto within = node.find("within")) {
        target.within = within->number();
        if (target.within < 0 || target.within > limits::magnitude)
            within->fail(localized("Expected a distance."));
    }
    if (const auto filter = node.find("where"))
        target.filter = filter->text();
    node.refuseUnknownKeys();
    return target;
}

Value readUnchecked(const JsonNode& node, FieldKind kind)
{
    switch (kind) {
    case FieldKind::Flag: return node.flag();
    case FieldKind::Integer:
    case FieldKind::Number: return node.number();
    case FieldKind::Color: return readColor(node);
    case FieldKind::Paint: return readPaint(node);
    case FieldKind::Target: return readTarget(node);
    case FieldKind::Expression: return node.json().is_number() ? fmt::format("{}", node.number()) : node.text();
    case FieldKind::List: {
        Names names;
        node.forEachItem([&](const JsonNode& item) { names.push_back(item.text()); });
        return names;
    }
    default: return node.text();
    }
}

struct ValueWriter {
    Json operator()(const auto& plain) const { return plain; }
    Json operator()(const ComputedName& name) const { return {{"expression", name.expression}}; }
    Json operator()(const Color& color) const { return formatColor(color); }

    Json operator()(const Paint& paint) const
    {
        if (paint.kind == Paint::Kind::None || paint.kind == Paint::Kind::Solid)
            return paint.kind == Paint::Kind::None ? "none" : formatColor(paint.color);
        Json json;
        json[paint.kind == Paint::Kind::Radial ? "radial" : "linear"] = paint.geometry;
        for (const GradientStop& stop : paint.stops)
            json["stops"].push_back(Json::array({stop.offset, formatColor(stop.color)}));
        if (paint.spread != Paint::Spread::Pad)
            json["spread"] = spreadWords().at(static_cast<std::size_t>(paint.spread));
        if (paint.focus != Paint().focus)
            json["focus"] = paint.focus;
        if (paint.angle != 0)
            json["angle"] = paint.angle;
        return json;
    }

    Json operator()(const Target& target) const
    {
        const std::string& word = targetWords().at(static_cast<std::size_t>(target.who));
        if (target.who == Target::Who::Computed)
            return {{word, target.expression}};
        if (!target.searches())
            return word;
        Json json;
        json[word] = target.selector;
        if (target.within > 0)
            json["within"] = target.within;
        if (!target.filter.empty())
            json["where"] = target.filter;
        return json;
    }
};

} // namespace

Value readValue(const JsonNode& node, const Field& field)
{
    Value value = readUnchecked(node, field.kind);
    if (const Result<> valid = field.check(value); !valid)
        node.fail(valid.error());
    return value;
}

Json writeValue(const Value& value)
{
    return std::visit(ValueWriter(), value);
}

Value readArgument(const JsonNode& node, const Field& field)
{
    if (field.kind == FieldKind::Reference && node.json().is_object())
        return ComputedName{readComputed(node)};
    if (field.kind == FieldKind::Expression && node.json().is_boolean())
        return std::string(node.flag() ? "true" : "false");
    return readValue(node, field);
}

} // namespace brickloop
