#include "editor/import/ldtk/LdtkNode.h"

#include "gamecore/paint/QtTypes.h"

namespace brickloop {

LdtkNode LdtkNode::child(const Json* json, const char* key) const
{
    static const Json missing;
    LdtkNode node(json ? *json : missing, *m_origin);
    node.m_key = key;
    return node;
}

void LdtkNode::expect(bool isRight, const char* wanted) const
{
    if (!isRight && !isNull())
        m_origin->fail(localized("Expected {} in “{}”.", localized(wanted), m_key ? m_key : localized("the file")));
}

LdtkNode LdtkNode::operator[](const char* key) const
{
    expect(m_json->is_object(), translatable("an object"));
    const auto found = m_json->find(key);
    return child(found == m_json->end() ? nullptr : &*found, key);
}

LdtkNode LdtkNode::at(std::size_t index) const
{
    return child(index < size() ? &(*m_json)[index] : nullptr, m_key);
}

std::size_t LdtkNode::size() const
{
    expect(m_json->is_array(), translatable("a list"));
    return m_json->size();
}

std::vector<LdtkNode> LdtkNode::items() const
{
    std::vector<LdtkNode> all;
    all.reserve(size());
    for (const Json& item : *m_json)
        all.push_back(child(&item, m_key));
    return all;
}

double LdtkNode::number(double fallback) const
{
    expect(m_json->is_number() && std::abs(m_json->get<double>()) <= limits::magnitude,
           translatable("a number of up to 9 digits"));
    return isNull() ? fallback : m_json->get<double>();
}

int LdtkNode::integerIn(int least, int most, int fallback) const
{
    const int value = integer(fallback);
    if (value < least || value > most)
        m_origin->fail(localized("“{}” is {}, but must be from {} to {}.", m_key ? m_key : localized("the file"), value,
                                 least, most));
    return value;
}

bool LdtkNode::flag(bool fallback) const
{
    expect(m_json->is_boolean(), translatable("true or false"));
    return isNull() ? fallback : m_json->get<bool>();
}

std::string LdtkNode::text() const
{
    expect(m_json->is_string(), translatable("a text"));
    return isNull() ? std::string() : m_json->get<std::string>();
}

std::string LdtkNode::name(const std::string& fallback) const
{
    // Short enough for a type that others are based on, in any script.
    constexpr int longest = limits::nameOfABase / 3 - 2;
    const std::string written = text();
    return usableName(written.size() < limits::nameOfABase - 8 ? toQt(written) : toQt(written).left(longest), fallback);
}

std::string LdtkNode::key() const
{
    const LdtkNode id = (*this)["iid"].orElse((*this)["uid"]);
    return id.isNull() ? std::string() : id.json().is_string() ? id.text() : std::to_string(id.integer());
}

Color LdtkNode::color(Color fallback) const
{
    return parseColor(text()).value_or(fallback);
}

} // namespace brickloop
