#include "editor/import/xaml/XamlDocument.h"

#include "gamecore/paint/QtTypes.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QUrl>

namespace brickloop {

namespace {

/// Dictionaries may merge each other in a circle.
constexpr int longestChain = 8;

/// A property of another library keeps its owner, so that it is not taken for one of XAML's own.
QString memberName(const QString& written)
{
    return written.contains(':') ? written.section(':', -1) : written.section('.', -1);
}

/// "{x:Type local:Ship}" and "Ship" both give the key of a style for all ships.
QString styleKey(const QString& targetType)
{
    return "{x:Type " + QString(targetType).remove('}').trimmed().section(' ', -1).section(':', -1) + '}';
}

/// The text of a value that is written as an element with attributes, such as <Point X="1" Y="2"/>.
QString structText(const Element& element, const QString& type)
{
    const auto listed = [&](std::initializer_list<std::pair<const char*, const char*>> fields) {
        QStringList values;
        for (const auto& [name, fallback] : fields)
            values.append(element.text(name, fallback));
        return values.join(',');
    };
    if (!element.content().trimmed().isEmpty())
        return element.content();
    if (type == "Point")
        return listed({{"X", "0"}, {"Y", "0"}});
    if (type == "Size")
        return listed({{"Width", "0"}, {"Height", "0"}});
    if (type == "Thickness")
        return listed({{"Left", "0"}, {"Top", "0"}, {"Right", "0"}, {"Bottom", "0"}});
    if (type == "Matrix")
        return listed({{"M11", "1"}, {"M12", "0"}, {"M21", "0"}, {"M22", "1"}, {"OffsetX", "0"}, {"OffsetY", "0"}});
    if (type == "KeySpline")
        return listed({{"ControlPoint1", "0,0"}, {"ControlPoint2", "1,1"}});
    if (type == "Color")
        return QColor(element.integer("R"), element.integer("G"), element.integer("B"), element.integer("A"))
            .name(QColor::HexArgb);
    return {};
}

bool leadsTo(const XamlNode& from, const XamlNode& goal, std::set<const XamlNode*>& seen)
{
    const auto leadsOn = [&](const XamlNode* next) { return seen.insert(next).second && leadsTo(*next, goal, seen); };
    return &from == &goal || std::ranges::any_of(from.content, leadsOn) ||
           std::ranges::any_of(from.members,
                               [&](const auto& member) { return std::ranges::any_of(member.second.nodes, leadsOn); });
}

/// Properties that change nothing in a picture, or nothing where they were not asked for.
bool isIgnoredProperty(const QString& property)
{
    static const QRegularExpression names(
        "^(Resources|Triggers|Style|Tag|Title|WindowTitle|ToolTip|Cursor|IsHitTestVisible|Focusable|IsTabStop|TabIndex|"
        "UseLayoutRounding|SnapsToDevicePixels|CacheMode|DataContext|Design\\w+|Left|Top|Right|Bottom|ZIndex|Row|"
        "Column|"
        "RowSpan|ColumnSpan|Stroke\\w+|Font\\w+|Foreground|Stretch|IsSmoothJoin|DesiredFrameRate|HandoffBehavior|"
        "EnableDependentAnimation)$|VisualStateGroups$");
    return names.match(property).hasMatch();
}

} // namespace

XamlDocument::XamlDocument(ImportJob& job) : m_job(job)
{
    Element top = readXmlFragment(job, job.path);
    std::erase_if(top.children, [](const Element& each) { return each.name.isEmpty(); });
    if (top.children.empty())
        Origin{job.path}.fail(localized("The file holds no XAML."));
    const QString first = top.children.front().name;
    const bool isSole = top.children.size() == 1 && !first.contains('.');
    const bool isDictionary = isSole && first == "ResourceDictionary";
    // A game's own class may have any name, such as local:SparkEffect.
    const bool hasRoot = isSole && (isDictionary || first.contains(':') || XamlNode{first}.isVisual());
    Element& root = hasRoot ? top.children.front() : top;
    if (isDictionary || !hasRoot)
        root.name = "Canvas";
    m_root = &convert(root, nullptr, {});
    for (XamlNode& node : m_nodes)
        if (!node.name.isEmpty() && !node.liesIn("Template"))
            m_names.try_emplace(node.name, &node);
    prepare(0);
}

XamlNode& XamlDocument::convert(const Element& element, XamlNode* parent, const QString& role)
{
    m_job.checkCancelled();
    XamlNode& node = m_nodes.emplace_back(XamlNode{element.name.section(':', -1), element.origin, parent, role});
    node.characters = element.name.isEmpty() ? element.characters : structText(element, node.type);
    for (const auto& [written, text] : element.attributes) {
        const QString local = written.section(':', -1);
        if (local == "Name")
            node.name = text.trimmed();
        else if (local == "Key")
            node.key = text.startsWith("{x:Type") ? styleKey(text) : text.trimmed();
        // Other attributes with a prefix are for the compiler or the designer.
        else if (written != "xmlns" && (local == written || local.contains('.') || local.startsWith("Design")) &&
                 !written.startsWith("xmlns:"))
            node.members[memberName(written)] = {element.origin, text};
    }
    if (node.type == "Style" && node.key.isEmpty() && role != "Style")
        node.key = styleKey(element.text("TargetType"));
    for (const Element& child : element.children)
        addChild(node, child);
    return node;
}

void XamlDocument::addChild(XamlNode& node, const Element& child)
{
    if (child.name.startsWith("d:"))
        return;
    if (!child.name.contains('.')) {
        node.content.push_back(&convert(child, &node, {}));
        return;
    }
    // The root of a game's control is often of its own class, which it or its base names with a prefix.
    const bool isOwn = child.name.section(':', -1).section('.', 0, 0) == node.type || child.name.endsWith(".Resources");
    const QString property = isOwn ? child.name.section('.', -1) : memberName(child.name);
    XamlValue value{child.origin, child.content().trimmed()};
    for (const Element& inner : child.children)
        if (!inner.name.isEmpty())
            value.nodes.push_back(&convert(inner, &node, property));
    node.members[property] = std::move(value);
}

void XamlDocument::prepare(std::size_t firstNode)
{
    // Looking things up can add the nodes of other files, which are prepared as they are read.
    const std::size_t end = m_nodes.size();
    for (std::size_t index = firstNode; index < end; ++index) {
        m_job.checkCancelled();
        for (auto& [property, value] : m_nodes[index].members)
            resolve(m_nodes[index], value);
    }
    for (std::size_t index = firstNode; index < end; ++index) {
        m_job.checkCancelled();
        XamlNode& node = m_nodes[index];
        const auto own = node.members.find("Style");
        if (own != node.members.end()) {
            own->second.isRead = true;
            if (!own->second.nodes.empty())
                applyStyle(node, *own->second.nodes.front());
        } else if (firstNode == 0 && node.isVisual()) {
            if (const XamlNode* style = findResource(node, styleKey(node.type)))
                applyStyle(node, *style);
        }
    }
}

void XamlDocument::resolve(const XamlNode& owner, XamlValue& value)
{
    static const QRegularExpression extension(R"(^\s*\{\s*(?:\w+:)?(\w+)\s*(?:\w+\s*=)?\s*(.*?)\s*\}\s*$)",
                                              QRegularExpression::DotMatchesEverythingOption);
    QString kind;
    QString argument;
    if (value.text.startsWith("{}")) {
        value.text.remove(0, 2);
    } else if (const QRegularExpressionMatch match = extension.match(value.text); match.hasMatch()) {
        kind = match.captured(1);
        argument = match.captured(2).remove('\'');
    } else if (value.nodes.size() == 1) {
        static const QStringList asElements{"StaticResource", "DynamicResource", "Static", "Null", "Binding"};
        const XamlNode& sole = *value.nodes.front();
        kind = asElements.contains(sole.type) ? sole.type : QString();
        argument = sole.members.empty() ? QString() : sole.members.begin()->second.text;
    }
    if (!kind.isEmpty() && kind != "Type")
        value = {value.origin};
    if (kind.endsWith("Resource")) {
        XamlNode* found = findResource(owner, argument.startsWith("{x:Type") ? styleKey(argument) : argument);
        // Refusing what leads back here keeps the elements free of loops, for everything that walks them.
        if (std::set<const XamlNode*> seen; found && !leadsTo(*found, owner, seen))
            value.nodes = {found};
        else
            value.whyMissing = localized("The resource “{}” was not found.", fromQt(argument));
    } else if (kind == "Static" && !argument.contains(':') && !argument.startsWith("System")) {
        value.text = argument.section('.', -1);
    } else if (!kind.isEmpty() && kind != "Null" && kind != "Type") {
        value.whyMissing = localized("A value from {{{}}} was left out.", fromQt(kind));
    }
    if (value.nodes.size() == 1)
        value.text = value.nodes.front()->characters.trimmed();
}

void XamlDocument::applyStyle(XamlNode& node, const XamlNode& style)
{
    // What is set already wins: the element's own values, then later setters, then the style that it is based on.
    const std::vector<XamlNode*> setters = style.items("Setters");
    for (auto each = setters.rbegin(); each != setters.rend(); ++each) {
        const XamlNode& setter = **each;
        setter.find("Value");
        if (const auto value = setter.members.find("Value"); value != setter.members.end())
            node.members.try_emplace(memberName(setter.text("Property")), value->second).first->second.isRead = false;
    }
    style.find("TargetType");
    if (style.find("Triggers"))
        m_job.note(style.origin, localized("What the triggers of a style do was left out."));
    if (const XamlNode* base = style.object("BasedOn"))
        applyStyle(node, *base);
}

XamlNode* XamlDocument::findResource(const XamlNode& from, const QString& key)
{
    const auto entriesOf = [](const XamlNode& holder) {
        std::vector<XamlNode*> entries;
        for (const char* property : {"Resources", "MergedDictionaries"})
            if (const auto found = holder.members.find(property); found != holder.members.end())
                entries.insert(entries.end(), found->second.nodes.begin(), found->second.nodes.end());
        // A fragment or a dictionary has its resources at the top.
        if (!holder.parent)
            std::ranges::copy_if(holder.content, std::back_inserter(entries),
                                 [](const XamlNode* each) { return !each->key.isEmpty(); });
        return entries;
    };
    for (const XamlNode* holder = &from; holder; holder = holder->parent)
        if (XamlNode* found = findInDictionary(entriesOf(*holder), key, 0))
            return found;
    const XamlNode* application = otherFile(m_job.path, "App.xaml");
    return application ? findInDictionary(entriesOf(*application), key, 0) : nullptr;
}

XamlNode* XamlDocument::findInDictionary(const std::vector<XamlNode*>& entries, const QString& key, int depth)
{
    for (XamlNode* entry : entries)
        if (entry->key == key || (entry->key.isEmpty() && entry->name == key && !key.isEmpty()))
            return entry;
    for (auto each = entries.rbegin(); each != entries.rend() && depth < longestChain; ++each) {
        const XamlNode* dictionary = *each;
        if (dictionary->type == "ResourceDictionary" && dictionary->find("Source"))
            dictionary = otherFile(dictionary->origin.file, dictionary->text("Source"));
        if (dictionary && dictionary->type == "ResourceDictionary")
            if (XamlNode* found = findInDictionary(dictionary->items("MergedDictionaries"), key, depth + 1))
                return found;
    }
    return nullptr;
}

XamlNode* XamlDocument::otherFile(const QString& from, const QString& address)
{
    const auto [known, isNewAddress] = m_addresses.try_emplace({from, address});
    if (isNewAddress)
        known->second = QFileInfo(findInProject(from, address)).canonicalFilePath();
    const auto [file, isNew] = m_files.try_emplace(known->second);
    if (!isNew || file->first.isEmpty())
        return file->second;
    const std::size_t firstNode = m_nodes.size();
    try {
        file->second = &convert(readXml(m_job, file->first), nullptr, {});
    } catch (const ImportFault& fault) {
        m_job.note({}, localized("The resources of another file were left out. {}", fault.what()));
    }
    prepare(firstNode);
    return file->second;
}

QString XamlDocument::findInProject(const QString& from, const QString& address)
{
    constexpr int foldersUp = 2;
    const QString path = QUrl::fromPercentEncoding(address.section(";component", -1).toUtf8());
    QString found = findLinked(from, path);
    QString folder = QFileInfo(from).absolutePath();
    for (int step = 0; step < foldersUp && found.isEmpty(); ++step) {
        found = findLinked(folder, path);
        folder = QFileInfo(folder).path();
    }
    return found;
}

std::vector<XamlNode*> XamlDocument::all(const QString& type)
{
    std::vector<XamlNode*> found;
    for (XamlNode& node : m_nodes)
        if (node.type == type && node.origin.file == m_job.path)
            found.push_back(&node);
    return found;
}

XamlNode* XamlDocument::named(const QString& name) const
{
    const auto found = m_names.find(name);
    return found == m_names.end() ? nullptr : found->second;
}

XamlNode& XamlDocument::add(XamlNode& parent, const QString& role, const QString& type)
{
    XamlNode& node = m_nodes.emplace_back(XamlNode{type, parent.origin, &parent, role});
    if (role.isEmpty())
        parent.content.push_back(&node);
    else
        parent.members[role] = {.origin = parent.origin, .nodes = {&node}};
    return node;
}

XamlNode& XamlDocument::addNamed(XamlNode& parent, const QString& type, const QString& name)
{
    XamlNode& node = add(parent, {}, type);
    node.name = name;
    m_names[name] = &node;
    return node;
}

XamlNode* XamlDocument::ownObject(XamlNode& owner, const QString& property)
{
    XamlNode* object = owner.object(property);
    if (object && (object->parent != &owner || object->role != property)) {
        object = &copy(*object, owner, property);
        owner.members[property].nodes = {object};
    }
    return object;
}

XamlNode& XamlDocument::copy(const XamlNode& node, XamlNode& parent, const QString& role)
{
    m_job.checkCancelled();
    XamlNode& clone = m_nodes.emplace_back(node);
    clone.parent = &parent;
    clone.role = role;
    clone.key.clear();
    for (XamlNode*& inner : clone.content)
        inner = &copy(*inner, clone, {});
    for (auto& [property, value] : clone.members)
        for (XamlNode*& inner : value.nodes)
            inner = &copy(*inner, clone, property);
    return clone;
}

void XamlDocument::noteUnread() const
{
    for (const XamlNode& node : m_nodes) {
        m_job.checkCancelled();
        for (const auto& [property, value] : node.members) {
            if (!node.isUsed || node.type == "Setter")
                break;
            if (value.isRead && !value.whyMissing.empty())
                m_job.note(value.origin, value.whyMissing);
            const bool isSet = !value.text.isEmpty() || !value.nodes.empty() || !value.whyMissing.empty();
            if (!value.isRead && isSet && !isIgnoredProperty(property))
                m_job.note(value.origin, localized("The setting “{}” was left out.", fromQt(property)));
        }
    }
}

} // namespace brickloop
