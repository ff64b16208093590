#include "gamecore/format/JsonText.h"

#include "gamecore/format/JsonLimits.h"

#include <span>

namespace brickloop {

namespace {

/// Names the usual slips of typing, and otherwise passes on what the parser says. It stopped at `place`.
std::string causeOf(std::string_view message, std::string_view text, std::size_t place)
{
    const std::string_view rest = text.substr(place);
    const std::size_t before = text.substr(0, place).find_last_not_of(" \t\r\n");
    const auto says = [&](std::string_view words) { return message.find(words) != std::string_view::npos; };
    // The message ends with the bytes last read, which need not be text, and begins with a code and a place.
    message = message.substr(0, message.find("; last read"));
    if (says("ill-formed UTF-8"))
        return localized("Save the file as UTF-8.");
    if (says("control character U+000A") || says("control character U+000D"))
        return localized("A text lacks its closing quote, or holds a line break (LF), which is written \\n.");
    if (rest.empty())
        return localized("It ends too early.");
    if (says("invalid literal") && (rest.starts_with("“") || rest.starts_with("”") || rest.starts_with('\'')))
        return localized("Put texts and keys in straight double quotes: \".");
    if (says("invalid literal") && (rest.starts_with('/') || rest.starts_with('#')))
        return localized("It cannot hold comments.");
    if (says("unexpected") && (rest[0] == '}' || rest[0] == ']') && before != std::string_view::npos &&
        text[before] == ',')
        return localized("Delete the comma before {}.", rest[0]);
    if (!says("unexpected ']'") && !says("unexpected '}'") && (says("; expected '}'") || says("; expected ']'")))
        return localized("A comma is missing here or just before.");
    const std::size_t detail = message.find(" - ");
    return localized("The cause: {}.",
                     message.substr(detail == std::string_view::npos ? message.find("] ") + 2 : detail + 3, 200));
}

/// Builds the value from SAX events. The library's own builder accepts duplicate keys, and copies every member of an
/// object each time that the object grows.
class JsonBuilder : public Json::json_sax_t {
public:
    explicit JsonBuilder(std::string_view text) : m_text(text) {}

    std::string fault;
    Json takeResult() { return std::move(m_values.front()); }

    bool null() override { return add(nullptr); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(value); }
    bool number_unsigned(number_unsigned_t value) override { return add(value); }
    bool number_float(number_float_t value, const string_t&) override { return add(value); }
    bool string(string_t& value) override { return add(value); }
    bool binary(binary_t&) override { return add(nullptr); }
    bool start_object(std::size_t) override { return enter(); }
    bool start_array(std::size_t) override { return enter(); }

    bool end_object() override
    {
        const Open open = m_open.back();
        Json::object_t members;
        members.reserve(m_keys.size() - open.firstKey);
        for (std::size_t index = 0; open.firstKey + index < m_keys.size(); ++index)
            members.emplace_back(std::move(m_keys[open.firstKey + index]),
                                 std::move(m_values[open.firstValue + index]));
        return leave(std::move(members));
    }

    bool end_array() override
    {
        const auto items = std::span(m_values).subspan(m_open.back().firstValue);
        return leave(Json::array_t(std::make_move_iterator(items.begin()), std::make_move_iterator(items.end())));
    }

    bool key(string_t& name) override
    {
        const auto known = std::span(m_keys).subspan(m_open.back().firstKey);
        const bool isNew = std::ranges::find(known, name) == known.end();
        m_keys.push_back(name);
        if (!isNew)
            fault = localized("{}: The key “{}” stands twice in one object.", path(), name);
        return isNew;
    }

    bool parse_error(std::size_t position, const std::string&, const Json::exception& error) override
    {
        const std::size_t place = std::min(std::max<std::size_t>(position, 1) - 1, m_text.size());
        fault = localized("line {}: This is not valid JSON. {}", lineAt(m_text, place),
                          causeOf(error.what(), m_text, place));
        return false;
    }

private:
    /// An object or an array that has not ended. What it holds so far is at the end of the two lists.
    struct Open {
        std::size_t firstKey;
        std::size_t firstValue;
    };

    bool add(Json value)
    {
        m_values.push_back(std::move(value));
        return true;
    }

    bool enter()
    {
        m_open.push_back({m_keys.size(), m_values.size()});
        return true;
    }

    bool leave(Json value)
    {
        m_keys.resize(m_open.back().firstKey);
        m_values.resize(m_open.back().firstValue);
        m_open.pop_back();
        return add(std::move(value));
    }

    std::string path() const
    {
        std::string steps;
        for (std::size_t depth = 0; depth < m_open.size(); ++depth) {
            const Open end = depth + 1 < m_open.size() ? m_open[depth + 1] : Open{m_keys.size(), m_values.size()};
            steps += end.firstKey > m_open[depth].firstKey
                         ? (steps.empty() ? "" : ".") + m_keys[end.firstKey - 1]
                         : fmt::format("[{}]", end.firstValue - m_open[depth].firstValue);
        }
        return steps;
    }

    std::string_view m_text;
    std::vector<Open> m_open;
    std::vector<std::string> m_keys;
    std::vector<Json> m_values;
};

/// Such a text needs no escapes. The library takes several times as long to find that out.
bool isPlainAscii(std::string_view text)
{
    return std::ranges::none_of(
        text, [](char letter) { return letter < ' ' || letter > '~' || letter == '"' || letter == '\\'; });
}

bool hasRowsOfCells(const Json& json)
{
    return json.is_object() && json.contains("cells") && json.contains("tilesets");
}

bool needsLines(const Json& json)
{
    if (json.is_array())
        return !json.empty() && json.front().is_object();
    if (!json.is_object())
        return false;
    // A track reads best with its keyframes on its own line.
    return hasRowsOfCells(json) || (!json.contains("property") && std::any_of(json.begin(), json.end(), needsLines));
}

/// A depth below 0 keeps everything on one line.
void print(const Json& json, int depth, std::string& out, bool isRows = false)
{
    if (json.is_string() && isPlainAscii(json.get_ref<const std::string&>())) {
        out.append("\"").append(json.get_ref<const std::string&>()).append("\"");
        return;
    }
    if (!json.is_structured()) {
        // Adding zero turns -0 into 0.
        out += json.is_number_float() ? fmt::format("{}", json.get<double>() + 0.0) : json.dump();
        return;
    }
    const bool hasLines = depth == 0 || (depth > 0 && (isRows || needsLines(json)));
    const auto startLine = [&](int indent) { out.append("\n").append(static_cast<std::size_t>(indent) * 2, ' '); };
    out += json.is_object() ? '{' : '[';
    for (auto item = json.begin(); item != json.end(); ++item) {
        if (item != json.begin())
            out += hasLines ? "," : ", ";
        if (hasLines)
            startLine(depth + 1);
        if (json.is_object())
            out += Json(item.key()).dump() + ": ";
        print(*item, hasLines ? depth + 1 : -1, out, json.is_object() && item.key() == "cells" && hasRowsOfCells(json));
    }
    if (hasLines)
        startLine(depth);
    out += json.is_object() ? '}' : ']';
}

} // namespace

Result<Json> parseJson(std::string_view text)
{
    if (const Result<> within = checkJsonLimits(text); !within)
        return failure(within.error());
    JsonBuilder builder(text);
    if (!Json::sax_parse(text, &builder))
        return failure(builder.fault);
    return builder.takeResult();
}

std::string printJson(const Json& json)
{
    std::string out;
    print(json, 0, out);
    out += '\n';
    return out;
}

} // namespace brickloop
