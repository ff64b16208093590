#include "editor/import/xaml/XamlKeyframes.h"

#include "gamecore/paint/QtTypes.h"

#include <QLocale>

namespace brickloop {

namespace {

std::vector<double> channelsOf(const XamlValue& value, bool isColor)
{
    if (!isColor)
        return value.numbers();
    const Color color = value.color();
    return {1.0 * color.red, 1.0 * color.green, 1.0 * color.blue, 1.0 * color.alpha};
}

void readEasing(ImportJob& job, const XamlNode& owner, Keyframe& frame)
{
    static const std::map<QString, Easing> easings{
        {"QuadraticEase", Easing::Quadratic},     {"CubicEase", Easing::Cubic}, {"QuarticEase", Easing::Quartic},
        {"QuinticEase", Easing::Quintic},         {"SineEase", Easing::Sine},   {"CircleEase", Easing::Circle},
        {"ExponentialEase", Easing::Exponential}, {"BackEase", Easing::Back},   {"ElasticEase", Easing::Elastic},
        {"BounceEase", Easing::Bounce},           {"PowerEase", Easing::Power}};
    const XamlNode* function = owner.object("EasingFunction");
    if (!function)
        return;
    if (!easings.contains(function->type)) {
        job.note(function->origin, localized("The easing {} was left out.", function->tag()));
        return;
    }
    frame.easing = easings.at(function->type);
    frame.mode = function->says("EasingMode", "EaseIn")      ? EasingMode::In
                 : function->says("EasingMode", "EaseInOut") ? EasingMode::InOut
                                                             : EasingMode::Out;
    frame.exponent = function->number("Exponent", function->number("Power", frame.exponent));
    frame.amplitude = function->number("Amplitude", frame.amplitude);
    frame.swings = static_cast<int>(function->number("Bounces", function->number("Oscillations", frame.swings)));
    frame.springiness = function->number("Springiness", frame.springiness);
    frame.bounciness = std::max(1.0, function->number("Bounciness", frame.bounciness));
}

XamlKey readKeyFrame(ImportJob& job, const XamlNode& node)
{
    job.checkCancelled();
    // Blend leaves out a value that is its type's default.
    const QString usual = node.type.contains("Color")    ? "#00000000"
                          : node.type.contains("Point")  ? "0,0"
                          : node.type.contains("Object") ? ""
                                                         : "0";
    XamlKey key{.value = node.find("Value") ? *node.find("Value") : XamlValue{node.origin, usual}};
    if (node.type.startsWith("Discrete"))
        key.frame.easing = Easing::Discrete;
    readEasing(job, node, key.frame);
    if (const XamlValue* spline = node.find("KeySpline")) {
        const std::vector<double> points = spline->numbers();
        if (points.size() != 4)
            spline->origin.fail(localized("A KeySpline needs four numbers."));
        key.frame = {.easing = Easing::Spline, .x1 = points[0], .y1 = points[1], .x2 = points[2], .y2 = points[3]};
    }
    return key;
}

/// Spreads the keys between two whose times are known, by the weight of the step that leads to each.
void spreadKeys(std::vector<XamlKey>& keys, const std::vector<bool>& isOpen, const std::vector<double>& weights)
{
    for (std::size_t first = 0; first < keys.size(); ++first) {
        std::size_t next = first;
        double total = weights[first];
        while (isOpen[next])
            total += weights[++next];
        const double start = first == 0 ? 0 : keys[first - 1].frame.time;
        for (double passed = 0; first < next; ++first) {
            passed += weights[first];
            keys[first].frame.time = total > 0 ? std::lerp(start, keys[next].frame.time, passed / total) : start;
        }
    }
}

/// Never empty.
QString keyTimeOf(const XamlNode& key)
{
    return key.text("KeyTime").isEmpty() ? "Uniform" : key.text("KeyTime");
}

XamlKeys readKeyFrames(ImportJob& job, const XamlNode& animation, std::optional<double> duration)
{
    const std::vector<XamlNode*> nodes = animation.items("KeyFrames");
    XamlKeys result;
    std::optional<double> latest;
    for (const XamlNode* node : nodes) {
        XamlKey& key = result.keys.emplace_back(readKeyFrame(job, *node));
        const QString time = keyTimeOf(*node);
        if (!time.endsWith('%') && !time.front().isLetter()) {
            key.frame.time = node->find("KeyTime")->seconds();
            latest = std::max(latest.value_or(0), key.frame.time);
        }
    }
    result.seconds = duration.value_or(latest.value_or(1));

    std::vector<bool> isOpen(nodes.size());
    std::vector<bool> isPaced(nodes.size());
    std::vector<double> distances(nodes.size());
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        const QString time = keyTimeOf(*nodes[index]);
        const bool wantsPace = nodes[index]->says("KeyTime", "Paced");
        if (time.endsWith('%'))
            result.keys[index].frame.time = result.seconds * time.chopped(1).toDouble() / 100;
        else if (time.front().isLetter() && index + 1 == nodes.size())
            result.keys[index].frame.time = result.seconds;
        else
            isOpen[index] = time.front().isLetter() && (index > 0 || !wantsPace);
        isPaced[index] = isOpen[index] && wantsPace;
        if (index == 0 || !(isPaced[index] || isPaced[index - 1]) || animation.type.startsWith("Object"))
            continue;
        const std::vector<double> from = channelsOf(*result.keys[index - 1].value, animation.type.startsWith("Color"));
        const std::vector<double> to = channelsOf(*result.keys[index].value, animation.type.startsWith("Color"));
        for (std::size_t channel = 0; channel < std::min(from.size(), to.size()); ++channel)
            distances[index] = std::hypot(distances[index], to[channel] - from[channel]);
    }
    spreadKeys(result.keys, isOpen, std::vector(nodes.size(), 1.0));
    spreadKeys(result.keys, isPaced, distances);
    std::ranges::stable_sort(result.keys, {}, [](const XamlKey& key) { return key.frame.time; });
    return result;
}

XamlKeys readFromToBy(ImportJob& job, const XamlNode& animation, std::optional<double> duration)
{
    const XamlValue* from = animation.find("From");
    const XamlValue* to = animation.find("To");
    const XamlValue* by = animation.find("By");
    XamlKeys result{.seconds = duration.value_or(1), .isAdditive = by && !from && !to};
    if (from)
        result.keys.push_back({.value = *from});
    XamlKey& end = result.keys.emplace_back(XamlKey{{result.seconds}});
    readEasing(job, animation, end.frame);
    if (to || by)
        end.value = to ? *to : from ? sumOf(*from, *by, animation.type.startsWith("Color")) : *by;
    return result;
}

} // namespace

XamlKeys readKeys(ImportJob& job, const XamlNode& animation, std::optional<double> duration)
{
    const bool hasFrames = animation.type.endsWith("KeyFrames");
    XamlKeys result = hasFrames ? readKeyFrames(job, animation, duration) : readFromToBy(job, animation, duration);
    // Both mean nothing where an end of the animation is the property's own value.
    const bool hasBothEnds = !result.keys.empty() && result.keys.back().value && (hasFrames || result.keys.size() == 2);
    result.isAdditive = (animation.says("IsAdditive", "True") && hasBothEnds) || result.isAdditive;
    if (!animation.says("IsCumulative", "True"))
        return result;
    if (animation.type.startsWith("Double") && (hasBothEnds || result.isAdditive)) {
        const auto numberOf = [](const XamlKey& key) { return key.value->text.toDouble(); };
        result.stride = numberOf(result.keys.back()) - (hasBothEnds && !hasFrames ? numberOf(result.keys.front()) : 0);
    } else {
        job.note(animation.origin, localized("The setting “IsCumulative” was left out."));
    }
    return result;
}

XamlValue sumOf(const XamlValue& first, const XamlValue& second, bool areColors)
{
    std::vector<double> sums = channelsOf(first, areColors);
    const std::vector<double> added = channelsOf(second, areColors);
    sums.resize(std::max(sums.size(), added.size()), sums.empty() ? 0 : sums.front());
    QStringList texts;
    for (std::size_t index = 0; index < sums.size() && !added.empty(); ++index) {
        sums[index] += added[index % added.size()];
        texts.append(QString::number(sums[index], 'g', QLocale::FloatingPointShortest));
    }
    if (!areColors)
        return {second.origin, texts.join(',')};
    const auto level = [&](int channel) { return std::min(255, static_cast<int>(sums[channel])); };
    return {second.origin, QColor(level(0), level(1), level(2), level(3)).name(QColor::HexArgb)};
}

} // namespace brickloop
