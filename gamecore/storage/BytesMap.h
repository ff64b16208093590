#pragma once

#include "gamecore/model/Asset.h"

#include <unordered_map>

namespace brickloop {

/// What is known about the content of files, for as long as something else holds that content.
template <class T> class BytesMap {
public:
    /// A default value for new content. Valid while the content lives.
    T& operator[](const Bytes& file)
    {
        if (m_entries.size() > m_sweepAt) {
            std::erase_if(m_entries, [](const auto& each) { return each.second.file.expired(); });
            m_sweepAt = 2 * m_entries.size() + 16;
        }
        Entry& entry = m_entries[file.get()];
        if (entry.file.expired())
            entry = {file, {}};
        return entry.value;
    }

private:
    struct Entry {
        std::weak_ptr<const std::string> file;
        T value;
    };

    std::unordered_map<const std::string*, Entry> m_entries;
    std::size_t m_sweepAt = 0;
};

} // namespace brickloop
