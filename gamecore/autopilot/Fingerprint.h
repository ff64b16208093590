#pragma once

#include "gamecore/base/Datum.h"

#include <bit>
#include <cstdint>

namespace brickloop {

/// Tells states apart. It takes a word at a time, so it is several times as quick as Hash.
class Fingerprint {
public:
    void add(std::integral auto number)
    {
        m_value = (m_value ^ static_cast<std::uint64_t>(number)) * 0xbf58476d1ce4e5b9U + 0x9e3779b97f4a7c15U;
        m_value = (m_value ^ (m_value >> 29U)) * 0x94d049bb133111ebU;
        m_value ^= m_value >> 32U;
    }
    void add(double number) { add(std::bit_cast<std::uint64_t>(number + 0.0)); }
    void add(const Datum& datum)
    {
        add(datum.number());
        for (const char letter : datum.text())
            add(static_cast<unsigned char>(letter));
        for (const Datum& item : datum.items())
            add(item);
    }
    void addAll(const auto&... values) { (add(values), ...); }

    std::uint64_t value() const { return m_value; }

private:
    std::uint64_t m_value = 1;
};

} // namespace brickloop
