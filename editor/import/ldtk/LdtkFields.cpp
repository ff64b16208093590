#include "editor/import/ldtk/LdtkFields.h"

#include "editor/import/common/Variables.h"
#include "gamecore/paint/QtTypes.h"

namespace brickloop {

namespace {

/// By the suffix of their variable.
using FieldParts = std::map<std::string, Variable>;

/// A value of a type that is no array. Null is 0, false or an empty text.
FieldParts partsOfItem(std::string_view type, const LdtkNode& value, const Lattice& grid)
{
    const Json& json = value.json();
    if (type == "Int" || type == "Float")
        return {{"", json.is_number() ? json.get<double>() : 0.0}};
    if (type == "Bool")
        return {{"", {ValueType::Truth, value.flag(false) ? 1.0 : 0.0}}};
    if (type == "Point") {
        const Vec2 point = value.isNull() ? Vec2() : grid.centerOf({value["cx"].integer(), value["cy"].integer()});
        return {{"_x", point.x}, {"_y", point.y}};
    }
    if (type == "EntityRef")
        return {{"", textVariable(value["entityIid"].text())}};
    if (type == "Tile" && json.is_object())
        return {{"", textVariable(fmt::format("{},{},{},{}", value["x"].integer(), value["y"].integer(),
                                              value["w"].integer(), value["h"].integer()))}};
    // As a default, a colour is a number.
    if (type == "Color" && json.is_number())
        return {{"", textVariable(fmt::format("#{:06x}", value.integer()))}};
    return {{"", textVariable(json.is_string() || json.is_null() ? value.text() : json.dump())}};
}

FieldParts partsOfField(std::string_view type, const LdtkNode& value, const Lattice& grid)
{
    constexpr std::string_view array = "Array<";
    if (!type.starts_with(array))
        return partsOfItem(type, value, grid);
    type = type.substr(array.size(), type.size() - array.size() - 1);
    std::map<std::string, std::vector<Datum>> lists;
    for (std::size_t index = 0; index < std::min<std::size_t>(value.size(), limits::listLength + 1); ++index)
        for (const auto& [suffix, item] : partsOfItem(type, value.at(index), grid))
            lists[suffix].push_back(item.start);
    FieldParts parts = partsOfItem(type, value.none(), grid);
    for (auto& [suffix, part] : parts)
        part = {listType(part.type), Datum(std::move(lists[suffix]))};
    return parts;
}

Variable variableOfMember(const Json& json)
{
    if (json.is_boolean())
        return {ValueType::Truth, json.get<bool>() ? 1.0 : 0.0};
    if (json.is_number())
        return json.get<double>();
    if (json.is_array() && !json.empty() && !json.front().is_structured()) {
        const ValueType type = variableOfMember(json.front()).type;
        std::vector<Datum> items;
        for (const Json& each : json)
            if (const Variable item = variableOfMember(each); item.type == type)
                items.push_back(item.start);
        if (items.size() == json.size())
            return {listType(type), Datum(std::move(items))};
    }
    return textVariable(json.is_string() ? json.get<std::string>() : json.dump());
}

} // namespace

LdtkFields::LdtkFields(ImportJob& job) : m_job(job), m_types(spriteVariableTypes(job.game)) {}

bool LdtkFields::fits(const Variable& value)
{
    const Result<> within = value.check();
    if (!within)
        m_job.note(localized("A value was left out. {}", within.error()));
    return within.has_value();
}

std::string LdtkFields::add(Variables& variables, const std::string& wanted, const Variable& value)
{
    m_job.checkCancelled();
    const auto isTaken = [&](const std::string& name) {
        return variables.contains(name) || (m_types.contains(name) && m_types.at(name) != value.type);
    };
    std::string name = unusedName(usableVariableName(toQt(wanted), RefKind::SpriteValue), isTaken, "_");
    if (!m_types.contains(name)) {
        if (std::ssize(m_types) >= limits::spriteVariables) {
            m_job.note(
                localized("Fields past the limit of {} sprite variables were left out.", limits::spriteVariables));
            return {};
        }
        m_types[name] = value.type;
        if (name != wanted)
            m_job.note(localized("“{}”, which is {}, became the variable “{}”.", wanted, describe(value.type), name));
    }
    variables[name] = fits(value) ? value : Variable(value.type);
    return name;
}

LdtkFields::Declared LdtkFields::declare(const LdtkNode& definitions)
{
    Declared declared;
    for (const LdtkNode& definition : definitions.items()) {
        const std::string field = definition["identifier"].name("field");
        const std::string type = definition["__type"].text();
        // The default of an array is that of a new item. Points and references have none.
        const bool hasDefault = !type.starts_with("Array<") && type != "Point" && type != "EntityRef";
        const LdtkNode start = hasDefault ? definition["defaultOverride"]["params"].at(0) : definition.none();
        for (const auto& [suffix, part] : partsOfField(type, start, {}))
            if (const std::string name = add(declared.defaults, field + suffix, part); !name.empty())
                declared.names[{field, suffix}] = name;
    }
    return declared;
}

Variables LdtkFields::valuesOf(const Declared& declared, const LdtkNode& instances, const Lattice& grid)
{
    Variables values;
    for (const LdtkNode& instance : instances.items()) {
        m_job.checkCancelled();
        const std::string field = instance["__identifier"].name("field");
        for (const auto& [suffix, part] : partsOfField(instance["__type"].text(), instance["__value"], grid)) {
            const auto name = declared.names.find({field, suffix});
            if (name == declared.names.end()) {
                m_job.note(localized("Values of fields that have no variable were left out."));
                continue;
            }
            if (const Variable& usual = declared.defaults.at(name->second);
                part.type == usual.type && part != usual && fits(part))
                values[name->second] = part;
        }
    }
    return values;
}

Variables LdtkFields::fromCustomData(const std::string& data)
{
    Variables variables;
    if (const Result<Json> json = parseJson(data); json && json->is_object()) {
        for (auto member = json->begin(); member != json->end(); ++member)
            if (!member->is_null())
                add(variables, member.key(), variableOfMember(*member));
    } else if (!isBlank(data)) {
        add(variables, "data", textVariable(data));
    }
    return variables;
}

} // namespace brickloop
