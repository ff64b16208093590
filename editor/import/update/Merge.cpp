#include "editor/import/update/Merge.h"

#include "gamecore/format/ValueJson.h"

#include <QByteArray>

#include <charconv>
#include <numeric>

namespace brickloop {

namespace {

Digest keyedDigest(Digest scope, std::string_view key, Digest value)
{
    return mixBits(mixBits(scope + std::accumulate(key.begin(), key.end(), Digest{1},
                                                   [](Digest sum, char letter) {
                                                       return sum * 0x100000001b3U ^ static_cast<unsigned char>(letter);
                                                   })) +
                   value);
}

Digest digestOfVariable(const Variables& variables, const std::string& name)
{
    const auto found = variables.find(name);
    return found == variables.end() ? 0 : digestOfAll(static_cast<int>(found->second.type), found->second.typed());
}

} // namespace

Digest mixBits(std::uint64_t bits)
{
    // The finaliser of SplitMix64.
    bits = (bits ^ bits >> 30U) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ bits >> 27U) * 0x94d049bb133111ebU;
    return bits ^ bits >> 31U;
}

Digest digestOf(const Hash& hash)
{
    const std::string hex = hash.hex();
    Digest bits = 0;
    std::from_chars(hex.data(), hex.data() + hex.size(), bits, 16);
    return bits;
}

Digest digestOfValue(const Value& value)
{
    if (const auto* number = std::get_if<double>(&value))
        return digestOfAll(*number);
    if (const auto* text = std::get_if<std::string>(&value))
        return digestOfAll(*text);
    return digestOfAll(printJson(writeValue(value)));
}

Digests::Digests(const std::string& text)
{
    const QByteArray bytes = QByteArray::fromBase64(QByteArray::fromStdString(text));
    for (qsizetype start = 0; start + bytesKept <= bytes.size(); start += bytesKept) {
        Digest digest = 0;
        for (unsigned byte = 0; byte < bytesKept; ++byte)
            digest |= Digest{static_cast<unsigned char>(bytes[start + byte])} << 8 * byte;
        add(digest);
    }
}

std::size_t Digests::sharedWith(const Digests& other) const
{
    return std::ranges::count_if(m_all, [&](Digest each) { return other.contains(each); });
}

Digest Digests::sum() const
{
    return mixBits(std::accumulate(m_all.begin(), m_all.end(), Digest{1}));
}

std::string Digests::text() const
{
    std::vector<Digest> sorted(m_all.begin(), m_all.end());
    std::ranges::sort(sorted);
    QByteArray bytes;
    for (const Digest digest : sorted)
        for (unsigned byte = 0; byte < bytesKept; ++byte)
            bytes += static_cast<char>(digest >> 8 * byte);
    return bytes.toBase64().toStdString();
}

Merge Merge::within(Digest keyThen, Digest keyNow, const std::string& title) const
{
    Merge inner = *this;
    inner.m_keyThen = keyedDigest(m_keyThen, "/", keyThen);
    inner.m_keyNow = keyedDigest(m_keyNow, "/", keyNow);
    if (!title.empty())
        inner.m_title = title;
    return inner;
}

bool Merge::baseHas(std::string_view key, Digest value) const
{
    return m_state->base.contains(keyedDigest(m_keyThen, key, value));
}

void Merge::addToNextBase(std::string_view key, Digest value) const
{
    m_state->next.add(keyedDigest(m_keyNow, key, value));
}

bool Merge::takesTheirs(std::string_view key, Digest ours, Digest theirs, Winner winner, const std::string& what) const
{
    if (theirs != 0)
        addToNextBase(key, theirs);
    if (ours == theirs)
        return false;
    const bool isEdited = ours != 0 && !baseHas(key, ours);
    if (theirs == 0)
        return !isEdited;
    if (baseHas(key, theirs))
        return false;
    if (isEdited)
        noteConflict(winner, what);
    return !isEdited || winner == Winner::File;
}

void Merge::noteConflict(Winner winner, const std::string& what) const
{
    (winner == Winner::File ? m_state->overwritten : m_state->kept)
        .insert(m_title.empty() ? what : localized("{} of {}", what, m_title));
}

bool Merge::isNeeded(RefKind kind, const std::string& name) const
{
    return m_state->needed && m_state->needed->contains({kind, name});
}

bool Merge::isNewType(const std::string& name) const
{
    return !m_state->known || !m_state->known->contains({RefKind::Type, name});
}

const Tileset* Merge::tileset(MergeSide side, const std::string& name) const
{
    const Game* game = side == MergeSide::Ours ? m_state->ours : m_state->theirs;
    return game ? game->tileset(name) : nullptr;
}

void Merge::tags(Names& ours, const Names& theirs) const
{
    std::erase_if(ours,
                  [&](const std::string& tag) { return !contains(theirs, tag) && baseHas("tag", digestOfAll(tag)); });
    for (const std::string& tag : theirs) {
        addToNextBase("tag", digestOfAll(tag));
        if (!contains(ours, tag) && !baseHas("tag", digestOfAll(tag)))
            ours.push_back(tag);
    }
}

void Merge::variables(Variables& ours, const Variables& theirs, bool keepsNeeded) const
{
    Variables both = theirs;
    both.insert(ours.begin(), ours.end());
    for (const auto& [name, value] : both) {
        if (!takesTheirs("variable " + name, digestOfVariable(ours, name), digestOfVariable(theirs, name), Winner::File,
                         localized("variable “{}”", name)))
            continue;
        if (theirs.contains(name))
            ours[name] = value;
        else if (!keepsNeeded || !isNeeded(RefKind::SpriteValue, name))
            ours.erase(name);
    }
}

} // namespace brickloop
