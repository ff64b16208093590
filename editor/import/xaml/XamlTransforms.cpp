#include "editor/import/xaml/XamlTransforms.h"

namespace brickloop {

namespace {

using StepKind = TransformStep::Kind;

void addTransformStep(std::vector<TransformStep>& steps, const TransformStep& step)
{
    if (step.isAnimated || step.amount != (step.kind == StepKind::Scale ? Vec2{1, 1} : Vec2()))
        steps.push_back(step);
}

void addMatrixSteps(std::vector<TransformStep>& steps, const XamlValue& value)
{
    if (value.text.trimmed() == "Identity")
        return;
    const std::vector<double> cells = value.numbers();
    if (cells.size() != 6)
        value.origin.fail(localized("A matrix needs six numbers."));
    const Vec2 across{cells[0], cells[1]};
    const double angle = across == Vec2() ? 0 : across.angle();
    const Vec2 down = Vec2{cells[2], cells[3]}.rotated(-angle);
    addTransformStep(steps, {StepKind::Scale, {across.length(), down.y}});
    addTransformStep(steps, {StepKind::Skew, {down.y == 0 ? 0 : Vec2{1, down.x / down.y}.angle(), 0}});
    addTransformStep(steps, {StepKind::Rotate, {angle, 0}});
    addTransformStep(steps, {StepKind::Move, {cells[4], cells[5]}});
}

void addNodeSteps(ImportJob& job, std::vector<TransformStep>& steps, const XamlNode& node)
{
    const auto add = [&](StepKind kind, const QString& x, const QString& y = {}) {
        const double usual = kind == StepKind::Scale ? 1 : 0;
        addTransformStep(steps, {kind,
                                 {node.number(x, usual), node.number(y, usual)},
                                 {node.number("CenterX"), node.number("CenterY")},
                                 node.animated.contains(x) || node.animated.contains(y),
                                 node.animated.contains("CenterX") || node.animated.contains("CenterY")});
    };
    if (node.type == "ScaleTransform") {
        add(StepKind::Scale, "ScaleX", "ScaleY");
    } else if (node.type == "SkewTransform") {
        add(StepKind::Skew, "AngleX", "AngleY");
    } else if (node.type == "RotateTransform") {
        add(StepKind::Rotate, "Angle");
    } else if (node.type == "TranslateTransform") {
        add(StepKind::Move, "X", "Y");
    } else if (node.type == "CompositeTransform") {
        add(StepKind::Scale, "ScaleX", "ScaleY");
        add(StepKind::Skew, "SkewX", "SkewY");
        add(StepKind::Rotate, "Rotation");
        add(StepKind::Move, "TranslateX", "TranslateY");
    } else if (node.type == "MatrixTransform") {
        if (const XamlValue* matrix = node.find("Matrix"))
            addMatrixSteps(steps, *matrix);
    } else if (node.type == "TransformGroup") {
        for (const XamlNode* child : node.items("Children"))
            addNodeSteps(job, steps, *child);
    } else {
        job.note(node.origin, localized("The transform {} was left out.", node.tag()));
    }
}

} // namespace

void TransformStep::applyTo(Part& part) const
{
    switch (kind) {
    case Kind::Scale: std::tie(part.scaleX, part.scaleY) = std::pair(amount.x, amount.y); break;
    case Kind::Skew: std::tie(part.skewX, part.skewY) = std::pair(amount.x, amount.y); break;
    case Kind::Rotate: part.rotation = amount.x; break;
    case Kind::Move:
        part.x += amount.x;
        part.y += amount.y;
        break;
    }
}

std::vector<TransformStep> transformSteps(ImportJob& job, const XamlNode& owner, const QString& property)
{
    std::vector<TransformStep> steps;
    const XamlValue* value = owner.find(property);
    if (value && !value->text.isEmpty())
        addMatrixSteps(steps, *value);
    else if (value)
        addNodeSteps(job, steps, *value->nodes.front());
    return steps;
}

Transform transformMatrix(ImportJob& job, const XamlNode& owner, const QString& property)
{
    Transform all;
    for (const TransformStep& step : transformSteps(job, owner, property)) {
        Part part{.originX = step.center.x, .originY = step.center.y};
        step.applyTo(part);
        all = part.transform() * all;
    }
    return all;
}

} // namespace brickloop
