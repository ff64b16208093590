#pragma once

#include <fmt/core.h>

#include <bit>
#include <concepts>
#include <cstdint>
#include <string>

namespace brickloop {

/// 64-bit FNV-1a. Numbers are added as eight little-endian bytes, so the result is the same on every platform.
class Hash {
public:
    void add(std::string_view bytes)
    {
        for (const char byte : bytes)
            mix(static_cast<unsigned char>(byte));
    }

    void add(std::integral auto number)
    {
        const auto bits = static_cast<std::uint64_t>(number);
        for (unsigned shift = 0; shift < 64; shift += 8)
            mix((bits >> shift) & 0xffU);
    }

    /// Adding zero turns -0 into 0.
    void add(double number) { add(std::bit_cast<std::uint64_t>(number + 0.0)); }

    void addAll(const auto&... values) { (add(values), ...); }
    std::uint64_t value() const { return m_value; }
    std::string hex() const { return fmt::format("{:016x}", m_value); }

private:
    void mix(std::uint64_t byte) { m_value = (m_value ^ byte) * 0x100000001b3U; }

    std::uint64_t m_value = 0xcbf29ce484222325U;
};

} // namespace brickloop
