#include "editor/fields/Row.h"

#include "editor/document/ListEdits.h"
#include "editor/document/Translate.h"
#include "gamecore/paint/QtTypes.h"

namespace brickloop {

namespace {

/// A row for one part of another row's value.
template <class T>
Row subRow(const Row& whole, const std::string& name, const QString& label, FieldKind kind, const Value& value,
           FieldOptions options, std::function<void(T&, const Value&)> write)
{
    const auto combined = [original = std::get<T>(whole.value), write = std::move(write)](const Value& part) {
        T result = original;
        write(result, part);
        return Value(result);
    };
    Row row{.field = formField(whole.field.name + name, {}, toQt(whole.field.help), kind, value, std::move(options)),
            .label = name.empty() ? label : "    " + label,
            .value = value,
            .isMixed = whole.isMixed,
            .isWide = kind == FieldKind::Expression,
            .locals = whole.locals};
    row.set = [set = whole.set, combined](const Value& part, Phase phase) { set(combined(part), phase); };
    if (whole.diagnose)
        row.diagnose = [diagnose = whole.diagnose, combined](const Value& part) { return diagnose(combined(part)); };
    return row;
}

std::vector<Row> targetRows(const Row& whole)
{
    const auto& target = std::get<Target>(whole.value);
    const Names words =
        FieldOptions{.choices = {"none", "self", "other", "its creator", "every…", "the nearest…", "by an expression…"}}
            .choices;
    Names choices(words.begin() + (whole.field.optional ? 0 : 1), words.end());
    Names loops = whole.spriteLocals;
    std::erase_if(loops, [&](const std::string& name) { return contains(words, name); });
    choices.insert(choices.begin(), loops.rbegin(), loops.rend());
    const bool isLoop = target.who == Target::Who::Computed && contains(loops, target.expression);
    std::vector rows{
        subRow<Target>(whole, "", whole.label, FieldKind::Choice,
                       isLoop ? target.expression : words.at(static_cast<std::size_t>(target.who)),
                       {.choices = choices}, [words, locals = whole.locals](Target& result, const Value& word) {
                           if (!contains(words, std::get<std::string>(word))) {
                               result = {.who = Target::Who::Computed, .expression = std::get<std::string>(word)};
                               return;
                           }
                           const Target chosen{static_cast<Target::Who>(indexOf(words, std::get<std::string>(word)))};
                           if (chosen.who == result.who || (chosen.searches() && result.searches())) {
                               result.who = chosen.who;
                               return;
                           }
                           result = chosen;
                           // The innermost loop's name is the likeliest.
                           if (chosen.who == Target::Who::Computed && !locals.empty())
                               result.expression = locals.back();
                       })};
    rows.front().literalChoices = loops;
    if (target.who == Target::Who::Computed) {
        rows.push_back(
            subRow<Target>(whole, ".expression", tr("Expression"), FieldKind::Expression, target.expression, {},
                           [](Target& result, const Value& text) { result.expression = std::get<std::string>(text); }));
        rows.back().field.help = fromQt(tr("Gives a sprite or a list of sprites, as a loop's name does."));
    }
    if (target.searches()) {
        rows.push_back(subRow<Target>(
            whole, ".selector", tr("Of type"), FieldKind::Reference, target.selector, {.refers = RefKind::Selector},
            [](Target& result, const Value& name) { result.selector = std::get<std::string>(name); }));
        rows.push_back(subRow<Target>(
            whole, ".within", tr("Within", "a distance"), FieldKind::Number, target.within, {.unit = "px", .min = 0},
            [](Target& result, const Value& reach) { result.within = std::get<double>(reach); }));
        rows.back().field.help = fromQt(tr("The greatest distance from self; 0 is any."));
        rows.push_back(
            subRow<Target>(whole, ".filter", tr("Where", "a condition holds"), FieldKind::Expression, target.filter,
                           {.optional = true, .perTarget = true},
                           [](Target& result, const Value& text) { result.filter = std::get<std::string>(text); }));
        rows.back().field.help = fromQt(tr("A condition on each candidate, which is called it: it.y > 100."));
    }
    (target.searches() && isBlank(target.filter) ? rows[1] : rows.back()).problem = whole.problem;
    return rows;
}

void changePaintKind(Paint& paint, Paint::Kind kind)
{
    const Color first = paint.stops.empty() ? paint.color : paint.stops.front().color;
    const std::vector stops = paint.stops.empty()
                                  ? std::vector<GradientStop>{{0, first}, {1, multiply(first, {110, 110, 130})}}
                                  : paint.stops;
    paint = kind == Paint::Kind::Linear   ? Paint{kind, {}, stops, {0.5, 0, 0.5, 1}}
            : kind == Paint::Kind::Radial ? Paint{kind, {}, stops, {0.5, 0.5, 0.5, 0.5}}
            : kind == Paint::Kind::Solid  ? Paint::solid(first)
                                          : Paint();
}

void addGradientRows(std::vector<Row>& rows, const Row& whole)
{
    const auto& paint = std::get<Paint>(whole.value);
    const auto number = [&](const std::string& name, const QString& label, double value, const FieldOptions& options,
                            const std::function<void(Paint&, double)>& write) {
        rows.push_back(
            subRow<Paint>(whole, name, label, FieldKind::Number, value, options,
                          [write](Paint& result, const Value& typed) { write(result, std::get<double>(typed)); }));
    };
    const auto& box = paint.geometry;
    if (paint.kind == Paint::Kind::Linear) {
        number(".angle", tr("Direction"), roundToThousandths(Vec2{box[2] - box[0], box[3] - box[1]}.angle()),
               {.unit = "°"}, [](Paint& result, double angle) {
                   const Vec2 half = Vec2::fromAngle(angle) / 2;
                   result.geometry = {roundToThousandths(0.5 - half.x), roundToThousandths(0.5 - half.y),
                                      roundToThousandths(0.5 + half.x), roundToThousandths(0.5 + half.y)};
               });
    } else {
        number(".x", tr("Centre X"), box[0], {.min = -2, .max = 3},
               [](Paint& result, double x) { result.geometry[0] = x; });
        number(".y", tr("Centre Y"), box[1], {.min = -2, .max = 3},
               [](Paint& result, double y) { result.geometry[1] = y; });
        number(".radius", tr("Radius"), box[2], {.min = 0.01, .max = 5},
               [](Paint& result, double radius) { result.geometry[2] = result.geometry[3] = radius; });
    }
    const int count = static_cast<int>(paint.stops.size());
    number(".stops", tr("Colours"), count, {.min = 2, .max = 16}, [](Paint& result, double wanted) {
        result.stops.resize(static_cast<std::size_t>(wanted),
                            result.stops.empty() ? GradientStop() : result.stops.back());
        for (std::size_t index = 0; index < result.stops.size(); ++index)
            result.stops[index].offset = roundToThousandths(static_cast<double>(index) / (wanted - 1));
    });
    rows.back().field.kind = FieldKind::Integer;
    for (int index = 0; index < count; ++index) {
        rows.push_back(subRow<Paint>(
            whole, fmt::format(".color{}", index + 1), tr("Colour %1").arg(index + 1), FieldKind::Color,
            paint.stops[index].color, {},
            [index](Paint& result, const Value& color) { result.stops[index].color = std::get<Color>(color); }));
        number(fmt::format(".offset{}", index + 1), tr("At", "place of a colour in a gradient"),
               paint.stops[index].offset,
               {.min = index == 0 ? 0 : paint.stops[index - 1].offset,
                .max = index + 1 == count ? 1 : paint.stops[index + 1].offset},
               [index](Paint& result, double offset) { result.stops[index].offset = offset; });
    }
}

std::vector<Row> paintRows(const Row& whole)
{
    const auto& paint = std::get<Paint>(whole.value);
    const Names kinds = FieldOptions{.choices = {"none", "solid", "linear gradient", "radial gradient"}}.choices;
    std::vector rows{
        subRow<Paint>(whole, "", whole.label, FieldKind::Choice, kinds.at(static_cast<std::size_t>(paint.kind)),
                      {.choices = kinds}, [kinds](Paint& result, const Value& word) {
                          if (const auto kind = static_cast<Paint::Kind>(indexOf(kinds, std::get<std::string>(word)));
                              kind != result.kind)
                              changePaintKind(result, kind);
                      })};
    rows.front().isAnimated = whole.isAnimated;
    if (paint.kind == Paint::Kind::Solid)
        rows.push_back(subRow<Paint>(whole, ".color", tr("Colour"), FieldKind::Color, paint.color, {},
                                     [](Paint& result, const Value& color) { result.color = std::get<Color>(color); }));
    else if (paint.kind != Paint::Kind::None)
        addGradientRows(rows, whole);
    return rows;
}

} // namespace

Field formField(std::string name, const QString& label, const QString& help, FieldKind kind, Value initial,
                FieldOptions options)
{
    Field made;
    static_cast<FieldOptions&>(made) = std::move(options);
    made.name = std::move(name);
    made.translatedLabel = fromQt(label);
    made.help = fromQt(help);
    made.kind = kind;
    made.initial = std::move(initial);
    return made;
}

std::vector<Row> simpleRows(const Row& row)
{
    return row.field.kind == FieldKind::Target  ? targetRows(row)
           : row.field.kind == FieldKind::Paint ? paintRows(row)
                                                : std::vector{row};
}

} // namespace brickloop
