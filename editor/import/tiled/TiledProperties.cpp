#include "editor/import/tiled/TiledProperties.h"

#include "editor/import/common/Variables.h"
#include "gamecore/paint/QtTypes.h"

#include <QDir>
#include <QRegularExpression>

namespace brickloop {

namespace {

/// Of one object, with those of its classes. Classes can hold each other.
constexpr int mostProperties = 2000;

/// Nothing where that would lose something, as from "007" to a number.
std::optional<Variable> convertedTo(ValueType type, const Variable& value)
{
    if (type == value.type)
        return value;
    if (isList(type) || isList(value.type) || type == ValueType::Sprite)
        return isList(type) && isList(value.type) && value.start.items().empty() ? std::optional(Variable(type))
                                                                                 : std::nullopt;
    if (value.type == ValueType::Truth)
        return type == ValueType::Number
                   ? Variable(value.start.number())
                   : Variable(type, Datum(std::string(value.start.number() != 0 ? "true" : "false")));
    const Result<Variable> parsed = Variable::parse(type, value.typed());
    const bool isWhole =
        parsed && (type != ValueType::Number ||
                   (parsed->typed() == value.typed() && std::abs(parsed->start.number()) <= limits::magnitude));
    return isWhole ? std::optional(*parsed) : std::nullopt;
}

QString plainLetters(const QString& name)
{
    static const QRegularExpression other("[^a-z]");
    return name.toLower().remove(other);
}

bool meansOneWay(const QString& word)
{
    static const QRegularExpression words(
        "^(is)?(oneway|jumpthrough|jumpthru|semisolid)(platforms?|collision|collider)?$");
    return words.match(plainLetters(word)).hasMatch();
}

bool projectHolds(const QFileInfo& project, const Json& json, const QString& file)
{
    const Json folders = json.is_object() ? json.value("folders", Json::array()) : Json::array();
    return std::ranges::any_of(folders, [&](const Json& each) {
        return each.is_string() &&
               !QDir(project.dir().filePath(toQt(each.get<std::string>()))).relativeFilePath(file).startsWith("../");
    });
}

} // namespace

TiledProperties::TiledProperties(ImportJob& job) : m_job(job)
{
    m_types[RefKind::SpriteValue] = spriteVariableTypes(job.game);
    for (const auto& [name, variable] : job.game.variables)
        m_types[RefKind::GameVariable].emplace(name, variable.type);

    // A map does not name its project. It is the nearest above it that lists its folder, or one beside it.
    const QFileInfo file(QFileInfo(job.path).canonicalFilePath());
    QDir folder = file.dir();
    do {
        for (const QFileInfo& project : folder.entryInfoList({"*.tiled-project"}, QDir::Files, QDir::Name)) {
            try {
                const Json json = readJson(project.filePath());
                if (!projectHolds(project, json, file.filePath()) && folder != file.dir())
                    continue;
                readProject(project.filePath(), json);
                return;
            } catch (const ImportFault& fault) {
                job.note({}, localized("Classes of the project were left out. {}", fault.what()));
            }
        }
    } while (folder.cdUp());
}

void TiledProperties::readProject(const QString& path, const Json& project)
{
    const Element root = tiledElements(m_job, project, path, "project");
    for (const Element* type : root.all("propertytype")) {
        if (const Element* members = type->child("properties"))
            m_classes[type->text("name")] = *members;
        if (type->text("type") != "enum")
            continue;
        Enum& values = m_enums[type->text("name")] = {.isFlags = type->integer("valuesAsFlags") != 0};
        for (const Element* value : type->all("value"))
            values.values.append(value->content());
    }
    if (const QString types = root.text("objectTypesFile"); !types.isEmpty())
        readObjectTypes(requireLinked({path}, types));
}

/// Before Tiled 1.9, the defaults of objects were in a file of their own.
void TiledProperties::readObjectTypes(const QString& path)
{
    const Element root = path.endsWith(".json", Qt::CaseInsensitive)
                             ? tiledElements(m_job, {{"objecttypes", readJson(path)}}, path, "objecttypes")
                             : readXml(m_job, path);
    for (const Element* type : root.all("objecttype"))
        m_classes.emplace(type->text("name"), type->child("properties") ? *type->child("properties") : *type);
}

PropertyMap TiledProperties::defaultsOf(const QString& className) const
{
    PropertyMap all;
    int budget = mostProperties;
    if (const auto members = m_classes.find(className); members != m_classes.end())
        add(&members->second, {}, {}, all, budget);
    return all;
}

PropertyMap TiledProperties::setOn(const Element& owner) const
{
    PropertyMap all;
    int budget = mostProperties;
    add(owner.child("properties"), {}, {}, all, budget);
    return all;
}

PropertyMap TiledProperties::allOf(const Element& owner) const
{
    PropertyMap all = setOn(owner);
    all.merge(defaultsOf(tiledClass(owner)));
    return all;
}

void TiledProperties::add(const Element* list, const QString& className, const QString& prefix, PropertyMap& all,
                          int& budget) const
{
    constexpr int longestName = 200;
    const auto membersOf = [&](const QString& name) {
        return m_classes.contains(name) ? &m_classes.at(name) : nullptr;
    };
    for (const Element* property : list ? list->all("property") : std::vector<const Element*>()) {
        m_job.checkCancelled();
        const QString name = prefix + property->text("name");
        if (--budget < 0 || name.size() > longestName) {
            m_job.note(property->origin, localized("Properties past the first {}, or with names of over {} letters, "
                                                   "were left out.",
                                                   mostProperties, longestName));
            continue;
        }
        // In JSON, only the class says what type its members have.
        QString custom = property->text("propertytype", property->text("propertyType"));
        if (const Element* members = membersOf(className); members && custom.isEmpty())
            for (const Element* member : members->all("property"))
                if (member->text("name") == property->text("name"))
                    custom = member->text("propertyType");
        if (property->text("type") == "class" || property->child("properties")) {
            add(membersOf(custom), {}, name + '_', all, budget);
            add(property->child("properties"), custom, name + '_', all, budget);
        } else if (const std::optional<Variable> value = valueOf(*property, custom); value && value->check()) {
            all[name] = {*value, property->origin};
        } else {
            m_job.note(property->origin,
                       localized("The property “{}” was left out: no variable can hold its value.", fromQt(name)));
        }
    }
}

std::optional<Variable> TiledProperties::valueOf(const Element& property, const QString& customType) const
{
    const QString type = property.text("type", "string");
    const QString text = property.text("value", property.text("default", property.content()));
    const auto words = [](const QString& all) { return textVariable(fromQt(all)); };
    if (type == "list") {
        std::vector<Datum> items;
        std::optional<ValueType> ofItems;
        for (const Element* item : property.all("item")) {
            const std::optional<Variable> value = valueOf(*item, item->text("propertytype"));
            if (!value || isList(value->type) || value->type != ofItems.value_or(value->type))
                return std::nullopt;
            ofItems = value->type;
            items.push_back(value->start);
        }
        return items.empty() ? Variable(ValueType::Texts) : Variable(listType(*ofItems), Datum(std::move(items)));
    }
    if (type == "class")
        return std::nullopt;
    if (type == "bool")
        return Variable(ValueType::Truth, text.trimmed() == "true" || text.trimmed() == "1" ? 1 : 0);
    if (const QColor color = type == "color" ? QColor::fromString(text) : QColor(); color.isValid())
        return words(toQt(formatColor(fromQt(color))));
    if (type != "int" && type != "float" && type != "object")
        return words(text);
    const std::optional<double> number = text.trimmed().isEmpty() ? 0 : parseNumber(fromQt(text.trimmed()));
    if (!number || std::abs(*number) > limits::magnitude)
        return std::nullopt;
    if (type == "object") {
        if (const auto route = m_routeNames.find(*number); route != m_routeNames.end())
            return words(toQt(route->second));
        // Another map of the game may have made it a text.
        const auto known = m_types.find(RefKind::SpriteValue);
        const std::string name = usableVariableName(property.text("name"), RefKind::SpriteValue);
        const bool isText =
            known != m_types.end() && known->second.contains(name) && known->second.at(name) == ValueType::Text;
        if (*number == 0 && (isText || m_routeProperties.contains(property.text("name"))))
            return words({});
    }
    const auto choices = m_enums.find(customType);
    if (choices == m_enums.end())
        return Variable(*number + 0.0);
    const auto& [values, isFlags] = choices->second;
    QStringList chosen;
    for (unsigned index = 0; index < values.size(); ++index)
        if (isFlags ? index < 32 && (static_cast<unsigned>(std::abs(*number)) >> index & 1U) != 0 : *number == index)
            chosen.append(values[index]);
    return words(chosen.join(','));
}

void TiledProperties::nameRoute(int object, const std::string& name, const std::set<QString>& properties)
{
    m_routeNames[object] = name;
    m_routeProperties.insert(properties.begin(), properties.end());
}

Variables TiledProperties::variables(const PropertyMap& properties, RefKind kind)
{
    std::map<std::string, ValueType>& types = m_types[kind];
    const std::size_t most = kind == RefKind::SpriteValue ? limits::spriteVariables : limits::namesOfAKind;
    Variables all;
    for (const auto& [written, property] : properties) {
        const Variable& value = property.value;
        const auto isOtherType = [&](const std::string& name) {
            return types.contains(name) && !convertedTo(types.at(name), value);
        };
        std::string name = usableVariableName(written, kind);
        if (isOtherType(name))
            name += isList(value.type) ? "_list" : "_" + valueTypeNames().at(static_cast<std::size_t>(value.type));
        name = unusedName(name, [&](const std::string& each) { return all.contains(each) || isOtherType(each); }, "_");
        if (!types.contains(name) && types.size() >= most) {
            m_job.note(property.origin, localized("Properties past the limit of {} variables were left out.", most));
            continue;
        }
        if (name != fromQt(written))
            m_job.note(property.origin,
                       localized("The property “{}” became the variable “{}”.", fromQt(written), name));
        all[name] = *convertedTo(types.try_emplace(name, value.type).first->second, value);
    }
    return all;
}

std::optional<Tile::Collision> takeCollision(PropertyMap& properties, const QString& className)
{
    static const QRegularExpression solidWords("^(is|has)?(solid|collides?|collision|collidable)$");
    std::optional<bool> isSolid;
    bool isOneWay = meansOneWay(className);
    std::erase_if(properties, [&](const PropertyMap::value_type& each) {
        const bool saysSolid = solidWords.match(plainLetters(each.first)).hasMatch();
        if (!saysSolid && !meansOneWay(each.first))
            return false;
        const QString word = toQt(each.second.value.typed()).toLower();
        const Result<Variable> truth = Variable::parse(ValueType::Truth, fromQt(word));
        if (saysSolid && truth)
            isSolid = isSolid.value_or(false) || truth->start.number() != 0;
        else if (truth || meansOneWay(word))
            isOneWay = isOneWay || !truth || truth->start.number() != 0;
        else
            return false;
        return true;
    });
    if (isOneWay)
        return Tile::Collision::OneWay;
    return isSolid ? std::optional(*isSolid ? Tile::Collision::Solid : Tile::Collision::None) : std::nullopt;
}

} // namespace brickloop
